/* What the admin methods have in common: rank, reasons, pages and the log of what was done. */
#pragma once

#include "server/api/account/account_services.h"

enum {
    MODERATION_REASON_MAX_CHARACTERS = 200,
    MODERATION_REASON_SIZE = MODERATION_REASON_MAX_CHARACTERS * 4 + 1,
    MODERATION_PAGE_DEFAULT = 100,
};

/* Refuses and returns false unless the caller outranks the account: moderators cannot act on each
 * other, or on the host's seat. */
MUST_USE bool moderation_check_rank(struct call *call, const struct account *target);

/* Gives the `reason` parameter, safe to show, or "". */
void moderation_read_reason(const struct call *call, char reason[MODERATION_REASON_SIZE]);

/* Records the call in the moderation log and the server's log. */
void moderation_record(struct account_services *services, const struct call *call,
                       const char *action, const char *target);

/* A page of rows that the read-only worker turns into JSON. */
struct moderation_page {
    struct call *call;
    bool is_for_host;
    int64_t now;
    int64_t offset;
    int64_t limit;
    struct json *result;
    struct json *rows;
    bool has_more;
};

/* A new, empty row; or NULL if the page is full, which shows that there are more. */
struct json *moderation_page_add_row(struct moderation_page *page);

/* Has `fill`, whose context is the page, add to its rows, and replies with them under `member`. */
void moderation_reply_page(struct account_services *services, struct call *call, const char *member,
                           store_work_fn *fill);
