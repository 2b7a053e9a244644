/* When a room's battle starts, with whom, and where the room stands after it. */
#include "server/arena/rooms/starting.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/lineup/lineup.h"
#include "server/arena/battles/latecomers.h"
#include "server/arena/battles/waking.h"
#include "server/arena/rooms/membership.h"
#include "server/arena/rooms/options.h"
#include "server/arena/rooms/relics.h"
#include "server/arena/rooms/sleeping.h"

#define NEVER INT64_MAX

static bool will_fight(const struct member *member)
{
    return !member_sits_out(member) &&
           (member_is_ready(member) || room_awaits_its_match(member->room));
}

/* The game time from which the room's battle can start. */
static int64_t start_due_ms(const struct room *room)
{
    if (room->battle != 0)
        return NEVER;
    int64_t due_ms = 0;
    int ready[BATTLE_SIDES] = {0};
    bool is_wanted = false;
    for (int i = 0; i < room->member_count; i++) {
        const struct member *member = room->members[i];
        if (member_sits_out(member))
            continue;
        if (member_is_ready(member)) {
            ready[member->side]++;
            is_wanted = is_wanted || !member_is_ai(member);
        } else if (room_awaits_its_match(room)) {
            return room->opened_at_ms + room->start_within_ms;
        } else if (member_seat(member) != NULL) {
            return NEVER;
        } else if (member->dropped_at_ms + ROOM_PATIENCE_MS > due_ms) {
            due_ms = member->dropped_at_ms + ROOM_PATIENCE_MS;
        }
    }
    /* Nobody is left behind for the sake of players who have all gone offline themselves. */
    is_wanted = is_wanted && (due_ms == 0 || room_is_anyone_online(room));
    bool has_sides = ready[0] > 0 && (ready[1] > 0 || room->terms.mode == MODE_CAMPAIGN);
    return is_wanted && has_sides ? due_ms : NEVER;
}

static struct battle_setup *set_up(const struct room *room, const struct battle *previous,
                                   struct problem *problem)
{
    const struct content *content = rooms_content(room->rooms);
    const struct terms *terms = &room->terms;
    struct roster roster = {0};
    for (int i = 0; i < room->member_count; i++)
        if (will_fight(room->members[i]))
            roster.seats[roster.seat_count++] = member_to_seat(room->members[i]);
    if (terms->mode == MODE_CAMPAIGN) {
        struct campaign_order order = {
            .outing = {content_find_stage(content, terms->place), terms->fight, terms->difficulty},
            .roster = roster,
            .pace = terms->pace,
            .no_luck = terms->no_luck,
            .placement = terms->placement,
            .previous = previous,
        };
        return lineup_campaign(content, &order, problem);
    }
    /* The sides take turns to go first in a room's rematches. */
    bool is_binding = terms_are_binding(terms);
    uint64_t draw =
        is_binding ? battles_draw_seed(room->rooms->battles) : (uint64_t)room->battle_count;
    struct versus_order order = {
        .map = content_find_map(content, terms->place),
        .roster = roster,
        .pace = terms->pace,
        .no_luck = terms->no_luck,
        .placement = terms->placement,
        .is_ranked = is_binding,
        .first_side = (uint8_t)(draw % BATTLE_SIDES),
    };
    return lineup_versus(content, &order, problem);
}

/* Also marks who is fielded. */
static struct match enrol(struct room *room)
{
    struct match match = {
        .terms = room->terms,
        .room = room->id,
        .tournament = room->tournament,
        .secret = room->secret,
        .entrants = memory_allocate_array((size_t)room->member_count, sizeof *match.entrants),
    };
    match.terms.is_private = !terms_allow_watching(&room->terms);
    for (int i = 0; i < room->member_count; i++) {
        struct member *member = room->members[i];
        member->is_fielded = will_fight(member);
        if (member->is_fielded) {
            match.entrants[match.entrant_count++] = (struct entrant){
                .account = member->account,
                .nonce = memory_copy_text(member->nonce != NULL ? member->nonce : ""),
                .rating = member->rating,
            };
        }
    }
    return match;
}

