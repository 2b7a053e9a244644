/* Proves that a battle's host neither chose nor changed its rolls. */
#pragma once

#include "common/json/json.h"

enum replay_verdict {
    REPLAY_VERIFIED,
    REPLAY_UNVERIFIABLE, /* it was decided by other rules than this release's */
    REPLAY_TAMPERED,     /* or damaged: the two cannot be told apart */
};

/* Checks the secret against its published hash, decides every command again with the dice that
 * follow from it, and compares the events. `report` gets a sentence whatever the verdict, naming
 * the first event that differs. Give it a replay file's JSON, even one that does not open. */
MUST_USE enum replay_verdict replay_verify(const struct json *file, struct problem *report);
