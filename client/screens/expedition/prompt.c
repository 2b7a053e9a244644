/* The question that the party votes on: an encounter, the stairs, or the way home. */

#include "client/screens/expedition/floor.h"
#include "client/screens/expedition/parts.h"

struct prompt {
    int64_t step;
    uint64_t updated_ms; /* when `remaining_ms` was true */
};

static const struct {
    const char *label;
    int key;
    const char *note;
} answers[VOTE_COUNT] = {
    [VOTE_NONE] = {"", 0, ""},
    [VOTE_FIGHT] = {"Fight", 'f', ""},
    [VOTE_AUTO] = {"Auto-battle", 'a', "the AI plays your golems"},
    [VOTE_RUN] = {"Run", 'r', ""},
    [VOTE_BRIBE] = {"Bribe", 'b', ""},
    [VOTE_DESCEND] = {"Go down", 'd', "stronger enemies, better finds"},
    [VOTE_HOME] = {"Go home", 'w', "keep your gold and finds; for you alone"},
    [VOTE_STAY] = {"Stay", 's', "not yet"},
};

static const struct prompt_view *prompt_of(const struct app *app)
{
    return &expedition_of(app)->prompt;
}

static void send_vote(struct screen *screen, const char *word)
{
    struct json *params = params_string("choice", word);
    json_add_integer(params, "step", ((struct prompt *)screen->state)->step);
    char nonce[TOKEN_SIZE]; /* our share of the dice, should it come to a fight */
    link_make_token(app_link(screen->app), nonce);
    json_add_string(params, "nonce", nonce);
    screen_call(screen, "expedition.choose", params, NULL);
}

static void vote(struct screen *screen, const struct choice *row)
{
    send_vote(screen, row->id);
}

static void add_encounter(struct pane *pane, const struct encounter_view *encounter)
{
    FOR_EACH (enemy_view, enemy, encounter->enemies, encounter->enemy_count) {
        line_text(pane_subline(pane, STYLE_ENEMY, "%s", enemy->name), STYLE_DIM, ", level %d",
                  enemy->level);
    }
}

static void add_answer(struct view *view, enum vote choice, const struct encounter_view *encounter)
{
    bool steps_back = choice == VOTE_RUN && encounter->is_boss;
    struct choice *row =
        view_row(view, vote, "%s", steps_back ? "Step back" : answers[choice].label);
    row->key = answers[choice].key;
    choice_set_id(row, vote_words[choice]);
    line_cell(&row->label);
    if (steps_back) {
        line_text(&row->label, STYLE_DIM, "the way home is still open");
    } else if (choice == VOTE_AUTO && encounter->is_boss) {
        line_text(&row->label, STYLE_WARNING, "the AI usually loses to a boss");
    } else if (choice == VOTE_RUN) {
        line_text(&row->label, STYLE_DIM, "%d%% chance", encounter->run_percent);
    } else if (choice == VOTE_BRIBE) {
        line_text(&row->label, STYLE_DIM, "%d%% chance; costs %d gold either way",
                  encounter->bribe_percent, encounter->bribe_gold);
    } else {
        line_text(&row->label, STYLE_DIM, "%s", answers[choice].note);
    }
}

