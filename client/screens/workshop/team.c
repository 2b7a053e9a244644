/* The ranked team as a whole: its three golems, the ready-made teams, and its text. */
#include "client/screens/workshop/team.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/workshop.h"
#include "common/codec/golemist/loadouts.h"
#include "common/rules/workshop/team_text.h"

enum {
    LIST_PERCENT = 37
};

struct builder {
    struct team draft;
    bool has_draft;
};

static const struct screen_type team_screen;

static const struct catalogue *catalogue_of(const struct screen *screen)
{
    return &app_content(screen->app)->catalogue;
}

const struct team *team_draft(const struct screen *screen)
{
    return &((const struct builder *)screen_find(screen->app, &team_screen)->state)->draft;
}

static bool is_playable(const struct screen *screen, struct problem *problem)
{
    return team_check(catalogue_of(screen), team_draft(screen), problem);
}

static void save_if_playable(struct screen *builder)
{
    if (is_playable(builder, NULL))
        screen_call_keyed(builder, "team.set", fields_encode(team_fields, team_draft(builder)),
                          NULL);
}

void team_change_draft(struct screen *screen, const struct team *team)
{
    struct screen *builder = screen_find(screen->app, &team_screen);
    ((struct builder *)builder->state)->draft = *team;
    save_if_playable(builder);
}

void team_add_points(struct line *line, int points, int limit)
{
    line_text(line, points > limit ? STYLE_BAD : STYLE_JP, "%d/%d%s", points, limit,
              points > limit ? " over!" : "");
}

static void illustrate_team(const struct screen *screen, struct view *view)
{
    const struct named_map *map = content_versus_map(app_content(screen->app), 0);
    struct ground *scene = illustrate_map(screen->app, view, map, NULL);
    for (int place = 0; place < TEAM_SIZE; place++) {
        const struct build *build = &team_draft(screen)->golems[place];
        struct tile at = map->starts[0][place];
        ground_place(scene, golem_look(screen->app, build->of[BUILD_FORM], build->of[BUILD_JOB], 0),
                     at.x, at.y, 100);
    }
}

void team_heading(const struct screen *screen, struct view *view)
{
    const struct catalogue *catalogue = catalogue_of(screen);
    view->left_percent = LIST_PERCENT;
    illustrate_team(screen, view);
    line_text(&view->title, STYLE_STRONG, "Ranked team");
    line_text(&view->status, STYLE_NORMAL, "Points ");
    team_add_points(&view->status, team_points(catalogue, team_draft(screen)),
                    catalogue->team_budget);
    bool is_saved = is_playable(screen, NULL);
    line_text(&view->status, is_saved ? STYLE_DIM : STYLE_BAD,
              is_saved ? " · saved" : " · not saved");
}

static void add_text(const struct screen *screen, struct pane *pane, const struct team *team)
{
    char *text = team_to_text(catalogue_of(screen), team);
    pane_paragraphs(pane, STYLE_NORMAL, text);
    free(text);
}

/* The ready-made teams */

static void take_ready_team(struct screen *screen)
{
    team_change_draft(screen, screen->state);
    screen_close(screen);
}

static void ask_to_take(struct screen *screen, const struct choice *row)
{
    const struct ready_team *ready = &catalogue_of(screen)->teams[row->number];
    *(struct team *)screen->state = ready->team;
    dialog_confirm(screen, "Take it", take_ready_team,
                   "%s will replace your team. To keep yours, copy its text first.", ready->name);
}

static void describe_ready_teams(struct screen *screen, struct view *view)
{
    const struct catalogue *catalogue = catalogue_of(screen);
    team_heading(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Ready-made teams");
    FOR_EACH (ready_team, ready, catalogue->teams, catalogue->team_count) {
        if (!team_check(catalogue, &ready->team, NULL))
            continue;
        struct choice *row = view_row(view, ask_to_take, "%s", ready->name);
        row->number = ready - catalogue->teams;
        choice_set_verb(row, "take it");
    }
}

static void explain_ready_team(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct ready_team *ready = &catalogue_of(screen)->teams[row->number];
    struct pane *pane = view_pane(view, PLACE_RIGHT, ready->name);
    pane_text(pane, STYLE_ACCENT, "%s", ready->description);
    pane_line(pane);
    add_text(screen, pane, &ready->team);
}

static void open_ready_teams(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {
        .state_size = sizeof(struct team),
        .help = "Take one as it is, or as a start for your own.",
        .describe = describe_ready_teams,
        .explain = explain_ready_team,
    };
    screen_open(screen->app, &type);
}

/* As text */

/* A poster has no frames that would get into a selection. */
static void describe_text(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG, "Your team as text");
    add_text(screen, view_pane(view, PLACE_TOP, NULL), team_draft(screen));
    view_row(view, screen_dismiss, "Done");
}

static void copy_text(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {
        .help = "Paste it into any chat. Whoever pastes it into their own team builder has your "
                "team.",
        .describe = describe_text,
    };
    screen_open(screen->app, &type);
    char *text = team_to_text(catalogue_of(screen), team_draft(screen));
    app_copy(screen->app, text);
    free(text);
}

