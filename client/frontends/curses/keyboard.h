/* Keys, pastes and the mouse, as ncurses decodes them. */
#pragma once

#include <stdbool.h>

#include "client/core/input.h"
#include "common/base/attributes.h"

struct keyboard;

/* Call it once the terminal is open. */
MUST_USE struct keyboard *keyboard_open(void);
void keyboard_close(struct keyboard *keyboard);

/* Reads the next input that is waiting. Returns false when there is none. The text of a paste is
 * good until the next call. */
MUST_USE bool keyboard_read(struct keyboard *keyboard, struct input *input);
