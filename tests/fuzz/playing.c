/* Plays with decoded battles, Golemists and content. */
#include "tests/fuzz/playing.h"

#include <stdlib.h>

#include "common/ai/ai.h"
#include "common/codec/battle/options.h"
#include "common/codec/battle/state.h"
#include "common/codec/golemist/stored.h"
#include "common/lineup/lineup.h"
#include "common/lineup/progression.h"
#include "common/planner/planner.h"
#include "common/rules/battle/queue.h"
#include "tests/fuzz/delving.h"
#include "tests/unit/protocol/state_tree.h"
#include <string.h>

enum {
    ORDERS = 12,
    DUNGEON_STEPS = 4,
};

const struct schemas *playing_schemas(void)
{
    static const struct schemas *schemas;
    schemas = schemas ? schemas : schemas_load();
    return schemas;
}

const struct content *playing_content(void)
{
    static const struct content *content;
    if (!content) {
        struct buffer faults = {0};
        content = content_load(playing_schemas(), NULL, &faults);
        require(content, "%s", buffer_text(&faults));
    }
    return content;
}

enum battle_policy playing_choose_policy(struct script *script)
{
    enum battle_policy policy = (enum battle_policy)script_choose(script, POLICY_COUNT);
    return policy != POLICY_MASTER || script_choose(script, 64) == 1 ? policy : POLICY_SIMPLE;
}

void playing_battle(struct battle battle, struct script *script)
{
    uint64_t seed = script_choose(script, 256);
    for (int count = 0; count < ORDERS && !battle.paused; count++) {
        uint8_t open[BATTLE_MAX_UNITS];
        struct battle_command command = {
            .type = COMMAND_ADVANCE, .player = BATTLE_AI, .ticks = battle_next_task(&battle).ticks};
        if (battle_is_over(&battle) || battle_open_units(&battle, open) == 0) {
            if (battle_play(&battle, &command, dice_seeded(&seed), NULL) != BATTLE_ACCEPTED)
                return;
            continue;
        }
        if (count == 0)
            json_free(options_encode(&battle, 1, open[0]));
        struct ai_style style = {.policy = playing_choose_policy(script)};
        command = ai_choose(&battle, open[0], style, &seed);
        enum battle_refusal refusal = battle_play(&battle, &command, dice_seeded(&seed), NULL);
        require(refusal == BATTLE_ACCEPTED, "the %s policy's order was refused: %s",
                battle_policy_words[style.policy], battle_refusal_word(refusal));
    }
}

/* A battle that the server could start, but not read back, would be lost at the next restart. */
static void play_setup(struct battle_setup *setup, struct script *script)
{
    if (!setup)
        return;
    struct battle battle;
    battle_start(&battle, setup, dice_typical(), NULL);
    struct json *snapshot = state_tree(&battle, 1, 1);
    struct decoded_battle decoded = {0};
    struct problem problem;
    require(state_decode(snapshot, NULL, &decoded, &problem), "%s", problem.text);
    decoded_battle_free(&decoded);
    json_free(snapshot);
    playing_battle(battle, script);
    free(setup);
}

static void store(const struct golemist *golemist)
{
    struct problem problem;
    char *text = golemist_to_stored(golemist);
    struct json *stored = json_parse(text, strlen(text), NULL);
    free(text);
    struct golemist *loaded = golemist_from_stored(stored, &problem);
    require(loaded, "a Golemist cannot be loaded again: %s", problem.text);
    golemist_free(loaded);
    json_free(stored);
}

static const struct stage *choose_stage(const struct content *content, struct script *script)
{
    return &content->stages[script_choose(script, (size_t)content->stage_count)];
}

void playing_golemist(const struct content *content, struct golemist *golemist,
                      struct script *script)
{
    store(golemist);
    struct seat seat = {.name = "Rook", .golemist = golemist};
    struct campaign_order campaign = {
        .outing = {.stage = choose_stage(content, script),
                   .difficulty = (enum difficulty)script_choose(script, DIFFICULTY_COUNT)},
        .roster = {1, {seat}},
        .pace = (enum battle_pace)script_choose(script, PACE_COUNT),
    };
    play_setup(lineup_campaign(content, &campaign, NULL), script);

    planner_spend(&content->catalogue, golemist, NULL);
    store(golemist);
    struct versus_order versus = {
        .map = content_versus_map(content, (uint32_t)script_choose(script, 16)),
        .roster = {2, {seat, {.name = "Pawn", .side = 1}}},
        .is_ranked = script_choose(script, 2) == 1,
    };
    play_setup(lineup_versus(content, &versus, NULL), script);
}

void playing_whole_content(const struct content *content, struct script *script)
{
    struct golemist *golemist = progression_before(content, choose_stage(content, script), NULL, 0);
    playing_golemist(content, golemist, script);
    delving_play(content, golemist, script, DUNGEON_STEPS, false);
    golemist_free(golemist);
}
