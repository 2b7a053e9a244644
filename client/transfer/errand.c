/* Runs the link's loop until each step is done, so that a command reads from top to bottom. */
#include "client/transfer/errand.h"

#include <signal.h>
#include <stdlib.h>

#include "client/link/invitation.h"
#include "client/link/logins.h"
#include "client/local/local.h"
#include "common/base/memory.h"

enum {
    LOCAL_TRIES = 10, /* a server that is just starting or leaving gives a dead address */
    LOCAL_RETRY_MS = 200,
};

struct errand {
    uv_loop_t loop;
    struct link *link;
    struct invited_address remote;
    char *host_secret; /* of the user's own arena, else NULL */
    struct json *arenas;
    bool is_waiting;
    struct json *result;
    struct problem trouble;
};

static void wait_for_answer(struct errand *errand)
{
    errand->is_waiting = true;
    while (errand->is_waiting)
        uv_run(&errand->loop, UV_RUN_ONCE);
}

static bool dial(struct errand *errand)
{
    while (link_state(errand->link) == LINK_CONNECTING)
        uv_run(&errand->loop, UV_RUN_ONCE);
    if (link_state(errand->link) == LINK_ENDED)
        problem_describe(&errand->trouble, "%s", link_trouble(errand->link));
    return link_state(errand->link) == LINK_READY;
}

static void on_local_found(void *context, const struct local_endpoint *endpoint,
                           const char *trouble)
{
    struct errand *errand = context;
    errand->is_waiting = false;
    if (!endpoint) {
        problem_describe(&errand->trouble, "%s", trouble);
        return;
    }
    free(errand->host_secret);
    errand->host_secret = memory_copy_text(endpoint->secret);
    link_open(errand->link,
              &(struct link_target){endpoint->address, LINK_SECURITY_AUTOMATIC, NULL});
}

static bool reach_local(struct errand *errand)
{
    struct local_server *local = local_create(&errand->loop, on_local_found, errand);
    bool is_ready = false;
    for (int tries = 0; tries < LOCAL_TRIES && !is_ready; tries++) {
        link_close(errand->link);
        local_find(local, tries > 0 ? LOCAL_RETRY_MS : 0);
        wait_for_answer(errand);
        is_ready = dial(errand);
    }
    local_destroy(local);
    return is_ready;
}

static bool reach_remote(struct errand *errand, const char *address)
{
    if (!invited_address_parse(address, &errand->remote, &errand->trouble))
        return false;
    link_open(errand->link,
              &(struct link_target){errand->remote.address, LINK_SECURITY_AUTOMATIC, NULL});
    return dial(errand);
}

static bool trust(struct errand *errand, bool is_local)
{
    errand->arenas = logins_load(&errand->trouble);
    if (!errand->arenas)
        return false;
    struct sighting sighting = logins_sighting(errand->link, is_local);
    const char *old_key = NULL;
    enum trust verdict = logins_judge(errand->arenas, &sighting, &old_key);
    if (verdict == TRUST_UNPROVEN && old_key && !sighting.key) {
        /* Over TLS it can prove that it has the arena's key. */
        link_open(errand->link,
                  &(struct link_target){errand->remote.address, LINK_SECURITY_TLS, NULL});
        if (!dial(errand))
            return false;
        sighting = logins_sighting(errand->link, is_local);
        verdict = logins_judge(errand->arenas, &sighting, &old_key);
    }
    if (verdict != TRUST_NEW && verdict != TRUST_KNOWN)
        return problem_set(&errand->trouble,
                           "%s cannot prove that it is the arena that you know. Run 'golemist join "
                           "%s' to see why.",
                           sighting.address, sighting.address);
    return logins_remember_arena(&sighting, &errand->trouble);
}

struct errand *errand_open(const char *address, struct problem *problem)
{
    (void)signal(SIGPIPE, SIG_IGN);
    struct errand *errand = memory_allocate(sizeof *errand);
    int status = uv_loop_init(&errand->loop);
    if (status != 0) {
        problem_describe(problem, "Cannot start: %s.", uv_strerror(status));
        free(errand);
        return NULL;
    }
    errand->link = link_create(&errand->loop);
    if ((address ? reach_remote(errand, address) : reach_local(errand)) && trust(errand, !address))
        return errand;
    *problem = errand->trouble;
    errand_close(errand);
    return NULL;
}

void errand_close(struct errand *errand)
{
    if (!errand)
        return;
    link_destroy(errand->link);
    uv_run(&errand->loop, UV_RUN_DEFAULT);
    uv_loop_close(&errand->loop);
    json_free(errand->arenas);
    free(errand->host_secret);
    free(errand);
}

const struct link *errand_link(const struct errand *errand)
{
    return errand->link;
}

static void on_answered(void *context, const struct link_reply *reply)
{
    struct errand *errand = context;
    errand->is_waiting = false;
    errand->result = reply->result ? json_copy(reply->result) : NULL;
    if (!reply->result)
        problem_describe(&errand->trouble, "%s", reply->message);
}

struct json *errand_call(struct errand *errand, const char *method, struct json *params,
                         struct problem *problem)
{
    link_call(errand->link, method, params, on_answered, errand);
    wait_for_answer(errand);
    if (!errand->result)
        problem_describe(problem, "%s", errand->trouble.text);
    return errand->result;
}

bool errand_do(struct errand *errand, const char *method, struct json *params,
               struct problem *problem)
{
    struct json *result = errand_call(errand, method, params, problem);
    bool succeeded = result != NULL;
    json_free(result);
    return succeeded;
}

bool errand_create(struct errand *errand, const char *name, const char *token,
                   struct problem *problem)
{
    struct json *params = json_new_object();
    json_add_string(params, "name", name);
    json_add_string(params, "token", token);
    if (errand->remote.invitation[0])
        json_add_string(params, "invite", errand->remote.invitation);
    return errand_do(errand, "account.create", params, problem);
}

/* The host may log in by a name alone. Does nothing if the arena has no such Golemist. */
static void reclaim_login(struct errand *errand, const char *name)
{
    struct json *params = json_new_object();
    json_add_string(params, "secret", errand->host_secret);
    if (!errand_do(errand, "admin.unlock", params, NULL))
        return;
    params = json_new_object();
    json_add_string(params, "name", name);
    json_add_boolean(params, "seat", false);
    struct json *login = errand_call(errand, "account.login", params, NULL);
    if (login && logins_set_token(link_arena(errand->link), json_get_string(login, "name", name),
                                  json_get_string(login, "token", ""), NULL)) {
        json_free(errand->arenas);
        errand->arenas = logins_load(NULL);
    }
    json_free(login);
}

static const char *find_token(struct errand *errand, const char *name)
{
    const char *arena = link_arena(errand->link);
    if (name && errand->host_secret && !logins_find(errand->arenas, arena, name))
        reclaim_login(errand, name);
    return json_string(logins_find(errand->arenas, link_arena(errand->link), name), NULL);
}

bool errand_has_login(struct errand *errand, const char *name)
{
    return find_token(errand, name) != NULL;
}

bool errand_log_in(struct errand *errand, const char *name, struct problem *problem)
{
    const char *token = find_token(errand, name);
    if (!token)
        return problem_set(problem, "This computer has no Golemist%s%s in that arena.",
                           name ? " called " : "", name ? name : "");
    struct json *params = json_new_object();
    json_add_string(params, "token", token);
    json_add_boolean(params, "seat", false);
    return errand_do(errand, "account.login", params, problem);
}
