/* Reads the certificate and the content again, on SIGHUP or admin.reload. Content is checked off
 * the loop, one reload at a time, and replaces the old only if it has no fault. */
#include <stdlib.h>
#include <string.h>
#include <utlist.h>

#include "common/base/memory.h"
#include "common/content/content.h"
#include "server/api/refusals.h"
#include "server/serve/server.h"

struct reload {
    uv_work_t request;
    struct server *server;
    struct call *call; /* NULL for a signal */
    const struct content *content;
    struct buffer faults; /* a line each */
    struct reload *next;
};

const struct content *server_load_content(const struct server *server, struct buffer *faults)
{
    const struct content *content =
        content_load(server->schemas, server->settings->content, faults);
    if (content && !server->settings->ageing)
        content_stop_ageing(content);
    return content;
}

static void load_content(uv_work_t *request)
{
    struct reload *reload = request->data;
    reload->content = server_load_content(reload->server, &reload->faults);
}

/* Takes over the reference, and returns whether the content differs from the old. */
static bool adopt_content(struct server *server, const struct content *content)
{
    if (strcmp(content_text(content), content_text(server->rules.content)) == 0) {
        content_release(content);
        return false;
    }
    content_release(server->rules.content);
    server->rules.content = content;
    sessions_notify(server->sessions, "content.changed", json_new_object(), NULL, NULL);
    return true;
}

/* Logs each fault, and returns them as an array. */
static struct json *report_faults(const struct server *server, struct buffer *faults)
{
    struct json *list = json_new_array();
    char *rest = faults->data;
    for (char *fault; (fault = strsep(&rest, "\n")) && *fault;) {
        LOG_ERROR(&server->log, "reload_fault", LOG_TEXT("fault", fault));
        json_add_string(list, NULL, fault);
    }
    return list;
}

static void answer(struct call *call, bool has_changed, struct json *faults)
{
    struct json *object = json_new_object();
    if (json_first(faults)) {
        json_add(object, "faults", json_copy(faults));
        call_refuse_with(call, api_refusal_word(API_REFUSAL_RELOAD_FAILED),
                         api_refusal_sentence(API_REFUSAL_RELOAD_FAILED), object);
    } else {
        json_add_boolean(object, "content_changed", has_changed);
        call_reply(call, object);
    }
}

static void start_first(struct server *server);

static void on_content_loaded(uv_work_t *request, int status)
{
    (void)status;
    struct reload *reload = request->data;
    struct server *server = reload->server;
    bool has_changed = reload->content && adopt_content(server, reload->content);
    struct problem problem;
    if (!server->is_stopping && !hosting_load_certificate(&server->hosting, &problem))
        buffer_format(&reload->faults, "%s\n", problem.text);
    struct json *faults = report_faults(server, &reload->faults);
    LOG_INFO(&server->log, "reloaded", LOG_NUMBER("faults", json_count(faults)),
             LOG_TEXT("content", has_changed ? "changed" : "same"),
             LOG_TEXT("fingerprint", server->hosting.fingerprint));
    if (reload->call)
        answer(reload->call, has_changed, faults);
    json_free(faults);
    buffer_free(&reload->faults);
    server->reloads = reload->next;
    free(reload);
    start_first(server);
}

static void start_first(struct server *server)
{
    if (server->reloads)
        uv_queue_work(&server->loop, &server->reloads->request, load_content, on_content_loaded);
}

void server_reload(struct server *server, struct call *call)
{
    struct reload *reload = memory_allocate(sizeof *reload);
    reload->request.data = reload;
    reload->server = server;
    reload->call = call;
    LL_APPEND(server->reloads, reload);
    if (server->reloads == reload)
        start_first(server);
}
