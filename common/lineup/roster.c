/* Picks the golems that each player fields, so that a side has a tank, a caster and a healer. */
#include "common/lineup/roster.h"

#include <string.h>

#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/spirit.h"

static const char *const wanted_roles[] = {"tank", "caster", "healer"};

/* The picking for one side. */
struct picking {
    const struct catalogue *catalogue;
    struct seat *seats[BATTLE_MAX_PLAYERS]; /* of those who have not chosen */
    int seat_count;
    int quota; /* of each of them */
    bool is_ranked;
    const char *roles[BATTLE_MAX_PLAYERS * BATTLE_MAX_SIDE_UNITS]; /* of all that are fielded */
    int role_count;
};

int roster_side_seats(const struct roster *roster, int side)
{
    int count = 0;
    for (int i = 0; i < roster->seat_count; i++)
        count += roster->seats[i].side == side;
    return count;
}

int roster_default_golems(int side_seats)
{
    if (side_seats <= 1)
        return TEAM_SIZE;
    return side_seats < BATTLE_MAX_SIDE_PLAYERS ? 2 : 1;
}

int roster_max_golems(int side_seats)
{
    return BATTLE_MAX_SIDE_UNITS / (side_seats > 1 ? side_seats : 1);
}

/* The role of a golem that the seat could add; NULL if it is gone, asleep, away, beyond the spirit
 * cap or already fielded. */
static const char *role_if_free(const struct picking *picking, const struct seat *seat,
                                int golem_id)
{
    for (int i = 0; i < seat->golem_count; i++)
        if (seat->golem_ids[i] == golem_id)
            return NULL;
    const struct golem *golem = golemist_find_golem(seat->golemist, golem_id);
    if (golem == NULL || golem_is_asleep(picking->catalogue, golem) ||
        !spirit_admits(picking->catalogue, seat->golemist, seat->golem_ids,
                       picking->is_ranked ? 0 : seat->golem_count, golem_id))
        return NULL;
    return golem_active_job(picking->catalogue, golem)->role;
}

/* Fields the golem if it is free and, unless `role` is NULL, has that role. */
static bool try_golem(struct picking *picking, struct seat *seat, int golem_id, const char *role)
{
    const char *own_role = role_if_free(picking, seat, golem_id);
    if (own_role == NULL || (role != NULL && strcmp(role, own_role) != 0))
        return false;
    seat->golem_ids[seat->golem_count++] = golem_id;
    picking->roles[picking->role_count++] = own_role;
    return true;
}

static void keep_choice(struct picking *picking, struct seat *seat, int limit)
{
    const struct seat chosen = *seat;
    seat->golem_count = 0;
    for (int i = 0; i < chosen.golem_count && seat->golem_count < limit; i++)
        try_golem(picking, seat, chosen.golem_ids[i], NULL);
}

static bool pick_from_party(struct picking *picking, struct seat *seat, const char *role)
{
    for (int i = 0; i < seat->golemist->party_count && seat->golem_count < picking->quota; i++)
        if (try_golem(picking, seat, seat->golemist->party[i], role))
            return true;
    return false;
}

static int count_role(const struct picking *picking, const char *role)
{
    int count = 0;
    for (int i = 0; i < picking->role_count; i++)
        count += strcmp(picking->roles[i], role) == 0;
    return count;
}

/* The seats take turns, the emptiest first, so that each gets a share of the wanted roles. */
static void pick_role(struct picking *picking, const char *role)
{
    for (int held = 0; held < picking->quota; held++) {
        for (int i = 0; i < picking->seat_count; i++)
            if (picking->seats[i]->golem_count == held &&
                pick_from_party(picking, picking->seats[i], role))
                return;
    }
}

/* Takes the party's golem whose role the side has least of. */
static bool pick_rarest(struct picking *picking, struct seat *seat)
{
    const char *rarest = NULL;
    for (int i = 0; i < seat->golemist->party_count; i++) {
        const char *role = role_if_free(picking, seat, seat->golemist->party[i]);
        if (role != NULL &&
            (rarest == NULL || count_role(picking, role) < count_role(picking, rarest)))
            rarest = role;
    }
    return pick_from_party(picking, seat, rarest);
}

static void fill_seat(struct picking *picking, struct seat *seat, bool keeps_order)
{
    while (keeps_order ? pick_from_party(picking, seat, NULL) : pick_rarest(picking, seat))
        continue;
    /* The bench plays only when the whole party sleeps. */
    bool needs_bench = seat->golem_count == 0;
    for (int i = 0; needs_bench && i < seat->golemist->golem_count; i++)
        if (seat->golem_count < picking->quota)
            try_golem(picking, seat, seat->golemist->golems[i].id, NULL);
}

static void pick_defaults(struct picking *picking, bool is_alone)
{
    /* Someone alone has already said who fights, and in what order: their party. */
    if (is_alone && !picking->is_ranked && picking->seat_count == 1 &&
        picking->seats[0]->golemist->party_count > picking->quota)
        picking->quota = picking->seats[0]->golemist->party_count;
    for (size_t i = 0; !is_alone && i < COUNT_OF(wanted_roles); i++)
        if (count_role(picking, wanted_roles[i]) == 0)
            pick_role(picking, wanted_roles[i]);
    /* A spare place is more fun, and ends a fight sooner, with a second caster in it. */
    if (!is_alone)
        pick_role(picking, "caster");
    for (int i = 0; i < picking->seat_count; i++)
        fill_seat(picking, picking->seats[i], is_alone);
}

void roster_pick(const struct content *content, struct roster *roster, bool is_ranked)
{
    for (int side = 0; side < BATTLE_SIDES; side++) {
        int side_seats = roster_side_seats(roster, side);
        struct picking picking = {.catalogue = &content->catalogue,
                                  .quota = roster_default_golems(side_seats),
                                  .is_ranked = is_ranked};
        for (int i = 0; i < roster->seat_count; i++) {
            struct seat *seat = &roster->seats[i];
            if (seat->side != side || seat->golemist == NULL)
                continue;
            keep_choice(&picking, seat, is_ranked ? picking.quota : roster_max_golems(side_seats));
            if (seat->golem_count == 0)
                picking.seats[picking.seat_count++] = seat;
        }
        pick_defaults(&picking, side_seats == 1);
    }
}

struct bearer seat_bearer(const struct catalogue *catalogue, const struct seat *seat, int place)
{
    if (place >= seat->golem_count)
        return (struct bearer){0, catalogue->starters[place % catalogue->starter_count].name};
    const struct golem *golem = golemist_find_golem(seat->golemist, seat->golem_ids[place]);
    return (struct bearer){golem->id, golem->name};
}
