/* Shows an expedition, with nothing from under the fog. */
#include "common/codec/expedition/view.h"

#include <stdlib.h>

#include "common/expedition/encounter.h"
#include "common/expedition/party.h"
#include "common/expedition/trek.h"
#include "common/expedition/walk.h"
#include "common/rules/workshop/sheet.h"

static void add_loot(struct json *list, const struct content *content,
                     const struct golemist *golemist, struct loot loot)
{
    struct json *view = json_add_object(list, NULL);
    char *name = loot_name(&content->catalogue, golemist, loot);
    json_add_string(view, "id", loot.id);
    json_add_string(view, "name", name);
    json_add_integer(view, "amount", loot.amount);
    free(name);
}

static void add_haul(struct json *view, const struct content *content,
                     const struct golemist *golemist, const struct haul *haul)
{
    json_add_integer(view, "gold", haul->gold);
    struct json *list = json_add_array(view, "loot");
    for (int i = 0; i < haul->piece_count; i++) {
        add_loot(list, content, golemist,
                 (struct loot){haul->pieces[i].id, haul->pieces[i].amount});
    }
}

static void add_golem(struct json *list, const struct content *content, const struct golem *golem,
                      const struct wear *wear)
{
    struct stats full = golem_stats(&content->catalogue, golem);
    const struct status *status = definitions_find_status(content->definitions, wear->status);
    struct json *view = json_add_object(list, NULL);
    json_add_integer(view, "id", golem->id);
    json_add_string(view, "name", golem->name);
    json_add_integer(view, "level", golem->level);
    json_add_integer(view, "hp", wear->hp_missing < full.hp ? full.hp - wear->hp_missing : 1);
    json_add_integer(view, "max_hp", full.hp);
    json_add_integer(view, "mp", wear->mp_missing < full.mp ? full.mp - wear->mp_missing : 0);
    json_add_integer(view, "max_mp", full.mp);
    json_add_string(view, "status", status != NULL ? status->name : NULL);
}

static void add_member(struct json *list, const struct trek *trek, int member)
{
    const struct delver *delver = &trek->expedition->members[member];
    const struct golemist *golemist = trek->travellers[member].golemist;
    bool has_voted = trek->expedition->state == EXPEDITION_DECIDING && delver->vote != VOTE_NONE;
    struct json *view = json_add_object(list, NULL);
    json_add_string(view, "name", delver->name);
    json_add_boolean(view, "present", trek->travellers[member].is_present);
    json_add_string(view, "vote", has_voted ? vote_words[delver->vote] : NULL);
    add_haul(view, trek->content, golemist, &delver->haul);
    struct json *supplies = json_add_array(view, "supplies");
    for (int i = 0; i < delver->supplies.piece_count; i++) {
        const char *id = delver->supplies.pieces[i].id;
        if (trek_supply(trek, member, id) > 0) {
            add_loot(supplies, trek->content, golemist,
                     (struct loot){id, trek_supply(trek, member, id)});
        }
    }
    struct json *golems = json_add_array(view, "golems");
    for (int i = 0; i < delver->golem_count; i++) {
        const struct golem *golem = trek_golem(trek, member, &delver->golems[i]);
        if (golem != NULL) {
            add_golem(golems, trek->content, golem, &delver->golems[i]);
        }
    }
}

/* Those who have yet to set out, or are back, are shown fresh, with whom they would take. One who
 * is back still shows what they brought. */
static void add_members_at_home(struct json *list, const struct trek *trek, int only)
{
    struct expedition fresh = *trek->expedition;
    struct trek preview = *trek;
    preview.expedition = &fresh;
    if (!trek_pack(&preview)) {
        preview.expedition = trek->expedition;
    }
    for (int i = 0; i < fresh.member_count; i++) {
        if (only >= 0 ? i == only : fresh.members[i].parting == PARTING_NONE) {
            add_member(list, &preview, i);
        }
    }
}

static void add_spot(struct json *view, struct spot spot)
{
    json_add_integer(view, "x", spot.x);
    json_add_integer(view, "y", spot.y);
}

