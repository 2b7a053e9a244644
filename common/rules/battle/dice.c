/* Dice that need no secret: seeded ones, and typical ones. */
#include "common/rules/battle/dice.h"

/* SplitMix64, by Steele, Lea and Flood: any seed will do, and neighbouring seeds are unrelated. */
static int roll_seeded(void *context, enum roll_kind kind, int sides)
{
    (void)kind;
    uint64_t *seed = context;
    *seed += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = *seed;
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    bits ^= bits >> 31;
    return (int)((bits >> 32) * (uint64_t)sides >> 32);
}

struct dice dice_seeded(uint64_t *seed)
{
    return (struct dice){.roll = roll_seeded, .context = seed};
}

static int roll_typical(void *context, enum roll_kind kind, int sides)
{
    (void)context;
    (void)kind;
    return (sides - 1) / 2;
}

struct dice dice_typical(void)
{
    return (struct dice){.roll = roll_typical};
}
