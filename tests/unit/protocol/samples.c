/* Builds the sample battles. */
#include "tests/unit/protocol/samples.h"

#include "common/ai/ai.h"
#include "common/codec/battle/map.h"
#include "common/codec/battle/record.h"
#include "common/rules/battle/queue.h"
#include "tests/unit/base/testing.h"
#include <stdlib.h>

struct json *sample_parse(const char *text)
{
    struct problem problem;
    struct json *json = json_parse(text, strlen(text), &problem);
    if (!json)
        fail_msg("%s", problem.text);
    return json;
}

struct json *sample_definitions_json(void)
{
    struct json *json = json_parse_file(
        GOLEMIST_SOURCE_DIR "/tests/unit/protocol/sample_definitions.json", 1 << 16, NULL);
    assert_non_null(json);
    return json;
}

struct decoded_definitions *sample_definitions(void)
{
    struct problem problem;
    struct json *json = sample_definitions_json();
    struct decoded_definitions *definitions = definitions_decode(json, &problem);
    json_free(json);
    if (!definitions)
        fail_msg("%s", problem.text);
    return definitions;
}

int sample_number(uint64_t *seed, int bound)
{
    struct dice dice = dice_seeded(seed);
    return dice.roll(dice.context, ROLL_HIT, bound);
}

void sample_begin(struct sample *sample, const struct battle_definitions *all, const char *rows)
{
    sample->setup = (struct battle_setup){.definitions = all,
                                          .round_limit = BATTLE_DEFAULT_ROUND_LIMIT,
                                          .units = sample->units,
                                          .stock = sample->stock};
    struct json *map = sample_parse("{\"legend\": {\".\": \"floor\", \"#\": \"wall\", \"~\": "
                                    "\"mud\", \"^\": \"lava\", \":\": \"pit\"}}");
    json_add(map, "rows", sample_parse(rows));
    assert_true(map_decode(map, all, &sample->setup.map, NULL));
    json_free(map);
}

struct setup_unit *sample_add_unit(struct sample *sample, const char *sheet, int side, int x, int y)
{
    struct setup_unit *unit = &sample->units[sample->setup.unit_count++];
    *unit = (struct setup_unit){.sheet = *definitions_find_sheet(sample->setup.definitions, sheet),
                                .side = (uint8_t)side,
                                .owner = BATTLE_AI,
                                .at = tile_at(x, y)};
    return unit;
}

void sample_teach(struct sample *sample, const char *ability)
{
    int id = sample->setup.unit_count - 1;
    struct unit_sheet *sheet = &sample->units[id].sheet;
    sheet->abilities = sample->abilities[id];
    sample->abilities[id][sheet->ability_count++] =
        definitions_find_ability(sample->setup.definitions, ability);
}

void sample_add_stock(struct sample *sample, const char *item, int side, uint8_t owner)
{
    sample->stock[sample->setup.stock_count++] = (struct setup_stock){
        definitions_find_item(sample->setup.definitions, item), (uint8_t)side, owner, 2};
}

static void draw_side(struct sample *sample, int side, uint64_t *seed)
{
    static const char *const sheets[] = {"knight", "mage", "monk", "imp", "tyrant"};
    static const char *const items[] = {"potion", "ether", "remedy", "smoke"};
    int first = sample_number(seed, 2) * sample_number(seed, COUNT_OF(sheets));
    int count = 2 + sample_number(seed, 3);
    for (int index = 0; index < count; index++) {
        struct setup_unit *unit = sample_add_unit(
            sample, sheets[(size_t)(first + index) % COUNT_OF(sheets)], side, 1 + 5 * side, index);
        unit->owner = side == 0 ? (uint8_t)(index % 2) : BATTLE_AI;
        unit->golem = side == 0 ? index + 1 : 0;
        unit->policy = (enum battle_policy)sample_number(seed, POLICY_COUNT);
        if (sample_number(seed, 4) == 0) {
            unit->hp_missing = unit->mp_missing = 10;
            unit->revive_spent = true;
            unit->statuses[unit->status_count++] =
                (struct carried_status){&sample->setup.definitions->statuses[0], 2};
        }
        tile_set_add(&sample->setup.starts[side], tile_at(7 * side, index));
    }
    for (size_t index = 0; index < COUNT_OF(items); index++)
        sample_add_stock(sample, items[index], side, side == 0 ? 0 : BATTLE_AI);
}