/* A team that is merely over the budget becomes the draft, to be trimmed. */
static void take_text(struct screen *screen, const char *text)
{
    struct team team;
    struct problem problem;
    bool is_sound = team_from_text(catalogue_of(screen), text, &team, &problem);
    for (int place = 0; is_sound && place < TEAM_SIZE; place++)
        is_sound = build_check(catalogue_of(screen), &team.golems[place], &problem);
    if (is_sound)
        team_change_draft(screen, &team);
    else
        dialog_tell(screen->app, "That team cannot be used", "%s", problem.text);
}

static void ask_for_text(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){.title = "Paste a team",
                                          .text = "Paste all its lines. It replaces your team.",
                                          .label = "Team",
                                          .limit_bytes = TEAM_TEXT_MAX_BYTES,
                                          .answered = take_text});
}

/* The team */

static void practise(struct screen *screen, const struct choice *row)
{
    (void)row;
    screen_call_keyed(screen, "practice.start", params_boolean("team", true), NULL);
}

static void move_up(struct screen *screen, const struct choice *row)
{
    if (row->action != build_open || row->number == 0) {
        app_notice(screen->app, STYLE_WARNING, "Pick the second or the third golem.");
        return;
    }
    struct team team = *team_draft(screen);
    team.golems[row->number - 1] = team_draft(screen)->golems[row->number];
    team.golems[row->number] = team_draft(screen)->golems[row->number - 1];
    team_change_draft(screen, &team);
}

static void add_golem_row(const struct screen *screen, struct view *view, int place)
{
    const struct build *build = &team_draft(screen)->golems[place];
    const char *form = build->of[BUILD_FORM], *job = build->of[BUILD_JOB];
    struct choice *row = view_row(view, build_open, "%s", "");
    row->number = place;
    choice_set_verb(row, "change");
    line_set_look(&row->label, golem_look(screen->app, form, job, 0).text);
    line_text(&row->label, glossary_form_style(screen->app, form), "%d. ", place + 1);
    line_text(&row->label, STYLE_STRONG, "%s", glossary_job(screen->app, job));
    line_last_cell(&row->label);
    team_add_points(&row->label, build_points(catalogue_of(screen), build),
                    catalogue_of(screen)->golem_budget);
}

static void describe(struct screen *screen, struct view *view)
{
    if (!((struct builder *)screen->state)->has_draft) {
        line_text(&view->title, STYLE_STRONG, "Ranked team");
        return;
    }
    team_heading(screen, view);
    struct problem problem;
    bool can_play = is_playable(screen, &problem);
    if (!can_play)
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_BAD, "%s", problem.text);
    line_text(&view->list_title, STYLE_TITLE, "Golems");
    for (int place = 0; place < TEAM_SIZE; place++)
        add_golem_row(screen, view, place);
    view_heading(view, "The whole team");
    struct choice *practice = view_row(view, practise, "Try it on the field");
    practice->key = PRACTICE_KEY;
    if (!can_play)
        choice_disable(practice, "%s", problem.text);
    view_row(view, copy_text, "Copy as text")->key = 'c';
    view_row(view, ask_for_text, "Paste a team")->key = 'v';
    view_row(view, open_ready_teams, "Ready-made teams")->key = 'r';
    view_row_key(view, 'u', "move up", move_up);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    if (row->action != build_open) {
        add_text(screen, view_pane(view, PLACE_RIGHT, "Your team"), team_draft(screen));
        return;
    }
    const struct build *build = &team_draft(screen)->golems[row->number];
    build_add_card(screen->app, view, build);
    struct pane *pane = view_pane(view, PLACE_RIGHT, "In battle");
    struct line *line = NULL;
    for (enum build_part part = BUILD_WEAPON; part < BUILD_PART_COUNT; part++) {
        const char *name = build_option_find(catalogue_of(screen), part, build->of[part]).name;
        if (name && line)
            line_text(line, STYLE_ACCENT, " · %s", name);
        else if (name)
            line = pane_text(pane, STYLE_ACCENT, "%s", name);
    }
    build_add_abilities(screen->app, pane, build);
}

static void back(struct screen *screen)
{
    struct problem problem;
    if (!((struct builder *)screen->state)->has_draft || is_playable(screen, &problem))
        screen_close(screen);
    else
        dialog_confirm(screen, "Leave anyway", screen_close,
                       "%s If you leave, you keep the last team that could play.", problem.text);
}

static void on_fetched(struct screen *screen)
{
    const struct team_view *team = FETCHED(screen, team_view);
    *(struct builder *)screen->state = (struct builder){team->team, true};
    if (team->problem)
        app_notice(screen->app, STYLE_WARNING, "Your own team cannot play here. %s", team->problem);
}

static void fetch(struct screen *screen)
{
    if (!((struct builder *)screen->state)->has_draft)
        screen_fetch(screen, "team.get", NULL, SHAPE(team_view), on_fetched);
}

static const struct screen_type team_screen = {
    .state_size = sizeof(struct builder),
    .help = "Ranked matches and tournaments are played with this team. Everything is unlocked, and "
            "everyone has the same points, so what you own makes no difference.\n"
            "Each change is saved as soon as the team is within its budget. With a partner, you "
            "field the first two golems.",
    .describe = describe,
    .explain = explain,
    .back = back,
    .reconnected = fetch,
};

void workshop_open_team(struct app *app)
{
    fetch(screen_open(app, &team_screen));
}
