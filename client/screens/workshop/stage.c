/* A stage or side quest: its row, and its story. */
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static void add_marker(struct line *line, const struct json *progress)
{
    if (json_get_boolean(progress, "cleared", false))
        line_symbol(line, STYLE_GOOD, "● ");
    else if (json_get_boolean(progress, "open", false))
        line_symbol(line, STYLE_ACCENT, "◆ ");
    else
        line_symbol(line, STYLE_DIM, "○ ");
}

static void play(struct screen *screen, const struct choice *row)
{
    app_routes(screen->app)->play_stage(screen->app, row->id);
}

/* Whether this very entry is the first in the stage to name its kind of enemy. */
static bool is_first_of_kind(const struct json *fights, const struct json *enemy)
{
    JSON_EACH (fight, fights) {
        const struct json *first =
            entry_with_text(json_get(fight, "enemies"), "enemy", member_text(enemy, "enemy"));
        if (first)
            return first == enemy;
    }
    return false;
}

static void add_foes(const struct screen *screen, struct pane *pane, const struct json *fights)
{
    struct line *line = pane_text(pane, STYLE_DIM, "Foes ");
    const char *separator = "";
    JSON_EACH (fight, fights) {
        JSON_EACH (enemy, json_get(fight, "enemies")) {
            if (!is_first_of_kind(fights, enemy))
                continue;
            line_text(line, STYLE_NORMAL, "%s", separator);
            line_text(line, STYLE_ENEMY, "%s",
                      workshop_content_name(screen, "enemies", member_text(enemy, "enemy")));
            separator = ", ";
        }
    }
}

struct choice *stage_add_row(struct view *view, const struct json *progress, bool is_next)
{
    bool is_cleared = json_get_boolean(progress, "cleared", false);
    struct choice *row = view_row(view, play, "%s", "");
    choice_set_id(row, member_text(progress, "stage"));
    choice_set_verb(row, is_cleared ? "play again" : "play");
    add_marker(&row->label, progress);
    line_text(&row->label, STYLE_NORMAL, "%s", member_text(progress, "name"));
    line_last_cell(&row->label);
    if (is_cleared)
        line_text(&row->label, STYLE_GOOD, "won");
    else if (is_next)
        line_text(&row->label, STYLE_ACCENT, "next");
    part_disable_refused(row, progress);
    return row;
}

struct pane *stage_add_story(const struct screen *screen, struct view *view,
                             const struct json *progress, const struct json *stage)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(progress, "name"));
    line_text(&pane->title, STYLE_NORMAL, " · level %d", member_number(stage, "level"));
    if (!json_get_boolean(progress, "open", false)) {
        pane_text(pane, STYLE_NORMAL, "%s", member_text(stage, "description"));
        pane_line(pane);
        part_requirement_line(pane, progress);
        return pane;
    }
    JSON_EACH (paragraph, json_get(stage, "story"))
        pane_text(pane, STYLE_NORMAL, "%s", json_string(paragraph, ""));
    pane_line(pane);
    pane_text(pane, STYLE_ACCENT, "%s", member_text(stage, "description"));
    const struct json *fights = json_get(stage, "fights");
    if (json_count(fights) > 1)
        pane_text(pane, STYLE_WARNING, "A gauntlet: %zu fights in a row, with no refill.",
                  json_count(fights));
    add_foes(screen, pane, fights);
    return pane;
}
