/* wslay pulls its input and pushes its output through callbacks, which here are only buffers.
 * Its context takes 9 KB and holds nothing between messages, so it is then let go. */
#include "common/net/websocket.h"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "common/base/memory.h"

struct websocket {
    enum websocket_side side;
    size_t max_message_bytes;
    wslay_event_context_ptr wslay; /* NULL while idle */
    uint64_t unfinished_bytes;     /* that it has been given, of frames that have not ended */
    uint64_t frame_bytes;          /* of the frame that it is reading, with the header */
    bool awaits_fragments;
    /* Those of the call that is under way. */
    const char *input;
    size_t input_length;
    struct buffer *lines;
    struct buffer *wire;
};

void websocket_accept_key(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE])
{
    char *salted = memory_format("%s258EAFA5-E914-47DA-95CA-C5AB0DC85B11", key); /* RFC 6455 */
    unsigned char digest[SHA_DIGEST_LENGTH];
    SHA1((const unsigned char *)salted, strlen(salted), digest);
    EVP_EncodeBlock((unsigned char *)accept, digest, sizeof digest);
    free(salted);
}

static ssize_t pull(wslay_event_context_ptr wslay, uint8_t *bytes, size_t room, int flags,
                    void *context)
{
    (void)flags;
    struct websocket *websocket = context;
    size_t length = websocket->input_length < room ? websocket->input_length : room;
    if (length == 0) {
        wslay_event_set_error(wslay, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(bytes, websocket->input, length);
    websocket->input += length;
    websocket->input_length -= length;
    websocket->unfinished_bytes += length;
    return (ssize_t)length;
}

static ssize_t push(wslay_event_context_ptr wslay, const uint8_t *bytes, size_t length, int flags,
                    void *context)
{
    (void)wslay, (void)flags;
    buffer_append(((struct websocket *)context)->wire, bytes, length);
    return (ssize_t)length;
}

/* A message may be indented JSON. To JSON, a carriage return is all that a newline is. */
static void on_message(wslay_event_context_ptr wslay,
                       const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)wslay;
    struct buffer *lines = ((struct websocket *)context)->lines;
    if (wslay_is_ctrl_frame(message->opcode) || message->msg_length == 0)
        return;
    size_t start = lines->length;
    buffer_append(lines, message->msg, message->msg_length);
    for (size_t index = start; index < lines->length; index++)
        if (lines->data[index] == '\n')
            lines->data[index] = '\r';
    buffer_append_text(lines, "\n");
}

/* RFC 6455, 5.2. wslay refuses a length that is not in its shortest form. */
static void on_frame_start(wslay_event_context_ptr wslay,
                           const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)wslay;
    struct websocket *websocket = context;
    uint64_t length = frame->payload_length;
    uint64_t length_bytes = length < 126 ? 0 : length <= UINT16_MAX ? 2 : 8;
    uint64_t mask_bytes = websocket->side == WEBSOCKET_SERVER ? 4 : 0;
    websocket->frame_bytes = 2 + length_bytes + mask_bytes + length;
    if (!wslay_is_ctrl_frame(frame->opcode))
        websocket->awaits_fragments = !frame->fin;
}

static void on_frame_end(wslay_event_context_ptr wslay, void *context)
{
    (void)wslay;
    struct websocket *websocket = context;
    websocket->unfinished_bytes -= websocket->frame_bytes;
}

static int make_mask(wslay_event_context_ptr wslay, uint8_t *bytes, size_t length, void *context)
{
    (void)wslay, (void)context;
    return RAND_bytes(bytes, (int)length) == 1 ? 0 : -1;
}

struct websocket *websocket_new(enum websocket_side side, size_t max_message_bytes)
{
    struct websocket *websocket = memory_allocate(sizeof *websocket);
    websocket->side = side;
    websocket->max_message_bytes = max_message_bytes;
    return websocket;
}

static wslay_event_context_ptr context_of(struct websocket *websocket)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = pull,
        .send_callback = push,
        .genmask_callback = make_mask,
        .on_frame_recv_start_callback = on_frame_start,
        .on_frame_recv_end_callback = on_frame_end,
        .on_msg_recv_callback = on_message,
    };
    if (websocket->wslay != NULL)
        return websocket->wslay;
    int status = websocket->side == WEBSOCKET_SERVER
                     ? wslay_event_context_server_init(&websocket->wslay, &callbacks, websocket)
                     : wslay_event_context_client_init(&websocket->wslay, &callbacks, websocket);
    if (status != 0)
        abort(); /* out of memory */
    wslay_event_config_set_max_recv_msg_length(websocket->wslay, websocket->max_message_bytes);
    return websocket->wslay;
}

void websocket_free(struct websocket *websocket)
{
    if (websocket && websocket->wslay)
        wslay_event_context_free(websocket->wslay);
    free(websocket);
}

static void flush(struct websocket *websocket, struct buffer *wire)
{
    websocket->wire = wire;
    wslay_event_send(websocket->wslay);
    if (websocket->unfinished_bytes == 0 && !websocket->awaits_fragments &&
        wslay_event_want_read(websocket->wslay) && !wslay_event_get_close_sent(websocket->wslay)) {
        wslay_event_context_free(websocket->wslay);
        websocket->wslay = NULL;
    }
}

bool websocket_receive(struct websocket *websocket, const char *bytes, size_t length,
                       struct buffer *lines, struct buffer *wire)
{
    websocket->input = bytes;
    websocket->input_length = length;
    websocket->lines = lines;
    bool goes_on =
        wslay_event_recv(context_of(websocket)) == 0 && wslay_event_want_read(websocket->wslay);
    flush(websocket, wire);
    return goes_on;
}

void websocket_send(struct websocket *websocket, const char *line, size_t length,
                    struct buffer *wire)
{
    struct wslay_event_msg message = {WSLAY_TEXT_FRAME, (const uint8_t *)line, length - 1};
    wslay_event_queue_msg(context_of(websocket), &message);
    flush(websocket, wire);
}

void websocket_end(struct websocket *websocket, struct buffer *wire)
{
    wslay_event_queue_close(context_of(websocket), WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    flush(websocket, wire);
}
