/* What happened in a battle. Events record outcomes, so applying them needs no dice. */
#pragma once

#include "common/rules/battle/command.h"
#include "common/rules/battle/damage.h"
#include "common/rules/battle/knack.h"

/* The fields of `struct battle_event`, so that a codec can be a table. */
enum event_field {
    EVENT_HAS_UNIT = 1 << 0,
    EVENT_HAS_SOURCE = 1 << 1, /* may be BATTLE_NO_UNIT */
    EVENT_HAS_PLAYER = 1 << 2, /* may be BATTLE_AI */
    EVENT_HAS_FROM = 1 << 3,
    EVENT_HAS_TO = 1 << 4,
    EVENT_HAS_AMOUNT = 1 << 5,
    EVENT_HAS_LEFT = 1 << 6,
    EVENT_HAS_CAUSE = 1 << 7,
    EVENT_HAS_MOTION = 1 << 8,   /* and `path` */
    EVENT_HAS_ACTION = 1 << 9,   /* and `item` or `tech`, for those actions */
    EVENT_HAS_ABILITY = 1 << 10, /* this, `status` and `terrain` are NULL where they do not apply */
    EVENT_HAS_STATUS = 1 << 11,
    EVENT_HAS_TERRAIN = 1 << 12,
    EVENT_HAS_SHEET = 1 << 13,
    EVENT_HAS_UNITS = 1 << 14,
    EVENT_HAS_WORKING = 1 << 15, /* only with CAUSE_HIT */
    EVENT_HAS_NAME = 1 << 16,
    EVENT_HAS_PRESENCE = 1 << 17,
    EVENT_HAS_RESULT = 1 << 18, /* `winner` and `ending` */
    EVENT_HAS_SETUP = 1 << 19,
    EVENT_HAS_KNACK = 1 << 20,
};

/* X(NAME, "word", fields), where F(UNIT) stands for EVENT_HAS_UNIT. */
/* clang-format off */
#define BATTLE_EVENTS(X, F) \
    X(STARTED, "started", F(SETUP)) \
    /* amount: the round; units: its order, empty in the gauge paces */ \
    X(ROUND_STARTED, "round_started", F(AMOUNT) | F(UNITS)) \
    /* amount: ticks */ \
    X(TIME_PASSED, "time_passed", F(AMOUNT)) \
    /* amount: its movement. Its guard ends. */ \
    X(TURN_OPENED, "turn_opened", F(UNIT) | F(AMOUNT)) \
    X(TURN_SKIPPED, "turn_skipped", F(UNIT) | F(STATUS)) \
    X(TURN_CLOSED, "turn_closed", F(UNIT)) \
    X(TIMED_OUT, "timed_out", F(UNIT)) \
    /* amount: the movement spent, by a walk */ \
    X(MOVED, "moved", F(UNIT) | F(FROM) | F(TO) | F(MOTION) | F(AMOUNT)) \
    X(SWAPPED, "swapped", F(UNIT) | F(SOURCE)) \
    /* ability: for an attack or an ability; amount: the MP that each paid; units: tech partners */ \
    X(ACTED, "acted", F(UNIT) | F(ACTION) | F(ABILITY) | F(TO) | F(AMOUNT) | F(UNITS)) \
    /* An ability goes off for free: a counter, a mark, a phase's opening or a last act. */ \
    X(TRIGGERED, "triggered", F(UNIT) | F(CAUSE) | F(ABILITY) | F(TO)) \
    /* A knack answers its moment, and its effects follow. amount: the movement gained */ \
    X(KNACK, "knack", F(UNIT) | F(KNACK) | F(TO) | F(AMOUNT)) \
    X(MARKED, "marked", F(UNIT) | F(ABILITY) | F(FROM) | F(TO)) \
    X(MARK_MOVED, "mark_moved", F(UNIT) | F(FROM) | F(TO)) \
    X(MARK_BROKEN, "mark_broken", F(UNIT)) \
    X(JOLTED, "jolted", F(UNIT)) \
    X(STAGGERED, "staggered", F(UNIT)) \
    /* to: the chasm. Its damage follows. */ \
    X(PLUNGED, "plunged", F(UNIT) | F(TO)) \
    /* The unit's element has struck `to`. The changes to `terrain` follow. */ \
    X(REACTED, "reacted", F(UNIT) | F(TO) | F(TERRAIN)) \
    /* amount: its movement, if this opens it */ \
    X(BATON_TAKEN, "baton_taken", F(UNIT) | F(SOURCE) | F(AMOUNT)) \
    X(ARRIVED, "arrived", F(UNIT) | F(TO)) \
    /* The unit stands where `source` would have arrived. */ \
    X(BARRED, "barred", F(UNIT) | F(SOURCE)) \
    /* amount: the side that scores the round */ \
    X(HELD, "held", F(AMOUNT)) \
    /* amount: added to its gauge */ \
    X(HEAD_START, "head_start", F(UNIT) | F(AMOUNT)) \
    /* amount: the hit chance */ \
    X(MISSED, "missed", F(UNIT) | F(SOURCE) | F(AMOUNT)) \
    /* amount: in full, even if it had less HP; left: its HP now */ \
    X(DAMAGED, "damaged", F(UNIT) | F(SOURCE) | F(CAUSE) | F(AMOUNT) | F(LEFT) | F(WORKING) | \
                          F(STATUS) | F(TERRAIN)) \
    /* amount: the HP really gained */ \
    X(HEALED, "healed", F(UNIT) | F(SOURCE) | F(CAUSE) | F(AMOUNT) | F(LEFT) | F(WORKING) | \
                        F(STATUS)) \
    /* amount: the change, negative for a loss; left: its MP now */ \
    X(MP_CHANGED, "mp_changed", F(UNIT) | F(SOURCE) | F(AMOUNT) | F(LEFT)) \
    /* amount: turns */ \
    X(STATUS_ADDED, "status_added", F(UNIT) | F(SOURCE) | F(STATUS) | F(AMOUNT)) \
    X(STATUS_RESISTED, "status_resisted", F(UNIT) | F(STATUS)) \
    X(STATUS_REMOVED, "status_removed", F(UNIT) | F(STATUS) | F(CAUSE)) \
    X(ONE_MORE, "one_more", F(UNIT)) \
    /* Its statuses, link and mark go with it, as when it flees. */ \
    X(FELL, "fell", F(UNIT)) \
    X(REVIVED, "revived", F(UNIT) | F(SOURCE) | F(CAUSE) | F(TO) | F(LEFT)) \
    X(FLED, "fled", F(UNIT)) \
    /* amount: the chance */ \
    X(FLEE_FAILED, "flee_failed", F(UNIT) | F(AMOUNT)) \
    /* It joins the side of its source, and the AI plays it. */ \
    X(SUMMONED, "summoned", F(UNIT) | F(SOURCE) | F(SHEET) | F(TO)) \
    /* amount: the phase, from 1 */ \
    X(PHASE_CHANGED, "phase_changed", F(UNIT) | F(AMOUNT)) \
    X(TERRAIN_CHANGED, "terrain_changed", F(TO) | F(TERRAIN)) \
    X(VISUAL, "visual", F(NAME) | F(FROM) | F(TO)) \
    X(SOUND, "sound", F(NAME)) \
    X(HANDED_OVER, "handed_over", F(UNIT) | F(PLAYER)) \
    X(PRESENCE_CHANGED, "presence_changed", F(PLAYER) | F(PRESENCE)) \
    X(PAUSED, "paused", F(PLAYER)) \
    X(RESUMED, "resumed", F(PLAYER)) \
    X(ENDED, "ended", F(RESULT))

