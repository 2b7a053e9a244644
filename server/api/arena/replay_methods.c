/* The `replay.*` methods. Both build their answer on the read-only worker. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/replay/file.h"
#include "server/api/arena/arena_methods.h"
#include "server/arena/battles/views.h"
#include "server/store/battle_table.h"
#include "server/store/store.h"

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
    if (++query->count == query->search.limit) {
        return;
    }
    struct json *view = json_add_object(json_edit(query->page, "replays"), NULL);
    json_add_integer(view, "battle", row->id);
    terms_write_place((enum match_mode)terms_find_word(match_mode_words, row->mode, MODE_VERSUS),
                      row->place, view);
    json_add_integer(view, "ended_at", row->ended_at);
    json_add_integer(view, "rounds", row->rounds);
    json_add(view, "winner",
             row->winner != STORED_DRAW ? json_new_integer(row->winner) : json_new_null());
    json_add_boolean(view, "private", row->is_private);
    query->players = json_add_array(view, "players");
    query->last_listed = row->id;
}

static void add_player(void *context, const struct battle_player_row *player)
{
    struct list_query *query = context;
    if (query->players == NULL) {
        return;
    }
    struct json *view = json_add_object(query->players, NULL);
    json_add_string(view, "name", player->name);
    json_add_integer(view, "side", player->side);
    if (player->is_rated) {
        json_add_integer(view, "rating_change", player->rating_change);
    }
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
        .search.with_private = account == call->account,
        .search.before = page.before,
        .search.limit = page.limit + 1,
        .page = json_new_object(),
    };
    store_read(arena->services.store, read_list, on_list, memory_copy(&query, sizeof query));
}

static void list(void *context, struct call *call)
{
    if (json_get(call->params, "name") != NULL) {
        call_load_player(context, call, list_battles_of);
    } else {
        list_battles_of(context, call, NULL);
    }
}

struct replay_query {
    struct call *call;
    int64_t battle;
    struct json *match; /* this and the next two become the file */
    struct json *outcome;
    struct json *records;
};

static bool add_record(void *records, const char *record)
{
    json_add(records, NULL, json_new_printed(record));
    return true;
}

static void read_replay(struct store_reader *reader, void *context)
{
    struct replay_query *query = context;
    journal_each_record(reader, query->battle, add_record, query->records);
}

static void on_replay(void *context, bool ok)
{
    struct replay_query *query = context;
    struct json *result = json_new_object();
    json_add(result, "replay",
             replay_file_create(query->battle, query->match, query->outcome, query->records));
    call_answer_read(query->call, ok, result);
    free(query);
}

static void get(void *context, struct call *call)
{
    struct arena *arena = context;
    const struct live_battle *live = call_battle(arena, call);
    if (live == NULL) {
        return;
    }
    if (!live_is_over(live)) {
        call_answer_arena(call, ARENA_REFUSED_BATTLE_NOT_OVER);
        return;
    }
    struct replay_query query = {
        .call = call,
        .battle = live->id,
        .match = match_view(&live->match),
        .outcome = live_outcome_view(live),
        .records = json_new_array(),
    };
    store_read(arena->services.store, read_replay, on_replay, memory_copy(&query, sizeof query));
}

static const struct rate get_rate = {.burst = 10, .interval_us = 1000000};

const struct method replay_methods[] = {
    {.name = "replay.list", .handle = list, .effect = EFFECT_READS},
    {.name = "replay.get", .handle = get, .effect = EFFECT_READS, .rate = &get_rate},
    {0},
};
