/* The steps of the tests of a party. */
#include "tests/unit/expedition/party.h"

#include "common/expedition/journey.h"

struct journey *gather(void **state, struct outing_fixture *fixture, int members, int depth)
{
    const struct content *content = ((const struct test_game *)*state)->content;
    *fixture = (struct outing_fixture){
        .expedition = {.state = EXPEDITION_GATHERING, .depth = depth, .seed = 1},
        .journey = {.content = content, .expedition = &fixture->expedition}};
    for (int i = 0; i < members; i++) {
        expedition_add_member(&fixture->expedition, i + 1, (char[]){(char)('a' + i), '\0'});
        fixture->journey.travellers[i] = (struct traveller){golemist_create(&content->catalogue),
                                                            &fixture->journals[i], true, NULL};
    }
    return &fixture->journey;
}

struct journey *set_out(void **state, struct outing_fixture *fixture, int members, int depth)
{
    struct journey *journey = gather(state, fixture, members, depth);
    assert_int_equal(journey_set_out(journey), EXPEDITION_ACCEPTED);
    return journey;
}

void disband(const struct journey *journey)
{
    for (int i = 0; i < EXPEDITION_MAX_MEMBERS; i++)
        golemist_free(journey->travellers[i].golemist);
}

struct thing *put(const struct journey *journey, enum thing_kind kind)
{
    struct floor *floor = &journey->expedition->floor;
    struct spot at = floor_room_centre(0, FLOOR_LANES / 2);
    floor->party = (struct spot){at.x - 1, at.y};
    if (floor_thing_at(floor, at) != NULL)
        floor_remove_thing(floor, floor_thing_at(floor, at));
    return floor_add_thing(floor, kind, at, journey_area(journey)->packs[0].id);
}

void walk_onto(const struct journey *journey, enum thing_kind kind)
{
    assert_int_equal(journey_walk(journey, GOAL_SPOT, put(journey, kind)->at), EXPEDITION_ACCEPTED);
}

bool vote(const struct journey *journey, int member, enum vote choice)
{
    assert_int_equal(journey_vote(journey, member, choice), EXPEDITION_ACCEPTED);
    return journey_settle(journey, false);
}

void fight(const struct journey *journey)
{
    walk_onto(journey, THING_ENEMY);
    assert_true(vote(journey, 0, VOTE_AUTO));
    journey_fight_by_itself(journey, POLICY_GREEDY);
}
