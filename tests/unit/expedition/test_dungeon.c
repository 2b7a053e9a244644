/* Floors, battle maps and the dungeon's rolls, over many seeds. */
#include <math.h>

#include "common/rules/expedition/battlefield.h"
#include "common/rules/expedition/floor.h"
#include "tests/unit/content/game.h"

static const struct dungeon *dungeon_of(void **state)
{
    return &((const struct test_game *)*state)->content->dungeon;
}

/* Within five standard deviations, which these fixed seeds either meet or do not. */
static void assert_rate(int hits, int trials, double chance)
{
    assert_true(fabs(hits - trials * chance) <= 5 * sqrt(trials * chance * (1 - chance)));
}

/* Walks to a room, and gives up the routes that do not lead through it. */
static void enter(struct floor *floor, struct spot room)
{
    for (int steps = 0; !spot_equal(floor->party, room); steps++) {
        assert_true(steps < FLOOR_WIDTH);
        assert_true(floor_step_towards(floor, room, &floor->party));
        if (floor_is_room(floor, floor->party))
            floor_close_behind(floor, false);
    }
}

TEST(every_route_passes_one_room_of_each_column_and_ends_at_both_exits)
{
    for (uint64_t number = 0; number < 200; number++) {
        uint64_t seed = number;
        struct floor floor;
        floor_generate(&floor, dice_seeded(&seed));
        for (int room = 0; room < FLOOR_COLUMNS * FLOOR_LANES; room++)
            floor_add_thing(&floor, THING_CHEST,
                            floor_room_centre(1 + room / FLOOR_LANES, room % FLOOR_LANES), "");
        floor_close_behind(&floor, false);
        for (int column = 1; column <= FLOOR_COLUMNS; column++) {
            struct spot ways[FLOOR_LANES];
            int count = 0;
            FOR_EACH (thing, thing, floor.things, floor.thing_count) {
                assert_true(floor.seen[thing->at.y][thing->at.x]);
                if (floor_is_next(&floor, thing)) {
                    assert_int_equal(floor_column_of(thing->at), column);
                    ways[count++] = thing->at;
                }
            }
            assert_in_range(count, column == 1 ? FLOOR_LANES : 1, FLOOR_LANES);
            enter(&floor, ways[dungeon_roll(dice_seeded(&seed), count)]);
            floor_remove_thing(&floor, floor_room_thing(&floor));
        }
        assert_int_equal(floor.thing_count, 2);
        enter(&floor, floor_find_thing(&floor, THING_STAIRS)->at);
        enter(&floor, floor_find_thing(&floor, THING_WAY_HOME)->at);
    }
}

TEST(in_the_dark_only_the_next_rooms_are_seen)
{
    uint64_t seed = 1;
    struct floor floor;
    floor_generate(&floor, dice_seeded(&seed));
    floor_close_behind(&floor, true);
    for (int column = 1; column <= FLOOR_EXIT_COLUMN; column++) {
        struct spot room = floor_room_centre(column, 1);
        assert_int_equal(floor.seen[room.y][room.x], column == 1);
    }
}

TEST(exploring_a_floor_under_fog_lifts_it_all_and_then_stops)
{
    uint64_t seed = 1;
    struct floor floor;
    floor_generate(&floor, dice_seeded(&seed));
    floor.is_one_way = false;
    struct spot next;
    floor_look_around(&floor);
    assert_false(floor_step_towards(&floor, floor_find_thing(&floor, THING_STAIRS)->at, &next));
    for (int steps = 0; floor_step_exploring(&floor, &next); steps++) {
        assert_true(steps < 1000);
        assert_int_equal(abs(next.x - floor.party.x) + abs(next.y - floor.party.y), 1);
        floor.party = next;
        floor_look_around(&floor);
    }
    for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++) {
        struct spot spot = {tile % FLOOR_WIDTH, tile / FLOOR_WIDTH};
        assert_true(!floor_is_open(&floor, spot) || floor.seen[spot.y][spot.x]);
    }
}

