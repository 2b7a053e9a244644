/* A line learns its ticket only after the callback that sent it, so a method may write to the
 * store and send in either order, and still show nothing before it is on disk. */
#include "server/session/outbox.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/json/json.h"
#include "common/net/stream.h"

enum {
    LINES_PER_WRITE_MAX = 256
};

#define TICKET_NOT_YET_KNOWN UINT64_MAX

struct outbox_entry {
    struct message *message;
    uint64_t ticket;
};

static struct message *join(const char *const *parts, const size_t *lengths, size_t count)
{
    size_t length = 1;
    for (size_t index = 0; index < count; index++)
        length += lengths[index];
    struct message *message = memory_allocate(sizeof *message + length);
    message->references = 1;
    message->length = length;
    char *cursor = message->text;
    for (size_t index = 0; index < count; index++)
        cursor = mempcpy(cursor, parts[index], lengths[index]);
    *cursor = '\n';
    return message;
}

struct message *message_from_text(const char *text, size_t length)
{
    return join(&text, &length, 1);
}

struct message *message_from_notification(const char *method, const char *params)
{
    const char *parts[] = {"{\"jsonrpc\":\"2.0\",\"method\":\"", method, "\",\"params\":", params,
                           "}"};
    size_t lengths[COUNT_OF(parts)];
    for (size_t index = 0; index < COUNT_OF(parts); index++)
        lengths[index] = strlen(parts[index]);
    return join(parts, lengths, COUNT_OF(parts));
}

struct message *message_from_params(const char *method, struct json *params)
{
    char *text = json_to_text(params);
    struct message *message = message_from_notification(method, text);
    free(text);
    json_free(params);
    return message;
}

void message_release(struct message *message)
{
    if (--message->references == 0)
        free(message);
}

void outbox_add(struct outbox *outbox, struct message *message, enum holding holding)
{
    if (outbox->count == outbox->capacity) {
        outbox->capacity = outbox->capacity * 2 + 4;
        outbox->entries =
            memory_resize_array(outbox->entries, outbox->capacity, sizeof *outbox->entries);
    }
    message->references++;
    outbox->bytes += message->length;
    outbox->entries[outbox->count++] = (struct outbox_entry){
        .message = message,
        .ticket = holding == HOLD_FOR_COMMIT ? TICKET_NOT_YET_KNOWN : 0,
    };
}

static void drop_first(struct outbox *outbox, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        outbox->bytes -= outbox->entries[index].message->length;
        message_release(outbox->entries[index].message);
    }
    outbox->count -= count;
    if (outbox->count > 0) {
        memmove(outbox->entries, outbox->entries + count, outbox->count * sizeof *outbox->entries);
    } else {
        free(outbox->entries);
        *outbox = (struct outbox){0};
    }
}

void outbox_flush(struct outbox *outbox, struct net_stream *stream, uint64_t latest_ticket,
                  uint64_t committed_ticket)
{
    for (size_t index = 0; index < outbox->count; index++)
        if (outbox->entries[index].ticket == TICKET_NOT_YET_KNOWN)
            outbox->entries[index].ticket = latest_ticket;
    uv_buf_t parts[LINES_PER_WRITE_MAX];
    size_t part_count = 0;
    size_t sent = 0;
    for (; sent < outbox->count && outbox->entries[sent].ticket <= committed_ticket; sent++) {
        if (part_count == LINES_PER_WRITE_MAX) {
            net_stream_write_parts(stream, parts, part_count);
            part_count = 0;
        }
        struct message *message = outbox->entries[sent].message;
        parts[part_count++] = (uv_buf_t){.base = message->text, .len = message->length};
    }
    if (part_count > 0) {
        net_stream_write_parts(stream, parts, part_count);
        drop_first(outbox, sent);
    }
}

void outbox_clear(struct outbox *outbox)
{
    drop_first(outbox, outbox->count);
}
