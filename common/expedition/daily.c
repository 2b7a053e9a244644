/* What a day's seed decides, and what a run of that day comes to. */
#include "common/expedition/daily.h"

#include <time.h>

#include "common/expedition/journey.h"
#include "common/lineup/progression.h"
#include "common/rules/battle/numbers.h"

enum {
    DAILY_AREAS = 3,       /* it is in one of the shallowest */
    LENT_LEVELS_ABOVE = 2, /* the area's: lent golems gain none on the way */
    POINTS_PER_FIGHT = 100,
    POINTS_PER_ELITE = 100, /* on top of that */
    POINTS_PER_ROUND = -10,
    POINTS_FOR_WINNING = 1000,
    /* What else a seed is asked about, beside the tiles of floors. */
    TOPIC_AREA = -1,
    TOPIC_PARTY = -2,
};

uint64_t seed_for(uint64_t seed, int64_t topic)
{
    struct dice_secret secret = dice_secret_derive(seed, (uint64_t)topic);
    uint64_t derived = 0;
    for (size_t i = 0; i < sizeof derived; i++)
        derived = derived << 8 | secret.bytes[i];
    return derived;
}

uint64_t daily_seed(uint64_t arena_secret, int day)
{
    return seed_for(arena_secret, day);
}

void daily_date(int day, char text[DAY_TEXT_SIZE])
{
    time_t seconds = (time_t)day * SECONDS_PER_DAY;
    struct tm date;
    if (strftime(text, DAY_TEXT_SIZE, "%Y-%m-%d", gmtime_r(&seconds, &date)) == 0)
        text[0] = '\0';
}

int daily_depth(const struct dungeon *dungeon, uint64_t seed)
{
    uint64_t state = seed_for(seed, TOPIC_AREA);
    int chosen = 1;
    for (int depth = 1, total = 0; depth <= DUNGEON_MAX_DEPTH && total < DAILY_AREAS; depth++)
        if (dungeon_find_guard(dungeon, depth) != NULL &&
            dungeon_roll_takes(dice_seeded(&state), 1, &total))
            chosen = lesser(dungeon_area_at(dungeon, depth)->first_depth, depth);
    return chosen;
}

/* One of the jobs that have that role, so that the party still has a tank and a healer. */
static const struct job *roll_goal(const struct catalogue *catalogue, const char *role,
                                   struct dice dice)
{
    const struct job *chosen = NULL;
    int total = 0;
    FOR_EACH (job, job, catalogue->jobs, catalogue->job_count)
        if (strcmp(job->role, role) == 0 && dungeon_roll_takes(dice, 1, &total))
            chosen = job;
    return chosen;
}

struct golemist *daily_lend(const struct content *content, uint64_t seed)
{
    const struct catalogue *catalogue = &content->catalogue;
    const struct dungeon *dungeon = &content->dungeon;
    uint64_t state = seed_for(seed, TOPIC_PARTY);
    struct career careers[MEMBER_MAX_GOLEMS];
    int count = lesser(lesser(catalogue->starter_count, catalogue->party_size), MEMBER_MAX_GOLEMS);
    for (int i = 0; i < count; i++) {
        const struct form *form = catalogue->starters[i].form;
        careers[i] =
            (struct career){form, roll_goal(catalogue, form->job->role, dice_seeded(&state))};
    }
    int level = dungeon_area_at(dungeon, daily_depth(dungeon, seed))->level + LENT_LEVELS_ABOVE;
    struct golemist *lent =
        progression_before(content, progression_stage_at(content, level), careers, count);
    lent->gold = 0;
    FOR_EACH (consumable, consumable, catalogue->consumables, catalogue->consumable_count)
        golemist_set_held(lent, consumable->id, 0);
    return lent;
}

int daily_score(const struct expedition *expedition)
{
    const struct run_tally *tally = &expedition->tally;
    return greater(tally->fights * POINTS_PER_FIGHT + tally->elites * POINTS_PER_ELITE +
                       tally->rounds * POINTS_PER_ROUND + tally->is_won * POINTS_FOR_WINNING,
                   0);
}

/* "3 wins +300", unless there were none. */
static void add_points(struct buffer *text, const char *before, int count, const char *one,
                       const char *many, int each)
{
    if (count > 0)
        buffer_format(text, "%s%d %s %+d", before, count, count == 1 ? one : many, count * each);
}

void daily_describe(const struct content *content, const struct expedition *expedition,
                    struct buffer *text)
{
    const struct run_tally *tally = &expedition->tally;
    char date[DAY_TEXT_SIZE];
    daily_date(expedition->day, date);
    buffer_format(text, "Golemist Arena daily %s%s: %d points\n", date,
                  expedition->is_scored ? "" : " (practice)", daily_score(expedition));
    buffer_format(text, "%s, %s depth %d",
                  dungeon_area_at(&content->dungeon, expedition->depth)->name,
                  tally->is_won ? "won at" : "as far as", expedition->depth);
    add_points(text, "\n", tally->fights, "win", "wins", POINTS_PER_FIGHT);
    add_points(text, ", ", tally->elites, "elite", "elites", POINTS_PER_ELITE);
    add_points(text, ", ", tally->is_won, "boss", "bosses", POINTS_FOR_WINNING);
    add_points(text, ", ", tally->rounds, "round", "rounds", POINTS_PER_ROUND);
    const struct pouch *pouch = &expedition->members[0].pouch;
    const char *separator = "\nRelics: ";
    FOR_EACH (held_relic, held, pouch->held, pouch->count) {
        const struct relic *relic = dungeon_find_relic(&content->dungeon, held->id);
        if (relic != NULL) {
            buffer_format(text, "%s%s", separator, relic_face(relic)->name);
            separator = ", ";
        }
    }
}
