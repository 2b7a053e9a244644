/* The `replay.*` methods. They build their answers on the read-only worker. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/replay/file.h"
#include "server/api/arena/arena_methods.h"
#include "server/arena/battles/views.h"
#include "server/arena/battles/waking.h"
#include "server/store/battle_table.h"
#include "server/store/replay_table.h"
#include "server/store/store.h"
#include "server/store/stored_battle.h"

static const char *const keeping_words[] = {
    [REPLAY_PRUNED] = "no",
    [REPLAY_WITHIN_BUDGET] = "within_budget",
    [REPLAY_PERMANENT] = "always",
};

struct list_query {
    struct call *call;
    struct battle_search search;
    int count; /* of the battles seen; one more than is listed shows that more follow */
    int64_t last_listed;
    struct json *page;
    struct json *players; /* of the battle last seen, or NULL if that is not listed */
};

static void add_battle(void *context, const struct battle_row *row)
{
    struct list_query *query = context;
    query->players = NULL;
    if (++query->count == query->search.limit)
        return;
    struct json *view = json_add_object(json_edit(query->page, "replays"), NULL);
    json_add_integer(view, "battle", row->id);
    struct terms terms = {
        .mode = (enum match_mode)word_index_or(match_mode_words, row->mode, MODE_VERSUS)};
    text_copy(terms.place, sizeof terms.place, row->place);
    fields_add(view, place_fields, &terms);
    if (row->title[0] != '\0')
        json_add_string(view, "title", row->title);
    json_add_integer(view, "ended_at", row->ended_at);
    json_add_integer(view, "rounds", row->rounds);
    json_add(view, "winner",
             row->winner != STORED_DRAW ? json_new_integer(row->winner) : json_new_null());
    json_add_boolean(view, "private", row->is_private);
    json_add_string(view, "kept", keeping_words[row->keeping]);
    json_add_boolean(view, "starred", row->is_starred);
    query->players = json_add_array(view, "players");
    query->last_listed = row->id;
}

static void add_player(void *context, const struct battle_player_row *player)
{
    struct list_query *query = context;
    if (query->players == NULL)
        return;
    struct json *view = json_add_object(query->players, NULL);
    json_add_string(view, "name", player->name);
    json_add_integer(view, "side", player->side);
    if (player->is_rated)
        json_add_integer(view, "rating_change", player->rating_change);
}

static void read_list(struct store_reader *reader, void *context)
{
    struct list_query *query = context;
    json_add_array(query->page, "replays");
    battle_table_search(reader, &query->search,
                        &(struct battle_visitor){add_battle, add_player, query});
    view_add_id(query->page, "next", query->count == query->search.limit ? query->last_listed : 0);
}

static void on_list(void *context, bool ok)
{
    struct list_query *query = context;
    call_answer_read(query->call, ok, query->page);
    free(query);
}

/* `account` is NULL for everyone's battles. */
static void list_battles_of(struct arena *arena, struct call *call, const struct account *account)
{
    struct page_request page = call_page(call);
    struct list_query query = {
        .call = call,
        .search.account = account != NULL ? account->id : 0,
        .search.viewer = call->account->id,
        .search.only_starred = json_get_boolean(call->params, "starred", false),
        .search.before = page.before,
        .search.limit = page.limit + 1,
        .page = json_new_object(),
    };
    store_read(arena->services.store, read_list, on_list, memory_copy(&query, sizeof query));
}

static void list(void *context, struct call *call)
{
    if (json_get(call->params, "name") == NULL)
        list_battles_of(context, call, NULL);
    else if (json_get_boolean(call->params, "starred", false))
        call_refuse_field(call, "starred", "Stars are your own, so give either name or starred.");
    else
        call_load_player(context, call, list_battles_of);
}

static void refuse_pruned(struct call *call)
{
    call_refuse(call, "replay_pruned",
                "That replay was pruned to make room for newer ones. Star a replay to keep it.");
}

/* A caller's question about one battle, and what the worker finds. */
struct inquiry {
    struct arena *arena;
    struct call *call;
    int64_t battle;
    int64_t account;
    bool is_pruned;
    enum star_outcome star;
};

static struct inquiry *inquiry_create(struct arena *arena, struct call *call)
{
    struct inquiry inquiry = {
        .arena = arena,
        .call = call,
        .battle = json_get_integer(call->params, "battle", 0),
        .account = call->account->id,
    };
    return memory_copy(&inquiry, sizeof inquiry);
}

static void read_is_pruned(struct store_reader *reader, void *context)
{
    struct inquiry *inquiry = context;
    inquiry->is_pruned = replay_table_is_pruned(reader, inquiry->battle, inquiry->account);
}

static void refuse_missing(void *context, bool ok)
{
    struct inquiry *inquiry = context;
    if (!ok)
        call_refuse_unreadable(inquiry->call);
    else if (inquiry->is_pruned)
        refuse_pruned(inquiry->call);
    else
        call_answer_arena(inquiry->call, ARENA_REFUSED_UNKNOWN_BATTLE);
    free(inquiry);
}

