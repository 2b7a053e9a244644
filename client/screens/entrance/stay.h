/* A stay at one arena, from connecting until leaving. Its screen lies under all the others of the
 * stay, and shows only while connecting, or when the connection has ended for good. */
#pragma once

#include "client/core/screen.h"
#include "client/link/invitation.h"
#include "client/link/link.h"

enum stay_kind {
    STAY_SOLO,
    STAY_HOST,
    STAY_JOIN,
};

struct stay_plan {
    enum stay_kind kind;
    const char *address;     /* STAY_JOIN: HOST[:PORT][/INVITATION], or a link */
    const char *listen;      /* when hosting: HOST:PORT, or NULL for the usual port everywhere */
    const char *name;        /* the Golemist to load or create, or NULL to ask */
    const char *fingerprint; /* the key that the server must have, or NULL */
    enum link_security security;
    bool opens_to_internet; /* when hosting */
};

/* Only the address is copied: the other strings must outlive the stay. When no screen lies below,
 * a failure to connect ends the program. */
void stay_open(struct app *app, const struct stay_plan *plan);

/* The screen of the present stay. Closing it hangs up. */
struct screen *stay_screen(const struct app *app);

const struct stay_plan *stay_plan(const struct app *app);

/* The invitation that came with the address, or NULL. */
const char *stay_invitation(const struct app *app);

/* Where the link that began the stay leads. After the first call, that is nowhere. */
struct link_place stay_take_place(struct app *app);

/* The same, without taking it. */
const struct link_place *stay_place(const struct app *app);

/* Takes the arena as the one that it claims to be, and goes on to the login. */
void stay_trust(struct app *app);

/* Keeps the login that the link now has, and opens the home screen. */
void stay_enter(struct app *app, bool is_new);

/* Logs out, and shows the Golemists of this computer. */
void stay_switch_golemist(struct app *app);
