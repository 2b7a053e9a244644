/* Who is online, and what can be done with them. */
#pragma once

#include "client/core/screen.h"

extern const struct screen_type players_screen;

/* Choices' actions. In the first Enter shows a profile, and in the second it invites. */
void players_open(struct screen *screen, const struct choice *choice);
void players_open_to_invite(struct screen *screen, const struct choice *choice);
