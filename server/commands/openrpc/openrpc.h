/* `golemistd openrpc`: prints the protocol's document, as schema/openrpc.json keeps it. */
#pragma once

#include "common/cli/cli.h"

extern const struct cli_command openrpc_command;

int openrpc_main(int argc, char **argv);
