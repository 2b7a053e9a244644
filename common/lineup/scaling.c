/* Scales enemies to a level, a difficulty and a number of golems. */
#include "common/lineup/scaling.h"

#include "common/rules/battle/numbers.h"
#include "common/rules/workshop/formulas.h"

enum {
    ENEMY_MAX_WORTH = 100000000,
    GOLD_GROWTH_PERCENT = 25, /* of an enemy's gold at level 1, with each level */
};

struct ratio {
    int64_t above;
    int64_t below;
};

static struct ratio percent(int amount)
{
    return (struct ratio){amount, 100};
}

static struct ratio times(struct ratio left, struct ratio right)
{
    return (struct ratio){left.above * right.above, left.below * right.below};
}

static struct ratio growth(int percent_per_level, int from_level, int to_level)
{
    return (struct ratio){100 + percent_per_level * (to_level - 1),
                          100 + percent_per_level * (from_level - 1)};
}

/* Rounded to the nearest, and never from something to nothing. */
static int scale(int amount, struct ratio ratio, int most)
{
    int64_t scaled = (amount * ratio.above + ratio.below / 2) / ratio.below;
    if (scaled == 0)
        return amount > 0;
    return scaled < most ? (int)scaled : most;
}

static void scale_stat(struct unit_sheet *sheet, int kind, struct ratio ratio)
{
    int most = kind == STAT_MOVE ? UNIT_MAX_MOVE : UNIT_MAX_STAT;
    sheet->stats.of[kind] = (int16_t)scale(sheet->stats.of[kind], ratio, most);
}

struct unit_sheet enemy_at_level(const struct tuning *tuning, const struct unit_sheet *kind,
                                 int level)
{
    int own_level = kind->level > 1 ? kind->level : 1;
    struct unit_sheet sheet = *kind;
    sheet.level = level;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        scale_stat(&sheet, stat, growth(tuning->enemy_growth_percent.of[stat], own_level, level));
    sheet.xp = scale(kind->xp, (struct ratio){xp_to_next_level(level), xp_to_next_level(own_level)},
                     ENEMY_MAX_WORTH);
    sheet.gold = scale(kind->gold, growth(GOLD_GROWTH_PERCENT, own_level, level), ENEMY_MAX_WORTH);
    return sheet;
}

/* What a fight's enemies add up to against that many golems, before they are scaled. */
struct group {
    int64_t count;
    int64_t hp;
    int64_t xp;
};

static bool is_foe(const struct fight_enemy *enemy)
{
    return enemy->part != PART_WARD && !enemy->kind->traits.thing;
}

static struct group sum_group(const struct tuning *tuning, const struct fight *fight, int golems)
{
    struct group group = {0};
    for (int i = 0; i < fight->enemy_count; i++) {
        const struct fight_enemy *enemy = &fight->enemies[i];
        if (enemy->min_golems > golems || !is_foe(enemy))
            continue;
        struct unit_sheet sheet = enemy_at_level(tuning, enemy->kind, enemy->level);
        group.count++;
        group.hp += sheet.stats.hp;
        group.xp += sheet.xp;
    }
    return group;
}

/* The factor that brings `fielded` to the standard group's amount for each golem. */
static struct ratio share(int64_t standard, int64_t fielded, int golems)
{
    if (fielded == 0)
        return percent(100);
    return percent((int)(100 * standard * golems / (fielded * STANDARD_GOLEMS)));
}

/* What a fight's foes are multiplied by. */
struct factors {
    struct ratio hp;
    struct ratio power;
    struct ratio worth;
    struct ratio poise;
};

static int or_whole(int percentage)
{
    return percentage > 0 ? percentage : 100;
}

/* The number of golems by which it is decided which foes come. */
static int crowd_for(const struct tuning *tuning, const struct outing *outing, int golems)
{
    return greater(golems + tuning->difficulties[outing->difficulty].crowd, 1);
}

static struct factors find_factors(const struct tuning *tuning, const struct outing *outing,
                                   int golems)
{
    const struct fight *fight = &outing->stage->fights[outing->fight];
    const struct difficulty_tuning *difficulty = &tuning->difficulties[outing->difficulty];
    struct group standard = sum_group(tuning, fight, STANDARD_GOLEMS);
    struct group fielded = sum_group(tuning, fight, crowd_for(tuning, outing, golems));
    int strength = or_whole(golems > 0 ? fight->strength[golems - 1] : 0);
    struct ratio hp =
        times(percent(or_whole(fight->hp_percent)), (struct ratio){100 + strength, 200});
    /* Only half way, or a few enemies against many golems would fell one with every blow. */
    struct ratio power = percent(
        (int)(100 + share(standard.count, sum_group(tuning, fight, golems).count, golems).above) /
        2);
    return (struct factors){
        .hp = times(times(hp, share(standard.hp, fielded.hp, golems)),
                    percent(difficulty->hp_percent)),
        .power = times(times(power, percent(strength)), percent(difficulty->power_percent)),
        .worth =
            times(share(standard.xp, fielded.xp, golems), percent(or_whole(fight->worth_percent))),
        .poise = {golems, STANDARD_GOLEMS},
    };
}

static void scale_foe(struct unit_sheet *sheet, const struct factors *factors)
{
    scale_stat(sheet, STAT_HP, factors->hp);
    scale_stat(sheet, STAT_PA, factors->power);
    scale_stat(sheet, STAT_MA, factors->power);
    sheet->xp = scale(sheet->xp, factors->worth, ENEMY_MAX_WORTH);
    sheet->gold = scale(sheet->gold, factors->worth, ENEMY_MAX_WORTH);
    sheet->traits.poise = scale(sheet->traits.poise, factors->poise, UNIT_MAX_POISE);
}

int enemies_for_outing(const struct tuning *tuning, const struct outing *outing, int golems,
                       struct setup_unit units[FIGHT_MAX_UNITS])
{
    const struct fight *fight = &outing->stage->fights[outing->fight];
    struct factors factors = find_factors(tuning, outing, golems);
    int count = 0;
    FOR_EACH (fight_enemy, enemy, fight->enemies, fight->enemy_count) {
        if (enemy->min_golems > crowd_for(tuning, outing, golems))
            continue;
        struct unit_sheet sheet = enemy_at_level(tuning, enemy->kind, enemy->level);
        if (is_foe(enemy))
            scale_foe(&sheet, &factors);
        else
            sheet.xp = sheet.gold = 0;
        units[count++] = (struct setup_unit){.sheet = sheet,
                                             .side = enemy->part != PART_WARD,
                                             .owner = BATTLE_AI,
                                             .policy = enemy->policy,
                                             .part = enemy->part,
                                             .at = enemy->at,
                                             .arrives = enemy->arrives};
    }
    return count;
}
