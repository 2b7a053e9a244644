/* The question that the party votes on: an encounter, the stairs, or the way home. */
#include <string.h>

#include "client/link/token.h"
#include "client/screens/expedition/floor.h"
#include "client/screens/expedition/party.h"

struct prompt {
    int64_t step;
    uint64_t updated_ms; /* when `remaining_ms` was true */
};

static const struct answer {
    const char *word;
    const char *label;
    int key;
    const char *note;
} answers[] = {
    {"fight", "Fight", 'f', ""},
    {"auto", "Auto-battle", 'a', "the AI plays your golems"},
    {"run", "Run", 'r', ""},
    {"bribe", "Bribe", 'b', ""},
    {"descend", "Go down", 'd', "stronger enemies, better finds"},
    {"home", "Go home", 'w', "keep all that you carry; for you alone"},
    {"stay", "Stay", 's', "go on with this floor"},
};

static const struct json *prompt_of(const struct app *app)
{
    return json_get(expedition_of(app), "prompt");
}

static struct answer find_answer(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (strcmp(word, answers[i].word) == 0)
            return answers[i];
    return (struct answer){word, word, 0, ""};
}

static void send_vote(struct screen *screen, const char *word)
{
    struct json *params = params_string("choice", word);
    json_add_integer(params, "step", ((struct prompt *)screen->state)->step);
    char nonce[TOKEN_SIZE]; /* our share of the dice, should it come to a fight */
    token_generate(nonce);
    json_add_string(params, "nonce", nonce);
    screen_call(screen, "expedition.choose", params, NULL);
}

static void vote(struct screen *screen, const struct choice *row)
{
    send_vote(screen, row->id);
}

static void add_encounter(struct pane *pane, const struct json *encounter)
{
    JSON_EACH (enemy, json_get(encounter, "enemies")) {
        line_text(pane_subline(pane, STYLE_ENEMY, "%s", json_get_string(enemy, "name", "")),
                  STYLE_DIM, ", level %d", json_get_int(enemy, "level", 1));
    }
}

static void add_answer(struct view *view, const char *word, const struct json *encounter)
{
    struct answer answer = find_answer(word);
    struct choice *row = view_row(view, vote, "%s", answer.label);
    row->key = answer.key;
    choice_set_id(row, word);
    line_cell(&row->label);
    if (strcmp(word, "run") == 0) {
        line_text(&row->label, STYLE_DIM, "%d%% chance", json_get_int(encounter, "run_percent", 0));
    } else if (strcmp(word, "bribe") == 0) {
        line_text(&row->label, STYLE_DIM, "%d%% chance; costs %d gold either way",
                  json_get_int(encounter, "bribe_percent", 0),
                  json_get_int(encounter, "bribe_gold", 0));
    } else {
        line_text(&row->label, STYLE_DIM, "%s", answer.note);
    }
}

static void add_votes(struct screen *screen, struct pane *pane)
{
    struct app *app = screen->app;
    struct line *line = pane_line(pane);
    JSON_EACH (member, json_get(expedition_of(app), "members")) {
        const char *word = json_get_string(member, "vote", NULL);
        bool present = json_get_boolean(member, "present", true);
        line_text(line, STYLE_ALLY, "%s%s: ", line->span_count > 0 ? " · " : "",
                  json_get_string(member, "name", ""));
        line_text(line, word != NULL ? STYLE_GOOD : STYLE_WARNING, "%s",
                  word != NULL ? find_answer(word).label
                  : present    ? "deciding"
                               : "away");
    }
    int64_t remaining_ms = json_get_int(prompt_of(app), "remaining_ms", -1);
    if (remaining_ms >= 0 && !app_is_plain(app)) {
        remaining_ms -= (int64_t)(app_now_ms(app) - ((struct prompt *)screen->state)->updated_ms);
        remaining_ms = remaining_ms > 0 ? remaining_ms : 0;
        pane_text(pane, STYLE_DIM, "Settled in %d s", (int)((remaining_ms + 999) / 1000));
        app_redraw_in(app, remaining_ms > 0 ? (uint64_t)remaining_ms % 1000 + 1 : 1000);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct json *prompt = prompt_of(screen->app);
    const struct json *encounter = json_get(prompt, "encounter");
    view->layout = LAYOUT_DIALOG;
    line_title(&view->title, STYLE_TITLE, json_get_string(encounter, "name", "Which way?"));
    const char *rarity = json_get_string(encounter, "rarity", "common");
    if (strcmp(rarity, "common") != 0)
        line_text(&view->title, STYLE_GOLD, " ★ %s", rarity);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane_text(pane, STYLE_NORMAL, "%s", json_get_string(prompt, "text", ""));
    add_encounter(pane, encounter);
    JSON_EACH (choice, json_get(prompt, "choices"))
        add_answer(view, json_string(choice, ""), encounter);
    /* The dialog covers the party's pane, and the choice depends on how the golems are. */
    struct pane *foot = view_pane(view, PLACE_BOTTOM, NULL);
    struct line *health = pane_text(foot, STYLE_DIM, "HP:");
    JSON_EACH (golem, json_get(expedition_me(screen->app), "golems")) {
        line_text(health, STYLE_NORMAL, "%s %s %d/%d", health->span_count > 1 ? "," : "",
                  json_get_string(golem, "name", ""), json_get_int(golem, "hp", 0),
                  json_get_int(golem, "max_hp", 0));
    }
    if (expedition_has_company(screen->app)) {
        add_votes(screen, foot);
        chat_add_key(CHAT_ROOM, view);
    }
    view->back_label = json_type(encounter) == JSON_OBJECT ? "menu" : "stay";
}

static void back(struct screen *screen)
{
    if (json_type(json_get(prompt_of(screen->app), "encounter")) == JSON_OBJECT)
        floor_open_menu(screen);
    else
        send_vote(screen, "stay");
}

static bool has_voted(const struct screen *screen)
{
    return json_get_string(expedition_me(screen->app), "vote", NULL) != NULL;
}

void expedition_follow_prompt(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct prompt),
        .help =
            "Everyone present votes. It is settled once all have, or 20 seconds after the first "
            "vote. Running and bribing can fail, and then there is a fight.",
        .describe = describe,
        .back = back,
        .busy = has_voted,
    };
    struct screen *screen = screen_find(app, &type);
    int64_t step = json_get_integer(expedition_of(app), "step", 0);
    bool deciding = expedition_is(app, "deciding");
    if (screen != NULL && (!deciding || ((struct prompt *)screen->state)->step != step)) {
        screen_close(screen);
        screen = NULL;
    }
    if (deciding && screen == NULL) {
        if (chat_is_being_typed(app)) { /* or its next letter would be a vote */
            app_notice(app, STYLE_WARNING, "The party has a choice to make.");
            return;
        }
        struct screen *spoils = screen_find(app, &expedition_spoils_screen);
        if (spoils != NULL)
            screen_close(spoils);
        screen = screen_open(app, &type);
        if (expedition_has_company(app))
            app_ring(app);
    }
    if (deciding)
        *(struct prompt *)screen->state = (struct prompt){step, app_now_ms(app)};
}
