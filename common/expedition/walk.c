/* Arriving on a floor, walking it, and voting on what to do. */
#include "common/expedition/walk.h"

#include "common/expedition/encounter.h"
#include "common/expedition/journey.h"
#include "common/expedition/setting_out.h"

enum {
    WALK_MAX_STEPS = 200
}; /* of one request: more than any way across a floor */

const char *const goal_words[] = {"explore", "stairs", "home", NULL};

/* In a daily run, what a place holds does not depend on the way that was taken to it. */
static void reseed(const struct journey *journey, struct spot at)
{
    struct expedition *expedition = journey->expedition;
    if (expedition->is_daily)
        expedition->seed = seed_for(expedition->day_seed,
                                    (expedition->depth * FLOOR_HEIGHT + at.y) * FLOOR_WIDTH + at.x);
}

void journey_arrive(const struct journey *journey)
{
    struct expedition *expedition = journey->expedition;
    const struct area *area = journey_area(journey);
    expedition->state = EXPEDITION_EXPLORING;
    journey_tell(journey, TIDING_ARRIVED, "Depth %d: %s.%s%s", expedition->depth, area->name,
                 expedition->depth == area->first_depth ? " " : "",
                 expedition->depth == area->first_depth ? area->description : "");
    expedition->has_met_wanderers = false;
    reseed(journey, (struct spot){0});
    floor_generate(&expedition->floor, journey_dice(journey));
    journey_stock_floor(journey);
    floor_close_behind(&expedition->floor, journey_rules(journey).is_dark);
    EACH_PRESENT(member, journey)
    {
        journey_count_deed(journey, member, DEED_DEPTH, NULL, expedition->depth);
    }
}

void journey_ask(const struct journey *journey, enum expedition_question question)
{
    struct expedition *expedition = journey->expedition;
    expedition->state = EXPEDITION_DECIDING;
    expedition->question = question;
    expedition->prompt_count++;
    for (int i = 0; i < expedition->member_count; i++) {
        expedition->members[i].vote = VOTE_NONE;
        expedition->members[i].nonce[0] = '\0';
    }
}

static void confront(const struct journey *journey, const struct thing *thing)
{
    reseed(journey, thing->at);
    const struct pack *pack = journey_find_pack(journey, thing->id, thing->kind == THING_LAIR);
    if (pack != NULL)
        journey_meet(journey, pack, thing);
    else
        floor_remove_thing(&journey->expedition->floor, thing); /* the content has lost it */
}

/* Picks up what lies here. The exits ask only a party that was making for them. False if nothing
 * came of it. */
static bool visit(const struct journey *journey, bool is_destination)
{
    struct floor *floor = &journey->expedition->floor;
    const struct thing *thing = floor_thing_at(floor, floor->party);
    if (thing == NULL)
        return false;
    if (thing->kind == THING_STAIRS || thing->kind == THING_WAY_HOME) {
        if (is_destination)
            journey_ask(journey, thing->kind == THING_STAIRS ? QUESTION_STAIRS : QUESTION_WAY_HOME);
        return is_destination;
    }
    const struct curio *curio = dungeon_find_curio(&journey->content->dungeon, thing->id);
    const struct landmark *landmark = dungeon_find_landmark(&journey->content->dungeon, thing->id);
    reseed(journey, thing->at);
    if (thing_is_landmark(thing) && landmark != NULL)
        journey_enter_landmark(journey, landmark);
    else if (thing->kind == THING_CHEST)
        journey_open_chest(journey, journey->expedition->depth);
    else if (thing->kind == THING_TOMBSTONE)
        journey_open_tombstones(journey);
    else if (thing->kind == THING_CURIO && curio != NULL)
        journey_read_curio(journey, curio);
    floor_remove_thing(floor, thing);
    return true;
}

/* Lifts the fog. True if that shows something worth stopping for. */
static bool look_around(const struct journey *journey, bool is_exploring)
{
    struct floor *floor = &journey->expedition->floor;
    if (floor->is_one_way) {
        if (floor_is_room(floor, floor->party))
            floor_close_behind(floor, journey_rules(journey).is_dark);
        return false;
    }
    bool was_seen[FLOOR_MAX_THINGS] = {false};
    for (int i = 0; i < floor->thing_count; i++)
        was_seen[i] = floor->seen[floor->things[i].at.y][floor->things[i].at.x];
    bool stops = floor_look_around(floor) && is_exploring;
    for (int i = 0; i < floor->thing_count; i++) {
        const struct thing *thing = &floor->things[i];
        if (!was_seen[i] && floor->seen[thing->at.y][thing->at.x]) {
            const char *manner = thing->kind == THING_ENEMY && !thing->is_awake ? ", asleep" : "";
            journey_tell(journey, TIDING_SIGHTED, "In sight: %s%s.",
                         journey_name_thing(journey, thing), manner);
            stops |= thing_is_hostile(thing);
        }
    }
    return stops;
}

/* To step into a room is to meet what it holds. False if it holds nothing. */
static bool enter_room(const struct journey *journey)
{
    struct floor *floor = &journey->expedition->floor;
    const struct thing *thing = floor_room_thing(floor);
    if (thing == NULL)
        return false;
    floor->party = (struct spot){thing->at.x - thing_is_hostile(thing), thing->at.y};
    if (thing_is_hostile(thing))
        confront(journey, thing);
    else
        visit(journey, true);
    return true;
}