static void unbind(struct room *room)
{
    if (terms_are_binding(&room->terms)) {
        room->terms.mode = MODE_VERSUS;
        room->terms.is_private = true;
        room->tournament = 0;
    }
}

void room_clear_readiness(struct room *room)
{
    for (int i = 0; i < room->member_count; i++)
        member_set_ready(room->members[i], NULL);
}

static void call_off(struct room *room, const char *why)
{
    struct json *notice = json_new_object();
    json_add_integer(notice, "room", room->id);
    json_add_string(notice, "message", why);
    room_tell(room, "room.cannot_start", notice);
    unbind(room);
    room_clear_readiness(room);
}

static void start(struct room *room, const struct battle *previous)
{
    struct problem problem;
    struct battle_setup *setup = set_up(room, previous, &problem);
    if (setup == NULL) {
        call_off(room, problem.text);
        return;
    }
    setup->can_pause = true; /* between opponents, once they agree: see pauses.h */
    room->battle = battles_start(room->rooms->battles, enrol(room), setup);
    room->battle_count++;
    room->secret = battles_draw_secret(room->rooms->battles);
    room_clear_readiness(room);
}

void room_start_binding(struct room *room)
{
    terms_fit_content(&room->terms, rooms_content(room->rooms));
    start(room, NULL);
    room_commit(room);
}

/* A room may close while it waits for its last battle to wake, so it is found again by id. */
struct room_reference {
    struct rooms *rooms;
    int64_t id;
};

static void on_previous_woken(void *context, struct live_battle *previous, bool ok)
{
    (void)ok;
    struct room_reference *reference = context;
    struct room *room = rooms_find(reference->rooms, reference->id);
    free(reference);
    if (room == NULL)
        return;
    if (previous == NULL)
        call_off(room, "The gauntlet's last fight cannot be read.");
    room_commit_and_start(room);
}

/* False if it must wait: a gauntlet goes on from the last battle, which may have gone to sleep. */
static bool start_if_possible(struct room *room)
{
    struct battles *battles = room->rooms->battles;
    terms_fit_content(&room->terms, rooms_content(room->rooms));
    if (room->terms.fight == 0) {
        start(room, NULL);
        return true;
    }
    const struct live_battle *previous = battles_find(battles, room->last_battle);
    if (previous != NULL) {
        start(room, &previous->now.battle);
        return true;
    }
    struct room_reference reference = {room->rooms, room->id};
    battles_wake(battles, room->last_battle, on_previous_woken,
                 memory_copy(&reference, sizeof reference));
    return false;
}

/* A gauntlet starts over once all who were playing it have left the room. */
static void restart_deserted_gauntlet(struct room *room)
{
    for (int i = 0; i < room->member_count; i++)
        if (!member_is_ai(room->members[i]) && !member_sits_out(room->members[i]))
            return;
    room->terms.fight = 0;
}

void room_commit_and_start(struct room *room)
{
    restart_deserted_gauntlet(room);
    struct clock *clock = room->rooms->services.clock;
    bool is_waiting = start_due_ms(room) <= clock_now_ms(clock) && !start_if_possible(room);
    room_commit(room);
    if (is_waiting)
        clock_timer_stop(clock, &room->timer);
}

enum arena_refusal room_ready(struct member *member, const char *nonce)
{
    if (member_account(member)->battle != 0)
        return ARENA_REFUSED_IN_BATTLE;
    member_set_ready(member, nonce);
    room_commit_and_start(member->room);
    return ARENA_ACCEPTED;
}

