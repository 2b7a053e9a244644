/* What the player has to choose, of relics or at a landmark; and the relics that the party holds.
 */
#include <string.h>

#include "client/screens/expedition/parts.h"
#include "client/screens/glossary/glossary.h"
#include "common/art/looks.h"

enum {
    LIST_PERCENT = 46
};

static const struct offer_view *offer_of(const struct app *app)
{
    return &expedition_of(app)->offer;
}

static const struct relic *find_relic(const struct app *app, const char *id)
{
    return id != NULL ? dungeon_find_relic(&app_content(app)->dungeon, id) : NULL;
}

static void set_relic_look(const struct app *app, struct line *line, const char *id)
{
    const struct relic *relic = find_relic(app, id);
    if (relic != NULL)
        line_set_look(line, look_of_relic(app_art(app), relic->id, relic->family).text);
}

static void pick(struct screen *screen, const struct choice *row)
{
    struct json *params = params_integer("step", offer_of(screen->app)->step);
    if (row->number != POUCH_PASS)
        json_add_integer(params, "option", row->number);
    screen_call(screen, "expedition.pick", params, NULL);
}

/* A new line about an option: in its row, or else in the pane. */
static struct line *line_about(const struct app *app, struct choice *row, struct pane *pane)
{
    if (!app_has_tall_rows(app))
        return pane_subline(pane, STYLE_NORMAL, "%s", "");
    line_cell(&row->label);
    return &row->label;
}

/* Names those of its family that a member of the party holds. */
static void add_kin(const struct app *app, const struct relic *relic,
                    const struct member_view *holder, struct choice *row, struct pane *pane)
{
    bool is_mine = holder == expedition_me(app);
    struct line *line = NULL;
    FOR_EACH (relic_view, held, holder->relics, holder->relic_count) {
        const struct relic *other = find_relic(app, held->id);
        if (other == NULL || other == relic || strcmp(other->family, relic->family) != 0)
            continue;
        bool is_first = line == NULL;
        if (is_first) {
            line = line_about(app, row, pane);
            line_text(line, STYLE_GOOD, "Goes with %s%s ", is_mine ? "your" : holder->name,
                      is_mine ? "" : "'s");
        }
        line_text(line, STYLE_GOOD, "%s%s", is_first ? "" : ", ", held->name);
    }
}

static void add_option(const struct app *app, int index, struct view *view, struct pane *pane)
{
    const struct option_view *option = &offer_of(app)->options[index];
    const struct relic *relic = find_relic(app, option->relic);
    struct choice *row = view_row(view, pick, "%s", option->name);
    row->number = index;
    choice_set_verb(row, option->price > 0 ? "pay" : "take");
    set_relic_look(app, &row->label, option->relic);
    if (option->obstacle != NULL)
        choice_disable(row, "%s", option->obstacle);
    struct line *name = &row->label;
    if (!app_has_tall_rows(app)) {
        pane_line(pane);
        name = pane_text(pane, STYLE_STRONG, "%s", option->name);
    }
    if (relic != NULL && relic->pool != POOL_COMMON)
        line_text(name, relic->pool == POOL_CURSED ? STYLE_BAD : STYLE_GOLD, " ★ %s",
                  relic_pool_words[relic->pool]);
    line_text(line_about(app, row, pane), STYLE_NORMAL, "%s", option->text);
    if (option->price > 0) {
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_GOLD, "%d gold", option->price);
    }
    /* A landmark may be asking for the very relic that this one would go with. */
    if (relic == NULL || (option->price == 0 && strcmp(offer_of(app)->kind, "relics") != 0))
        return;
    FOR_EACH (member_view, holder, expedition_of(app)->members, expedition_of(app)->member_count)
        add_kin(app, relic, holder, row, pane);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    const struct offer_view *offer = offer_of(app);
    if (!expedition_of(app)->has_offer)
        return;
    view->left_percent = LIST_PERCENT;
    view->back_label = "look at the map";
    line_text(&view->title, STYLE_GOLD, "%s", offer->name);
    line_text(&view->status, STYLE_GOLD, "carrying %d gold", expedition_me(app)->haul.gold);
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    pane->leads = true;
    pane_text(pane, STYLE_DIM, "%s", offer->text);
    for (int index = 0; index < offer->option_count; index++)
        add_option(app, index, view, pane);
    view_row(view, pick, strcmp(offer->kind, "relics") == 0 ? "Take none" : "Walk on")->number =
        POUCH_PASS;
    struct pane *golems =
        view_pane(view, app_has_tall_rows(app) ? PLACE_RIGHT : PLACE_LEFT, "Your golems");
    FOR_EACH (worn_golem_view, golem, expedition_me(app)->golems, expedition_me(app)->golem_count)
        expedition_add_golem(app, pane_line(golems), golem);
    view_key(view, 'r', "relics", expedition_open_relics);
}

