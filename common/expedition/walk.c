/* Arriving on a floor, walking it, and voting on what to do. */
#include "common/expedition/walk.h"

#include "common/expedition/encounter.h"
#include "common/expedition/party.h"
#include "common/expedition/trek.h"

enum {
    WALK_MAX_STEPS = 200
}; /* of one request: more than any way across a floor */

const char *const goal_words[] = {"explore", "stairs", "home", NULL};

static void place_lairs(const struct trek *trek)
{
    const struct dungeon *dungeon = &trek->content->dungeon;
    struct floor *floor = &trek->expedition->floor;
    for (const struct lair *lair = dungeon->lairs; lair < dungeon->lairs + dungeon->lair_count;
         lair++) {
        bool is_known = lair->guards_stairs;
        EACH_PRESENT(member, trek)
        {
            is_known |= delve_journal_knows_lair(trek->travellers[member].journal, dungeon, lair);
        }
        if (lair->depth == trek->expedition->depth && is_known) {
            struct spot at = lair->guards_stairs ? floor_find_thing(floor, THING_STAIRS)->at
                                                 : floor_roll_spot(floor, trek_dice(trek));
            floor_add_thing(floor, THING_LAIR, at, lair->pack.id);
        }
    }
}

static void place_finds(const struct trek *trek)
{
    const struct dungeon *dungeon = &trek->content->dungeon;
    struct expedition *expedition = trek->expedition;
    struct floor *floor = &expedition->floor;
    for (int member = 0; member < expedition->member_count; member++) {
        const struct tombstone *tombstone =
            delve_journal_find_tombstone(trek->travellers[member].journal, expedition->depth, "");
        if (tombstone != NULL && floor_find_thing(floor, THING_TOMBSTONE) == NULL) {
            floor_add_thing(floor, THING_TOMBSTONE, floor_free_spot_near(floor, tombstone->at), "");
            trek_tell(trek, "tombstone", "A tombstone of %s's is on this floor.",
                      expedition->members[member].name);
        }
    }
    for (int i = 0; i < dungeon->curio_count; i++) {
        if (dungeon->curios[i].depth == expedition->depth) {
            floor_add_thing(floor, THING_CURIO, floor_roll_spot(floor, trek_dice(trek)),
                            dungeon->curios[i].id);
        }
    }
}

void trek_arrive(const struct trek *trek)
{
    struct expedition *expedition = trek->expedition;
    const struct area *area = trek_area(trek);
    expedition->state = EXPEDITION_EXPLORING;
    trek_tell(trek, "arrived", "Depth %d: %s.%s%s", expedition->depth, area->name,
              expedition->depth == area->first_depth ? " " : "",
              expedition->depth == area->first_depth ? area->description : "");
    floor_generate(&expedition->floor, area, trek_dice(trek));
    place_lairs(trek);
    place_finds(trek);
    floor_look_around(&expedition->floor);
    EACH_PRESENT(member, trek)
    {
        trek_count_deed(trek, member, DEED_DEPTH, NULL, expedition->depth);
    }
}

void trek_ask(const struct trek *trek, enum expedition_question question)
{
    struct expedition *expedition = trek->expedition;
    expedition->state = EXPEDITION_DECIDING;
    expedition->question = question;
    expedition->prompt_count++;
    for (int i = 0; i < expedition->member_count; i++) {
        expedition->members[i].vote = VOTE_NONE;
        expedition->members[i].nonce[0] = '\0';
    }
}

static void confront(const struct trek *trek, const struct thing *thing, bool is_ambush)
{
    const struct pack *pack = trek_find_pack(trek, thing->id, thing->kind == THING_LAIR);
    if (pack != NULL)
        trek_meet(trek, pack, thing, is_ambush && thing->kind == THING_ENEMY);
    else
        floor_remove_thing(&trek->expedition->floor, thing); /* the content has lost it */
}

/* Picks up what lies here. The exits ask only a party that was making for them. False if nothing
 * came of it. */
static bool visit(const struct trek *trek, bool is_destination)
{
    struct floor *floor = &trek->expedition->floor;
    const struct thing *thing = floor_thing_at(floor, floor->party);
    if (thing == NULL)
        return false;
    if (thing->kind == THING_STAIRS || thing->kind == THING_WAY_HOME) {
        if (is_destination)
            trek_ask(trek, thing->kind == THING_STAIRS ? QUESTION_STAIRS : QUESTION_WAY_HOME);
        return is_destination;
    }
    const struct curio *curio = dungeon_find_curio(&trek->content->dungeon, thing->id);
    if (thing->kind == THING_CHEST)
        trek_open_chest(trek, trek->expedition->depth);
    else if (thing->kind == THING_TOMBSTONE)
        trek_open_tombstones(trek);
    else if (curio != NULL)
        trek_read_curio(trek, curio);
    floor_remove_thing(floor, thing);
    return true;
}

