/* Pays and rates the players of a finished battle, and stores its result. */
#include "server/arena/battles/settlement.h"

#include <stdlib.h>

#include "common/codec/golemist/view.h"
#include "common/lineup/pay.h"
#include "common/rules/workshop/campaign.h"
#include "server/arena/battles/attendance.h"
#include "server/arena/battles/battles.h"
#include "server/arena/battles/latecomers.h"
#include "server/arena/battles/rating.h"
#include "server/log/log.h"
#include "server/store/battle_table.h"

/* Why the player's own conduct earns nothing, or NULL. */
static const char *find_fault(const struct live_battle *live, int player)
{
    if (attendance_has_left(live, player))
        return "left";
    if (!latecomers_came_in_time(live, player))
        return "late";
    /* Not having played is no fault by itself: the battle may have ended before their turn. */
    if (!live->match.entrants[player].has_played &&
        live->now.battle.presence[player] == PRESENCE_ABSENT)
        return "idle";
    return NULL;
}

/* Why the rules pay a player nothing. */
static const char *explain_no_pay(const struct live_battle *live, int player)
{
    const struct battle *battle = &live->now.battle;
    if (battle->winner == live_side_of(live, player))
        return "idle";
    switch (battle->ending) {
    case ENDING_SURRENDER:
        return "surrendered";
    case ENDING_FORFEIT:
        return "forfeited";
    case ENDING_FLED:
        return "fled";
    default:
        return "idle";
    }
}

/* The level of the least advanced player. */
static int lowest_level(const struct live_battle *live)
{
    int lowest = GOLEM_MAX_LEVEL;
    for (int player = 0; player < live->match.entrant_count; player++) {
        const struct account *account = live->fighters[player].account;
        int level = account != NULL ? golemist_level(account->golemist) : lowest;
        lowest = level < lowest ? level : lowest;
    }
    return lowest;
}

/* Fills in `payment` and returns NULL, or returns why there is none. */
static const char *reckon(struct live_battle *live, int player, int level_cap,
                          struct payment *payment)
{
    const struct content *content = live->content;
    const struct terms *terms = &live->match.terms;
    struct outing outing = {.fight = terms->fight, .difficulty = terms->difficulty};
    if (terms->mode == MODE_CAMPAIGN)
        outing.stage = content_find_stage(content, terms->place);
    /* Chests go on from the battle's own dice, so the host cannot choose them either. */
    struct dice dice = fair_dice_use(&live->dice);
    int chest_roll = dice.roll(dice.context, ROLL_STATUS, 100);
    const struct battle *battle = &live->now.battle;
    /* A stage that the content has lost since the battle began pays like a versus battle. */
    bool has_earned = outing.stage != NULL
                          ? pay_for_stage(content, &outing, battle, player, chest_roll, payment)
                          : pay_for_versus(content, battle, player, level_cap, payment);
    if (!has_earned)
        return explain_no_pay(live, player);
    return live->fighters[player].has_fresh_foes ? NULL : "repeated";
}

/* A friend can bring a player to any stage, but only one that they have reached counts as won. */
static bool is_stage_locked(const struct content *content, const struct golemist *golemist,
                            const struct payment *payment)
{
    return payment->stage_won != NULL &&
           !campaign_is_open(&content->catalogue, golemist,
                             content_find_stage(content, payment->stage_won)->milestone);
}

/* Returns the player's `battle_reward`. */
static struct json *pay(struct live_battle *live, int player, int level_cap)
{
    const struct arena_services *services = &live->battles->services;
    const struct catalogue *catalogue = &live->content->catalogue;
    struct account *account = live->fighters[player].account;
    struct payment payment;
    bool is_practice = live->match.terms.mode == MODE_PRACTICE;
    const char *withheld = is_practice ? "practice" : find_fault(live, player);
    bool is_paid_here = live->match.terms.mode != MODE_EXPEDITION;
    if (withheld == NULL && is_paid_here)
        withheld = reckon(live, player, level_cap, &payment);
    struct json *reward = json_new_object();
    json_add_string(reward, "name", live_name_of(live, player));
    json_add_string(reward, "withheld", withheld);
    json_add_null(reward, "earned");
    if (account == NULL || is_practice)
        return reward;
    pay_use_items(live->content, &live->now.battle, player, account->golemist);
    if (withheld == NULL && is_paid_here) {
        if (is_stage_locked(live->content, account->golemist, &payment)) {
            payment.stage_won = NULL;
            json_add_boolean(reward, "stage_locked", true);
        }
        struct payment_report report;
        golemist_pay(catalogue, account->golemist, &payment, &report);
        json_set(reward, "earned", payment_view(catalogue, account->golemist, &report));
    }
    for (int i = 0; i < live->battles->observer_count; i++) {
        const struct battle_observer *observer = &live->battles->observers[i];
        if (observer->settling != NULL)
            observer->settling(observer->context, live, player, account, reward);
    }
    accounts_save_golemist(services->accounts, account);
    return reward;
}

