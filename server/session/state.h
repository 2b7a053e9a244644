/* What the files of server/session share. Nothing else includes this. */
#pragma once

#include "common/net/stream.h"
#include "server/clock/clock.h"
#include "server/session/sessions.h"
#include "server/web/site.h"

struct sessions {
    struct sessions_services services;
    struct session_policy policy;
    struct session_handlers handlers;
    struct tls_context *tls;
    const struct site *site;
    uv_prepare_t flusher; /* runs between turns of the loop */
    uint64_t turn;
    uv_idle_t usher;
    struct session *eager; /* two queues; see fairness.c */
    struct session *patient;
    struct session *open;
    size_t open_count;
    size_t closed_but_held_count;
    size_t unwelcome_count;
    struct household *households;
    struct session *flushing; /* those that have output, or are ending */
    bool has_news;            /* for one of those, since the last flush */
    uint64_t flushed_ticket;
    uint64_t last_closed_ms; /* by the loop's time */
};

struct session {
    struct sessions *sessions;
    struct net_stream *stream; /* NULL once closed */
    struct browser *browser;   /* NULL unless it began with HTTP */
    struct account *account;
    struct household *household; /* NULL while it is not counted in one */
    struct subscription *subscriptions;
    size_t subscription_count;
    struct outbox outbox;
    struct clock_timer login_timer;
    struct clock_timer reader_timer;
    size_t unread_bytes; /* when the reader's timer started */
    uint64_t charged_turn;
    size_t charged_bytes;
    struct buffer held_line; /* waits in the queue with its session */
    int64_t request_allowance;
    int64_t refusal_allowance;
    enum session_origin origin;
    char address[NET_ADDRESS_TEXT_SIZE];
    struct net_address peer;
    bool has_spoken;    /* a line of the protocol, so it can be sent others */
    bool is_encrypted;  /* as far as the player, or a listed proxy says so */
    bool is_from_proxy; /* which sends a PROXY header */
    bool may_be_anyone;
    bool is_play_only;
    bool is_trusted;
    bool is_host;
    bool is_unwelcome; /* over a connection limit, and waiting to be told so */
    bool is_waiting;
    bool is_paused;
    bool is_input_ended;
    bool is_dismissed;
    bool has_news;
    struct session *prev, *next;
    struct session **queue; /* that it is in, or NULL */
    struct session *queued_prev, *queued_next;
    struct session *flushing_prev, *flushing_next;
};

/* Counts a connection against the limits when it is accepted, and again whenever a proxy may have
 * said whose it is. False if it is over them. `is_relayed` says that it came, or may have come,
 * through a proxy. */
void session_admit_new(struct session *session);
bool session_admit_as(struct session *session, const struct net_address *peer, bool is_relayed);
void session_turn_away(struct session *session);
bool session_is_web_proxy(const struct session *session);
void session_leave_limits(struct session *session);

/* Queues a push. A session that lets too much pile up is closed. */
void session_push(struct session *session, struct message *message, enum holding holding);

/* Has the next flush look at the session. */
void session_schedule_flush(struct session *session);
void session_cancel_flush(struct session *session);
void sessions_flush(uv_prepare_t *flusher);

/* Hands a line to the gate, now or when its turn comes. */
void session_take_line(struct session *session, const char *line, size_t length);

/* Counts a line or a reply against the session's share of this turn. */
void session_charge(struct session *session, size_t bytes);
void session_leave_queue(struct session *session);

/* Lets the queues go on if they may. Call it between turns of the loop. */
void sessions_move_queues(struct sessions *sessions);

/* Reads lines, or stops, to suit the session's state and backlog. */
void session_update_pause(struct session *session);

/* Runs the time limit for logging in whenever it applies. */
void session_update_login_timer(struct session *session);

/* browser.c: takes over a connection whose first line is that of an HTTP request. */
void browser_begin(struct session *session, const char *line, size_t length);
bool browser_speaks_http(const struct session *session);

/* For one that does: sends more of its answer, and finishes after the last. */
void browser_flush(struct session *session);
void browser_free(struct browser *browser); /* accepts NULL */
