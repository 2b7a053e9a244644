/* `golemistd art FOLDER`: draws contact sheets of all the pictures. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command art_command;

/* Takes the arguments from the word "art" on, and returns the exit code. */
int art_main(int argc, char **argv);
