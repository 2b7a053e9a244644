/* Screens, and the stack that they stand on. To add one, define a screen_type in a file of its own
 * and open it with screen_open. Only `describe` is required. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "client/core/app.h"
#include "client/core/view.h"
#include "client/link/decoded.h"

struct screen_call;
struct screen_value;

struct music {
    const char *id; /* of one of the content's sounds */
    bool is_tense;
};

struct screen_type {
    size_t state_size; /* of screen->state, which starts as zeroes */
    const char *help;  /* what `?` says above the list of keys; "\n" parts paragraphs */
    bool is_page;      /* a tab of the home screen, on which Esc opens the game menu */

    /* Fills an empty view. Called before every redraw, so it must change nothing. */
    void (*describe)(struct screen *screen, struct view *view);
    /* Adds the panes about one row: the highlighted one, or the one asked about in plain mode. */
    void (*explain)(struct screen *screen, const struct choice *row, struct view *view);
    /* Adds to the view of a screen above it, as the home screen adds its tabs. */
    void (*extend)(struct screen *screen, const struct screen *above, struct view *view);
    /* Esc was pressed. Without this, the screen closes. */
    void (*back)(struct screen *screen);
    /* A notification arrived. Every screen on the stack is told, after the mirror. */
    void (*notified)(struct screen *screen, const char *method, const struct json *params);
    /* A part of the mirror has been received anew. */
    void (*mirror_changed)(struct screen *screen, enum mirror_part part);
    /* The connection is back after a drop: fetch again whatever may have been missed. */
    void (*reconnected)(struct screen *screen);
    /* Whether a script's next line should wait, beyond the replies to screen_call. */
    bool (*busy)(const struct screen *screen);
    /* What plays while it is open, unless a screen above it says otherwise. */
    struct music (*music)(const struct screen *screen);
    /* Frees what the state holds. Calls and listeners whose context is the screen are silenced. */
    void (*destroy)(struct screen *screen);
};

/* A cursor that is on no row until the player moves it. A screen that appears under a key that is
 * being pressed starts so, if its first row cannot be taken back. */
#define SCREEN_NO_ROW SIZE_MAX

struct screen {
    const struct screen_type *type;
    struct app *app;
    void *state;
    size_t cursor;      /* the highlighted row, or SCREEN_NO_ROW; a screen may move it */
    uint64_t serial;    /* never the same for two screens */
    uint64_t opened_ms; /* app_now_ms when it was opened */

    /* The rest belongs to the framework. */
    struct screen_call *calls;
    struct screen_value *values;
    void *front_state; /* the front end's */
    struct {
        size_t cursor;
        uint64_t identity;
    } last_row; /* lets the cursor stay on its row when the list changes around it */
    bool closed;
    struct screen *below;
};

/* Puts a new screen on top of the stack. Fill in its state before returning to the loop. */
struct screen *screen_open(struct app *app, const struct screen_type *type);

/* Closes a screen and all above it. Their memory lasts until control is back in the loop. */
void screen_close(struct screen *screen);

/* Closes all that is above a screen. */
void screen_reveal(struct screen *screen);

/* Closes all that is above the open page, and returns it; or NULL if there is none. */
struct screen *screen_reveal_page(struct app *app);

/* The highest open screen of a type, or NULL. */
struct screen *screen_find(const struct app *app, const struct screen_type *type);

/* Highlights a row of a list that has become another, so that no row of the old one is followed. */
void screen_put_cursor(struct screen *screen, size_t row);

/* A choice's action that closes its screen. */
void screen_dismiss(struct screen *screen, const struct choice *choice);

/* Adds a row that leads somewhere else, by the navigator. Its `number` and `id` go with it. */
struct choice *view_link(struct view *view, enum destination to, int64_t number, const char *label);

/* Parameters of one member, for the calls below. */
MUST_USE struct json *params_string(const char *name, const char *value);
MUST_USE struct json *params_integer(const char *name, int64_t value);
MUST_USE struct json *params_boolean(const char *name, bool value);

/* Calls the server, taking `params` (may be NULL). A refusal is shown as a notice, and success
 * goes to `succeeded` (may be NULL) if the screen is still open. */
void screen_call(struct screen *screen, const char *method, struct json *params,
                 void (*succeeded)(struct screen *screen, const struct json *result));

/* As screen_call, for a method that spends or creates: see link_call_keyed. */
void screen_call_keyed(struct screen *screen, const char *method, struct json *params,
                       void (*succeeded)(struct screen *screen, const struct json *result));

/* As screen_call, but the result is decoded and kept for FETCHED. `then` may be NULL. */
void screen_fetch(struct screen *screen, const char *method, struct json *params,
                  struct shape shape, void (*then)(struct screen *screen));

/* Decodes a message and keeps it, in place of the last of its shape. If it does not fit, the player
 * is told, and the result is NULL. */
const void *screen_keep(struct screen *screen, struct shape shape, const struct json *json);

/* The latest `struct tag` that the screen has kept, or else the nearest screen below; or NULL. It
 * lasts until control is back in the loop. */
#define FETCHED(screen, tag) ((const struct tag *)screen_value(screen, tag##_fields))
const void *screen_value(const struct screen *screen, const struct field *fields);

/* As screen_call, for a screen that deals with refusals itself. */
void screen_request(struct screen *screen, const char *method, struct json *params,
                    void (*answered)(struct screen *screen, const struct link_reply *reply));

/* Stops waiting for the replies to the screen's calls. */
void screen_cancel_calls(struct screen *screen);
