/* A golem's job tree: what is open, what opens next, and what each still needs. */
#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static const struct golem_offers *golem_jobs(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return workshop_golem_options(screen, focus->golem);
}

static bool is_active(const struct screen *screen, const struct job_offer *job)
{
    return strcmp(golem_focus_golem(screen)->job, job->job) == 0;
}

static void on_changed(struct screen *screen, const struct json *result)
{
    (void)result;
    app_notice(screen->app, STYLE_GOOD, "%s's job is now %s.", golem_focus_golem(screen)->name,
               glossary_job(screen->app, ((struct golem_focus *)screen->state)->job));
    screen_close(screen);
}

static void take_job(struct screen *screen, const struct choice *row)
{
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "job", row->id);
    text_copy(((struct golem_focus *)screen->state)->job, WORKSHOP_ID_SIZE, row->id);
    workshop_change(screen, "golem.set_job", params, on_changed);
}

static void open_lessons(struct screen *screen, const struct choice *row)
{
    lessons_open(screen, ((const struct golem_focus *)screen->state)->golem, row->id);
}

static void try_job(struct screen *screen, const struct choice *row)
{
    practice_start(screen, golem_focus_golem(screen)->id, "job", row->id);
}

static struct look look_in_job(const struct screen *screen, const struct job_offer *job)
{
    return golem_look(screen->app, golem_focus_golem(screen)->form, job->job, 0);
}

static void add_job_row(const struct screen *screen, struct view *view, const struct job_offer *job)
{
    struct choice *row = view_row(view, take_job, "%s", "");
    choice_set_id(row, job->job);
    choice_set_verb(row, "take this job");
    line_set_look(&row->label, look_in_job(screen, job).text);
    if (!job->is_open) {
        line_symbol(&row->label, STYLE_DIM, "✗ ");
        line_text(&row->label, STYLE_NORMAL, "%s", job->name);
        part_disable_refused(row, job->requires, WORKSHOP_ACCEPTED);
        return;
    }
    line_symbol(&row->label, STYLE_GOOD, is_active(screen, job) ? "● " : "○ ");
    line_text(&row->label, STYLE_STRONG, "%s %d", job->name, job->level);
    if (is_active(screen, job))
        line_text(&row->label, STYLE_GOOD, " now");
    line_last_cell(&row->label);
    line_text(&row->label, STYLE_JP, "%d JP", job->jp);
}

/* The lowest tier above `tier` that has a job, or 0. */
static int next_tier(const struct golem_offers *jobs, int tier)
{
    int next = 0;
    FOR_EACH (job_offer, job, jobs->jobs, jobs->job_count) {
        int its = job->tier;
        if (its > tier && (next == 0 || its < next))
            next = its;
    }
    return next;
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    line_text(&view->list_title, STYLE_TITLE, "%s's jobs", golem_focus_golem(screen)->name);
    const struct golem_offers *jobs = golem_jobs(screen);
    for (int tier = next_tier(jobs, 0); tier > 0; tier = next_tier(jobs, tier)) {
        view_heading(view, "Tier %d", tier);
        FOR_EACH (job_offer, job, jobs->jobs, jobs->job_count)
            if (job->tier == tier)
                add_job_row(screen, view, job);
    }
    view_row_key(view, 't', "train in it", open_lessons);
    view_row_key(view, PRACTICE_KEY, "try it on the field", try_job);
}

static void add_branches(struct view *view, const struct golem_offers *jobs,
                         const struct job_offer *root)
{
    struct pane *pane = NULL;
    FOR_EACH (job_offer, job, jobs->jobs, jobs->job_count) {
        if (!job_builds_on(job, root))
            continue;
        pane = pane ? pane : view_pane(view, PLACE_RIGHT, "Leads to");
        struct line *line = pane_text(pane, STYLE_ACCENT, "%s", job->name);
        line_text(line, STYLE_DIM, " needs ");
        part_requirement(line, job->requires);
    }
}

static void add_lesson_names(const struct screen *screen, struct pane *pane,
                             const struct job_offer *job)
{
    struct line *line = pane_text(pane, STYLE_DIM, "Teaches: ");
    const char *separator = "";
    FOR_EACH (lesson_offer, lesson, job->lessons, job->lesson_count) {
        if (offer_is_far_off(screen, lesson->requires))
            continue;
        line_text(line, STYLE_NORMAL, "%s%s", separator, lesson->name);
        line_text(line, STYLE_GOOD, lesson->is_known ? " ✓" : "");
        separator = ", ";
    }
}

static void add_tree(const struct screen *screen, struct view *view, const struct job_offer *focus)
{
    const struct golem_offers *jobs = golem_jobs(screen);
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    pane->tree.kind = TREE_JOBS;
    FOR_EACH (job_offer, job, jobs->jobs, jobs->job_count) {
        struct node *node =
            pane_node(pane, job->is_open ? NODE_OPEN : NODE_LOCKED, job->name, NULL);
        node_illustrate(node, job->job, look_in_job(screen, job).text);
        node->tier = job->tier;
        node->is_mine = is_active(screen, job);
        node->is_focused = job == focus;
        for (int parent = 0; parent < jobs->job_count && parent < 64; parent++)
            node->parents |= (uint64_t)job_builds_on(job, &jobs->jobs[parent]) << parent;
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct job_offer *job = workshop_job(screen, golem_focus_golem(screen)->id, row->id);
    const struct job *content = catalogue_find_job(&app_content(screen->app)->catalogue, row->id);
    if (content == NULL)
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, job->name);
    pane_portrait(pane, row->label.look);
    line_text(&pane->title, STYLE_NORMAL, " · %s", content->role);
    pane_text(pane, STYLE_NORMAL, "%s", content->description);
    part_requirement_line(pane, job->requires);
    if (job->is_open)
        pane_text(pane, STYLE_JP, "%d more JP for level %d", job->jp_to_next_level, job->level + 1);
    pane_line(pane);
    const struct golem_view *golem = golem_focus_golem(screen);
    if (golem->attack != NULL && strcmp(golem->attack, job->change.attack) == 0)
        part_attack(pane,
                    definitions_find_ability(app_content(screen->app)->definitions, golem->attack));
    add_lesson_names(screen, pane, job);
    part_kit_change(screen->app, pane, golem, job->after, &job->change);
    add_branches(view, golem_jobs(screen), job);
    if (!app_is_plain(screen->app))
        add_tree(screen, view, job);
}

static size_t active_row(struct screen *screen)
{
    struct view view = {0};
    describe(screen, &view);
    size_t found = 0;
    for (size_t i = 0; i < view.rows.count; i++) {
        const char *id = view.rows.items[i]->id;
        if (id && strcmp(golem_focus_golem(screen)->job, id) == 0)
            found = i;
    }
    view_clear(&view);
    return found;
}

void job_tree_open(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "A job gives stat changes and the golem's Basic Attack, and earns the JP of its "
                "battles. Changing is free, and nothing learned is lost.\n"
                "Levels in one job open others. Each form has a tree of its own.",
        .describe = describe,
        .explain = explain,
    };
    struct screen *screen = golem_focus_open(below, &type, row->number);
    screen->cursor = active_row(screen);
}
