/* Climbs from random teams to good ones, and ranks them. */
#include "server/simulator/battle/team_search.h"

#include <string.h>

#include "server/simulator/battle/trial_report.h"

enum {
    /* A change is judged in heats of battles, and dropped as soon as it is not ahead by so much
     * for each battle. Without that, chance would let in nearly as many bad changes as good. */
    HEAT_BATTLES = 4,
    HEATS = 10,
    LEAD_PERCENT = 8,
    FILLING_TRIES = 40,
    NEW_GOLEM_ONE_IN = 5,
};

struct climb {
    struct team_search *search;
    const struct catalogue *catalogue;
    uint64_t lots;
    int64_t battle_number;
    struct problem *problem;
    bool has_failed;
};

static int draw(struct climb *climb, int count)
{
    struct dice dice = dice_seeded(&climb->lots);
    return dice.roll(dice.context, ROLL_HIT, count);
}

/* Puts a random option in the part, unless the build would be unsound. */
static void change_part(struct climb *climb, struct build *build, enum build_part part)
{
    int count = 0;
    while (build_option_at(climb->catalogue, part, count).id != NULL)
        count++;
    if (count == 0)
        return;
    struct build changed = *build;
    text_copy(changed.of[part], WORKSHOP_ID_SIZE,
              build_option_at(climb->catalogue, part, draw(climb, count)).id);
    if (build_check(climb->catalogue, &changed, NULL))
        *build = changed;
}

static void draw_golem(struct climb *climb, struct build *build)
{
    const struct form *form = &climb->catalogue->forms[draw(climb, climb->catalogue->form_count)];
    *build = (struct build){0};
    text_copy(build->of[BUILD_FORM], WORKSHOP_ID_SIZE, form->id);
    text_copy(build->of[BUILD_JOB], WORKSHOP_ID_SIZE, form->job->id);
    for (enum build_part part = BUILD_JOB; part < BUILD_PART_COUNT; part++)
        change_part(climb, build, part);
}

static enum build_part draw_optional_part(struct climb *climb)
{
    return (enum build_part)(BUILD_SECOND_JOB + draw(climb, BUILD_PART_COUNT - BUILD_SECOND_JOB));
}

/* Drops parts at random until the team is within the budget, and then spends what is left. False if
 * that does not get it there. */
static bool fit_budget(struct climb *climb, struct team *team)
{
    const struct catalogue *catalogue = climb->catalogue;
    for (int i = 0; i < FILLING_TRIES * TEAM_SIZE && !team_check(catalogue, team, NULL); i++) {
        struct build *build = &team->golems[draw(climb, TEAM_SIZE)];
        if (team_points(catalogue, team) > catalogue->team_budget ||
            build_points(catalogue, build) > catalogue->golem_budget)
            memset(build->of[draw_optional_part(climb)], 0, WORKSHOP_ID_SIZE);
    }
    for (int i = 0; i < FILLING_TRIES; i++) {
        struct team fuller = *team;
        struct build *build = &fuller.golems[draw(climb, TEAM_SIZE)];
        enum build_part part = draw_optional_part(climb);
        /* A weapon is a trade and not a gain, so only a change of its own brings one. */
        if (build->of[part][0] != '\0' || part == BUILD_WEAPON)
            continue;
        change_part(climb, build, part);
        if (team_check(catalogue, &fuller, NULL))
            *team = fuller;
    }
    return team_check(catalogue, team, NULL);
}

static struct team draw_team(struct climb *climb)
{
    struct team team;
    for (int try = 0; try < FILLING_TRIES; try++) {
        for (int place = 0; place < TEAM_SIZE; place++)
            draw_golem(climb, &team.golems[place]);
        if (fit_budget(climb, &team))
            return team;
    }
    return team_in_force(climb->catalogue, NULL);
}

/* False if nothing within the budget came of it. */
static bool vary(struct climb *climb, struct team *team)
{
    const struct team before = *team;
    struct build *build = &team->golems[draw(climb, TEAM_SIZE)];
    if (draw(climb, NEW_GOLEM_ONE_IN) == 0)
        draw_golem(climb, build);
    /* The form and the jobs matter most, and get half of the tries. */
    else if (draw(climb, 2) == 0)
        change_part(climb, build, (enum build_part)draw(climb, BUILD_WEAPON));
    else
        change_part(climb, build,
                    (enum build_part)(BUILD_WEAPON + draw(climb, BUILD_PART_COUNT - BUILD_WEAPON)));
    return fit_budget(climb, team) && memcmp(team, &before, sizeof before) != 0;
}

