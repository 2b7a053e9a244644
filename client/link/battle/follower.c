/* Feeding a battle mirror from a link. */
#include "client/link/battle/follower.h"

#include <string.h>

#include "client/link/link.h"
#include "common/base/memory.h"
#include "common/json/json.h"

struct follower {
    struct link *link;
    struct battle_mirror *mirror;
    const struct follower_listener *listener;
    void *context;
    bool fetching;
};

static void tell_changed(const struct follower *follower)
{
    if (follower->listener->changed)
        follower->listener->changed(follower->context);
}

static void tell_failed(const struct follower *follower, const char *sentence)
{
    if (follower->listener->failed)
        follower->listener->failed(follower->context, sentence);
}

static void on_fetched(void *context, const struct link_reply *reply)
{
    struct follower *follower = context;
    follower->fetching = false;
    if (reply->result)
        follower_replace(follower, reply->result);
    else if (strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) != 0)
        tell_failed(follower, reply->message);
}

void follower_fetch(struct follower *follower)
{
    if (!follower->fetching) {
        follower->fetching = true;
        struct json *params = json_new_object();
        json_add_integer(params, "battle", battle_mirror_id(follower->mirror));
        link_call(follower->link, "battle.state", params, on_fetched, follower);
    }
}

static void on_notified(void *context, const char *method, const struct json *params)
{
    struct follower *follower = context;
    if (strcmp(method, "battle.events") != 0)
        return;
    struct event_sink sink = {follower->listener->applied, follower->context};
    enum battle_update update =
        battle_mirror_update(follower->mirror, params, sink.receive ? &sink : NULL);
    if (update == BATTLE_UPDATE_LOST)
        follower_fetch(follower);
    else if (update == BATTLE_UPDATE_APPLIED)
        tell_changed(follower);
}

struct follower *follower_create(struct link *link, const struct json *snapshot,
                                 const struct follower_listener *listener, void *context,
                                 struct problem *problem)
{
    static const struct link_listener link_listener = {.notified = on_notified};
    struct battle_mirror *mirror = battle_mirror_create(snapshot, problem);
    if (!mirror)
        return NULL;
    struct follower *follower = memory_allocate(sizeof *follower);
    *follower = (struct follower){link, mirror, listener, context, false};
    link_listen(link, &link_listener, follower);
    return follower;
}

void follower_destroy(struct follower *follower)
{
    if (follower) {
        link_forget(follower->link, follower);
        battle_mirror_destroy(follower->mirror);
        free(follower);
    }
}

void follower_replace(struct follower *follower, const struct json *snapshot)
{
    struct problem problem;
    struct battle_mirror *mirror = battle_mirror_create(snapshot, &problem);
    if (!mirror) {
        problem_describe(&problem, "The battle could not be read: %s", problem.text);
        tell_failed(follower, problem.text);
        return;
    }
    battle_mirror_destroy(follower->mirror);
    follower->mirror = mirror;
    if (follower->listener->replaced)
        follower->listener->replaced(follower->context);
    tell_changed(follower);
}

const struct battle_mirror *follower_mirror(const struct follower *follower)
{
    return follower->mirror;
}

bool follower_is_fetching(const struct follower *follower)
{
    return follower->fetching;
}
