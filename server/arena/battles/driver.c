/* A battle's clocks and its one timer. */
#include "server/arena/battles/driver.h"

#include <stdlib.h>

#include "common/ai/ai.h"
#include "common/base/memory.h"
#include "common/rules/battle/queue.h"
#include "server/arena/battles/attendance.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/latecomers.h"
#include "server/arena/battles/pauses.h"
#include "server/arena/battles/shelf.h"
#include "server/arena/battles/thinker.h"

#define NEVER INT64_MAX

static int64_t earlier(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static int64_t now_ms(const struct live_battle *live)
{
    return clock_now_ms(live->battles->services.clock);
}

static int64_t turn_ms(const struct live_battle *live)
{
    return live->match.terms.turn_seconds * INT64_C(1000);
}

static bool is_offline(const struct live_battle *live, int player)
{
    return live_is_person(live, player) && !attendance_has_left(live, player) &&
           attendance_seat(live, player) == NULL;
}

int64_t driver_wait_left_ms(const struct live_battle *live, int player)
{
    if (!live->is_hardcore || !is_offline(live, player) ||
        live->now.battle.presence[player] == PRESENCE_SURRENDERED)
        return -1;
    int64_t left_ms =
        HARDCORE_WAIT_MS - stopwatch_read_ms(&live->fighters[player].awaited, now_ms(live));
    return left_ms > 0 ? left_ms : -1;
}

/* A hardcore battle waits for ever while nobody is connected, and for a while if a friend is. */
static bool is_waiting(const struct live_battle *live)
{
    bool is_anyone_awaited = false;
    for (int player = 0; player < live->match.entrant_count; player++)
        is_anyone_awaited |= driver_wait_left_ms(live, player) >= 0;
    return is_anyone_awaited || (live->is_hardcore && !attendance_is_anyone_seated(live));
}

static bool is_being_played(const struct live_battle *live)
{
    return !live_is_over(live) && !live->now.battle.paused &&
           (terms_are_binding(&live->match.terms) || attendance_is_anyone_seated(live));
}

static bool time_passes(const struct live_battle *live)
{
    return is_being_played(live) && !is_waiting(live);
}

/* Clocks are there so that nobody keeps another person waiting. */
static bool has_company(const struct live_battle *live)
{
    int people = 0;
    for (int player = 0; player < live->match.entrant_count; player++)
        people += live_is_person(live, player) && !attendance_has_left(live, player) &&
                  !latecomers_looks_on(live, player);
    return people > 1;
}

bool driver_clock_is_running(const struct live_battle *live)
{
    return turn_ms(live) > 0 && time_passes(live) && has_company(live);
}

/* A unit's clock runs whoever commands it, so that handing it around buys no time. After a restart
 * it waits until its commander is back, since the delay is the server's fault. */
static void run_turn_clocks(struct live_battle *live)
{
    const struct battle *battle = &live->now.battle;
    bool clocks_run = driver_clock_is_running(live);
    for (int unit = 0; unit < battle->unit_count; unit++) {
        uint8_t controller = battle_controller(battle, unit);
        bool has_come = controller == BATTLE_AI || live->fighters[controller].has_come;
        if (battle->units[unit].turn.open)
            stopwatch_run(&live->turns[unit], clocks_run && has_come, now_ms(live));
        else
            driver_reset_clock(live, unit);
    }
}

/* Most turns are over before their clock is first due to be stored, and so cost no write. */
static bool needs_storing(const struct stopwatch *watch, int stored_ms)
{
    int64_t unstored_ms = watch->used_ms - stored_ms;
    return unstored_ms < 0 || unstored_ms >= CLOCK_STORED_EVERY_MS ||
           (unstored_ms > 0 && !watch->is_running);
}

static int64_t storing_due_ms(const struct stopwatch *watch, int stored_ms)
{
    return stopwatch_due_ms(watch, stored_ms + (int64_t)CLOCK_STORED_EVERY_MS);
}

static void store_clocks(struct live_battle *live)
{
    bool has_changed = needs_storing(&live->pauses, live->match.pause_used_ms);
    for (int unit = 0; unit < live->now.battle.unit_count; unit++)
        has_changed |= needs_storing(&live->turns[unit], live->match.turn_used_ms[unit]);
    if (!has_changed || live_is_over(live))
        return;
    live->match.pause_used_ms = (int)live->pauses.used_ms;
    for (int unit = 0; unit < live->now.battle.unit_count; unit++)
        live->match.turn_used_ms[unit] = (int)live->turns[unit].used_ms;
    live_save_match(live);
}

static void run_absence_clocks(struct live_battle *live)
{
    bool passes = time_passes(live);
    for (int player = 0; player < live->match.entrant_count; player++) {
        struct fighter *fighter = &live->fighters[player];
        if (is_offline(live, player) && live->now.battle.presence[player] == PRESENCE_PRESENT)
            stopwatch_run(&fighter->offline, passes, now_ms(live));
        else
            fighter->offline = (struct stopwatch){0};
        stopwatch_run(&fighter->awaited,
                      is_being_played(live) && driver_wait_left_ms(live, player) >= 0,
                      now_ms(live));
    }
}

static void run_clocks(struct live_battle *live, struct battle_task task)
{
    run_turn_clocks(live);
    pauses_run_clock(live, now_ms(live));
    store_clocks(live);
    run_absence_clocks(live);
    if (!live->is_ticking)
        live->ticked_at_ms = now_ms(live);
    live->is_ticking = time_passes(live) && task.kind == TASK_ADVANCE;
}

static int64_t turn_due_ms(const struct live_battle *live, int unit)
{
    return battle_controller(&live->now.battle, unit) != BATTLE_AI
               ? stopwatch_due_ms(&live->turns[unit], turn_ms(live))
               : NEVER;
}

int64_t driver_remaining_ms(const struct live_battle *live, int unit)
{
    int64_t due_ms = turn_due_ms(live, unit);
    if (due_ms == NEVER)
        return -1;
    return due_ms - earlier(now_ms(live), due_ms);
}

static int64_t absence_due_ms(const struct live_battle *live, int player)
{
    int64_t grace_ms = turn_ms(live) > ABSENCE_GRACE_MS ? turn_ms(live) : ABSENCE_GRACE_MS;
    return stopwatch_due_ms(&live->fighters[player].offline, grace_ms);
}

static int64_t task_due_ms(const struct live_battle *live, struct battle_task task)
{
    if (task.kind == TASK_AI_TURN) {
        const struct battle *battle = &live->now.battle;
        if (live->is_thinking || live->is_counting_meetings ||
            (battle->units[task.unit].owner != BATTLE_AI && is_waiting(live)))
            return NEVER;
        uint8_t commander = battle->units[task.unit].commander;
        bool is_auto = commander != BATTLE_AI && battle->presence[commander] == PRESENCE_AUTO;
        return live->ai_played_at_ms +
               (is_auto ? live->match.entrants[commander].auto_delay_ms : 0);
    }
    return live->is_ticking ? live->ticked_at_ms + (int64_t)task.ticks * ACTIVE_TICK_MS : NEVER;
}

static void advance(struct live_battle *live, int64_t ticks)
{
    struct battle_command command = {
        .type = COMMAND_ADVANCE,
        .player = BATTLE_AI,
        .ticks = (int)earlier(ticks, ADVANCE_MAX_TICKS),
    };
    live->ticked_at_ms += (int64_t)command.ticks * ACTIVE_TICK_MS;
    live_play(live, &command);
}

void driver_catch_up(struct live_battle *live)
{
    if (!live->is_ticking)
        return;
    /* The tick on which something happens is left to the timer, so the command stays legal. */
    int64_t ticks = earlier((now_ms(live) - live->ticked_at_ms) / ACTIVE_TICK_MS,
                            battle_next_task(&live->now.battle).ticks - 1);
    if (ticks > 0)
        advance(live, ticks);
}

static void on_thought(void *context)
{
    struct live_battle *live = context;
    live->is_thinking = false;
    live->has_thought = true;
    if (live->berth != NULL)
        driver_schedule(live);
}

/* Takes `master`'s order if it has one that the battle has not outrun, and otherwise asks for one.
 */
static bool consult_master(struct live_battle *live, int unit, struct battle_command *order)
{
    const struct battle *battle = &live->now.battle;
    if (live->thought == NULL)
        live->thought = memory_allocate(sizeof *live->thought);
    *order = live->thought->order;
    bool is_ready = live->has_thought && order->player == battle_controller(battle, unit) &&
                    battle_check(battle, order) == BATTLE_ACCEPTED;
    live->has_thought = false;
    live->is_thinking = !is_ready;
    if (!is_ready) {
        thinker_ask(live->battles->thinker, live->thought, live, unit, on_thought, live);
    } else if (order->type != COMMAND_MOVE) {
        free(live->thought);
        live->thought = NULL;
    }
    return is_ready;
}

static void run_task(struct live_battle *live, struct battle_task task)
{
    if (task.kind == TASK_ADVANCE) {
        advance(live, task.ticks);
        return;
    }
    const struct battle *battle = &live->now.battle;
    struct ai_style style = {.policy = (enum battle_policy)battle->units[task.unit].policy};
    struct battle_command order;
    if (style.policy != POLICY_MASTER) {
        order = ai_choose(battle, task.unit, style, &live->ai_seed);
    } else if (!consult_master(live, task.unit, &order)) {
        driver_schedule(live);
        return;
    }
    live->ai_played_at_ms = now_ms(live);
    live_play(live, &order);
}

/* All who are late are dealt with before anyone is judged, so two absent sides draw. */
static void enforce_deadlines(struct live_battle *live)
{
    const struct battle *battle = &live->now.battle;
    int64_t now = now_ms(live);
    for (int player = 0; player < live->match.entrant_count; player++) {
        if (absence_due_ms(live, player) <= now) {
            attendance_withdraw_surrenders(live);
            attendance_cover(live, player);
        }
    }
    for (int unit = 0; unit < battle->unit_count; unit++) {
        if (turn_due_ms(live, unit) <= now) {
            struct battle_command timeout = battle_order(battle, unit, COMMAND_TIMEOUT);
            timeout.player = BATTLE_AI;
            attendance_withdraw_surrenders(live);
            live_play(live, &timeout);
        }
    }
    attendance_judge(live);
}

static bool has_wait_run_out(const struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count; player++)
        if (stopwatch_due_ms(&live->fighters[player].awaited, HARDCORE_WAIT_MS) <= now_ms(live))
            return true;
    return false;
}

