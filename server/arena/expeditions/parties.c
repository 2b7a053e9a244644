/* Keeps the parties in step with the store, their members and the clock. */
#include "server/arena/expeditions/parties.h"

#include <stdlib.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/codec/expedition/stored.h"
#include "common/codec/expedition/view.h"
#include "common/expedition/offers.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/walk.h"
#include "server/arena/battles/attendance.h"
#include "server/arena/expeditions/daily_runs.h"
#include "server/arena/expeditions/explorers.h"
#include "server/arena/expeditions/party_battles.h"
#include "server/arena/rooms/membership.h"
#include "server/session/session.h"
#include "server/store/expedition_table.h"

struct party *parties_find(struct expeditions *expeditions, int64_t id)
{
    struct party *party = NULL;
    HASH_FIND(hh, expeditions->parties, &id, sizeof id, party);
    return party;
}

struct party *parties_find_code(struct expeditions *expeditions, const char *code)
{
    struct party *party = expeditions->parties;
    while (party != NULL && strcasecmp(party->expedition.code, code) != 0)
        party = party->hh.next;
    return party;
}

void party_draw_code(struct party *party)
{
    _Static_assert((int)PARTY_CODE_LENGTH == (int)ROOM_CODE_LENGTH, "they are drawn alike");
    char code[PARTY_CODE_LENGTH + 1] = "";
    do
        room_code_draw(code);
    while (parties_find_code(party->expeditions, code) != NULL);
    memcpy(party->expedition.code, code, sizeof code);
}

bool party_is_listed(const struct party *party)
{
    const struct expedition *expedition = &party->expedition;
    bool is_anyone_online = false;
    for (int i = 0; i < expedition->member_count; i++)
        is_anyone_online |= party->explorers[i]->account->seat != NULL;
    return !expedition->is_private && (expedition->state == EXPEDITION_GATHERING ||
                                       (expedition->member_count > 1 && is_anyone_online));
}

struct party *parties_add(struct expeditions *expeditions, const struct expedition *expedition)
{
    struct party *party = memory_allocate(sizeof *party);
    party->expedition = *expedition;
    party->expeditions = expeditions;
    party->log = json_new_array();
    HASH_ADD(hh, expeditions->parties, expedition.id, sizeof expedition->id, party);
    return party;
}

void parties_discard(struct expeditions *expeditions, struct party *party)
{
    clock_timer_stop(expeditions->services.clock, &party->timer);
    clock_timer_stop(expeditions->services.clock, &party->review_timer);
    HASH_DEL(expeditions->parties, party);
    json_free(party->log);
    golemist_free(party->lent);
    free(party);
}

struct party *parties_create(struct expeditions *expeditions, bool is_hardcore, int depth)
{
    struct expedition expedition = {.id = ++expeditions->last_id,
                                    .is_hardcore = is_hardcore,
                                    .state = EXPEDITION_GATHERING,
                                    .depth = depth};
    expedition.seed = battles_draw_seed(expeditions->rooms->battles);
    expedition.secret = battles_draw_secret(expeditions->rooms->battles);
    struct party *party = parties_add(expeditions, &expedition);
    party_draw_code(party);
    return party;
}

void party_admit(struct party *party, struct explorer *explorer)
{
    rooms_leave(party->expeditions->rooms, explorer->account);
    explorer->party = party;
    party->explorers[party->expedition.member_count] = explorer;
    expedition_add_member(&party->expedition, explorer->id, explorer->account->name);
}

int party_member_of(const struct party *party, const struct explorer *explorer)
{
    int member = 0;
    while (party->explorers[member] != explorer)
        member++;
    return member;
}

bool party_is_fighting_with(const struct party *party, const struct explorer *explorer)
{
    if (!explorer->has_golems_in_battle)
        return false;
    const struct live_battle *live =
        battles_find(party->expeditions->rooms->battles, party->expedition.battle);
    return explorer->account->battle == party->expedition.battle ||
           (live != NULL && attendance_is_anyone_seated(live));
}

/* A player who has gone off to a room or another battle is not dragged back. */
static bool is_at_hand(const struct party *party, const struct account *account)
{
    return (account->battle == 0 || account->battle == party->expedition.battle) &&
           rooms_find_member(party->expeditions->rooms, account->id) == NULL;
}

struct journey party_journey(struct party *party, const struct explorer *actor)
{
    struct journey journey = {.content = expeditions_content(party->expeditions),
                              .expedition = &party->expedition,
                              .now = clock_unix_seconds(party->expeditions->services.clock),
                              .log = party->log};
    for (int i = 0; i < party->expedition.member_count; i++) {
        struct explorer *explorer = party->explorers[i];
        bool is_connected = explorer->account->seat != NULL || explorer == actor;
        journey.travellers[i] =
            explorer_traveller(explorer, is_connected && is_at_hand(party, explorer->account));
    }
    if (party->expedition.is_daily && journey.content != NULL)
        journey.travellers[0].golemist = daily_runs_lend(party, journey.content);
    return journey;
}

