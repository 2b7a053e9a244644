/* Sets up a practice battle from a copy of the Golemist, so that a loan leaves no trace. */
#include "common/lineup/practice.h"

#include <string.h>

#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/shop.h"

static void lend_lesson(struct golem *golem, const struct job *teacher, const struct lesson *lesson)
{
    const char *id = lesson_id(lesson);
    if (!golem_knows(golem, id))
        golem_add_learned(golem, teacher->id, id, lesson_kind(lesson), 0);
    if (lesson->skill != NULL)
        text_copy(golem->loadout.of[lesson->skill->slot], WORKSHOP_ID_SIZE, id);
    else if (lesson->ability != NULL && strcmp(golem->job, teacher->id) != 0)
        text_copy(golem->loadout.of[LOADOUT_SECOND_JOB], WORKSHOP_ID_SIZE, teacher->id);
}

static void lend(struct golem *golem, const struct loan *loan)
{
    if (loan->job != NULL)
        text_copy(golem->job, sizeof golem->job, loan->job->id);
    if (loan->lesson != NULL)
        lend_lesson(golem, loan->teacher, loan->lesson);
    if (loan->weapon != NULL)
        text_copy(golem->loadout.of[LOADOUT_WEAPON], WORKSHOP_ID_SIZE, loan->weapon->id);
    if (loan->ring != NULL && !golem_wears(golem, loan->ring->id))
        text_copy(golem->rings[golem_default_ring_slot(golem)], WORKSHOP_ID_SIZE, loan->ring->id);
}

/* The first of a party always fights. One from the bench takes the place of the last. */
static void put_first(struct golemist *golemist, int golem_id)
{
    int place = golemist_party_place(golemist, golem_id);
    golemist->party[place >= 0 ? place : golemist->party_count - 1] = golemist->party[0];
    golemist->party[0] = golem_id;
}

struct battle_setup *lineup_practice(const struct content *content,
                                     const struct practice_order *order, struct problem *problem)
{
    struct golemist *copy = golemist_copy(order->golemist);
    struct golem *golem = golemist_find_golem(copy, order->golem_id);
    if (golem != NULL) {
        errand_stop(golem);
        put_first(copy, golem->id);
        lend(golem, &order->loan);
    }
    struct versus_order versus = {
        .map = order->map,
        .roster = {2,
                   {{.name = order->name, .golemist = copy},
                    {.name = "Sparring partners",
                     .policy = order->policy,
                     .team = order->rival,
                     .side = 1}}},
        .pace = PACE_ROUNDS,
        .is_ranked = order->rival != NULL,
    };
    struct battle_setup *setup = lineup_versus(content, &versus, problem);
    golemist_free(copy);
    return setup;
}