/* Lifts the fog. True if that shows something worth stopping for. */
static bool look_around(const struct trek *trek, bool is_exploring)
{
    struct floor *floor = &trek->expedition->floor;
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
            trek_tell(trek, "sighted", "In sight: %s%s.", trek_name_thing(trek, thing), manner);
            stops |= thing_is_hostile(thing);
        }
    }
    return stops;
}

/* True if the party may walk on. Enemies move at half its pace, so it can slip past them. */
static bool take_step(const struct trek *trek, struct spot next, const struct spot *destination)
{
    struct expedition *expedition = trek->expedition;
    struct floor *floor = &expedition->floor;
    const struct thing *blocker = floor_thing_at(floor, next);
    if (blocker != NULL && thing_is_hostile(blocker)) {
        confront(trek, blocker, true);
        return false;
    }
    floor->party = next;
    expedition->steps++;
    bool has_arrived = destination != NULL && spot_equal(next, *destination);
    bool has_sighted = look_around(trek, destination == NULL);
    if (visit(trek, has_arrived))
        return false;
    const struct thing *chaser = expedition->steps % 2 == 0 ? floor_chase(floor) : NULL;
    if (chaser != NULL)
        confront(trek, chaser, false);
    else if (dungeon_roll_encounter(trek_dice(trek), expedition->steps, trek_area(trek)->rate))
        trek_meet(trek, area_roll_pack(trek_area(trek), trek_dice(trek)), NULL, false);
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

enum expedition_refusal trek_walk(const struct trek *trek, enum goal goal, struct spot spot)
{
    const struct floor *floor = &trek->expedition->floor;
    if (trek->expedition->state != EXPEDITION_EXPLORING)
        return EXPEDITION_REFUSED_NOT_NOW;
    for (int steps = 0; steps < WALK_MAX_STEPS; steps++) {
        const struct spot *destination = find_destination(floor, goal, &spot);
        struct spot next = floor->party;
        if (destination != NULL && spot_equal(*destination, floor->party)) {
            visit(trek, true);
            break;
        }
        if (destination != NULL ? !floor_step_towards(floor, *destination, &next)
                                : !floor_step_exploring(floor, &next))
            return steps > 0 ? EXPEDITION_ACCEPTED : EXPEDITION_REFUSED_NO_WAY;
        if (!take_step(trek, next, destination))
            break;
    }
    return EXPEDITION_ACCEPTED;
}

bool trek_offers(const struct trek *trek, enum vote vote)
{
    switch (trek->expedition->question) {
    case QUESTION_STAIRS:
        return vote == VOTE_STAY ||
               (vote == VOTE_DESCEND && trek->expedition->depth < DUNGEON_MAX_DEPTH);
    case QUESTION_WAY_HOME:
        return vote == VOTE_STAY || vote == VOTE_HOME;
    default:
        return vote == VOTE_FIGHT || vote == VOTE_AUTO || vote == VOTE_RUN ||
               (vote == VOTE_BRIBE && trek_odds(trek).bribe_percent > 0);
    }
}

enum expedition_refusal trek_vote(const struct trek *trek, int member, enum vote vote)
{
    struct expedition *expedition = trek->expedition;
    if (expedition->state != EXPEDITION_DECIDING)
        return EXPEDITION_REFUSED_NOT_NOW;
    if (!trek_offers(trek, vote))
        return EXPEDITION_REFUSED_NOT_A_CHOICE;
    expedition->members[member].vote = vote;
    if (vote != VOTE_HOME)
        return EXPEDITION_ACCEPTED;
    trek_go_home(trek, member);
    /* The last to go takes the absent along, so that nobody comes back to find themselves alone. */
    for (int i = 0; trek_next_present(trek, 0) < 0 && i < expedition->member_count; i++)
        if (expedition->members[i].parting == PARTING_NONE)
            trek_go_home(trek, i);
    return EXPEDITION_ACCEPTED;
}

bool trek_has_votes(const struct trek *trek)
{
    EACH_PRESENT(member, trek)
    {
        if (trek->expedition->members[member].vote != VOTE_NONE)
            return trek->expedition->state == EXPEDITION_DECIDING;
    }
    return false;
}

bool trek_settle(const struct trek *trek, bool time_is_up)
{
    struct expedition *expedition = trek->expedition;
    int counts[VOTE_COUNT] = {0};
    EACH_PRESENT(member, trek)
    {
        enum vote vote = expedition->members[member].vote;
        counts[vote == VOTE_AUTO ? VOTE_FIGHT : vote]++;
    }
    if (!trek_has_votes(trek) || (counts[VOTE_NONE] > 0 && !time_is_up))
        return false;
    enum vote chosen = VOTE_FIGHT;
    for (enum vote vote = VOTE_FIGHT; vote < VOTE_COUNT; vote++)
        chosen = counts[vote] >= counts[chosen] ? vote : chosen;
    if (expedition->question == QUESTION_ENCOUNTER) {
        trek_answer_encounter(trek, chosen);
    } else if (chosen == VOTE_DESCEND) {
        expedition->depth++;
        trek_arrive(trek);
    } else {
        expedition->state = EXPEDITION_EXPLORING;
    }
    return true;
}
