/* A golem's loadout: its parts, the choice for each, and the loadouts that it has saved. */
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"
#include "common/codec/golemist/loadouts.h"

enum {
    LIST_PERCENT = 37
};

static const struct {
    const char *label, *purpose;
} parts[LOADOUT_PART_COUNT] = {
    [LOADOUT_SECOND_JOB] = {"Second job", "It carries what it has learned in one other job."},
    [LOADOUT_WEAPON] = {"Weapon shape", "A shape gives another Basic Attack, and a habit."},
    [LOADOUT_REACTION] = {"Reaction",
                          "What it does by itself when something befalls it or an ally."},
    [LOADOUT_PASSIVE] = {"Passive", "What is always true of it."},
    [LOADOUT_MOVEMENT] = {"Movement", "How it walks, or what walking brings."},
    [LOADOUT_EXTRA] = {"Extra skill", "With age it has room for one more skill of any kind."},
};

static void fetch(struct screen *screen)
{
    screen_fetch(screen, "loadout.options", golem_focus_params(screen), SHAPE(loadout_options_view),
                 NULL);
}

static void follow(struct screen *screen, enum mirror_part part)
{
    if (part == MIRROR_GOLEMIST)
        fetch(screen);
}

static const struct loadout_options_view *options_of(const struct screen *screen)
{
    static const struct loadout_options_view none;
    const struct loadout_options_view *options = FETCHED(screen, loadout_options_view);
    return options ? options : &none;
}

static void begin_view(const struct screen *screen, struct view *view, const char *title)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "%s's %s", golem_focus_golem(screen)->name, title);
    part_golem_card(screen, view, golem_focus_golem(screen));
}

static void close_screen(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_close(screen);
}

/* The choice for one part. A row's number is its offer's index. */

static const struct part_offer *offer_of(const struct screen *screen, const struct choice *row)
{
    return &options_of(screen)->choices[row->number];
}

static void take(struct screen *screen, const struct choice *row)
{
    const struct part_offer *offer = offer_of(screen, row);
    struct json *params = golem_focus_params(screen);
    json_add_string(params, loadout_part_words[offer->part], offer->id);
    workshop_change(screen, "loadout.set", params, close_screen);
}

static void try_offer(struct screen *screen, const struct choice *row)
{
    const struct part_offer *offer = offer_of(screen, row);
    practice_start(screen, golem_focus_golem(screen)->id,
                   offer->part == LOADOUT_WEAPON ? "weapon" : "lesson", offer->id);
}

static void add_offer_row(const struct screen *screen, struct view *view,
                          const struct part_offer *offer)
{
    struct choice *row = view_row(view, take, "%s", "");
    row->number = offer - options_of(screen)->choices;
    part_mark_chosen(row, offer->is_chosen, offer->name);
    part_disable_refused(row, offer->requires, offer->refusal);
    if (offer->teacher) {
        const char *teacher = glossary_job(screen->app, offer->teacher);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s", teacher);
        choice_disable(row, "Learn it first, for %d JP as a %s.", offer->jp_cost, teacher);
    }
}

static void describe_choice(struct screen *screen, struct view *view)
{
    enum loadout_part part = (enum loadout_part)((struct golem_focus *)screen->state)->index;
    const struct loadout_options_view *options = options_of(screen);
    begin_view(screen, view, parts[part].label);
    FOR_EACH (part_offer, offer, options->choices, options->choice_count)
        if (offer->part == part && offer->refusal == WORKSHOP_ACCEPTED)
            add_offer_row(screen, view, offer);
    const char *heading = "Not yet";
    FOR_EACH (part_offer, offer, options->choices, options->choice_count) {
        if (offer->part != part || offer->refusal == WORKSHOP_ACCEPTED)
            continue;
        if (heading)
            view_heading(view, "%s", heading);
        heading = NULL;
        add_offer_row(screen, view, offer);
    }
    if (part != LOADOUT_SECOND_JOB && part != LOADOUT_EXTRA)
        view_row_key(view, PRACTICE_KEY, "try it on the field", try_offer);
}

