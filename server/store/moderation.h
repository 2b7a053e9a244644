/* Bans, invitations, the invite-only switch, and the log of what moderators did. Times are Unix
 * seconds. Text handed to a `visit` function lasts for that call. */
#pragma once

#include "server/store/accounts.h"

enum ban_kind {
    BAN_NAME,
    BAN_ADDRESS,
    BAN_KIND_COUNT,
};

struct ban {
    enum ban_kind kind;
    const char *target; /* a folded name, or an address */
    const char *reason;
    int64_t until; /* 0 is for ever */
};

struct invite {
    struct secret_hash hash;
    int64_t uses_left;
    int64_t until;
};

struct moderation_entry {
    int64_t at;
    const char *moderator; /* NULL for the host */
    const char *action;
    const char *target;
    const char *reason;
    bool is_about_address;
};

const char *ban_kind_word(enum ban_kind kind);

/* Each visits those still in force at `now`, oldest first. */
void store_bans_read(struct store_reader *reader, int64_t now,
                     void (*visit)(void *context, const struct ban *ban), void *context);
void store_invites_read(struct store_reader *reader, int64_t now,
                        void (*visit)(void *context, const struct invite *invite), void *context);

/* Each replaces an earlier one of the same target or hash. */
void store_ban_save(struct store *store, const struct ban *ban);
void store_invite_save(struct store *store, const struct invite *invite);

void store_ban_delete(struct store *store, enum ban_kind kind, const char *target);
void store_invite_delete(struct store *store, const struct secret_hash *hash);
void store_invites_delete(struct store *store);

/* The secret that the join command's invitation is worked out from; 0 until one is saved. */
int64_t store_join_seed_read(struct store_reader *reader);
void store_join_seed_save(struct store *store, int64_t seed);

bool store_invite_only_read(struct store_reader *reader);
void store_invite_only_save(struct store *store, bool is_invite_only);

void store_moderation_add(struct store *store, const struct moderation_entry *entry);

/* Visits one page, newest first. */
void store_moderation_read(struct store_reader *reader, int64_t offset, int64_t limit,
                           void (*visit)(void *context, const struct moderation_entry *entry),
                           void *context);
