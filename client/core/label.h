/* A short text that is returned by value, so that several fit in one format call and none has to
 * be freed. Longer text is cut between characters. */
#pragma once

#include "common/base/attributes.h"

enum {
    LABEL_SIZE = 160
};

struct label {
    char text[LABEL_SIZE];
};

struct label label_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* Adds to a label, after `separator` unless it was empty. */
void label_append(struct label *label, const char *separator, struct label more);
