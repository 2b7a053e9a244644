/* Opens offers, and carries out what is picked. */
#include "common/expedition/offers.h"

#include <assert.h>

#include "common/expedition/journey.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/workshop/sheet.h"

static const char gone[] = "It is gone.";

static struct dealer dealer_of(const struct journey *journey)
{
    return (struct dealer){&journey->content->dungeon, journey_dice(journey),
                           greater(POUCH_CHOICES - journey_rules(journey).fewer_choices, 1)};
}

static const char *obstacle_to_relic(const struct pouch *pouch, const struct relic *relic)
{
    if (relic == NULL)
        return gone;
    if (pouch->count == POUCH_MAX_RELICS)
        return "You can carry no more relics.";
    return pouch_can_take(pouch, relic->id) ? NULL : "You have it already.";
}

struct offer pouch_offer(const struct pouch *pouch, const struct dungeon *dungeon)
{
    struct offer offer = {.count = pouch->offer_count};
    for (int index = 0; index < offer.count; index++) {
        const struct relic *relic = dungeon_find_relic(dungeon, pouch->offer[index].text);
        offer.options[index] =
            (struct offer_option){.relic = relic, .obstacle = obstacle_to_relic(pouch, relic)};
    }
    return offer;
}

static struct offer_option weigh_option(const struct journey *journey, const struct delver *delver,
                                        const struct landmark *landmark, int index)
{
    const struct dungeon *dungeon = &journey->content->dungeon;
    const struct landmark_option *option = &landmark->options[index];
    const struct landmark_outcome *outcome = &option->outcome;
    int percent = option->price_percent * (100 + journey_rules(journey).price_percent) / 100;
    struct offer_option shown = {
        .option = option,
        .relic = dungeon_find_relic(dungeon, delver->visit.relics[index].text),
        .price = journey_gold(journey, percent),
    };
    if (delver->visit.is_taken[index])
        shown.obstacle = "You have had that.";
    else if (outcome->relic != POOL_NONE)
        shown.obstacle = obstacle_to_relic(&delver->pouch, shown.relic);
    if (outcome->lifts_curse && pouch_find_curse(&delver->pouch, dungeon) < 0)
        shown.obstacle = "You bear no curse.";
    if (outcome->takes_relic && delver->pouch.count == 0)
        shown.obstacle = "You have no relic to give.";
    if (shown.obstacle == NULL && shown.price > delver->haul.gold)
        shown.obstacle = "You do not carry enough gold.";
    return shown;
}

struct offer journey_offer(const struct journey *journey, int member)
{
    const struct delver *delver = &journey->expedition->members[member];
    const struct dungeon *dungeon = &journey->content->dungeon;
    struct offer offer = pouch_offer(&delver->pouch, dungeon);
    if (offer.count > 0)
        return offer;
    offer.landmark = dungeon_find_landmark(dungeon, delver->visit.landmark);
    for (; offer.landmark != NULL && offer.count < offer.landmark->option_count; offer.count++)
        offer.options[offer.count] = weigh_option(journey, delver, offer.landmark, offer.count);
    return offer;
}

void journey_offer_relics(const struct journey *journey, int member, bool is_rare)
{
    struct dealer dealer = dealer_of(journey);
    struct delver *delver = &journey->expedition->members[member];
    delver->offer_step += delver->pouch.offer_count == 0;
    pouch_earn(&delver->pouch, &dealer, is_rare);
}

void journey_enter_landmark(const struct journey *journey, const struct landmark *landmark)
{
    struct dealer dealer = dealer_of(journey);
    journey_tell(journey, TIDING_LANDMARK, "%s.", landmark->name);
    EACH_PRESENT(member, journey)
    {
        struct delver *delver = &journey->expedition->members[member];
        struct landmark_visit *visit = &delver->visit;
        *visit = (struct landmark_visit){0};
        text_copy(visit->landmark, sizeof visit->landmark, landmark->id);
        for (int index = 0; index < landmark->option_count; index++) {
            const struct relic *relic =
                pouch_roll(&delver->pouch, &dealer, landmark->options[index].outcome.relic,
                           visit->relics, index);
            if (relic != NULL)
                text_copy(visit->relics[index].text, WORKSHOP_ID_SIZE, relic->id);
        }
        delver->offer_step += delver->pouch.offer_count == 0;
        logbook_note(journey->travellers[member].journal, FOUND_LANDMARK, landmark->id);
    }
}

