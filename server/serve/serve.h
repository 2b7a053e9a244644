/* Runs the server until it is told to stop. */
#pragma once

#include "server/settings/settings.h"

/* Returns the exit code. Whatever keeps it from starting is reported on standard error. */
int serve(const struct settings *settings);
