/* One battle in memory, and the one function that changes it. */
#pragma once

#include "common/codec/battle/state.h"
#include "common/rules/battle/battle.h"
#include "server/arena/battles/stopwatch.h"
#include "server/arena/match/match.h"
#include "server/clock/clock.h"
#include "server/session/topics.h"
#include "server/store/journal.h"

/* What is known of an entrant only while the battle is awake. */
struct fighter {
    struct account *account;  /* held; NULL for an AI seat, a deleted account, or after the end */
    struct stopwatch offline; /* since they dropped, while the battle goes on without them */
    struct stopwatch awaited; /* how long friends have waited for them in a hardcore battle */
    char *late_name; /* owned: the name in the setup, if they joined since the battle woke */
    bool asks_pause;
    bool has_come;       /* false after the battle wakes, until they are connected */
    bool has_fresh_foes; /* has not met this opposition too often to be paid for it */
};

struct live_battle {
    int64_t id;
    int holders;
    struct battles *battles;
    struct berth
        *berth; /* while it is awake; see shelf.h, which also says how long a pointer lasts */
    const struct content *content; /* retained: as it was when the battle began or woke */
    struct match match;
    struct fighter fighters[BATTLE_MAX_PLAYERS];
    bool is_hardcore; /* a defeat kills golems, so the battle waits for a player who is offline */
    bool is_counting_meetings; /* see farming.h */

    struct decoded_battle now; /* the state and its `seq`; owns the setup if that was read back */
    struct battle_setup *fielded; /* owns the setup if the battle began in this process */
    struct fair_dice dice;
    struct json *settlement; /* a `battle_settlement`; NULL until the end */

    /* The driver's. Times are game time. */
    struct stopwatch turns[BATTLE_MAX_UNITS]; /* the time that each unit's open turn has used */
    struct stopwatch pauses;                  /* how long a binding match has been paused */
    int64_t ticked_at_ms;
    int64_t ai_played_at_ms;
    bool is_ticking;
    uint64_t ai_seed;
    struct thought *thought; /* `master`'s, during an AI seat's turn; otherwise NULL */
    bool is_thinking;
    bool has_thought;   /* and its order is still to be played */
    struct hint *hints; /* that players are waiting for */

    struct catch_up *catch_ups; /* spectators who are waiting for its history */
};

/* An empty battle, to be begun or read back. */
MUST_USE struct live_battle *live_create(struct battles *battles, int64_t id);

/* Plays a command of anyone's. If it is accepted, its record is stored, the battle is settled if
 * that ended it, and all who follow are sent the events. A refusal changes nothing. */
enum battle_refusal live_play(struct live_battle *live, const struct battle_command *command);

/* live_play for a command that a player sent. */
MUST_USE enum battle_refusal live_submit(struct live_battle *live,
                                         const struct battle_command *command);

/* Decides and stores the opening events of a battle whose setup is `fielded`. */
void live_begin(struct live_battle *live);

/* Stores `match` after a change. */
void live_save_match(const struct live_battle *live);

/* The last holder frees the battle, which by then is in no table and holds no account. */
struct live_battle *live_retain(struct live_battle *live);
void live_release(struct live_battle *live);

static inline struct topic live_topic(const struct live_battle *live)
{
    return (struct topic){TOPIC_BATTLE, live->id};
}

static inline bool live_is_over(const struct live_battle *live)
{
    return battle_is_over(&live->now.battle);
}

static inline int live_side_of(const struct live_battle *live, int player)
{
    return live->now.battle.setup->players[player].side;
}

static inline bool live_is_person(const struct live_battle *live, int player)
{
    return live->match.entrants[player].account != 0;
}

static inline const char *live_name_of(const struct live_battle *live, int player)
{
    return live->now.battle.setup->players[player].name;
}
