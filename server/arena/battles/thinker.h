/*
 * Where `master` thinks, for AI seats and for hints: one thread, which gives way to all others. A
 * decision takes as long as a thousand commands, so on the loop a few would slow everyone's
 * replies.
 */
#pragma once

#include "common/ai/master.h"
#include "common/rules/battle/belief.h"

struct live_battle;
struct thinker;
struct uv_loop_s;

/* One question, about a copy of the battle. Zero it before its first use. */
struct thought {
    const struct belief *belief; /* to think about instead of the true state, or NULL */
    bool is_hint;
    struct battle asked;         /* as it stood then */
    struct battle_command order; /* the answer, which was legal in `asked` */
    struct master master;
    /* The rest is the thinker's. */
    struct battle_setup setup;
    int unit;
    struct live_battle *live;
    void (*done)(void *context);
    void *context;
    struct thought *prev, *next;
};

MUST_USE struct thinker *thinker_open(struct uv_loop_s *loop);

/* Every battle must have been discarded. Thoughts that are left are given up, and `done` called. */
void thinker_close(struct thinker *thinker);

/* Thinks about an open unit, and the others that its controller may order. `done` is called exactly
 * once, on the loop, never from within this call. The battle stays in memory until then, though it
 * may have been discarded. */
void thinker_ask(struct thinker *thinker, struct thought *thought, struct live_battle *live,
                 int unit, void (*done)(void *context), void *context);
