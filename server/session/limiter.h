/* Rate limits: so many at once, then one more every so often. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct limiter;

enum {
    LIMITER_ID_KEY_SIZE = 21
}; /* holds any id, written out as a key */

struct rate {
    int64_t burst;
    int64_t interval_us;
};

/* An allowance is one number, the time at which it will be whole again; 0 is a whole one. Takes
 * one from it and returns 0, or takes nothing and returns the milliseconds to wait. */
int64_t rate_take(const struct rate *rate, int64_t *whole_at_us, int64_t now_us);

/* Keeps an allowance for each rate and key, and forgets those that are whole again. */
struct limiter *limiter_create(void);
void limiter_destroy(struct limiter *limiter);

/* As rate_take. A rate is known by its address, so it must outlive the limiter. */
int64_t limiter_take(struct limiter *limiter, const struct rate *rate, const char *key,
                     int64_t now_us);

/* Returns what limiter_take took, for an attempt that turned out not to count. */
void limiter_refund(struct limiter *limiter, const struct rate *rate, const char *key);
