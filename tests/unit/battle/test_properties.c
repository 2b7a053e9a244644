/* What holds in every battle, checked over seeded random ones in every pace. Each command also goes
 * through `scene_play`, which shows that the events rebuild the state exactly, and that a refusal
 * changes nothing and rolls nothing. */
#include <string.h>

#include "tests/unit/battle/chaos.h"

enum {
    MAX_COMMANDS = 5000
};

/* Plays the next command, checking what it likes before and after. */
typedef void property(struct chaos *chaos, struct scene *scene, struct battle_command next);

static void play_random_battles(struct scene *scene, int battles_per_pace, bool has_knacks,
                                property *check)
{
    struct chaos *chaos = test_malloc(sizeof *chaos);
    for (int battle = 0; battle < battles_per_pace * PACE_COUNT; battle++) {
        chaos->seed = (uint64_t)battle;
        chaos_lay(chaos, scene, (enum battle_pace)(battle % PACE_COUNT));
        if (has_knacks)
            chaos_give_knacks(chaos, scene);
        scene_start(scene);
        for (int commands = 0; !battle_is_over(&scene->battle); commands++) {
            assert_true(commands < MAX_COMMANDS);
            check(chaos, scene, chaos_choose(chaos, &scene->battle));
        }
    }
    test_free(chaos);
}

static void for_random_battles(struct scene *scene, int battles_per_pace, property *check)
{
    play_random_battles(scene, battles_per_pace, false, check);
}

static void assert_in_order(const struct battle *battle)
{
    struct tile_set taken = {{0}};
    for (int id = 0; id < battle->unit_count; id++) {
        const struct battle_unit *unit = &battle->units[id];
        assert_in_range(unit->hp, unit->condition != UNIT_FALLEN && unit->condition != UNIT_COMING,
                        unit->stats.hp);
        assert_in_range(unit->mp, 0, unit->stats.mp);
        if (unit_is_standing(unit)) {
            assert_true(tile_set_has(battle->map.floor, unit->at));
            assert_false(tile_set_has(taken, unit->at));
            tile_set_add(&taken, unit->at);
        }
    }
    struct battle restored;
    memcpy(&restored, battle, sizeof restored);
    assert_true(battle_restore(&restored));
    assert_memory_equal(&restored, battle, sizeof restored);
}

static void check_state(struct chaos *chaos, struct scene *scene, struct battle_command next)
{
    (void)chaos;
    uint32_t step = scene->battle.units[next.unit].step;
    assert_accepted(scene_play(scene, next));
    assert_true(next.type == COMMAND_ADVANCE || scene->battle.units[next.unit].step > step);
    assert_in_order(&scene->battle);
}

SCENE_TEST(every_battle_ends_with_hp_and_mp_in_range_and_no_tile_shared)
{
    for_random_battles(scene, 150, check_state);
}

/* An endless chain would overrun the scene's events, and an endless turn its commands. */
SCENE_TEST(no_mix_of_knacks_goes_on_for_ever_or_breaks_the_state)
{
    play_random_battles(scene, 200, true, check_state);
}

static bool is_listed(const struct chaos *chaos, const struct battle *battle,
                      const struct battle_command *command)
{
    const struct ability *ability = battle_command_ability(battle, command);
    bool acts = command->type == COMMAND_ACT;
    bool aims = acts ? command->action == ACTION_PASS || (ability && ability->aim != AIM_SELF)
                     : command->type == COMMAND_MOVE;
    for (int i = 0; i < chaos->option_count; i++) {
        const struct battle_command *option = &chaos->options[i];
        if (option->type == command->type &&
            (!aims || tile_equal(option->target, command->target)) &&
            (!acts || (option->action == command->action &&
                       battle_command_ability(battle, option) == ability)))
            return true;
    }
    return false;
}

static struct battle_command guess_order(struct chaos *chaos, const struct battle *battle, int unit)
{
    static const enum command_type types[] = {COMMAND_MOVE, COMMAND_ACT,  COMMAND_ACT,
                                              COMMAND_ACT,  COMMAND_UNDO, COMMAND_END_TURN};
    struct battle_command command =
        battle_order(battle, unit, types[chaos_roll(chaos, COUNT_OF(types))]);
    command.action = (enum action_kind)chaos_roll(chaos, ACTION_KIND_COUNT);
    const struct unit_sheet *sheet = battle->units[unit].sheet;
    int known = chaos_roll(chaos, sheet->ability_count + 1);
    command.ability = known < sheet->ability_count ? sheet->abilities[known] : KIT(METEOR);
    command.item = &kit_items[chaos_roll(chaos, KIT_ITEMS)];
    command.tech = &kit_techs[chaos_roll(chaos, KIT_TECHS)];
    int x = battle->units[unit].at.x + chaos_roll(chaos, 9) - 4;
    command.target = tile_at(x, battle->units[unit].at.y + chaos_roll(chaos, 7) - 3);
    return command;
}

static void check_options(struct chaos *chaos, struct scene *scene, struct battle_command next)
{
    const struct battle *battle = &scene->battle;
    int unit = chaos_roll(chaos, 4) == 0 ? chaos_roll(chaos, battle->unit_count) : next.unit;
    chaos_list_options(chaos, battle, unit);
    assert_int_equal(chaos->option_count > 0, battle->units[unit].turn.open);
    for (int i = 0; i < chaos->option_count; i++) {
        struct battle copy = *battle;
        assert_accepted(battle_play(&copy, &chaos->options[i], dice_seeded(&chaos->seed), NULL));
    }
    for (int guess = 0; guess < 40; guess++) {
        struct battle_command command = guess_order(chaos, battle, unit);
        bool listed = is_listed(chaos, battle, &command);
        assert_int_equal(battle_check(battle, &command) == BATTLE_ACCEPTED, listed);
        if (!listed && guess < 4)
            assert_int_not_equal(scene_play(scene, command), BATTLE_ACCEPTED);
    }
    assert_accepted(scene_play(scene, next));
}

