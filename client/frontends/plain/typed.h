/* What a typed line means on a screen. Private to this folder. */
#pragma once

#include "client/core/screen.h"
#include "client/frontends/plain/plain.h"

/* The word that leaves a text field without answering. */
#define TYPED_BACK "/back"

/* Acts on a line: the text of a box; or a row's number, a key, or the first letters of a row or
 * a page. Returns false when it only printed something, so that the menu need not be repeated. */
bool typed_act(struct plain *plain, struct screen *screen, const char *text);
