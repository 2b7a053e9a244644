/* The way of a command: decide and apply, store, settle, publish. */
#include "server/arena/battles/live.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/record.h"
#include "common/content/content.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/driver.h"
#include "server/arena/battles/history.h"
#include "server/arena/battles/settlement.h"
#include "server/arena/battles/shelf.h"
#include "server/arena/battles/snapshots.h"
#include "server/arena/battles/views.h"
#include "server/store/battle_table.h"

struct recording {
    struct live_battle *live;
    struct json_pen events; /* printed once, for the journal and for everyone who follows */
};

static struct recording begin_recording(struct live_battle *live)
{
    struct recording recording = {live, json_pen_for_text()};
    json_open_array(&recording.events, NULL);
    return recording;
}

/* The caller frees the text. */
static char *end_recording(struct recording *recording)
{
    json_close_array(&recording->events);
    return buffer_take(&recording->events.text);
}

static void record_event(void *context, const struct battle *battle,
                         const struct battle_event *event)
{
    struct recording *recording = context;
    event_write(&recording->events, battle->setup, event);
    if (event->type == EVENT_TURN_OPENED)
        driver_reset_clock(recording->live, event->unit);
}

/* `command` is NULL for the start. */
static void store_record(struct live_battle *live, const struct battle_command *command,
                         const char *events)
{
    char *text =
        record_print(live->now.battle.setup, live->now.seq, live->dice.rolls, command, events);
    if (command == NULL)
        journal_begin(&live->battles->journal, live->id, text);
    else
        journal_append(&live->battles->journal, &live->berth->chain, live->now.seq, text);
    free(text);
}

static void publish(struct live_battle *live, const char *events)
{
    char *text = live_print_events(live, events);
    topics_publish_text(live->battles->services.topics, live_topic(live), "battle.events", text);
    history_note(live, text);
    free(text);
}

static void announce_end(struct live_battle *live)
{
    struct battles *battles = live->battles;
    journal_checkpoint(&battles->journal, &live->berth->chain);
    topics_end(battles->services.topics, live_topic(live));
    for (int i = 0; i < battles->observer_count; i++)
        if (battles->observers[i].finished != NULL)
            battles->observers[i].finished(battles->observers[i].context, live);
}

struct live_battle *live_create(struct battles *battles, int64_t id)
{
    struct live_battle *live = memory_allocate(sizeof *live);
    live->id = id;
    live->holders = 1;
    live->battles = battles;
    live->content = content_retain(accounts_content(battles->services.accounts));
    return live;
}

void live_begin(struct live_battle *live)
{
    struct recording recording = begin_recording(live);
    battle_start(&live->now.battle, live->fielded, fair_dice_use(&live->dice),
                 &(struct event_sink){record_event, &recording});
    char *events = end_recording(&recording);
    store_record(live, NULL, events);
    free(events);
}

enum battle_refusal live_play(struct live_battle *live, const struct battle_command *command)
{
    struct recording recording = begin_recording(live);
    enum battle_refusal refusal =
        battle_play(&live->now.battle, command, fair_dice_use(&live->dice),
                    &(struct event_sink){record_event, &recording});
    char *events = end_recording(&recording);
    if (refusal == BATTLE_ACCEPTED) {
        live->now.seq++;
        store_record(live, command, events);
        if (live->now.seq % SNAPSHOT_EVERY_RECORDS == 0)
            live_store_snapshot(live);
        if (live_is_over(live))
            settlement_make(live);
        driver_after_command(live, command);
        publish(live, events);
        if (live_is_over(live))
            announce_end(live);
    }
    free(events);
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

struct live_battle *live_retain(struct live_battle *live)
{
    live->holders++;
    return live;
}

void live_release(struct live_battle *live)
{
    if (--live->holders > 0)
        return;
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++)
        free(live->fighters[player].late_name);
    free(live->thought);
    json_free(live->settlement);
    free(live->fielded);
    decoded_battle_free(&live->now);
    match_free(&live->match);
    content_release(live->content);
    free(live);
}
