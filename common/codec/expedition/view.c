/* Shows an expedition, with nothing from under the fog. */
#include "common/codec/expedition/view.h"

#include <stdlib.h>

#include "common/codec/expedition/shapes.h"
#include "common/expedition/encounter.h"
#include "common/expedition/journey.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/walk.h"
#include "common/rules/battle/numbers.h"
#include "common/rules/workshop/sheet.h"

static struct loot_view show_loot(struct region *region, const struct content *content,
                                  const struct golemist *golemist, struct loot loot)
{
    char *name = loot_name(&content->catalogue, golemist, loot);
    struct loot_view view = {loot.id, region_copy_text(region, name), loot.amount};
    free(name);
    return view;
}

static struct haul_view show_haul(struct region *region, const struct content *content,
                                  const struct golemist *golemist, const struct haul *haul)
{
    struct haul_view view = {.gold = haul->gold};
    for (int i = 0; i < haul->piece_count; i++) {
        struct loot loot = {haul->pieces[i].id, haul->pieces[i].amount};
        REGION_APPEND(region, view.loot, view.loot_count,
                      show_loot(region, content, golemist, loot));
    }
    return view;
}

static struct worn_golem_view show_golem(const struct content *content, const struct golem *golem,
                                         const struct wear *wear)
{
    struct stats full = golem_stats(&content->catalogue, golem);
    const struct status *status = definitions_find_status(content->definitions, wear->status);
    return (struct worn_golem_view){
        .id = golem->id,
        .name = golem->name,
        .level = golem->level,
        .hp = wear->hp_missing < full.hp ? full.hp - wear->hp_missing : 1,
        .max_hp = full.hp,
        .mp = wear->mp_missing < full.mp ? full.mp - wear->mp_missing : 0,
        .max_mp = full.mp,
        .status = status ? status->name : NULL,
    };
}

static struct member_view show_member(struct region *region, const struct journey *journey,
                                      int member)
{
    const struct delver *delver = &journey->expedition->members[member];
    const struct golemist *golemist = journey->travellers[member].golemist;
    struct member_view view = {
        .name = delver->name,
        .is_present = journey->travellers[member].is_present,
        .vote = journey->expedition->state == EXPEDITION_DECIDING ? delver->vote : VOTE_NONE,
        .haul = show_haul(region, journey->content, golemist, &delver->haul),
        .is_choosing = journey_offer(journey, member).count > 0,
    };
    view.relic_count = pouch_show(region, &journey->content->dungeon, &delver->pouch, &view.relics);
    for (int i = 0; i < delver->supplies.piece_count; i++) {
        const char *id = delver->supplies.pieces[i].id;
        struct loot supply = {id, journey_supply(journey, member, id)};
        if (supply.amount > 0)
            REGION_APPEND(region, view.supplies, view.supply_count,
                          show_loot(region, journey->content, golemist, supply));
    }
    for (int i = 0; i < delver->golem_count; i++) {
        const struct golem *golem = journey_golem(journey, member, &delver->golems[i]);
        if (golem)
            REGION_APPEND(region, view.golems, view.golem_count,
                          show_golem(journey->content, golem, &delver->golems[i]));
    }
    return view;
}

/* Those who have yet to set out, or are back, are shown rested, with the golems that they would
 * take. One who is back sees only themselves, with what they brought. */
static void show_members(struct region *region, const struct journey *journey, int viewer,
                         struct expedition_view *view)
{
    struct journey shown = *journey;
    if (view->state < EXPEDITION_EXPLORING) {
        shown.expedition = region_allocate(region, sizeof *shown.expedition);
        *shown.expedition = *journey->expedition;
        if (!journey_pack(&shown))
            shown.expedition = journey->expedition;
    }
    for (int i = 0; i < shown.expedition->member_count; i++) {
        if (view->state == EXPEDITION_OVER ? i == viewer
                                           : shown.expedition->members[i].parting == PARTING_NONE)
            REGION_APPEND(region, view->members, view->member_count,
                          show_member(region, &shown, i));
    }
}

