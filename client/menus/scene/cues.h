/* Events laid out in time, as short animations.
 *
 * The real state never waits for them. Each cue carries the battle as it stood after its event, so
 * a front end shows the past while cues play, and skipping them is only forgetting them. */
#pragma once

#include "client/menus/scene/names.h"
#include "common/rules/battle/event.h"

enum {
    CUES_MAX = 128
};

enum cue_kind {
    CUE_STEPS,  /* `unit` goes along `path` from `from` */
    CUE_STRIKE, /* a bolt from `from` to `to`, then a burst over `area`; `text` names it */
    CUE_RISING, /* `text` rises from `to` */
    CUE_BANNER, /* `text` across the field */
};

struct cue {
    enum cue_kind kind;
    uint64_t start_ms;
    uint64_t length_ms; /* rising text goes on while later cues play */
    uint8_t unit;
    bool hurts; /* a CUE_RISING whose unit flinches */
    struct tile from;
    struct tile to;
    struct path path;
    struct tile_set area;
    enum style style;
    struct label text;
    size_t log_end; /* how much of the log had been written */
    struct battle battle;
};

/* All zeroes has no cues. */
struct cues {
    size_t count;
    uint64_t end_ms; /* when the picture catches up with the real state */
    struct cue items[CUES_MAX];
};

struct cue_moment {
    uint64_t now_ms;
    int speed_percent;
    int side; /* the viewer's */
    size_t log_end;
};

/* Queues an event's cue, if it has one. The further behind the picture is, the faster cues go. */
void cues_add(struct cues *cues, const struct battle *battle, const struct battle_event *event,
              struct cue_moment moment);

void cues_skip(struct cues *cues);

/* The cue whose battle is to be shown, or NULL once the picture has caught up. */
const struct cue *cues_current(const struct cues *cues, uint64_t now_ms);

/* Whether anything still moves. */
bool cues_playing(const struct cues *cues, uint64_t now_ms);

/* How far a cue has got, from 0 to `steps` - 1; or -1 when it is not playing. */
int cue_progress(const struct cue *cue, uint64_t now_ms, int steps);
