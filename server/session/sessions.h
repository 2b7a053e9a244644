/* All the connections: taking them in within the limits, and handing their lines to the gate. */
#pragma once

#include <uv.h>

#include "common/net/address.h"
#include "server/session/outbox.h"
#include "server/session/session.h"

struct clock;
struct log;
struct sessions;
struct site;
struct store;
struct tls_context;
struct topics;

enum {
    SESSION_LINE_MAX_BYTES = 64 * 1024
};

enum session_origin {
    ORIGIN_LISTENER,     /* the address that the server was started with */
    ORIGIN_GUEST,        /* the address that admin.open added */
    ORIGIN_ADMIN_SOCKET, /* has the host's role, and no limits */
    ORIGIN_PROXY_SOCKET, /* begins with a PROXY header */
};

struct address_ranges {
    const struct net_range *ranges;
    size_t count;
};

struct session_policy {
    size_t max_connections;
    size_t max_connections_per_address;
    size_t max_output_bytes;
    int64_t login_timeout_ms;
    int64_t requests_per_second;
    bool allows_plain_text; /* from other computers */
    bool is_behind_proxy;   /* so that this computer's own address may stand for anyone */
    struct address_ranges trusted;
    struct address_ranges proxies;     /* they send a PROXY header */
    struct address_ranges web_proxies; /* they send X-Forwarded-For */
};

struct sessions_services {
    uv_loop_t *loop;
    struct store *store;
    struct clock *clock;
    struct topics *topics;
    const struct log *log;
};

struct session_handlers {
    void *context;
    void (*on_line)(void *context, struct session *session, const char *line, size_t length);
    void (*on_overlong)(void *context, struct session *session);
    void (*on_closed)(void *context, struct session *session);
};

/* The policy's ranges must outlive the sessions. */
struct sessions *sessions_open(const struct sessions_services *services,
                               const struct session_policy *policy);

/* No session may be left. The memory is freed on the loop's next turn. */
void sessions_close(struct sessions *sessions);

void sessions_set_handlers(struct sessions *sessions, const struct session_handlers *handlers);

/* The context for connections that come from now on. */
void sessions_set_tls(struct sessions *sessions, struct tls_context *tls);

/* What browsers are answered. It must outlive the sessions. */
void sessions_set_site(struct sessions *sessions, const struct site *site);

/* Takes the connection that waits at a listener. */
void sessions_accept(struct sessions *sessions, uv_stream_t *listener, enum session_origin origin);

/* The open sessions: pass NULL for the first, and get NULL after the last. */
struct session *sessions_next(struct sessions *sessions, const struct session *previous);
size_t sessions_count(const struct sessions *sessions);

/* True when no session is open, or held by a call. */
bool sessions_are_gone(const struct sessions *sessions);

/* How long no session has been open; 0 while one is. */
int64_t sessions_idle_ms(const struct sessions *sessions);

/* As session_notify, for everyone whom `is_for` accepts. NULL accepts all. */
void sessions_notify(struct sessions *sessions, const char *method, struct json *params,
                     bool (*is_for)(const void *context, const struct session *session),
                     const void *context);

/* Sends everyone a notification without parameters at once, ahead of any held output. */
void sessions_alert(struct sessions *sessions, const char *method);

/* Reads no more from anyone, and closes each once its output is sent; or closes them now. */
void sessions_end_all(struct sessions *sessions);
void sessions_abort_all(struct sessions *sessions);

/* The rest is for the gate. */

enum session_origin session_origin(const struct session *session);

/* The key that per-address limits and bans go by: see net_address_household. */
void session_household(const struct session *session, char text[NET_ADDRESS_TEXT_SIZE]);

/* False once it is closed or dismissed. */
bool session_is_active(const struct session *session);

/* True for plain text where the policy asks for TLS. */
bool session_lacks_tls(const struct session *session);

/* Counts one request, and returns 0 or the milliseconds until it would be allowed. A session that
 * keeps on regardless is dismissed as a flood. */
int64_t session_take_request(struct session *session);

/* Sends a line of JSON. */
void session_reply(struct session *session, const struct buffer *reply, enum holding holding);

/* Between these two no further line is delivered, and the session stays valid even if it closes. */
void session_begin_wait(struct session *session);
void session_end_wait(struct session *session);