/* True if the party may walk on. */
static bool take_step(const struct journey *journey, struct spot next,
                      const struct spot *destination)
{
    struct expedition *expedition = journey->expedition;
    struct floor *floor = &expedition->floor;
    const struct thing *blocker = floor_thing_at(floor, next);
    if (blocker != NULL && thing_is_hostile(blocker)) {
        confront(journey, blocker);
        return false;
    }
    floor->party = next;
    expedition->steps++;
    bool has_arrived = destination != NULL && spot_equal(next, *destination);
    bool has_sighted = look_around(journey, destination == NULL);
    if (enter_room(journey) || visit(journey, has_arrived))
        return false;
    const struct area *area = journey_area(journey);
    if (!expedition->is_daily &&
        dungeon_roll_encounter(journey_dice(journey), expedition->steps, area->rate))
        journey_meet(journey, area_roll_pack(area, journey_dice(journey)), NULL);
    return expedition->state == EXPEDITION_EXPLORING && !has_arrived && !has_sighted;
}

/* Where the party is making for; NULL while it must explore. */
static const struct spot *find_destination(const struct floor *floor, enum goal goal,
                                           const struct spot *spot)
{
    if (goal == GOAL_SPOT || goal == GOAL_EXPLORE)
        return goal == GOAL_SPOT ? spot : NULL;
    const struct thing *exit =
        floor_find_thing(floor, goal == GOAL_STAIRS ? THING_STAIRS : THING_WAY_HOME);
    return exit != NULL && floor->seen[exit->at.y][exit->at.x] ? &exit->at : NULL;
}

enum expedition_refusal journey_walk(const struct journey *journey, enum goal goal,
                                     struct spot spot)
{
    const struct floor *floor = &journey->expedition->floor;
    if (journey->expedition->state != EXPEDITION_EXPLORING)
        return EXPEDITION_REFUSED_NOT_NOW;
    for (int steps = 0; steps < WALK_MAX_STEPS; steps++) {
        const struct spot *destination = find_destination(floor, goal, &spot);
        struct spot next = floor->party;
        if (destination != NULL && spot_equal(*destination, floor->party)) {
            visit(journey, true);
            break;
        }
        if (destination != NULL ? !floor_step_towards(floor, *destination, &next)
                                : !floor_step_exploring(floor, &next))
            return steps > 0 ? EXPEDITION_ACCEPTED : EXPEDITION_REFUSED_NO_WAY;
        if (!take_step(journey, next, destination))
            break;
    }
    return EXPEDITION_ACCEPTED;
}

bool journey_offers(const struct journey *journey, enum vote vote)
{
    switch (journey->expedition->question) {
    case QUESTION_STAIRS:
        return vote == VOTE_STAY || vote == VOTE_HOME ||
               (vote == VOTE_DESCEND && journey->expedition->depth < DUNGEON_MAX_DEPTH);
    case QUESTION_WAY_HOME:
        return vote == VOTE_STAY || vote == VOTE_HOME;
    default:
        return vote == VOTE_FIGHT || vote == VOTE_AUTO || vote == VOTE_RUN ||
               (vote == VOTE_BRIBE && journey_odds(journey).bribe_percent > 0);
    }
}

enum expedition_refusal journey_vote(const struct journey *journey, int member, enum vote vote)
{
    struct expedition *expedition = journey->expedition;
    if (expedition->state != EXPEDITION_DECIDING)
        return EXPEDITION_REFUSED_NOT_NOW;
    if (!journey_offers(journey, vote))
        return EXPEDITION_REFUSED_NOT_A_CHOICE;
    expedition->members[member].vote = vote;
    if (vote != VOTE_HOME)
        return EXPEDITION_ACCEPTED;
    journey_go_home(journey, member);
    /* The last to go takes the absent along, so that nobody comes back to find themselves alone. */
    for (int i = 0; journey_next_present(journey, 0) < 0 && i < expedition->member_count; i++)
        if (expedition->members[i].parting == PARTING_NONE)
            journey_go_home(journey, i);
    return EXPEDITION_ACCEPTED;
}

bool journey_has_votes(const struct journey *journey)
{
    EACH_PRESENT(member, journey)
    {
        if (journey->expedition->members[member].vote != VOTE_NONE)
            return journey->expedition->state == EXPEDITION_DECIDING;
    }
    return false;
}

bool journey_settle(const struct journey *journey, bool time_is_up)
{
    struct expedition *expedition = journey->expedition;
    int counts[VOTE_COUNT] = {0};
    EACH_PRESENT(member, journey)
    {
        enum vote vote = expedition->members[member].vote;
        counts[vote == VOTE_AUTO ? VOTE_FIGHT : vote]++;
    }
    if (!journey_has_votes(journey) || (counts[VOTE_NONE] > 0 && !time_is_up))
        return false;
    enum vote chosen = VOTE_FIGHT;
    for (enum vote vote = VOTE_FIGHT; vote < VOTE_COUNT; vote++)
        chosen = counts[vote] >= counts[chosen] ? vote : chosen;
    if (expedition->question == QUESTION_ENCOUNTER) {
        journey_answer_encounter(journey, chosen);
    } else if (chosen == VOTE_DESCEND) {
        expedition->depth++;
        journey_arrive(journey);
    } else {
        expedition->state = EXPEDITION_EXPLORING;
    }
    return true;
}
