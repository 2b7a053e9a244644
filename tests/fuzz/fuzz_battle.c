/* Sequences of commands, legal and wild, in a battle whose snapshot may have been tampered with. */
#include <string.h>

#include "common/codec/battle/events.h"
#include "common/codec/battle/state.h"
#include "tests/fuzz/playing.h"
#include "tests/unit/protocol/samples.h"
#include "tests/unit/protocol/state_tree.h"

/* NULL now and then, as for an id that names nothing. */
#define CHOOSE(script, array, count) \
    (script_choose(script, 8) == 7 ? NULL : &(array)[script_choose(script, (size_t)(count))])

static struct battle_command wild_command(const struct battle *battle, struct script *script)
{
    const struct battle_definitions *all = battle->setup->definitions;
    int unit = (int)script_choose(script, battle->unit_count);
    struct battle_command command = battle_order(
        battle, unit, (enum command_type)script_choose(script, COMMAND_TYPE_COUNT + 1));
    command.action = (enum action_kind)script_choose(script, ACTION_KIND_COUNT + 1);
    command.ability = CHOOSE(script, all->abilities, all->ability_count);
    command.item = CHOOSE(script, all->items, all->item_count);
    command.tech = CHOOSE(script, all->techs, all->tech_count);
    int place = (int)script_choose(script, 256);
    command.target = tile_at(place % 10 - 1, place / 10 % 7 - 1);
    command.ticks = (int)script_integer(script);
    command.recipient = command.side = (uint8_t)command.ticks;
    command.presence = (enum player_presence)command.side;
    command.player = script_choose(script, 4) == 3 ? command.side : command.player;
    return command;
}

/* An accepted command's events rebuild its outcome, and a refused one changes nothing. */
static void play(struct battle *battle, struct battle_command command, uint64_t *seed)
{
    struct battle mirror;
    memcpy(&mirror, battle, sizeof mirror);
    uint64_t seed_before = *seed;
    struct json *events = json_new_array();
    struct event_sink sink = events_encoder(events);
    if (battle_play(battle, &command, dice_seeded(seed), &sink) != BATTLE_ACCEPTED)
        require(json_count(events) == 0 && *seed == seed_before, "a refusal had consequences");
    struct problem problem;
    require(events_apply(events, &mirror, NULL, &problem), "%s", problem.text);
    require(memcmp((const void *)&mirror, (const void *)battle, sizeof mirror) == 0,
            "the events do not rebuild the battle");
    json_free(events);
}

static void play_tampered(const struct battle *battle, struct script *script)
{
    struct json *snapshot = state_tree(battle, 1, 1);
    struct json *forged = script_forge(script, snapshot);
    struct decoded_battle decoded = {0};
    if (forged && state_decode(forged, NULL, &decoded, NULL))
        playing_battle(decoded.battle, script);
    decoded_battle_free(&decoded);
    json_free(forged);
    json_free(snapshot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct decoded_definitions *definitions;
    definitions = definitions ? definitions : sample_definitions();
    struct script script = {data, size};
    uint64_t seed = script_choose(&script, 256);
    struct sample sample;
    struct battle battle;
    sample_draw(&sample, &definitions->all, seed);
    battle_start(&battle, &sample.setup, dice_seeded(&seed), NULL);
    for (size_t left = script_choose(&script, 128); left > 0 && !battle_is_over(&battle); left--) {
        bool is_wild = script_choose(&script, 8) == 1;
        play(&battle,
             is_wild ? wild_command(&battle, &script)
                     : sample_draw_command_by(&battle, playing_choose_policy(&script), &seed),
             &seed);
    }
    play_tampered(&battle, &script);
    return 0;
}
