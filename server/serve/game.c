/* Plugs the game into the server's core: each part of it, and its families of methods. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/content/content.h"
#include "server/api/workshop/methods.h"
#include "server/serve/server.h"

struct game {
    struct arena *arena;
};

struct game *game_open(struct server *server, struct problem *problem)
{
    struct workshop_services workshop = {
        .accounts = server->account_services.accounts,
        .catalogue = &server->content->catalogue,
        .schemas = server->schemas,
        .allow_imports = server->settings->allow_imports,
    };
    workshop_methods_add(server->gate, &workshop);
    (void)problem;
    return memory_allocate(sizeof(struct game));
}

void game_close(struct game *game)
{
    free(game);
}
