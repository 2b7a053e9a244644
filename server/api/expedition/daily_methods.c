/* The daily run's board. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/expedition/shapes.h"
#include "common/expedition/daily.h"
#include "server/api/arena/arena_methods.h"
#include "server/api/expedition/caller.h"
#include "server/arena/expeditions/daily_runs.h"
#include "server/store/daily_table.h"
#include "server/store/store.h"

enum {
    BOARD_PLACES = 50
};

struct query {
    struct call *call;
    int64_t account;
    int day;
    struct region region;
    struct daily_board_view view;
};

static void add_try(void *context, int rank, const struct daily_row *row)
{
    struct query *query = context;
    struct region *region = &query->region;
    struct daily_try_view shown = {.rank = rank,
                                   .name = region_copy_text(region, row->name),
                                   .score = row->score,
                                   .depth = row->depth,
                                   .is_won = row->is_won,
                                   .is_over = row->is_over,
                                   .result = region_copy_text(region, row->result)};
    struct json *battles = json_parse(row->battles, strlen(row->battles), NULL);
    JSON_EACH (battle, battles)
        REGION_APPEND(region, shown.battles, shown.battle_count, json_integer(battle, 0));
    json_free(battles);
    REGION_APPEND(region, query->view.board, query->view.count, shown);
    query->view.has_tried |= row->account == query->account;
}

static void read_board(struct store_reader *reader, void *context)
{
    struct query *query = context;
    daily_table_each(reader, query->day, BOARD_PLACES, query->account, add_try, query);
}

static void on_board(void *context, bool ok)
{
    struct query *query = context;
    call_answer_read(query->call, ok,
                     fields_encode_and_free(daily_board_view_fields, &query->view, &query->region));
    free(query);
}

static void daily(void *context, struct call *call)
{
    struct expeditions *expeditions = context;
    const struct content *content = expeditions_content(expeditions);
    if (content == NULL) {
        call_refuse_expedition(call, EXPEDITION_REFUSED_NO_DUNGEON);
        return;
    }
    struct query *query = memory_allocate(sizeof *query);
    query->call = call;
    query->account = call->account->id;
    query->day = daily_runs_today(expeditions) - json_get_int(call->params, "days_ago", 0);
    daily_date(query->day, query->view.date);
    int depth = daily_depth(&content->dungeon, daily_seed(expeditions->daily_secret, query->day));
    query->view.area =
        region_copy_text(&query->region, dungeon_area_at(&content->dungeon, depth)->name);
    store_read(expeditions->services.store, read_board, on_board, query);
}

const struct method daily_methods[] = {
    {.name = "expedition.daily", .handle = daily, .effect = EFFECT_READS},
    {0},
};
