/* The app as a front end sees it: what to show, and how to pass on what the player chose. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"
#include "common/base/problem.h"

struct front_end {
    bool is_plain;
    bool may_hide_chat; /* as on a phone, where there is no room for its pane */
    bool has_tall_rows; /* a row's cells go under its name, and may be whole sentences */
    /* Something has changed. There is a top screen. */
    void (*render)(void *context);
    void (*notice)(void *context, enum style style, const char *text);
    void (*ring)(void *context);
    /* Puts text on the clipboard, and tells the player. May be NULL. */
    void (*copy)(void *context, const char *text);
    /* The app has quit, and makes no more calls. */
    void (*stop)(void *context);
};

struct app *app_create(struct platform *platform, navigator_fn *navigator);

/* Gives the app its one front end, before any screen is opened. */
void app_attach(struct app *app, const struct front_end *front_end, void *context);

/* Whether it has quit, and told its front end. */
bool app_has_stopped(const struct app *app);

/* Frees an app that has stopped, and returns the status given to app_quit. `failure` receives
 * the message of app_fail, or none. */
int app_destroy(struct app *app, struct problem *failure);

/* The message of app_fail, or "". */
const char *app_failure(const struct app *app);

/* NULL when the last screen has closed, or the app has quit. */
struct screen *app_top(const struct app *app);

/* Whether what is shown is about to change, as replies or a connection are awaited. */
bool app_waiting(const struct app *app);

/* Fills `banner` and returns true while there is trouble with the connection. */
bool app_banner(const struct app *app, struct line *banner);

/* Has the screen describe itself into an empty view, and puts its cursor on a real row. */
void screen_describe(struct screen *screen, struct view *view);

/* Adds the panes about a row (which may be NULL). */
void screen_explain(struct screen *screen, const struct choice *row, struct view *view);

/* The highlighted row, or NULL. */
const struct choice *screen_row(const struct screen *screen, const struct view *view);

/* What a choice stands for, whatever its place and label. */
uint64_t choice_identity(const struct choice *row);

/* The screen itself, or if it is a dialog, the nearest below it that is none. */
struct screen *screen_backdrop(struct screen *top);

/* The key or row that has this hot key, or NULL. */
const struct choice *view_find_key(const struct view *view, uint32_t key);

/* Carries out a row, key or tab of the screen's view, or says why it cannot be. */
void screen_choose(struct screen *screen, const struct view *view, const struct choice *choice);

/* What `?` says about the screen. A dialog with nothing to say leaves it to the screen below. */
const char *screen_help(const struct screen *screen);

/* Does what Esc means on the screen. */
void screen_back(struct screen *screen);

/* The front end's own memory about a screen, made at first use. */
void *screen_front_state(struct screen *screen, size_t size);
