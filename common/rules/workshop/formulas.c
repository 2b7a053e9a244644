/* The Workshop's arithmetic, in integers so that every machine agrees. */
#include "common/rules/workshop/formulas.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    JP_PER_POWER = 10,
    JP_PER_MP = 10,
    JP_PER_RANGE = 5,
    JP_PER_TILE_MOVED = 10,
    JP_PER_AREA_TILE = 5,
    JP_PER_STATUS_TURN = 10,
    JP_PER_OTHER_EFFECT = 30,
    PRICED_AREA_MAX_TILES = 25, /* no area catches more golems for being larger than this */
};

/* The floor of the square root of a positive number, by Newton's method. */
static int64_t square_root(int64_t number)
{
    int64_t root = number;
    while (root > number / root)
        root = (root + number / root) / 2;
    return root;
}

int xp_to_next_level(int level)
{
    int64_t next = level + 1;
    return (int)square_root(next * next * next * 100 * 100);
}

int xp_share(int fallen_xp, int golems_fielded)
{
    return golems_fielded > 0 ? fallen_xp / golems_fielded : 0;
}

int job_level_of(int jp_earned)
{
    return 1 + jp_earned / JOB_JP_PER_LEVEL;
}

int share_of(int amount, int percent)
{
    int64_t part = (int64_t)amount * percent / 100;
    return part < INT32_MAX ? (int)part : INT32_MAX;
}

int add_up_to(int value, int gain, int most)
{
    return gain < most - value ? value + gain : most;
}

int growth_over(int hundredths, int levels)
{
    return hundredths * levels / 100;
}

static bool changes_a_stat(const struct ability *ability)
{
    for (int i = 0; i < ability->effect_count; i++) {
        const struct effect *effect = &ability->effects[i];
        if (effect->kind != EFFECT_ADD_STATUS)
            continue;
        for (int stat = 0; stat < STAT_COUNT; stat++)
            if (effect->status->stat_percent.of[stat] || effect->status->stat_change.of[stat])
                return true;
    }
    return false;
}

/* The tiles of the area on an open field. */
static int area_tiles(const struct ability *ability)
{
    int size = ability->area_size;
    switch (ability->area) {
    case AREA_BURST:
        return 2 * size * (size + 1) + 1;
    case AREA_SQUARE:
        return (2 * size + 1) * (2 * size + 1);
    case AREA_CROSS:
        return 4 * size + 1;
    case AREA_LINE:
        return size;
    case AREA_CONE:
        return size * size;
    case AREA_ROW:
        return 2 * size + 1;
    case AREA_FIELD:
        return PRICED_AREA_MAX_TILES;
    default:
        return 1;
    }
}

static int area_price(const struct ability *ability)
{
    int tiles = area_tiles(ability);
    if (tiles > PRICED_AREA_MAX_TILES)
        tiles = PRICED_AREA_MAX_TILES;
    return tiles > 1 ? (tiles - 1) * JP_PER_AREA_TILE : 0;
}

static int status_price(const struct effect *effect)
{
    int turns = effect->amount ? effect->amount : effect->status->turns;
    int chance = effect->chance ? effect->chance : 100;
    return turns * JP_PER_STATUS_TURN * chance / 100;
}

static int effect_price(const struct ability *ability, const struct effect *effect)
{
    switch (effect->kind) {
    case EFFECT_DAMAGE: /* the first hit is the formula's term for power */
        return effect->hits > 1
                   ? (effect->hits - 1) * abs(effect_power(ability, effect)) * JP_PER_POWER
                   : 0;
    case EFFECT_PUSH:
    case EFFECT_PULL:
        return effect->amount * JP_PER_TILE_MOVED * 2;
    case EFFECT_DASH:
    case EFFECT_RETREAT:
        return effect->amount * JP_PER_TILE_MOVED;
    case EFFECT_LEAP:
        return ability->max_range * JP_PER_TILE_MOVED;
    case EFFECT_ADD_STATUS:
        return status_price(effect);
    case EFFECT_HP:
    case EFFECT_MP: /* what the user pays for an ability does not raise its price */
        return effect->on_user && effect->amount + effect->percent < 0 ? 0 : JP_PER_OTHER_EFFECT;
    case EFFECT_VISUAL:
    case EFFECT_SOUND:
        return 0;
    default:
        return JP_PER_OTHER_EFFECT;
    }
}

int ability_jp_price(const struct ability *ability)
{
    int price = abs(ability->power) * JP_PER_POWER * (changes_a_stat(ability) ? 2 : 1);
    price -= (ability->mp_cost - 1) * JP_PER_MP;
    price += ((ability->max_range - 1) * 2 - (ability->min_range - 1)) * JP_PER_RANGE;
    price -= 100 - ability->hit;
    price += area_price(ability);
    for (int i = 0; i < ability->effect_count; i++)
        price += effect_price(ability, &ability->effects[i]);
    return price > LESSON_MIN_JP ? price : LESSON_MIN_JP;
}

int gear_price(const struct gear *gear, int level)
{
    return level > 0 ? gear->base_price + gear->price_per_level * level : 0;
}

int resale_price(int price)
{
    return share_of(price, SHOP_RESALE_PERCENT);
}
