/* The Golems page: the party and the bench, with the highlighted golem's card and job. */
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

enum {
    OPENS_NEXT_MAX_JOBS = 2,
};

static const struct json *active_job(const struct screen *screen, int64_t golem)
{
    return entry_with_text(json_get(workshop_golem_options(screen, golem), "jobs"), "job",
                           member_text(workshop_golem(screen, golem), "job"));
}

static void add_label(const struct screen *screen, struct line *line, int64_t id)
{
    const struct json *golem = workshop_golem(screen, id);
    const char *job = member_text(golem, "job");
    bool fights = workshop_is_in_party(screen, id);
    line_symbol(line, fights ? STYLE_GOOD : STYLE_DIM, fights ? "● " : "○ ");
    line_text(line, STYLE_STRONG, "%s", member_text(golem, "name"));
    const struct json *life = json_get(golem, "life");
    bool needs_care = json_get_boolean(life, "ending", false) ||
                      member_number(life, "fatigue") >= json_get_int(life, "stamina", 1);
    line_text(line, STYLE_WARNING, needs_care ? "! " : " ");
    line_last_cell(line);
    if (json_get_boolean(golem, "asleep", false))
        line_text(line, STYLE_DIM, "asleep");
    else if (golem_is_away(golem))
        line_text(line, STYLE_GOLD, "away");
    else
        line_text(line, STYLE_NORMAL, "%s %d", workshop_content_name(screen, "jobs", job),
                  member_number(json_get(json_get(golem, "jobs"), job), "level"));
}

/* Calls `add` for the party in its order and then for the bench, with a heading before each. */
static void walk_roster(const struct screen *screen, void *context,
                        void (*add)(const struct screen *screen, void *context, const char *heading,
                                    int64_t golem))
{
    const struct json *golemist = workshop_golemist(screen);
    const char *heading = "Party";
    JSON_EACH (member, json_get(golemist, "party")) {
        add(screen, context, heading, json_integer(member, 0));
        heading = NULL;
    }
    heading = "Bench";
    JSON_EACH (golem, json_get(golemist, "golems")) {
        int64_t id = json_get_integer(golem, "id", 0);
        if (!workshop_is_in_party(screen, id)) {
            add(screen, context, heading, id);
            heading = NULL;
        }
    }
}

struct roster_pane {
    struct pane *pane;
    int64_t marked;
};

static void add_pane_line(const struct screen *screen, void *context, const char *heading,
                          int64_t golem)
{
    const struct roster_pane *roster = context;
    if (heading)
        pane_text(roster->pane, STYLE_TITLE, "%s", heading);
    struct line *line = pane_line(roster->pane);
    line_symbol(line, STYLE_KEY, golem == roster->marked ? "▸" : " ");
    add_label(screen, line, golem);
}

void roster_add_pane(const struct screen *screen, struct view *view, int64_t golem)
{
    view->left_percent = ROSTER_PERCENT;
    view->list_place = PLACE_RIGHT;
    walk_roster(screen, &(struct roster_pane){view_pane(view, PLACE_LEFT, NULL), golem},
                add_pane_line);
}

static void open_lessons(struct screen *screen, const struct choice *row)
{
    lessons_open(screen, row->number, member_text(workshop_golem(screen, row->number), "job"));
}

static void add_row(const struct screen *screen, void *context, const char *heading, int64_t golem)
{
    struct view *view = context;
    if (heading)
        view_heading(view, "%s", heading);
    struct choice *row = view_row(view, open_lessons, "%s", "");
    add_label(screen, &row->label, golem);
    row->number = golem;
    choice_set_verb(row, "learn");
    if (json_get_boolean(workshop_golem(screen, golem), "asleep", false))
        choice_disable(row, "It sleeps.");
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    if (workshop_has_feature(screen, "spirit")) {
        line_text(&view->list_title, STYLE_TITLE, "Spirit ");
        part_spirit(&view->list_title, workshop_golemist(screen));
    }
    walk_roster(screen, view, add_row);
    view_row_key(view, 'c', "change job", job_tree_open);
    view_row_key(view, 'g', "gear", gear_open);
    view_row_key(view, 'm', "manage", manage_open);
}

static void add_opens_next(struct pane *pane, const struct json *jobs, const struct json *active)
{
    int shown = 0;
    JSON_EACH (job, jobs) {
        bool builds_on_it =
            entry_with_text(json_get(job, "requires"), "job", member_text(active, "job"));
        if (!builds_on_it || json_get_boolean(job, "open", false) || shown++ >= OPENS_NEXT_MAX_JOBS)
            continue;
        struct line *line = pane_text(pane, STYLE_DIM, "Opens next: ");
        line_text(line, STYLE_ACCENT, "%s", member_text(job, "name"));
        line_text(line, STYLE_NORMAL, " (needs ");
        part_requirement(line, job);
        line_text(line, STYLE_NORMAL, ")");
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    part_golem_card(screen, view, workshop_golem(screen, row->number));
    const struct json *job = active_job(screen, row->number);
    if (!job)
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    lessons_add_title(&pane->title, job);
    JSON_EACH (lesson, json_get(job, "lessons"))
        if (!offer_is_far_off(screen, lesson))
            lessons_add_label(screen, pane_line(pane), lesson);
    pane_line(pane);
    add_opens_next(pane, json_get(workshop_golem_options(screen, row->number), "jobs"), job);
}

const struct screen_type workshop_golems_page = {
    .state_size = sizeof(struct workshop_page),
    .help = "Battles pay each golem JP in its active job. Spend it there on abilities and stat "
            "boosts, which stay when the job changes.\n"
            "Every 200 JP earned is a job level, and job levels open new jobs.\n"
            "The party fights, and the bench waits. Manage a golem to move, rename or scrap it. A "
            "! marks one that is tired, or near its end.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