static void settle_player(struct live_battle *live, int player, int level_cap,
                          const struct battle_row *row, struct json *rewards)
{
    const struct arena_services *services = &live->battles->services;
    struct battle_player_row player_row = {
        .seat = player,
        .account = live->match.entrants[player].account,
        .name = live_name_of(live, player),
        .side = live_side_of(live, player),
        .is_rated = live->match.terms.mode == MODE_RANKED,
    };
    if (live_is_person(live, player)) {
        struct json *reward = json_add(rewards, NULL, pay(live, player, level_cap));
        if (player_row.is_rated) {
            struct rating_change change = rating_settle(live, player);
            struct json *rating = json_add_object(reward, "rating");
            json_add_integer(rating, "before", change.before);
            json_add_integer(rating, "after", change.after);
            player_row.rating_change = change.after - change.before;
        }
        if (!attendance_has_left(live, player))
            accounts_set_battle(services->accounts, live->fighters[player].account, 0);
    }
    battle_table_add_player(services->store, row, &player_row);
}

/* The id of the next stage in the campaign's own line, or NULL. Side quests are outside it. */
static const char *stage_after(const struct content *content, const struct stage *stage)
{
    const struct stage *end = content->stages + content->stage_count;
    for (const struct stage *next = stage + 1; stage->milestone->guild == NULL && next < end;
         next++)
        if (next->milestone->guild == NULL)
            return next->id;
    return NULL;
}

static void add_campaign_progress(const struct live_battle *live, struct json *settlement)
{
    const struct content *content = live->content;
    const struct terms *terms = &live->match.terms;
    bool is_cleared = terms->mode == MODE_CAMPAIGN && live->now.battle.winner == 0 &&
                      terms->fight + 1 == terms->fight_count;
    const struct stage *stage = is_cleared ? content_find_stage(content, terms->place) : NULL;
    json_add_string(settlement, "next_stage", stage != NULL ? stage_after(content, stage) : NULL);
    json_add_boolean(settlement, "campaign_won", stage != NULL && stage->milestone->is_final);
}

void settlement_make(struct live_battle *live)
{
    const struct arena_services *services = &live->battles->services;
    const struct battle *battle = &live->now.battle;
    struct battle_row row = {
        .id = live->id,
        .is_private = live->match.terms.is_private,
        .ended_at = clock_unix_seconds(services->clock),
        .winner = battle->winner == BATTLE_NO_SIDE ? STORED_DRAW : battle->winner,
        .rounds = battle->round,
    };
    live->settlement = json_new_object();
    char secret[DICE_HEX_SIZE];
    dice_secret_encode(&live->match.secret, secret);
    json_add_string(live->settlement, "secret", secret);
    add_campaign_progress(live, live->settlement);
    struct json *rewards = json_add_array(live->settlement, "rewards");
    int level_cap = lowest_level(live); /* taken before anyone is paid, which may raise it */
    for (int player = 0; player < live->match.entrant_count; player++)
        settle_player(live, player, level_cap, &row, rewards);
    attendance_release(live);

    char *stored = json_to_text(live->settlement);
    battle_table_finish(services->store, &row, stored);
    free(stored);
    LOG_INFO(services->log, "battle_ended", LOG_NUMBER("battle", live->id),
             LOG_TEXT("ending", battle_ending_words[battle->ending]),
             LOG_NUMBER("rounds", battle->round));
}
