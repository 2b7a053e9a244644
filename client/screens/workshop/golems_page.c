/* The Golems page: the party and the bench, with the highlighted golem's card and job. */
#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

enum {
    OPENS_NEXT_MAX_JOBS = 2,
};

static int job_level(const struct golem_view *golem)
{
    FOR_EACH (job_progress_view, job, golem->jobs, golem->job_count)
        if (strcmp(job->job, golem->job) == 0)
            return job->level;
    return 0;
}

static void add_label(const struct screen *screen, struct line *line, int64_t id)
{
    const struct golem_view *golem = workshop_golem(screen, id);
    const char *job = golem->job;
    bool fights = workshop_is_in_party(screen, id);
    line_set_look(line, golem_look(screen->app, golem->form, job, 0).text);
    line_symbol(line, fights ? STYLE_GOOD : STYLE_DIM, fights ? "● " : "○ ");
    line_text(line, STYLE_STRONG, "%s", golem->name);
    bool needs_care =
        golem->has_life && (golem->life.is_ending || golem->life.fatigue >= golem->life.stamina);
    line_text(line, STYLE_WARNING, needs_care ? "! " : " ");
    line_last_cell(line);
    if (golem->is_asleep)
        line_text(line, STYLE_DIM, "asleep");
    else if (golem->has_errand)
        line_text(line, STYLE_GOLD, "away");
    else
        line_text(line, STYLE_NORMAL, "%s %d", glossary_job(screen->app, job), job_level(golem));
}

/* Calls `add` for the party in its order and then for the bench, with a heading before each. */
static void walk_roster(const struct screen *screen, void *context,
                        void (*add)(const struct screen *screen, void *context, const char *heading,
                                    int64_t golem))
{
    const struct golemist_view *golemist = app_golemist(screen->app);
    const char *heading = "Party";
    for (int i = 0; i < golemist->party_count; i++) {
        add(screen, context, heading, golemist->party[i]);
        heading = NULL;
    }
    heading = "Bench";
    FOR_EACH (golem_view, golem, golemist->golems, golemist->golem_count) {
        int64_t id = golem->id;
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
    lessons_open(screen, row->number, workshop_golem(screen, row->number)->job);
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
    if (workshop_golem(screen, golem)->is_asleep)
        choice_disable(row, "It sleeps.");
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    if (workshop_has_feature(screen, FEATURE_SPIRIT)) {
        line_text(&view->list_title, STYLE_TITLE, "Spirit ");
        part_spirit(&view->list_title, app_golemist(screen->app));
    }
    walk_roster(screen, view, add_row);
    view_row_key(view, 'c', "change job", job_tree_open);
    view_row_key(view, 'o', "loadout", loadout_open);
    view_row_key(view, 'g', "gear", gear_open);
    view_row_key(view, 'm', "manage", manage_open);
}

static void add_opens_next(struct pane *pane, const struct golem_offers *jobs,
                           const struct job_offer *active)
{
    int shown = 0;
    FOR_EACH (job_offer, job, jobs->jobs, jobs->job_count) {
        if (!job_builds_on(job, active) || job->is_open || shown++ >= OPENS_NEXT_MAX_JOBS)
            continue;
        struct line *line = pane_text(pane, STYLE_DIM, "Opens next: ");
        line_text(line, STYLE_ACCENT, "%s", job->name);
        line_text(line, STYLE_NORMAL, " (needs ");
        part_requirement(line, job->requires);
        line_text(line, STYLE_NORMAL, ")");
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    part_golem_card(screen, view, workshop_golem(screen, row->number));
    const struct job_offer *job =
        workshop_job(screen, row->number, workshop_golem(screen, row->number)->job);
    if (job->job[0] == '\0')
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    lessons_add_title(&pane->title, job);
    FOR_EACH (lesson_offer, lesson, job->lessons, job->lesson_count)
        if (!offer_is_far_off(screen, lesson->requires))
            lessons_add_label(screen, pane_line(pane), lesson);
    pane_line(pane);
    add_opens_next(pane, workshop_golem_options(screen, row->number), job);
}

const struct screen_type workshop_golems_page = {
    .is_page = true,
    .help = "Battles pay each golem JP in its active job. Spend it there on abilities, skills and "
            "stat boosts. Its loadout says which of them go into battle.\n"
            "JP earned raises the job's level, and job levels open new jobs.\n"
            "The party fights, and the bench waits. Manage a golem to move, rename or scrap it. A "
            "! marks one that is tired, or near its end.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
