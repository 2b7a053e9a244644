/* The practice field: a battle against the AI's golems, to try a build before paying for it. */
#pragma once

#include "common/lineup/lineup.h"

/* What one golem is lent for the battle, locked or not. Each may be NULL. */
struct loan {
    const struct job *job;     /* to work in */
    const struct job *teacher; /* of `lesson`; it becomes the second job if an ability needs that */
    const struct lesson *lesson;
    const struct weapon *weapon;
    const struct ring *ring;
};

struct practice_order {
    const struct named_map *map; /* a versus map */
    const char *name;
    const struct golemist *golemist;
    enum battle_policy policy; /* of the sparring partners */
    /* With a `rival`, the Golemist's ranked team meets it. Otherwise their party meets golems of
     * their level. */
    const struct team *rival;
    int golem_id; /* one that is awake, to take the field with the loan; or 0 */
    struct loan loan;
};

MUST_USE struct battle_setup *lineup_practice(const struct content *content,
                                              const struct practice_order *order,
                                              struct problem *problem);
