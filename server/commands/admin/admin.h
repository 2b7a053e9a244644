/* `golemistd admin`: the host's commands to a running server. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command admin_command;

/* Takes the arguments from the word "admin" on, and returns the exit code. */
int admin_main(int argc, char **argv);
