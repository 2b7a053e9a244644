/* The way of a command: decide and apply, store, settle, publish. */
#include "server/arena/battles/live.h"

#include <stdlib.h>

#include "common/ai/master.h"
#include "common/base/memory.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/content/content.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/driver.h"
#include "server/arena/battles/history.h"
#include "server/arena/battles/settlement.h"
#include "server/arena/battles/snapshots.h"
#include "server/arena/battles/views.h"
#include "server/store/battle_table.h"

struct recording {
    struct live_battle *live;
    struct json *events;
};

static void record_event(void *context, const struct battle *battle,
                         const struct battle_event *event)
{
    struct recording *recording = context;
    json_add(recording->events, NULL, event_encode(battle->setup, event));
    if (event->type == EVENT_TURN_OPENED)
        driver_reset_clock(recording->live, event->unit);
}

/* Takes over `events`. `command` is NULL for the start. */
static void store_record(struct live_battle *live, const struct battle_command *command,
                         struct json *events)
{
    struct json *record =
        record_encode(live->now.battle.setup, live->now.seq, live->dice.rolls, command, events);
    char *text = json_to_text(record);
    if (command == NULL)
        journal_begin(&live->battles->journal, live->id, text);
    else
        journal_append(&live->battles->journal, &live->chain, live->now.seq, text);
    free(text);
    json_free(record);
}

static void publish(struct live_battle *live, const char *events)
{
    struct json *notice =
        battle_events_view(live->id, &live->now, json_new_printed(events), live->settlement);
    if (driver_clock_is_running(live))
        json_add(notice, "clocks", live_clocks_view(live));
    char *text = json_to_text(notice);
    topics_publish_text(live->battles->services.topics, live_topic(live), "battle.events", text);
    history_note(live, text);
    free(text);
    json_free(notice);
}

static void announce_end(struct live_battle *live)
{
    struct battles *battles = live->battles;
    journal_checkpoint(&battles->journal, &live->chain);
    topics_end(battles->services.topics, live_topic(live));
    for (int i = 0; i < battles->observer_count; i++)
        if (battles->observers[i].finished != NULL)
            battles->observers[i].finished(battles->observers[i].context, live);
}

struct live_battle *live_create(struct battles *battles, int64_t id)
{
    struct live_battle *live = memory_allocate(sizeof *live);
    live->id = live->chain.battle = id;
    live->battles = battles;
    live->content = content_retain(accounts_content(battles->services.accounts));
    return live;
}

void live_begin(struct live_battle *live)
{
    struct recording recording = {live, json_new_array()};
    battle_start(&live->now.battle, live->fielded, fair_dice_use(&live->dice),
                 &(struct event_sink){record_event, &recording});
    store_record(live, NULL, recording.events);
}

enum battle_refusal live_play(struct live_battle *live, const struct battle_command *command)
{
    struct recording recording = {live, json_new_array()};
    enum battle_refusal refusal =
        battle_play(&live->now.battle, command, fair_dice_use(&live->dice),
                    &(struct event_sink){record_event, &recording});
    if (refusal == BATTLE_ACCEPTED) {
        /* Printed once, for the journal and for everyone who follows. */
        char *events = json_to_text(recording.events);
        live->now.seq++;
        store_record(live, command, json_new_printed(events));
        if (live->now.seq % SNAPSHOT_EVERY_RECORDS == 0)
            live_store_snapshot(live);
        if (live_is_over(live))
            settlement_make(live);
        driver_after_command(live, command);
        publish(live, events);
        if (live_is_over(live))
            announce_end(live);
        free(events);
    }
    json_free(recording.events);
    return refusal;
}

enum battle_refusal live_submit(struct live_battle *live, const struct battle_command *command)
{
    enum battle_refusal refusal = battle_check(&live->now.battle, command);
    if (refusal != BATTLE_ACCEPTED)
        return refusal;
    struct entrant *entrant = &live->match.entrants[command->player];
    if (!entrant->has_played) {
        entrant->has_played = true;
        live_save_match(live);
    }
    driver_catch_up(live);
    return live_play(live, command);
}

void live_save_match(const struct live_battle *live)
{
    char *stored = match_to_stored(&live->match);
    battle_table_save_match(live->battles->services.store, live->id, stored);
    free(stored);
}

void live_free(struct live_battle *live)
{
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++)
        free(live->fighters[player].late_name);
    free(live->master);
    json_free(live->settlement);
    free(live->fielded);
    decoded_battle_free(&live->now);
    match_free(&live->match);
    content_release(live->content);
    free(live);
}
