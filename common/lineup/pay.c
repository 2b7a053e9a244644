/* Works out what a finished battle pays. Nothing here depends on how long it took. */
#include "common/lineup/pay.h"

#include "common/rules/workshop/formulas.h"

static int percent_of(int amount, int percent)
{
    int64_t part = (int64_t)amount * percent / 100;
    return part < GOLEMIST_MAX_GOLD ? (int)part : GOLEMIST_MAX_GOLD;
}

static bool has_earned(const struct battle *battle, int player)
{
    uint8_t side = battle->setup->players[player].side;
    if (battle->ending == ENDING_OBJECTIVE && battle->winner == side)
        return true;
    if (!battle_is_over(battle) || battle_side_was_idle(battle, side))
        return false;
    if (battle->winner == side)
        return true;
    return battle->ending == ENDING_KNOCKOUT || battle->ending == ENDING_ROUND_LIMIT ||
           battle->ending == ENDING_OBJECTIVE;
}

/* Counts the units of the setup alone: summons are worth nothing, so there is no farming them. With
 * `versus`, a foe is worth its level up to `level_cap`, and otherwise what its sheet says. */
static void add_spoils(const struct versus_tuning *versus, int level_cap,
                       const struct battle *battle, int side, struct payment *payment)
{
    int xp = 0;
    int fielded = 0;
    /* Whoever meets the objective loses nothing by sparing its foes. */
    bool counts_all = battle->ending == ENDING_OBJECTIVE && battle->winner == side;
    for (int unit = 0; unit < battle->setup->unit_count; unit++) {
        const struct setup_unit *entry = &battle->setup->units[unit];
        fielded += entry->side == side && entry->part != PART_WARD;
        const struct battle_unit *foe = &battle->units[unit];
        bool is_hurt =
            foe->condition == UNIT_FALLEN || (unit_is_standing(foe) && foe->hp < foe->stats.hp);
        if (entry->side == side || !(is_hurt || counts_all))
            continue;
        int level = entry->sheet.level < level_cap ? entry->sheet.level : level_cap;
        if (foe->condition == UNIT_FALLEN || counts_all)
            xp += versus != NULL ? versus->xp_per_level * level : entry->sheet.xp;
        /* The wounded pay too, so that a loss to a boss buys the potions for another try. */
        payment->gold += versus != NULL ? versus->gold_per_level * level : entry->sheet.gold;
    }
    payment->xp = xp_share(xp, fielded);
}

void pay_add_stage(const struct content *content, const struct outing *outing,
                   struct payment *payment)
{
    const struct stage *stage = outing->stage;
    int reward_percent = content->tuning.difficulties[outing->difficulty].reward_percent;
    payment->jp = percent_of(stage->jp, reward_percent);
    payment->gold = percent_of(payment->gold, reward_percent);
    payment->goes_on = outing->fight < stage->fight_count - 1;
    if (!payment->goes_on) {
        payment->stage_won = stage->id;
        payment->chest = stage->chest;
        payment->chest_percent = stage->chest_percent;
    }
}

static void reduce_unless_won(const struct tuning *tuning, const struct battle *battle, int side,
                              struct payment *payment)
{
    if (battle->winner == side)
        return;
    payment->jp = percent_of(payment->jp, tuning->loss_percent);
    payment->gold = percent_of(payment->gold, tuning->loss_percent);
    payment->is_defeat = battle->winner != BATTLE_NO_SIDE;
    payment->goes_on = false;
    payment->stage_won = NULL;
    payment->chest = (struct loot){0};
}

/* A payment of nothing, to the golems that the player brought. */
static struct payment empty_payment(const struct battle_setup *setup, int player)
{
    struct payment payment = {0};
    for (int unit = 0; unit < setup->unit_count; unit++)
        if (setup->units[unit].owner == player && payment.golem_count < GOLEMIST_MAX_GOLEMS)
            payment.golem_ids[payment.golem_count++] = (int)setup->units[unit].golem;
    return payment;
}

unsigned pay_medals_won(const struct outing *outing, const struct battle *battle)
{
    unsigned medals = 0;
    for (int i = 0; battle->winner == 0 && i < outing->stage->medal_count; i++) {
        const struct stage_medal *each = &outing->stage->medals[i];
        if (each->fight == outing->fight + 1 && battle->setup->medal_count > 0 &&
            medal_is_met(battle, each->medal))
            medals |= 1U << i;
    }
    return medals;
}

bool pay_for_stage(const struct content *content, const struct outing *outing,
                   const struct battle *battle, int player, int chest_roll, struct payment *payment)
{
    *payment = empty_payment(battle->setup, player);
    if (!has_earned(battle, player))
        return false;
    uint8_t side = battle->setup->players[player].side;
    payment->chest_roll = chest_roll;
    add_spoils(NULL, 0, battle, side, payment);
    pay_add_stage(content, outing, payment);
    payment->medal_stage = outing->stage->milestone;
    payment->medals = pay_medals_won(outing, battle);
    payment->medal_gold = content->tuning.medal_gold_per_level * outing->stage->level;
    reduce_unless_won(&content->tuning, battle, side, payment);
    return true;
}

bool pay_for_versus(const struct content *content, const struct battle *battle, int player,
                    int level_cap, struct payment *payment)
{
    *payment = empty_payment(battle->setup, player);
    if (!has_earned(battle, player))
        return false;
    uint8_t side = battle->setup->players[player].side;
    add_spoils(&content->tuning.versus, level_cap, battle, side, payment);
    payment->jp = content->tuning.versus.jp;
    reduce_unless_won(&content->tuning, battle, side, payment);
    return true;
}

void pay_use_items(const struct content *content, const struct battle *battle, int player,
                   struct golemist *golemist)
{
    for (int i = 0; i < battle->setup->stock_count; i++) {
        const struct setup_stock *stock = &battle->setup->stock[i];
        if (stock->owner == player && battle->stock[i] < stock->count)
            golemist_use_items(&content->catalogue, golemist, stock->item,
                               stock->count - battle->stock[i]);
    }
}
