/* Short animations, laid out in time.
 *
 * The real state never waits for them. Each cue carries the battle as it stood after its event, so
 * a front end shows the past while cues play, and skipping them is only forgetting them. */
#pragma once

#include "client/screens/scene/names.h"
#include "common/rules/battle/event.h"

enum {
    CUES_MAX = 160,
    CUE_MAX_GLYPHS = 8,
};

enum cue_kind {
    /* The shapes of a visual's parts, drawn with `glyphs`, under the caption `text`. */
    CUE_BOLT,
    CUE_BEAM,
    CUE_BURST,
    CUE_RAIN,
    CUE_SWIRL,
    CUE_FLASH,
    CUE_SHAKE,

    CUE_STEPS,  /* `unit` goes along `path` */
    CUE_RISING, /* `text` rises from `to` */
    CUE_BANNER, /* `text` across the field */
};

struct cue {
    enum cue_kind kind;
    uint64_t start_ms;
    uint64_t length_ms; /* rising text goes on while later cues play */
    uint8_t unit;
    bool flinches; /* the unit of a CUE_RISING does */
    struct tile from;
    struct tile to;
    struct path path;
    struct tile_set area;
    enum style style;
    struct label text;
    int glyph_count;
    int32_t glyphs[CUE_MAX_GLYPHS];
    size_t log_end; /* how much of the log had been written */
    struct battle battle;
};

/* All zeroes has no cues. */
struct cues {
    size_t count;
    uint64_t end_ms; /* when the picture catches up with the real state */
    struct cue items[CUES_MAX];
};

/* Queues a cue, which holds up the next for `hold_ms`; but the further behind the picture is, the
 * faster cues go. Its times are filled in here. */
void cues_add(struct cues *cues, const struct cue *cue, uint64_t hold_ms, uint64_t now_ms);

/* How long until a cue that was added now would start. */
uint64_t cues_backlog_ms(const struct cues *cues, uint64_t now_ms);

void cues_skip(struct cues *cues);

/* The cue whose battle is to be shown, or NULL once the picture has caught up. */
const struct cue *cues_current(const struct cues *cues, uint64_t now_ms);

/* Whether anything still moves. */
bool cues_playing(const struct cues *cues, uint64_t now_ms);

/* How far a cue has got, from 0 to `steps` - 1; or -1 when it is not playing. */
int cue_progress(const struct cue *cue, uint64_t now_ms, int steps);