/* What sets a fight apart: its objective, and its leader. */
static const char *show_stakes(struct region *region, const struct journey *journey,
                               const struct encounter *encounter)
{
    static const char *const aims[OBJECTIVE_KIND_COUNT] = {
        [OBJECTIVE_DEFEAT] = "Fell them all.",
        [OBJECTIVE_SURVIVE] = "Outlast them, while more arrive.",
        [OBJECTIVE_PROTECT] = "Protect your lamp, while more arrive.",
        [OBJECTIVE_REACH] = "Break through to the far side.",
        [OBJECTIVE_HOLD] = "Hold the middle.",
        [OBJECTIVE_LEADER] = "Fell the leader.",
    };
    const struct knack *knack = encounter_leaders_knack(&journey->content->dungeon, encounter);
    if (knack == NULL)
        return encounter->is_ambush ? "They are asleep: an ambush." : aims[encounter->objective];
    const struct ability *face = &knack->ability;
    return region_format(region, "Fell the leader. %s: %s", face->name,
                         face->description != NULL ? face->description : "");
}

/* What tells one plain fight from the next: "Hold the middle. Mudling, Frost Imp." */
static const char *show_pack(struct region *region, const struct journey *journey,
                             const struct pack *pack, const char *stakes)
{
    struct buffer text = {0};
    int count = lesser(pack->kind_count, journey_pack_size(journey, pack));
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (pack->kinds[first] != pack->kinds[i])
            first++;
        if (first == i)
            buffer_format(&text, "%s%s", i > 0 ? ", " : "", pack->kinds[i]->name);
    }
    const char *shown = region_format(region, "%s %s.", stakes, buffer_text(&text));
    buffer_free(&text);
    return shown;
}

/* The boss at the end of the next floor, or NULL. */
static const struct lair *boss_below(const struct journey *journey)
{
    return dungeon_find_guard(&journey->content->dungeon, journey->expedition->depth + 1);
}

static const char *show_detail(struct region *region, const struct journey *journey,
                               const struct thing *thing)
{
    static const char *const details[THING_KIND_COUNT] = {
        [THING_STAIRS] = "Stronger enemies, and better finds.",
        [THING_WAY_HOME] = "End the run, and keep all that you carry.",
        [THING_TOMBSTONE] = "What a fallen party dropped.",
        [THING_CURIO] = "Harmless, and on your way.",
        [THING_CHEST] = "Gold, and maybe a find.",
        [THING_REST] = "Mend, or make ready.",
        [THING_SHRINE] = "Relics, at a price.",
        [THING_MERCHANT] = "Relics and repairs, for the gold you carry.",
        [THING_EVENT] = "A choice, for better or worse.",
    };
    if (thing->kind == THING_STAIRS && boss_below(journey) != NULL)
        return "Down to a floor that ends with a boss.";
    if (thing->kind == THING_WAY_HOME && journey->expedition->is_daily)
        return "Stop, with the score that you have.";
    if (!thing_is_hostile(thing))
        return details[thing->kind];
    struct encounter encounter = journey_encounter_with(journey, thing);
    const char *stakes = show_stakes(region, journey, &encounter);
    const struct pack *pack =
        thing->kind == THING_ENEMY ? journey_find_pack(journey, thing->id, false) : NULL;
    return pack != NULL ? show_pack(region, journey, pack, stakes) : stakes;
}

static struct floor_view show_floor(struct region *region, const struct journey *journey)
{
    const struct floor *floor = &journey->expedition->floor;
    struct floor_view view = {.width = FLOOR_WIDTH, .height = FLOOR_HEIGHT, .party = floor->party};
    for (int y = 0; y < FLOOR_HEIGHT; y++)
        for (int x = 0; x < FLOOR_WIDTH; x++)
            view.rows[y][x] = floor->seen[y][x] ? floor->tiles[y][x] : ' ';
    for (int i = 0; i < floor->thing_count; i++) {
        const struct thing *thing = &floor->things[i];
        if (floor->seen[thing->at.y][thing->at.x])
            view.things[view.thing_count++] =
                (struct thing_view){.kind = thing->kind,
                                    .at = thing->at,
                                    .name = journey_name_thing(journey, thing),
                                    .detail = show_detail(region, journey, thing),
                                    .is_awake = thing->is_awake,
                                    .is_next = floor_is_next(floor, thing)};
    }
    return view;
}

static bool meets_boss(const struct journey *journey)
{
    const struct lair *guard =
        dungeon_find_guard(&journey->content->dungeon, journey->expedition->depth);
    return !journey->expedition->is_shell && guard != NULL &&
           journey_pack_met(journey) == &guard->pack;
}

