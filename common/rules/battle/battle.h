/* A battle is its events: `decide` turns a command into events, and `apply` folds them into the
 * state. Nothing here allocates, reads a clock or keeps anything between calls. */
#pragma once

#include "common/rules/battle/dice.h"
#include "common/rules/battle/event.h"
#include "common/rules/battle/refusal.h"

/* Begins a battle: EVENT_STARTED, then everything up to the first open turn. The setup must be
 * sound (see `battle_setup_problem`) and outlive the battle. Any `sink` here may be NULL. */
void battle_start(struct battle *battle, const struct battle_setup *setup, struct dice dice,
                  const struct event_sink *sink);

/* Whether the command would be accepted. */
MUST_USE enum battle_refusal battle_check(const struct battle *battle,
                                          const struct battle_command *command);

/* Gives the sink the events of a command, and of all that follows by itself until someone must
 * choose again. A refusal gives none and rolls no dice; an accepted command gives at least one. */
MUST_USE enum battle_refusal battle_decide(const struct battle *battle,
                                           const struct battle_command *command, struct dice dice,
                                           const struct event_sink *sink);

/* Decides and applies in one go, which saves a copy. A refusal changes nothing. */
MUST_USE enum battle_refusal battle_play(struct battle *battle,
                                         const struct battle_command *command, struct dice dice,
                                         const struct event_sink *sink);

/* Applies one event. EVENT_STARTED overwrites the state; any other needs a started battle. Events
 * may come from a file or a stranger: one that cannot fit this state fails and changes nothing. */
MUST_USE bool battle_apply(struct battle *battle, const struct battle_event *event);
