/* A real server inside the fuzzer, on loopback and in a folder of its own. */
#pragma once

#include <uv.h>

#include "common/net/address.h"

/*
 * Readies the server for one more input. Starting one takes far longer than an input, so inputs
 * share it and each makes new accounts. Now and then it is restarted on its data, which must
 * recover, and then replaced. So a find may need the inputs before it to show again.
 */
void fuzz_arena_begin_input(void);

/* A name that no account has yet. The caller frees it. */
MUST_USE char *fuzz_arena_new_name(void);

uv_loop_t *fuzz_arena_loop(void);
const struct net_endpoint *fuzz_arena_endpoint(void);

/* Its clock moves only by this. */
void fuzz_arena_advance(int64_t elapsed_ms);
