/* How long a command of the shell dungeon may keep its user waiting. */
#pragma once

#include <stdbool.h>

#include "client/shell/flags.h"

enum {

    PATIENCE_COMMAND_SECONDS = 20,
    PATIENCE_REST_SECONDS = 60,
};

/*
 * Ends the process, with status 1, unless it is done in time. Whatever it waits on, be it a server,
 * a name, a lock or a disk, the shell gets its prompt back. After a hook has run out of time, the
 * hooks rest for a while, so that a server that is away delays one `cd` and not each: then this
 * returns false.
 */
bool patience_begin(const struct shell_flags *flags);

/* The server has answered: lets the hooks play again, and a command wait anew. */
void patience_renew(const struct shell_flags *flags);