struct outcome {
    double share;  /* 1 for a win, a half for a draw */
    double margin; /* adds the lead in HP, which tells two teams apart in fewer battles */
};

/* A battle's number decides its dice, its map, and the side that `team` has. */
static struct outcome play(struct climb *climb, const struct team *team, const struct team *rival,
                           int64_t number)
{
    struct trial trial = climb->search->trial;
    int side = (int)(number % BATTLE_SIDES);
    trial.versus = content_versus_map(trial.content, (uint32_t)(number / BATTLE_SIDES));
    trial.teams[side] = team;
    trial.teams[1 - side] = rival;
    struct tally tally = {0};
    climb->has_failed = climb->has_failed ||
                        !trial_play(&trial, climb->search->seed, number, &tally, climb->problem);
    double lead = (double)(tally.wins - tally.losses), sign = side == 0 ? 1 : -1;
    struct outcome outcome = {(1 + sign * lead) / 2, sign * (lead / 2 + tally.hp_lead)};
    tally_free(&tally);
    return outcome;
}

/* The team and its variant meet the same rivals with the same dice. */
static void try_change(struct climb *climb, int index)
{
    struct team *teams = climb->search->teams;
    struct team variant = teams[index];
    for (int try = 0; !vary(climb, &variant); try++) {
        if (try == FILLING_TRIES)
            return;
        variant = teams[index];
    }
    double gain = 0;
    for (int battle = 1; battle <= HEATS * HEAT_BATTLES; battle++) {
        const struct team *rival =
            &teams[(index + 1 + draw(climb, SEARCH_FIELD - 1)) % SEARCH_FIELD];
        int64_t number = climb->battle_number++;
        gain += play(climb, &variant, rival, number).margin -
                play(climb, &teams[index], rival, number).margin;
        if (battle % HEAT_BATTLES == 0 && gain * 100 < battle * LEAD_PERCENT)
            return;
    }
    teams[index] = variant;
}

static double play_match(struct climb *climb, const struct team *team, const struct team *rival,
                         int64_t battles)
{
    double won = 0;
    for (int64_t battle = 0; battle < battles; battle++)
        won += play(climb, team, rival, climb->battle_number++).share;
    return won / (double)battles;
}

static void play_round_robin(struct climb *climb, struct progress *progress)
{
    struct team_search *search = climb->search;
    for (int one = 0; one < SEARCH_FIELD; one++) {
        search->shares[one][one] = 0.5;
        for (int other = one + 1; other < SEARCH_FIELD; other++) {
            double share =
                play_match(climb, &search->teams[one], &search->teams[other], search->battles);
            search->shares[one][other] = share;
            search->shares[other][one] = 1 - share;
        }
        progress_advance(progress);
    }
}

static void sort_by_share(struct team_search *search)
{
    double totals[SEARCH_FIELD] = {0};
    for (int one = 0; one < SEARCH_FIELD; one++)
        for (int other = 0; other < SEARCH_FIELD; other++)
            totals[one] += search->shares[one][other];
    int ranks[SEARCH_FIELD] = {0};
    for (int one = 0; one < SEARCH_FIELD; one++)
        for (int other = 0; other < one; other++)
            ranks[totals[other] >= totals[one] ? one : other]++;
    const struct team_search unsorted = *search;
    for (int one = 0; one < SEARCH_FIELD; one++) {
        search->teams[ranks[one]] = unsorted.teams[one];
        for (int other = 0; other < SEARCH_FIELD; other++)
            search->shares[ranks[one]][ranks[other]] = unsorted.shares[one][other];
    }
}

bool team_search_run(struct team_search *search, struct problem *problem)
{
    struct climb climb = {search, &search->trial.content->catalogue, search->seed,
                          .problem = problem};
    struct progress progress = {.total = (int64_t)(search->steps + 1) * SEARCH_FIELD};
    struct team first[SEARCH_FIELD];
    for (int index = 0; index < SEARCH_FIELD; index++)
        search->teams[index] = first[index] = draw_team(&climb);
    for (int step = 0; step < search->steps * SEARCH_FIELD; step++) {
        try_change(&climb, step % SEARCH_FIELD);
        progress_advance(&progress);
    }
    for (int index = 0; index < SEARCH_FIELD; index++)
        search->share_of_first +=
            play_match(&climb, &search->teams[index], &first[index], search->battles) /
            SEARCH_FIELD;
    play_round_robin(&climb, &progress);
    sort_by_share(search);
    return !climb.has_failed;
}
