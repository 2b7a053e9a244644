/* golemist ssh-guest: the command that OpenSSH forces on everyone who logs in as `play`. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command ssh_command;

int ssh_command_run(int argc, char **argv);
