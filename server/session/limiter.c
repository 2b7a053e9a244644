/* The generic cell rate algorithm: a token bucket that needs one number and no timer. */
#include "server/session/limiter.h"

#include <stdlib.h>
#include <uthash.h>

#include "common/base/memory.h"

struct allowance {
    char *key;
    int64_t whole_at_us;
    UT_hash_handle hh;
};

struct limiter {
    struct allowance *allowances;
    size_t sweep_at_count; /* twice what the last sweep left, so sweeping costs O(1) a key */
};

int64_t rate_take(const struct rate *rate, int64_t *whole_at_us, int64_t now_us)
{
    int64_t next_us = (*whole_at_us > now_us ? *whole_at_us : now_us) + rate->interval_us;
    int64_t excess_us = next_us - now_us - rate->burst * rate->interval_us;
    if (excess_us > 0)
        return (excess_us + 999) / 1000;
    *whole_at_us = next_us;
    return 0;
}

struct limiter *limiter_create(void)
{
    return memory_allocate(sizeof(struct limiter));
}

static void forget_whole(struct limiter *limiter, int64_t now_us)
{
    struct allowance *allowance = limiter->allowances;
    HASH_CLEAR(hh, limiter->allowances);
    while (allowance) {
        struct allowance *next = allowance->hh.next;
        if (allowance->whole_at_us > now_us) {
            HASH_ADD_STR(limiter->allowances, key, allowance);
        } else {
            free(allowance->key);
            free(allowance);
        }
        allowance = next;
    }
    limiter->sweep_at_count = (size_t)HASH_COUNT(limiter->allowances) * 2;
}

void limiter_destroy(struct limiter *limiter)
{
    forget_whole(limiter, INT64_MAX);
    free(limiter);
}

static struct allowance *find_or_add(struct limiter *limiter, const struct rate *rate,
                                     const char *key)
{
    char *full_key = memory_format("%p %s", (const void *)rate, key);
    struct allowance *allowance;
    HASH_FIND_STR(limiter->allowances, full_key, allowance);
    if (allowance) {
        free(full_key);
        return allowance;
    }
    allowance = memory_allocate(sizeof *allowance);
    allowance->key = full_key;
    HASH_ADD_STR(limiter->allowances, key, allowance);
    return allowance;
}

int64_t limiter_take(struct limiter *limiter, const struct rate *rate, const char *key,
                     int64_t now_us)
{
    if (HASH_COUNT(limiter->allowances) > limiter->sweep_at_count)
        forget_whole(limiter, now_us);
    return rate_take(rate, &find_or_add(limiter, rate, key)->whole_at_us, now_us);
}

void limiter_refund(struct limiter *limiter, const struct rate *rate, const char *key)
{
    find_or_add(limiter, rate, key)->whole_at_us -= rate->interval_us;
}
