/* Guards and routes the editor's requests. */
#include "server/editor/site.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/base/embedded.h"

extern const struct embedded_folder embedded_editor_page;

/* Any page in the browser can send requests here. One from a name that was made to point at this
 * computer has that name as its Host, and one from another site has that site as its Origin. */
static bool is_from_own_page(const struct site *site, const struct http_exchange *exchange)
{
    static const char *const names[] = {"127.0.0.1", "localhost"};
    const char *host = http_header(exchange, "Host");
    const char *origin = http_header(exchange, "Origin");
    for (size_t i = 0; host != NULL && i < COUNT_OF(names); i++) {
        char own[NET_ENDPOINT_TEXT_SIZE];
        snprintf(own, sizeof own, "http://%s:%u", names[i], (unsigned)site->endpoint.port);
        if (strcmp(host, own + strlen("http://")) == 0)
            return origin == NULL || strcmp(origin, own) == 0;
    }
    return false;
}

/* Other users of this computer can reach its loopback too. */
static bool has_token(const struct site *site, const struct http_exchange *exchange)
{
    const char *token = http_query(exchange, "token");
    size_t length = strlen(site->token);
    return token != NULL && strlen(token) == length &&
           sodium_memcmp(token, site->token, length) == 0;
}

static bool serve_file(struct http_exchange *exchange, const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css"},
        {".js", "text/javascript"},
        {".wasm", "application/wasm"},
        {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < embedded_editor_page.count; i++) {
        const struct embedded_file *file = &embedded_editor_page.files[i];
        for (size_t type = 0; strcmp(file->path, name) == 0 && type < COUNT_OF(types); type++) {
            if (strstr(name, types[type][0]) != NULL) {
                exchange->content_type = types[type][1];
                buffer_append(&exchange->body, file->text, file->length);
                return true;
            }
        }
    }
    return false;
}

static void serve_action(struct site *site, struct http_exchange *exchange,
                         const struct action *action)
{
    struct problem problem;
    struct json *request =
        json_parse(buffer_text(&exchange->upload), exchange->upload.length, &problem);
    if (request != NULL &&
        schema_require(site->editor.mod.schemas, "editor_request", request, &problem)) {
        struct json *answer = json_new_object();
        exchange->status = action->run(&site->editor, request, answer);
        exchange->content_type = "application/json";
        json_print(answer, &exchange->body);
        json_free(answer);
    } else {
        http_say(exchange, HTTP_BAD_REQUEST, problem.text);
    }
    json_free(request);
}

static void serve_with_token(struct site *site, struct http_exchange *exchange)
{
    if (strcmp(exchange->path, "/") == 0 && serve_file(exchange, "index.html"))
        return;
    for (const struct action *action = editor_actions; action->path != NULL; action++) {
        if (strcmp(exchange->path, action->path) != 0)
            continue;
        if (exchange->is_post)
            serve_action(site, exchange, action);
        else
            http_say(exchange, HTTP_METHOD_NOT_ALLOWED, "Use POST.");
        return;
    }
    http_say(exchange, HTTP_NOT_FOUND, "There is no such page.");
}

/* Scripts and styles hold nothing of the mod, so they need no token. */
static bool serve_asset(struct http_exchange *exchange)
{
    return exchange->path[0] == '/' && strcmp(exchange->path, "/index.html") != 0 &&
           serve_file(exchange, exchange->path + 1);
}

bool editor_has_page(void)
{
    return embedded_editor_page.count > 0;
}

void site_handle(void *context, struct http_exchange *exchange)
{
    struct site *site = context;
    if (!is_from_own_page(site, exchange))
        http_say(exchange, HTTP_FORBIDDEN, "The editor answers only its own page.");
    else if (has_token(site, exchange))
        serve_with_token(site, exchange);
    else if (!serve_asset(exchange))
        http_say(exchange, HTTP_FORBIDDEN, "Open the address that `golemistd edit` printed.");
}
