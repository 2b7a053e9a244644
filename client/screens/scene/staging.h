/* Turning events into what is seen and heard. */
#pragma once

#include "client/screens/scene/cues.h"

struct json;

/* How events are to be staged, and where visuals and sounds come from. */
struct stagecraft {
    uint64_t now_ms;
    int speed_percent; /* 0: nothing moves */
    bool is_calm;      /* no shakes and no flashes */
    int side;          /* the viewer's */
    size_t log_end;
    const struct ability *performing; /* what the event is a part of, or NULL */

    /* A `visual`, which the caller frees, or NULL. */
    struct json *(*find_visual)(const void *context, const char *id);
    void (*play_sound)(const void *context, const char *id, uint64_t delay_ms);
    const void *context;
};

/* Adds the event's cues, and plays its sound when they start. `battle` is the state after it. */
void stage_event(struct cues *cues, const struct battle *battle, const struct battle_event *event,
                 const struct stagecraft *craft);
