/* A battle is its events: battle_play turns a command into events, and battle_apply folds each into
 * the state. Nothing here allocates, reads a clock or keeps anything between calls. */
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

/* Applies the events of a command, and of all that follows by itself until someone must choose
 * again, and gives each to the sink. An accepted command has at least one. A refusal changes
 * nothing, and rolls no dice. */
MUST_USE enum battle_refusal battle_play(struct battle *battle,
                                         const struct battle_command *command, struct dice dice,
                                         const struct event_sink *sink);

/* Applies one event. EVENT_STARTED overwrites the state; any other needs a started battle. Events
 * may come from a file or a stranger: one that cannot fit this state fails and changes nothing. */
MUST_USE bool battle_apply(struct battle *battle, const struct battle_event *event);