enum arena_refusal rooms_join_battle(struct rooms *rooms, struct account *account,
                                     struct live_battle *live, int unit)
{
    struct member *member = rooms_find_member(rooms, account->id);
    bool is_in_its_room = member != NULL && member->room->battle == live->id;
    enum company company = battles_company_of(live, account->id);
    if (is_in_its_room)
        company = member_is_stranger(member) ? COMPANY_STRANGER : COMPANY_FRIEND;
    if (company == COMPANY_NONE)
        return ARENA_REFUSED_NOT_IN_ROOM;
    enum arena_refusal refusal = latecomers_check(live, account, &unit);
    if (refusal == ARENA_ACCEPTED && company == COMPANY_STRANGER)
        refusal = ARENA_REFUSED_NOT_LET_IN;
    if (refusal == ARENA_ACCEPTED)
        refusal = rooms_check_free(rooms, account);
    if (refusal != ARENA_ACCEPTED)
        return refusal;
    if (!is_in_its_room)
        rooms_leave(rooms, account);
    latecomers_join(live, account, unit);
    if (is_in_its_room) {
        member_set_ready(member, NULL);
        room_commit(member->room);
    }
    return ARENA_ACCEPTED;
}

static void on_start_due(void *context)
{
    room_commit_and_start(context);
}

static void on_abandoned(void *context)
{
    room_close(context);
}

void room_schedule(struct room *room)
{
    struct clock *clock = room->rooms->services.clock;
    int64_t due_ms = start_due_ms(room);
    if (due_ms != NEVER) {
        int64_t wait_ms = due_ms - clock_now_ms(clock);
        clock_timer_start(clock, &room->timer, wait_ms > 0 ? wait_ms : 0, on_start_due, room);
    } else if (room->battle == 0 && !room_is_anyone_online(room)) {
        bool is_party = room_count_people(room) > 1 || room->terms.fight > 0;
        clock_timer_start(clock, &room->timer, is_party ? ROOM_PARTY_KEPT_MS : ROOM_KEPT_MS,
                          on_abandoned, room);
    } else if (room_waits_with_its_battle(room) && !room_is_anyone_online(room)) {
        clock_timer_start(clock, &room->timer, ROOM_IDLE_MS, room_sleep_if_unused, room);
    } else {
        clock_timer_stop(clock, &room->timer);
    }
}

int64_t rooms_arrange(struct rooms *rooms, const struct arrangement *arrangement)
{
    /* Everyone's readiness goes first, or one player's leaving could start another's battle. */
    for (int i = 0; i < arrangement->player_count; i++) {
        struct member *member = rooms_find_member(rooms, arrangement->players[i].account->id);
        if (member != NULL)
            member_set_ready(member, NULL);
    }
    struct room *room = rooms_add(rooms, &arrangement->terms, BATTLE_MAX_SIDE_PLAYERS);
    terms_fit_content(&room->terms, rooms_content(rooms));
    room->tournament = arrangement->tournament;
    room->start_within_ms = arrangement->start_within_ms;
    for (int i = 0; i < arrangement->player_count; i++) {
        const struct arranged_player *player = &arrangement->players[i];
        room_seat_account(room, player->account, player->side)->rating = player->rating;
    }
    room_commit(room);
    return room->id;
}

/* One who is drawn into a battle elsewhere is no longer ready for their room's. */
void rooms_on_battle_started(void *context, const struct live_battle *live)
{
    for (int player = 0; player < live->match.entrant_count; player++) {
        struct member *member = rooms_find_member(context, live->match.entrants[player].account);
        if (member != NULL && member->room->id != live->match.room && member_is_ready(member)) {
            member_set_ready(member, NULL);
            room_commit(member->room);
        }
    }
}

/* A win leads to the gauntlet's next fight or the next stage; anything else, to a fresh try. */
static void move_on(struct room *room, const struct live_battle *live)
{
    struct terms *terms = &room->terms;
    bool is_won = live->now.battle.winner == 0;
    terms->fight = is_won && terms->fight + 1 < terms->fight_count ? terms->fight + 1 : 0;
    const char *next_stage = json_get_string(live->settlement, "next_stage", NULL);
    if (next_stage != NULL)
        text_copy(terms->place, sizeof terms->place, next_stage);
    terms_fit_content(terms, rooms_content(room->rooms));
}

void rooms_on_battle_finished(void *context, const struct live_battle *live)
{
    struct room *room = rooms_find(context, live->match.room);
    if (room == NULL)
        return;
    unbind(room);
    room->battle = 0;
    room->last_battle = live->id;
    move_on(room, live);
    restart_deserted_gauntlet(room);
    room_offer_relics(room);
    room_commit(room);
}