static void explain_choice(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct part_offer *offer = offer_of(screen, row);
    struct pane *pane = view_pane(view, PLACE_RIGHT, offer->name);
    pane_text(pane, STYLE_NORMAL, "%s", offer->description);
    part_requirement_line(pane, offer->requires);
    part_kit_change(screen->app, pane, golem_focus_golem(screen), offer->after, &offer->change);
}

static void open_choice(struct screen *screen, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "Changing is free. What is not yet learned or open can still be tried on the "
                "practice field.",
        .describe = describe_choice,
        .explain = explain_choice,
    };
    struct screen *choice = golem_focus_open(screen, &type, golem_focus_golem(screen)->id);
    ((struct golem_focus *)choice->state)->index = (int)row->number;
}

/* The choice of an oil */

static void take_oil(struct screen *screen, const struct choice *row)
{
    struct json *params = golem_focus_params(screen);
    if (row->id)
        json_add_string(params, "oil", row->id);
    workshop_change(screen, "golem.set_oil", params, close_screen);
}

static void describe_oils(struct screen *screen, struct view *view)
{
    begin_view(screen, view, "oil");
    FOR_EACH (oil_offer, oil, options_of(screen)->oils, options_of(screen)->oil_count) {
        struct choice *row = view_row(view, take_oil, "%s", "");
        row->number = oil - options_of(screen)->oils;
        if (oil->id)
            choice_set_id(row, oil->id);
        part_mark_chosen(row, oil->is_chosen, oil->name);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_GOLD, "%d gold", oil->upkeep);
    }
}

static void explain_oil(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct oil_offer *oil = &options_of(screen)->oils[row->number];
    struct pane *pane = view_pane(view, PLACE_RIGHT, oil->name);
    pane_text(pane, STYLE_NORMAL, "%s", oil->description);
    pane_text(pane, STYLE_GOLD, "Its upkeep is %d gold a battle, on the bench too.", oil->upkeep);
}

static void open_oils(struct screen *screen, const struct choice *row)
{
    (void)row;
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "A finer oil makes a golem better in battle, and its upkeep dearer.",
        .describe = describe_oils,
        .explain = explain_oil,
    };
    golem_focus_open(screen, &type, golem_focus_golem(screen)->id);
}

/* Saved loadouts */

static void call_by_name(struct screen *screen, const char *method, const char *name)
{
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "name", name);
    workshop_change(screen, method, params, NULL);
}

static void use_saved(struct screen *screen, const struct choice *row)
{
    call_by_name(screen, "loadout.use", row->id);
}

static void delete_saved(struct screen *screen, const struct choice *row)
{
    if (row->action == use_saved)
        call_by_name(screen, "loadout.delete", row->id);
    else
        app_notice(screen->app, STYLE_WARNING, "Pick a saved loadout.");
}

static void save(struct screen *screen, const char *name)
{
    call_by_name(screen, "loadout.save", name);
}

static void ask_name(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){
                           .title = "Save the loadout",
                           .text = "It replaces one of the same name.",
                           .label = "Name",
                           .initial = glossary_job(screen->app, golem_focus_golem(screen)->job),
                           .limit_bytes = TYPED_GOLEM_NAME_BYTES,
                           .answered = save});
}

static void add_saved_rows(const struct screen *screen, struct view *view)
{
    const struct golem_view *golem = golem_focus_golem(screen);
    view_heading(view, "Saved");
    FOR_EACH (saved_loadout, saved, golem->saved, golem->saved_count) {
        struct choice *row = view_row(view, use_saved, "%s", saved->name);
        row->number = saved - golem->saved;
        choice_set_id(row, saved->name);
        choice_set_verb(row, "put it on");
        line_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s", glossary_job(screen->app, saved->job));
    }
    view_row(view, ask_name, "Save this one")->key = 's';
    if (golem->saved_count > 0)
        view_row_key(view, 'x', "delete", delete_saved);
}

