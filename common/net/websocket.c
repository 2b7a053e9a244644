/* wslay pulls its input and pushes its output through callbacks, which here are only buffers. */
#include "common/net/websocket.h"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "common/base/memory.h"

struct websocket {
    wslay_event_context_ptr wslay;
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

static int make_mask(wslay_event_context_ptr wslay, uint8_t *bytes, size_t length, void *context)
{
    (void)wslay, (void)context;
    return RAND_bytes(bytes, (int)length) == 1 ? 0 : -1;
}

struct websocket *websocket_new(enum websocket_side side, size_t max_message_bytes)
{
    static const struct wslay_event_callbacks callbacks = {.recv_callback = pull,
                                                           .send_callback = push,
                                                           .genmask_callback = make_mask,
                                                           .on_msg_recv_callback = on_message};
    struct websocket *websocket = memory_allocate(sizeof *websocket);
    int status = side == WEBSOCKET_SERVER
                     ? wslay_event_context_server_init(&websocket->wslay, &callbacks, websocket)
                     : wslay_event_context_client_init(&websocket->wslay, &callbacks, websocket);
    if (status != 0)
        abort(); /* out of memory */
    wslay_event_config_set_max_recv_msg_length(websocket->wslay, max_message_bytes);
    return websocket;
}

void websocket_free(struct websocket *websocket)
{
    if (websocket)
        wslay_event_context_free(websocket->wslay);
    free(websocket);
}

static void flush(struct websocket *websocket, struct buffer *wire)
{
    websocket->wire = wire;
    wslay_event_send(websocket->wslay);
}

bool websocket_receive(struct websocket *websocket, const char *bytes, size_t length,
                       struct buffer *lines, struct buffer *wire)
{
    websocket->input = bytes;
    websocket->input_length = length;
    websocket->lines = lines;
    bool is_sound = wslay_event_recv(websocket->wslay) == 0;
    flush(websocket, wire);
    return is_sound && wslay_event_want_read(websocket->wslay);
}

void websocket_send(struct websocket *websocket, const char *line, size_t length,
                    struct buffer *wire)
{
    struct wslay_event_msg message = {WSLAY_TEXT_FRAME, (const uint8_t *)line, length - 1};
    wslay_event_queue_msg(websocket->wslay, &message);
    flush(websocket, wire);
}

void websocket_end(struct websocket *websocket, struct buffer *wire)
{
    wslay_event_queue_close(websocket->wslay, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    flush(websocket, wire);
}
