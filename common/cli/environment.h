/* Settings from GOLEMIST_ variables. Private to this folder. */
#pragma once

#include "common/cli/values.h"

/* GOLEMIST_JOIN_PASSWORD for "join-password". */
void cli_variable_name(const char *option_name, char variable[CLI_NAME_SIZE]);

/* "join-password" for the `length` bytes JOIN_PASSWORD or join_password. */
void cli_option_name(const char *written, size_t length, char name[CLI_NAME_SIZE]);

MUST_USE bool cli_read_environment(struct cli_parser *parser);
