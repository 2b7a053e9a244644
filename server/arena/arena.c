/* Opens the arena's parts in order, and closes them in reverse. */
#include "server/arena/arena.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "server/arena/lobby/following.h"
#include "server/store/store.h"

struct arena *arena_open(const struct arena_services *services, struct problem *problem)
{
    struct arena *arena = memory_allocate(sizeof *arena);
    arena->services = *services;
    arena->battles = battles_open(services);
    arena->archive = archive_open(arena->battles);
    arena->rooms = rooms_open(services, arena->battles);
    arena->queue = ranked_queue_open(services, arena->rooms);
    arena->lobby = lobby_open(services, arena->rooms, arena->queue);
    following_open(arena->rooms);
    if (!store_reader_ok(store_startup_reader(services->store), problem)) {
        arena_close(arena);
        return NULL;
    }
    rooms_resume(arena->rooms);
    archive_tidy(arena->archive);
    return arena;
}

void arena_close(struct arena *arena)
{
    lobby_close(arena->lobby);
    ranked_queue_close(arena->queue);
    rooms_close(arena->rooms);
    archive_close(arena->archive);
    battles_close(arena->battles);
    free(arena);
}
