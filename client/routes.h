/* The lists that join the parts of the client into one program. */
#pragma once

#include "client/menus/app.h"
#include "client/plain/printer.h"
#include "client/tui/painter.h"
#include "common/cli/cli.h"

extern const struct routes client_routes;

/* Each ends with NULL. */
extern const struct painter *const client_painters[];
extern const struct printer *const client_printers[];

extern const struct cli_subcommand client_subcommands[];
extern const size_t client_subcommand_count;
