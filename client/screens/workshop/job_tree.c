/* A golem's job tree: what is open, what opens next, and what each still needs. */
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static const struct json *golem_jobs(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return json_get(workshop_golem_options(screen, focus->golem), "jobs");
}

static bool is_active(const struct screen *screen, const struct json *job)
{
    return member_is(golem_focus_golem(screen), "job", member_text(job, "job"));
}

static void on_changed(struct screen *screen, const struct json *result)
{
    const struct json *golem = json_get(result, "golem");
    app_notice(screen->app, STYLE_GOOD, "%s's job is now %s.", member_text(golem, "name"),
               workshop_content_name(screen, "jobs", member_text(golem, "job")));
    screen_close(screen);
}

static void take_job(struct screen *screen, const struct choice *row)
{
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "job", row->id);
    workshop_change(screen, "golem.set_job", params, on_changed);
}

static void open_lessons(struct screen *screen, const struct choice *row)
{
    lessons_open(screen, ((const struct golem_focus *)screen->state)->golem, row->id);
}

static void add_job_row(const struct screen *screen, struct view *view, const struct json *job)
{
    struct choice *row = view_row(view, take_job, "%s", "");
    choice_set_id(row, member_text(job, "job"));
    choice_set_verb(row, "take this job");
    if (!json_get_boolean(job, "open", false)) {
        line_symbol(&row->label, STYLE_DIM, "✗ ");
        line_text(&row->label, STYLE_NORMAL, "%s", member_text(job, "name"));
        part_disable_refused(row, job);
        return;
    }
    line_symbol(&row->label, STYLE_GOOD, is_active(screen, job) ? "● " : "○ ");
    line_text(&row->label, STYLE_STRONG, "%s %d", member_text(job, "name"),
              member_number(job, "level"));
    if (is_active(screen, job))
        line_text(&row->label, STYLE_GOOD, " now");
    line_last_cell(&row->label);
    line_text(&row->label, STYLE_JP, "%d JP", member_number(job, "jp"));
}

/* The lowest tier above `tier` that has a job, or 0. */
static int next_tier(const struct json *jobs, int tier)
{
    int next = 0;
    JSON_EACH (job, jobs) {
        int its = member_number(job, "tier");
        if (its > tier && (next == 0 || its < next))
            next = its;
    }
    return next;
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    line_text(&view->list_title, STYLE_TITLE, "%s's jobs",
              member_text(golem_focus_golem(screen), "name"));
    const struct json *jobs = golem_jobs(screen);
    for (int tier = next_tier(jobs, 0); tier > 0; tier = next_tier(jobs, tier)) {
        view_heading(view, "Tier %d", tier);
        JSON_EACH (job, jobs)
            if (member_number(job, "tier") == tier)
                add_job_row(screen, view, job);
    }
    view_row_key(view, 't', "train in it", open_lessons);
}

static void add_branches(struct view *view, const struct json *jobs, const struct json *root)
{
    struct pane *pane = NULL;
    JSON_EACH (job, jobs) {
        if (!entry_with_text(json_get(job, "requires"), "job", member_text(root, "job")))
            continue;
        pane = pane ? pane : view_pane(view, PLACE_RIGHT, "Leads to");
        struct line *line = pane_text(pane, STYLE_ACCENT, "%s", member_text(job, "name"));
        line_text(line, STYLE_DIM, " needs ");
        part_requirement(line, job);
    }
}

static void add_lesson_names(const struct screen *screen, struct pane *pane, const struct json *job)
{
    struct line *line = pane_text(pane, STYLE_DIM, "Teaches ");
    const char *separator = "";
    JSON_EACH (lesson, json_get(job, "lessons")) {
        if (offer_is_far_off(screen, lesson))
            continue;
        line_text(line, STYLE_NORMAL, "%s%s", separator, member_text(lesson, "name"));
        line_text(line, STYLE_GOOD, json_get_boolean(lesson, "known", false) ? " ✓" : "");
        separator = ", ";
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *job = entry_with_text(golem_jobs(screen), "job", row->id);
    const struct json *content = workshop_content(screen, "jobs", row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(job, "name"));
    line_text(&pane->title, STYLE_NORMAL, " · %s", member_text(content, "role"));
    pane_text(pane, STYLE_NORMAL, "%s", member_text(content, "description"));
    part_requirement_line(pane, job);
    if (json_get_boolean(job, "open", false))
        pane_text(pane, STYLE_JP, "%d more JP for level %d", member_number(job, "jp_to_next_level"),
                  member_number(job, "level") + 1);
    pane_line(pane);
    const struct json *attack =
        workshop_content(screen, "abilities", member_text(content, "attack"));
    struct line *line = pane_text(pane, STYLE_DIM, "Attack ");
    line_text(line, STYLE_NORMAL, "%s · ", member_text(attack, "name"));
    part_ability_kind(line, attack);
    line_text(line, STYLE_NORMAL, " · ");
    part_ability_range(line, attack);
    add_lesson_names(screen, pane, job);
    part_stat_changes(pane_line(pane), json_get(golem_focus_golem(screen), "stats"),
                      json_get(job, "after"));
    add_branches(view, golem_jobs(screen), job);
}

static size_t active_row(struct screen *screen)
{
    struct view view = {0};
    describe(screen, &view);
    size_t found = 0;
    for (size_t i = 0; i < view.rows.count; i++) {
        const char *id = view.rows.items[i]->id;
        if (id && member_is(golem_focus_golem(screen), "job", id))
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
