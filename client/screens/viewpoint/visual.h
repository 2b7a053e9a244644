/* How an ability looks, as the content describes it. docs/art.md has the format. */
#pragma once

#include "client/core/board.h"

struct json;

enum {
    VISUAL_MAX_PARTS = 6,
    VISUAL_TEXT_SIZE = 72,
};

struct visual_part {
    enum cue_shape shape;
    int colour; /* an index into the format's colours */
    int ms;
    char glyphs[VISUAL_TEXT_SIZE];
};

struct visual {
    char sound[VISUAL_TEXT_SIZE]; /* its id, or empty */
    struct visual_part parts[VISUAL_MAX_PARTS];
    int part_count;
};

/* False if `json` is NULL, or is no visual. */
MUST_USE bool visual_decode(const struct json *json, struct visual *visual);

/* Gives a cue the part's shape, style and glyphs. */
void visual_dress_cue(const struct visual_part *part, struct board_cue *cue);
