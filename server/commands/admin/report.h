/* Prints the result of an admin method for people. */
#pragma once

#include "common/json/json.h"

/* Plain members become "name  value" lines, and each list a table. */
void admin_print_result(const struct json *result);
