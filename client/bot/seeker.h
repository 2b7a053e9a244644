/* The bot between battles: it gets into the room that its errand calls for, and readies up. */
#pragma once

#include "client/bot/bot.h"
#include "client/bot/caller.h"

struct seeker {
    struct caller *caller;
    const struct bot_settings *settings;
    bool knows_room;
    struct json *room; /* the latest `room_view`, or NULL when it is in none */
    bool is_waiting;   /* in the ranked queue, or entered in the tournament */
    bool is_watching;  /* the tournament, so that it hears of the end even when knocked out */
    bool tournament_is_over;
    int tournament_place;
};

void seeker_hear(struct seeker *seeker, const char *method, const struct json *params);

/* Forgets where it is, and will ask. Call it after a battle, and after a reconnection. */
void seeker_forget(struct seeker *seeker);

/* Makes the next request towards a battle, if there is one to make. */
void seeker_think(struct seeker *seeker);

/* Makes the next request towards leaving a room in which others would wait for it. False when
 * there is none. */
bool seeker_think_of_leaving(struct seeker *seeker);
