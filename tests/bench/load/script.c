/* Follows a battle with the rules, and chooses its orders with the `simple` policy. */
#include "tests/bench/load/script.h"

#include <stdlib.h>
#include <string.h>

#include "common/ai/ai.h"
#include "common/base/memory.h"
#include "common/codec/battle/commands.h"
#include "common/codec/battle/events.h"

static struct step choose(const struct battle *battle)
{
    uint8_t open[BATTLE_MAX_UNITS];
    int count = battle_open_units(battle, open);
    for (int i = 0; i < count; i++) {
        if (battle_controller(battle, open[i]) != BATTLE_AI) {
            uint64_t seed = 0;
            struct battle_command order =
                ai_choose(battle, open[i], (struct ai_style){.policy = POLICY_SIMPLE}, &seed);
            struct json *params = order_encode(&order, 0);
            char *text = json_to_text(params);
            struct step step = {order_method(&order), memory_copy_text(strchr(text, ','))};
            free(text);
            json_free(params);
            return step;
        }
    }
    return (struct step){0};
}

static void add_step(struct script *script)
{
    size_t index = (size_t)(script->last_seq - script->first_seq);
    script->steps = memory_resize_array(script->steps, index + 1, sizeof *script->steps);
    script->steps[index] = choose(&script->mirror.battle);
    script->is_over = battle_is_over(&script->mirror.battle);
    if (script->is_over)
        decoded_battle_free(&script->mirror);
}

bool script_covers(const struct script *script, int64_t seq)
{
    return script->steps != NULL && seq >= script->first_seq && seq <= script->last_seq;
}

bool script_begin(struct script *script, const struct battle_definitions *known, const char *line,
                  size_t length)
{
    struct json *message = json_parse(line, length, NULL);
    bool is_read = state_decode(json_get(message, "params"), known, &script->mirror, NULL);
    json_free(message);
    script->first_seq = script->last_seq = script->mirror.seq;
    if (is_read)
        add_step(script);
    return is_read;
}

bool script_extend(struct script *script, const char *line, size_t length)
{
    struct json *message = json_parse(line, length, NULL);
    const struct json *events = json_get(json_get(message, "params"), "events");
    bool is_read = !script->is_over && events_apply(events, &script->mirror.battle, NULL, NULL);
    json_free(message);
    if (is_read) {
        script->last_seq++;
        add_step(script);
    }
    return is_read;
}

const struct step *script_step(const struct script *script, int64_t seq)
{
    return &script->steps[seq - script->first_seq];
}