struct json *party_view(const struct party *party, const struct journey *journey, int member)
{
    struct clock *clock = party->expeditions->services.clock;
    return journey_view(journey, member,
                        party->voting_on != 0 ? clock_timer_remaining_ms(clock, &party->timer)
                                              : -1);
}

static void on_votes_due(void *context)
{
    struct party *party = context;
    struct journey journey = party_journey(party, NULL);
    party->voting_on = 0;
    if (journey.content != NULL) {
        journey_settle(&journey, true);
        party_commit(party, &journey, NULL);
    }
}

static void on_abandoned(void *context)
{
    struct party *party = context;
    struct journey journey = party_journey(party, NULL);
    for (int i = 0; journey.content != NULL && i < party->expedition.member_count; i++)
        journey_go_home(&journey, i);
    party_commit(party, &journey, NULL);
}

static bool is_anyone_choosing(const struct journey *journey)
{
    for (int i = 0; i < journey->expedition->member_count; i++)
        if (journey->travellers[i].is_present &&
            journey->expedition->members[i].vote == VOTE_NONE &&
            journey_offer(journey, i).count > 0)
            return true;
    return false;
}

static void schedule(struct party *party, const struct journey *journey)
{
    const struct expedition *expedition = &party->expedition;
    struct clock *clock = party->expeditions->services.clock;
    if (journey_has_votes(journey)) {
        if (party->voting_on != expedition->prompt_count) {
            party->voting_on = expedition->prompt_count;
            clock_timer_start(clock, &party->timer,
                              is_anyone_choosing(journey) ? PARTY_CHOOSING_MS : PARTY_VOTE_MS,
                              on_votes_due, party);
        }
        return;
    }
    party->voting_on = 0;
    bool is_deserted = expedition->state != EXPEDITION_FIGHTING; /* a battle waits for ever */
    for (int i = 0; i < expedition->member_count; i++) {
        is_deserted &= party->explorers[i]->account->seat == NULL ||
                       expedition->members[i].parting != PARTING_NONE;
    }
    if (is_deserted) {
        bool is_gathering = expedition->state == EXPEDITION_GATHERING;
        clock_timer_start(clock, &party->timer,
                          is_gathering ? PARTY_GATHERING_KEPT_MS : PARTY_KEPT_MS, on_abandoned,
                          party);
    } else {
        clock_timer_stop(clock, &party->timer);
    }
}

static struct json *tell_members(struct party *party, const struct journey *journey,
                                 const struct explorer *actor)
{
    struct json *actors_view = NULL;
    for (int i = 0; i < party->expedition.member_count; i++) {
        struct json *view = party_view(party, journey, i);
        if (actor != NULL && party->explorers[i] == actor)
            actors_view = json_copy(view);
        session_notify(party->explorers[i]->account->seat, "expedition.updated", view);
    }
    json_free(party->log);
    party->log = json_new_array();
    return actors_view;
}

static void store_party(struct party *party)
{
    struct expeditions *expeditions = party->expeditions;
    struct expedition *expedition = &party->expedition;
    int kept = 0;
    for (int i = 0; i < expedition->member_count; i++) {
        explorer_save(party->explorers[i]);
        if (expedition->members[i].parting == PARTING_NONE) {
            party->explorers[kept++] = party->explorers[i];
        } else {
            party->explorers[i]->party = NULL;
            party->explorers[i]->has_golems_in_battle = false;
        }
    }
    expedition_drop_parted(expedition);
    if (kept == 0) {
        expedition_table_delete(expeditions->services.store, expedition->id);
        parties_discard(expeditions, party);
        return;
    }
    struct json *stored = expedition_to_stored(expedition);
    char *text = json_to_text(stored);
    expedition_table_save(expeditions->services.store, expedition->id, text);
    free(text);
    json_free(stored);
}

struct json *party_commit(struct party *party, struct journey *journey,
                          const struct explorer *actor)
{
    struct json *view = NULL;
    if (journey->content != NULL) {
        journey_settle(journey, false);
        if (party->expedition.state == EXPEDITION_FIGHTING && party->expedition.battle == 0)
            party_battles_start(party, journey);
        schedule(party, journey);
        if (party->expedition.is_scored)
            daily_runs_record(party, journey->content);
        view = tell_members(party, journey, actor);
    }
    store_party(party);
    return view;
}

static void on_review(void *context)
{
    struct party *party = context;
    struct journey journey = party_journey(party, NULL);
    party_commit(party, &journey, NULL);
}

void party_review_soon(struct party *party)
{
    clock_timer_start(party->expeditions->services.clock, &party->review_timer, 0, on_review,
                      party);
}

void party_expel(struct party *party, const struct explorer *explorer)
{
    struct journey journey = party_journey(party, NULL);
    party->expedition.members[party_member_of(party, explorer)].parting = PARTING_LEFT;
    party_commit(party, &journey, NULL);
}
