/* One connection, as the rest of the server sees it: who is there, and a way to tell them things.
 *
 * Whatever is sent to a session waits, in order, until everything written to the store up to the
 * end of the present callback has committed. Senders never need to think about commits.
 *
 * A session never closes from within one of these calls. Do not keep a pointer to one across
 * callbacks: reach it through an account's seat, a call, or a topic. */
#pragma once

#include <stdbool.h>

struct account;
struct json;
struct session;

/* The peer's IP address, without a port; the player's own when a listed proxy named it. */
const char *session_address(const struct session *session);

/* Whether that address is a proxy's or a tunnel's, and says nothing of where the player is. */
bool session_may_be_anyone(const struct session *session);

/* Whether rate limits are lifted for it. */
bool session_is_trusted(const struct session *session);

/* Whether the host is on it: it came by the admin socket, or showed the endpoint file's secret. */
bool session_is_host(const struct session *session);
void session_make_host(struct session *session);

/* Whether it is a browser on plain HTTP, whom others on the local network can overhear. */
bool session_is_exposed(const struct session *session);

/* Whether its login may only play: see server/api/account/tokens.h. */
bool session_is_play_only(const struct session *session);
void session_set_play_only(struct session *session, bool is_play_only);

/* The account that is logged in, or NULL. Only server/accounts sets it. */
struct account *session_account(const struct session *session);
void session_set_account(struct session *session, struct account *account);

/* Sends a notification, and frees `params`. A NULL session is skipped, so an account's seat can be
 * passed as it is. */
void session_notify(struct session *session, const char *method, struct json *params);

/* The same, for parameters that are already one line of JSON. */
void session_notify_text(struct session *session, const char *method, const char *params);

/* Sends `session.closed` with the reason, reads nothing more, and closes once all is sent. */
void session_dismiss(struct session *session, const char *reason, const char *sentence);
