/* What the policies do in small positions that have one right answer. Side 0 is to move. */
#include <stdlib.h>

#include "common/ai/ai.h"
#include "common/rules/battle/queue.h"
#include "common/rules/battle/targeting.h"
#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"

enum {
    MAX_ACTIONS = 8
};

struct scene {
    struct decoded_definitions *definitions;
    struct sample sample;
    struct battle battle;
    struct ai_style style;
    int action_count;
    struct battle_command actions[MAX_ACTIONS]; /* of the turns last played */
};

static int set_up(void **state)
{
    struct scene *scene = calloc(1, sizeof *scene);
    scene->definitions = sample_definitions();
    scene->style.policy = POLICY_TACTICAL;
    *state = scene;
    return 0;
}

static int tear_down(void **state)
{
    struct scene *scene = *state;
    definitions_free(scene->definitions);
    free(scene);
    return 0;
}

#define OPEN_FIELD "[\".........\", \".........\", \".........\", \".........\", \".........\"]"

static struct scene *stage(void **state, const char *rows)
{
    struct scene *scene = *state;
    sample_begin(&scene->sample, &scene->definitions->all, rows);
    scene->sample.setup.pace = PACE_SIDES;
    return scene;
}

/* A plain unit that knows the ability, if one is named. */
static struct setup_unit *place(struct scene *scene, int side, int x, int y, const char *ability)
{
    struct setup_unit *unit = sample_add_unit(&scene->sample, "dummy", side, x, y);
    if (ability)
        sample_teach(&scene->sample, ability);
    return unit;
}

static void give(struct scene *scene, struct battle_command order)
{
    assert_int_equal(battle_play(&scene->battle, &order, dice_typical(), NULL), BATTLE_ACCEPTED);
    if (order.type == COMMAND_ACT)
        scene->actions[scene->action_count++] = order;
}

static void play_side(struct scene *scene)
{
    if (!scene->battle.setup)
        battle_start(&scene->battle, &scene->sample.setup, dice_typical(), NULL);
    scene->action_count = 0;
    uint64_t seed = 0;
    for (struct battle_task task = battle_next_task(&scene->battle);
         task.kind == TASK_AI_TURN && scene->battle.units[task.unit].side == 0;
         task = battle_next_task(&scene->battle))
        give(scene, ai_choose(&scene->battle, task.unit, scene->style, &seed));
}

static const char *used(const struct scene *scene, int index)
{
    assert_true(index < scene->action_count);
    const struct ability *ability = battle_command_ability(&scene->battle, &scene->actions[index]);
    return ability ? ability->id : action_kind_words[scene->actions[index].action];
}

static void simple_walks_round_a_wall_and_attacks(void **state)
{
    struct scene *scene = stage(state, "[\".#.\", \"...\"]");
    scene->style.policy = POLICY_SIMPLE;
    place(scene, 0, 0, 0, "fireball");
    place(scene, 1, 2, 0, NULL);
    play_side(scene);
    assert_string_equal(used(scene, 0), "punch");
}

static void simple_drinks_when_low(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    scene->style.policy = POLICY_SIMPLE;
    place(scene, 0, 0, 0, NULL)->hp_missing = 80;
    place(scene, 0, 1, 1, NULL)->mp_missing = 20;
    place(scene, 0, 2, 0, NULL)->hp_missing = 50;
    place(scene, 1, 1, 0, NULL);
    sample_add_stock(&scene->sample, "ether", 0, BATTLE_AI);
    sample_add_stock(&scene->sample, "potion", 0, BATTLE_AI);
    play_side(scene);
    assert_string_equal(used(scene, 0), "potion");
    assert_string_equal(used(scene, 1), "ether");
    assert_string_equal(used(scene, 2), "punch");
}

static struct scene *stage_a_weakness(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 0, 2, "fireball");
    place(scene, 1, 3, 2, NULL);
    const struct element *ice = scene->definitions->all.elements;
    while (strcmp(ice->id, "ice") != 0)
        ice++;
    place(scene, 1, 6, 2, NULL)->sheet.element = ice;
    return scene;
}

static void tactical_strikes_a_weakness_and_uses_its_one_more(void **state)
{
    struct scene *scene = stage_a_weakness(state);
    play_side(scene);
    assert_int_equal(scene->action_count, 2);
    assert_true(scene->battle.units[2].hp < 100);
}

