/* What the subcommands of the golemist program share. They are listed in client/main.c. */
#pragma once

#include <stdbool.h>

struct app;
struct platform;

/* Runs the screens until the player quits, and returns the exit status. `start` opens the first
 * screen; the program ends when the last has closed. */
int command_run_screens(bool plain, void (*start)(struct app *app, void *context), void *context);

/* The same on a given native platform, which it closes. */
int command_run_screens_on(struct platform *platform, bool plain,
                           void (*start)(struct app *app, void *context), void *context);
