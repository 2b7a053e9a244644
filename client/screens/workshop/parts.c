/* Headings, portraits, stats and requirements, as lines of text. */
#include "client/screens/workshop/parts.h"

#include <stdlib.h>

#include "client/screens/workshop/estate_parts.h"

/* In the order of the card. */
static const struct {
    const char *key;
    const char *label;
} stat_cells[] = {
    {"hp", "HP"}, {"pa", "PA"}, {"defense", "Defense"}, {"move", "Move"},
    {"mp", "MP"}, {"ma", "MA"}, {"speed", "Speed"},     {"luck", "Luck"},
};

static void add_next_stage(const struct app *app, struct line *status, const char *next)
{
    const struct json *stages = json_get(mirror_content(app_mirror(app)), "stages");
    size_t number = 0;
    JSON_EACH (stage, stages) {
        number++;
        if (member_is(stage, "id", next))
            line_text(status, STYLE_NORMAL, " · Next: %s (%zu/%zu)", member_text(stage, "name"),
                      number, json_count(stages));
    }
}

void workshop_heading(const struct app *app, struct view *view)
{
    const struct json *golemist = mirror_golemist(app_mirror(app));
    if (!golemist)
        return;
    line_text(&view->title, STYLE_STRONG, "%s's Workshop", member_text(golemist, "name"));
    line_text(&view->status, STYLE_GOLD, "%d gold", member_number(golemist, "gold"));
    if (json_get_boolean(golemist, "finished", false))
        line_text(&view->status, STYLE_GOOD, " · ★ Champion");
    else
        add_next_stage(app, &view->status, member_text(golemist, "next_stage"));
}

static char *join_lines(const struct json *lines)
{
    struct buffer text = {0};
    JSON_EACH (line, lines)
        buffer_format(&text, "%s\n", json_string(line, ""));
    return lines ? buffer_take(&text) : NULL;
}

void part_portrait(struct pane *pane, const struct json *form, const struct json *stats)
{
    char *drawing = join_lines(json_get(form, "portrait"));
    char *ascii_drawing = join_lines(json_get(form, "portrait_ascii"));
    pane_portrait(pane, PICTURE_GOLEM, member_text(form, "id"),
                  style_of_element(json_get_string(form, "element", NULL)), drawing, ascii_drawing);
    free(drawing);
    free(ascii_drawing);
    for (size_t i = 0; stats && i < COUNT_OF(stat_cells); i++)
        pane_fact(pane, stat_cells[i].label, "%d", member_number(stats, stat_cells[i].key));
}

void part_element(struct line *title, const char *element)
{
    if (element) {
        line_text(title, STYLE_NORMAL, " · ");
        line_text(title, style_of_element(element), "%s", element);
    }
}

static void add_equipment(struct line *line, const struct json *golem)
{
    const struct json *gear = json_get(golem, "gear");
    line_text(line, STYLE_NORMAL, "Weapon[%d] · Armor[%d]", member_number(gear, "weapon"),
              member_number(gear, "armor"));
    int worn = 0;
    JSON_EACH (ring, json_get(golem, "rings"))
        worn += json_type(ring) == JSON_STRING;
    line_text(line, STYLE_NORMAL, " · Rings %d/%zu", worn, json_count(json_get(golem, "rings")));
}

