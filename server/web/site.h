/* What the arena answers a browser: the page's files, the WebSocket at /ws, or a refusal. */
#pragma once

#include "common/base/buffer.h"
#include "common/net/address.h"
#include "server/web/request.h"

enum {
    SITE_ETAG_SIZE = 2 + 16 + 1
};

struct site {
    const char *public_host; /* the name by which the host says that it is known; may be empty */
    const char *public_url;  /* the page's address behind a proxy, or NULL */
    /* Whether an address is on the local network, where plain HTTP is allowed. */
    bool (*is_local)(void *context, const struct net_address *address);
    void *context;
    char etag[SITE_ETAG_SIZE]; /* set by site_prepare */
};

void site_prepare(struct site *site);

/* Whether this program was built with the page. Without it there is still the WebSocket. */
bool site_has_page(void);

struct visitor {
    struct net_address address;
    bool is_encrypted;
    bool is_web_proxy;     /* the peer is listed as one, so what it forwards is believed */
    bool used_public_name; /* set by site_answer: it asked for a name on the internet */
};

struct site_answer {
    struct buffer head; /* the caller frees it */
    const char *body;   /* static */
    size_t body_length;
    bool opens_websocket;
};

/* Behind a listed proxy, `visitor` becomes the player whom the proxy names. */
MUST_USE struct site_answer site_answer(const struct site *site, const struct request *request,
                                        struct visitor *visitor);

/* `status` is as in "400 Bad Request". Both must be static. */
MUST_USE struct site_answer site_refusal(const char *status, const char *sentence);
