/* `golemistd backup` and `golemistd restore`. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command backup_command;
extern const struct cli_command restore_command;

/* Each takes the arguments from its own word on, and returns the exit code. */
int backup_main(int argc, char **argv);
int restore_main(int argc, char **argv);
