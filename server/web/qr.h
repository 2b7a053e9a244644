/* QR codes, for links that a phone can scan. */
#pragma once

#include <stdio.h>

#include "common/json/json.h"

/* An array of rows without a margin, in which "#" is dark and "." light. Too long a text has none.
 */
MUST_USE struct json *qr_encode(const char *text);

/* Prints a result of arena.link for people. Only a terminal is shown the code. */
void qr_print_link(const struct json *link, FILE *stream);
