/* Reading and writing HOST:PORT. */
#include "common/endpoint/endpoint.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

static bool is_host_text(const char *host)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:%";
    return host[strspn(host, allowed)] == '\0';
}

/* Finds the host in `text`, and returns what follows it; NULL when a bracket is not closed. */
static const char *split_host(const char *text, const char **host, size_t *length)
{
    if (text[0] == '[') {
        *host = text + 1;
        *length = strcspn(*host, "]");
        return (*host)[*length] == ']' ? *host + *length + 1 : NULL;
    }
    /* With two colons or more it is a bare IPv6 address, which cannot carry a port. */
    *host = text;
    *length = strchr(text, ':') == strrchr(text, ':') ? strcspn(text, ":") : strlen(text);
    return text + *length;
}

bool net_endpoint_parse(const char *text, uint16_t default_port, struct net_endpoint *endpoint,
                        struct problem *problem)
{
    const char *host;
    size_t length;
    const char *rest = split_host(text, &host, &length);
    struct net_endpoint parsed = {.port = default_port};
    snprintf(parsed.host, sizeof parsed.host, "%.*s", (int)length, host);
    if (rest == NULL || (rest[0] != '\0' && rest[0] != ':') || text[0] == '\0' ||
        length >= sizeof parsed.host || !is_host_text(parsed.host) || strchr(text, '/') != NULL)
        return problem_set(problem, "'%s' is not an address; write HOST or HOST:PORT", text);

    /* The system would read a bare number as an IPv4 address, which nobody means. */
    if (text[strspn(text, "0123456789")] == '\0')
        return problem_set(problem, "'%s' is not an address; for a port, write :%s", text, text);

    if (rest[0] == ':') {
        int64_t port;
        if (!text_to_integer(rest + 1, 0, UINT16_MAX, &port))
            return problem_set(problem, "the port in '%s' must be a number up to 65535", text);
        parsed.port = (uint16_t)port;
    }
    *endpoint = parsed;
    return true;
}

void net_endpoint_format(const struct net_endpoint *endpoint, char text[NET_ENDPOINT_TEXT_SIZE])
{
    snprintf(text, NET_ENDPOINT_TEXT_SIZE, strchr(endpoint->host, ':') ? "[%s]:%u" : "%s:%u",
             endpoint->host, (unsigned)endpoint->port);
}
