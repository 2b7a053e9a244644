/*
 * Finds the valid name that a mistyped one most likely meant:
 *     struct nearest nearest = {.typed = word};
 *     for each valid name: nearest_consider(&nearest, name);
 */
#pragma once

#include <stddef.h>

struct nearest {
    const char *typed;
    const char *best; /* NULL while no candidate is close; borrowed from the caller */
    size_t distance;
};

void nearest_consider(struct nearest *nearest, const char *candidate);
