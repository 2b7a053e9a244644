/* Adds a golem up from its parts. A part that the catalogue lacks adds nothing. */
#include "common/rules/workshop/sheet.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "common/rules/battle/knack.h"
#include "common/rules/workshop/errands.h"
#include "common/rules/workshop/estate.h"
#include "common/rules/workshop/formulas.h"
#include "common/rules/workshop/life.h"
#include "common/rules/workshop/loadout.h"

_Static_assert((int)GOLEM_MAX_LESSONS <= (int)UNIT_MAX_ABILITIES,
               "a golem must be able to bring all of two jobs");

/* Sums are kept wide, and brought into range once at the end. */
struct stat_sums {
    int of[STAT_COUNT];
};

static void add_stats(struct stat_sums *sums, struct stats stats)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sums->of[stat] += stats.of[stat];
}

static void add_growth(struct stat_sums *sums, struct stats hundredths, int levels)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        sums->of[stat] += growth_over(hundredths.of[stat], levels);
}

static int clamp(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}

static struct stats stats_in_range(const struct stat_sums *sums)
{
    static const struct stats least = {.hp = 1, .pa = 1, .ma = 1, .speed = 1, .move = 1};
    struct stats stats = {0};
    for (int stat = 0; stat < STAT_COUNT; stat++) {
        int most = stat == STAT_MOVE ? UNIT_MAX_MOVE : UNIT_MAX_STAT;
        stats.of[stat] = (int16_t)clamp(sums->of[stat], least.of[stat], most);
    }
    return stats;
}

bool golem_is_asleep(const struct catalogue *catalogue, const struct golem *golem)
{
    return !catalogue_find_form(catalogue, golem->form);
}

const struct job *golem_active_job(const struct catalogue *catalogue, const struct golem *golem)
{
    const struct form *form = catalogue_find_form(catalogue, golem->form);
    if (!form)
        return NULL;
    const struct job *job = catalogue_find_job(catalogue, golem->job);
    return job ? job : form->job;
}

/* All but the knacks. */
static struct stats sum_stats(const struct catalogue *catalogue, const struct golem *golem,
                              struct stats extra)
{
    const struct form *form = catalogue_find_form(catalogue, golem->form);
    if (!form)
        return (struct stats){0};
    struct stat_sums sums = {0};
    add_stats(&sums, extra);
    add_stats(&sums, form->base);
    add_growth(&sums, form->growth, golem->level - 1);
    add_stats(&sums, golem_active_job(catalogue, golem)->stats);
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++)
        add_growth(&sums, catalogue->gear[slot].growth, golem->gear[slot]);
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const struct ring *ring = catalogue_find_ring(catalogue, golem->rings[slot]);
        if (ring)
            add_stats(&sums, ring->stats);
    }
    for (int i = 0; i < golem->learned_count; i++) {
        const struct learned *learned = &golem->learned[i];
        const struct boost *boost =
            learned->kind == LESSON_BOOST ? catalogue_find_boost(catalogue, learned->id) : NULL;
        if (boost)
            add_stats(&sums, boost->stats);
    }
    add_growth(&sums, golem->heritage, 1);
    const struct life_stage *stage = golem_life_stage(catalogue, golem);
    for (int stat = 0; stage && stat < STAT_COUNT; stat++)
        sums.of[stat] += share_of(sums.of[stat], stage->stat_percent.of[stat]);
    return stats_in_range(&sums);
}

static void add_knack(struct unit_sheet *sheet, struct sheet_lists *lists,
                      const struct knack *knack)
{
    if (knack)
        sheet_add_knack(sheet, lists->knacks, knack);
}

static void add_loadout_knacks(const struct catalogue *catalogue, const struct golem *golem,
                               struct sheet_lists *lists, struct unit_sheet *sheet)
{
    const struct weapon *weapon = golem_weapon(catalogue, golem);
    add_knack(sheet, lists, weapon ? weapon->knack : NULL);
    for (enum loadout_part part = LOADOUT_REACTION; part < LOADOUT_PART_COUNT; part++) {
        const struct skill *skill = golem_skill(catalogue, golem, part);
        add_knack(sheet, lists, skill ? skill->knack : NULL);
    }
}

static void add_estate_knacks(const struct catalogue *catalogue, const struct golemist *golemist,
                              const struct golem *golem, struct sheet_lists *lists,
                              struct unit_sheet *sheet)
{
    const struct long_game *game = &catalogue->long_game;
    const struct oil *oil = golem_oil(catalogue, golemist, golem);
    add_knack(sheet, lists, oil ? oil->knack : NULL);
    add_knack(sheet, lists, golem_keepsake(catalogue, golem));
    for (enum boon_kind kind = 0; kind < BOON_KIND_COUNT; kind++) {
        for (int i = 0; i < game->boon_counts[kind]; i++) {
            const struct boon *boon = &game->boons[kind][i];
            if (boon->knack && boon_is_owned(golemist, boon))
                add_knack(sheet, lists, boon->knack);
        }
    }
}

