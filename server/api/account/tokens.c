#include "server/api/account/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/session/session.h"

struct search {
    struct account_services *services;
    const struct session *session;
    const char *token;
    bool is_play_only; /* the kind that is being looked for */
    token_owner_fn *found;
    void *context;
};

/* A device is given another address now and then, but within the same /16, or /64 in IPv6. */
bool tokens_network(struct account_services *services, const struct session *session,
                    char name[NET_ADDRESS_TEXT_SIZE])
{
    struct net_address address;
    if (!net_address_parse(session_address(session), &address) ||
        !admission_is_local(services->admission, &address))
        return false;
    size_t kept_bytes = net_address_is_ipv4(&address) ? 14 : 8;
    memset(address.bytes + kept_bytes, 0, sizeof address.bytes - kept_bytes);
    net_address_format(&address, name);
    return true;
}

struct secret_hash tokens_hash(struct account_services *services, const struct session *session,
                               const char *token, bool is_play_only)
{
    struct secret_hash hash = secret_hash(token);
    if (is_play_only) {
        char network[NET_ADDRESS_TEXT_SIZE];
        hash = secret_hash_within(tokens_network(services, session, network) ? network : "", &hash);
    }
    return hash;
}

static void look(struct search *search);

static void on_looked(void *context, struct account *owner, bool ok)
{
    struct search *search = context;
    char network[NET_ADDRESS_TEXT_SIZE];
    if (ok && !owner && !search->is_play_only &&
        tokens_network(search->services, search->session, network)) {
        search->is_play_only = true;
        look(search);
        return;
    }
    search->found(search->context, owner, search->is_play_only, ok);
    free(search);
}

static void look(struct search *search)
{
    struct secret_hash hash =
        tokens_hash(search->services, search->session, search->token, search->is_play_only);
    accounts_load_by_token(search->services->accounts, &hash, on_looked, search);
}

void tokens_find_owner(struct account_services *services, const struct session *session,
                       const char *token, token_owner_fn *found, void *context)
{
    struct search search = {services, session, token, session_is_exposed(session), found, context};
    look(memory_copy(&search, sizeof search));
}
