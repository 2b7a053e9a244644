/* What goes on for as long as the player is logged in, whichever page is open: battles that start,
 * matches that are found, invitations and announcements. Its screen lies under the pages. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"

/* For struct routes. */
void home_open(struct app *app, const struct arrival *arrival);
void home_extend_page(struct screen *page, struct view *view);

/* Whether the player is logged in, so that the functions below may be called. */
bool home_is_open(const struct app *app);

/* Closes all that is above the open page. */
void home_reveal_page(struct app *app);

/* What the player's latest battle was, as battle.started told it. */
struct last_battle {
    struct json *match;
    int side; /* the player's */
};

const struct last_battle *home_last_battle(const struct app *app);

/* The invitations that await an answer: the params of challenge.received and ranked.invited. */
struct json *home_invitations(const struct app *app);