static void on_due(void *berth)
{
    struct live_battle *live = berth_battle(berth);
    struct battle_task task = battle_next_task(&live->now.battle);
    if (pauses_end_due_ms(live) <= now_ms(live)) {
        live_play(live, &(struct battle_command){.type = COMMAND_RESUME, .player = BATTLE_AI});
    } else if (has_wait_run_out(live)) {
        attendance_changed(live);
    } else if (task_due_ms(live, task) <= now_ms(live)) {
        run_task(live, task);
    } else {
        enforce_deadlines(live);
        driver_schedule(live);
    }
}

static void on_idle(void *berth)
{
    struct live_battle *live = berth_battle(berth);
    bool is_followed =
        live->catch_ups != NULL || attendance_is_anyone_seated(live) ||
        topics_count_subscribers(live->battles->services.topics, live_topic(live)) > 0;
    if (is_followed)
        driver_schedule(live);
    else
        battles_put_to_sleep(live);
}

void driver_schedule(struct live_battle *live)
{
    struct battle_task task = battle_next_task(&live->now.battle);
    run_clocks(live, task);
    int64_t due_ms = earlier(task_due_ms(live, task), pauses_end_due_ms(live));
    due_ms = earlier(due_ms, storing_due_ms(&live->pauses, live->match.pause_used_ms));
    for (int unit = 0; unit < live->now.battle.unit_count; unit++) {
        due_ms = earlier(due_ms, turn_due_ms(live, unit));
        due_ms =
            earlier(due_ms, storing_due_ms(&live->turns[unit], live->match.turn_used_ms[unit]));
    }
    for (int player = 0; player < live->match.entrant_count; player++) {
        due_ms = earlier(due_ms, absence_due_ms(live, player));
        due_ms =
            earlier(due_ms, stopwatch_due_ms(&live->fighters[player].awaited, HARDCORE_WAIT_MS));
    }
    struct clock *clock = live->battles->services.clock;
    if (due_ms != NEVER) {
        clock_timer_start(clock, &live->berth->timer, due_ms - earlier(now_ms(live), due_ms),
                          on_due, live->berth);
    } else {
        clock_timer_start(clock, &live->berth->timer,
                          live_is_over(live) ? FINISHED_BATTLE_AWAKE_MS : IDLE_BATTLE_AWAKE_MS,
                          on_idle, live->berth);
    }
}

void driver_reset_clock(struct live_battle *live, int unit)
{
    live->turns[unit] = (struct stopwatch){0};
}

void driver_after_command(struct live_battle *live, const struct battle_command *command)
{
    /* A player with several golems open has a whole turn's time for each. */
    const struct battle *battle = &live->now.battle;
    bool is_order = command->type == COMMAND_MOVE || command->type == COMMAND_ACT ||
                    command->type == COMMAND_END_TURN;
    if (is_order && command->player != BATTLE_AI && !battle->units[command->unit].turn.open) {
        for (int unit = 0; unit < battle->unit_count; unit++)
            if (battle_controller(battle, unit) == command->player)
                driver_reset_clock(live, unit);
    }
    driver_schedule(live);
}
