/* The journal record: one command and its events. A battle's records alone rebuild it. */
#pragma once

#include "common/codec/battle/state.h"
#include "common/rules/battle/event.h"

/* Rises whenever a record is written in a way that earlier releases would misread. */
#define RECORD_FORMAT_VERSION 1

/* What a record holds beside its events. */
struct record_header {
    int rules; /* the BATTLE_RULES_VERSION that decided it */
    int64_t seq;
    uint64_t rolls; /* the dice counter after its events */
};

/*
 * {format, rules, seq, command, rolls, events}, under the present rules. `command` is NULL for the
 * record of `battle_start`. `events` is a printed array. The caller frees the text.
 */
MUST_USE char *record_print(const struct battle_setup *setup, int64_t seq, uint64_t rolls,
                            const struct battle_command *command, const char *events);

/* Fails on a format from a later release. The command and the events are the members of those
 * names, for `command_decode` and `events_apply`. */
MUST_USE bool record_decode_header(const struct json *record, struct record_header *header,
                                   struct problem *problem);

/*
 * Applies a record to `decoded`: the first of a battle if that is zeroed, and otherwise the one
 * with the next `seq`. Failure leaves it as it was. `known` is as for `setup_decode`, and `sink` as
 * for `events_apply`.
 */
MUST_USE bool record_apply(const struct json *record, const struct battle_definitions *known,
                           struct decoded_battle *decoded, const struct event_sink *sink,
                           struct problem *problem);
