/* The client's copy of a battle follows an honest server exactly, and survives any other. */
#include "client/link/battle/battle_mirror.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/state.h"
#include "tests/unit/battle_screen/sendable.h"
#include "tests/unit/protocol/state_tree.h"

enum {
    BATTLE_ID = 7
};

static struct battle_mirror *mirror_of(const struct battle *battle, int64_t seq)
{
    struct json *snapshot = state_tree(battle, BATTLE_ID, seq);
    struct problem problem;
    struct battle_mirror *mirror = battle_mirror_create(snapshot, &problem);
    if (!mirror)
        fail_msg("%s", problem.text);
    json_free(snapshot);
    return mirror;
}

/* The battle.events of the scene's last command. */
static struct json *update_of(const struct scene *scene, int64_t seq)
{
    struct json *update = json_new_object();
    json_add_integer(update, "battle", BATTLE_ID);
    json_add_integer(update, "seq", seq);
    struct json *events = json_add_array(update, "events");
    for (int index = 0; index < scene->event_count; index++)
        json_add(events, NULL, event_encode(&scene->setup, &scene->events[index]));
    struct json_pen pen = json_pen_inside(update);
    state_write_open(&pen, "open", &scene->battle);
    state_write_result(&pen, "result", &scene->battle, NULL);
    return update;
}

static enum battle_update deliver(struct battle_mirror *mirror, struct json *update)
{
    enum battle_update outcome = battle_mirror_update(mirror, update, NULL);
    json_free(update);
    return outcome;
}

static int hp_in(const struct battle_mirror *mirror, int unit)
{
    return battle_mirror_state(mirror)->units[unit].hp;
}

static void assert_same_units(const struct battle *left, const struct battle *right)
{
    struct json *first = state_tree(left, BATTLE_ID, 0);
    struct json *second = state_tree(right, BATTLE_ID, 0);
    assert_true(json_equal(json_get(first, "units"), json_get(second, "units")));
    json_free(first);
    json_free(second);
}

SCENE_TEST(mirror_follows_random_battles_to_their_result)
{
    static struct chaos chaos = {.seed = 11};
    for (int round = 0; round < 2 * PACE_COUNT; round++) {
        sendable_start(&chaos, scene, (enum battle_pace)(round % PACE_COUNT));
        struct battle_mirror *mirror = mirror_of(&scene->battle, 0);
        for (int64_t seq = 1; !battle_is_over(&scene->battle); seq++) {
            assert_null(battle_mirror_result(mirror));
            assert_accepted(scene_play(scene, chaos_choose(&chaos, &scene->battle)));
            assert_int_equal(deliver(mirror, update_of(scene, seq)), BATTLE_UPDATE_APPLIED);
        }
        assert_same_units(battle_mirror_state(mirror), &scene->battle);
        assert_non_null(battle_mirror_result(mirror));
        battle_mirror_destroy(mirror);
    }
}

SCENE_TEST(repeated_update_and_other_battles_are_ignored)
{
    scene_open(scene, "Aa");
    struct battle_mirror *mirror = mirror_of(&scene->battle, 4);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    struct json *stranger = update_of(scene, 5);
    json_set(stranger, "battle", json_new_integer(BATTLE_ID + 1));
    assert_int_equal(deliver(mirror, stranger), BATTLE_UPDATE_IGNORED);
    assert_int_equal(deliver(mirror, update_of(scene, 5)), BATTLE_UPDATE_APPLIED);
    assert_int_equal(deliver(mirror, update_of(scene, 5)), BATTLE_UPDATE_IGNORED);
    assert_int_equal(hp_in(mirror, 1), 82);
    battle_mirror_destroy(mirror);
}

SCENE_TEST(nothing_is_applied_after_a_gap)
{
    scene_open(scene, "Aa");
    struct battle_mirror *mirror = mirror_of(&scene->battle, 4);
    assert_accepted(scene_attack(scene, 'A', 'a'));
    assert_int_equal(deliver(mirror, update_of(scene, 6)), BATTLE_UPDATE_LOST);
    assert_int_equal(deliver(mirror, update_of(scene, 5)), BATTLE_UPDATE_LOST);
    assert_int_equal(hp_in(mirror, 1), 100);
    battle_mirror_destroy(mirror);
}

SCENE_TEST(event_that_is_unknown_or_does_not_fit_changes_nothing)
{
    static const char *const strays[] = {
        "{\"type\": \"eclipse\"}",
        "{\"type\": \"fell\", \"unit\": 19}",
        "{\"type\": \"fell\", \"unit\": -1}",
        "{\"type\": \"terrain_changed\", \"to\": {\"x\": 15, \"y\": 9}, \"terrain\": \"ground\"}",
        "{\"type\": \"started\"}",
        "[]",
    };
    for (size_t index = 0; index < COUNT_OF(strays); index++) {
        scene_open(scene, "Aa");
        struct battle_mirror *mirror = mirror_of(&scene->battle, 0);
        assert_accepted(scene_attack(scene, 'A', 'a'));
        struct json *update = update_of(scene, 1);
        json_add(json_edit(update, "events"), NULL,
                 json_parse(strays[index], strlen(strays[index]), NULL));
        assert_int_equal(deliver(mirror, update), BATTLE_UPDATE_LOST);
        assert_int_equal(hp_in(mirror, 1), 100);
        battle_mirror_destroy(mirror);
    }
}

SCENE_TEST(broken_snapshot_is_refused)
{
    scene_open(scene, "Aa");
    struct json *snapshot = state_tree(&scene->battle, BATTLE_ID, 0);
    struct problem problem;
    json_set(snapshot, "units", json_new_string("none"));
    assert_null(battle_mirror_create(snapshot, &problem));
    assert_text_contains(problem.text, "units");
    json_free(snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirror_follows_random_battles_to_their_result),
        cmocka_unit_test(repeated_update_and_other_battles_are_ignored),
        cmocka_unit_test(nothing_is_applied_after_a_gap),
        cmocka_unit_test(event_that_is_unknown_or_does_not_fit_changes_nothing),
        cmocka_unit_test(broken_snapshot_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
