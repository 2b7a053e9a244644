/* The one gate that every request passes: envelope, login, role, rate, parameters and key.
 *
 * A family of methods is a table in a file of its own, added with gate_add. A method's parameters
 * and refusals are in schema/protocol, so its handler checks meaning only. If the schema gives a
 * method a `key` parameter, the gate stores the first result with the handler's changes, and
 * answers repeats by itself. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "server/api/call.h"
#include "server/session/limiter.h"

struct gate;

enum method_access {
    ACCESS_PLAYER, /* logged in; the default */
    ACCESS_ANYONE,
    ACCESS_MODERATOR, /* a moderator, or the host */
    ACCESS_HOST,
};

enum method_effect {
    EFFECT_CHANGES, /* refused while the store's queue is full; the default */
    EFFECT_READS,
    EFFECT_NONE, /* shows nothing that is stored, so its reply waits for no commit */
};

struct method {
    const char *name;
    void (*handle)(void *context, struct call *call);
    enum method_access access;
    enum method_effect effect;
    const struct rate *rate; /* an extra limit, per account; methods may share one; or NULL */
};

/* Adds a table that ends with an entry without a name. The table and `context`, which is passed
 * to its handlers, must outlive the gate. Every method must be in the schema. */
void gate_add(struct gate *gate, const struct method *methods, void *context);

/* The same, for a context that is just a few pointers: the gate keeps a copy of its bytes. */
void gate_add_copying(struct gate *gate, const struct method *methods, const void *context,
                      size_t context_size);
