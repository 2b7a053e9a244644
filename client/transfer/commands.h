/* `golemist export` and `golemist import`. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command transfer_export_command;
extern const struct cli_command transfer_import_command;

/* Each takes the arguments from its own word on, and returns the exit status. */
int transfer_export_main(int argc, char **argv);
int transfer_import_main(int argc, char **argv);
