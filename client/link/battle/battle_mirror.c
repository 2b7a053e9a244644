/* A battle rebuilt from a snapshot and the events after it. */
#include "client/link/battle/battle_mirror.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/codec/battle/events.h"
#include "common/codec/battle/state.h"

struct battle_mirror {
    int64_t id;
    struct decoded_battle decoded;
    struct json *match;
    struct json *result;
    bool lost;
};

static struct json *copy_object(const struct json *parent, const char *key)
{
    const struct json *member = json_get(parent, key);
    return json_type(member) == JSON_OBJECT ? json_copy(member) : NULL;
}

struct battle_mirror *battle_mirror_create(const struct json *snapshot, struct problem *problem)
{
    struct battle_mirror *mirror = memory_allocate(sizeof *mirror);
    if (!state_decode(snapshot, NULL, &mirror->decoded, problem)) {
        free(mirror);
        return NULL;
    }
    mirror->id = json_get_integer(snapshot, "battle", 0);
    mirror->match = copy_object(snapshot, "match");
    mirror->result = copy_object(snapshot, "result");
    return mirror;
}

void battle_mirror_destroy(struct battle_mirror *mirror)
{
    if (mirror) {
        decoded_battle_free(&mirror->decoded);
        json_free(mirror->match);
        json_free(mirror->result);
        free(mirror);
    }
}

enum battle_update battle_mirror_update(struct battle_mirror *mirror, const struct json *update,
                                        const struct event_sink *sink)
{
    struct decoded_battle *decoded = &mirror->decoded;
    int64_t seq = json_get_integer(update, "seq", INT64_MAX);
    if (json_get_integer(update, "battle", -1) != mirror->id || seq <= decoded->seq)
        return BATTLE_UPDATE_IGNORED;
    mirror->lost = mirror->lost || seq != decoded->seq + 1 ||
                   !events_apply(json_get(update, "events"), &decoded->battle, sink, NULL);
    if (mirror->lost)
        return BATTLE_UPDATE_LOST;
    decoded->seq = seq;
    json_free(mirror->result);
    mirror->result = copy_object(update, "result");
    return BATTLE_UPDATE_APPLIED;
}

int64_t battle_mirror_id(const struct battle_mirror *mirror)
{
    return mirror->id;
}

const struct battle *battle_mirror_state(const struct battle_mirror *mirror)
{
    return &mirror->decoded.battle;
}

const struct json *battle_mirror_match(const struct battle_mirror *mirror)
{
    return mirror->match;
}

const struct json *battle_mirror_result(const struct battle_mirror *mirror)
{
    return mirror->result;
}

uint8_t battle_mirror_find_player(const struct battle_mirror *mirror, const char *name)
{
    const struct battle_setup *setup = mirror->decoded.battle.setup;
    for (int player = 0; player < setup->player_count; player++)
        if (strcmp(setup->players[player].name, name) == 0)
            return (uint8_t)player;
    return BATTLE_AI;
}
