/* Each connection gets one answer and is then closed, so no request can hide in another's body. */
#include "server/web/site.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/embedded.h"
#include "common/net/websocket.h"

/* Each file is packed with gzip, and named NAME.gz. */
extern const struct embedded_folder embedded_page;

#define SAFETY_HEADERS                                                                           \
    "Content-Security-Policy: default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; "        \
    "style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "                    \
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'\r\n"         \
    "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\nCache-Control: no-cache" \
    "\r\nConnection: close\r\n"

static const struct {
    const char *path, *file, *type;
} files[] = {
    {"/", "index.html.gz", "text/html; charset=utf-8"},
    {"/page.js", "page.js.gz", "text/javascript; charset=utf-8"},
    {"/page.css", "page.css.gz", "text/css; charset=utf-8"},
    {"/icon.svg", "icon.svg.gz", "image/svg+xml"},
    {"/core.wasm", "core.wasm.gz", "application/wasm"},
};

bool site_has_page(void)
{
    return embedded_page.count > 0;
}

/* One tag for all the files: when it changes, a page that is open knows to load itself again. */
void site_prepare(struct site *site)
{
    unsigned char hash[crypto_shorthash_KEYBYTES] = {0};
    for (size_t index = 0; index < embedded_page.count; index++) {
        const struct embedded_file *file = &embedded_page.files[index];
        unsigned char next[crypto_shorthash_BYTES];
        crypto_shorthash(next, (const unsigned char *)file->text, file->length, hash);
        memcpy(hash, next, sizeof next);
    }
    char hex[2 * crypto_shorthash_BYTES + 1];
    snprintf(site->etag, sizeof site->etag, "\"%s\"",
             sodium_bin2hex(hex, sizeof hex, hash, crypto_shorthash_BYTES));
}

struct site_answer site_refusal(const char *status, const char *sentence)
{
    struct site_answer answer = {.body = sentence, .body_length = strlen(sentence)};
    buffer_format(&answer.head,
                  "HTTP/1.1 %s\r\n" SAFETY_HEADERS
                  "Content-Type: text/plain; charset=utf-8\r\nContent-Length: %zu\r\n\r\n",
                  status, answer.body_length);
    return answer;
}

/* Each proxy adds to the end of such a header, and only the nearest is believed. */
static const char *last_value(const struct request *request, enum request_header header)
{
    const char *values = request_header(request, header), *comma = strrchr(values, ',');
    return comma ? comma + 1 + strspn(comma + 1, " ") : values;
}

static bool has_header(const struct request *request, enum request_header header)
{
    return request_header(request, header)[0] != '\0';
}

static bool is_forwarded(const struct request *request)
{
    return has_header(request, HEADER_FORWARDED) || has_header(request, HEADER_FORWARDED_FOR) ||
           has_header(request, HEADER_FORWARDED_PROTO) || has_header(request, HEADER_REAL_IP) ||
           has_header(request, HEADER_FORWARDED_HOST) || has_header(request, HEADER_VIA);
}

/* Any web site can point a name of its own at this computer, and so make itself our origin. It
 * cannot do that with an address or a local name, or show a certificate for its name here. */
static bool is_own_name(const struct site *site, const char *name)
{
    struct net_address address;
    return net_address_parse(name, &address) || net_name_is_local(name) ||
           strcasecmp(name, site->public_host) == 0;
}

static bool is_public_name(const char *name)
{
    struct net_address address;
    return net_address_parse(name, &address) ? !net_address_is_private(&address)
                                             : !net_name_is_local(name);
}

/* A program sends no origin. A browser always does, and no page can change it. */
static bool is_own_origin(const char *origin, const char *host, bool is_encrypted)
{
    const char *scheme = is_encrypted ? "https://" : "http://";
    return origin[0] == '\0' || (strncasecmp(origin, scheme, strlen(scheme)) == 0 &&
                                 strcasecmp(origin + strlen(scheme), host) == 0);
}

static struct site_answer open_websocket(const struct request *request)
{
    if (strcasecmp(request_header(request, HEADER_UPGRADE), "websocket") != 0 ||
        strcmp(request_header(request, HEADER_WEBSOCKET_VERSION), "13") != 0 ||
        !has_header(request, HEADER_WEBSOCKET_KEY))
        return site_refusal("400 Bad Request", "This address takes a WebSocket, version 13.\n");
    char accept[WEBSOCKET_ACCEPT_SIZE];
    websocket_accept_key(request_header(request, HEADER_WEBSOCKET_KEY), accept);
    struct site_answer answer = {.opens_websocket = true};
    buffer_format(&answer.head,
                  "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                  "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                  accept);
    return answer;
}

