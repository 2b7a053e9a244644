/* One session's identity, and its limits of time and rate. */
#include <stdlib.h>

#include "server/session/limiter.h"
#include "server/session/state.h"
#include "server/session/topics.h"

enum {
    REQUEST_BURST_SECONDS = 10
}; /* this many seconds' requests may come at once */

const char *session_address(const struct session *session)
{
    return session->address;
}

bool session_may_be_anyone(const struct session *session)
{
    return session->may_be_anyone;
}

void session_household(const struct session *session, char text[NET_ADDRESS_TEXT_SIZE])
{
    struct net_address household = net_address_household(&session->peer);
    net_address_format(&household, text);
}

enum session_origin session_origin(const struct session *session)
{
    return session->origin;
}

bool session_is_trusted(const struct session *session)
{
    return session->is_trusted || session->is_host;
}

bool session_is_host(const struct session *session)
{
    return session->is_host;
}

void session_make_host(struct session *session)
{
    session->is_host = true;
    session_update_login_timer(session);
}

bool session_is_active(const struct session *session)
{
    return session->stream && !session->is_dismissed;
}

static bool can_be_overheard(const struct session *session)
{
    return !session->is_encrypted && !net_address_is_loopback(&session->peer);
}

bool session_lacks_tls(const struct session *session)
{
    return can_be_overheard(session) && !session->browser &&
           !session->sessions->policy.allows_plain_text;
}

bool session_is_exposed(const struct session *session)
{
    return can_be_overheard(session) && session->browser;
}

bool session_is_play_only(const struct session *session)
{
    return session->is_play_only;
}

void session_set_play_only(struct session *session, bool is_play_only)
{
    session->is_play_only = is_play_only;
}

struct account *session_account(const struct session *session)
{
    return session->account;
}

void session_set_account(struct session *session, struct account *account)
{
    topics_forget(session->sessions->services.topics, session);
    session->account = account;
    session_update_login_timer(session);
}

static void on_login_timer(void *context)
{
    session_dismiss(context, "login_timeout", "The time for logging in has run out.");
}

void session_update_login_timer(struct session *session)
{
    const struct sessions *sessions = session->sessions;
    if (session->stream && !session->account && !session_is_trusted(session)) {
        clock_timer_start(sessions->services.clock, &session->login_timer,
                          sessions->policy.login_timeout_ms, on_login_timer, session);
    } else {
        clock_timer_stop(sessions->services.clock, &session->login_timer);
    }
}

int64_t session_take_request(struct session *session)
{
    if (session_is_trusted(session))
        return 0;
    int64_t per_second = session->sessions->policy.requests_per_second;
    struct rate rate = {per_second * REQUEST_BURST_SECONDS, 1000000 / per_second};
    int64_t now_us = (int64_t)uv_now(session->sessions->services.loop) * 1000;
    int64_t wait_ms = rate_take(&rate, &session->request_allowance, now_us);
    if (wait_ms > 0 && rate_take(&rate, &session->refusal_allowance, now_us) > 0)
        session_dismiss(session, "flood", "Too many requests came, in spite of the refusals.");
    return wait_ms;
}

void session_begin_wait(struct session *session)
{
    session->is_waiting = true;
    session_update_pause(session);
}

void session_end_wait(struct session *session)
{
    session->is_waiting = false;
    if (session->stream) {
        session_schedule_flush(session);
        session_update_pause(session);
    } else {
        session->sessions->closed_but_held_count--;
        free(session);
    }
}
