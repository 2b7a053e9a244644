/* Plugs the game into the server's core: each part of it, and its families of methods. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/serve/server.h"

struct game {
    struct arena *arena;
};

struct game *game_open(struct server *server, struct problem *problem)
{
    (void)server;
    (void)problem;
    return memory_allocate(sizeof(struct game));
}

void game_close(struct game *game)
{
    free(game);
}
