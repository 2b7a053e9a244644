/* `golemistd check DIR`: says whether a mod would load, and if not, all that is wrong with it. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command check_command;

/* Takes the arguments from the word "check" on, and returns the exit code. */
int check_main(int argc, char **argv);
