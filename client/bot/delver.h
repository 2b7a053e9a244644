/* The bot in the dungeon: it goes down alone, turns back when worn, and sets out again from as deep
 * as it may, until the last boss is beaten. */
#pragma once

#include "client/bot/caller.h"

struct delver {
    struct caller *caller;
    bool knows_view;
    struct json *view;    /* the latest `expedition_view`, or NULL at home */
    struct json *journal; /* NULL when it must be fetched */
    unsigned useless;     /* a bit for each remedy that was refused since the last battle */
    unsigned tried;       /* the bit of the one that it has asked to use */
    bool was_wiped;       /* on its last expedition, so the next starts less deep */
};

void delver_hear(struct delver *delver, const char *method, const struct json *params);

/* Forgets what it knows, and will ask. Call it after a battle, and after a reconnection. */
void delver_forget(struct delver *delver);

/* Makes the next request of an expedition. False at home, with the journal at hand. With
 * `must_return` it makes for home whatever its state. */
bool delver_think(struct delver *delver, bool must_return);

/* These two are for when `delver_think` has given false. */
bool delver_has_beaten_last_boss(const struct delver *delver);
void delver_set_out(struct delver *delver);
