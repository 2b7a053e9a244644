/* The arenas that this computer has been to, and its logins there, kept in logins.json in the
 * user's data folder. Logins are filed under the arena's lasting id:
 *
 *     {"version": 1, "arenas": {ID: {"name", "address", "key", "hosts", "local",
 *                                    "logins": {NAME: TOKEN}}}}
 *
 * "hosts" lists the names that an authority vouched for with that key, as link_server_names does.
 * Arenas and logins are in the order of their last use, the latest last. */
#pragma once

#include "client/link/link.h"
#include "common/json/json.h"

/* The "arenas" object, which the caller frees. NULL when the file cannot be read. */
MUST_USE struct json *logins_load(struct problem *problem);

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
    const char *key;         /* NULL without TLS */
    const char *claimed_key; /* what hello says that it is, or NULL */
    const char *hosts;       /* as link_server_names gives them */
    bool verified;           /* by a certificate authority, for this address */
    bool local;              /* this user's own server, found through its endpoint file */
};

/* What a ready link has seen. It borrows from the link. */
struct sighting logins_sighting(const struct link *link, bool local);

/* Judges a server. `old_key` receives the key that was expected, or NULL. */
enum trust logins_judge(const struct json *arenas, const struct sighting *sighting,
                        const char **old_key);

/* Records the arena, and pins its key to its id and address. */
MUST_USE bool logins_remember_arena(const struct sighting *sighting, struct problem *problem);

/* Keeps a login as the arena's latest, or forgets it when `token` is NULL. */
MUST_USE bool logins_set_token(const char *arena, const char *name, const char *token,
                               struct problem *problem);

/* The member of an arena's "logins" whose name reads the same as this one, or NULL. With a NULL
 * name, the latest. Its key is the name and its value the token. */
const struct json *logins_find(const struct json *arenas, const char *arena, const char *name);
