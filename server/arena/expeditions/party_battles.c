/* Starts a party's battles, and takes their results back to it. */
#include "server/arena/expeditions/party_battles.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/codec/golemist/view.h"
#include "common/expedition/battle.h"
#include "server/arena/battles/latecomers.h"
#include "server/arena/expeditions/parties.h"
#include "server/store/battle_table.h"
#include "server/store/store.h"

static struct match enrol(const struct party *party, const struct journey *journey,
                          const struct battle_setup *setup)
{
    const struct expedition *expedition = &party->expedition;
    struct match match = {
        .terms = terms_default(MODE_EXPEDITION),
        .expedition = expedition->id,
        .secret = expedition->secret,
        .entrant_count = setup->player_count,
        .entrants = memory_allocate_array((size_t)setup->player_count, sizeof *match.entrants),
    };
    /* Fights by the dozen would bury the arena's list of replays. The daily board needs its own. */
    match.terms.is_private = !expedition->is_scored;
    text_copy(match.terms.place, sizeof match.terms.place,
              dungeon_area_at(&journey->content->dungeon, expedition->depth)->id);
    for (int player = 0; player < setup->player_count; player++) {
        const struct delver *member =
            &expedition->members[expedition_find_member(expedition, setup->players[player].name)];
        match.entrants[player] = (struct entrant){.account = member->account,
                                                  .nonce = memory_copy_text(member->nonce),
                                                  .has_played = true};
    }
    return match;
}

static void note_entrants(struct party *party, const struct match *match)
{
    for (int i = 0; i < party->expedition.member_count; i++) {
        struct explorer *explorer = party->explorers[i];
        int player = match_find_entrant(match, explorer->id);
        explorer->has_golems_in_battle = player >= 0 && !match->entrants[player].is_late;
    }
}

void party_battles_resume(struct party *party)
{
    struct store_reader *reader = store_startup_reader(party->expeditions->services.store);
    char *stored = battle_table_read_match(reader, party->expedition.battle);
    struct match match = {0};
    if (stored != NULL && match_from_stored(&match, stored, NULL))
        note_entrants(party, &match);
    match_free(&match);
    free(stored);
}

void party_battles_on_opening(void *context, struct live_battle *live)
{
    const struct party *party = parties_find(context, live->match.expedition);
    live->is_hardcore = party != NULL && party->expedition.is_hardcore;
}

void party_battles_start(struct party *party, const struct journey *journey)
{
    struct expedition *expedition = &party->expedition;
    struct battles *battles = party->expeditions->rooms->battles;
    struct battle_setup *setup = journey_make_battle(journey);
    if (setup == NULL)
        return;
    /* It cannot end before its first order: the party starts with nothing that could fell it. */
    expedition->battle = battles_start(battles, enrol(party, journey, setup), setup);
    if (expedition->is_scored && expedition->tally.battle_count < RUN_MAX_BATTLES)
        expedition->tally.battles[expedition->tally.battle_count++] = expedition->battle;
    expedition->secret = battles_draw_secret(battles);
    struct live_battle *live = battles_find(battles, expedition->battle);
    note_entrants(party, &live->match);
    for (int player = 0; player < setup->player_count; player++) {
        if (expedition->members[expedition_find_member(expedition, setup->players[player].name)]
                .vote == VOTE_AUTO) {
            live_play(live, &(struct battle_command){.type = COMMAND_PRESENCE,
                                                     .player = (uint8_t)player,
                                                     .presence = PRESENCE_AUTO});
        }
    }
}

static struct party *find_party(struct expeditions *expeditions, const struct live_battle *live)
{
    struct party *party = parties_find(expeditions, live->match.expedition);
    return party != NULL && party->expedition.battle == live->id ? party : NULL;
}

enum company party_battles_company_of(void *context, const struct live_battle *live,
                                      int64_t account)
{
    const struct party *party = find_party(context, live);
    for (int i = 0; party != NULL && i < party->expedition.member_count; i++)
        if (party->explorers[i]->id == account)
            return party->expedition.members[i].walked_in_on == live->id ? COMPANY_STRANGER
                                                                         : COMPANY_FRIEND;
    return COMPANY_NONE;
}

/* If the dungeon has been taken away meanwhile, the battle's own content still has it. */
static struct journey journey_after(struct party *party, const struct live_battle *live)
{
    struct journey journey = party_journey(party, NULL);
    if (journey.content == NULL && live->content->dungeon.area_count > 0)
        journey.content = live->content;
    return journey;
}

static const char *explain_no_pay(const struct party *party, const struct battle *battle)
{
    if (party->expedition.is_daily)
        return NULL;
    if (battle->ending == ENDING_SURRENDER || battle->ending == ENDING_FORFEIT)
        return battle->ending == ENDING_SURRENDER ? "surrendered" : "forfeited";
    return battle->ending == ENDING_FLED ? "fled" : battle->winner == 0 ? "idle" : NULL;
}

void party_battles_on_settling(void *context, const struct live_battle *live, int player,
                               struct account *account, struct json *reward)
{
    struct party *party = find_party(context, live);
    if (party == NULL || !latecomers_came_in_time(live, player))
        return;
    struct journey journey = journey_after(party, live);
    struct payment_report report;
    if (journey.content != NULL && journey_pay(&journey, &live->now.battle, player, &report)) {
        json_set(reward, "withheld", json_new_null());
        json_set(reward, "earned",
                 payment_view(&journey.content->catalogue, account->golemist, &report));
    } else {
        json_set(reward, "withheld", json_new_string(explain_no_pay(party, &live->now.battle)));
    }
}

void party_battles_on_finished(void *context, const struct live_battle *live)
{
    struct party *party = find_party(context, live);
    if (party == NULL)
        return;
    struct journey journey = journey_after(party, live);
    if (journey.content != NULL) {
        journey_conclude(&journey, &live->now.battle);
    } else {
        party->expedition.state = EXPEDITION_EXPLORING;
        party->expedition.battle = 0;
    }
    for (int i = 0; i < party->expedition.member_count; i++)
        party->explorers[i]->has_golems_in_battle = false;
    party_commit(party, &journey, NULL);
}
