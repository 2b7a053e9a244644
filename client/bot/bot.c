/* Joins the bot's parts, and decides which of them has the next word. */
#include "client/bot/bot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/bot/account.h"
#include "client/bot/explorer.h"
#include "client/bot/fighter.h"
#include "client/bot/seeker.h"
#include "client/bot/shopper.h"
#include "client/platform/native/native.h"

struct bot {
    const struct bot_settings *settings;
    struct caller caller;
    struct bot_account account;
    struct fighter fighter;
    struct seeker seeker;
    struct shopper shopper;
    struct explorer explorer;
    int64_t battles_seen; /* the fighter's count when the other parts last heard of it */
    bool was_reconnecting;
};

static bool has_battles_left(const struct bot *bot)
{
    return bot->fighter.battles < bot->settings->battles;
}

/* Ends an errand that has a boss to beat. */
static void conclude_quest(struct bot *bot, const char *quest, bool is_won)
{
    int64_t battles = bot->fighter.battles;
    const char *plural = battles == 1 ? "" : "s";
    if (is_won) {
        printf("finished the %s in %" PRId64 " battle%s\n", quest, battles, plural);
        caller_finish(&bot->caller);
    } else {
        caller_fail(&bot->caller, "The %s is not won after %" PRId64 " battle%s.", quest, battles,
                    plural);
    }
}

static void think_of_campaign(struct bot *bot)
{
    if (shopper_think(&bot->shopper))
        return;
    bool is_won = shopper_has_finished_campaign(&bot->shopper);
    if (!is_won && has_battles_left(bot))
        seeker_think(&bot->seeker);
    else if (!seeker_think_of_leaving(&bot->seeker))
        conclude_quest(bot, "campaign", is_won);
}

static void think_of_dungeon(struct bot *bot)
{
    if (explorer_think(&bot->explorer, !has_battles_left(bot))) {
        shopper_forget(&bot->shopper); /* what it carries is banked at home */
        return;
    }
    if (shopper_think(&bot->shopper))
        return;
    bool is_won = explorer_has_beaten_last_boss(&bot->explorer);
    if (!is_won && has_battles_left(bot))
        explorer_set_out(&bot->explorer);
    else
        conclude_quest(bot, "dungeon", is_won);
}

static void think_of_rooms(struct bot *bot)
{
    bool is_tournament = bot->settings->errand == BOT_TOURNAMENT;
    if (is_tournament ? !bot->seeker.tournament_is_over : has_battles_left(bot)) {
        seeker_think(&bot->seeker);
    } else if (!seeker_think_of_leaving(&bot->seeker)) {
        if (is_tournament)
            printf("finished the tournament in place %d\n", bot->seeker.tournament_place);
        caller_finish(&bot->caller);
    }
}

static void think(void *context)
{
    struct bot *bot = context;
    if (bot_account_think(&bot->account) || fighter_think(&bot->fighter))
        return;
    if (bot->battles_seen != bot->fighter.battles) {
        bot->battles_seen = bot->fighter.battles;
        seeker_forget(&bot->seeker);
        shopper_forget(&bot->shopper);
        explorer_forget(&bot->explorer);
    }
    if (bot->settings->errand == BOT_CAMPAIGN)
        think_of_campaign(bot);
    else if (bot->settings->errand == BOT_DUNGEON)
        think_of_dungeon(bot);
    else
        think_of_rooms(bot);
}

static void on_notified(void *context, const char *method, const struct json *params)
{
    struct bot *bot = context;
    if (strcmp(method, "battle.started") == 0) {
        fighter_enter(&bot->fighter, params);
    } else {
        seeker_hear(&bot->seeker, method, params);
        explorer_hear(&bot->explorer, method, params);
    }
    caller_wake(&bot->caller);
}

static void on_link_changed(void *context)
{
    struct bot *bot = context;
    const struct link *link = bot->caller.link;
    if (link_state(link) == LINK_ENDED) {
        caller_fail(&bot->caller, "%s", link_trouble(link));
    } else if (link_state(link) == LINK_RECONNECTING && !bot->was_reconnecting) {
        bot->was_reconnecting = true;
        fprintf(stderr, "golemist-bot: the line dropped; reconnecting\n");
    } else if (link_state(link) == LINK_READY && bot->was_reconnecting) {
        bot->was_reconnecting = false;
        fighter_catch_up(&bot->fighter);
        explorer_forget(&bot->explorer);
        seeker_forget(&bot->seeker);
    }
    caller_wake(&bot->caller);
}

bool bot_run(const struct bot_settings *settings, struct problem *problem)
{
    static const struct link_listener listener = {on_notified, on_link_changed};
    struct platform *platform = native_open(NULL, false);
    uint64_t seed = (uint64_t)settings->seed;
    if (seed == 0)
        platform->fill_randomly(platform, &seed, sizeof seed);
    struct bot bot = {
        .settings = settings,
        .account = {.caller = &bot.caller, .settings = settings},
        .fighter = {.caller = &bot.caller,
                    .style = {.policy = settings->policy},
                    .seed = seed,
                    .last_battle = -1},
        .seeker = {.caller = &bot.caller, .settings = settings},
        .shopper = {.caller = &bot.caller},
        .explorer = {.caller = &bot.caller},
    };
    caller_open(&bot.caller, platform, think, &bot);
    link_listen(bot.caller.link, &listener, &bot);
    link_open(bot.caller.link, &settings->target);
    while (!bot.caller.has_stopped)
        native_wait(platform);

    fighter_leave(&bot.fighter);
    seeker_forget(&bot.seeker);
    explorer_forget(&bot.explorer);
    shopper_close(&bot.shopper);
    caller_close(&bot.caller);
    native_close(platform);
    return !bot.caller.has_failed || problem_set(problem, "%s", bot.caller.problem.text);
}
