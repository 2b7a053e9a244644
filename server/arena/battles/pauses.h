/* Pausing. Friends on one side pause for each other; opponents have to agree. Anyone may resume. */
#pragma once

#include "server/arena/battles/live.h"

enum {
    /* In all, for a ranked or tournament match, which others may be waiting for. */
    BINDING_PAUSE_MS = 5 * 60 * 1000
};

/* A player asks for a pause. It begins once every side that has to agree has asked, and until then
 * `battle.status` shows who has. */
MUST_USE enum battle_refusal pauses_ask(struct live_battle *live, int player);

/* Resumes the battle, or else withdraws the request that is waiting, or turns it down. */
MUST_USE enum battle_refusal pauses_end(struct live_battle *live, int player);

/* For the driver: measures the pause, and says when the server has to end it, or INT64_MAX. */
void pauses_run_clock(struct live_battle *live, int64_t now_ms);
int64_t pauses_end_due_ms(const struct live_battle *live);
