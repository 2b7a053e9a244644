/*
 * A command line described by one table, which yields the flags, the environment variables, the
 * config file's settings and --help. A value comes from `--join-password`, else from
 * GOLEMIST_JOIN_PASSWORD, else from `join-password = ...` in the file, else from its fallback.
 *
 * Two rules follow from the table's words, so that no option can be left out of them. A value or an
 * operand that --help calls FILE or DIR has a leading ~ expanded. An option whose name ends in
 * "password" can also be read from a file: `--join-password-file`, GOLEMIST_JOIN_PASSWORD_FILE.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "common/base/attributes.h"

enum cli_exit {
    CLI_EXIT_SUCCESS = 0,
    CLI_EXIT_FAILURE = 1,
    CLI_EXIT_USAGE = 2,
};

enum {
    CLI_LIST_MAX = 32
};

struct cli_list {
    const char *items[CLI_LIST_MAX];
    size_t count;
};

/* Each kind, and the type of the field that it fills. */
enum cli_kind {
    CLI_SWITCH,  /* bool. `--flag`, `--no-flag` or `--flag=yes` */
    CLI_INTEGER, /* int64_t, from `min` to `max` */
    CLI_TEXT,    /* const char *, at most `max` bytes when that is not 0 */
    CLI_CHOICE,  /* int: the index of the word in `choices` */
    CLI_LIST,    /* struct cli_list. The flag repeats, or values are parted by commas */
};

struct cli_option {
    const char *name; /* without dashes in front */
    enum cli_kind kind;
    size_t offset;          /* of the field in the caller's struct of values */
    const char *value_name; /* for --help: "DIR" */
    const char *help;
    const char *fallback; /* written as a user would; with NULL the field stays as it was */
    int64_t min, max;
    const char *const *choices; /* ends with NULL */
    bool is_setting;            /* may also come from the environment and the config file */
    bool is_required;
};

struct cli_command;

/* A word that selects another command. `run` gets the arguments from that word on. */
struct cli_subcommand {
    const char *name;
    const struct cli_command *command; /* describes it in --help */
    int (*run)(int argc, char **argv);
};

struct cli_command {
    const char *name;     /* as typed: "golemistd simulate" */
    const char *operands; /* for --help: "HOST[:PORT]"; NULL for none */
    const char *summary;  /* one line */
    const char *details;  /* further paragraphs for --help, or NULL */
    size_t min_operands, max_operands;
    const struct cli_option *options;
    size_t option_count;
    const struct cli_subcommand *subcommands;
    size_t subcommand_count;
    /*
     * The INI file's name in the user's config folder, or NULL for none. It adds --config FILE.
     * Commands that share a file set `ignores_other_settings` on all but the one that owns it.
     */
    const char *config_name;
    bool ignores_other_settings;
    bool
        names_unused_variables; /* mentions each GOLEMIST_ variable that is no setting of its own */
};

enum {
    CLI_OPERANDS_MAX = 64
};

struct cli_result {
    const char *operands[CLI_OPERANDS_MAX];
    size_t operand_count;
    int exit_code; /* when cli_parse returned false */
    char **owned;  /* the text behind the values */
    size_t owned_count;
};

/*
 * Reads argv[1...] into `values`, and returns true when the command should now run; the caller
 * then calls cli_result_free once it is done with the values. Returns false when the program should
 * exit with `result->exit_code`, with nothing to free: after --help, --version, a mistake (reported
 * on standard error, with the nearest valid name), or a subcommand that ran.
 * Call it before opening anything: it also puts /dev/null in place of a closed standard stream.
 */
MUST_USE bool cli_parse(const struct cli_command *command, int argc, char **argv, void *values,
                        struct cli_result *result);

void cli_result_free(struct cli_result *result);

/* Prints "NAME: message" on standard error. */
void cli_notice(const struct cli_command *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* As cli_notice, and they return CLI_EXIT_USAGE and CLI_EXIT_FAILURE. */
int cli_usage_error(const struct cli_command *command, const char *format, ...) PRINTF_LIKE(2, 3);
int cli_failure(const struct cli_command *command, const char *format, ...) PRINTF_LIKE(2, 3);
