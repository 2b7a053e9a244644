/* Turns a sound's short description (the schema's `sound`) into samples. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/attributes.h"
#include "common/json/json.h"

enum {
    SYNTH_SAMPLES_PER_SECOND = 22050,
    SYNTH_MAX_SECONDS = 60,
};

enum synth_layer {
    SYNTH_LAYER_MAIN,
    SYNTH_LAYER_DANGER, /* as long as the main one, so that the two loop in step */
    SYNTH_LAYER_COUNT,
};

struct samples {
    int16_t *values; /* mono; the caller frees them */
    size_t count;
};

/* A description may come from a server: numbers are clamped, and an unknown word is a rest. */
MUST_USE struct samples synth_render(const struct json *sound, enum synth_layer layer);
