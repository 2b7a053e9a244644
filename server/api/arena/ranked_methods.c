/* The `ranked.*` and `ladder.*` methods. Ratings are read on the read-only worker. */
#include <math.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "server/api/arena/arena_methods.h"
#include "server/arena/rooms/membership.h"
#include "server/store/rating_table.h"
#include "server/store/store.h"

enum {
    PROVISIONAL_DEVIATION = 110
};

struct rating_query {
    struct arena *arena;
    struct call *call;
    int64_t account;
    char name[NAME_SIZE];
    bool is_online;
    struct rating_row row;
};

static void read_rating(struct store_reader *reader, void *context)
{
    struct rating_query *query = context;
    query->row = rating_table_read(reader, query->account);
}

/* `done` frees the query. */
static void query_rating(struct arena *arena, struct call *call, const struct account *account,
                         store_done_fn *done)
{
    struct rating_query query = {
        .arena = arena,
        .call = call,
        .account = account->id,
        .is_online = account->seat != NULL,
    };
    text_copy(query.name, sizeof query.name, account->name);
    store_read(arena->services.store, read_rating, done, memory_copy(&query, sizeof query));
}

static bool refuses_unless_free(struct arena *arena, struct call *call)
{
    enum arena_refusal refusal = rooms_check_free(arena->rooms, call->account);
    if (refusal != ARENA_ACCEPTED)
        call_answer_arena(call, refusal);
    return refusal != ARENA_ACCEPTED;
}

static void enter_queue(struct arena *arena, struct call *call, struct glicko_rating rating)
{
    if (refuses_unless_free(arena, call))
        return;
    if (call->account->seat == NULL) {
        call_answer_arena(call, ARENA_REFUSED_PLAYER_OFFLINE);
        return;
    }
    const struct account *friend = NULL;
    if (json_get(call->params, "friend") != NULL) {
        friend = call_other_player(arena, call, "friend");
        if (friend == NULL)
            return;
    }
    bool is_queued = ranked_queue_join(arena->queue, call->account, rating, friend,
                                       json_get_boolean(call->params, "duels_only", false));
    struct json *result = json_new_object();
    json_add_string(result, "waiting_for", friend != NULL && !is_queued ? friend->name : NULL);
    json_add_integer(result, "queued", ranked_queue_count(arena->queue));
    call_reply(call, result);
}

static void on_own_rating(void *context, bool ok)
{
    struct rating_query *query = context;
    if (ok)
        enter_queue(query->arena, query->call, query->row.rating);
    else
        call_refuse_unreadable(query->call);
    free(query);
}

static void join(void *context, struct call *call)
{
    /* Checked before the read too, for a battle that ended meanwhile would outdate the rating. */
    if (!refuses_unless_free(context, call))
        query_rating(context, call, call->account, on_own_rating);
}

static void leave(void *context, struct call *call)
{
    struct arena *arena = context;
    ranked_queue_leave(arena->queue, call->account->id);
    call_reply(call, NULL);
}

static struct json *standing_view(const char *name, const struct rating_row *row)
{
    struct json *view = json_new_object();
    json_add_string(view, "name", name);
    json_add_integer(view, "rating", lround(row->rating.rating));
    json_add_integer(view, "deviation", lround(row->rating.deviation));
    json_add_boolean(view, "provisional", row->rating.deviation > PROVISIONAL_DEVIATION);
    json_add_integer(view, "wins", row->wins);
    json_add_integer(view, "losses", row->losses);
    json_add_integer(view, "draws", row->draws);
    return view;
}

static void on_profile_rating(void *context, bool ok)
{
    struct rating_query *query = context;
    struct json *result = standing_view(query->name, &query->row);
    json_add_boolean(result, "online", query->is_online);
    call_answer_read(query->call, ok, result);
    free(query);
}

static void on_profile_player(struct arena *arena, struct call *call, const struct account *account)
{
    query_rating(arena, call, account, on_profile_rating);
}

static void profile(void *context, struct call *call)
{
    call_load_player(context, call, on_profile_player);
}

struct ladder_query {
    struct call *call;
    int rank; /* of the last row seen */
    int last_rank;
    struct json *page;
};

static void add_place(void *context, const char *name, const struct rating_row *row)
{
    struct ladder_query *query = context;
    if (++query->rank <= query->last_rank) {
        struct json *place =
            json_add(json_edit(query->page, "ladder"), NULL, standing_view(name, row));
        json_add_integer(place, "rank", query->rank);
    }
}

static void read_ladder(struct store_reader *reader, void *context)
{
    struct ladder_query *query = context;
    json_add_array(query->page, "ladder");
    rating_table_each(reader, query->rank, query->last_rank - query->rank + 1, add_place, query);
    json_add_boolean(query->page, "more", query->rank > query->last_rank);
}

static void on_ladder(void *context, bool ok)
{
    struct ladder_query *query = context;
    call_answer_read(query->call, ok, query->page);
    free(query);
}

static void ladder(void *context, struct call *call)
{
    struct arena *arena = context;
    int offset = json_get_int(call->params, "offset", 0);
    struct ladder_query query = {call, offset, offset + call_page(call).limit, json_new_object()};
    store_read(arena->services.store, read_ladder, on_ladder, memory_copy(&query, sizeof query));
}

static const struct rate join_rate = {.burst = 10, .interval_us = 3000000};

const struct method ranked_methods[] = {
    {.name = "ranked.join", .handle = join, .rate = &join_rate},
    {.name = "ranked.leave", .handle = leave, .effect = EFFECT_READS},
    {.name = "ladder.get", .handle = ladder, .effect = EFFECT_READS},
    {.name = "ladder.profile", .handle = profile, .effect = EFFECT_READS},
    {0},
};