static struct json *floor_view(const struct trek *trek)
{
    const struct floor *floor = &trek->expedition->floor;
    struct json *view = json_new_object();
    json_add_integer(view, "width", FLOOR_WIDTH);
    json_add_integer(view, "height", FLOOR_HEIGHT);
    struct json *rows = json_add_array(view, "rows");
    for (int y = 0; y < FLOOR_HEIGHT; y++) {
        char row[FLOOR_WIDTH + 1] = "";
        for (int x = 0; x < FLOOR_WIDTH; x++) {
            row[x] = floor->seen[y][x] ? floor->tiles[y][x] : ' ';
        }
        json_add_string(rows, NULL, row);
    }
    add_spot(json_add_object(view, "party"), floor->party);
    struct json *things = json_add_array(view, "things");
    for (const struct thing *thing = floor->things; thing < floor->things + floor->thing_count;
         thing++) {
        if (floor->seen[thing->at.y][thing->at.x]) {
            struct json *entry = json_add_object(things, NULL);
            json_add_string(entry, "kind", thing_kind_words[thing->kind]);
            add_spot(entry, thing->at);
            json_add_string(entry, "name", trek_name_thing(trek, thing));
            json_add_boolean(entry, "awake", thing->is_awake);
        }
    }
    return view;
}

static struct json *encounter_view(const struct trek *trek)
{
    const struct pack *pack = trek_pack_met(trek);
    struct odds odds = trek_odds(trek);
    struct json *view = json_new_object();
    json_add_string(view, "name", pack->name);
    json_add_string(view, "rarity", rarity_words[pack->rarity]);
    json_add_boolean(view, "ambush", trek->expedition->encounter.is_ambush);
    int golems = 0;
    EACH_PRESENT(member, trek)
    {
        golems += trek->expedition->members[member].golem_count;
    }
    struct fight fight = {0};
    trek_list_enemies(trek, &fight);
    struct json *enemies = json_add_array(view, "enemies");
    for (int i = 0; i < fight.enemy_count && fight.enemies[i].min_golems <= golems; i++) {
        struct json *enemy = json_add_object(enemies, NULL);
        json_add_string(enemy, "id", fight.enemies[i].kind->id);
        json_add_string(enemy, "name", fight.enemies[i].kind->name);
        json_add_integer(enemy, "level", fight.enemies[i].level);
    }
    json_add_integer(view, "run_percent", odds.run_percent);
    json_add_integer(view, "bribe_percent", odds.bribe_percent);
    json_add_integer(view, "bribe_gold", odds.bribe_gold);
    return view;
}

static struct json *prompt_view(const struct trek *trek, int64_t remaining_ms)
{
    static const char *const texts[] = {
        [QUESTION_ENCOUNTER] = "What will the party do?",
        [QUESTION_STAIRS] = "Go down? The next way home is at the far end of the next floor.",
        [QUESTION_WAY_HOME] =
            "Go home? That heals your golems, and what you carry is yours for good.",
    };
    static const enum vote order[] = {VOTE_FIGHT,   VOTE_AUTO, VOTE_RUN, VOTE_BRIBE,
                                      VOTE_DESCEND, VOTE_HOME, VOTE_STAY};
    enum question question = trek->expedition->question;
    struct json *view = json_new_object();
    json_add_string(view, "kind", question_words[question]);
    json_add_string(view, "text", texts[question]);
    struct json *choices = json_add_array(view, "choices");
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (trek_offers(trek, order[i])) {
            json_add_string(choices, NULL, vote_words[order[i]]);
        }
    }
    json_add(view, "remaining_ms",
             remaining_ms >= 0 ? json_new_integer(remaining_ms) : json_new_null());
    json_add(view, "encounter",
             question == QUESTION_ENCOUNTER ? encounter_view(trek) : json_new_null());
    return view;
}

static struct json *area_view(const struct area *area, int depth)
{
    struct json *view = json_new_object();
    json_add_string(view, "id", area->id);
    json_add_string(view, "name", area->name);
    json_add_string(view, "description", area->description);
    json_add_integer(view, "level", area_level_at(area, depth));
    return view;
}