static void tactical_can_be_told_to_shun_weaknesses(void **state)
{
    struct scene *scene = stage_a_weakness(state);
    scene->style.shuns_weaknesses = true;
    play_side(scene);
    assert_true(scene->battle.units[1].hp < 100);
    assert_int_equal(scene->battle.units[2].hp, 100);
}

static void tactical_finishes_off_the_wounded(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 2, 2, NULL);
    place(scene, 1, 3, 2, NULL);
    place(scene, 1, 0, 1, NULL)->hp_missing = 90;
    play_side(scene);
    assert_int_equal(scene->battle.units[2].condition, UNIT_FALLEN);
}

static void tactical_heals_an_ally_in_danger(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 2, 2, "mend");
    place(scene, 0, 4, 2, NULL)->hp_missing = 90;
    place(scene, 1, 3, 2, NULL);
    play_side(scene);
    assert_string_equal(used(scene, 0), "mend");
    assert_true(scene->battle.units[1].hp > 10);
}

static void tactical_raises_the_fallen(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 2, 2, "raise");
    place(scene, 0, 0, 0, NULL)->hp_missing = 100;
    place(scene, 1, 3, 2, NULL);
    play_side(scene);
    assert_true(unit_is_standing(&scene->battle.units[1]));
}

static void tactical_puts_the_most_dangerous_foe_to_sleep(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 2, 2, "lull");
    place(scene, 1, 3, 2, NULL);
    place(scene, 1, 5, 2, NULL)->sheet.stats.pa = 20;
    play_side(scene);
    assert_non_null(unit_disabled_by(&scene->battle.units[2]));
}

static void tactical_walks_round_to_push_a_foe_into_lava(void **state)
{
    struct scene *scene = stage(state, "[\"..^..\", \"..^..\", \".....\", \".....\"]");
    place(scene, 0, 0, 2, "gust");
    place(scene, 1, 2, 2, NULL);
    play_side(scene);
    assert_true(tile_set_has(scene->battle.map.hazards, scene->battle.units[1].at));
}

static void tactical_will_not_wade_through_lava_for_a_punch(void **state)
{
    struct scene *scene = stage(state, "[\".^^.\", \".^^.\", \".##.\", \"....\"]");
    place(scene, 0, 0, 0, NULL);
    place(scene, 1, 3, 0, NULL);
    play_side(scene);
    assert_int_equal(scene->battle.units[0].hp, 100);
}

static void tactical_catches_foes_in_an_area_and_spares_allies(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 1, 2, "hail");
    place(scene, 0, 4, 2, NULL)->sheet.stats.move = 0;
    place(scene, 1, 5, 1, NULL)->sheet.stats.move = 0;
    place(scene, 1, 6, 2, NULL)->sheet.stats.move = 0;
    play_side(scene);
    assert_int_equal(scene->battle.units[1].hp, 100);
    assert_true(scene->battle.units[2].hp < 100 && scene->battle.units[3].hp < 100);
}

static void tactical_links_for_a_tech_and_performs_it(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 1, 1, "gust");
    place(scene, 0, 1, 2, "fireball");
    place(scene, 1, 4, 2, NULL)->sheet.stats.hp = 300;
    play_side(scene);
    assert_string_equal(used(scene, 0), "link");
    assert_string_equal(used(scene, 1), "firestorm");
}

static void tactical_links_twice_for_a_triple_tech(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    place(scene, 0, 0, 1, "hail");
    place(scene, 0, 0, 2, "charge");
    place(scene, 0, 0, 3, "mend");
    place(scene, 1, 8, 0, NULL);
    place(scene, 1, 8, 4, NULL);
    play_side(scene);
    assert_string_equal(used(scene, 2), "ruin");
}

static void tactical_steps_off_marked_tiles(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    scene->sample.setup.first_side = 1;
    place(scene, 0, 3, 2, NULL);
    place(scene, 1, 4, 2, "meteor");
    play_side(scene);
    struct battle_command mark = battle_order(&scene->battle, 1, COMMAND_ACT);
    mark.action = ACTION_ABILITY;
    mark.ability = scene->battle.units[1].sheet->abilities[0];
    mark.target = tile_at(3, 2);
    give(scene, mark);
    give(scene, battle_order(&scene->battle, 1, COMMAND_END_TURN));
    play_side(scene);
    assert_string_equal(used(scene, 0), "punch");
    assert_null(scene->battle.units[1].mark.ability);
    assert_int_equal(scene->battle.units[0].hp, 100);
}