SCENE_TEST(every_option_is_accepted_and_everything_else_refused)
{
    for_random_battles(scene, 25, check_options);
}

static void assert_as_forecast(const struct scene *scene, const struct unit_forecast *entry)
{
    int damage = 0;
    bool critical = false;
    /* The action's own blows, and the barrels that they burst, come before anything else. */
    for (const struct battle_event *event = scene->events;
         event < scene->events + scene->event_count; event++) {
        if (event->type == EVENT_TRIGGERED && event->cause != CAUSE_TRAIT)
            break;
        if (event->type == EVENT_MISSED && scene->battle.units[event->unit].sheet->last_act)
            return; /* a forecast supposes that the barrel is hit */
        if (event->type == EVENT_MARKED ||
            (event->type == EVENT_MISSED && event->unit == entry->unit)) {
            assert_true(event->type == EVENT_MARKED || entry->hit < 100);
            return;
        }
        if (event->type == EVENT_DAMAGED && event->unit == entry->unit &&
            event->cause == CAUSE_HIT) {
            damage += event->amount;
            critical |= event->working.critical;
        }
    }
    assert_in_range(damage, entry->min, critical ? entry->critical_max : entry->max);
}

static void check_forecast(struct chaos *chaos, struct scene *scene, struct battle_command next)
{
    (void)chaos;
    struct forecast forecast = {0};
    if (next.type == COMMAND_ACT)
        battle_forecast(&scene->battle, &next, scene->battle.units[next.unit].at, &forecast);
    assert_accepted(scene_play(scene, next));
    for (int i = 0; i < forecast.unit_count; i++)
        assert_as_forecast(scene, &forecast.units[i]);
    assert_true(scene_count(scene, EVENT_ONE_MORE) == 0 || forecast.one_more);
}

SCENE_TEST(real_damage_lies_within_its_forecast)
{
    for_random_battles(scene, 150, check_forecast);
}

static void corrupt(struct chaos *chaos, struct battle_event *event)
{
    int value = chaos_roll(chaos, 2) == 0 ? chaos_roll(chaos, 24) : chaos_roll(chaos, 600) - 300;
    switch (chaos_roll(chaos, 8)) {
    case 0:
        event->type = (enum event_type)value;
        break;
    case 1:
        event->unit = (uint8_t)value;
        break;
    case 2:
        event->source = event->player = (uint8_t)value;
        break;
    case 3:
        event->amount = value;
        break;
    case 4:
        event->left = value;
        break;
    case 5:
        event->to.x = (int8_t)value;
        break;
    case 6:
        event->unit_count = event->path.length = (uint8_t)value;
        break;
    default:
        *event = (struct battle_event){.type = event->type, .unit = event->unit};
    }
}

static void check_corruption(struct chaos *chaos, struct scene *scene, struct battle_command next)
{
    struct battle victim;
    struct battle before;
    memcpy(&victim, &scene->battle, sizeof victim);
    assert_accepted(scene_play(scene, next));
    for (int i = 0; i < scene->event_count; i++) {
        struct battle_event event = scene->events[i];
        if (chaos_roll(chaos, 2) == 0)
            corrupt(chaos, &event);
        memcpy(&before, &victim, sizeof before);
        if (battle_apply(&victim, &event))
            assert_true(battle_restore(&victim));
        else
            assert_memory_equal(&victim, &before, sizeof victim);
    }
}

SCENE_TEST(corrupt_event_is_refused_or_leaves_a_sound_state)
{
    for_random_battles(scene, 60, check_corruption);
    play_random_battles(scene, 20, true, check_corruption);
}

static void check_queue(struct chaos *chaos, struct scene *scene, struct battle_command next)
{
    (void)chaos;
    assert_accepted(scene_play(scene, next));
    const struct battle *battle = &scene->battle;
    uint8_t open[BATTLE_MAX_UNITS];
    uint8_t queue[BATTLE_MAX_UNITS];
    int open_count = battle_open_units(battle, open);
    int queue_count = battle_queue_preview(battle, queue, BATTLE_MAX_UNITS);
    assert_true(queue_count >= open_count);
    if (open_count == 0 || battle->setup->pace == PACE_ACTIVE || battle_is_placing(battle))
        return;
    int side = battle->units[open[0]].side;
    for (int i = 0; i < open_count; i++) {
        assert_true(battle->units[queue[i]].turn.open);
        assert_int_equal(battle->units[queue[i]].side, side);
    }
    bool last_round = battle->round == battle->setup->round_limit;
    bool waits_for_baton = false;
    for (int i = 0; i < open_count; i++)
        waits_for_baton |= battle->units[open[i]].turn.is_extra;
    if (queue_count > open_count && !last_round && !waits_for_baton) {
        const struct battle_unit *waiting = &battle->units[queue[open_count]];
        assert_true(waiting->side != side || waiting->turn.open);
    }
}

SCENE_TEST(open_units_are_the_allies_at_the_head_of_the_queue)
{
    for_random_battles(scene, 60, check_queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_battle_ends_with_hp_and_mp_in_range_and_no_tile_shared),
        cmocka_unit_test(no_mix_of_knacks_goes_on_for_ever_or_breaks_the_state),
        cmocka_unit_test(every_option_is_accepted_and_everything_else_refused),
        cmocka_unit_test(real_damage_lies_within_its_forecast),
        cmocka_unit_test(corrupt_event_is_refused_or_leaves_a_sound_state),
        cmocka_unit_test(open_units_are_the_allies_at_the_head_of_the_queue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
