/* `golemistd edit DIR`: serves a web editor for the mod in a folder. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command edit_command;

int edit_main(int argc, char **argv);