void part_golem_card(const struct screen *screen, struct view *view, const struct json *golem)
{
    const char *form_id = member_text(golem, "form");
    const struct json *form = workshop_content(screen, "forms", form_id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(golem, "name"));
    line_text(&pane->title, STYLE_NORMAL, " · %s", workshop_content_name(screen, "forms", form_id));
    part_element(&pane->title, json_get_string(form, "element", NULL));
    line_text(&pane->title, STYLE_NORMAL, " · level %d", member_number(golem, "level"));
    if (json_get_boolean(golem, "asleep", false)) {
        pane_text(pane, STYLE_WARNING,
                  "This arena lacks its form, so it sleeps. It keeps all that it has, and wakes "
                  "when the form is back.");
        return;
    }
    part_portrait(pane, form, json_get(golem, "stats"));
    int xp = member_number(golem, "xp");
    int xp_next = member_number(golem, "xp_next");
    struct line *progress = pane_text(pane, STYLE_DIM, "XP ");
    line_gauge(progress, STYLE_XP, xp, xp_next);
    line_text(progress, STYLE_NORMAL, " %d/%d", xp, xp_next);
    if (workshop_has_feature(screen, "spirit"))
        line_text(progress, STYLE_NORMAL, " · Spirit %d", member_number(golem, "spirit"));
    add_equipment(pane_line(pane), golem);
    part_life(screen, pane, golem);
}

bool part_stat_changes(struct line *line, const struct json *before, const struct json *after)
{
    bool changed = false;
    for (size_t i = 0; after && i < COUNT_OF(stat_cells); i++) {
        int old = member_number(before, stat_cells[i].key);
        int new = member_number(after, stat_cells[i].key);
        if (old == new)
            continue;
        line_text(line, STYLE_NORMAL, "%s%s %d → ", changed ? ", " : "", stat_cells[i].label, old);
        line_text(line, new > old ? STYLE_GOOD : STYLE_BAD, "%d", new);
        changed = true;
    }
    return changed;
}

void part_stat_gains(struct line *line, const struct json *stats)
{
    const char *separator = "";
    for (size_t i = 0; i < COUNT_OF(stat_cells); i++) {
        int gain = member_number(stats, stat_cells[i].key);
        if (gain > 0) {
            line_text(line, STYLE_GOOD, "%s+%d %s", separator, gain, stat_cells[i].label);
            separator = ", ";
        }
    }
}

void part_requirement(struct line *line, const struct json *offer)
{
    const char *separator = "";
    JSON_EACH (tag, json_get(offer, "requires")) {
        bool is_met = json_get_boolean(tag, "met", false);
        line_text(line, STYLE_NORMAL, "%s%s ", separator, member_text(tag, "text"));
        line_text(line, is_met ? STYLE_GOOD : STYLE_BAD, is_met ? "✓" : "✗");
        separator = ", ";
    }
}

void part_requirement_line(struct pane *pane, const struct json *offer)
{
    if (json_count(json_get(offer, "requires")) > 0)
        part_requirement(pane_text(pane, STYLE_DIM, "Needs "), offer);
}

static const struct {
    const char *reason;
    const char *sentence;
} refusals[] = {
    {"already_known", "Learned already."},
    {"not_enough_jp", "Not enough JP. Battles pay JP to the active job."},
    {"not_enough_gold", "Not enough gold."},
    {"not_an_upgrade", "There is nothing better."},
    {"not_in_stock", "It will be in stock when one of your golems reaches its level."},
    {"not_enough_points", "Not enough perk points. Each first win gives one."},
    {"no_errand_place", "As many golems are away as can be."},
    {"bag_full", "You cannot carry more."},
    {"workshop_full", "Every berth is taken. Scrap a golem first."},
};

void part_disable_refused(struct choice *choice, const struct json *offer)
{
    JSON_EACH (tag, json_get(offer, "requires")) {
        if (!json_get_boolean(tag, "met", false) && !json_get_boolean(offer, "open", false)) {
            choice_disable(choice, "Needs %s.", member_text(tag, "text"));
            return;
        }
    }
    /* Any other reason is left for the server to put into words when the choice is tried. */
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        if (member_is(offer, "refusal", refusals[i].reason))
            choice_disable(choice, "%s", refusals[i].sentence);
}

void part_names(const struct screen *screen, struct line *line, const char *list,
                const struct json *ids)
{
    JSON_EACH (id, ids) {
        line_text(line, STYLE_NORMAL, "%s%s",
                  workshop_content_name(screen, list, json_string(id, "")),
                  json_next(id) ? ", " : "");
    }
}
