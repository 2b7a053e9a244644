/* Prints --help from a command's table. Private to this folder. */
#pragma once

#include "common/cli/cli.h"

void cli_print_help(const struct cli_command *command, FILE *stream);
