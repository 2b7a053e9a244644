/* The arenas that this computer has been to, and its logins there, as the platform saves them.
 * Logins are filed under the arena's lasting id:
 *
 *     {"version": 1, "arenas": {ID: {"name", "address", "path", "key", "hosts", "local",
 *                                    "logins": {NAME: TOKEN}}}}
 *
 * "hosts" lists the names that an authority vouched for with that key, as link_server_names does.
 * "path" is there if the arena was reached by a link with one, as link_web_path gives it.
 * Arenas and logins are in the order of their last use, the latest last. */
#pragma once

#include "client/link/link.h"
#include "common/json/json.h"

struct known_login {
    const char *name, *token;
};

struct known_arena {
    const char *id, *name, *hosts;
    const char *address, *path, *key; /* each may be NULL */
    bool is_local;
    struct known_login *logins;
    int login_count;
};

struct logins {
    struct known_arena *arenas;
    int count;
    bool is_unreadable; /* it is then empty */
    struct region memory;
};

MUST_USE struct logins logins_load(const struct link *link, struct problem *problem);
void logins_free(struct logins *logins);

/* The arena that the link is at. One that is not known has no logins. */
const struct known_arena *logins_here(const struct logins *logins, const struct link *link);

/* The login there whose name reads the same as this one, or NULL. With a NULL name, the latest. */
const struct known_login *logins_find(const struct logins *logins, const struct link *link,
                                      const char *name);

/* Any server can claim an id, so the id alone never earns it a token. */
enum trust {
    TRUST_NEW,         /* nothing is known of this arena or this address */
    TRUST_KNOWN,       /* it has proved to be the arena that was here before */
    TRUST_KEY_CHANGED, /* the address or the id is known, with another key */
    TRUST_UNPROVEN,    /* the id is known from another address, and no key has proved it */
};

/* What a server has shown of itself. */
struct sighting {
    const char *id;
    const char *name;
    const char *address;     /* as net_endpoint_format writes it */
    const char *path;        /* NULL or empty for none */
    const char *key;         /* NULL without TLS */
    const char *claimed_key; /* what hello says that it is, or NULL */
    const char *hosts;       /* as link_server_names gives them */
    bool verified;           /* by a certificate authority, for this address */
    bool local;              /* this user's own server, found through its endpoint file */
};

/* What a ready link has seen. It borrows from the link. */
struct sighting logins_sighting(const struct link *link, bool local);

/* Judges a server. `old_key` receives the key that was expected, or NULL. */
enum trust logins_judge(const struct logins *logins, const struct sighting *sighting,
                        const char **old_key);

/* Records the arena, and pins its key to its id and address. */
MUST_USE bool logins_remember_arena(const struct link *link, const struct sighting *sighting,
                                    struct problem *problem);

/* Keeps a login as the arena's latest, or forgets it when `token` is NULL. */
MUST_USE bool logins_set_token(const struct link *link, const char *name, const char *token,
                               struct problem *problem);
