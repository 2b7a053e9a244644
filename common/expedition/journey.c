/* The party's list of members, its log, and its deeds. */
#include "common/expedition/journey.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/spoken.h"
#include "common/rules/workshop/sheet.h"
#include "common/rules/workshop/shop.h"

const char *const expedition_state_words[] = {"over",     "gathering", "exploring",
                                              "deciding", "fighting",  NULL};
const char *const question_words[] = {"encounter", "stairs", "way_home", NULL};
const char *const vote_words[] = {"none", "auto", "fight", "descend", "bribe",
                                  "run",  "home", "stay",  NULL};
const char *const parting_words[] = {"none", "home", "wiped", "left", NULL};
const char *const tiding_words[] = {"party",     "arrived",  "sighted", "encounter", "escaped",
                                    "failed",    "victory",  "defeat",  "level_up",  "chest",
                                    "tombstone", "curio",    "quest",   "used",      "home",
                                    "nothing",   "landmark", "relic",   "won",       NULL};
_Static_assert(COUNT_OF(tiding_words) == TIDING_COUNT + 1, "a word for each tiding");

void expedition_add_member(struct expedition *expedition, int64_t account, const char *name)
{
    struct delver *member = &expedition->members[expedition->member_count++];
    *member = (struct delver){.account = account};
    text_copy(member->name, sizeof member->name, name);
}

int expedition_find_member(const struct expedition *expedition, const char *name)
{
    for (int i = 0; i < expedition->member_count; i++)
        if (strcmp(expedition->members[i].name, name) == 0)
            return i;
    return -1;
}

void expedition_drop_parted(struct expedition *expedition)
{
    int kept = 0;
    for (int i = 0; i < expedition->member_count; i++)
        if (expedition->members[i].parting == PARTING_NONE)
            expedition->members[kept++] = expedition->members[i];
    expedition->member_count = kept;
    if (kept == 0) {
        expedition->state = EXPEDITION_OVER;
        expedition->depth = 0;
    }
}

int journey_next_present(const struct journey *journey, int from)
{
    for (int i = from; i < journey->expedition->member_count; i++)
        if (journey->travellers[i].is_present &&
            journey->expedition->members[i].parting == PARTING_NONE)
            return i;
    return -1;
}

void journey_tell(const struct journey *journey, enum tiding type, const char *format, ...)
{
    if (journey->log == NULL)
        return;
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    struct json *entry = json_add_object(journey->log, NULL);
    json_add_string(entry, "type", tiding_words[type]);
    json_add_string(entry, "text", buffer_text(&text));
    buffer_free(&text);
}

char *loot_name(const struct catalogue *catalogue, const struct golemist *golemist,
                struct loot loot)
{
    enum gear_slot slot = gear_find_slot(loot.id);
    if (slot != GEAR_SLOT_COUNT)
        return memory_format("%s[%d]", catalogue->gear[slot].name, loot.amount);
    struct ware ware;
    return memory_copy_text(shop_find_ware(catalogue, golemist, loot.id, &ware) ? ware.name
                                                                                : loot.id);
}

static void pay_quest(const struct journey *journey, int member, const struct dungeon_quest *quest)
{
    const struct catalogue *catalogue = &journey->content->catalogue;
    struct golemist *golemist = journey->travellers[member].golemist;
    struct buffer rewards = {0};
    buffer_format(&rewards, "%d gold", golemist_add_gold(golemist, quest->gold));
    for (int i = 0; i < quest->loot_count; i++) {
        char *name = loot_name(catalogue, golemist, quest->loot[i]);
        buffer_format(&rewards, ", %s", spoken_name(name).text);
        free(name);
        golemist_receive(catalogue, golemist, quest->loot[i]);
    }
    journey_tell(journey, TIDING_QUEST, "%s completes \"%s\". Sent home: %s.",
                 journey->expedition->members[member].name, quest->name, buffer_text(&rewards));
    buffer_free(&rewards);
}

void journey_count_deed(const struct journey *journey, int member, enum deed deed,
                        const char *target, int amount)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    /* Last to first, so that one deed does not also count for a quest that it has just opened. */
    for (int i = dungeon->quest_count - 1; i >= 0 && !journey->expedition->is_daily; i--)
        if (logbook_count(journey->travellers[member].journal, &dungeon->quests[i], deed, target,
                          amount))
            pay_quest(journey, member, &dungeon->quests[i]);
}

struct wear *journey_find_wear(const struct journey *journey, int member, int64_t golem)
{
    struct delver *delver = &journey->expedition->members[member];
    for (int i = 0; i < delver->golem_count; i++)
        if (delver->golems[i].golem == golem)
            return &delver->golems[i];
    return NULL;
}

int wear_rescale(int missing, int old_full, int new_full, int most)
{
    int scaled = old_full > 0 ? missing * new_full / old_full : 0;
    return scaled < most ? scaled : most;
}

struct golem *journey_golem(const struct journey *journey, int member, const struct wear *wear)
{
    struct golem *golem = golemist_find_golem(journey->travellers[member].golemist, wear->golem);
    return golem != NULL && !golem_is_asleep(&journey->content->catalogue, golem) ? golem : NULL;
}

int journey_supply(const struct journey *journey, int member, const char *id)
{
    const struct piece *packed = haul_find(&journey->expedition->members[member].supplies, id);
    int held = golemist_held(journey->travellers[member].golemist, id);
    return packed == NULL ? 0 : packed->amount < held ? packed->amount : held;
}
