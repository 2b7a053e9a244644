/* A subscription is on two lists, its topic's and its session's, so either end can drop it. */
#include "server/session/topics.h"

#include <assert.h>
#include <stdlib.h>
#include <uthash.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/json/json.h"
#include "server/session/state.h"

struct audience {
    uint64_t key;
    struct subscription *subscriptions;
    size_t count;
    UT_hash_handle hh;
};

struct subscription {
    struct audience *audience;
    struct session *session;
    struct subscription *prev, *next; /* in the audience */
    struct subscription *session_next;
};

struct topics {
    struct audience *audiences;
};

struct topics *topics_create(void)
{
    return memory_allocate(sizeof(struct topics));
}

void topics_destroy(struct topics *topics)
{
    assert(!topics->audiences);
    free(topics);
}

/* Ids fit in 54 bits, which leaves room for the kind. */
static uint64_t key_of(struct topic topic)
{
    return (uint64_t)topic.id << 8 | topic.kind;
}

static struct audience *find_audience(struct topics *topics, struct topic topic)
{
    uint64_t key = key_of(topic);
    struct audience *audience;
    HASH_FIND(hh, topics->audiences, &key, sizeof key, audience);
    return audience;
}

static struct subscription *find_subscription(struct topic topic, struct session *session)
{
    struct subscription *subscription = session ? session->subscriptions : NULL;
    while (subscription && subscription->audience->key != key_of(topic))
        subscription = subscription->session_next;
    return subscription;
}

static void cancel(struct topics *topics, struct subscription *subscription)
{
    struct audience *audience = subscription->audience;
    LL_DELETE2(subscription->session->subscriptions, subscription, session_next);
    subscription->session->subscription_count--;
    DL_DELETE(audience->subscriptions, subscription);
    free(subscription);
    if (--audience->count == 0) {
        assert(topics->audiences);
        HASH_DEL(topics->audiences, audience);
        free(audience);
    }
}

void topics_subscribe(struct topics *topics, struct topic topic, struct session *session)
{
    if (!session || !session->stream || find_subscription(topic, session))
        return;
    if (session->subscription_count == TOPICS_PER_SESSION_MAX)
        cancel(topics, session->subscriptions);
    struct audience *audience = find_audience(topics, topic);
    if (!audience) {
        audience = memory_allocate(sizeof *audience);
        audience->key = key_of(topic);
        HASH_ADD(hh, topics->audiences, key, sizeof audience->key, audience);
    }
    struct subscription *subscription = memory_allocate(sizeof *subscription);
    subscription->audience = audience;
    subscription->session = session;
    DL_APPEND(audience->subscriptions, subscription);
    audience->count++;
    LL_APPEND2(session->subscriptions, subscription, session_next);
    session->subscription_count++;
}

void topics_unsubscribe(struct topics *topics, struct topic topic, struct session *session)
{
    struct subscription *subscription = find_subscription(topic, session);
    if (subscription)
        cancel(topics, subscription);
}

void topics_end(struct topics *topics, struct topic topic)
{
    struct audience *audience = find_audience(topics, topic);
    struct subscription *each = audience ? audience->subscriptions : NULL;
    for (struct subscription *next; each; each = next) {
        next = each->next;
        cancel(topics, each);
    }
}

void topics_forget(struct topics *topics, struct session *session)
{
    for (struct subscription *each = session->subscriptions, *next; each; each = next) {
        next = each->session_next;
        cancel(topics, each);
    }
}

bool topics_is_subscribed(struct topics *topics, struct topic topic, struct session *session)
{
    (void)topics;
    return find_subscription(topic, session) != NULL;
}

size_t topics_count_subscribers(struct topics *topics, struct topic topic)
{
    const struct audience *audience = find_audience(topics, topic);
    return audience ? audience->count : 0;
}

static void deliver(const struct audience *audience, struct message *message,
                    bool (*wants)(void *context, struct session *session), void *context)
{
    for (const struct subscription *each = audience->subscriptions; each; each = each->next)
        if (!wants || wants(context, each->session))
            session_push(each->session, message, HOLD_FOR_COMMIT);
    message_release(message);
}

void topics_publish_if(struct topics *topics, struct topic topic, const char *method,
                       struct json *params, bool (*wants)(void *context, struct session *session),
                       void *context)
{
    const struct audience *audience = find_audience(topics, topic);
    if (audience)
        deliver(audience, message_from_params(method, params), wants, context);
    else
        json_free(params);
}

void topics_publish(struct topics *topics, struct topic topic, const char *method,
                    struct json *params)
{
    topics_publish_if(topics, topic, method, params, NULL, NULL);
}

void topics_publish_text(struct topics *topics, struct topic topic, const char *method,
                         const char *params)
{
    const struct audience *audience = find_audience(topics, topic);
    if (audience)
        deliver(audience, message_from_notification(method, params), NULL, NULL);
}
