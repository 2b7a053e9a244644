/* What plain mode adds to the screens that show a battle. */
#pragma once

#include "client/frontends/plain/printer.h"

extern const struct printer battle_printer;
extern const struct printer viewer_printer;