static struct stats stats_with_loadout(const struct catalogue *catalogue, const struct golem *golem,
                                       struct stats extra)
{
    struct sheet_lists lists;
    struct unit_sheet sheet = {.stats = sum_stats(catalogue, golem, extra)};
    if (!golem_is_asleep(catalogue, golem))
        add_loadout_knacks(catalogue, golem, &lists, &sheet);
    return sheet.stats;
}

struct stats golem_stats(const struct catalogue *catalogue, const struct golem *golem)
{
    return stats_with_loadout(catalogue, golem, (struct stats){0});
}

struct stats golem_stats_in_job(const struct catalogue *catalogue, const struct golem *golem,
                                const struct job *job)
{
    struct golem changed = *golem;
    text_copy(changed.job, sizeof changed.job, job->id);
    return golem_stats(catalogue, &changed);
}

struct stats golem_stats_with_boost(const struct catalogue *catalogue, const struct golem *golem,
                                    const struct boost *boost)
{
    return stats_with_loadout(catalogue, golem, boost->stats);
}

struct stats golem_stats_with_gear(const struct catalogue *catalogue, const struct golem *golem,
                                   enum gear_slot slot, int level)
{
    struct golem changed = *golem;
    changed.gear[slot] = level;
    return golem_stats(catalogue, &changed);
}

struct stats golem_stats_with_ring(const struct catalogue *catalogue, const struct golem *golem,
                                   int slot, const char *ring_id)
{
    struct golem changed = *golem;
    text_copy(changed.rings[slot], WORKSHOP_ID_SIZE, ring_id ? ring_id : "");
    return golem_stats(catalogue, &changed);
}

static struct traits ring_traits(const struct catalogue *catalogue, const struct golem *golem)
{
    struct traits all = {.clings = true};
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++) {
        const struct ring *ring = catalogue_find_ring(catalogue, golem->rings[slot]);
        if (ring)
            traits_add(&all, &ring->traits);
    }
    return all;
}

/* A copy at the synced level, which shares the golem's lists. */
static struct golem synced_golem(const struct golem *golem, int level)
{
    struct golem synced = *golem;
    if (level > 0)
        synced.level = level;
    int rise = synced.level - golem->level;
    for (int slot = 0; slot < GEAR_SLOT_COUNT; slot++) {
        int own = golem->gear[slot];
        if (rise < 0)
            synced.gear[slot] = clamp(own, 0, synced.level);
        else if (own < synced.level)
            synced.gear[slot] = clamp(own + rise, 0, synced.level);
    }
    for (int stat = 0; rise < 0 && stat < STAT_COUNT; stat++)
        synced.heritage.of[stat] =
            (int16_t)(golem->heritage.of[stat] * synced.level / golem->level);
    return synced;
}

/* A golem that is synced down keeps of its job, boosts and rings only the share that it could have
 * had at that level: without that, a veteran would still walk over a newcomer's stage. */
static struct stats synced_stats(const struct catalogue *catalogue, const struct golem *golem,
                                 const struct golem *synced)
{
    struct stats stats = sum_stats(catalogue, synced, (struct stats){0});
    if (synced->level >= golem->level)
        return stats;
    struct golem bare = *synced;
    bare.learned_count = 0;
    memset(bare.rings, 0, sizeof bare.rings);
    text_copy(bare.job, sizeof bare.job, catalogue_find_form(catalogue, golem->form)->job->id);
    struct stats plain = sum_stats(catalogue, &bare, (struct stats){0});
    for (int stat = 0; stat < STAT_MOVE; stat++) {
        int earned = stats.of[stat] - plain.of[stat];
        if (earned > 0)
            stats.of[stat] = (int16_t)(plain.of[stat] + earned * synced->level / golem->level);
    }
    return stats;
}

void golem_to_sheet(const struct catalogue *catalogue, const struct golemist *golemist,
                    const struct golem *golem, int level, struct sheet_lists *lists,
                    struct unit_sheet *sheet)
{
    const struct form *form = catalogue_find_form(catalogue, golem->form);
    assert(form);
    const struct job *job = golem_active_job(catalogue, golem);
    struct golem synced = synced_golem(golem, level);
    *sheet = (struct unit_sheet){
        .id = form->id,
        .name = golem->name,
        .job = job->id,
        .role = job->role,
        .level = synced.level,
        .element = form->element,
        .stats = synced_stats(catalogue, golem, &synced),
        .traits = ring_traits(catalogue, golem),
        .attack = golem_attack(catalogue, golem),
        .abilities = lists->abilities,
        .ability_count = golem_carried_abilities(catalogue, golem, lists->abilities),
    };
    add_loadout_knacks(catalogue, golem, lists, sheet);
    if (golemist)
        add_estate_knacks(catalogue, golemist, golem, lists, sheet);
}

const struct item *golemist_battle_item(const struct golemist *golemist,
                                        const struct consumable *consumable, int level)
{
    return consumable_grade_at(consumable, level > 0 ? level : golemist_level(golemist))->item;
}
