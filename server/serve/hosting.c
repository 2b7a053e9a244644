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
        listener_open_admin_socket(hosting->loop, path, hosting->sessions, &problem);
    if (!hosting->admin_socket)
        LOG_WARNING(hosting->log, "no_admin_socket", LOG_TEXT("cause", problem.text));
    free(path);
}

static bool write_endpoint_file(struct hosting *hosting, struct problem *problem)
{
    struct net_endpoint endpoint = *listener_endpoint(hosting->listener);
    if (join_is_everywhere(&endpoint))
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
    if (!hosting->listener)
        return false;
    open_admin_socket(hosting);
    update_announcement(hosting);
    return write_endpoint_file(hosting, problem);
}

void hosting_stop(struct hosting *hosting)
{
    if (hosting->endpoint_path)
        unlink(hosting->endpoint_path);
    free(hosting->endpoint_path);
    hosting->endpoint_path = NULL;
    listener_close(hosting->listener);
    listener_close(hosting->guest_listener);
    listener_close(hosting->admin_socket);
    hosting->listener = hosting->guest_listener = hosting->admin_socket = NULL;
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
    struct session *session = NULL;
    while ((session = sessions_next(hosting->sessions, session))) {
        if (session_origin(session) == ORIGIN_GUEST) {
            session_dismiss(session, "hosting_ended",
                            "The host has closed the arena. Your progress there is kept.");
        }
    }
}
