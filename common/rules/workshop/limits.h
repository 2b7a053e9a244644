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
    GOLEM_MAX_LESSONS = 128, /* abilities and boosts together */
    GOLEM_RING_SLOTS = 2,

    JOB_MAX_JP = 9999999,
    JOB_JP_PER_LEVEL = 200,
    LESSON_MIN_JP = 10,

    SHOP_RESALE_PERCENT = 50,
    LOOT_MAX_PIECES = 8, /* of one payment */
};
