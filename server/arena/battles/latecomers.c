/* Seats a latecomer in a battle, and says what they may do there. */
#include "server/arena/battles/latecomers.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/rules/battle/spare_golems.h"
#include "server/arena/battles/attendance.h"

static enum arena_refusal check_seat(const struct live_battle *live, const struct account *account)
{
    if (terms_are_versus(&live->match.terms) || live->is_hardcore)
        return ARENA_REFUSED_WRONG_MODE;
    if (account->battle != 0)
        return ARENA_REFUSED_IN_BATTLE;
    /* Events name players, so no two can have one name; and whoever has left stays out. */
    for (int player = 0; player < live->match.entrant_count; player++)
        if (strcmp(live_name_of(live, player), account->name) == 0)
            return ARENA_REFUSED_ALREADY_FOUGHT;
    return live->match.entrant_count < BATTLE_MAX_SIDE_PLAYERS ? ARENA_ACCEPTED
                                                               : ARENA_REFUSED_SIDE_FULL;
}

static int add_player(struct live_battle *live, struct account *account)
{
    struct accounts *accounts = live->battles->services.accounts;
    struct match *match = &live->match;
    int player = match->entrant_count++;
    match->entrants =
        memory_resize_array(match->entrants, (size_t)match->entrant_count, sizeof *match->entrants);
    match->entrants[player] = (struct entrant){.account = account->id,
                                               .nonce = memory_copy_text(""),
                                               .is_late = true,
                                               .joined_in_round = live->now.battle.round};
    live_save_match(live);

    struct fighter *fighter = &live->fighters[player];
    *fighter = (struct fighter){
        .account = account, .late_name = memory_copy_text(account->name), .has_fresh_foes = true};
    accounts_hold(accounts, account);
    accounts_set_battle(accounts, account, live->id);

    struct battle_setup *setup = live->fielded != NULL ? live->fielded : &live->now.setup->setup;
    setup->players[setup->player_count++] = (struct setup_player){fighter->late_name, .side = 0};
    journal_add_player(&live->battles->journal, live->id, fighter->late_name, 0);
    return player;
}

/* In its owner's name, since an owner can always hand a golem on. */
static void hand_over(struct live_battle *live, int unit, int recipient)
{
    live_play(live, &(struct battle_command){.type = COMMAND_HAND_OVER,
                                             .player = live->now.battle.units[unit].owner,
                                             .unit = unit,
                                             .recipient = (uint8_t)recipient});
}

enum arena_refusal latecomers_check(const struct live_battle *live, const struct account *account,
                                    int *unit)
{
    const struct battle *battle = &live->now.battle;
    enum arena_refusal refusal = check_seat(live, account);
    if (refusal != ARENA_ACCEPTED)
        return refusal;
    if (*unit == ANY_SPARE_GOLEM)
        *unit = battle_find_spare_unit(battle);
    return !live_is_over(live) && battle_unit_is_spare(battle, *unit)
               ? ARENA_ACCEPTED
               : ARENA_REFUSED_NO_SPARE_GOLEM;
}

void latecomers_join(struct live_battle *live, struct account *account, int unit)
{
    int player = add_player(live, account);
    hand_over(live, unit, player);
    attendance_arrive(live, player);
}

bool latecomers_looks_on(const struct live_battle *live, int player)
{
    const struct battle *battle = &live->now.battle;
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (battle->units[unit].commander == player && unit_is_standing(&battle->units[unit]))
            return false;
    return live->match.entrants[player].is_late;
}

bool latecomers_came_in_time(const struct live_battle *live, int player)
{
    const struct entrant *entrant = &live->match.entrants[player];
    int rounds_missed = entrant->joined_in_round - 1;
    return !entrant->is_late || (entrant->has_played && live->match.terms.fight == 0 &&
                                 2 * rounds_missed <= live->now.battle.round);
}

void latecomers_give_back(struct live_battle *live, int player)
{
    const struct battle *battle = &live->now.battle;
    for (int unit = 0; live->match.entrants[player].is_late && unit < battle->unit_count; unit++)
        if (battle->units[unit].commander == player)
            hand_over(live, unit, battle->units[unit].owner);
}
