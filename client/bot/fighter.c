/* Plays the bot's units from its own copy of the battle. */
#include "client/bot/fighter.h"

#include <inttypes.h>
#include <stdio.h>

#include "client/link/battle/follower.h"
#include "common/codec/battle/commands.h"

enum {
    MAX_REFUSALS = 3
};

static void on_changed(void *context)
{
    struct fighter *fighter = context;
    fighter->refusals = 0;
    caller_wake(fighter->caller);
}

static void on_failed(void *context, const char *sentence)
{
    const struct fighter *fighter = context;
    caller_fail(fighter->caller, "%s", sentence);
}

static uint8_t own_player(const struct fighter *fighter)
{
    return battle_mirror_find_player(follower_mirror(fighter->follower),
                                     link_account_name(fighter->caller->link));
}

void fighter_leave(struct fighter *fighter)
{
    follower_destroy(fighter->follower);
    fighter->follower = NULL;
}

/* Titles hold nothing that could command a terminal: the decoder sees to that. */
static void report(struct fighter *fighter)
{
    const struct battle_mirror *mirror = follower_mirror(fighter->follower);
    const struct battle *battle = battle_mirror_state(mirror);
    const char *title = battle->setup->title;
    int side = battle->setup->players[own_player(fighter)].side;
    const char *outcome = battle->winner == side             ? "won"
                          : battle->winner == BATTLE_NO_SIDE ? "drew"
                                                             : "lost";
    fighter->last_battle = battle_mirror_id(mirror);
    fighter->battles++;
    printf("%s battle %" PRId64 " (%s) in %d round%s\n", outcome, fighter->last_battle,
           title ? title : "untitled", battle->round, battle->round == 1 ? "" : "s");
    fflush(stdout);
}

/* Reports and leaves the battle, unless the bot was only an onlooker. */
static void finish(struct fighter *fighter)
{
    if (own_player(fighter) != BATTLE_AI)
        report(fighter);
    fighter_leave(fighter);
}

void fighter_enter(struct fighter *fighter, const struct json *snapshot)
{
    static const struct follower_listener listener = {.changed = on_changed, .failed = on_failed};
    int64_t id = json_get_integer(snapshot, "battle", -1);
    if (id == fighter->last_battle)
        return;
    if (fighter->follower) {
        const struct battle_mirror *mirror = follower_mirror(fighter->follower);
        if (battle_mirror_id(mirror) != id && battle_is_over(battle_mirror_state(mirror)))
            finish(fighter);
        fighter_leave(fighter);
    }
    struct problem problem;
    fighter->follower =
        follower_create(fighter->caller->link, snapshot, &listener, fighter, &problem);
    if (!fighter->follower)
        caller_fail(fighter->caller, "The battle could not be read: %s", problem.text);
    fighter->refusals = 0;
}

void fighter_catch_up(struct fighter *fighter)
{
    if (fighter->follower)
        follower_fetch(fighter->follower);
}

/* An ally or the clock may get there first, and then the events have changed the battle before the
 * refusal comes. Refusals with no change mean that the server plays by other rules. */
static bool on_refused(void *context, const char *reason)
{
    (void)reason;
    struct fighter *fighter = context;
    return ++fighter->refusals <= MAX_REFUSALS;
}

static void give_order(struct fighter *fighter, int unit)
{
    static const struct caller_handler handler = {.refused = on_refused};
    const struct battle_mirror *mirror = follower_mirror(fighter->follower);
    const struct battle *battle = battle_mirror_state(mirror);
    struct battle_command order = fighter->refusals < MAX_REFUSALS
                                      ? ai_choose(battle, unit, fighter->style, &fighter->seed)
                                      : battle_order(battle, unit, COMMAND_END_TURN);
    caller_send(fighter->caller, order_method(&order),
                order_encode(&order, battle_mirror_id(mirror)), &handler, fighter);
}

bool fighter_think(struct fighter *fighter)
{
    if (!fighter->follower || follower_is_fetching(fighter->follower))
        return fighter->follower != NULL;
    const struct battle *battle = battle_mirror_state(follower_mirror(fighter->follower));
    uint8_t player = own_player(fighter);
    if (battle_is_over(battle) || player == BATTLE_AI) {
        finish(fighter);
        return false;
    }
    uint8_t open[BATTLE_MAX_UNITS];
    int count = battle->paused ? 0 : battle_open_units(battle, open);
    for (int index = 0; index < count; index++) {
        if (battle->units[open[index]].commander == player) {
            give_order(fighter, open[index]);
            break;
        }
    }
    return true;
}
