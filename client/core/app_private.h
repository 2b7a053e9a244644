/* The app's state, shared by app.c (life and redraws), screen.c (the stack) and choose.c. */
#pragma once

#include "client/core/front.h"
#include "client/platform/timer.h"

struct app {
    struct platform *platform;
    navigator_fn *navigator;
    struct timer redraw_timer;
    const struct front_end *front_end;
    void *front_context;
    struct json *built_in_effects;
    struct art *art;
    const struct content *content_of_art; /* which it borrows from, or NULL */
    struct link *link;
    struct mirror *mirror;
    struct preferences *preferences;

    struct screen *top;
    struct screen *closed; /* waiting to be freed, chained by `below` */
    uint64_t last_serial;

    bool reconnecting;
    bool quitting;
    bool has_stopped;
    int exit_status;
    struct problem failure;
};

/* Frees the screens that have closed. */
void screens_sweep(struct app *app);

/* The open screen that comes after `serial` going up the stack, or NULL. Unlike a walk along
 * `below`, this stays right while screens open and close. */
struct screen *screens_after(const struct app *app, uint64_t serial);

/* In effects.c. */
MUST_USE struct json *effects_load_built_in(void);
void effects_follow_content(struct app *app);
void effects_forget_art(struct app *app);

/* Applies the volumes, and changes the music if need be. In sound.c. */
void sound_follow_screens(struct app *app);