static void put_off(struct screen *screen)
{
    screen_close(screen);
    expedition_follow_prompt(screen->app);
}

const struct screen_type expedition_offer_screen = {
    .help = "Each player chooses for themselves. A relic works for all your golems until you are "
            "home, and those of one family work well together.\n\nA choice of relics keeps. A "
            "landmark's is lost at the next landmark or fight.",
    .describe = describe,
    .back = put_off,
};

void expedition_open_offer(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    screen_put_cursor(screen_open(screen->app, &expedition_offer_screen), SCREEN_NO_ROW);
}

void expedition_follow_offer(struct app *app, int *last_step)
{
    const struct expedition_view *expedition = expedition_of(app);
    struct screen *screen = screen_find(app, &expedition_offer_screen);
    bool is_open = expedition->has_offer && expedition->state != EXPEDITION_FIGHTING;
    bool is_new = is_open && expedition->offer.step != *last_step;
    if (screen != NULL && !is_open)
        screen_close(screen);
    if (!is_new || chat_is_being_typed(app))
        return;
    *last_step = expedition->offer.step;
    if (screen == NULL)
        screen_put_cursor(screen_open(app, &expedition_offer_screen), SCREEN_NO_ROW);
    else if (strcmp(expedition->offer.kind, "merchant") != 0)
        screen_put_cursor(screen, SCREEN_NO_ROW);
}

static void describe_relics(struct screen *screen, struct view *view)
{
    const struct expedition_view *expedition = expedition_of(screen->app);
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "Relics");
    for (int member = 0; member < expedition->member_count; member++) {
        const struct member_view *holder = &expedition->members[member];
        if (expedition->member_count > 1 && holder->relic_count > 0)
            view_heading(view, "%s", holder->name);
        for (int index = 0; index < holder->relic_count; index++) {
            struct choice *row = view_row(view, NULL, "%s", holder->relics[index].name);
            row->number = member * POUCH_MAX_RELICS + index;
            row->subject = &holder->relics[index];
            set_relic_look(screen->app, &row->label, holder->relics[index].id);
            if (holder->relics[index].is_cursed) {
                line_last_cell(&row->label);
                line_text(&row->label, STYLE_BAD, "cursed");
            }
        }
    }
    if (view->rows.count == 0)
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_DIM, "None yet. Win a fight.");
}

static void explain_relic(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct relic_view *held = row->subject;
    const struct relic *relic = find_relic(screen->app, held->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, held->name);
    if (row->label.look != NULL)
        pane_portrait(pane, row->label.look);
    pane_text(pane, STYLE_NORMAL, "%s", held->text);
    if (relic != NULL && relic->ability != NULL)
        glossary_ability(pane_line(pane), relic->ability);
}

void expedition_open_relics(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .help = "Each relic works for all of its holder's golems, until they are home.",
        .describe = describe_relics,
        .explain = explain_relic,
    };
    screen_open(screen->app, &type);
}
