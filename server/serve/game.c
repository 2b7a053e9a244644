/* Plugs the game into the server's core: each part of it, and its families of methods. */
#include "server/api/arena/arena_methods.h"
#include "server/api/chat/methods.h"
#include "server/api/expedition/methods.h"
#include "server/api/tournament/methods.h"
#include "server/api/workshop/methods.h"
#include "server/arena/arena.h"
#include "server/arena/expeditions/expeditions.h"
#include "server/arena/tournaments/tournaments.h"
#include "server/chat/chat.h"
#include "server/chat/ignores.h"
#include "server/serve/server.h"

static void add_methods(struct server *server)
{
    struct game *game = &server->game;
    struct workshop_services workshop = {
        .accounts = server->account_services.accounts,
        .schemas = server->schemas,
        .allow_imports = server->settings->allow_imports,
        .expeditions = game->expeditions,
    };
    struct chat_method_services chat = {game->arena, game->chat, game->ignores, game->expeditions,
                                        game->tournaments};
    workshop_methods_add(server->gate, &workshop);
    arena_methods_add(server->gate, game->arena);
    tournament_methods_add(server->gate, game->tournaments);
    expedition_methods_add(server->gate, game->expeditions);
    chat_methods_add(server->gate, &chat);
}

static bool may_reach(void *rooms, int64_t speaker, int64_t hearer)
{
    return rooms_may_reach(rooms, speaker, hearer);
}

bool game_open(struct server *server, struct problem *problem)
{
    struct game *game = &server->game;
    struct accounts *accounts = server->account_services.accounts;
    game->ignores = ignores_open(server->store, accounts, problem);
    if (!game->ignores)
        return false;
    struct arena_services arena = {
        .loop = &server->loop,
        .store = server->store,
        .clock = server->clock,
        .topics = server->topics,
        .accounts = accounts,
        .log = &server->log,
        .ignores = game->ignores,
        .replay_budget_bytes = server->settings->max_replay_kib * 1024,
        .dice_seed = server->settings->dice_seed,
        .has_one_secret = server->settings->one_secret,
    };
    game->arena = arena_open(&arena, problem);
    if (!game->arena)
        return false;
    server->account_services.rooms = game->arena->rooms;
    struct chat_services chat = {
        .store = server->store,
        .accounts = accounts,
        .topics = server->topics,
        .clock = server->clock,
        .ignores = game->ignores,
        .may_reach = may_reach,
        .context = game->arena->rooms,
    };
    game->chat = chat_open(&chat, problem);
    if (!game->chat)
        return false;
    game->tournaments = tournaments_open(&arena, game->arena->rooms, game->arena->lobby, problem);
    if (!game->tournaments)
        return false;
    game->expeditions = expeditions_open(&arena, game->arena->rooms, problem);
    if (!game->expeditions)
        return false;
    add_methods(server);
    return true;
}

void game_close(struct game *game)
{
    if (game->expeditions)
        expeditions_close(game->expeditions);
    if (game->tournaments)
        tournaments_close(game->tournaments);
    if (game->arena)
        arena_close(game->arena);
    if (game->chat)
        chat_close(game->chat);
    if (game->ignores)
        ignores_close(game->ignores);
}
