/* Runs the link's loop until each step is done, so that a command reads from top to bottom. */
#include "client/transfer/blocking_link.h"

#include <signal.h>
#include <stdlib.h>

#include "client/link/invitation.h"
#include "client/link/logins.h"
#include "client/platform/native/native.h"
#include "common/base/memory.h"

enum {
    LOCAL_TRIES = 10, /* a server that is just starting or leaving gives a dead address */
    LOCAL_RETRY_MS = 200,
};

struct blocking_link {
    struct platform *platform;
    struct link *link;
    struct invited_address remote;
    char *host_secret; /* of the user's own arena, else NULL */
    struct logins logins;
    bool is_waiting;
    struct json *result;
    struct problem trouble;
};

static void wait_for_answer(struct blocking_link *blocking)
{
    blocking->is_waiting = true;
    while (blocking->is_waiting)
        native_wait(blocking->platform);
}

static bool dial(struct blocking_link *blocking)
{
    while (link_state(blocking->link) == LINK_CONNECTING)
        native_wait(blocking->platform);
    if (link_state(blocking->link) == LINK_ENDED)
        problem_describe(&blocking->trouble, "%s", link_trouble(blocking->link));
    return link_state(blocking->link) == LINK_READY;
}

static void on_local_found(void *context, const struct own_server_endpoint *endpoint,
                           const char *trouble)
{
    struct blocking_link *blocking = context;
    blocking->is_waiting = false;
    if (!endpoint) {
        problem_describe(&blocking->trouble, "%s", trouble);
        return;
    }
    free(blocking->host_secret);
    blocking->host_secret = memory_copy_text(endpoint->secret);
    link_open(blocking->link, &(struct link_target){.address = endpoint->address});
}

static bool reach_local(struct blocking_link *blocking)
{
    bool is_ready = false;
    for (int tries = 0; tries < LOCAL_TRIES && !is_ready; tries++) {
        link_close(blocking->link);
        blocking->platform->find_own_server(blocking->platform, tries > 0 ? LOCAL_RETRY_MS : 0,
                                            on_local_found, blocking);
        wait_for_answer(blocking);
        is_ready = dial(blocking);
    }
    blocking->platform->find_own_server(blocking->platform, 0, NULL, NULL);
    return is_ready;
}

static bool reach_remote(struct blocking_link *blocking, const char *address)
{
    if (!invited_address_parse(address, &blocking->remote, &blocking->trouble))
        return false;
    link_open(blocking->link,
              &(struct link_target){blocking->remote.address, LINK_SECURITY_AUTOMATIC, NULL,
                                    blocking->remote.path});
    return dial(blocking);
}

static bool trust(struct blocking_link *blocking, bool is_local)
{
    blocking->logins = logins_load(blocking->link, &blocking->trouble);
    if (blocking->logins.is_unreadable)
        return false;
    struct sighting sighting = logins_sighting(blocking->link, is_local);
    const char *old_key = NULL;
    enum trust verdict = logins_judge(&blocking->logins, &sighting, &old_key);
    if (verdict == TRUST_UNPROVEN && old_key && !sighting.key) {
        /* Over TLS it can prove that it has the arena's key. */
        link_open(blocking->link, &(struct link_target){blocking->remote.address, LINK_SECURITY_TLS,
                                                        NULL, blocking->remote.path});
        if (!dial(blocking))
            return false;
        sighting = logins_sighting(blocking->link, is_local);
        verdict = logins_judge(&blocking->logins, &sighting, &old_key);
    }
    if (verdict != TRUST_NEW && verdict != TRUST_KNOWN)
        return problem_set(&blocking->trouble,
                           "%s cannot prove that it is the arena that you know. Run 'golemist join "
                           "%s' to see why.",
                           sighting.address, sighting.address);
    return logins_remember_arena(blocking->link, &sighting, &blocking->trouble);
}

