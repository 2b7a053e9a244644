/* Pushes to many sessions at once: a notification is encoded once and its buffer shared.
 *
 * A topic exists while it has subscribers. A session's subscriptions end when it closes or its
 * account changes, so nothing private outlives a login. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct json;
struct session;
struct topics;

enum topic_kind {
    TOPIC_LOBBY,
    TOPIC_BATTLE,
    TOPIC_TOURNAMENT,
    TOPIC_SPECTATORS_CHAT,
    TOPIC_TOURNAMENT_CHAT,
    TOPIC_FOLLOWERS, /* of one account */
};

struct topic {
    enum topic_kind kind;
    int64_t id;
};

enum {
    TOPICS_PER_SESSION_MAX = 64
};

struct topics *topics_create(void);
void topics_destroy(struct topics *topics);

/* Subscribing twice is the same as once. A NULL or closed session is skipped. A session that is
 * at TOPICS_PER_SESSION_MAX loses its oldest subscription. */
void topics_subscribe(struct topics *topics, struct topic topic, struct session *session);
void topics_unsubscribe(struct topics *topics, struct topic topic, struct session *session);

/* Ends every subscription to a topic, or every subscription of a session. */
void topics_end(struct topics *topics, struct topic topic);
void topics_forget(struct topics *topics, struct session *session);

bool topics_is_subscribed(struct topics *topics, struct topic topic, struct session *session);
size_t topics_count_subscribers(struct topics *topics, struct topic topic);

/* Notifies every subscriber, and frees `params`. */
void topics_publish(struct topics *topics, struct topic topic, const char *method,
                    struct json *params);

/* The same, for parameters that are already one line of JSON. */
void topics_publish_text(struct topics *topics, struct topic topic, const char *method,
                         const char *params);

/* Notifies the subscribers that `wants` accepts, and frees `params`. */
void topics_publish_if(struct topics *topics, struct topic topic, const char *method,
                       struct json *params, bool (*wants)(void *context, struct session *session),
                       void *context);
