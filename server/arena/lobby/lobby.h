/* The lobby: who is online and which rooms are open, as pages, and as pushes of what changed. */
#pragma once

#include "server/arena/ranked/queue.h"
#include "server/arena/rooms/rooms.h"

enum {
    LOBBY_PUSH_INTERVAL_MS = 500,
    /* Of players, and of rooms, in one push. A busy lobby thus costs its watchers no more. */
    LOBBY_PUSH_MAX_CHANGES = 25,
};

struct lobby;

struct page_request {
    int64_t before; /* only ids below this */
    int limit;      /* at least 1 */
};

enum room_filter {
    ROOMS_ALL,
    ROOMS_FIGHTING,
    ROOMS_WAITING,
    ROOM_FILTER_COUNT
};

/* Open it before anyone logs in. */
MUST_USE struct lobby *lobby_open(const struct arena_services *services, struct rooms *rooms,
                                  struct ranked_queue *queue);
void lobby_close(struct lobby *lobby);

static inline struct topic lobby_topic(void)
{
    return (struct topic){TOPIC_LOBBY, 0};
}

/* Takes over an array of `tournament_summary`, which goes out with the totals from now on. */
void lobby_show_tournaments(struct lobby *lobby, struct json *summaries);

/* The results of `lobby.watch`, `lobby.players` and `room.list`. The caller frees them. */
MUST_USE struct json *lobby_counts_view(const struct lobby *lobby);
MUST_USE struct json *lobby_players_page(const struct lobby *lobby, struct page_request request);
MUST_USE struct json *lobby_rooms_page(const struct lobby *lobby, struct page_request request,
                                       enum room_filter filter);