struct blocking_link *blocking_link_open(const char *address, struct problem *problem)
{
    (void)signal(SIGPIPE, SIG_IGN);
    struct blocking_link *blocking = memory_allocate(sizeof *blocking);
    blocking->platform = native_open(NULL, false);
    blocking->link = link_create(blocking->platform);
    if ((address ? reach_remote(blocking, address) : reach_local(blocking)) &&
        trust(blocking, !address))
        return blocking;
    *problem = blocking->trouble;
    blocking_link_close(blocking);
    return NULL;
}

void blocking_link_close(struct blocking_link *blocking)
{
    if (!blocking)
        return;
    link_destroy(blocking->link);
    native_close(blocking->platform);
    logins_free(&blocking->logins);
    free(blocking->host_secret);
    free(blocking);
}

const struct link *blocking_link_link(const struct blocking_link *blocking)
{
    return blocking->link;
}

static void on_answered(void *context, const struct link_reply *reply)
{
    struct blocking_link *blocking = context;
    blocking->is_waiting = false;
    blocking->result = reply->result ? json_copy(reply->result) : NULL;
    if (!reply->result)
        problem_describe(&blocking->trouble, "%s", reply->message);
}

struct json *blocking_link_call(struct blocking_link *blocking, const char *method,
                                struct json *params, struct problem *problem)
{
    link_call(blocking->link, method, params, on_answered, blocking);
    wait_for_answer(blocking);
    if (!blocking->result)
        problem_describe(problem, "%s", blocking->trouble.text);
    return blocking->result;
}

bool blocking_link_do(struct blocking_link *blocking, const char *method, struct json *params,
                      struct problem *problem)
{
    struct json *result = blocking_link_call(blocking, method, params, problem);
    bool succeeded = result != NULL;
    json_free(result);
    return succeeded;
}

bool blocking_link_create(struct blocking_link *blocking, const char *name, const char *token,
                          struct problem *problem)
{
    struct json *params = json_new_object();
    json_add_string(params, "name", name);
    json_add_string(params, "token", token);
    if (blocking->remote.invitation[0])
        json_add_string(params, "invite", blocking->remote.invitation);
    return blocking_link_do(blocking, "account.create", params, problem);
}

/* The host may log in by a name alone. Does nothing if the arena has no such Golemist. */
static void reclaim_login(struct blocking_link *blocking, const char *name)
{
    struct json *params = json_new_object();
    json_add_string(params, "secret", blocking->host_secret);
    if (!blocking_link_do(blocking, "admin.unlock", params, NULL))
        return;
    params = json_new_object();
    json_add_string(params, "name", name);
    json_add_boolean(params, "seat", false);
    struct json *login = blocking_link_call(blocking, "account.login", params, NULL);
    if (login && logins_set_token(blocking->link, json_get_string(login, "name", name),
                                  json_get_string(login, "token", ""), NULL)) {
        logins_free(&blocking->logins);
        blocking->logins = logins_load(blocking->link, NULL);
    }
    json_free(login);
}

static const char *find_token(struct blocking_link *blocking, const char *name)
{
    if (name && blocking->host_secret && !logins_find(&blocking->logins, blocking->link, name))
        reclaim_login(blocking, name);
    const struct known_login *login = logins_find(&blocking->logins, blocking->link, name);
    return login ? login->token : NULL;
}

bool blocking_link_has_login(struct blocking_link *blocking, const char *name)
{
    return find_token(blocking, name) != NULL;
}

bool blocking_link_log_in(struct blocking_link *blocking, const char *name, struct problem *problem)
{
    const char *token = find_token(blocking, name);
    if (!token)
        return problem_set(problem, "This computer has no Golemist%s%s in that arena.",
                           name ? " called " : "", name ? name : "");
    struct json *params = json_new_object();
    json_add_string(params, "token", token);
    json_add_boolean(params, "seat", false);
    return blocking_link_do(blocking, "account.login", params, problem);
}
