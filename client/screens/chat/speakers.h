/* The list of those who have spoken lately or are ignored: to ignore them, and for a moderator to
 * mute, kick or ban them. */
#pragma once

struct app;

void speakers_open(struct app *app);

/* Offers the same about one player, whose name is copied. */
void speaker_open(struct app *app, const char *name);
