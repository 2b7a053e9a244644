/* A subcommand of the golemist program. Commands are listed in client/routes.c. */
#pragma once

#include <stdbool.h>

struct app;

struct command {
    const char *name;
    const char *summary;
    /* Parses its own arguments, of which the first is the command's name, and returns the exit
     * status. */
    int (*run)(int argument_count, char **arguments);
};

/* Runs the screens until the player quits, and returns the exit status. `start` opens the first
 * screen; the program ends when the last has closed. */
int command_run_screens(bool plain, void (*start)(struct app *app, void *context), void *context);
