/* The sizes and constants of a battle. Whatever reads a battle from outside enforces the sizes. */
#pragma once

/* Rises whenever the same commands and dice could give other events. */
#define BATTLE_RULES_VERSION 2

enum {
    MAP_MAX_WIDTH = 16,
    MAP_MAX_HEIGHT = 10,
    MAP_MAX_TERRAINS = 12, /* kinds on one field, counting those that abilities lay down */

    BATTLE_SIDES = 2,
    BATTLE_MAX_SIDE_PLAYERS = 4,
    BATTLE_MAX_PLAYERS = BATTLE_SIDES * BATTLE_MAX_SIDE_PLAYERS,
    BATTLE_MAX_SIDE_UNITS = 8,   /* fighters at the start; a side with so many cannot summon */
    BATTLE_MAX_SETUP_UNITS = 28, /* with things, wards and reinforcements */
    BATTLE_MAX_UNITS = 32,       /* with summons too */
    BATTLE_MAX_MEDALS = 3,
    BATTLE_MAX_STOCK = 96, /* stacks of items, of all players together */
    BATTLE_MAX_ROUNDS = 999,
    BATTLE_DEFAULT_ROUND_LIMIT = 30,

    UNIT_MAX_STATUSES = 6,
    UNIT_MAX_ABILITIES = 128,
    UNIT_MAX_KNACKS = 32,
    UNIT_MAX_PHASES = 8,
    UNIT_MAX_STAT = 9999,
    UNIT_MAX_MOVE = 12,
    UNIT_MAX_POISE = 99,
    TERRAIN_MAX_REACTIONS = 8,

    ABILITY_MAX_EFFECTS = 8,
    ABILITY_MAX_POWER = 999,
    ABILITY_MAX_RANGE = MAP_MAX_WIDTH + MAP_MAX_HEIGHT, /* also of an area's size */
    EFFECT_MAX_HITS = 8,
    EFFECT_MAX_TILES = UNIT_MAX_MOVE, /* of a push, pull, dash or retreat */
    TECH_MAX_PARTS = 3,
    STATUS_MAX_TURNS = 99,
    BATTLE_MAX_PERCENT = 1000, /* of every percentage that is not a chance */
    BATTLE_MAX_AMOUNT = 99999, /* of one hit or heal */
};

/* The ids that name nobody. */
enum {
    BATTLE_NO_UNIT = 255,
    BATTLE_NO_SIDE = 255,
    BATTLE_AI = 255, /* in place of a player: the AI, or the server itself */
};

enum {
    EVEN_CHANCE = 50, /* with no luck, a chance of at least this comes off */
    INITIATIVE_MAX_ROLL = 5,
    VARIANCE_MIN_PERCENT = 90,
    VARIANCE_MAX_PERCENT = 110,
    CRITICAL_PERCENT = 150,
    GUARD_PERCENT = 50,
    COLLISION_HP_PERCENT = 10,
    CLINGING_HP_PERCENT = 25, /* lost at the edge of a chasm by one who does not fall in */
    REACTION_ONWARD_TILES = 2,
    BATON_MOVE = 2,        /* for an ally who takes the baton outside its own turn */
    BOSS_TOLL_DIVISOR = 4, /* a boss loses and gains this much less from shares of its HP */
    RING_REVIVE_HP_PERCENT = 30,
    TURN_MAX_UNDOS = 3,
    TIMEOUTS_BEFORE_AI = 2,

    GAUGE_FULL = 1000, /* a gauge gains `speed` each tick */
    GAUGE_AT_START = 800,
    TICKS_PER_ROUND = 100,
    ACTIVE_TICK_MS = 100, /* the real time that a server gives a tick of the active pace */
    ADVANCE_MAX_TICKS = 1000,
};
