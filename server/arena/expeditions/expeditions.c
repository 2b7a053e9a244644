/* Opens and closes the expeditions, and follows their players' comings and goings. */
#include "server/arena/expeditions/expeditions.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/codec/expedition/stored.h"
#include "server/arena/expeditions/explorers.h"
#include "server/arena/expeditions/parties.h"
#include "server/arena/expeditions/party_battles.h"
#include "server/log/log.h"
#include "server/store/daily_table.h"
#include "server/store/expedition_table.h"
#include "server/store/store.h"

const struct content *expeditions_content(const struct expeditions *expeditions)
{
    const struct content *content = accounts_content(expeditions->services.accounts);
    return content->dungeon.area_count > 0 ? content : NULL;
}

static void on_seat_changed(void *context, struct account *account)
{
    const struct explorer *explorer = explorers_find(context, account->id);
    if (explorer != NULL && explorer->party != NULL)
        party_review_soon(explorer->party);
}

static void on_deleting(void *context, struct account *account)
{
    const struct explorer *explorer = explorers_find(context, account->id);
    if (explorer != NULL && explorer->party != NULL)
        party_expel(explorer->party, explorer);
}

static void load_party(void *context, int64_t id, const char *text)
{
    struct expeditions *expeditions = context;
    struct json *stored = json_parse(text, strlen(text), NULL);
    struct expedition expedition;
    if (expedition_from_stored(&expedition, stored) && expedition.id == id && !expedition.is_shell)
        parties_add(expeditions, &expedition);
    else
        LOG_ERROR(expeditions->services.log, "expedition_unreadable", LOG_NUMBER("expedition", id));
    json_free(stored);
}

/* A member who cannot be read is left out, rather than keeping the others from playing. */
static void gather_members(struct party *party)
{
    struct expedition *expedition = &party->expedition;
    int kept = 0;
    for (int i = 0; i < expedition->member_count; i++) {
        struct explorer *explorer =
            explorers_load_at_startup(party->expeditions, expedition->members[i].account);
        if (explorer != NULL && explorer->party == NULL) {
            explorer->party = party;
            party->explorers[kept++] = explorer;
        } else {
            expedition->members[i].parting = PARTING_LEFT;
        }
    }
    expedition_drop_parted(expedition);
    if (expedition->code[0] == '\0')
        party_draw_code(party);
    party_battles_resume(party);
    party_review_soon(party);
}

struct expeditions *expeditions_open(const struct arena_services *services, struct rooms *rooms,
                                     struct problem *problem)
{
    struct expeditions *expeditions = memory_allocate(sizeof *expeditions);
    expeditions->services = *services;
    expeditions->rooms = rooms;
    struct store_reader *reader = store_startup_reader(services->store);
    expeditions->last_id = expedition_table_last_id(reader);
    expeditions->daily_secret = daily_table_secret(reader);
    expedition_table_each(reader, load_party, expeditions);
    for (struct party *party = expeditions->parties; party != NULL; party = party->hh.next)
        gather_members(party);
    if (!store_reader_ok(reader, problem)) {
        expeditions_close(expeditions);
        return NULL;
    }
    battles_observe(rooms->battles,
                    &(struct battle_observer){.context = expeditions,
                                              .opening = party_battles_on_opening,
                                              .settling = party_battles_on_settling,
                                              .company_of = party_battles_company_of,
                                              .finished = party_battles_on_finished});
    accounts_observe(services->accounts, &(struct account_observer){.context = expeditions,
                                                                    .seated = on_seat_changed,
                                                                    .unseated = on_seat_changed,
                                                                    .deleting = on_deleting});
    return expeditions;
}

void expeditions_close(struct expeditions *expeditions)
{
    struct party *party = NULL;
    struct party *next_party = NULL;
    HASH_ITER (hh, expeditions->parties, party, next_party)
        parties_discard(expeditions, party);
    struct explorer *explorer = NULL;
    struct explorer *next_explorer = NULL;
    HASH_ITER (hh, expeditions->explorers, explorer, next_explorer)
        explorers_discard(expeditions, explorer);
    free(expeditions);
}
