/* The parts of a running server. Only server/serve sees them all; each part gets what it uses. */
#pragma once

#include "server/api/account/account_services.h"
#include "server/log/log.h"
#include "server/serve/hosting.h"
#include "server/web/site.h"

struct game {
    struct ignores *ignores;
    struct chat *chat;
    struct arena *arena;
    struct tournaments *tournaments;
    struct expeditions *expeditions;
};

/* In the order they are opened. Each is NULL until then. */
struct server {
    const struct settings *settings;
    struct log log;
    uv_loop_t loop;
    struct schemas *schemas;
    struct house_rules rules;
    struct data_folder folder;
    struct store *store;
    struct stored_identity identity;
    struct clock *clock;
    struct topics *topics;
    struct sessions *sessions;
    struct account_services account_services;
    struct site site;
    struct gate *gate;
    struct game game;
    struct monitor *monitor;
    struct hosting hosting;

    struct reload *reloads; /* the first is under way */
    uint64_t started_ms;    /* by the loop's time */
    bool is_stopping;
    bool has_failed;
};

/* server.c: opens every part, and listens. Call server_close even if it fails. */
MUST_USE bool server_open(struct server *server, const struct settings *settings,
                          struct buffer *faults);
void server_close(struct server *server);

/* Has the server stop once this turn of the loop is over. */
void server_request_stop(struct server *server, const char *cause);

/* reload.c: loads the content that the settings ask for, on any thread. As content_load. */
MUST_USE const struct content *server_load_content(const struct server *server,
                                                   struct buffer *faults);

/* Reads the certificate and the content again, and then answers any `call`. */
void server_reload(struct server *server, struct call *call);

/* game.c: the rules of play, and their methods. Call game_close even if opening fails. */
MUST_USE bool game_open(struct server *server, struct problem *problem);
void game_close(struct game *game);

/* host_methods.c: the admin methods that concern the process itself. */
void host_methods_add(struct server *server);
