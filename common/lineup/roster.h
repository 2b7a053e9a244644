/* Who brings which golems to a battle. */
#pragma once

#include "common/content/content.h"
#include "common/rules/workshop/golemist.h"

/* A player's place in a battle. Its index among the seats is its index in the setup's players. */
struct seat {
    const char *name;
    const struct golemist *golemist; /* NULL: the AI fills the seat, with golems of its own */
    enum battle_policy policy;       /* how the AI plays a seat that it fills */
    const struct team *team;         /* in ranked play; NULL: team_in_force */
    const struct pouch *pouch;       /* relics for all of its golems, or NULL */
    uint8_t side;
    int golem_count; /* 0: the default pick */
    int golem_ids[BATTLE_MAX_SIDE_UNITS];
};

struct roster {
    int seat_count;
    struct seat seats[BATTLE_MAX_PLAYERS];
};

int roster_side_seats(const struct roster *roster, int side);

/* How many golems each of a side's 1 to 4 seats fields by default, which is also the cap in ranked
 * play; and how many each may bring at the most. */
int roster_default_golems(int side_seats);
int roster_max_golems(int side_seats);

/*
 * Settles what each player fields. Of their own choice it drops golems that are gone, asleep or
 * away, and those beyond the limit or, unranked, the spirit cap. Whoever has none then gets the
 * default number from their party, preferring the roles that the side lacks; alone and unranked,
 * the whole party. A player whose golems all sleep is left with none, as are the AI's seats. The
 * setups do this themselves; call it on a copy to show a room.
 */
void roster_pick(const struct content *content, struct roster *roster, bool is_ranked);

/* In ranked play, the golem that lends its name to a place of the team, and is paid for it. */
struct bearer {
    int golem_id; /* 0, with a starter's name, if the seat has too few golems */
    const char *name;
};

/* For a seat that has been through roster_pick. */
struct bearer seat_bearer(const struct catalogue *catalogue, const struct seat *seat, int place);