static void draw_objective(struct sample *sample, uint64_t *seed)
{
    struct battle_setup *setup = &sample->setup;
    setup->tactics = (struct tactics){30, 50, 50, 100, &setup->definitions->statuses[3]};
    setup->medals[setup->medal_count++] = (struct medal){FEAT_CRASHES, 2};
    sample->units[setup->unit_count - 1].part = PART_LEADER;
    sample_add_unit(sample, "keg", 1, 3, 2);
    sample_add_unit(sample, "imp", 1, 4, 2)->arrives = 2;
    setup->objective =
        (struct objective){sample_number(seed, 2) == 0 ? OBJECTIVE_HOLD : OBJECTIVE_LEADER, 5,
                           tile_set_ring(tile_at(4, 2), 0, 1)};
}

void sample_draw(struct sample *sample, const struct battle_definitions *all, uint64_t seed)
{
    sample_begin(sample, all,
                 "[\"...~....\", \"....#...\", \"..^.....\", \"....~^..\", \"::.#.:::\"]");
    struct battle_setup *setup = &sample->setup;
    setup->title = "The Sample";
    setup->stage = "sample";
    setup->area = "samples";
    setup->pace = (enum battle_pace)(seed % PACE_COUNT);
    setup->round_limit = 8;
    setup->first_side = (uint8_t)sample_number(&seed, BATTLE_SIDES);
    setup->no_luck = sample_number(&seed, 4) == 0;
    setup->no_fleeing = sample_number(&seed, 2) == 0;
    setup->placement = sample_number(&seed, 4) == 0;
    setup->can_pause = true;
    setup->players[setup->player_count++] = (struct setup_player){"Rook", 0};
    setup->players[setup->player_count++] = (struct setup_player){"ゴーレム", 0};
    draw_side(sample, 0, &seed);
    draw_side(sample, 1, &seed);
    if (sample_number(&seed, 2) == 0)
        draw_objective(sample, &seed);
}

static struct battle_command draw_interruption(const struct battle *battle, uint64_t *seed)
{
    int unit = sample_number(seed, battle->unit_count);
    enum command_type type = COMMAND_HAND_OVER + (unsigned)sample_number(seed, 7);
    struct battle_command command = battle_order(battle, unit, type);
    command.player = type < COMMAND_ADVANCE ? (uint8_t)sample_number(seed, 2) : BATTLE_AI;
    command.recipient = sample_number(seed, 2) == 0 ? 1 : BATTLE_AI;
    command.presence = (enum player_presence)sample_number(seed, PRESENCE_COUNT);
    command.ticks = 1 + sample_number(seed, 20);
    command.side = sample_number(seed, 20) == 0 ? BATTLE_NO_SIDE : BATTLE_SIDES;
    return command;
}

/* The unit whose orders come next; or BATTLE_NO_UNIT, and then `command` is what does. */
static int draw_unit(const struct battle *battle, uint64_t *seed, struct battle_command *command)
{
    *command = draw_interruption(battle, seed);
    if (sample_number(seed, 8) == 0 && battle_check(battle, command) == BATTLE_ACCEPTED)
        return BATTLE_NO_UNIT;
    uint8_t open[BATTLE_MAX_UNITS];
    int count = battle_open_units(battle, open);
    if (!battle->paused && count > 0)
        return open[sample_number(seed, count)];
    *command = (struct battle_command){.type = battle->paused ? COMMAND_RESUME : COMMAND_ADVANCE,
                                       .player = BATTLE_AI,
                                       .ticks = battle_next_task(battle).ticks};
    return BATTLE_NO_UNIT;
}

struct battle_command sample_draw_command(const struct battle *battle, uint64_t *seed)
{
    struct battle_command command;
    int unit = draw_unit(battle, seed, &command);
    if (unit == BATTLE_NO_UNIT)
        return command;
    enum battle_policy policy = (enum battle_policy)sample_number(seed, POLICY_COUNT);
    return ai_choose(battle, unit, (struct ai_style){.policy = policy}, seed);
}

struct battle_command sample_draw_command_by(const struct battle *battle, enum battle_policy policy,
                                             uint64_t *seed)
{
    struct battle_command command;
    int unit = draw_unit(battle, seed, &command);
    return unit == BATTLE_NO_UNIT
               ? command
               : ai_choose(battle, unit, (struct ai_style){.policy = policy}, seed);
}

struct json *sample_record(const struct battle_setup *setup, int64_t seq, uint64_t rolls,
                           const struct battle_command *command, struct json *events)
{
    char *printed = json_to_text(events);
    char *text = record_print(setup, seq, rolls, command, printed);
    struct json *record = sample_parse(text);
    free(text);
    free(printed);
    json_free(events);
    return record;
}
