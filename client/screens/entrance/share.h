/* Links for friends: to the player's room, to a battle and to a replay. */
#pragma once

#include "client/core/screen.h"

enum {
    SHARE_KEY = 'L'
};

/* False while the player is alone in an arena that nobody else can reach. */
bool share_is_possible(const struct app *app);

/* Shows the link that arena.link gives for these parameters, which it takes. `title` is a literal.
 */
void share_open(struct app *app, const char *title, struct json *params);

/* A choice's action that shows the link to the player's room, or else to the arena. */
void share_room(struct screen *screen, const struct choice *choice);

/* Adds the key for share_room, where sharing is possible. */
void share_offer(const struct screen *screen, struct view *view);

/* Asks for that link, for FETCHED(screen, link_view). An arena with no page gives none. */
void share_fetch(struct screen *screen);

/* A screen's `notified` that asks for it again when the arena's address has changed. */
void share_notified(struct screen *screen, const char *method, const struct json *params);

/* Asks again for the link of every screen that has one, when its invitation may have changed. */
void share_renew(struct app *app);
