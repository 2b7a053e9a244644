/*
 * Definitions, to and from JSON, in the shapes of schema/definitions.json. The game's data
 * files, stored battles and the wire all use this one reader and writer.
 *
 * Every decoder in this folder takes JSON from anyone. What it accepts is within the rules' limits,
 * has no dangling id, and holds no text that could command a terminal. It ignores unknown members.
 * A failure names the place: "abilities.gust.effects[1].amount must be an integer from 0 to 12".
 */
#pragma once

#include "common/base/region.h"
#include "common/json/json.h"
#include "common/rules/battle/definitions.h"

enum {
    DEFINITIONS_MAX_COUNT = 1024, /* of each kind */
    DEFINITION_MAX_NAME_CHARACTERS = 64,
    DEFINITION_MAX_TEXT_CHARACTERS = 400,
};

/* A catalogue that owns all that it points to. */
struct decoded_definitions {
    struct battle_definitions all;
    struct ability *abilities; /* `all.abilities`, for an owner that fills in their prices */
    struct region region;
};

/* Reads a `battle_definitions` object, whose entries may refer to each other in any order. */
MUST_USE struct decoded_definitions *definitions_decode(const struct json *json,
                                                        struct problem *problem);

void definitions_free(struct decoded_definitions *definitions);

/* The whole catalogue, with the arrays `elements`, `statuses`, `terrains`, `abilities`, `items`,
 * `techs`, `sheets` and `knacks`. Here and below, the caller frees what an encoder returns. */
MUST_USE struct json *definitions_encode(const struct battle_definitions *all);
