/* `golemistd simulate`: plays a stage or a versus match offline, many times, and reports. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command simulate_command;

/* Takes the arguments from the word "simulate" on, and returns the exit code. */
int simulate_main(int argc, char **argv);
