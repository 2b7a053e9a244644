/* Fills the rooms of a new floor. The first column is all fights and the second has none, so every
 * route earns a relic and has a breather. The third is a gamble between the two. */
#include "common/expedition/journey.h"

enum {
    ASLEEP_PERCENT = 20,
    SECRET_LAIR_COLUMN = 2,
};

/* A room's kind is drawn from its column's deck, without putting it back. */
static const struct deck {
    int count;
    enum thing_kind kinds[6];
} decks[FLOOR_COLUMNS] = {
    {4, {THING_ENEMY, THING_ENEMY, THING_ENEMY, THING_ELITE}},
    {5, {THING_CHEST, THING_EVENT, THING_SHRINE, THING_MERCHANT, THING_EVENT}},
    {5, {THING_REST, THING_ELITE, THING_ENEMY, THING_ENEMY, THING_EVENT}},
};

static bool is_on_floor(const struct floor *floor, const char *id)
{
    FOR_EACH (thing, thing, floor->things, floor->thing_count)
        if (strcmp(thing->id, id) == 0)
            return true;
    return false;
}

static const struct landmark *roll_landmark(const struct journey *journey, enum thing_kind kind)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    const struct landmark *chosen = NULL;
    int total = 0;
    FOR_EACH (landmark, landmark, dungeon->landmarks, dungeon->landmark_count)
        if (THING_REST + landmark->kind == kind &&
            !is_on_floor(&journey->expedition->floor, landmark->id) &&
            dungeon_roll_takes(journey_dice(journey), 1, &total))
            chosen = landmark;
    return chosen;
}

static enum objective_kind roll_objective(const struct journey *journey)
{
    static const enum objective_kind kinds[] = {OBJECTIVE_DEFEAT, OBJECTIVE_DEFEAT,
                                                OBJECTIVE_HOLD,   OBJECTIVE_SURVIVE,
                                                OBJECTIVE_REACH,  OBJECTIVE_PROTECT};
    /* An area says what there is to protect, and without that its fights are all plain. */
    int count = journey_area(journey)->ward != NULL ? (int)COUNT_OF(kinds) : 1;
    return kinds[dungeon_roll(journey_dice(journey), count)];
}

static void put_pack(const struct journey *journey, struct spot at, bool is_elite)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct dice dice = journey_dice(journey);
    is_elite &= dungeon->elite_count > 0;
    struct thing *thing =
        floor_add_thing(&journey->expedition->floor, is_elite ? THING_ELITE : THING_ENEMY, at,
                        area_roll_pack(journey_area(journey), dice)->id);
    thing->is_awake = is_elite || dungeon_roll(dice, 100) >= ASLEEP_PERCENT;
    if (is_elite) {
        text_copy(thing->elite, sizeof thing->elite,
                  dungeon->elites[dungeon_roll(dice, dungeon->elite_count)].id);
        thing->objective = OBJECTIVE_LEADER;
    } else if (thing->is_awake) {
        thing->objective = roll_objective(journey);
    }
}

/* Where the content has no landmark of that kind, there is a chest. */
static void stock_room(const struct journey *journey, struct spot at, enum thing_kind kind)
{
    const struct landmark *landmark = roll_landmark(journey, kind);
    if (kind == THING_ENEMY || kind == THING_ELITE)
        put_pack(journey, at, kind == THING_ELITE);
    else
        floor_add_thing(&journey->expedition->floor, landmark != NULL ? kind : THING_CHEST, at,
                        landmark != NULL ? landmark->id : "");
}

/* The top card of a deck is always dealt where `keeps_top`. */
static void stock_column(const struct journey *journey, int column, bool keeps_top,
                         int *more_elites)
{
    struct deck deck = decks[column - 1];
    struct dice dice = journey_dice(journey);
    int first_lane = dungeon_roll(dice, FLOOR_LANES);
    for (int dealt = 0; dealt < FLOOR_LANES; dealt++) {
        int card = dealt == 0 && keeps_top ? 0 : dungeon_roll(dice, deck.count);
        enum thing_kind kind = deck.kinds[card];
        deck.kinds[card] = deck.kinds[--deck.count];
        if (kind == THING_ENEMY && *more_elites > 0) {
            kind = THING_ELITE;
            --*more_elites;
        }
        stock_room(journey, floor_room_centre(column, (first_lane + dealt) % FLOOR_LANES), kind);
    }
}

static bool is_sought(const struct journey *journey, const struct lair *lair)
{
    EACH_PRESENT(member, journey)
    {
        if (logbook_knows_lair(journey->travellers[member].journal, &journey->content->dungeon,
                               lair))
            return !journey->expedition->is_daily;
    }
    return false;
}

static void place_lairs(const struct journey *journey)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct floor *floor = &journey->expedition->floor;
    int lane = 0;
    FOR_EACH (lair, lair, dungeon->lairs, dungeon->lair_count) {
        if (lair->depth != journey->expedition->depth)
            continue;
        if (lair->guards_stairs) {
            floor_add_thing(floor, THING_LAIR, floor_find_thing(floor, THING_STAIRS)->at,
                            lair->pack.id);
        } else if (lane < FLOOR_LANES && is_sought(journey, lair)) {
            struct spot at = floor_room_centre(SECRET_LAIR_COLUMN, lane++);
            floor_remove_thing(floor, floor_thing_at(floor, at));
            floor_add_thing(floor, THING_LAIR, at, lair->pack.id);
        }
    }
}

/* Along the walls of the last room, which every route comes to. */
static void put_by_exit(struct floor *floor, enum thing_kind kind, const char *id)
{
    struct spot centre = floor_room_centre(FLOOR_EXIT_COLUMN, FLOOR_LANES / 2);
    for (int place = 0; place < 6; place++) {
        struct spot at = {centre.x - 2 + place / 2, centre.y + (place % 2 == 0 ? -1 : 1)};
        if (floor_thing_at(floor, at) == NULL) {
            floor_add_thing(floor, kind, at, id);
            return;
        }
    }
}

static void place_finds(const struct journey *journey)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct expedition *expedition = journey->expedition;
    struct floor *floor = &expedition->floor;
    for (int member = 0; member < expedition->member_count && !expedition->is_daily; member++) {
        if (logbook_find_tombstone(journey->travellers[member].journal, expedition->depth, "") &&
            floor_find_thing(floor, THING_TOMBSTONE) == NULL) {
            put_by_exit(floor, THING_TOMBSTONE, "");
            journey_tell(journey, TIDING_TOMBSTONE,
                         "A tombstone of %s's is at the end of this floor.",
                         expedition->members[member].name);
        }
    }
    FOR_EACH (curio, curio, dungeon->curios, dungeon->curio_count)
        if (curio->depth == expedition->depth)
            put_by_exit(floor, THING_CURIO, curio->id);
}

void journey_stock_floor(const struct journey *journey)
{
    int more_elites = journey_rules(journey).more_elites;
    bool has_guard = dungeon_find_guard(&journey->content->dungeon, journey->expedition->depth);
    /* There is always a chest, and before a boss always a rest. */
    for (int column = 1; column <= FLOOR_COLUMNS; column++)
        stock_column(journey, column, column < FLOOR_COLUMNS || has_guard, &more_elites);
    place_lairs(journey);
    place_finds(journey);
}
