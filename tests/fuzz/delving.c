/* Steers an expedition by the functions that the server uses. */
#include "tests/fuzz/delving.h"

#include "common/codec/expedition/stored.h"
#include "common/codec/expedition/view.h"
#include "common/expedition/battle.h"
#include "common/expedition/offers.h"
#include "common/expedition/setting_out.h"
#include "common/expedition/shell.h"
#include "common/expedition/walk.h"

/* Each returns whether the step was accepted, which is up to the input. */
static bool use_something(const struct journey *journey, struct script *script)
{
    const struct json *consumables = json_get(content_json(journey->content), "consumables");
    const char *item = json_get_string(script_child(script, consumables), "id", "");
    return journey_use(journey, 0, item, (int)script_choose(script, 4)) == EXPEDITION_ACCEPTED;
}

static bool step_in_shell(const struct journey *journey, struct script *script)
{
    static const enum vote approaches[] = {VOTE_NONE, VOTE_FIGHT, VOTE_RUN, VOTE_BRIBE};
    switch (script_choose(script, 6)) {
    case 1:
        shell_search(journey);
        return true;
    case 2:
        return shell_fight(journey) == EXPEDITION_ACCEPTED;
    case 3:
        return use_something(journey, script);
    default: {
        int depth = (int)script_choose(script, script_choose(script, 8) == 1 ? 100 : 6);
        const char place[] = {(char)('0' + script_choose(script, 8)), '\0'};
        return shell_step(journey, depth, place, approaches[script_choose(script, 4)]) ==
               EXPEDITION_ACCEPTED;
    }
    }
}

static bool step_on_floor(const struct journey *journey, struct script *script)
{
    if (script_choose(script, 8) == 1)
        return use_something(journey, script);
    if (script_choose(script, 3) == 1)
        return journey_pick(journey, 0, (int)script_choose(script, 6) - 1) == EXPEDITION_ACCEPTED;
    if (journey->expedition->state != EXPEDITION_DECIDING) {
        enum goal goal = (enum goal)script_choose(script, GOAL_SPOT + 1);
        struct spot spot = {(int)script_choose(script, 64), (int)script_choose(script, 20)};
        return journey_walk(journey, goal, spot) == EXPEDITION_ACCEPTED;
    }
    enum vote vote = (enum vote)(1 + script_choose(script, VOTE_COUNT - 1));
    if (journey_vote(journey, 0, vote) != EXPEDITION_ACCEPTED)
        return false;
    if (journey_settle(journey, false))
        journey_fight_by_itself(journey, POLICY_TACTICAL);
    return true;
}

static void store_and_load(const struct journey *journey, struct script *script, bool tampers)
{
    struct json *stored = expedition_to_stored(journey->expedition);
    struct expedition loaded;
    require(expedition_from_stored(&loaded, stored), "an expedition cannot be loaded again");
    struct json *again = expedition_to_stored(&loaded);
    require(json_equal(stored, again), "an expedition changes when it is stored");
    json_free(again);
    if (tampers && script_choose(script, 8) == 1) {
        script_tamper(script, stored);
        if (expedition_from_stored(&loaded, stored) && loaded.member_count == 1 &&
            loaded.is_shell == journey->expedition->is_shell)
            *journey->expedition = loaded;
    }
    json_free(stored);

    stored = logbook_to_stored(journey->travellers[0].journal);
    struct logbook journal = {0};
    require(logbook_from_stored(&journal, stored), "a journal cannot be loaded again");
    json_free(stored);
}

void delving_play(const struct content *content, const struct golemist *golemist,
                  struct script *script, int steps, bool tampers)
{
    if (content->dungeon.area_count == 0)
        return;
    struct expedition expedition = {.is_shell = script_choose(script, 2) == 1};
    expedition.seed = script_choose(script, 256);
    if (!expedition.is_shell) {
        expedition.state = EXPEDITION_GATHERING;
        expedition.is_hardcore = script_choose(script, 4) == 1;
        expedition.ascension = (int)script_choose(script, DUNGEON_MAX_ASCENSION + 1);
        expedition.depth = 1 + (int)script_choose(script, 24);
    }
    struct logbook journal = {0};
    struct golemist *copy = golemist_copy(golemist);
    const struct journey journey = {.content = content,
                                    .expedition = &expedition,
                                    .travellers = {{copy, &journal, true, NULL}},
                                    .log = json_new_array()};
    expedition_add_member(&expedition, 1, "Rook");
    bool goes_on = expedition.is_shell || journey_set_out(&journey) == EXPEDITION_ACCEPTED;
    for (; goes_on && steps > 0 && script->left > 0; steps--) {
        bool is_accepted =
            expedition.is_shell ? step_in_shell(&journey, script) : step_on_floor(&journey, script);
        json_free(journey_view(&journey, 0, -1));
        goes_on = expedition.is_shell || expedition.members[0].parting == PARTING_NONE;
        if (is_accepted && goes_on)
            store_and_load(&journey, script, tampers);
    }
    json_free(logbook_view(content, &journey.travellers[0], 0));
    json_free(journey.log);
    golemist_free(copy);
}
