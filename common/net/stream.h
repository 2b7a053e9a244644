/*
 * A connection that carries lines, for both ends: TCP or a Unix socket, plain or TLS.
 *
 * No handler is called from inside a function of this header, and `on_closed` is always the last.
 * A program that uses streams must ignore SIGPIPE.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <uv.h>

#include "common/base/attributes.h"
#include "common/base/buffer.h"
#include "common/net/address.h"
#include "common/net/tls.h"

struct net_stream;

enum net_close_cause {
    NET_CLOSED_HERE,     /* by net_stream_close or net_stream_finish */
    NET_CLOSED_BY_PEER,  /* the end of input, or a reset */
    NET_CLOSED_NO_ROUTE, /* the name did not resolve, or no address answered */
    NET_CLOSED_TLS,      /* a failed handshake, or a damaged record */
    NET_CLOSED_PROXY,    /* a listed proxy sent no valid PROXY header */
    NET_CLOSED_OVERLONG, /* a line passed `max_line_bytes`, and there is no `on_overlong` */
    NET_CLOSED_ERROR,
};

/* `owner` is the pointer in the options. Only `on_line` and `on_closed` are required. */
struct net_stream_handlers {
    /*
     * The stream can be written, and its peer and security are known. A dialled stream is then
     * connected. An accepted one has shown whether it speaks TLS, which takes its first byte.
     */
    void (*on_open)(void *owner);
    /* A line that is not blank, without its LF or CRLF. It ends in a zero byte, may hold others,
     * and is valid during the call. */
    void (*on_line)(void *owner, const char *line, size_t length);
    /* A line passed `max_line_bytes`. No more lines come; send the reason and finish. */
    void (*on_overlong)(void *owner);
    /* The peer has sent all that it will, but may still read, as `echo ... | nc` does. Finish once
     * the replies are out. Without this handler the stream finishes by itself. */
    void (*on_input_end)(void *owner);
    /* Output that had to be queued has all gone to the kernel. */
    void (*on_drained)(void *owner);
    /* The stream is gone after this call. `detail` is a phrase for people. */
    void (*on_closed)(void *owner, enum net_close_cause cause, const char *detail);
};

struct net_stream_options {
    const struct net_stream_handlers *handlers; /* must outlive the stream */
    void *owner;
    size_t max_line_bytes;
    /* Dialling: speak TLS. Accepting: speak TLS if the peer does. NULL for plain text only. */
    struct tls_context *tls;
    /* Accepting: a peer in these ranges must begin with a PROXY v2 header. Read during the call. */
    const struct net_range *proxies;
    size_t proxy_count;
    bool is_from_proxy; /* accepting: so must this peer, whoever it is */
};

/*
 * Takes the waiting connection of a TCP or Unix-socket listener. NULL, with no handler called, when
 * it is gone already. TCP streams get TCP_NODELAY, and keep-alives that find a dead peer within
 * 30 seconds while leaving a quiet one alone.
 */
MUST_USE struct net_stream *net_stream_accept(uv_stream_t *listener,
                                              const struct net_stream_options *options);

/*
 * Looks up the host and tries all its addresses, a quarter of a second apart, keeping the first
 * that answers. Ends in `on_open` or `on_closed`. It has no time limit: close it to give up.
 */
MUST_USE struct net_stream *net_stream_dial(uv_loop_t *loop, const struct net_endpoint *endpoint,
                                            const struct net_stream_options *options);

/* net_stream_dial for a Unix socket. */
MUST_USE struct net_stream *net_stream_dial_path(uv_loop_t *loop, const char *path,
                                                 const struct net_stream_options *options);

/*
 * Sends bytes, with their own newlines, in one system call where it can. What the kernel does not
 * take at once is copied and queued without limit, so watch net_stream_queued_bytes. Does nothing
 * on a closing stream. Before `on_open`, an accepted stream sends plain text and a dialled one
 * must not be written.
 */
void net_stream_write(struct net_stream *stream, const void *bytes, size_t length);
void net_stream_write_parts(struct net_stream *stream, const uv_buf_t *parts, size_t count);
size_t net_stream_queued_bytes(const struct net_stream *stream);

/* A protocol that lies between a connection and its lines, as WebSocket does. Each function appends
 * what must be sent to `wire`. */
struct net_framing {
    /* Takes bytes from the peer, and appends the lines that they hold. False at the peer's end. */
    bool (*receive)(void *state, const char *bytes, size_t length, struct buffer *lines,
                    struct buffer *wire);
    void (*send)(void *state, const uv_buf_t *parts, size_t count, struct buffer *wire);
    void (*end)(void *state, struct buffer *wire);
};

/* Call it from `on_line`. All that follows that line, and all that is written from now on, passes
 * through the framing, whose state must last until `on_closed`. */
void net_stream_set_framing(struct net_stream *stream, const struct net_framing *framing,
                            void *state);

/* Holds back `on_line` and stops reading, from the next line on; and goes on again. */
void net_stream_pause(struct net_stream *stream);
void net_stream_resume(struct net_stream *stream);

/* Delivers no more lines, and closes once the peer has the queued output, or after two seconds. */
void net_stream_finish(struct net_stream *stream);

/* Closes now, dropping queued output. Harmless when it is closing already. */
void net_stream_close(struct net_stream *stream);

/* The peer. From `on_open` on, that is the player behind a listed proxy. */
const struct net_address *net_stream_peer(const struct net_stream *stream);

/* True from `on_open` on when the stream is TLS, or a listed proxy says that the player's leg is.
 */
bool net_stream_is_encrypted(const struct net_stream *stream);

/* For a dialled TLS stream, from `on_open` on. False for a plain one. */
MUST_USE bool net_stream_peer_identity(const struct net_stream *stream,
                                       struct tls_identity *identity);
