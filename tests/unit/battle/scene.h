/* A battle drawn as text, for tests. Every event that it makes is also applied to a mirror, as a
 * client would, and the two must agree. */
#pragma once

#include "common/rules/battle/battle.h"
#include "common/rules/battle/forecast.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/options.h"
#include "common/rules/battle/queue.h"
#include "common/rules/battle/targeting.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/battle/kit.h"

enum {
    SCENE_MAX_UNITS = BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS,
    SCENE_MAX_ABILITIES = 16,
    SCENE_MAX_EVENTS = 2048,
    SCENE_MAX_ROLLS = 8,
};

struct scene {
    struct battle_setup setup;
    struct setup_unit units[SCENE_MAX_UNITS];
    const struct ability *abilities[SCENE_MAX_UNITS][SCENE_MAX_ABILITIES];
    const struct knack *knacks[SCENE_MAX_UNITS][UNIT_MAX_KNACKS];
    struct setup_stock stock[KIT_ITEMS];
    char letters[SCENE_MAX_UNITS + 1];
    struct battle battle;
    struct battle mirror;
    /* The dice are typical, unless a roll is scripted or there is a seed. */
    uint64_t seed;
    int rolls_made;
    int scripted[ROLL_FLEE + 1][SCENE_MAX_ROLLS];
    int scripted_count[ROLL_FLEE + 1];
    int scripted_used[ROLL_FLEE + 1];
    int event_count; /* of the last command */
    struct battle_event events[SCENE_MAX_EVENTS];
};

/* Lays out rows that are parted by '/', with the kit's glyphs. Capitals are side 0 and belong to
 * player 0, who has two of each item; small letters are side 1, and the AI's. Each has 100 HP,
 * 20 MP, PA and MA 6, move 3 and a punch for 18. Speed is 20 on side 0 and 10 on side 1. */
void scene_lay(struct scene *scene, const char *rows);
void scene_start(struct scene *scene);
/* Both of those, for a scene that needs no changes. */
void scene_open(struct scene *scene, const char *rows);

int scene_id(const struct scene *scene, char letter);
struct setup_unit *scene_entry(struct scene *scene, char letter);
struct unit_sheet *scene_sheet(struct scene *scene, char letter);
const struct battle_unit *scene_unit(const struct scene *scene, char letter);
void scene_teach(struct scene *scene, char letter, const struct ability *ability);
/* Before the start: the unit begins with that status of the kit. */
void scene_afflict(struct scene *scene, char letter, int status);
/* Before the start: the unit is a thing with 1 HP, which goes off for 30 around it. */
void scene_make_barrel(struct scene *scene, char letter);
/* Before the start: a new player, on the side of that unit, owns it. */
uint8_t scene_seat(struct scene *scene, char letter);
void scene_script_roll(struct scene *scene, enum roll_kind kind, int result);

enum battle_refusal scene_play(struct scene *scene, struct battle_command command);
enum battle_refusal scene_order(struct scene *scene, char letter, enum command_type type);
enum battle_refusal scene_move(struct scene *scene, char letter, int x, int y);
enum battle_refusal scene_act(struct scene *scene, char letter, enum action_kind action);
enum battle_refusal scene_attack(struct scene *scene, char letter, char target);
/* Teaches the ability first. */
struct battle_command scene_spell(struct scene *scene, char letter, const struct ability *ability,
                                  struct tile target);
enum battle_refusal scene_cast(struct scene *scene, char letter, const struct ability *ability,
                               char target);
enum battle_refusal scene_use(struct scene *scene, char letter, int item, char target);
/* Ends turns, its own first if it is open, until that unit's next turn opens. */
void scene_wait_for(struct scene *scene, char letter);

/* Among the events of the last command. The first fails the test if there is none. */
const struct battle_event *scene_event(const struct scene *scene, enum event_type type);
int scene_count(const struct scene *scene, enum event_type type);

/* Compares with the letters of the open units. */
void scene_assert_open(const struct scene *scene, const char *letters);
/* Compares with rows in which 'x' is in the set and '.' is not. */
void scene_assert_tiles(const struct scene *scene, struct tile_set tiles, const char *rows);

#define KIT(name) (&kit_abilities[KIT_##name])
#define assert_accepted(refusal) assert_string_equal(battle_refusal_word(refusal), "accepted")
#define assert_refused(refusal, word) assert_string_equal(battle_refusal_word(refusal), word)
#define assert_hp(scene, letter, expected) assert_int_equal(scene_unit(scene, letter)->hp, expected)
#define assert_at(scene, letter, x, y) \
    assert_true(tile_equal(scene_unit(scene, letter)->at, tile_at(x, y)))

/* Defines a test that is handed a `scene` to lay out. */
#define SCENE_TEST(name)                        \
    static void name##_in(struct scene *scene); \
    TEST(name)                                  \
    {                                           \
        struct scene scene;                     \
        name##_in(&scene);                      \
    }                                           \
    static void name##_in(struct scene *scene)
