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

struct accounts;
struct gate;
struct schemas;
struct sessions;
struct store;
struct uv_loop_s;

enum {
    PROTOCOL_NUMBER = 1
};

enum method_access {
    ACCESS_PLAYER, /* logged in; the default */
    ACCESS_ANYONE,
    ACCESS_OWNER,     /* logged in, and not only to play */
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

/* The rest is for whoever puts the server together. */

struct gate_services {
    struct uv_loop_s *loop;
    const struct schemas *schemas;
    struct store *store;
    struct sessions *sessions;
    struct accounts *accounts;
};

/* Takes over the sessions' lines. */
struct gate *gate_open(const struct gate_services *services);

/* No call may be left. The memory is freed on the loop's next turn. */
void gate_close(struct gate *gate);

/* The OpenRPC document, on one line. */
const char *gate_document(const struct gate *gate);

/* Counters since the start: requests by method, and refusals by reason. */
typedef void gate_count_fn(void *context, const char *name, uint64_t count);
void gate_visit_request_counts(const struct gate *gate, gate_count_fn *visit, void *context);
void gate_visit_refusal_counts(const struct gate *gate, gate_count_fn *visit, void *context);
