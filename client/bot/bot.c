/* Joins the bot's parts, and decides which of them has the next word. */
#include "client/bot/bot.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/bot/account.h"
#include "client/bot/fighter.h"
#include "client/bot/seeker.h"
#include "client/bot/shopper.h"

struct bot {
    const struct bot_settings *settings;
    struct caller caller;
    struct bot_account account;
    struct fighter fighter;
    struct seeker seeker;
    struct shopper shopper;
    int64_t battles_seen; /* the fighter's count when the other parts last heard of it */
    bool was_reconnecting;
};

static bool errand_is_over(const struct bot *bot)
{
    if (bot->settings->errand == BOT_TOURNAMENT) {
        return bot->seeker.tournament_is_over;
    }
    return bot->fighter.battles >= bot->settings->battles ||
           (bot->settings->errand == BOT_CAMPAIGN && shopper_has_finished_campaign(&bot->shopper));
}

static void conclude(struct bot *bot)
{
    int64_t battles = bot->fighter.battles;
    if (bot->settings->errand == BOT_CAMPAIGN) {
        if (!shopper_has_finished_campaign(&bot->shopper)) {
            caller_fail(&bot->caller, "The campaign is not won after %" PRId64 " battle%s.",
                        battles, battles == 1 ? "" : "s");
            return;
        }
        printf("finished the campaign in %" PRId64 " battle%s\n", battles, battles == 1 ? "" : "s");
    }
    if (bot->settings->errand == BOT_TOURNAMENT) {
        printf("finished the tournament in place %d\n", bot->seeker.tournament_place);
    }
    caller_finish(&bot->caller);
}

static void think(void *context)
{
    struct bot *bot = context;
    if (bot_account_think(&bot->account) || fighter_think(&bot->fighter)) {
        return;
    }
    if (bot->battles_seen != bot->fighter.battles) {
        bot->battles_seen = bot->fighter.battles;
        seeker_forget(&bot->seeker);
        shopper_forget(&bot->shopper);
    }
    if (bot->settings->errand == BOT_CAMPAIGN && shopper_think(&bot->shopper)) {
        return;
    }
    if (!errand_is_over(bot)) {
        seeker_think(&bot->seeker);
    } else if (!seeker_think_of_leaving(&bot->seeker)) {
        conclude(bot);
    }
}

static void on_notified(void *context, const char *method, const struct json *params)
{
    struct bot *bot = context;
    if (strcmp(method, "battle.started") == 0) {
        fighter_enter(&bot->fighter, params);
    } else {
        seeker_hear(&bot->seeker, method, params);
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
        seeker_forget(&bot->seeker);
    }
    caller_wake(&bot->caller);
}

bool bot_run(const struct bot_settings *settings, struct problem *problem)
{
    static const struct link_listener listener = {on_notified, on_link_changed};
    uv_loop_t loop;
    int status = uv_loop_init(&loop);
    if (status != 0) {
        return problem_set(problem, "Cannot start: %s.", uv_strerror(status));
    }
    struct bot bot = {
        .settings = settings,
        .account = {.caller = &bot.caller, .settings = settings},
        .fighter = {.caller = &bot.caller,
                    .style = {.policy = settings->policy},
                    .seed = settings->seed != 0 ? (uint64_t)settings->seed : uv_hrtime(),
                    .last_battle = -1},
        .seeker = {.caller = &bot.caller, .settings = settings},
        .shopper = {.caller = &bot.caller},
    };
    caller_open(&bot.caller, &loop, think, &bot);
    link_listen(bot.caller.link, &listener, &bot);
    link_open(bot.caller.link, &settings->target);
    uv_run(&loop, UV_RUN_DEFAULT);

    fighter_leave(&bot.fighter);
    seeker_forget(&bot.seeker);
    shopper_close(&bot.shopper);
    caller_close(&bot.caller);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    return !bot.caller.has_failed || problem_set(problem, "%s", bot.caller.problem.text);
}
