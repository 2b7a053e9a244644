/* Plays a match-up offline, with the real rules and the AI on both sides, and keeps a tally. */
#pragma once

#include "common/ai/ai.h"
#include "common/lineup/lineup.h"

enum {
    CAREER_MAX_BATTLES = 60
};

struct trial {
    const struct content *content;
    const struct stage *stage;
    const struct named_map *versus; /* a versus map to meet `rival` on; NULL plays the stage */
    const struct golemist *party;   /* each player has one like it */
    const struct golemist *rival;
    const struct team *teams[BATTLE_SIDES]; /* if set, the versus match is a ranked one */
    int players;                            /* on a side */
    struct ai_style style;
    bool has_enemy_policy; /* otherwise enemies play as the stage says, and rivals as the party */
    enum battle_policy enemy_policy;
    enum difficulty difficulty;
    enum battle_pace pace;
    bool no_luck;
    int medal; /* of the stage's, from 1, for `master` to play for; or 0 */
};

/* How often the party took one kind of action. */
struct action_count {
    const char *id; /* of an ability, tech or item, or else the action's word */
    int64_t count;
};

/* A zeroed tally is empty. A gauntlet is one battle of several fights. */
struct tally {
    int64_t battles;
    int64_t wins;
    int64_t losses;
    int64_t draws;
    double hp_lead; /* in versus: the share of its HP that the party kept, less the rival's */
    int64_t medals[BATTLE_MAX_MEDALS];
    int64_t fights;
    int64_t rounds;
    int64_t fights_by_rounds[BATTLE_DEFAULT_ROUND_LIMIT + 1];
    int64_t decisions; /* of both sides */
    int64_t actions;   /* of the party's golems, as are the rest */
    int64_t attacks;
    struct action_count *uses;
    size_t use_count;
};

/* Plays one battle, which depends on nothing but the trial, the seed and its number. Fails if the
 * battle cannot be set up. */
MUST_USE bool trial_play(const struct trial *trial, uint64_t seed, int64_t number,
                         struct tally *tally, struct problem *problem);

/*
 * Takes new Golemists through the campaign up to and including the trial's stage, in place of its
 * party. They keep what they win and lose, spend it through the planner, and retry after a loss.
 * `battles` gets how many it took, counting each fight of a gauntlet; 0 if over CAREER_MAX_BATTLES.
 */
MUST_USE bool trial_play_career(const struct trial *trial, uint64_t seed, int64_t number,
                                int *battles, struct problem *problem);

void tally_free(struct tally *tally);

double tally_win_rate(const struct tally *tally);
double tally_mean_rounds(const struct tally *tally);  /* of a fight */
double tally_attack_share(const struct tally *tally); /* plain attacks among the actions */

/* The Wilson score interval of the win rate, at 95% confidence. */
void tally_win_interval(const struct tally *tally, double *low, double *high);
