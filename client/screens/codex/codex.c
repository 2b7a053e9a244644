/* The codex's screen, and its chapters that come straight from the content. */
#include "client/screens/codex/codex.h"

#include "client/link/mirror.h"
#include "client/screens/workshop/parts.h"
#include "common/json/json.h"

enum {
    LIST_PERCENT = 32
};

struct codex {
    size_t chapter;
};

struct choice *codex_add_row(struct view *view, const struct json *entry)
{
    struct choice *row = view_row(view, NULL, "%s", json_get_string(entry, "name", ""));
    choice_set_id(row, json_get_string(entry, "id", ""));
    return row;
}

void codex_add_stats(struct pane *pane, const struct json *stats, bool are_changes)
{
    static const char *const names[][2] = {
        {"hp", "HP"},           {"mp", "MP"},       {"pa", "PA"},     {"ma", "MA"},
        {"defense", "Defense"}, {"speed", "Speed"}, {"luck", "Luck"}, {"move", "Move"}};
    struct line *line = NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int value = json_get_int(stats, names[i][0], 0);
        if (value != 0) {
            const char *comma = line != NULL ? ", " : "";
            line = line != NULL ? line : pane_line(pane);
            line_text(line, STYLE_DIM, "%s%s ", comma, names[i][1]);
            line_text(line, STYLE_STRONG, are_changes ? "%+d" : "%d", value);
        }
    }
}

static void explain_status(struct screen *screen, const struct json *status, struct pane *pane)
{
    (void)screen;
    pane_text(pane, json_get_boolean(status, "harmful", false) ? STYLE_ENEMY : STYLE_GOOD,
              "%s · turns: %d · shown as \"%s\"",
              json_get_boolean(status, "harmful", false) ? "Harmful" : "Helpful",
              json_get_int(status, "turns", 1), json_get_string(status, "label", ""));
}

static void explain_terrain(struct screen *screen, const struct json *terrain, struct pane *pane)
{
    (void)screen;
    static const char *const properties[][2] = {{"blocks_movement", "It cannot be entered."},
                                                {"blocks_sight", "It blocks sight."},
                                                {"rough", "It costs 2 to enter."}};
    pane_text(pane, STYLE_ACCENT, "Shown as %s", json_get_string(terrain, "glyph", ""));
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        if (json_get_boolean(terrain, properties[i][0], false))
            pane_text(pane, STYLE_NORMAL, "%s", properties[i][1]);
}

static void explain_job(struct screen *screen, const struct json *job, struct pane *pane)
{
    const struct mirror *mirror = app_mirror(screen->app);
    pane_text(pane, STYLE_ACCENT, "Tier %d %s · attacks with %s", json_get_int(job, "tier", 1),
              json_get_string(job, "role", ""),
              mirror_name(mirror, "abilities", json_get_string(job, "attack", NULL)));
    codex_add_stats(pane, json_get(job, "stats"), true);
    pane_line(pane);
    pane_text(pane, STYLE_TITLE, "Teaches");
    JSON_EACH (lesson, json_get(job, "lessons")) {
        const struct json *taught =
            json_get(lesson, "ability") != NULL
                ? mirror_find(mirror, "abilities", json_get_string(lesson, "ability", NULL))
                : mirror_find(mirror, "boosts", json_get_string(lesson, "boost", NULL));
        struct line *line =
            pane_subline(pane, STYLE_NORMAL, "%s", json_get_string(taught, "name", ""));
        line_last_cell(line);
        line_text(line, STYLE_JP, "%d JP", json_get_int(taught, "jp_cost", 0));
    }
}

static void explain_ability(struct screen *screen, const struct json *ability, struct pane *pane)
{
    part_ability(screen, pane, ability);
}

static void explain_tech(struct screen *screen, const struct json *tech, struct pane *pane)
{
    part_ability(screen, pane, tech);
    part_names(screen, pane_text(pane, STYLE_ACCENT, "Made of "), "abilities",
               json_get(tech, "parts"));
}

/* Under each job, what it teaches. The enemies' own tricks are left to be found. */
static void list_abilities(struct screen *screen, struct view *view)
{
    const struct mirror *mirror = app_mirror(screen->app);
    int64_t job_number = 0;
    JSON_EACH (job, json_get(mirror_content(mirror), "jobs")) {
        view_heading(view, "%s", json_get_string(job, "name", ""));
        job_number++; /* two jobs may teach one ability, and the rows must differ */
        JSON_EACH (lesson, json_get(job, "lessons")) {
            const char *id = json_get_string(lesson, "ability", NULL);
            if (id != NULL)
                codex_add_row(view, mirror_find(mirror, "abilities", id))->number = job_number;
        }
    }
}

static const struct chapter {
    const char *label;
    const char *content_list; /* where its rows are looked up; listed whole unless `list` is set */
    bool is_described;        /* the entry's description is printed first */
    void (*explain_entry)(struct screen *screen, const struct json *entry, struct pane *pane);
    void (*list)(struct screen *screen, struct view *view);
    void (*explain_row)(struct screen *screen, const struct choice *row, struct pane *pane);
} chapters[] = {
    {"Rules", .list = codex_list_rules, .explain_row = codex_explain_rule},
    {"Statuses", "statuses", true, .explain_entry = explain_status},
    {"Terrain", "terrains", true, .explain_entry = explain_terrain},
    {"Jobs", "jobs", true, .explain_entry = explain_job},
    {"Abilities", "abilities", .explain_entry = explain_ability, .list = list_abilities},
    {"Techs", "techs", .explain_entry = explain_tech},
    {"Enemies", .list = codex_list_enemies, .explain_row = codex_explain_enemy},
};

static void turn(struct screen *screen, const struct choice *tab)
{
    ((struct codex *)screen->state)->chapter = (size_t)tab->number;
    screen->cursor = 0;
}

static void describe(struct screen *screen, struct view *view)
{
    const struct chapter *chapter = &chapters[((struct codex *)screen->state)->chapter];
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "Codex");
    for (size_t i = 0; i < COUNT_OF(chapters); i++)
        view_tab(view, chapters[i].label, chapter == &chapters[i], turn)->number = (int64_t)i;
    if (chapter->list != NULL) {
        chapter->list(screen, view);
        return;
    }
    JSON_EACH (entry, json_get(mirror_content(app_mirror(screen->app)), chapter->content_list))
        codex_add_row(view, entry);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct chapter *chapter = &chapters[((struct codex *)screen->state)->chapter];
    struct pane *pane = view_pane(view, PLACE_RIGHT, row->label.spans[0].text);
    if (chapter->explain_row != NULL) {
        chapter->explain_row(screen, row, pane);
        return;
    }
    const struct json *entry = mirror_find(app_mirror(screen->app), chapter->content_list, row->id);
    if (chapter->is_described && json_get(entry, "description") != NULL) {
        pane_text(pane, STYLE_NORMAL, "%s", json_get_string(entry, "description", ""));
        pane_line(pane);
    }
    chapter->explain_entry(screen, entry, pane);
}

void codex_open(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct codex),
        .help = "The codex shows this arena's own content, mods included. An enemy gets its page "
                "once you have met it, and its weakness once you have found it.",
        .describe = describe,
        .explain = explain,
    };
    struct screen *open = screen_find(app, &type);
    if (open != NULL)
        screen_reveal(open);
    else
        screen_open(app, &type);
}
