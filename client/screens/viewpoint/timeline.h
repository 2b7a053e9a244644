/* A battle's events as cues, laid out in time, with their sounds.
 *
 * The real battle never waits for them. Each cue is kept with the battle as it stood after its
 * event, so that the board can show the past while cues play. Skipping them is forgetting them. */
#pragma once

#include "client/screens/viewpoint/names.h"
#include "client/screens/viewpoint/visual.h"
#include "common/rules/battle/event.h"

struct moment {
    struct board_cue cue;
    struct battle battle;
    size_t log_end; /* how much of the log had been written */
};

/* All zeroes is an empty timeline. */
struct timeline {
    struct moment *moments; /* in the order in which they start */
    size_t count;
    uint64_t end_ms; /* when the board catches up with the real battle */
};

/* How an event is to be shown, and where visuals and sounds come from. */
struct presentation {
    uint64_t now_ms;
    int speed_percent; /* 0: nothing moves */
    bool is_calm;      /* no shakes and no flashes */
    int side;          /* the viewer's */
    size_t log_end;
    const struct ability *performing; /* what the event is a part of, or NULL */

    bool (*find_visual)(const void *context, const char *id, struct visual *visual);
    void (*play_sound)(const void *context, const char *id, uint64_t delay_ms);
    const void *context;
};

/* Adds the event's cues, and plays its sound when they start. `battle` is the state after it. */
void timeline_add(struct timeline *timeline, const struct battle *battle,
                  const struct battle_event *event, const struct presentation *how);

/* Forgets every cue, and frees them. */
void timeline_clear(struct timeline *timeline);

/* How long until a cue that was added now would start. */
uint64_t timeline_backlog_ms(const struct timeline *timeline, uint64_t now_ms);

/* The moment to show, or NULL once the board has caught up. */
const struct moment *timeline_current(const struct timeline *timeline, uint64_t now_ms);

/* How long until a cue starts or ends, or the board catches up; or 0 if none of these will. */
uint64_t timeline_next_change_ms(const struct timeline *timeline, uint64_t now_ms);