static void on_woken(void *context, struct live_battle *live, bool ok)
{
    struct inquiry *inquiry = context;
    if (live != NULL) {
        call_retry(inquiry->call);
        free(inquiry);
    } else if (ok) {
        store_read(inquiry->arena->services.store, read_is_pruned, refuse_missing, inquiry);
    } else {
        refuse_missing(inquiry, false);
    }
}

/* As call_battle, but the battle must be over, and a pruned one is told from an unknown one. */
static const struct live_battle *call_finished_battle(struct arena *arena, struct call *call)
{
    int64_t id = json_get_integer(call->params, "battle", 0);
    if (battles_find(arena->battles, id) == NULL) {
        battles_wake(arena->battles, id, on_woken, inquiry_create(arena, call));
        return NULL;
    }
    const struct live_battle *live = call_battle(arena, call);
    if (live != NULL && !live_is_over(live)) {
        call_answer_arena(call, ARENA_REFUSED_BATTLE_NOT_OVER);
        return NULL;
    }
    return live;
}

struct replay_query {
    struct call *call;
    int64_t battle;
    bool is_kept;
    struct json *match; /* this and the next two become the file */
    struct json *outcome;
    struct json *records;
};

static void read_replay(struct store_reader *reader, void *context)
{
    struct replay_query *query = context;
    struct stored_battle stored;
    query->is_kept = stored_battle_read(reader, query->battle, &stored);
    if (query->is_kept) {
        /* The stored rewards name the players as the records do, even after one was deleted. */
        struct json *settlement = json_parse(stored.settlement, strlen(stored.settlement), NULL);
        json_set(query->outcome, "rewards", json_copy(json_get(settlement, "rewards")));
        json_free(settlement);
    }
    for (const char *record; (record = stored_battle_next_record(&stored)) != NULL;)
        json_add(query->records, NULL, json_new_printed(record));
    stored_battle_free(&stored);
}

static void on_replay(void *context, bool ok)
{
    struct replay_query *query = context;
    struct json *result = json_new_object();
    json_add(result, "replay",
             replay_file_create(query->battle, query->match, query->outcome, query->records));
    if (ok && !query->is_kept) {
        json_free(result);
        refuse_pruned(query->call);
    } else {
        call_answer_read(query->call, ok, result);
    }
    free(query);
}

static void get(void *context, struct call *call)
{
    struct arena *arena = context;
    const struct live_battle *live = call_finished_battle(arena, call);
    if (live == NULL)
        return;
    struct replay_query query = {
        .call = call,
        .battle = live->id,
        .match = match_view(&live->match),
        .outcome = live_outcome_view(live),
        .records = json_new_array(),
    };
    store_read(arena->services.store, read_replay, on_replay, memory_copy(&query, sizeof query));
}

static void reply_starred(struct call *call, int64_t battle, bool is_starred)
{
    struct json *result = json_new_object();
    json_add_integer(result, "battle", battle);
    json_add_boolean(result, "starred", is_starred);
    call_reply(call, result);
}

static void read_star(struct store_reader *reader, void *context)
{
    struct inquiry *inquiry = context;
    inquiry->star = replay_table_read_star(reader, inquiry->battle, inquiry->account);
}

static void on_star(void *context, bool ok)
{
    struct inquiry *inquiry = context;
    struct call *call = inquiry->call;
    if (!ok) {
        call_refuse_unreadable(call);
    } else if (inquiry->star == STAR_GIVEN) {
        reply_starred(call, inquiry->battle, true);
    } else if (inquiry->star == STAR_REPLAY_PRUNED) {
        refuse_pruned(call);
    } else if (inquiry->star == STAR_TOO_MANY) {
        call_refuse(call, "too_many_stars",
                    "You have starred as many replays as you may. Remove a star first.");
    } else {
        call_refuse(call, "no_room_for_stars",
                    "This arena has no room for more starred replays. Save this one as a file.");
    }
    free(inquiry);
}

static void star(void *context, struct call *call)
{
    struct arena *arena = context;
    struct store *store = arena->services.store;
    int64_t battle = json_get_integer(call->params, "battle", 0);
    if (!json_get_boolean(call->params, "starred", true)) {
        replay_table_unstar(store, battle, call->account->id);
        archive_tidy(arena->archive);
        reply_starred(call, battle, false);
    } else if (call_finished_battle(arena, call) != NULL) {
        replay_table_star(store, battle, call->account->id, arena->services.replay_budget_bytes);
        store_read(store, read_star, on_star, inquiry_create(arena, call));
    }
}

static const struct rate get_rate = {.burst = 10, .interval_us = 1000000};
static const struct rate star_rate = {.burst = 30, .interval_us = 1000000};

const struct method replay_methods[] = {
    {.name = "replay.list", .handle = list, .effect = EFFECT_READS},
    {.name = "replay.get", .handle = get, .effect = EFFECT_READS, .rate = &get_rate},
    {.name = "replay.star", .handle = star, .rate = &star_rate},
    {0},
};
