/* Sequences of well-formed requests, to every method, from a few players at once. Time jumps and
 * lines drop in between. Every request must be answered, and every result must fit its schema. */
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/invent.h"
#include "tests/fuzz/peer.h"
#include "tests/fuzz/playing.h"

enum {
    PLAYERS = 3,
    MAX_STEPS = 60,
};

struct player {
    struct peer peer;
    struct inventor *inventor;
    struct json *result; /* of its last request, or NULL */
    struct json *battle; /* the params that last had `open`, or NULL */
    char *token;
};

static const struct json *all_methods(void)
{
    static const struct json *document;
    document = document ? document : schemas_openrpc(playing_schemas());
    return json_get(document, "methods");
}

static void check_result(const char *method, const struct json *result)
{
    JSON_EACH (described, all_methods()) {
        struct schema_fault fault;
        if (strcmp(json_get_string(described, "name", ""), method) == 0) {
            require(schema_check(playing_schemas(),
                                 json_get(json_get(described, "result"), "schema"), result, &fault),
                    "%s: %s %s", method, fault.path, fault.cause.text);
        }
    }
}

static void hear(void *context, const struct json *message)
{
    struct player *player = context;
    const struct json *result = json_get(message, "result");
    const struct json *params = json_get(message, "params");
    if (json_get(message, "id")) {
        json_free(player->result);
        player->result = result ? json_copy(result) : NULL;
    }
    if (result)
        check_result(json_get_string(message, "id", ""), result);
    if (json_get(params, "open")) {
        json_free(player->battle);
        player->battle = json_copy(params);
    }
    inventor_hear(player->inventor, result ? result : params);
}

static void call_with(struct player *player, const char *method, const char *key, const char *value)
{
    struct json *params = json_new_object();
    json_add_string(params, key, value);
    peer_call(&player->peer, method, params);
}

/* The host's methods could open other ports, and two answers are too large to be worth it. */
static void call_anything(struct player *player)
{
    struct inventor *inventor = player->inventor;
    const char *method = json_get_string(script_child(inventor->script, all_methods()), "name", "");
    if (strncmp(method, "admin.", strlen("admin.")) != 0 && strcmp(method, "content.get") != 0 &&
        strcmp(method, "rpc.discover") != 0) {
        peer_call(&player->peer, method,
                  inventor_make(inventor, schemas_parameters(inventor->schemas, method), ""));
    }
}

static void play_an_option(struct player *player)
{
    struct script *script = player->inventor->script;
    struct json *params = json_new_object();
    json_add_integer(params, "battle", json_get_integer(player->battle, "battle", 0));
    json_add_integer(
        params, "unit",
        json_get_int(script_child(script, json_get(player->battle, "open")), "unit", 0));
    peer_call(&player->peer, "battle.options", params);
    struct json *option = json_copy(script_child(script, json_get(player->result, "options")));
    if (json_get(option, "method")) {
        peer_call(&player->peer, json_get_string(option, "method", ""),
                  json_copy(json_get(option, "params")));
    }
    json_free(option);
}

static void take_step(struct player *player)
{
    struct script *script = player->inventor->script;
    switch (script_choose(script, 16)) {
    case 1:
        call_with(player, "room.create", "mode", script_choose(script, 2) ? "versus" : "campaign");
        break;
    case 2:
        peer_call(&player->peer, "room.ready", NULL);
        break;
    case 3:
    case 4:
        play_an_option(player);
        break;
    case 5:
        fuzz_arena_advance((int64_t)100 << script_choose(script, 12));
        break;
    case 6:
        peer_close(&player->peer);
        peer_connect(&player->peer);
        call_with(player, "account.login", "token", player->token);
        break;
    default:
        call_anything(player);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_arena_begin_input();
    struct script script = {data, size};
    struct inventor inventor = {&script, playing_schemas(), playing_content(), json_new_object()};
    struct player players[PLAYERS] = {0};
    for (struct player *player = players; player < players + PLAYERS; player++) {
        *player = (struct player){{.hear = hear, .context = player}, .inventor = &inventor};
        peer_connect(&player->peer);
        char *name = fuzz_arena_new_name();
        call_with(player, "account.create", "name", name);
        player->token = strdup(json_get_string(player->result, "token", ""));
        free(name);
    }
    peer_call(&players[0].peer, "golemist.get", NULL);
    for (int steps = 0; steps < MAX_STEPS && script.left > 0; steps++)
        take_step(&players[script_choose(&script, PLAYERS + 1) % PLAYERS]);
    for (struct player *player = players; player < players + PLAYERS; player++)
        peer_close(&player->peer);
    for (struct player *player = players; player < players + PLAYERS; player++) {
        json_free(player->result);
        json_free(player->battle);
        free(player->token);
    }
    json_free(inventor.heard);
    return 0;
}
