/* golemistd doctor: says in plain words what keeps friends from an arena. It changes nothing. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command doctor_command;

int doctor_main(int argc, char **argv);
