/* The lists that join the parts of the client into one program. */
#pragma once

#include "client/core/app.h"
#include "client/frontends/curses/painter.h"
#include "client/frontends/plain/printer.h"
#include "common/cli/cli.h"

extern const struct routes client_routes;

/* Each ends with NULL. */
extern const struct painter *const client_painters[];
extern const struct printer *const client_printers[];

extern const struct cli_subcommand client_subcommands[];
extern const size_t client_subcommand_count;
