/* The Campaign page: the road through the chapters, and each stage's story. */
#include "client/menus/workshop/parts.h"
#include "client/menus/workshop/screens.h"

enum {
    ROAD_COLUMNS = 76,
    MAX_STEP_COLUMNS = 6, /* from one stage to the next */
};

static const struct json *stages_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), "stages");
}

static const struct json *content_of(const struct screen *screen, const struct json *progress)
{
    return workshop_content(screen, "stages", member_text(progress, "stage"));
}

/* Whether a stage begins a chapter. `chapter` is that of the stage before, and is moved on. */
static bool begins_chapter(const struct json *stage, const char **chapter)
{
    bool begins = !member_is(stage, "chapter", *chapter);
    *chapter = member_text(stage, "chapter");
    return begins;
}

static bool is_next(const struct screen *screen, const struct json *progress)
{
    return member_is(workshop_offers(screen), "next_stage", member_text(progress, "stage"));
}

size_t campaign_next_row(const struct screen *page)
{
    size_t row = 0;
    const char *chapter = "";
    JSON_EACH (progress, stages_of(page)) {
        row += begins_chapter(content_of(page, progress), &chapter);
        if (is_next(page, progress))
            return row;
        row++;
    }
    return 0;
}

static void add_marker(struct line *line, const struct json *progress)
{
    if (json_get_boolean(progress, "cleared", false))
        line_art(line, STYLE_GOOD, "●");
    else if (json_get_boolean(progress, "open", false))
        line_art(line, STYLE_ACCENT, "◆");
    else
        line_art(line, STYLE_DIM, "○");
}

static void add_road(const struct screen *screen, struct view *view, const char *highlighted)
{
    size_t count = json_count(stages_of(screen));
    int step = (int)(ROAD_COLUMNS / count);
    if (step < 2)
        return; /* too many stages to draw; the list has them all */
    step = step < MAX_STEP_COLUMNS ? step : MAX_STEP_COLUMNS;
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    struct line *names = pane_line(pane);
    struct line *road = pane_line(pane);
    const char *chapter = "";
    int column = 0;
    JSON_EACH (progress, stages_of(screen)) {
        if (begins_chapter(content_of(screen, progress), &chapter)) {
            line_column(names, column + 1);
            line_art(names, STYLE_TITLE, workshop_content_name(screen, "chapters", chapter));
        }
        bool is_cleared = json_get_boolean(progress, "cleared", false);
        bool is_here = step > 2 && member_is(progress, "stage", highlighted);
        line_art(road, STYLE_KEY, is_here ? "[" : " ");
        add_marker(road, progress);
        if (step > 2)
            line_art(road, STYLE_KEY, is_here ? "]" : " ");
        for (int drawn = 3; drawn < step && json_next(progress); drawn++)
            line_art(road, is_cleared ? STYLE_GOOD : STYLE_DIM, is_cleared ? "━" : "┄");
        column += step;
    }
}

static void play(struct screen *screen, const struct choice *row)
{
    app_routes(screen->app)->play_stage(screen->app, row->id);
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    const char *chapter = "";
    JSON_EACH (progress, stages_of(screen)) {
        const struct json *stage = content_of(screen, progress);
        if (begins_chapter(stage, &chapter))
            view_heading(view, "%s", workshop_content_name(screen, "chapters", chapter));
        bool is_cleared = json_get_boolean(progress, "cleared", false);
        struct choice *row = view_row(view, play, "%s", "");
        choice_set_id(row, member_text(progress, "stage"));
        choice_set_verb(row, is_cleared ? "play again" : "play");
        add_marker(&row->label, progress);
        line_art(&row->label, STYLE_NORMAL, " ");
        line_text(&row->label, STYLE_NORMAL, "%s", member_text(progress, "name"));
        line_right(&row->label);
        if (is_cleared)
            line_text(&row->label, STYLE_GOOD, "won");
        else if (is_next(screen, progress))
            line_text(&row->label, STYLE_ACCENT, "next");
        part_disable_refused(row, progress);
    }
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

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *progress = entry_with_text(stages_of(screen), "stage", row->id);
    const struct json *stage = content_of(screen, progress);
    add_road(screen, view, row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(progress, "name"));
    line_text(&pane->title, STYLE_NORMAL, " · level %d", member_number(stage, "level"));
    if (!json_get_boolean(progress, "open", false)) {
        pane_text(pane, STYLE_NORMAL, "%s", member_text(stage, "description"));
        pane_line(pane);
        part_requirement_line(pane, progress);
        return;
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
}

const struct screen_type workshop_campaign_page = {
    .state_size = sizeof(struct workshop_page),
    .help = "Win a stage to open the next. Any stage can be played again, alone or with friends, "
            "and everyone who fights is paid XP, JP and gold and makes progress.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
