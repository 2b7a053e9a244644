/* Who has asked for a pause, and how long one may last. */
#include "server/arena/battles/pauses.h"

#include "server/arena/battles/attendance.h"

/* Nobody can be asked on a side of AI players. In a friendly battle, nor need those be who are
 * offline: the pause waits for them. */
static bool has_agreed(const struct live_battle *live, int side)
{
    bool must_be_asked = terms_are_binding(&live->match.terms);
    for (int player = 0; player < live->match.entrant_count; player++) {
        if (live_side_of(live, player) != side || attendance_seat(live, player) == NULL)
            continue;
        if (live->fighters[player].asks_pause)
            return true;
        must_be_asked = true;
    }
    return !must_be_asked;
}

/* False if there were none. */
static bool drop_requests(struct live_battle *live)
{
    bool had_any = false;
    for (int player = 0; player < live->match.entrant_count; player++) {
        had_any |= live->fighters[player].asks_pause;
        live->fighters[player].asks_pause = false;
    }
    return had_any;
}

enum battle_refusal pauses_ask(struct live_battle *live, int player)
{
    struct battle_command pause = {.type = COMMAND_PAUSE, .player = (uint8_t)player};
    enum battle_refusal refusal = battle_check(&live->now.battle, &pause);
    if (refusal != BATTLE_ACCEPTED)
        return refusal;
    if (terms_are_binding(&live->match.terms) && live->pauses.used_ms >= BINDING_PAUSE_MS)
        return BATTLE_REFUSED_CANNOT_PAUSE;
    if (!terms_are_versus(&live->match.terms))
        return live_submit(live, &pause);
    live->fighters[player].asks_pause = true;
    if (has_agreed(live, 1 - live_side_of(live, player))) {
        drop_requests(live);
        refusal = live_submit(live, &pause);
    }
    attendance_publish(live);
    return refusal;
}

enum battle_refusal pauses_end(struct live_battle *live, int player)
{
    if (!drop_requests(live))
        return live_submit(
            live, &(struct battle_command){.type = COMMAND_RESUME, .player = (uint8_t)player});
    attendance_publish(live);
    return BATTLE_ACCEPTED;
}

void pauses_run_clock(struct live_battle *live, int64_t now_ms)
{
    bool is_limited = terms_are_binding(&live->match.terms) && !live_is_over(live);
    stopwatch_run(&live->pauses, is_limited && live->now.battle.paused, now_ms);
}

int64_t pauses_end_due_ms(const struct live_battle *live)
{
    return stopwatch_due_ms(&live->pauses, BINDING_PAUSE_MS);
}
