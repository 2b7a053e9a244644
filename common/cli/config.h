/*
 * Settings from the config file. Private to this folder.
 *
 * A line is `name = value`, a [section] that only groups lines for the reader, or a comment that
 * begins with # or ;. A comment may also follow a value. INI libraries cut that off unasked, even
 * inside quotes, which spoils passwords and messages, so the lines are read here.
 */
#pragma once

#include "common/cli/values.h"

MUST_USE bool cli_read_config(struct cli_parser *parser);
