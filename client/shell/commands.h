/* The shell dungeon's commands, for the table in client/main.c. */
#pragma once

#include "common/cli/cli.h"

/* X(identifier, "word") */
#define SHELL_COMMANDS(X) \
    X(cd, "cd")           \
    X(descend, "descend") \
    X(ls, "ls")           \
    X(battle, "battle")   \
    X(pwd, "pwd")         \
    X(status, "status") X(buy, "buy") X(use, "use") X(todo, "todo") X(init, "shell-init")

#define SHELL_DECLARE(name, word)                           \
    extern const struct cli_command shell_##name##_command; \
    int shell_##name##_main(int argc, char **argv);
SHELL_COMMANDS(SHELL_DECLARE)

/* SHELL_COMMANDS(SHELL_SUBCOMMAND) gives their `struct cli_subcommand` rows. */
#define SHELL_SUBCOMMAND(name, word) {word, &shell_##name##_command, shell_##name##_main},