enum event_type {
#define X(name, word, fields) EVENT_##name,
    BATTLE_EVENTS(X, unused)
#undef X
    EVENT_TYPE_COUNT
};
/* clang-format on */
extern const char *const event_type_words[];

/* The `enum event_field` bits of a type. */
unsigned event_type_fields(enum event_type type);

enum event_cause {
    CAUSE_HIT,    /* the damage formula */
    CAUSE_EFFECT, /* any other effect of an ability */
    CAUSE_DRAIN,
    CAUSE_COLLISION,
    CAUSE_HAZARD,
    CAUSE_STATUS,
    CAUSE_TRAIT, /* a ring, or an enemy's nature */
    CAUSE_EXPIRED,
    CAUSE_COUNTER,
    CAUSE_MARK,
    CAUSE_PHASE,
    CAUSE_COUNT
};
extern const char *const event_cause_words[];

enum motion_kind {
    MOTION_WALK,
    MOTION_UNDO,
    MOTION_PLACE,
    MOTION_PUSH,
    MOTION_PULL,
    MOTION_DASH, /* also a retreat */
    MOTION_LEAP,
    MOTION_KIND_COUNT
};
extern const char *const motion_kind_words[];

/* The tiles entered, in order. Empty for a jump: an undo, a placing or a leap. */
struct path {
    uint8_t length;
    struct tile tiles[UNIT_MAX_MOVE];
};

/* Fields that the type does not have are zero. */
struct battle_event {
    enum event_type type;
    uint8_t unit;   /* to whom it happened */
    uint8_t source; /* who did it */
    uint8_t player;
    uint8_t winner;
    struct tile from;
    struct tile to;
    int amount;
    int left;
    enum event_cause cause;
    enum motion_kind motion;
    enum action_kind action;
    enum player_presence presence;
    enum battle_ending ending;
    const struct ability *ability;
    const struct item *item;
    const struct tech *tech;
    const struct knack *knack;
    const struct status *status;
    const struct terrain *terrain;
    const struct unit_sheet *sheet;
    const struct battle_setup *setup;
    const char *name;
    struct path path;
    uint8_t unit_count;
    uint8_t units[BATTLE_MAX_UNITS];
    struct damage_working working;
};

/* Receives each event in order, just after it was applied to `battle`. Both pointers last only for
 * the call. A callback, because no array of events would be both small and always enough. */
struct event_sink {
    void (*receive)(void *context, const struct battle *battle, const struct battle_event *event);
    void *context;
};
