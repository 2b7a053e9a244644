/* The timeline of cues. */
#include "client/screens/scene/cues.h"

#include <string.h>

enum {
    RISING_HOLDS = 4, /* rising text lasts this many times as long as it holds up the next cue */
    /* Cues play at double speed when the picture is this far behind. In real time it must not
     * fall far behind at all. */
    HURRY_BACKLOG_MS = 3000,
    HURRY_BACKLOG_ACTIVE_MS = 400,
};

static void drop_finished(struct cues *cues, uint64_t now_ms)
{
    size_t finished = 0;
    while (finished < cues->count &&
           cues->items[finished].start_ms + cues->items[finished].length_ms <= now_ms)
        finished++;
    cues->count -= finished;
    memmove(cues->items, cues->items + finished, cues->count * sizeof cues->items[0]);
}

uint64_t cues_backlog_ms(const struct cues *cues, uint64_t now_ms)
{
    return cues->end_ms > now_ms ? cues->end_ms - now_ms : 0;
}

void cues_add(struct cues *cues, const struct cue *cue, uint64_t hold_ms, uint64_t now_ms)
{
    drop_finished(cues, now_ms);
    if (cues->count == CUES_MAX)
        cues_skip(cues);
    uint64_t backlog_ms = cues_backlog_ms(cues, now_ms);
    uint64_t hurry_ms =
        cue->battle.setup->pace == PACE_ACTIVE ? HURRY_BACKLOG_ACTIVE_MS : HURRY_BACKLOG_MS;
    hold_ms = hold_ms * hurry_ms / (hurry_ms + backlog_ms) + 1;

    struct cue *added = &cues->items[cues->count++];
    *added = *cue;
    added->start_ms = now_ms + backlog_ms;
    added->length_ms = cue->kind == CUE_RISING ? hold_ms * RISING_HOLDS : hold_ms;
    cues->end_ms = added->start_ms + hold_ms;
}

void cues_skip(struct cues *cues)
{
    cues->count = 0;
    cues->end_ms = 0;
}

const struct cue *cues_current(const struct cues *cues, uint64_t now_ms)
{
    for (size_t index = cues->count; index > 0 && now_ms < cues->end_ms; index--)
        if (cues->items[index - 1].start_ms <= now_ms)
            return &cues->items[index - 1];
    return NULL;
}

bool cues_playing(const struct cues *cues, uint64_t now_ms)
{
    for (size_t index = 0; index < cues->count; index++)
        if (now_ms < cues->items[index].start_ms + cues->items[index].length_ms)
            return true;
    return false;
}

int cue_progress(const struct cue *cue, uint64_t now_ms, int steps)
{
    if (now_ms < cue->start_ms || now_ms >= cue->start_ms + cue->length_ms)
        return -1;
    return (int)((now_ms - cue->start_ms) * (uint64_t)steps / cue->length_ms);
}