/* The loadout */

static bool has_part(const struct screen *screen, enum loadout_part part)
{
    FOR_EACH (part_offer, offer, options_of(screen)->choices, options_of(screen)->choice_count)
        if (offer->part == part)
            return true;
    return false;
}

static struct choice *add_part_row(struct view *view,
                                   void (*action)(struct screen *, const struct choice *),
                                   const char *label, const char *name, const char *otherwise)
{
    struct choice *row = view_row(view, action, "%s", label);
    choice_set_verb(row, "change");
    line_cell(&row->label);
    line_text(&row->label, name[0] ? STYLE_STRONG : STYLE_DIM, "%s", name[0] ? name : otherwise);
    return row;
}

static const struct oil_offer *chosen_oil(const struct screen *screen)
{
    FOR_EACH (oil_offer, oil, options_of(screen)->oils, options_of(screen)->oil_count)
        if (oil->is_chosen)
            return oil;
    return options_of(screen)->oil_count > 0 ? options_of(screen)->oils : NULL;
}

static void practise(struct screen *screen, const struct choice *key)
{
    (void)key;
    practice_start(screen, golem_focus_golem(screen)->id, NULL, NULL);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct golem_view *golem = golem_focus_golem(screen);
    begin_view(screen, view, "loadout");
    if (options_of(screen)->choice_count == 0)
        return;
    add_part_row(view, job_tree_open, "Job", glossary_job(screen->app, golem->job), "")->number =
        golem->id;
    for (enum loadout_part part = 0; part < LOADOUT_PART_COUNT; part++) {
        const char *name = part_name(screen->app, part, golem->loadout.of[part]);
        if (has_part(screen, part))
            add_part_row(view, open_choice, parts[part].label, name,
                         part == LOADOUT_WEAPON ? "the job's own" : "none")
                ->number = part;
    }
    if (chosen_oil(screen))
        add_part_row(view, open_oils, "Oil", chosen_oil(screen)->name, "");
    add_saved_rows(screen, view);
    view_key(view, PRACTICE_KEY, "practice field", practise);
}

static void explain_part(const struct screen *screen, enum loadout_part part, struct view *view)
{
    const char *id = golem_focus_golem(screen)->loadout.of[part];
    const char *text = parts[part].purpose;
    FOR_EACH (part_offer, offer, options_of(screen)->choices, options_of(screen)->choice_count)
        if (offer->part == part && part != LOADOUT_SECOND_JOB && offer->id &&
            strcmp(offer->id, id) == 0)
            text = offer->description;
    pane_text(view_pane(view, PLACE_RIGHT, parts[part].label), STYLE_NORMAL, "%s", text);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct golem_view *golem = golem_focus_golem(screen);
    if (row->action == use_saved) {
        const struct saved_loadout *saved = &golem->saved[row->number];
        part_loadout(screen->app, pane_line(view_pane(view, PLACE_RIGHT, saved->name)), saved->job,
                     &saved->loadout);
    } else if (row->action == open_choice) {
        explain_part(screen, (enum loadout_part)row->number, view);
    } else if (row->action == open_oils) {
        pane_text(view_pane(view, PLACE_RIGHT, "Oil"), STYLE_NORMAL, "%s",
                  chosen_oil(screen)->description);
    }
    part_carried(screen->app, view_pane(view, PLACE_RIGHT, "In battle"), golem);
}

void loadout_open(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help =
            "A golem takes into battle the abilities of its job and of one other, and one "
            "skill of each kind, from whichever job taught it. The rest waits at home.\n"
            "Changing is free. The practice field is a real battle that pays and costs nothing.",
        .describe = describe,
        .explain = explain,
        .reconnected = fetch,
        .mirror_changed = follow,
    };
    fetch(golem_focus_open(below, &type, row->number));
}
