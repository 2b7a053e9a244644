/* Sending golems from the bench on errands, and calling them home. */
#include "client/core/dialog.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static const struct errand_offers *offers_of(const struct screen *screen)
{
    static const struct errand_offers none;
    const struct errands_view *errands = OFFERS(screen, errands_view);
    FOR_EACH (errand_offers, offers, errands->golems, errands->golem_count)
        if (offers->golem == golem_focus_golem(screen)->id)
            return offers;
    return &none;
}

static void on_sent(struct screen *screen, const struct json *result)
{
    (void)result;
    app_notice(screen->app, STYLE_GOOD, "%s sets off, and goes on until you call it home.",
               golem_focus_golem(screen)->name);
    screen_close(screen);
}

static void send_golem(struct screen *screen, const struct choice *row)
{
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "errand", row->id);
    workshop_change(screen, "errand.start", params, on_sent);
}

static void describe_choice(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    line_text(&view->list_title, STYLE_TITLE, "Send %s", golem_focus_golem(screen)->name);
    FOR_EACH (errand_offer, errand, offers_of(screen)->errands, offers_of(screen)->errand_count) {
        if (offer_is_far_off(screen, errand->requires))
            continue;
        struct choice *row = view_row(view, send_golem, "%s", errand->name);
        choice_set_id(row, errand->errand);
        choice_set_verb(row, "send");
        part_disable_refused(row, errand->requires, errand->refusal);
        row->number = errand - offers_of(screen)->errands;
        line_last_cell(&row->label);
        if (errand->fee > 0)
            line_text(&row->label, STYLE_GOLD, "%d gold", errand->fee);
    }
    part_golem_card(screen, view, golem_focus_golem(screen));
    view->left_percent = ROSTER_PERCENT;
}

static void explain_choice(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct errand_offer *errand = &offers_of(screen)->errands[row->number];
    const struct {
        int percent;
        const char *what;
    } shares[] = {
        {errand->gold_percent, "gold"}, {errand->xp_percent, "XP"}, {errand->jp_percent, "JP"}};
    struct pane *pane = view_pane(view, PLACE_RIGHT, errand->name);
    pane_text(pane, STYLE_NORMAL, "%s", errand->description);
    pane_line(pane);
    pane_text(pane, STYLE_NORMAL, "A round takes %d battles, and brings:", errand->battles);
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        if (shares[i].percent > 0)
            pane_subline(pane, STYLE_GOOD, "%d%% of the %s that they pay", shares[i].percent,
                         shares[i].what);
    }
    if (errand->standing > 0 && errand->guild != NULL)
        pane_subline(pane, STYLE_GOOD, "%d standing with %s", errand->standing,
                     glossary_guild(screen->app, errand->guild));
    part_knack(screen->app, pane, "It comes home with", errand->keepsake);
    if (errand->keepsake != NULL)
        pane_text(pane, STYLE_DIM, "That lasts %d battles for each round, up to %d.",
                  errand->battles, OFFERS(screen, errands_view)->keepsake_battles);
    if (errand->fee > 0)
        pane_text(pane, STYLE_GOLD, "Each round costs %d gold.", errand->fee);
    part_requirement_line(pane, errand->requires);
}

static void choose_errand(struct screen *screen, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "An errand yields a share of what your battles pay meanwhile, at the end of each "
                "round. It repeats until you call the golem home, or its fee cannot be paid.",
        .describe = describe_choice,
        .explain = explain_choice,
    };
    golem_focus_open(screen, &type, row->number);
}

static void call_home(struct screen *screen)
{
    workshop_change(screen, "errand.stop", golem_focus_params(screen), NULL);
}

static void ask_to_call_home(struct screen *screen, const struct choice *row)
{
    ((struct golem_focus *)screen->state)->golem = row->number;
    dialog_confirm(screen, "Call it home", call_home,
                   "%s will lose what it has gathered in this round.",
                   workshop_golem(screen, row->number)->name);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct errands_view *offers = OFFERS(screen, errands_view);
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Errands %d/%d", offers->places_taken,
              offers->places);
    FOR_EACH (errand_offers, entry, offers->golems, offers->golem_count) {
        int64_t id = entry->golem;
        bool is_away = workshop_golem(screen, id)->has_errand;
        struct choice *row = view_row(view, is_away ? ask_to_call_home : choose_errand, "%s",
                                      workshop_golem(screen, id)->name);
        row->number = id;
        choice_set_verb(row, is_away ? "call home" : "send");
        line_last_cell(&row->label);
        line_text(&row->label, is_away ? STYLE_GOLD : STYLE_DIM, is_away ? "away" : "home");
    }
    if (FETCHED(screen, errands_view) && view->rows.count == 0)
        pane_text(view_pane(view, PLACE_RIGHT, "The bench is empty"), STYLE_NORMAL,
                  "Only a golem that is not in the party can go. The Foundry forges one for free.");
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct golem_view *golem = workshop_golem(screen, row->number);
    part_golem_card(screen, view, golem);
    if (!golem->has_errand)
        return;
    const struct errand_progress_view *round = &golem->errand;
    struct pane *pane = view_pane(view, PLACE_RIGHT, glossary_errand(screen->app, round->id));
    pane_text(pane, STYLE_NORMAL, "Battles until this round ends: %d", round->battles_left);
    pane_text(pane, STYLE_NORMAL, "Gathered so far: %d gold, %d XP, %d JP", round->gold, round->xp,
              round->jp);
    if (golem->has_keepsake)
        part_knack(screen->app, pane,
                   label_format("For %d battles once it is home,", golem->keepsake.battles).text,
                   golem->keepsake.knack);
}

const struct screen_type errands_screen = {
    .state_size = sizeof(struct golem_focus),
    .help = "Golems on the bench can work or train while the party fights. One that is away cannot "
            "be fielded, and does not rest.\n"
            "Each errand also leaves a keepsake, which helps the golem in its next few battles. It "
            "stops growing after a while, so send a golem out for the fight to come, and call it "
            "home for it.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
