/* Replays a battle's records on the read-only worker, while the battle itself goes on. */
#include "server/arena/battles/history.h"

#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/codec/battle/record.h"
#include "common/content/content.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/shelf.h"
#include "server/arena/battles/views.h"
#include "server/store/store.h"
#include "server/store/stored_battle.h"

/* All that the worker touches. */
struct rereading {
    int64_t id;
    int64_t since;
    int64_t until;
    const struct battle_definitions *definitions;
    struct json *match;
    struct json *settlement;
    struct decoded_battle state;
    struct history history;
    bool is_complete;
};

/* It keeps its battle awake. */
struct catch_up {
    struct live_battle *live;
    struct rereading past;
    struct buffer meanwhile;
    history_fn *done;
    void *context;
    struct catch_up *prev, *next;
};

static void keep(struct rereading *past, const struct json *record)
{
    if (past->state.seq == past->since) {
        past->history.state =
            battle_print_view(past->id, &past->state, past->match, past->settlement);
    } else if (past->state.seq > past->since) {
        char *events = json_to_text(json_get(record, "events"));
        char *notice = battle_print_events(past->id, &past->state, events, past->settlement);
        buffer_append(&past->history.notices, notice, strlen(notice) + 1);
        free(notice);
        free(events);
    }
    past->is_complete = past->state.seq == past->until;
}

static bool reread_record(struct rereading *past, const char *text)
{
    struct json *record = json_parse(text, strlen(text), NULL);
    bool ok = record != NULL && record_apply(record, past->definitions, &past->state, NULL, NULL);
    if (ok)
        keep(past, record);
    json_free(record);
    return ok && !past->is_complete;
}

static void reread(struct store_reader *reader, void *context)
{
    struct rereading *past = &((struct catch_up *)context)->past;
    struct stored_battle stored;
    if (stored_battle_read(reader, past->id, &stored)) {
        const char *record = stored_battle_next_record(&stored);
        while (record != NULL && reread_record(past, record))
            record = stored_battle_next_record(&stored);
    }
    stored_battle_free(&stored);
}

static void on_reread(void *context, bool ok)
{
    struct catch_up *catch_up = context;
    struct rereading *past = &catch_up->past;
    DL_DELETE(catch_up->live->catch_ups, catch_up);
    buffer_append(&past->history.notices, buffer_text(&catch_up->meanwhile),
                  catch_up->meanwhile.length);
    catch_up->done(catch_up->context, catch_up->live,
                   ok && past->is_complete ? &past->history : NULL);

    buffer_free(&catch_up->meanwhile);
    buffer_free(&past->history.notices);
    free(past->history.state);
    decoded_battle_free(&past->state);
    json_free(past->settlement);
    json_free(past->match);
    live_release(catch_up->live);
    free(catch_up);
}

void history_read(struct live_battle *live, int64_t since, history_fn *done, void *context)
{
    struct battles *battles = live->battles;
    struct catch_up *catch_up = memory_allocate(sizeof *catch_up);
    catch_up->live = live_retain(live);
    catch_up->done = done;
    catch_up->context = context;
    catch_up->past = (struct rereading){
        .id = live->id,
        .since = since,
        .until = live->now.seq,
        .definitions = live->content->definitions,
        .match = match_view(&live->match),
        .settlement = json_copy(live->settlement),
    };
    DL_APPEND(live->catch_ups, catch_up);
    journal_checkpoint(&battles->journal, &live->berth->chain);
    store_read(battles->services.store, reread, on_reread, catch_up);
}

void history_note(struct live_battle *live, const char *notice)
{
    struct catch_up *catch_up = NULL;
    DL_FOREACH (live->catch_ups, catch_up)
        buffer_append(&catch_up->meanwhile, notice, strlen(notice) + 1);
}
