/* A battle's state as a tree, for tests to compare and to damage. The server writes it as text. */
#pragma once

#include "common/codec/battle/state.h"

static inline MUST_USE struct json *state_tree(const struct battle *battle, int64_t id, int64_t seq)
{
    struct json *json = json_new_object();
    struct json_pen pen = json_pen_inside(json);
    state_write(&pen, battle, id, seq, NULL);
    return json;
}
