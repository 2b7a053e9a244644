/* One golem of the ranked team: its parts, and the choice for each. The draft is the client's own
 * until it is saved, so these screens ask the rules what it amounts to. */
#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/team.h"
#include "common/rules/workshop/tags.h"

static const char *const part_labels[BUILD_PART_COUNT] = {"Form",         "Job",      "Second job",
                                                          "Weapon shape", "Reaction", "Passive",
                                                          "Movement",     "Ring 1",   "Ring 2"};

struct focus {
    int place;
    enum build_part part; /* of the screen that chooses one */
};

static const struct catalogue *catalogue_of(const struct app *app)
{
    return &app_content(app)->catalogue;
}

static const struct build *build_of(const struct screen *screen)
{
    return &team_draft(screen)->golems[((const struct focus *)screen->state)->place];
}

/* It is empty if a reload of the content has taken part of the build away. */
static struct unit_sheet sheet_of(const struct app *app, const struct build *build,
                                  struct sheet_lists *lists)
{
    struct unit_sheet sheet = {0};
    if (build_check(catalogue_of(app), build, NULL))
        build_to_sheet(catalogue_of(app), build, app_content(app)->tuning.versus.ranked_level, "",
                       lists, &sheet);
    return sheet;
}

void build_add_card(const struct app *app, struct view *view, const struct build *build)
{
    struct sheet_lists lists;
    struct unit_sheet sheet = sheet_of(app, build, &lists);
    const char *form = build->of[BUILD_FORM];
    struct pane *pane = view_pane(view, PLACE_RIGHT, glossary_form(app, form));
    part_element(app, &pane->title, form);
    line_text(&pane->title, STYLE_NORMAL, " · level %d", sheet.level);
    part_portrait(app, pane, form, build->of[BUILD_JOB], &sheet.stats);
    struct loadout jobs = {0};
    memcpy(jobs.of[LOADOUT_SECOND_JOB], build->of[BUILD_SECOND_JOB], WORKSHOP_ID_SIZE);
    part_loadout(app, pane_line(pane), build->of[BUILD_JOB], &jobs);
}

void build_add_abilities(const struct app *app, struct pane *pane, const struct build *build)
{
    struct sheet_lists lists;
    struct unit_sheet sheet = sheet_of(app, build, &lists);
    part_attack(pane, sheet.attack);
    struct line *line = pane_text(pane, STYLE_DIM, "Carries: ");
    for (int i = 0; i < sheet.ability_count; i++)
        line_text(line, STYLE_NORMAL, "%s%s", i > 0 ? ", " : "", sheet.abilities[i]->name);
}

static void begin_view(const struct screen *screen, struct view *view, const char *title)
{
    const struct catalogue *catalogue = catalogue_of(screen->app);
    team_heading(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "%s · ", title);
    team_add_points(&view->list_title, build_points(catalogue, build_of(screen)),
                    catalogue->golem_budget);
    build_add_card(screen->app, view, build_of(screen));
}

/* The choice for one part */

/* Another form keeps the jobs that it can take, and a job that is already second changes places. */
static struct build changed_build(const struct screen *screen, const char *id)
{
    const struct catalogue *catalogue = catalogue_of(screen->app);
    enum build_part part = ((const struct focus *)screen->state)->part;
    struct build build = *build_of(screen);
    text_copy(build.of[part], WORKSHOP_ID_SIZE, id);
    const struct form *form = catalogue_find_form(catalogue, build.of[BUILD_FORM]);
    for (enum build_part slot = BUILD_JOB; part == BUILD_FORM && slot <= BUILD_SECOND_JOB; slot++) {
        const struct job *job = catalogue_find_job(catalogue, build.of[slot]);
        if (!job || !form_can_reach_job(catalogue, form, job))
            text_copy(build.of[slot], WORKSHOP_ID_SIZE, slot == BUILD_JOB ? form->job->id : "");
    }
    if (part <= BUILD_JOB && strcmp(build.of[BUILD_JOB], build.of[BUILD_SECOND_JOB]) == 0)
        text_copy(build.of[BUILD_SECOND_JOB], WORKSHOP_ID_SIZE,
                  part == BUILD_JOB ? build_of(screen)->of[BUILD_JOB] : "");
    return build;
}

static void take(struct screen *screen, const struct choice *row)
{
    struct team team = *team_draft(screen);
    team.golems[((struct focus *)screen->state)->place] = changed_build(screen, row->id);
    team_change_draft(screen, &team);
    screen_close(screen);
}

static void add_option_row(const struct screen *screen, struct view *view,
                           struct build_option option)
{
    enum build_part part = ((const struct focus *)screen->state)->part;
    bool is_chosen = strcmp(build_of(screen)->of[part], option.id) == 0;
    struct build build = changed_build(screen, option.id);
    struct choice *row = view_row(view, take, "%s", "");
    choice_set_id(row, option.id);
    part_mark_chosen(row, is_chosen, option.name);
    if (part <= BUILD_JOB)
        line_set_look(&row->label,
                      golem_look(screen->app, build.of[BUILD_FORM], build.of[BUILD_JOB], 0).text);
    line_last_cell(&row->label);
    line_text(&row->label, STYLE_JP, "%d pt", option.points);
    struct problem problem;
    if (!build_check(catalogue_of(screen->app), &build, &problem))
        choice_disable(row, "%s", problem.text);
}

