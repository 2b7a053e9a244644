/* Battles for the tests of the codecs and the AI, from content that uses every feature. */
#pragma once

#include "common/codec/battle/definitions.h"
#include "common/rules/battle/battle.h"

/* The caller frees each of these. */
struct json *sample_parse(const char *text);
struct json *sample_definitions_json(void);
struct decoded_definitions *sample_definitions(void);

/* A setup and all that it points to. It must not be copied. */
struct sample {
    struct battle_setup setup;
    struct setup_unit units[BATTLE_MAX_UNITS];
    const struct ability *abilities[BATTLE_MAX_UNITS][UNIT_MAX_ABILITIES];
    struct setup_stock stock[BATTLE_MAX_STOCK];
};

/* A field with nobody on it. `rows` is a JSON list, drawn with . # ~, ^ for lava and : for a pit.
 */
void sample_begin(struct sample *sample, const struct battle_definitions *all, const char *rows);

struct setup_unit *sample_add_unit(struct sample *sample, const char *sheet, int side, int x,
                                   int y);

/* Teaches the unit that was added last. */
void sample_teach(struct sample *sample, const char *ability);

void sample_add_stock(struct sample *sample, const char *item, int side, uint8_t owner);

/* Players, parties, pace and options, all drawn from the seed. */
void sample_draw(struct sample *sample, const struct battle_definitions *all, uint64_t seed);

/* A command that the running battle accepts: mostly an order from some policy, and now and then
 * any other type. */
struct battle_command sample_draw_command(const struct battle *battle, uint64_t *seed);

/* The same, with its orders from one policy. */
struct battle_command sample_draw_command_by(const struct battle *battle, enum battle_policy policy,
                                             uint64_t *seed);

/* A journal record as it is read back. It takes over `events`. */
struct json *sample_record(const struct battle_setup *setup, int64_t seq, uint64_t rolls,
                           const struct battle_command *command, struct json *events);

/* A number from 0 to `bound` - 1. */
int sample_number(uint64_t *seed, int bound);
