/* The two kinds of token.
 *
 * One that is made where it can be overheard is *play-only*. It works only from the local network
 * that it was made on, and cannot moderate, set a password, or replace or delete the account. It is
 * stored as the hash of the network's name and the token, so that no look-up from elsewhere finds
 * it and none can mistake it for a full one. A full token never works where it can be overheard. */
#pragma once

#include "common/net/address.h"
#include "server/api/account/account_services.h"

/* Whether the session is on a local network at all; and if so, its name. */
MUST_USE bool tokens_network(struct account_services *services, const struct session *session,
                             char name[NET_ADDRESS_TEXT_SIZE]);

struct secret_hash tokens_hash(struct account_services *services, const struct session *session,
                               const char *token, bool is_play_only);

/* `owner` is NULL if the token is nobody's from where the session is. `ok` is as in accounts_load.
 */
typedef void token_owner_fn(void *context, struct account *owner, bool is_play_only, bool ok);

/* The session and the token must last until `found` is called. */
void tokens_find_owner(struct account_services *services, const struct session *session,
                       const char *token, token_owner_fn *found, void *context);
