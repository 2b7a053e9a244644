/* The inside of a stream, shared by its three parts: life, input and output. Private. */
#pragma once

#include "common/base/buffer.h"
#include "common/net/dial.h"
#include "common/net/stream.h"
#include "common/net/tls_session.h"

/* In the order that a stream goes through them, skipping those that do not apply. */
enum stream_phase {
    STREAM_DIALLING,
    STREAM_AWAITING_PROXY,
    STREAM_AWAITING_FIRST_BYTE,
    STREAM_HANDSHAKING,
    STREAM_OPEN,
    STREAM_FINISHING,
    STREAM_CLOSING,
};

struct net_stream {
    const struct net_stream_handlers *handlers;
    void *owner;
    enum stream_phase phase;
    struct dial *dial;       /* while dialling */
    uv_stream_t *socket;     /* NULL while dialling */
    uv_timer_t timer;        /* resumes lines from the loop, or ends a finish that drags on */
    struct tls_session *tls; /* NULL for plain text, once that is known */
    struct net_address peer;
    bool is_accepted;
    bool is_encrypted_upstream;

    struct buffer input; /* received and not yet delivered; holds no memory while empty */
    size_t searched;     /* so much of it is known to hold no newline */
    size_t max_line_bytes;
    bool is_paused;
    bool is_deaf;         /* no more lines will be delivered */
    bool has_input_ended; /* the peer has sent its last byte */
    bool has_output_ended;

    enum net_close_cause close_cause;
    const char *close_detail; /* static text */
    unsigned open_handles;
};

/* Starts to close, unless it has begun. */
void stream_close_because(struct net_stream *stream, enum net_close_cause cause,
                          const char *detail);

/* stream_close_because for a libuv error. */
void stream_fail(struct net_stream *stream, int error);

void stream_start_reading(struct net_stream *stream);

/* Passes bytes from the peer through TLS; none starts a client's handshake. */
void stream_decrypt(struct net_stream *stream, const char *bytes, size_t length);

/* Moves to STREAM_OPEN, and tells the owner. */
void stream_open(struct net_stream *stream);

/* Sends bytes as they are, and frees the buffer. */
void stream_send_wire(struct net_stream *stream, struct buffer *wire);
