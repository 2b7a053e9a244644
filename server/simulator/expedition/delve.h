/* `golemistd delve`: plays expeditions offline, and reports what one more floor is worth. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command delve_command;

/* Takes the arguments from the word "delve" on, and returns the exit code. */
int delve_main(int argc, char **argv);
