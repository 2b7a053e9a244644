/* The script that makes a shell play. */
#pragma once

#include "client/shell/flags.h"
#include "common/base/problem.h"

/* Prints it for "bash", "zsh" or "fish", with the flags built in. Fails, printing nothing, on any
 * other shell and on an unknown hook. */
MUST_USE bool shell_init_print(const char *shell, const struct shell_flags *flags,
                               struct problem *problem);