static struct encounter_view show_encounter(struct region *region, const struct journey *journey)
{
    const struct pack *pack = journey_pack_met(journey);
    const struct encounter *encounter = &journey->expedition->encounter;
    struct odds odds = journey_odds(journey);
    struct encounter_view view = {
        .name = pack->name,
        .detail = show_stakes(region, journey, encounter),
        .rarity = pack->rarity,
        .is_ambush = encounter->is_ambush,
        .is_boss = meets_boss(journey),
        .run_percent = odds.run_percent,
        .bribe_percent = odds.bribe_percent,
        .bribe_gold = odds.bribe_gold,
    };
    int golems = 0;
    EACH_PRESENT(member, journey)
    {
        golems += journey->expedition->members[member].golem_count;
    }
    struct fight fight = {0};
    journey_list_enemies(journey, &fight);
    for (int i = 0; i < fight.enemy_count && fight.enemies[i].min_golems <= golems; i++) {
        const struct fight_enemy *enemy = &fight.enemies[i];
        REGION_APPEND(region, view.enemies, view.enemy_count,
                      (struct enemy_view){enemy->kind->id, enemy->kind->name, enemy->level});
    }
    return view;
}

static const char *show_question(struct region *region, const struct journey *journey)
{
    static const char *const texts[] = {
        [QUESTION_ENCOUNTER] = "What will the party do?",
        [QUESTION_STAIRS] =
            "Go down, or go home? The next way home is at the far end of the next floor.",
        [QUESTION_WAY_HOME] =
            "Go home? That heals your golems, and what you carry is yours for good.",
    };
    const struct expedition *expedition = journey->expedition;
    if (expedition->question == QUESTION_WAY_HOME && expedition->is_daily)
        return "Stop here? That ends the daily run, with the score that you have.";
    if (expedition->question == QUESTION_STAIRS && boss_below(journey) != NULL) {
        return region_format(region, "%s So is %s, a boss, whom you need not fight to go home.",
                             texts[QUESTION_STAIRS], boss_below(journey)->pack.name);
    }
    if (expedition->question == QUESTION_ENCOUNTER && meets_boss(journey)) {
        return expedition->is_daily
                   ? "A boss, far stronger than anything before it. To beat it wins the run."
                   : "A boss, far stronger than anything before it. To beat it wins the run, but "
                     "a party that falls drops all that it carries.";
    }
    return texts[expedition->question];
}

static struct prompt_view show_prompt(struct region *region, const struct journey *journey,
                                      int64_t remaining_ms)
{
    static const enum vote order[] = {VOTE_FIGHT,   VOTE_AUTO, VOTE_RUN, VOTE_BRIBE,
                                      VOTE_DESCEND, VOTE_HOME, VOTE_STAY};
    enum expedition_question question = journey->expedition->question;
    struct prompt_view view = {
        .kind = question,
        .text = show_question(region, journey),
        .remaining_ms = remaining_ms >= 0 ? remaining_ms : -1,
        .has_encounter = question == QUESTION_ENCOUNTER,
    };
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (journey_offers(journey, order[i]))
            view.choices[view.choice_count++] = order[i];
    if (view.has_encounter)
        view.encounter = show_encounter(region, journey);
    return view;
}

static struct daily_view show_daily(struct region *region, const struct journey *journey)
{
    const struct expedition *expedition = journey->expedition;
    struct buffer result = {0};
    daily_describe(journey->content, expedition, &result);
    struct daily_view view = {.is_scored = expedition->is_scored,
                              .score = daily_score(expedition),
                              .result = region_copy_text(region, buffer_text(&result))};
    daily_date(expedition->day, view.date);
    buffer_free(&result);
    return view;
}

