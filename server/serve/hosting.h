/* The server's doors: its listeners, TLS, admin socket, endpoint file, LAN announcement, and the
 * opening in the router. */
#pragma once

#include "server/accounts/secrets.h"
#include "server/router/opening.h"
#include "server/serve/certificate.h"
#include "server/session/listener.h"

/* Set the first group, and leave the rest zero. */
struct hosting {
    uv_loop_t *loop;
    const struct settings *settings;
    const struct data_folder *folder;
    struct store *store;
    struct stored_identity *identity;
    struct sessions *sessions;
    const struct log *log;
    struct opening *opening; /* hosting_stop destroys it */

    struct tls_context *tls;
    char fingerprint[TLS_FINGERPRINT_SIZE];
    struct listener *listener;
    struct listener *guest_listener; /* while admin.open is in force */
    struct listener *admin_socket;
    struct listener *proxy_socket;
    struct announcement *announcement;
    char *endpoint_path;
    char secret[SECRET_TOKEN_SIZE]; /* whoever can read the endpoint file is the host */
    bool is_kept;                   /* running for the guests, however idle */
    bool wants_internet;
};

/* Starts listening. Call hosting_stop even if it fails. */
MUST_USE bool hosting_start(struct hosting *hosting, struct problem *problem);

/* Closes every door. The sessions stay. Harmless when stopped already. */
void hosting_stop(struct hosting *hosting);

/* Reads the certificate again. On failure the old one stays. */
MUST_USE bool hosting_load_certificate(struct hosting *hosting, struct problem *problem);

/* Listens for guests as well, unless the network can get in already. */
MUST_USE bool hosting_open_to_guests(struct hosting *hosting, const struct net_endpoint *endpoint,
                                     struct problem *problem);

/* Stops listening for guests, and dismisses those who came. */
void hosting_close_to_guests(struct hosting *hosting);

/* Whether to have the router forward the port, whenever the server listens on every address. */
void hosting_set_internet(struct hosting *hosting, bool is_wanted);

/* Where the internet comes in: as the host named it, or else as the router did. The host is empty
 * if neither has, and a port of 0 stands for the listener's. */
struct net_endpoint hosting_public_endpoint(const struct hosting *hosting);

/* Where others come in: the guests' listener if there is one. */
const struct net_endpoint *hosting_endpoint(const struct hosting *hosting);
