/* What happens to the text of a field between the front end and the screen. */
#pragma once

#include "client/core/view.h"

/* Gives the screen what was typed, without the spaces around it. A secret goes as it was typed,
 * because a stored password may begin or end with a space. */
void field_submit(struct screen *screen, const struct field *field, const char *typed);
