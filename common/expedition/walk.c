/* Arriving on a floor, walking it, and voting on what to do. */
#include "common/expedition/walk.h"

#include "common/expedition/encounter.h"
#include "common/expedition/journey.h"
#include "common/expedition/setting_out.h"

enum {
    WALK_MAX_STEPS = 200
}; /* of one request: more than any way across a floor */

const char *const goal_words[] = {"explore", "stairs", "home", NULL};

static void place_lairs(const struct journey *journey)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct floor *floor = &journey->expedition->floor;
    for (const struct lair *lair = dungeon->lairs; lair < dungeon->lairs + dungeon->lair_count;
         lair++) {
        bool is_known = lair->guards_stairs;
        EACH_PRESENT(member, journey)
        {
            is_known |= logbook_knows_lair(journey->travellers[member].journal, dungeon, lair);
        }
        if (lair->depth == journey->expedition->depth && is_known) {
            struct spot at = lair->guards_stairs ? floor_find_thing(floor, THING_STAIRS)->at
                                                 : floor_roll_spot(floor, journey_dice(journey));
            floor_add_thing(floor, THING_LAIR, at, lair->pack.id);
        }
    }
}

static void place_finds(const struct journey *journey)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct expedition *expedition = journey->expedition;
    struct floor *floor = &expedition->floor;
    for (int member = 0; member < expedition->member_count; member++) {
        const struct tombstone *tombstone =
            logbook_find_tombstone(journey->travellers[member].journal, expedition->depth, "");
        if (tombstone != NULL && floor_find_thing(floor, THING_TOMBSTONE) == NULL) {
            floor_add_thing(floor, THING_TOMBSTONE, floor_free_spot_near(floor, tombstone->at), "");
            journey_tell(journey, "tombstone", "A tombstone of %s's is on this floor.",
                         expedition->members[member].name);
        }
    }
    for (int i = 0; i < dungeon->curio_count; i++) {
        if (dungeon->curios[i].depth == expedition->depth) {
            floor_add_thing(floor, THING_CURIO, floor_roll_spot(floor, journey_dice(journey)),
                            dungeon->curios[i].id);
        }
    }
}

void journey_arrive(const struct journey *journey)
{
    struct expedition *expedition = journey->expedition;
    const struct area *area = journey_area(journey);
    expedition->state = EXPEDITION_EXPLORING;
    journey_tell(journey, "arrived", "Depth %d: %s.%s%s", expedition->depth, area->name,
                 expedition->depth == area->first_depth ? " " : "",
                 expedition->depth == area->first_depth ? area->description : "");
    floor_generate(&expedition->floor, area, journey_dice(journey));
    place_lairs(journey);
    place_finds(journey);
    floor_look_around(&expedition->floor);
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

static void confront(const struct journey *journey, const struct thing *thing, bool is_ambush)
{
    const struct pack *pack = journey_find_pack(journey, thing->id, thing->kind == THING_LAIR);
    if (pack != NULL)
        journey_meet(journey, pack, thing, is_ambush && thing->kind == THING_ENEMY);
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
    if (thing->kind == THING_CHEST)
        journey_open_chest(journey, journey->expedition->depth);
    else if (thing->kind == THING_TOMBSTONE)
        journey_open_tombstones(journey);
    else if (curio != NULL)
        journey_read_curio(journey, curio);
    floor_remove_thing(floor, thing);
    return true;
}

/* Lifts the fog. True if that shows something worth stopping for. */
static bool look_around(const struct journey *journey, bool is_exploring)
{
    struct floor *floor = &journey->expedition->floor;
    bool was_seen[FLOOR_MAX_THINGS] = {false};
    for (int i = 0; i < floor->thing_count; i++)
        was_seen[i] = floor->seen[floor->things[i].at.y][floor->things[i].at.x];
    bool stops = floor_look_around(floor) && is_exploring;
    for (int i = 0; i < floor->thing_count; i++) {
        const struct thing *thing = &floor->things[i];
        if (!was_seen[i] && floor->seen[thing->at.y][thing->at.x]) {
            const char *manner = thing->kind != THING_ENEMY ? ""
                                 : thing->is_awake          ? ", on the prowl"
                                                            : ", asleep";
            journey_tell(journey, "sighted", "In sight: %s%s.", journey_name_thing(journey, thing),
                         manner);
            stops |= thing_is_hostile(thing);
        }
    }
    return stops;
}

/* True if the party may walk on. Enemies move at half its pace, so it can slip past them. */
static bool take_step(const struct journey *journey, struct spot next,
                      const struct spot *destination)
{
    struct expedition *expedition = journey->expedition;
    struct floor *floor = &expedition->floor;
    const struct thing *blocker = floor_thing_at(floor, next);
    if (blocker != NULL && thing_is_hostile(blocker)) {
        confront(journey, blocker, true);
        return false;
    }
    floor->party = next;
    expedition->steps++;
    bool has_arrived = destination != NULL && spot_equal(next, *destination);
    bool has_sighted = look_around(journey, destination == NULL);
    if (visit(journey, has_arrived))
        return false;
    const struct thing *chaser = expedition->steps % 2 == 0 ? floor_chase(floor) : NULL;
    if (chaser != NULL)
        confront(journey, chaser, false);
    else if (dungeon_roll_encounter(journey_dice(journey), expedition->steps,
                                    journey_area(journey)->rate))
        journey_meet(journey, area_roll_pack(journey_area(journey), journey_dice(journey)), NULL,
                     false);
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
        return vote == VOTE_STAY ||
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
