/* Sending golems from the bench on errands, and calling them home. */
#include "client/core/dialog.h"
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static const struct json *bench_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), "golems");
}

static const struct json *errands_of(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return json_get(entry_with_number(bench_of(screen), "golem", focus->golem), "errands");
}

static void on_sent(struct screen *screen, const struct json *result)
{
    app_notice(screen->app, STYLE_GOOD, "%s sets off, and goes on until you call it home.",
               member_text(json_get(result, "golem"), "name"));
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
    line_text(&view->list_title, STYLE_TITLE, "Send %s",
              member_text(golem_focus_golem(screen), "name"));
    JSON_EACH (errand, errands_of(screen)) {
        if (offer_is_far_off(screen, errand))
            continue;
        struct choice *row = view_row(view, send_golem, "%s", member_text(errand, "name"));
        choice_set_id(row, member_text(errand, "errand"));
        choice_set_verb(row, "send");
        part_disable_refused(row, errand);
        line_last_cell(&row->label);
        if (member_number(errand, "fee") > 0)
            line_text(&row->label, STYLE_GOLD, "%d gold", member_number(errand, "fee"));
    }
    part_golem_card(screen, view, golem_focus_golem(screen));
    view->left_percent = ROSTER_PERCENT;
}

static void explain_choice(struct screen *screen, const struct choice *row, struct view *view)
{
    static const struct {
        const char *key;
        const char *what;
    } shares[] = {{"gold_percent", "gold"}, {"xp_percent", "XP"}, {"jp_percent", "JP"}};
    const struct json *errand = entry_with_text(errands_of(screen), "errand", row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(errand, "name"));
    pane_text(pane, STYLE_NORMAL, "%s", member_text(errand, "description"));
    pane_line(pane);
    pane_text(pane, STYLE_NORMAL,
              "A round takes %d battles, and brings:", member_number(errand, "battles"));
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        if (member_number(errand, shares[i].key) > 0)
            pane_text(pane, STYLE_GOOD, "  %d%% of the %s that they pay",
                      member_number(errand, shares[i].key), shares[i].what);
    }
    if (member_number(errand, "standing") > 0)
        pane_text(pane, STYLE_GOOD, "  %d standing with %s", member_number(errand, "standing"),
                  workshop_content_name(screen, "guilds", member_text(errand, "guild")));
    if (member_number(errand, "fee") > 0)
        pane_text(pane, STYLE_GOLD, "Each round costs %d gold.", member_number(errand, "fee"));
    part_requirement_line(pane, errand);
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

/* The screen's rows are the bench, and its cursor stays put under the question. */
static void call_home(struct screen *screen)
{
    int64_t golem = json_get_integer(json_at(bench_of(screen), screen->cursor), "golem", 0);
    workshop_change(screen, "errand.stop", params_integer("golem", golem), NULL);
}

static void ask_to_call_home(struct screen *screen, const struct choice *row)
{
    dialog_confirm(screen, "Call it home", call_home,
                   "%s will lose what it has gathered in this round.",
                   workshop_golem_name(screen, row->number));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct json *offers = workshop_offers(screen);
    workshop_heading(screen->app, view);
    view->left_percent = ROSTER_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Errands %d/%d",
              member_number(offers, "places_taken"), member_number(offers, "places"));
    JSON_EACH (entry, bench_of(screen)) {
        int64_t id = json_get_integer(entry, "golem", 0);
        bool is_away = golem_is_away(workshop_golem(screen, id));
        struct choice *row = view_row(view, is_away ? ask_to_call_home : choose_errand, "%s",
                                      workshop_golem_name(screen, id));
        row->number = id;
        choice_set_verb(row, is_away ? "call home" : "send");
        line_last_cell(&row->label);
        line_text(&row->label, is_away ? STYLE_GOLD : STYLE_DIM, is_away ? " away" : " home");
    }
    if (offers && view->rows.count == 0)
        pane_text(view_pane(view, PLACE_RIGHT, "The bench is empty"), STYLE_NORMAL,
                  "Only a golem that is not in the party can go. The Foundry forges one for free.");
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *golem = workshop_golem(screen, row->number);
    part_golem_card(screen, view, golem);
    if (!golem_is_away(golem))
        return;
    const struct json *round = json_get(golem, "errand");
    struct pane *pane = view_pane(
        view, PLACE_RIGHT, workshop_content_name(screen, "errands", member_text(round, "id")));
    pane_text(pane, STYLE_NORMAL, "Battles until this round ends: %d",
              member_number(round, "battles_left"));
    pane_text(pane, STYLE_NORMAL, "Gathered so far: %d gold, %d XP, %d JP",
              member_number(round, "gold"), member_number(round, "xp"), member_number(round, "jp"));
}

const struct screen_type errands_screen = {
    .state_size = sizeof(struct workshop_page),
    .help = "Golems on the bench can work or train while the party fights. One that is away cannot "
            "be fielded, and does not rest.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
