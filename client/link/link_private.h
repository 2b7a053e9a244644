/* The link's state, shared by link.c (calls and listeners) and attempt.c (getting connected). */
#pragma once

#include "client/link/calls.h"
#include "client/link/connection.h"
#include "client/link/decoded.h"
#include "client/link/invitation.h"
#include "client/link/link.h"
#include "client/platform/timer.h"

struct listening {
    const struct link_listener *listener; /* NULL marks a place that is free again */
    void *context;
};

struct link {
    struct platform *platform;
    struct timer retry_timer;
    struct timer failure_timer; /* answers the calls that were made with no connection */

    enum link_state state;
    enum link_end ending;
    struct problem trouble;

    char *address;
    char web_path[LINK_PATH_SIZE];
    bool is_behind_web_server; /* one has answered, so it asks that for a WebSocket */
    enum link_security security;
    bool has_upgraded;          /* plain text to this computer was turned away, so it uses TLS */
    bool is_upgrade_a_guess;    /* the server did not ask for it, and has yet to answer it */
    char *required_key;         /* the target's pinned_key, or NULL */
    struct tls_identity pinned; /* what the last good connection showed; empty before the first */
    struct tls_identity shown;

    struct connection *connection;
    uint64_t extra_patience_ms; /* earned by a line that has proved slow */
    bool is_watchful;
    uint64_t dialled_ms;
    unsigned failed_attempts;
    struct decoded hello;
    struct decoded login;
    bool takes_seat;

    struct pending_calls calls;
    struct listening *listeners;
    size_t listener_count;
};

/* In link.c. */
void link_enter(struct link *link, enum link_state state);
void link_take_reply(void *owner, int64_t id, const struct json *response);
void link_tell_listeners(struct link *link, const char *method, const struct json *params);

/* In attempt.c. */
void attempt_after(struct link *link, uint64_t delay_ms);
void attempt_abandon(struct link *link);
