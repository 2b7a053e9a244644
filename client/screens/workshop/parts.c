/* Headings, portraits, stats and requirements, as lines of text. */
#include "client/screens/workshop/parts.h"

#include "client/core/glyphs.h"
#include "client/screens/workshop/estate_parts.h"

/* In the order of the card: two lines of four. */
static const struct {
    const char *key;
    const char *label;
    int label_width;
    int value_width;
} stat_cells[] = {
    {"hp", "HP", 2, 3}, {"pa", "PA", 2, 2}, {"defense", "Defense", 7, 2}, {"move", "Move", 4, 2},
    {"mp", "MP", 2, 3}, {"ma", "MA", 2, 2}, {"speed", "Speed", 7, 2},     {"luck", "Luck", 4, 2},
};

enum {
    STATS_PER_LINE = 4,
    XP_BAR_COLUMNS = 10,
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

void part_portrait(struct pane *pane, const struct json *form, const struct json *stats,
                   struct line *lines[PORTRAIT_LINES])
{
    const struct json *plain = json_get(form, "portrait_ascii");
    bool use_plain = json_count(plain) > 0 && !glyph_locale_is_utf8();
    const struct json *portrait = use_plain ? plain : json_get(form, "portrait");
    enum style style = style_of_element(json_get_string(form, "element", NULL));
    for (size_t row = 0; row < PORTRAIT_LINES; row++) {
        lines[row] = pane_line(pane);
        line_art(lines[row], style, json_string(json_at(portrait, row), ""));
        line_column(lines[row], PORTRAIT_COLUMNS);
    }
    for (size_t i = 0; stats && i < COUNT_OF(stat_cells); i++) {
        struct line *line = lines[i / STATS_PER_LINE];
        line_text(line, STYLE_DIM, "%s%-*s ", i % STATS_PER_LINE > 0 ? "  " : "",
                  stat_cells[i].label_width, stat_cells[i].label);
        line_text(line, STYLE_STRONG, "%*d", stat_cells[i].value_width,
                  member_number(stats, stat_cells[i].key));
    }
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
    line_text(line, STYLE_NORMAL, "Weapon[%d]  Armor[%d]", member_number(gear, "weapon"),
              member_number(gear, "armor"));
    int worn = 0;
    JSON_EACH (ring, json_get(golem, "rings"))
        worn += json_type(ring) == JSON_STRING;
    line_text(line, STYLE_NORMAL, "  Rings %d/%zu", worn, json_count(json_get(golem, "rings")));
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
    struct line *lines[PORTRAIT_LINES];
    part_portrait(pane, form, json_get(golem, "stats"), lines);
    int xp = member_number(golem, "xp");
    int xp_next = member_number(golem, "xp_next");
    line_text(lines[2], STYLE_DIM, "XP ");
    line_bar(lines[2], STYLE_XP, xp, xp_next, XP_BAR_COLUMNS);
    line_text(lines[2], STYLE_NORMAL, " %d/%d", xp, xp_next);
    add_equipment(lines[3], golem);
    if (workshop_has_feature(screen, "spirit"))
        line_text(lines[2], STYLE_NORMAL, "  Spirit %d", member_number(golem, "spirit"));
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
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        if (member_is(offer, "refusal", refusals[i].reason))
            choice_disable(choice, "%s", refusals[i].sentence);
    }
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
