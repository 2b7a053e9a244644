/* The line to one arena: calls, notifications, and a login that outlives dropped connections.
 *
 * No callback is ever made from inside a link_ function; all come from the loop. Every JSON value
 * handed to a callback is borrowed until it returns. */
#pragma once

#include <stdbool.h>

#include "client/platform/platform.h"
#include "common/codec/arena/shapes.h"

struct link;

enum link_state {
    LINK_CLOSED,       /* not opened yet, or closed by link_close */
    LINK_CONNECTING,   /* the first attempt is under way */
    LINK_READY,        /* greeted, and logged in again if there was a login */
    LINK_RECONNECTING, /* the line dropped, and is being retried */
    LINK_ENDED,        /* given up: link_ending says why */
};

/* Why a link gave up. It never retries after one of these by itself. */
enum link_end {
    LINK_END_UNREACHABLE,   /* the first attempt failed */
    LINK_END_REFUSED,       /* another protocol, a login that is no longer good, a kick or a ban */
    LINK_END_SUPERSEDED,    /* another login took the seat */
    LINK_END_KEY_CHANGED,   /* the server shows another key than the pinned one */
    LINK_END_ARENA_CHANGED, /* another arena now answers at the address */
};

enum link_security {
    LINK_SECURITY_AUTOMATIC, /* TLS, except to a server on this computer that takes plain text */
    LINK_SECURITY_TLS,
    LINK_SECURITY_NONE,
};

struct link_target {
    const char *address; /* HOST[:PORT] */
    enum link_security security;
    /* The fingerprint that the server's key must have, whoever signed its certificate. It makes an
     * automatic link use TLS. NULL accepts any key: first use. */
    const char *pinned_key;
    /* If a web server turns out to answer at the address, where the arena's page is on it, as in
     * struct invited_address. NULL is its root. */
    const char *web_path;
};

struct link_reply {
    const struct json *result; /* NULL when the call failed */
    const char *reason;        /* on failure: the server's word, or LINK_REASON_CONNECTION_LOST */
    const char *message;       /* on failure: a sentence for people */
    const struct json *data;   /* on failure: the error's data, or NULL */
};

/* The call may or may not have been carried out. */
#define LINK_REASON_CONNECTION_LOST "connection_lost"

struct link_listener {
    /* A notification arrived. May be NULL. */
    void (*notified)(void *context, const char *method, const struct json *params);
    /* link_state or link_stalled changed. May be NULL. */
    void (*changed)(void *context);
};

struct link *link_create(struct platform *platform);
struct platform *link_platform(const struct link *link);

/* Drops the connection and makes no more callbacks. Never call it from one. */
void link_destroy(struct link *link);

/* Forgets any earlier arena and login, connects, and says hello. The target is copied. */
void link_open(struct link *link, const struct link_target *target);

/* Hangs up and forgets the login. Calls that are waiting are dropped without an answer. */
void link_close(struct link *link);

/* Tries at once: at another address if one is given, and also after the link has ended. The login
 * is kept, and is still sent only to the arena that issued it. */
void link_retry(struct link *link, const char *address);

/* Sends a request, taking `params` (may be NULL). `answered` (may be NULL) is called exactly once,
 * unless link_forget or link_close comes first. A successful account.create or account.login is
 * noticed, and its token used after every reconnection. */
void link_call(struct link *link, const char *method, struct json *params,
               void (*answered)(void *context, const struct link_reply *reply), void *context);

/* As link_call, for a method that spends or creates: adds a random `key`, and sends the request
 * again after a reconnection, so that it takes effect exactly once. */
void link_call_keyed(struct link *link, const char *method, struct json *params,
                     void (*answered)(void *context, const struct link_reply *reply),
                     void *context);

/* Listeners are told in the order in which they were added. `listener` must outlive its use. */
void link_listen(struct link *link, const struct link_listener *listener, void *context);

/* Removes the listeners and silences the calls of `context`. Safe inside any callback. */
void link_forget(struct link *link, const void *context);

enum link_state link_state(const struct link *link);

/* While a turn's clock may be running, a line that dies without a word must be found at once. The
 * link then pings whenever it is quiet for a moment, and connects again if the answer is late. */
void link_watch_closely(struct link *link, bool is_watchful);

/* Whether the server has said that it cannot store, and is holding replies. */
bool link_stalled(const struct link *link);

/* In LINK_ENDED, the cause. */
enum link_end link_ending(const struct link *link);

/* In LINK_ENDED and LINK_RECONNECTING, what went wrong, as a sentence. */
const char *link_trouble(const struct link *link);

/* The address given to link_open or link_retry. */
const char *link_address(const struct link *link);

/* The target's web_path, or "". */
const char *link_web_path(const struct link *link);

/* The result of `hello`, or NULL before the first. */
const struct hello_view *link_hello(const struct link *link);

/* The arena's lasting id, or "". */
const char *link_arena(const struct link *link);

/* The fingerprint of the key that the server last showed, or NULL without TLS. */
const char *link_server_key(const struct link *link);

/* Whether a certificate authority vouched for that key, for the host that was dialled. */
bool link_server_verified(const struct link *link);

/* The hosts that an authority vouched for with that key, as in struct tls_identity. */
const char *link_server_names(const struct link *link);

/* The result of the latest login, or NULL. */
const struct login_view *link_login(const struct link *link);

/* The name of the account that is logged in, or "". */
const char *link_account_name(const struct link *link);

enum {
    TOKEN_SIZE = 64 + 1
};

/* Writes 256 random bits in hexadecimal: a login token, a nonce, or the key of a request. */
void link_make_token(const struct link *link, char token[TOKEN_SIZE]);
