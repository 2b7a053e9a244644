/* What the doctor's checks share. Private to this folder. */
#pragma once

#include "common/json/json.h"
#include "common/net/address.h"
#include "server/settings/data_folder.h"

enum verdict {
    VERDICT_OK,
    VERDICT_NOTE, /* it may be what the host wants */
    VERDICT_PROBLEM,
};

struct examination {
    struct data_folder folder;     /* its path is NULL if it cannot be opened */
    const struct json *status;     /* from admin.status; NULL unless the arena runs */
    const char *link;              /* from arena.link; NULL without one */
    struct net_endpoint listening; /* where it listens, or would */
    int problem_count;
};

/* Prints one finding. */
void report(struct examination *examination, enum verdict verdict, const char *subject,
            const char *format, ...) PRINTF_LIKE(4, 5);

/* network.c */
void check_stopped_listener(struct examination *examination, const char *trouble);
void check_listener_and_certificate(struct examination *examination);
void check_addresses(struct examination *examination);
void check_router(struct examination *examination);
void check_link(struct examination *examination);

/* disk.c */
void check_disk(struct examination *examination);

/* handshake.c: connects with TLS, notes what the other end shows of itself, and hangs up. */
MUST_USE bool handshake_try(const struct net_endpoint *endpoint, struct tls_identity *identity,
                            struct problem *problem);
