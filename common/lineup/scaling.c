/* Scales enemies to a level, a difficulty and a number of golems. */
#include "common/lineup/scaling.h"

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

static struct group sum_group(const struct tuning *tuning, const struct fight *fight, int golems)
{
    struct group group = {0};
    for (int i = 0; i < fight->enemy_count; i++) {
        const struct fight_enemy *enemy = &fight->enemies[i];
        if (enemy->min_golems > golems)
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

int enemies_for_outing(const struct tuning *tuning, const struct outing *outing, int golems,
                       struct setup_unit units[BATTLE_MAX_SIDE_UNITS])
{
    const struct fight *fight = &outing->stage->fights[outing->fight];
    const struct difficulty_tuning *difficulty = &tuning->difficulties[outing->difficulty];
    struct group standard = sum_group(tuning, fight, STANDARD_GOLEMS);
    struct group fielded = sum_group(tuning, fight, golems);
    struct ratio hp =
        times(share(standard.hp, fielded.hp, golems), percent(difficulty->hp_percent));
    struct ratio worth = share(standard.xp, fielded.xp, golems);
    /* Only half way, or a few enemies against many golems would fell one with every blow. */
    struct ratio power = share(standard.count, fielded.count, golems);
    power = times(percent((int)(100 + power.above) / 2), percent(difficulty->power_percent));

    int count = 0;
    for (int i = 0; i < fight->enemy_count; i++) {
        const struct fight_enemy *enemy = &fight->enemies[i];
        if (enemy->min_golems > golems)
            continue;
        struct unit_sheet sheet = enemy_at_level(tuning, enemy->kind, enemy->level);
        scale_stat(&sheet, STAT_HP, hp);
        scale_stat(&sheet, STAT_PA, power);
        scale_stat(&sheet, STAT_MA, power);
        sheet.xp = scale(sheet.xp, worth, ENEMY_MAX_WORTH);
        sheet.gold = scale(sheet.gold, worth, ENEMY_MAX_WORTH);
        units[count++] = (struct setup_unit){.sheet = sheet,
                                             .side = 1,
                                             .owner = BATTLE_AI,
                                             .policy = enemy->policy,
                                             .at = enemy->at};
    }
    return count;
}
