/* The sizes and constants of the Workshop. Whatever reads a Golemist or content enforces them. */
#pragma once

enum {
    WORKSHOP_ID_SIZE = 32,  /* bytes that hold a content id and its closing zero */
    WORKSHOP_TAG_SIZE = 48, /* likewise a tag, which may be built from an id */

    CATALOGUE_MAX_JOBS = 64,

    GOLEMIST_MAX_GOLEMS = 12,
    GOLEMIST_MAX_PARTY = 8,
    GOLEMIST_MAX_TAGS = 512,
    GOLEMIST_MAX_STACKS = 128, /* kinds of consumable and spare ring */
    GOLEMIST_MAX_GOLD = 9999999,
    GOLEMIST_MAX_GOLEM_ID = 999999999,
    GOLEMIST_MAX_BATTLES = 999999999,
    STACK_MAX_COUNT = 99,

    GOLEM_MAX_LEVEL = 99,
    GOLEM_MAX_JOBS = 64,
    GOLEM_MAX_LESSONS = 128, /* abilities, boosts and skills together */
    GOLEM_RING_SLOTS = 2,
    GOLEM_MAX_SAVED_LOADOUTS = 4,
    TEAM_SIZE = 3, /* in ranked play */

    JOB_MAX_JP = 9999999,
    JOB_JP_PER_LEVEL = 200,
    LESSON_MIN_JP = 10,

    GOLEM_MAX_AGE = 9999, /* also of its fatigue and its generation */
    GOLEMIST_MAX_ANCESTORS = 24,
    GOLEMIST_MAX_GUILDS = 32,
    GUILD_MAX_STANDING = 9999,
    CORE_MAX_ABILITIES = 6,
    ERRAND_MAX_YIELD = 9999999, /* of one round: its gold, its XP and its JP */

    SHOP_MAX_DISCOUNT_PERCENT = 40, /* so that buying always costs more than selling brings */
    SHOP_RESALE_PERCENT = 50,
    LOOT_MAX_PIECES = 8, /* of one payment */
};
