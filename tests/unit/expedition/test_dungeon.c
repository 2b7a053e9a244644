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

static void every_floor_is_connected_and_has_its_things(void **state)
{
    for (uint64_t number = 0; number < 2000; number++) {
        uint64_t seed = number;
        struct floor floor;
        int distances[FLOOR_HEIGHT][FLOOR_WIDTH];
        floor_generate(&floor, dungeon_of(state)->areas, dice_seeded(&seed));
        floor_measure(&floor, distances);
        for (int tile = 0; tile < FLOOR_WIDTH * FLOOR_HEIGHT; tile++) {
            int x = tile % FLOOR_WIDTH;
            int y = tile / FLOOR_WIDTH;
            assert_true((distances[y][x] != FLOOR_UNREACHED) == (floor.tiles[y][x] != FLOOR_WALL));
        }
        for (const struct thing *thing = floor.things; thing < floor.things + floor.thing_count;
             thing++) {
            assert_true(distances[thing->at.y][thing->at.x] > CHASE_DISTANCE);
            assert_ptr_equal(floor_thing_at(&floor, thing->at), thing);
        }
        assert_non_null(floor_find_thing(&floor, THING_STAIRS));
        assert_non_null(floor_find_thing(&floor, THING_WAY_HOME));
        assert_non_null(floor_find_thing(&floor, THING_CHEST));
    }
}

static void exploring_lifts_all_the_fog_and_then_stops(void **state)
{
    for (uint64_t number = 0; number < 30; number++) {
        uint64_t seed = number;
        struct floor floor;
        floor_generate(&floor, dungeon_of(state)->areas, dice_seeded(&seed));
        struct spot stairs = floor_find_thing(&floor, THING_STAIRS)->at;
        struct spot next;
        floor.thing_count = 0;
        floor_look_around(&floor);
        assert_false(floor_step_towards(&floor, stairs, &next));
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
}

static void every_battle_map_is_connected_and_a_corridor_is_narrow(void **state)
{
    const struct dungeon *dungeon = dungeon_of(state);
    for (int number = 0; number < 600; number++) {
        uint64_t seed = (uint64_t)number;
        struct battlefield field;
        bool is_corridor = number % 2 == 0;
        battlefield_generate(&field, &dungeon->areas[number / 2 % dungeon->area_count], is_corridor,
                             dice_seeded(&seed));
        struct tile_set reached = tile_set_of(field.starts[0][0]);
        for (int step = 0; step < MAP_MAX_WIDTH * MAP_MAX_HEIGHT; step++)
            reached = tile_set_and(tile_set_grow(reached), field.map.floor);
        assert_int_equal(tile_set_count(reached), tile_set_count(field.map.floor));
        struct tile_set starts = {{0}};
        for (int i = 0; i < BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS; i++)
            tile_set_add(&starts, field.starts[i % BATTLE_SIDES][i / BATTLE_SIDES]);
        starts = tile_set_minus(tile_set_and(starts, reached), field.map.hazards);
        assert_int_equal(tile_set_count(starts), BATTLE_SIDES * BATTLE_MAX_SIDE_UNITS);
        assert_int_equal(field.map.height, is_corridor ? 5 : 7);
    }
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
        cmocka_unit_test(every_floor_is_connected_and_has_its_things),
        cmocka_unit_test(exploring_lifts_all_the_fog_and_then_stops),
        cmocka_unit_test(every_battle_map_is_connected_and_a_corridor_is_narrow),
        cmocka_unit_test(encounter_chance_is_steps_over_the_rate),
        cmocka_unit_test(packs_are_drawn_by_their_weights_from_all_three_rarities),
        cmocka_unit_test(depth_sets_the_area_and_the_enemies_level_and_number),
    };
    return cmocka_run_group_tests(tests, test_game_load, test_game_free);
}