struct json *journey_view(const struct journey *journey, int member, int64_t remaining_ms)
{
    const struct expedition *expedition = journey->expedition;
    const struct area *area = journey_area(journey);
    enum parting parting = expedition->members[member].parting;
    enum expedition_state state = parting == PARTING_NONE ? expedition->state : EXPEDITION_OVER;
    int percent =
        (expedition->steps + 1) * 100 / (expedition->is_shell ? area->shell_rate : area->rate);
    struct region region = {0};
    struct expedition_view view = {
        .expedition = expedition->id,
        .battle = state == EXPEDITION_FIGHTING ? expedition->battle : 0,
        .state = state,
        .ending = parting,
        .step = expedition->prompt_count,
        .depth = state != EXPEDITION_OVER ? expedition->depth : 0,
        .encounter_percent = expedition->is_daily ? 0
                             : percent < 100      ? percent
                                                  : 100,
        .ascension = expedition->ascension,
        .code = expedition->code[0] != '\0' && !expedition->is_daily ? expedition->code : NULL,
        .is_private = expedition->is_private,
        .is_won = expedition->tally.is_won,
        .tally = {expedition->depth, expedition->tally.fights, expedition->tally.elites,
                  expedition->tally.rounds},
        .has_daily = expedition->is_daily,
        .area = {area->id, area->name, area->description, area_level_at(area, expedition->depth)},
        .is_shell = expedition->is_shell,
        .is_hardcore = expedition->is_hardcore,
        .has_area = state != EXPEDITION_OVER,
        .has_floor = state >= EXPEDITION_EXPLORING && !expedition->is_shell,
        .has_prompt = state == EXPEDITION_DECIDING,
    };
    show_members(&region, journey, member, &view);
    if (view.has_floor) {
        view.floor = show_floor(&region, journey);
        dice_secret_hash(&expedition->secret, view.dice_hash);
    }
    struct offer offer = journey_offer(journey, member);
    view.has_offer = view.has_floor && offer.count > 0;
    if (view.has_offer)
        view.offer = offer_show(&region, journey, &offer, expedition->members[member].offer_step);
    if (view.has_daily)
        view.daily = show_daily(&region, journey);
    if (view.has_prompt)
        view.prompt = show_prompt(&region, journey, remaining_ms);
    JSON_EACH (entry, journey->log) {
        int type = word_index_or(tiding_words, json_get_string(entry, "type", ""), TIDING_NOTHING);
        REGION_APPEND(
            &region, view.log, view.log_count,
            (struct log_entry_view){(enum tiding)type, json_get_string(entry, "text", "")});
    }
    return fields_encode_and_free(expedition_view_fields, &view, &region);
}

static void show_quest(struct region *region, const struct content *content,
                       const struct traveller *traveller, const struct dungeon_quest *quest,
                       struct journal_view *view)
{
    struct quest_progress progress = logbook_progress(traveller->journal, quest->id);
    if (!progress.is_done && !logbook_is_open(traveller->journal, quest))
        return;
    struct haul_view reward = {.gold = quest->gold};
    for (int i = 0; i < quest->loot_count; i++)
        REGION_APPEND(region, reward.loot, reward.loot_count,
                      show_loot(region, content, traveller->golemist, quest->loot[i]));
    REGION_APPEND(region, view->quests, view->quest_count,
                  (struct quest_view){quest->id, quest->name, quest->description, progress.count,
                                      quest->count, progress.is_done, reward});
}

struct json *logbook_view(const struct content *content, const struct traveller *traveller,
                          int64_t expedition)
{
    const struct dungeon *dungeon = &content->dungeon;
    const struct logbook *journal = traveller->journal;
    struct region region = {0};
    struct journal_view view = {.deepest = journal->deepest.depth,
                                .ascension = journal->ascension,
                                .findings = traveller->journal->findings,
                                .finding_count = journal->finding_count,
                                .expedition = expedition};
    for (int depth = 1; depth <= DUNGEON_MAX_DEPTH; depth++) {
        const struct area *area = dungeon_area_at(dungeon, depth);
        if (journey_may_start_at(dungeon, traveller, depth))
            REGION_APPEND(&region, view.start_depths, view.start_count,
                          (struct start_view){depth, area->name, area_level_at(area, depth)});
    }
    for (int i = 0; i < dungeon->quest_count; i++)
        show_quest(&region, content, traveller, &dungeon->quests[i], &view);
    for (int i = 0; i < journal->tombstone_count; i++) {
        const struct tombstone *tombstone = &journal->tombstones[i];
        struct tombstone_view shown = {
            .depth = tombstone->depth,
            .place = tombstone->place[0] ? tombstone->place : NULL,
            .haul = show_haul(&region, content, traveller->golemist, &tombstone->haul),
        };
        REGION_APPEND(&region, view.tombstones, view.tombstone_count, shown);
    }
    return fields_encode_and_free(journal_view_fields, &view, &region);
}