static void describe_choice(struct screen *screen, struct view *view)
{
    enum build_part part = ((struct focus *)screen->state)->part;
    begin_view(screen, view, part_labels[part]);
    if (part > BUILD_JOB)
        add_option_row(screen, view,
                       (struct build_option){
                           .id = "", .name = part == BUILD_WEAPON ? "The job's own" : "None"});
    struct build_option option;
    for (int i = 0; (option = build_option_at(catalogue_of(screen->app), part, i)).id; i++)
        add_option_row(screen, view, option);
}

static void explain_choice(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct catalogue *catalogue = catalogue_of(screen->app);
    enum build_part part = ((struct focus *)screen->state)->part;
    struct build_option option = build_option_find(catalogue, part, row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, option.id ? option.name : part_labels[part]);
    if (option.id)
        pane_text(pane, STYLE_NORMAL, "%s", option.description);
    if (row->disabled)
        return;
    struct build build = changed_build(screen, row->id);
    for (enum build_part slot = BUILD_JOB; part == BUILD_FORM && slot <= BUILD_SECOND_JOB; slot++) {
        const char *job = build_of(screen)->of[slot];
        if (strcmp(job, build.of[BUILD_JOB]) != 0 && strcmp(job, build.of[BUILD_SECOND_JOB]) != 0 &&
            job[0] != '\0')
            pane_text(pane, STYLE_WARNING, "This form cannot be a %s, so that job goes.",
                      glossary_job(screen->app, job));
    }
    int change = build_points(catalogue, &build) - build_points(catalogue, build_of(screen));
    struct line *line = pane_text(pane, STYLE_DIM, "Then: this golem ");
    team_add_points(line, build_points(catalogue, &build), catalogue->golem_budget);
    line_text(line, STYLE_DIM, ", the team ");
    team_add_points(line, team_points(catalogue, team_draft(screen)) + change,
                    catalogue->team_budget);
    struct sheet_lists lists;
    struct stats before = sheet_of(screen->app, build_of(screen), &lists).stats;
    struct stats after = sheet_of(screen->app, &build, &lists).stats;
    if (memcmp(&before, &after, sizeof before) != 0)
        part_stat_changes(pane_line(pane), before, after);
    if (part > BUILD_FORM && part <= BUILD_WEAPON)
        build_add_abilities(screen->app, pane, &build);
}

static void open_choice(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct focus),
        .help = "You may go over the budget while you build, and make room afterwards.",
        .describe = describe_choice,
        .explain = explain_choice,
    };
    enum build_part part = (enum build_part)row->number;
    struct screen *screen = screen_open(below->app, &type);
    *(struct focus *)screen->state = (struct focus){((struct focus *)below->state)->place, part};
    struct build_option option;
    for (int i = 0; (option = build_option_at(catalogue_of(screen->app), part, i)).id; i++)
        if (strcmp(option.id, build_of(screen)->of[part]) == 0)
            screen->cursor = (size_t)i + (part > BUILD_JOB);
}

/* The golem */

static struct build_option chosen_option(const struct screen *screen, enum build_part part)
{
    return build_option_find(catalogue_of(screen->app), part, build_of(screen)->of[part]);
}

static void describe(struct screen *screen, struct view *view)
{
    begin_view(screen, view,
               label_format("Golem %d", ((struct focus *)screen->state)->place + 1).text);
    for (enum build_part part = 0; part < BUILD_PART_COUNT; part++) {
        struct build_option option = chosen_option(screen, part);
        struct choice *row = view_row(view, open_choice, "%s", part_labels[part]);
        row->number = part;
        choice_set_verb(row, "change");
        line_cell(&row->label);
        if (!option.id) {
            line_text(&row->label, STYLE_DIM, part == BUILD_WEAPON ? "the job's own" : "none");
            continue;
        }
        line_text(&row->label, STYLE_STRONG, "%s", option.name);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_JP, "%d", option.points);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    struct build_option option = chosen_option(screen, (enum build_part)row->number);
    if (option.id)
        pane_text(view_pane(view, PLACE_RIGHT, option.name), STYLE_NORMAL, "%s",
                  option.description);
    build_add_abilities(screen->app, view_pane(view, PLACE_RIGHT, "In battle"), build_of(screen));
}

void build_open(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct focus),
        .help = "It knows every ability of both its jobs, and can have any skill. Its form decides "
                "which jobs it can take.",
        .describe = describe,
        .explain = explain,
    };
    ((struct focus *)screen_open(below->app, &type)->state)->place = (int)row->number;
}
