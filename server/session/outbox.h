/* Lines on their way out: shared by those who get them, and held for the commit they depend on. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/buffer.h"

struct json;
struct net_stream;

struct message {
    size_t references;
    size_t length;
    char text[]; /* with its newline */
};

/* Each returns one reference. */
struct message *message_from_text(const char *text, size_t length);
struct message *message_from_notification(const char *method, const char *params);
struct message *message_from_params(const char *method, struct json *params); /* frees `params` */
void message_release(struct message *message);

enum holding {
    HOLD_FOR_COMMIT, /* of all that is written up to the end of the present callback */
    HOLD_FOR_ORDER,  /* only behind earlier lines */
};

/* Zeroed, it is empty. */
struct outbox {
    struct outbox_entry *entries;
    size_t count;
    size_t capacity;
    size_t bytes;
};

/* Takes a reference of its own. */
void outbox_add(struct outbox *outbox, struct message *message, enum holding holding);

/* Call between callbacks. Ties the lines added since the last call to `latest_ticket`, and writes
 * those that need wait no longer. */
void outbox_flush(struct outbox *outbox, struct net_stream *stream, uint64_t latest_ticket,
                  uint64_t committed_ticket);

/* Drops every line, and releases the memory. */
void outbox_clear(struct outbox *outbox);
