/* Events, to and from JSON. Players go by their names, and definitions by their ids. */
#pragma once

#include "common/json/pen.h"
#include "common/rules/battle/event.h"

void event_write(struct json_pen *pen, const struct battle_setup *setup,
                 const struct battle_event *event);
MUST_USE struct json *event_encode(const struct battle_setup *setup,
                                   const struct battle_event *event);

/* A sink for `battle_start` and `battle_play` that adds each event to a JSON array. */
struct event_sink events_encoder(struct json *array);

/*
 * Reads an event that follows the start, for `battle_apply`; `name` borrows from the JSON. Fails on
 * a type that it does not know, whereupon a client fetches the state again.
 */
MUST_USE bool event_decode(const struct json *json, const struct battle_setup *setup,
                           struct battle_event *event, struct problem *problem);

/*
 * Reads and applies an array of them, telling `sink` (which may be NULL) of each. Failure leaves
 * the battle as it was, though the sink has heard of the events before the bad one.
 */
MUST_USE bool events_apply(const struct json *events, struct battle *battle,
                           const struct event_sink *sink, struct problem *problem);

/* The same for one element of an array, which may be NULL, and those after it. */
MUST_USE bool events_apply_from(const struct json *first, struct battle *battle,
                                const struct event_sink *sink, struct problem *problem);