static void every_battle_map_is_connected_and_hardly_any_is_bare(void **state)
{
    const struct dungeon *dungeon = dungeon_of(state);
    int bare = 0;
    for (int number = 0; number < 600; number++) {
        uint64_t seed = (uint64_t)number;
        struct battlefield field;
        battlefield_generate(&field, dungeon, &dungeon->areas[number % dungeon->area_count],
                             dice_seeded(&seed));
        struct tile_set reached = tile_set_of(field.starts[0][0]);
        for (int step = 0; step < MAP_MAX_WIDTH * MAP_MAX_HEIGHT; step++)
            reached = tile_set_and(tile_set_grow(reached), field.map.floor);
        assert_int_equal(tile_set_count(reached), tile_set_count(field.map.floor));
        struct tile_set places = tile_set_of(field.ward);
        for (int i = 0; i < BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS; i++)
            tile_set_add(&places, field.starts[i % BATTLE_SIDES][i / BATTLE_SIDES]);
        for (int i = 0; i < field.thing_count; i++)
            tile_set_add(&places, field.things[i]);
        places = tile_set_minus(tile_set_and(places, reached), field.map.hazards);
        assert_int_equal(tile_set_count(places),
                         1 + BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS + field.thing_count);
        assert_false(tile_set_is_empty(tile_set_and(field.prize, reached)));
        bare += field.map.terrain_count == 1;
    }
    assert_in_range(bare, 0, 6);
}

TEST(encounter_chance_is_steps_over_the_rate)
{
    enum {
        TRIALS = 20000,
        RATE = 40
    };
    uint64_t seed = 1;
    for (int steps = 0; steps <= RATE; steps += 5) {
        int hits = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            hits += dungeon_roll_encounter(dice_seeded(&seed), steps, RATE);
        assert_rate(hits, TRIALS, (double)steps / RATE);
    }
}

static void packs_are_drawn_by_their_weights_from_all_three_rarities(void **state)
{
    enum {
        TRIALS = 30000,
        MOST_PACKS = 32
    };
    const struct dungeon *dungeon = dungeon_of(state);
    uint64_t seed = 1;
    for (const struct area *area = dungeon->areas; area < dungeon->areas + dungeon->area_count;
         area++) {
        int hits[MOST_PACKS] = {0};
        int by_rarity[RARITY_COUNT] = {0};
        int total_weight = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            hits[area_roll_pack(area, dice_seeded(&seed)) - area->packs]++;
        for (int i = 0; i < area->pack_count; i++) {
            total_weight += area->packs[i].weight;
            by_rarity[area->packs[i].rarity] += hits[i];
        }
        for (int i = 0; i < area->pack_count; i++)
            assert_rate(hits[i], TRIALS, (double)area->packs[i].weight / total_weight);
        assert_true(by_rarity[RARITY_COMMON] > by_rarity[RARITY_RARE]);
        assert_in_range(by_rarity[RARITY_LEGENDARY], 1, by_rarity[RARITY_RARE]);
    }
}

TEST(depth_sets_the_area_and_the_enemies_level_and_number)
{
    const struct area areas[] = {{.first_depth = 5, .level = 8, .pack_size = 3},
                                 {.first_depth = 2}};
    const struct dungeon dungeon = {.areas = areas, .area_count = 2};
    const struct pack pack = {.kind_count = 1};
    assert_ptr_equal(dungeon_area_at(&dungeon, 1), &areas[1]);
    assert_ptr_equal(dungeon_area_at(&dungeon, 4), &areas[1]);
    assert_ptr_equal(dungeon_area_at(&dungeon, 5), &areas[0]);
    assert_int_equal(area_level_at(areas, 7), 10);
    assert_int_equal(pack_size_at(areas, &pack, 6), 3);
    assert_int_equal(pack_size_at(areas, &pack, 7), 4);
    assert_int_equal(pack_size_at(areas, &pack, DUNGEON_MAX_DEPTH), PACK_MAX_SIZE);
    assert_int_equal(area_level_at(areas, DUNGEON_MAX_DEPTH), GOLEM_MAX_LEVEL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_passes_one_room_of_each_column_and_ends_at_both_exits),
        cmocka_unit_test(in_the_dark_only_the_next_rooms_are_seen),
        cmocka_unit_test(exploring_a_floor_under_fog_lifts_it_all_and_then_stops),
        cmocka_unit_test(every_battle_map_is_connected_and_hardly_any_is_bare),
        cmocka_unit_test(encounter_chance_is_steps_over_the_rate),
        cmocka_unit_test(packs_are_drawn_by_their_weights_from_all_three_rarities),
        cmocka_unit_test(depth_sets_the_area_and_the_enemies_level_and_number),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
