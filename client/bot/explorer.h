/* The bot in the dungeon: it goes down alone, turns back when worn, and sets out again from as deep
 * as it may, until the last boss is beaten. */
#pragma once

#include "client/bot/caller.h"

struct explorer {
    struct caller *caller;
    bool knows_view;
    struct json *view;    /* the latest `expedition_view`, or NULL at home */
    struct json *journal; /* NULL when it must be fetched */
    unsigned useless;     /* a bit for each remedy that was refused since the last battle */
    unsigned tried;       /* the bit of the one that it has asked to use */
    bool was_wiped;       /* on its last expedition, so the next starts less deep */
};

void explorer_hear(struct explorer *explorer, const char *method, const struct json *params);

/* Forgets what it knows, and will ask. Call it after a battle, and after a reconnection. */
void explorer_forget(struct explorer *explorer);

/* Makes the next request of an expedition. False at home, with the journal at hand. With
 * `must_return` it makes for home whatever its state. */
bool explorer_think(struct explorer *explorer, bool must_return);

/* These two are for when `explorer_think` has given false. */
bool explorer_has_beaten_last_boss(const struct explorer *explorer);
void explorer_set_out(struct explorer *explorer);