static struct site_answer send_file(const struct site *site, const struct request *request,
                                    const struct embedded_file *file, const char *type)
{
    bool is_cached = strstr(request_header(request, HEADER_IF_NONE_MATCH), site->etag) != NULL;
    struct site_answer answer = {.body = file->text, .body_length = is_cached ? 0 : file->length};
    buffer_format(&answer.head,
                  "HTTP/1.1 %s\r\n" SAFETY_HEADERS "ETag: %s\r\nContent-Type: %s\r\n"
                  "Content-Encoding: gzip\r\nContent-Length: %zu\r\n\r\n",
                  is_cached ? "304 Not Modified" : "200 OK", site->etag, type, file->length);
    return answer;
}

/* Under a sub-path, some proxies take it off the request and others leave it on. */
static const char *path_within(const struct site *site, const struct request *request)
{
    const char *path = request_path(request);
    const char *base = site->public_url ? strchr(site->public_url + strlen("https://"), '/') : NULL;
    size_t length = base ? strlen(base) : 0;
    if (length > 0 && base[length - 1] == '/')
        length--;
    bool is_under = length > 0 && strncmp(path, base, length) == 0 &&
                    (path[length] == '/' || path[length] == '\0');
    return is_under ? path + length : path;
}

static struct site_answer find_file(const struct site *site, const struct request *request)
{
    for (size_t row = 0; row < COUNT_OF(files); row++)
        for (size_t index = 0; index < embedded_page.count; index++)
            if (strcmp(files[row].path, path_within(site, request)) == 0 &&
                strcmp(files[row].file, embedded_page.files[index].path) == 0)
                return send_file(site, request, &embedded_page.files[index], files[row].type);
    return site_refusal("404 Not Found",
                        site_has_page()
                            ? "There is nothing at this address.\n"
                            : "This arena was built without its page. Play with golemist join.\n");
}

/* The browser keeps the link's fragment. */
static struct site_answer send_to_https(const char *host, const char *path)
{
    struct site_answer answer = {0};
    buffer_format(&answer.head,
                  "HTTP/1.1 307 Temporary Redirect\r\n" SAFETY_HEADERS
                  "Location: https://%s%s/\r\nContent-Length: 0\r\n\r\n",
                  host, path);
    return answer;
}

static struct site_answer answer_visitor(const struct site *site, const struct request *request,
                                         struct visitor *visitor)
{
    static const char host_characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._:[]";
    const char *host = visitor->is_web_proxy && has_header(request, HEADER_FORWARDED_HOST)
                           ? last_value(request, HEADER_FORWARDED_HOST)
                           : request_header(request, HEADER_HOST);
    bool wants_websocket = strcmp(path_within(site, request), "/ws") == 0;
    struct net_endpoint named;
    if (host[0] == '\0' || host[strspn(host, host_characters)] != '\0' ||
        !net_endpoint_parse(host, NET_DEFAULT_PORT, &named, NULL))
        return site_refusal("400 Bad Request", "The request has no usable Host header.\n");
    visitor->used_public_name = is_public_name(named.host);
    if (!visitor->is_encrypted && !site->is_local(site->context, &visitor->address)) {
        return wants_websocket || visitor->is_web_proxy
                   ? site_refusal("403 Forbidden",
                                  "From outside its own network, this arena takes HTTPS only.\n")
                   : send_to_https(host, "");
    }
    if (!visitor->is_encrypted && !is_own_name(site, named.host)) {
        return site_refusal("421 Misdirected Request",
                            "This arena does not know itself by that name. Use its address, or "
                            "ask its host to give the name as --public-address.\n");
    }
    if (path_within(site, request)[0] == '\0') /* the page finds its files only after a slash */
        return send_to_https(host, request_path(request));
    if (!wants_websocket)
        return find_file(site, request);
    if (!is_own_origin(request_header(request, HEADER_ORIGIN), host, visitor->is_encrypted))
        return site_refusal("403 Forbidden", "Only the arena's own page may connect to it.\n");
    return open_websocket(request);
}

struct site_answer site_answer(const struct site *site, const struct request *request,
                               struct visitor *visitor)
{
    bool is_head = strcmp(request_method(request), "HEAD") == 0;
    struct site_answer answer;
    if (!is_head && strcmp(request_method(request), "GET") != 0) {
        answer = site_refusal("501 Not Implemented", "This arena takes only GET and HEAD.\n");
    } else if (!visitor->is_web_proxy && is_forwarded(request)) {
        /* Else everyone behind the proxy would count as a neighbour, or as this computer. */
        answer = site_refusal("403 Forbidden", "This came through a proxy that the arena does not "
                                               "know. Its host can list it with --web-proxy.\n");
    } else if (visitor->is_web_proxy &&
               !net_address_parse(last_value(request, HEADER_FORWARDED_FOR), &visitor->address)) {
        answer = site_refusal("403 Forbidden", "This address is listed as a proxy, which must name "
                                               "the player in X-Forwarded-For.\n");
    } else {
        if (visitor->is_web_proxy)
            visitor->is_encrypted =
                strcasecmp(last_value(request, HEADER_FORWARDED_PROTO), "https") == 0;
        answer = answer_visitor(site, request, visitor);
    }
    answer.body_length = is_head ? 0 : answer.body_length;
    return answer;
}
