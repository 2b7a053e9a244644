/* An ability, as lines of text. */
#include <string.h>

#include "client/screens/workshop/parts.h"

void part_ability_kind(struct line *line, const struct json *ability)
{
    const char *element = json_get_string(ability, "element", NULL);
    int power = member_number(ability, "power");
    if (element)
        line_text(line, style_of_element(element), "%s", element);
    else if (power > 0)
        line_text(line, STYLE_NORMAL, "%s", json_get_string(ability, "type", "physical"));
    else
        line_text(line, STYLE_NORMAL, power < 0 ? "healing" : "support");
}

void part_ability_range(struct line *line, const struct json *ability)
{
    int nearest = member_number(ability, "min_range");
    int farthest = member_number(ability, "max_range");
    if (member_is(ability, "aim", "self"))
        line_text(line, STYLE_NORMAL, "self");
    else if (nearest == farthest)
        line_text(line, STYLE_NORMAL, "range %d", farthest);
    else
        line_text(line, STYLE_NORMAL, "range %d–%d", nearest, farthest);
}

static void add_techs(const struct screen *screen, struct pane *pane, const char *ability_id)
{
    JSON_EACH (tech, json_get(mirror_content(app_mirror(screen->app)), "techs")) {
        JSON_EACH (part, json_get(tech, "parts")) {
            if (strcmp(json_string(part, ""), ability_id) != 0)
                continue;
            struct line *line =
                pane_text(pane, STYLE_ACCENT, "Tech: %s", member_text(tech, "name"));
            line_text(line, STYLE_NORMAL, ", from ");
            part_names(screen, line, "abilities", json_get(tech, "parts"));
            break;
        }
    }
}

void part_ability(const struct screen *screen, struct pane *pane, const struct json *ability)
{
    pane_text(pane, STYLE_NORMAL, "%s", member_text(ability, "description"));
    struct line *line = pane_line(pane);
    int power = member_number(ability, "power");
    if (power != 0)
        line_text(line, STYLE_NORMAL, "Power %d, %s · ", power < 0 ? -power : power,
                  json_get_string(ability, "type", "physical"));
    line_text(line, STYLE_MP, "%d MP", member_number(ability, "mp_cost"));
    line_text(line, STYLE_NORMAL, " · ");
    part_ability_range(line, ability);
    if (member_number(ability, "area_size") > 0)
        line_text(line, STYLE_NORMAL, " · %s %d", member_text(ability, "area"),
                  member_number(ability, "area_size"));
    line_text(line, STYLE_NORMAL, " · hit %d%%", json_get_int(ability, "hit", 100));
    add_techs(screen, pane, member_text(ability, "id"));
}
