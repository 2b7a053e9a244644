/* Who may come in: bans, invitations, and the limits on guesses and new accounts. Bans and
 * invitations are all in memory, and every change adds to the store's open change set. */
#pragma once

#include "server/accounts/secrets.h"
#include "server/store/moderation.h"

struct admission;
struct clock;
struct session;
struct uv_loop_s;

struct admission_policy {
    const char *join_password; /* NULL for none */
    bool is_invite_only;
    bool is_public;
    size_t max_players;
    int64_t guesses_per_minute;
    int64_t accounts_per_hour;
};

enum admission_access {
    ADMISSION_OPEN,
    ADMISSION_PRIVATE, /* open to neighbours, and by invitation to everyone else */
    ADMISSION_PASSWORD,
    ADMISSION_INVITE,
};

MUST_USE struct admission *admission_open(struct uv_loop_s *loop, struct store *store,
                                          struct clock *clock,
                                          const struct admission_policy *policy,
                                          struct problem *problem);
void admission_close(struct admission *admission);

const struct admission_policy *admission_policy(const struct admission *admission);

/* Whom the arena lets in. */
enum admission_access admission_access(const struct admission *admission);

/* What a newcomer on this session needs, which is never ADMISSION_PRIVATE. */
enum admission_access admission_access_for(struct admission *admission,
                                           const struct session *session);

/* The protocol's word for it. */
const char *admission_access_word(enum admission_access access);

/* Switching it on also ends the invitation in the join commands that were handed out. */
void admission_set_invite_only(struct admission *admission, bool is_invite_only);

/* Copies the ban. */
void admission_ban(struct admission *admission, const struct ban *ban);

/* False if there was no such ban in force. */
bool admission_unban(struct admission *admission, enum ban_kind kind, const char *target);

/* The ban in force on that name or on the session's address, or NULL. The host has none. It lasts
 * until the bans next change. */
const struct ban *admission_find_ban(struct admission *admission, const char *name,
                                     const struct session *session);

/* The invitation that the join command carries, or "" on an open arena. It admits any number of
 * newcomers, over restarts, for one to two weeks, or until the join password changes. */
void admission_join_invite(const struct admission *admission, char code[SECRET_CODE_SIZE]);

/* Ends every invitation, the join command's too. */
void admission_revoke_invites(struct admission *admission);

void admission_add_invite(struct admission *admission, const struct invite *invite);
bool admission_has_invite(struct admission *admission, const char *code);

/* Takes one use of an invitation for which admission_has_invite has just been true. */
void admission_use_invite(struct admission *admission, const char *code);

/* Each returns 0, having counted the attempt, or the milliseconds to wait. A guess counts against
 * the address, and against the account unless that is 0. Trusted sessions are never counted. */
int64_t admission_take_new_account(struct admission *admission, const struct session *session);
int64_t admission_take_guess(struct admission *admission, const struct session *session,
                             int64_t account);

/* Uncounts a guess that was right. */
void admission_refund_guess(struct admission *admission, const struct session *session,
                            int64_t account);

/* Whether many strangers may come from this one address, as they do from a container's gateway. */
struct net_address;
bool admission_is_shared_address(struct admission *admission, const struct net_address *address);

/* Whether it is on a local network: a neighbour, or a private address that stands for one device,
 * as the LAN's do to a container. */
bool admission_is_local(struct admission *admission, const struct net_address *address);