static void add_votes(struct screen *screen, struct pane *pane)
{
    struct app *app = screen->app;
    struct line *line = pane_line(pane);
    FOR_EACH (member_view, member, expedition_of(app)->members, expedition_of(app)->member_count) {
        bool present = member->is_present;
        line_text(line, STYLE_ALLY, "%s%s: ", line->span_count > 0 ? " · " : "", member->name);
        line_text(line, member->vote != VOTE_NONE ? STYLE_GOOD : STYLE_WARNING, "%s",
                  member->vote != VOTE_NONE ? answers[member->vote].label
                  : present                 ? "deciding"
                                            : "away");
    }
    int64_t remaining_ms = prompt_of(app)->remaining_ms;
    if (remaining_ms >= 0 && !app_is_plain(app)) {
        remaining_ms -= (int64_t)(app_now_ms(app) - ((struct prompt *)screen->state)->updated_ms);
        remaining_ms = remaining_ms > 0 ? remaining_ms : 0;
        pane_text(pane, STYLE_DIM, "Settled in %d s", (int)((remaining_ms + 999) / 1000));
        app_redraw_in(app, remaining_ms > 0 ? (uint64_t)remaining_ms % 1000 + 1 : 1000);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct prompt_view *prompt = prompt_of(screen->app);
    const struct encounter_view *encounter = &prompt->encounter;
    view->layout = LAYOUT_DIALOG;
    line_title(&view->title, STYLE_TITLE,
               prompt->has_encounter ? encounter->name : "The end of the floor");
    if (encounter->rarity != RARITY_COMMON)
        line_text(&view->title, STYLE_GOLD, " ★ %s",
                  encounter->is_boss ? "boss" : rarity_words[encounter->rarity]);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane_text(pane, encounter->is_boss ? STYLE_WARNING : STYLE_NORMAL, "%s",
              prompt->text != NULL ? prompt->text : "");
    if (prompt->has_encounter && encounter->detail != NULL)
        pane_text(pane, STYLE_ACCENT, "%s", encounter->detail);
    add_encounter(pane, encounter);
    for (int i = 0; i < prompt->choice_count; i++)
        add_answer(view, prompt->choices[i], encounter);
    /* The dialog covers the party's pane, and the choice depends on how the golems are. */
    struct pane *foot = view_pane(view, PLACE_BOTTOM, NULL);
    struct line *health = pane_text(foot, STYLE_DIM, "HP:");
    FOR_EACH (worn_golem_view, golem, expedition_me(screen->app)->golems,
              expedition_me(screen->app)->golem_count) {
        line_text(health, STYLE_NORMAL, "%s %s %d/%d", health->span_count > 1 ? "," : "",
                  golem->name, golem->hp, golem->max_hp);
    }
    if (expedition_has_company(screen->app)) {
        add_votes(screen, foot);
        chat_add_key(CHAT_ROOM, view);
    }
    if (expedition_of(screen->app)->has_offer)
        view_key(view, 'c', "choose first", expedition_open_offer);
    view->back_label = prompt->has_encounter ? "menu" : "stay";
}

static void back(struct screen *screen)
{
    if (prompt_of(screen->app)->has_encounter)
        floor_open_menu(screen);
    else
        send_vote(screen, "stay");
}

static bool has_voted(const struct screen *screen)
{
    return expedition_me(screen->app)->vote != VOTE_NONE;
}

/* To go deeper stakes a run that is won, so a stray Enter must not choose it. */
static size_t likeliest_answer(const struct expedition_view *expedition)
{
    const struct prompt_view *prompt = &expedition->prompt;
    for (int i = 0; expedition->is_won && i < prompt->choice_count; i++)
        if (prompt->choices[i] == VOTE_HOME)
            return (size_t)i;
    return 0;
}

void expedition_follow_prompt(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct prompt),
        .help = "Everyone present votes. It is settled once all have, or soon after the first "
                "vote. Running and bribing can fail, and then there is a fight.",
        .describe = describe,
        .back = back,
        .busy = has_voted,
    };
    struct screen *screen = screen_find(app, &type);
    int64_t step = expedition_of(app)->step;
    bool deciding = expedition_of(app)->state == EXPEDITION_DECIDING;
    if (screen != NULL && (!deciding || ((struct prompt *)screen->state)->step != step)) {
        screen_close(screen);
        screen = NULL;
    }
    if (deciding && screen == NULL) {
        /* Or the next key, meant for the chat or for a relic, would be a vote. */
        if (chat_is_being_typed(app) || screen_find(app, &expedition_offer_screen) != NULL) {
            app_notice(app, STYLE_WARNING, "The party has a choice to make.");
            return;
        }
        struct screen *spoils = screen_find(app, &expedition_spoils_screen);
        if (spoils != NULL)
            screen_close(spoils);
        screen = screen_open(app, &type);
        screen->cursor = likeliest_answer(expedition_of(app));
        if (expedition_has_company(app))
            app_ring(app);
    }
    if (deciding)
        *(struct prompt *)screen->state = (struct prompt){step, app_now_ms(app)};
}
