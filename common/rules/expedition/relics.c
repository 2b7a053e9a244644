/* Deals relics, and puts them on golems. */
#include "common/rules/expedition/relics.h"

#include <string.h>

#include "common/base/text.h"
#include "common/rules/expedition/dungeon.h"

enum {
    KIN_WEIGHT = 2, /* of a relic whose family is in the pouch, beside 1 for any other */
    PLAIN_RARE_PERCENT = 6,
    PLAIN_CURSED_PERCENT = 5,
    RARE_CURSED_PERCENT = 35,
};

const char *const relic_pool_words[] = {"none", "common", "rare", "cursed", NULL};

static bool holds(const struct pouch *pouch, const char *id)
{
    FOR_EACH (held_relic, held, pouch->held, pouch->count)
        if (strcmp(held->id, id) == 0)
            return true;
    return false;
}

static bool is_among(const struct relic_id *ids, int count, const char *id)
{
    FOR_EACH (relic_id, each, ids, count)
        if (strcmp(each->text, id) == 0)
            return true;
    return false;
}

static bool has_family(const struct pouch *pouch, const struct dungeon *dungeon, const char *family)
{
    FOR_EACH (held_relic, held, pouch->held, pouch->count) {
        const struct relic *relic = dungeon_find_relic(dungeon, held->id);
        if (relic != NULL && family[0] != '\0' && strcmp(relic->family, family) == 0)
            return true;
    }
    return false;
}

const struct relic *pouch_roll(const struct pouch *pouch, const struct dealer *dealer,
                               enum relic_pool pool, const struct relic_id *taken, int taken_count)
{
    const struct relic *chosen = NULL;
    int total = 0;
    FOR_EACH (relic, relic, dealer->dungeon->relics, dealer->dungeon->relic_count) {
        if (relic->pool != pool || holds(pouch, relic->id) ||
            is_among(taken, taken_count, relic->id))
            continue;
        int weight = has_family(pouch, dealer->dungeon, relic->family) ? KIN_WEIGHT : 1;
        chosen = dungeon_roll_takes(dealer->dice, weight, &total) ? relic : chosen;
    }
    return chosen;
}

static enum relic_pool roll_pool(struct dice dice, bool is_rare)
{
    int roll = dungeon_roll(dice, 100);
    if (is_rare)
        return roll < RARE_CURSED_PERCENT ? POOL_CURSED : POOL_RARE;
    return roll < PLAIN_RARE_PERCENT                          ? POOL_RARE
           : roll < PLAIN_RARE_PERCENT + PLAIN_CURSED_PERCENT ? POOL_CURSED
                                                              : POOL_COMMON;
}

static void deal(struct pouch *pouch, const struct dealer *dealer)
{
    if (pouch->offer_count > 0 || pouch->plain_due + pouch->rare_due == 0)
        return;
    bool is_rare = pouch->rare_due > 0;
    *(is_rare ? &pouch->rare_due : &pouch->plain_due) -= 1;
    for (int i = 0; i < dealer->choices && pouch->count < POUCH_MAX_RELICS; i++) {
        enum relic_pool pool = roll_pool(dealer->dice, is_rare && i == 0);
        const struct relic *relic =
            pouch_roll(pouch, dealer, pool, pouch->offer, pouch->offer_count);
        if (relic == NULL)
            relic = pouch_roll(pouch, dealer, POOL_COMMON, pouch->offer, pouch->offer_count);
        if (relic != NULL)
            text_copy(pouch->offer[pouch->offer_count++].text, WORKSHOP_ID_SIZE, relic->id);
    }
}

void pouch_earn(struct pouch *pouch, const struct dealer *dealer, bool is_rare)
{
    int *due = is_rare ? &pouch->rare_due : &pouch->plain_due;
    *due += *due < POUCH_MAX_DUE;
    deal(pouch, dealer);
}

bool pouch_can_take(const struct pouch *pouch, const char *id)
{
    return pouch->count < POUCH_MAX_RELICS && !holds(pouch, id);
}

void pouch_add(struct pouch *pouch, const char *id)
{
    struct held_relic *held = &pouch->held[pouch->count++];
    *held = (struct held_relic){0};
    text_copy(held->id, sizeof held->id, id);
}

bool pouch_pick(struct pouch *pouch, const struct dealer *dealer, int index)
{
    if (pouch->offer_count == 0 || index < POUCH_PASS || index >= pouch->offer_count ||
        (index != POUCH_PASS && !pouch_can_take(pouch, pouch->offer[index].text)))
        return false;
    if (index != POUCH_PASS)
        pouch_add(pouch, pouch->offer[index].text);
    pouch->offer_count = 0;
    memset(pouch->offer, 0, sizeof pouch->offer); /* only a pouch of zeroes is left unstored */
    deal(pouch, dealer);
    return true;
}

int pouch_find_curse(const struct pouch *pouch, const struct dungeon *dungeon)
{
    for (int index = 0; index < pouch->count; index++) {
        const struct relic *relic = dungeon_find_relic(dungeon, pouch->held[index].id);
        if (relic != NULL && relic->curse != NULL && !pouch->held[index].is_lifted)
            return index;
    }
    return -1;
}

static void lend(struct unit_sheet *sheet, struct sheet_room *room, const struct ability *ability)
{
    bool is_known = false;
    for (int index = 0; index < sheet->ability_count; index++) {
        room->abilities[index] = sheet->abilities[index];
        is_known |= sheet->abilities[index] == ability;
    }
    sheet->abilities = room->abilities;
    if (!is_known && sheet->ability_count < UNIT_MAX_ABILITIES)
        room->abilities[sheet->ability_count++] = ability;
}

void pouch_equip(const struct pouch *pouch, const struct dungeon *dungeon, struct unit_sheet *sheet,
                 struct sheet_room *room)
{
    FOR_EACH (held_relic, held, pouch->held, pouch->count) {
        const struct relic *relic = dungeon_find_relic(dungeon, held->id);
        if (relic == NULL)
            continue;
        /* The curse goes first, so that a full sheet never has the gift without it. */
        if (relic->curse != NULL && !held->is_lifted)
            sheet_add_knack(sheet, room->knacks, relic->curse);
        if (relic->knack != NULL)
            sheet_add_knack(sheet, room->knacks, relic->knack);
        if (relic->ability != NULL)
            lend(sheet, room, relic->ability);
    }
}
