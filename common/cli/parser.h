/* What the three sources of values share while a command line is read. Private to this folder. */
#pragma once

#include "common/base/nearest.h"
#include "common/base/problem.h"
#include "common/cli/cli.h"

/* Strongest last. */
enum cli_source {
    SOURCE_NONE,
    SOURCE_FALLBACK,
    SOURCE_FILE,
    SOURCE_ENVIRONMENT,
    SOURCE_FLAG,
};

enum {
    CLI_NAME_SIZE = 64
};

struct cli_parser {
    const struct cli_command *command;
    void *values;
    struct cli_result *result;
    enum cli_source *sources; /* for each option, where its value came from */
    const char *config_path;  /* from --config */
    struct problem problem;
};

/* The option of that name, or NULL, with the candidates offered to `nearest`. */
const struct cli_option *cli_find_option(const struct cli_command *command, const char *name,
                                         bool settings_only, struct nearest *nearest);

/*
 * Checks `text` and, unless a stronger source has spoken, stores it. The problem begins with
 * `label`, which is the option as the user wrote it.
 */
MUST_USE bool cli_store(struct cli_parser *parser, const struct cli_option *option,
                        const char *label, const char *text, enum cli_source source);

/* Reports an unknown name, suggesting the nearest with `prefix` in front. Returns false. */
bool cli_refuse_unknown(struct cli_parser *parser, const char *what, const char *prefix,
                        const struct nearest *nearest);

/* GOLEMIST_JOIN_PASSWORD for "join-password". */
void cli_variable_name(const char *option_name, char variable[CLI_NAME_SIZE]);

MUST_USE bool cli_read_environment(struct cli_parser *parser);
MUST_USE bool cli_read_config(struct cli_parser *parser);
