/* The commands that open the game: at the title screen, or straight in an arena. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command play_solo_command, play_host_command, play_join_command;

/* Each takes the arguments from its own word on, and returns the exit status. */
int play_solo(int argc, char **argv);
int play_host(int argc, char **argv);
int play_join(int argc, char **argv);

/* The program without a subcommand. It runs one of `subcommands` if the arguments name it. */
int play_title(const struct cli_subcommand *subcommands, size_t count, int argc, char **argv);