/* The unit of side 1 marks the line to its left. Side 0 is then to move. */
static void open_under_aim(struct scene *scene, int thrower)
{
    scene->sample.setup.first_side = 1;
    battle_start(&scene->battle, &scene->sample.setup, dice_typical(), NULL);
    const struct battle_unit *unit = &scene->battle.units[thrower];
    struct battle_command mark = battle_order(&scene->battle, thrower, COMMAND_ACT);
    mark.action = ACTION_ABILITY;
    mark.ability = unit->sheet->abilities[0];
    mark.target = tile_at(unit->at.x - 1, unit->at.y);
    give(scene, mark);
    for (uint8_t id; scene->battle.units[id = battle_next_open(&scene->battle)].side == 1;)
        give(scene, battle_order(&scene->battle, id, COMMAND_END_TURN));
}

/* Returns the HP that the ward has once the spear aimed at it has landed. */
static int guard_ward(void **state, struct ai_style style)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    scene->battle.setup = NULL;
    scene->action_count = 0;
    scene->style = style;
    place(scene, 0, 6, 0, "gust");
    place(scene, 1, 6, 2, "spear")->policy = POLICY_MARKING;
    struct setup_unit *ward = place(scene, 0, 2, 2, NULL);
    ward->part = PART_WARD;
    ward->sheet.traits.thing = true;
    ward->hp_missing = 60;
    place(scene, 1, 8, 0, NULL)->hp_missing = 90;
    open_under_aim(scene, 1);
    play_side(scene);
    return scene->battle.units[2].hp;
}

static void greedy_takes_a_knockout_and_the_others_save_the_ward(void **state)
{
    assert_int_equal(guard_ward(state, (struct ai_style){.policy = POLICY_GREEDY}), 0);
    assert_int_equal(guard_ward(state, (struct ai_style){.policy = POLICY_TACTICAL}), 40);
    assert_int_equal(guard_ward(state, (struct ai_style){.policy = POLICY_MASTER}), 40);
}

static void tactical_shoves_a_foe_over_the_edge(void **state)
{
    struct scene *scene = stage(state, "[\"....\", \"....\", \"::::\"]");
    place(scene, 0, 0, 0, "gust");
    place(scene, 1, 2, 1, NULL);
    play_side(scene);
    assert_int_equal(scene->battle.winner, 0);
}

static void tactical_freezes_a_pool_that_foes_stand_in(void **state)
{
    struct scene *scene = stage(state, "[\"......~~~~\"]");
    place(scene, 0, 0, 0, "hail");
    place(scene, 1, 8, 0, NULL);
    place(scene, 1, 9, 0, NULL);
    play_side(scene);
    assert_true(scene->battle.units[1].hp < 100 && scene->battle.units[2].hp < 100);
}

static void marking_takes_aim_and_harms_nobody_yet(void **state)
{
    struct scene *scene = stage(state, OPEN_FIELD);
    scene->style.policy = POLICY_MARKING;
    place(scene, 0, 0, 0, "spear")->policy = POLICY_MARKING;
    place(scene, 1, 4, 2, NULL);
    play_side(scene);
    assert_int_equal(battle_mark_victims(&scene->battle, 0), unit_bit(1));
    assert_int_equal(scene->battle.units[1].hp, 100);
}

#define SCENE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE(simple_walks_round_a_wall_and_attacks),
        SCENE(simple_drinks_when_low),
        SCENE(tactical_strikes_a_weakness_and_uses_its_one_more),
        SCENE(tactical_can_be_told_to_shun_weaknesses),
        SCENE(tactical_finishes_off_the_wounded),
        SCENE(tactical_heals_an_ally_in_danger),
        SCENE(tactical_raises_the_fallen),
        SCENE(tactical_puts_the_most_dangerous_foe_to_sleep),
        SCENE(tactical_walks_round_to_push_a_foe_into_lava),
        SCENE(tactical_will_not_wade_through_lava_for_a_punch),
        SCENE(tactical_catches_foes_in_an_area_and_spares_allies),
        SCENE(tactical_links_for_a_tech_and_performs_it),
        SCENE(tactical_links_twice_for_a_triple_tech),
        SCENE(tactical_steps_off_marked_tiles),
        SCENE(greedy_takes_a_knockout_and_the_others_save_the_ward),
        SCENE(tactical_shoves_a_foe_over_the_edge),
        SCENE(tactical_freezes_a_pool_that_foes_stand_in),
        SCENE(marking_takes_aim_and_harms_nobody_yet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
