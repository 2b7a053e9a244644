/* What happens to the text of a text box between the front end and the screen. */
#pragma once

#include "client/core/view.h"

/* Gives the screen what was typed, without the spaces around it. A secret goes as it was typed,
 * because a stored password may begin or end with a space. */
void text_box_submit(struct screen *screen, const struct text_box *box, const char *typed);
