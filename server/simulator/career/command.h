/* `golemistd career`: simulates the long game. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command career_command;
int career_main(int argc, char **argv);