int journey_healing(const struct journey *journey, int percent)
{
    return percent > 0 ? percent * (100 + journey_rules(journey).healing_percent) / 100 : percent;
}

void journey_restore(const struct journey *journey, int member, int hp_percent, int mp_percent)
{
    struct delver *delver = &journey->expedition->members[member];
    for (struct wear *wear = delver->golems; wear < delver->golems + delver->golem_count; wear++) {
        const struct golem *golem = journey_golem(journey, member, wear);
        if (golem == NULL)
            continue;
        struct stats full = golem_stats(&journey->content->catalogue, golem);
        wear->hp_missing = clamp(wear->hp_missing - full.hp * hp_percent / 100, 0, full.hp - 1);
        wear->mp_missing = clamp(wear->mp_missing - full.mp * mp_percent / 100, 0, full.mp);
    }
}

static void note_relic(const struct journey *journey, int member, const struct relic *relic)
{
    assert(relic != NULL); /* one that is gone has an obstacle */
    journey_tell(journey, TIDING_RELIC, "%s takes %s.", journey->expedition->members[member].name,
                 relic_face(relic)->name);
    logbook_note(journey->travellers[member].journal, FOUND_RELIC, relic->id);
}

static void befall(const struct journey *journey, int member,
                   const struct landmark_outcome *outcome, const struct relic *relic)
{
    struct delver *delver = &journey->expedition->members[member];
    struct pouch *pouch = &delver->pouch;
    if (outcome->text != NULL)
        journey_tell(journey, TIDING_LANDMARK, "%s: %s", delver->name, outcome->text);
    journey_restore(journey, member, journey_healing(journey, outcome->hp_percent),
                    journey_healing(journey, outcome->mp_percent));
    haul_add_gold(&delver->haul, journey_gold(journey, outcome->gold_percent));
    int cursed = pouch_find_curse(pouch, &journey->content->dungeon);
    if (outcome->lifts_curse && cursed >= 0)
        pouch->held[cursed].is_lifted = true;
    if (outcome->takes_relic && pouch->count > 0)
        pouch->held[--pouch->count] = (struct held_relic){0};
    if (relic != NULL) {
        pouch_add(pouch, relic->id);
        note_relic(journey, member, relic);
    }
    if (outcome->offers_relics)
        journey_offer_relics(journey, member, false);
}

static void take_option(const struct journey *journey, int member, const struct offer *offer,
                        int index)
{
    struct delver *delver = &journey->expedition->members[member];
    const struct offer_option *chosen = &offer->options[index];
    const struct landmark_option *option = &offer->landmark->options[index];
    delver->haul.gold -= chosen->price;
    delver->visit.is_taken[index] = true;
    if (dungeon_roll(journey_dice(journey), 100) < option->chance)
        befall(journey, member, &option->outcome,
               option->outcome.relic != POOL_NONE ? chosen->relic : NULL);
    else
        befall(journey, member, &option->mishap, NULL);
}

enum expedition_refusal journey_pick(const struct journey *journey, int member, int index)
{
    struct delver *delver = &journey->expedition->members[member];
    struct offer offer = journey_offer(journey, member);
    if (offer.count == 0 || journey->expedition->state == EXPEDITION_FIGHTING)
        return EXPEDITION_REFUSED_NOT_NOW;
    if (index < POUCH_PASS || index >= offer.count ||
        (index != POUCH_PASS && offer.options[index].obstacle != NULL))
        return EXPEDITION_REFUSED_NOT_A_CHOICE;
    struct dealer dealer = dealer_of(journey);
    if (offer.landmark == NULL && pouch_pick(&delver->pouch, &dealer, index) && index != POUCH_PASS)
        note_relic(journey, member, offer.options[index].relic);
    if (offer.landmark != NULL && index != POUCH_PASS)
        take_option(journey, member, &offer, index);
    if (offer.landmark != NULL &&
        (index == POUCH_PASS || offer.landmark->kind != LANDMARK_MERCHANT))
        delver->visit = (struct landmark_visit){0};
    delver->offer_step++;
    return EXPEDITION_ACCEPTED;
}
