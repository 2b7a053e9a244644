/* `golemist replay FILE`: watching a saved battle, or checking its dice. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command replay_command;

int replay_command_run(int argc, char **argv);
