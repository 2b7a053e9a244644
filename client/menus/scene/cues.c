/* Choosing and timing the animation of each event. */
#include "client/menus/scene/cues.h"

#include <string.h>

#include "client/menus/scene/narration.h"
#include "common/rules/battle/targeting.h"

enum {
    STEP_MS = 55,
    STRIKE_MS = 320,
    RISING_MS = 800,
    RISING_HOLD_MS = 200, /* before the next cue starts */
    BANNER_MS = 900,
    /* Cues play at double speed when the picture is this far behind. In real time it must not
     * fall far behind at all. */
    HURRY_BACKLOG_MS = 4000,
    HURRY_BACKLOG_ACTIVE_MS = 400,
};

static uint64_t rise(struct cue *cue, enum style style, struct label text)
{
    cue->kind = CUE_RISING;
    cue->to = cue->battle.units[cue->unit].at;
    cue->style = style;
    cue->text = text;
    return RISING_HOLD_MS;
}

static uint64_t plan_strike(struct cue *cue, const struct battle_event *event)
{
    const struct ability *ability = event_performs(event);
    if (!ability) {
        return event->action == ACTION_FLEE
                   ? 0
                   : rise(cue, STYLE_ACCENT,
                          label_format(event->action == ACTION_LINK ? "Link" : "Defend"));
    }
    cue->kind = CUE_STRIKE;
    cue->from = cue->battle.units[event->unit].at;
    cue->to = map_contains(&cue->battle.map, event->to) ? event->to : cue->from;
    if (!ability->delayed || event->type == EVENT_TRIGGERED) {
        cue->area = battle_area(&cue->battle, cue->from, ability, cue->to);
    }
    cue->style = ability->power < 0 ? STYLE_GOOD : ability_style(ability);
    cue->text = label_format("%s", ability->name);
    return STRIKE_MS;
}

static uint64_t plan_damage(struct cue *cue, const struct battle_event *event, int side)
{
    bool telling = event->cause == CAUSE_HIT &&
                   (event->working.critical || event->working.element_percent > 100);
    enum style style = cue->battle.units[event->unit].side == side ? STYLE_BAD : STYLE_STRONG;
    cue->hurts = true;
    return rise(cue, telling ? STYLE_GOLD : style,
                label_format("-%d%s", event->amount, telling ? "!" : ""));
}

static uint64_t plan_phase(struct cue *cue, int side)
{
    const struct battle_unit *unit = &cue->battle.units[cue->unit];
    const char *phase = unit->phase > 0 ? unit->sheet->phases[unit->phase - 1].name : NULL;
    cue->kind = CUE_BANNER;
    cue->style = STYLE_WARNING;
    cue->text = label_format("%s: %s", unit_name(&cue->battle, side, cue->unit).text,
                             phase ? phase : "a new phase");
    return BANNER_MS;
}

/* Fills in the cue, and returns how long it holds up the next: 0 if there is nothing to show. */
static uint64_t plan_cue(struct cue *cue, const struct battle_event *event, int side)
{
    switch (event->type) {
    case EVENT_MOVED:
        cue->kind = CUE_STEPS;
        cue->from = event->from;
        cue->path = event->path;
        return (uint64_t)event->path.length * STEP_MS;
    case EVENT_ACTED:
    case EVENT_TRIGGERED:
        return plan_strike(cue, event);
    case EVENT_DAMAGED:
        return plan_damage(cue, event, side);
    case EVENT_HEALED:
        return rise(cue, STYLE_GOOD, label_format("+%d", event->amount));
    case EVENT_MP_CHANGED:
        return rise(cue, STYLE_MP, label_format("%+d MP", event->amount));
    case EVENT_MISSED:
        return rise(cue, STYLE_NORMAL, label_format("Miss"));
    case EVENT_STATUS_ADDED:
    case EVENT_TURN_SKIPPED:
        return event->status ? rise(cue, STYLE_WARNING, label_format("%s", event->status->name))
                             : 0;
    case EVENT_ONE_MORE:
        return rise(cue, STYLE_GOLD, label_format("One More!"));
    case EVENT_FELL:
        return rise(cue, STYLE_WARNING, label_format("Down!"));
    case EVENT_REVIVED:
    case EVENT_SUMMONED:
        return rise(cue, STYLE_ACCENT, label_format("Rises"));
    case EVENT_PHASE_CHANGED:
        return plan_phase(cue, side);
    default:
        return 0;
    }
}

static void drop_finished(struct cues *cues, uint64_t now_ms)
{
    size_t finished = 0;
    while (finished < cues->count &&
           cues->items[finished].start_ms + cues->items[finished].length_ms <= now_ms) {
        finished++;
    }
    cues->count -= finished;
    memmove(cues->items, cues->items + finished, cues->count * sizeof cues->items[0]);
}

void cues_add(struct cues *cues, const struct battle *battle, const struct battle_event *event,
              struct cue_moment moment)
{
    struct cue cue = {.unit = event->unit, .log_end = moment.log_end, .battle = *battle};
    uint64_t hold_ms = plan_cue(&cue, event, moment.side);
    if (hold_ms == 0) {
        return;
    }
    drop_finished(cues, moment.now_ms);
    if (cues->count == CUES_MAX) {
        cues_skip(cues);
    }
    uint64_t backlog_ms = cues->end_ms > moment.now_ms ? cues->end_ms - moment.now_ms : 0;
    uint64_t hurry_ms =
        battle->setup->pace == PACE_ACTIVE ? HURRY_BACKLOG_ACTIVE_MS : HURRY_BACKLOG_MS;
    hold_ms =
        hold_ms * 100 / (uint64_t)moment.speed_percent * hurry_ms / (hurry_ms + backlog_ms) + 1;

    cue.start_ms = moment.now_ms + backlog_ms;
    cue.length_ms = cue.kind == CUE_RISING ? hold_ms * RISING_MS / RISING_HOLD_MS : hold_ms;
    cues->end_ms = cue.start_ms + hold_ms;
    cues->items[cues->count++] = cue;
}

void cues_skip(struct cues *cues)
{
    cues->count = 0;
    cues->end_ms = 0;
}

const struct cue *cues_current(const struct cues *cues, uint64_t now_ms)
{
    for (size_t index = cues->count; index > 0 && now_ms < cues->end_ms; index--) {
        if (cues->items[index - 1].start_ms <= now_ms) {
            return &cues->items[index - 1];
        }
    }
    return NULL;
}

bool cues_playing(const struct cues *cues, uint64_t now_ms)
{
    for (size_t index = 0; index < cues->count; index++) {
        if (now_ms < cues->items[index].start_ms + cues->items[index].length_ms) {
            return true;
        }
    }
    return false;
}

int cue_progress(const struct cue *cue, uint64_t now_ms, int steps)
{
    if (now_ms < cue->start_ms || now_ms >= cue->start_ms + cue->length_ms) {
        return -1;
    }
    return (int)((now_ms - cue->start_ms) * (uint64_t)steps / cue->length_ms);
}
