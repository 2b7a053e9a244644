/* Opens and closes the server's doors. */
#include "server/serve/hosting.h"

#include <stdlib.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/text.h"
#include "common/discovery/announce.h"
#include "server/log/log.h"
#include "server/serve/join.h"

enum {
    ENDPOINT_FILE_VERSION = 1
};

const struct net_endpoint *hosting_endpoint(const struct hosting *hosting)
{
    return listener_endpoint(hosting->guest_listener ? hosting->guest_listener : hosting->listener);
}

struct net_endpoint hosting_public_endpoint(const struct hosting *hosting)
{
    struct net_endpoint named = hosting->settings->public_endpoint;
    struct net_endpoint opened = opening_endpoint(hosting->opening);
    if (named.port == 0)
        named.port = opened.port;
    return named.host[0] ? named : opened;
}

void hosting_set_internet(struct hosting *hosting, bool is_wanted)
{
    const struct net_endpoint *endpoint = hosting_endpoint(hosting);
    hosting->wants_internet = is_wanted;
    opening_want(hosting->opening,
                 is_wanted && net_endpoint_is_everywhere(endpoint) ? endpoint->port : 0);
}

static void update_announcement(struct hosting *hosting)
{
    announcement_stop(hosting->announcement);
    hosting->announcement = NULL;
    if (hosting->listener && hosting->settings->lan_announce &&
        !join_is_loopback(hosting_endpoint(hosting))) {
        hosting->announcement = announcement_start(
            hosting->settings->server_name, hosting_endpoint(hosting), hosting->identity->id);
    }
}

bool hosting_load_certificate(struct hosting *hosting, struct problem *problem)
{
    struct tls_context *tls = certificate_load(hosting->settings, hosting->folder, hosting->store,
                                               hosting->identity, problem);
    if (!tls)
        return false;
    sessions_set_tls(hosting->sessions, tls);
    if (hosting->tls)
        tls_context_free(hosting->tls);
    hosting->tls = tls;
    text_copy(hosting->fingerprint, sizeof hosting->fingerprint, tls_context_fingerprint(tls));
    return true;
}

/* Some volumes take no sockets, and the game is worth more than its admin command. */
static void open_admin_socket(struct hosting *hosting)
{
    struct problem problem;
    char *path = data_folder_admin_socket(hosting->folder);
    hosting->admin_socket =
        listener_open_socket(hosting->loop, path, hosting->sessions, ORIGIN_ADMIN_SOCKET, &problem);
    if (!hosting->admin_socket)
        LOG_WARNING(hosting->log, "no_admin_socket", LOG_TEXT("cause", problem.text));
    free(path);
}

static bool open_proxy_socket(struct hosting *hosting, struct problem *problem)
{
    const char *path = hosting->settings->proxy_socket;
    if (!path)
        return true;
    hosting->proxy_socket =
        listener_open_socket(hosting->loop, path, hosting->sessions, ORIGIN_PROXY_SOCKET, problem);
    return hosting->proxy_socket ||
           problem_set(
               problem,
               "%s; --proxy-socket needs a free name in a folder that this user may write in",
               problem->text);
}

static bool write_endpoint_file(struct hosting *hosting, struct problem *problem)
{
    struct net_endpoint endpoint = *listener_endpoint(hosting->listener);
    if (net_endpoint_is_everywhere(&endpoint))
        text_copy(endpoint.host, sizeof endpoint.host, "127.0.0.1");
    char address[NET_ENDPOINT_TEXT_SIZE];
    net_endpoint_format(&endpoint, address);
    struct json *description = json_new_object();
    json_add_integer(description, "version", ENDPOINT_FILE_VERSION);
    json_add_string(description, "address", address);
    json_add_integer(description, "pid", getpid());
    json_add_string(description, "arena", hosting->identity->id);
    json_add_string(description, "secret", hosting->secret);
    struct buffer text = {0};
    json_print_pretty(description, &text);
    hosting->endpoint_path = data_folder_file(hosting->folder, "endpoint.json");
    bool written = file_replace(hosting->endpoint_path, text.data, text.length, 0600, problem);
    buffer_free(&text);
    json_free(description);
    return written;
}

bool hosting_start(struct hosting *hosting, struct problem *problem)
{
    secret_make_token(hosting->secret);
    if (!hosting_load_certificate(hosting, problem))
        return false;
    hosting->listener = listener_open(hosting->loop, &hosting->settings->listen_endpoint,
                                      hosting->sessions, ORIGIN_LISTENER, problem);
    if (!hosting->listener || !open_proxy_socket(hosting, problem))
        return false;
    open_admin_socket(hosting);
    update_announcement(hosting);
    if (!write_endpoint_file(hosting, problem))
        return false;
    hosting_set_internet(hosting, hosting->settings->internet);
    return true;
}

void hosting_stop(struct hosting *hosting)
{
    if (hosting->endpoint_path)
        unlink(hosting->endpoint_path);
    free(hosting->endpoint_path);
    hosting->endpoint_path = NULL;
    opening_destroy(hosting->opening);
    hosting->opening = NULL;
    listener_close(hosting->listener);
    listener_close(hosting->guest_listener);
    listener_close(hosting->admin_socket);
    listener_close(hosting->proxy_socket);
    hosting->listener = hosting->guest_listener = NULL;
    hosting->admin_socket = hosting->proxy_socket = NULL;
    update_announcement(hosting);
    if (hosting->tls)
        tls_context_free(hosting->tls);
    hosting->tls = NULL;
}

bool hosting_open_to_guests(struct hosting *hosting, const struct net_endpoint *endpoint,
                            struct problem *problem)
{
    if (hosting->guest_listener || !join_is_loopback(listener_endpoint(hosting->listener)))
        return true;
    hosting->guest_listener =
        listener_open(hosting->loop, endpoint, hosting->sessions, ORIGIN_GUEST, problem);
    if (!hosting->guest_listener)
        return false;
    update_announcement(hosting);
    hosting_set_internet(hosting, hosting->wants_internet);
    LOG_INFO(hosting->log, "opened_to_guests", LOG_NUMBER("port", hosting_endpoint(hosting)->port));
    return true;
}

void hosting_close_to_guests(struct hosting *hosting)
{
    hosting->is_kept = false;
    if (!hosting->guest_listener)
        return;
    LOG_INFO(hosting->log, "closed_to_guests", LOG_NUMBER("port", hosting_endpoint(hosting)->port));
    listener_close(hosting->guest_listener);
    hosting->guest_listener = NULL;
    update_announcement(hosting);
    hosting_set_internet(hosting, hosting->settings->internet);
    struct session *session = NULL;
    while ((session = sessions_next(hosting->sessions, session))) {
        if (session_origin(session) == ORIGIN_GUEST) {
            session_dismiss(session, "hosting_ended",
                            "The host has closed the arena. Your progress there is kept.");
        }
    }
}
