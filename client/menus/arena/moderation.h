/* What a host or a moderator can do about a player. */
#pragma once

#include <stdbool.h>

struct app;

bool moderation_allowed(const struct app *app);
void moderation_open(struct app *app, const char *name);