struct json *trek_view(const struct trek *trek, int member, int64_t remaining_ms)
{
    const struct expedition *expedition = trek->expedition;
    const struct area *area = trek_area(trek);
    enum parting parting = expedition->members[member].parting;
    enum expedition_state state = parting == PARTING_NONE ? expedition->state : EXPEDITION_OVER;
    bool is_below = state >= EXPEDITION_EXPLORING;
    struct json *view = json_new_object();
    json_add_integer(view, "expedition", expedition->id);
    json_add_boolean(view, "shell", expedition->is_shell);
    json_add_string(view, "state", expedition_state_words[state]);
    json_add_string(view, "ending", parting != PARTING_NONE ? parting_words[parting] : NULL);
    json_add_integer(view, "step", expedition->prompt_count);
    json_add_boolean(view, "hardcore", expedition->is_hardcore);
    json_add_integer(view, "depth", state != EXPEDITION_OVER ? expedition->depth : 0);
    json_add(view, "area",
             state != EXPEDITION_OVER ? area_view(area, expedition->depth) : json_new_null());
    struct json *members = json_add_array(view, "members");
    for (int i = 0; is_below && i < expedition->member_count; i++) {
        if (expedition->members[i].parting == PARTING_NONE) {
            add_member(members, trek, i);
        }
    }
    if (!is_below) {
        add_members_at_home(members, trek, state == EXPEDITION_OVER ? member : -1);
    }
    json_add(view, "floor", is_below && !expedition->is_shell ? floor_view(trek) : json_new_null());
    int percent =
        (expedition->steps + 1) * 100 / (expedition->is_shell ? area->shell_rate : area->rate);
    json_add_integer(view, "encounter_percent", percent < 100 ? percent : 100);
    json_add(view, "prompt",
             state == EXPEDITION_DECIDING ? prompt_view(trek, remaining_ms) : json_new_null());
    json_add(view, "battle",
             state == EXPEDITION_FIGHTING ? json_new_integer(expedition->battle) : json_new_null());
    char hash[DICE_HEX_SIZE];
    dice_secret_hash(&expedition->secret, hash);
    json_add_string(view, "dice_hash", is_below && !expedition->is_shell ? hash : NULL);
    json_add(view, "log", trek->log != NULL ? json_copy(trek->log) : json_new_array());
    return view;
}

static void add_quest(struct json *list, const struct content *content,
                      const struct traveller *traveller, const struct dungeon_quest *quest)
{
    struct quest_progress progress = delve_journal_progress(traveller->journal, quest->id);
    if (!progress.is_done && !delve_journal_is_open(traveller->journal, quest)) {
        return;
    }
    struct json *view = json_add_object(list, NULL);
    json_add_string(view, "id", quest->id);
    json_add_string(view, "name", quest->name);
    json_add_string(view, "description", quest->description);
    json_add_integer(view, "progress", progress.count);
    json_add_integer(view, "count", quest->count);
    json_add_boolean(view, "done", progress.is_done);
    json_add_integer(view, "gold", quest->gold);
    struct json *loot = json_add_array(view, "loot");
    for (int i = 0; i < quest->loot_count; i++) {
        add_loot(loot, content, traveller->golemist, quest->loot[i]);
    }
}

struct json *delve_journal_view(const struct content *content, const struct traveller *traveller)
{
    const struct dungeon *dungeon = &content->dungeon;
    const struct delve_journal *journal = traveller->journal;
    struct json *view = json_new_object();
    json_add_integer(view, "deepest", journal->deepest.depth);
    struct json *starts = json_add_array(view, "start_depths");
    for (int depth = 1; depth <= DUNGEON_MAX_DEPTH; depth++) {
        if (trek_may_start_at(dungeon, traveller, depth)) {
            struct json *start = json_add_object(starts, NULL);
            json_add_integer(start, "depth", depth);
            json_add_string(start, "area", dungeon_area_at(dungeon, depth)->name);
            json_add_integer(start, "level", area_level_at(dungeon_area_at(dungeon, depth), depth));
        }
    }
    struct json *quests = json_add_array(view, "quests");
    for (int i = 0; i < dungeon->quest_count; i++) {
        add_quest(quests, content, traveller, &dungeon->quests[i]);
    }
    struct json *tombstones = json_add_array(view, "tombstones");
    for (int i = 0; i < journal->tombstone_count; i++) {
        const struct tombstone *tombstone = &journal->tombstones[i];
        struct json *entry = json_add_object(tombstones, NULL);
        json_add_integer(entry, "depth", tombstone->depth);
        json_add_string(entry, "place", tombstone->place[0] != '\0' ? tombstone->place : NULL);
        add_haul(entry, content, traveller->golemist, &tombstone->haul);
    }
    return view;
}
