/* A stay at one arena, from connecting until leaving. Its screen lies under all the others of the
 * stay, and shows only while connecting, or when the connection has ended for good. */
#pragma once

#include "client/core/screen.h"
#include "client/link/link.h"

enum visit_kind {
    VISIT_SOLO,
    VISIT_HOST,
    VISIT_JOIN,
};

struct visit_plan {
    enum visit_kind kind;
    const char *address;     /* VISIT_JOIN: HOST[:PORT][/INVITATION] */
    const char *listen;      /* when hosting: HOST:PORT, or NULL for the usual port everywhere */
    const char *name;        /* the Golemist to load or create, or NULL to ask */
    const char *fingerprint; /* the key that the server must have, or NULL */
    enum link_security security;
};

/* Only the address is copied: the other strings must outlive the stay. When no screen lies below,
 * a failure to connect ends the program. */
void visit_open(struct app *app, const struct visit_plan *plan);

/* The screen of the present stay. Closing it hangs up. */
struct screen *visit_screen(const struct app *app);

const struct visit_plan *visit_plan(const struct app *app);

/* The invitation that came with the address, or NULL. */
const char *visit_invitation(const struct app *app);

/* Takes the arena as the one that it claims to be, and goes on to the login. */
void visit_trust(struct app *app);

/* Keeps the login that the link now has, and opens the home screen. */
void visit_enter(struct app *app, bool is_new);

/* Logs out, and shows the Golemists of this computer. */
void visit_switch_golemist(struct app *app);

/* The admin.status of the user's own server while it is open to friends, else NULL. */
const struct json *visit_hosting(const struct app *app);

/* Keeps a copy of the status (may be NULL) for visit_hosting. */
void visit_set_hosting(struct app *app, const struct json *status);
