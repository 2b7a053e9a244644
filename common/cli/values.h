/* Finds the option that a name stands for, and stores its value. Private to this folder. */
#pragma once

#include "common/base/buffer.h"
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

enum cli_form {
    FORM_PLAIN,
    FORM_NEGATED,   /* no-NAME, the flag that turns a switch off */
    FORM_FROM_FILE, /* NAME-file, whose value is the file that holds a password */
};

/* One of the names by which an option can be given. */
struct cli_spelling {
    char name[CLI_NAME_SIZE];
    const struct cli_option *option;
    enum cli_form form;
};

/* Where an option's value came from. */
struct cli_origin {
    enum cli_source source;
    enum cli_form form;
};

/* What the three sources of values share while a command line is read. */
struct cli_parser {
    const struct cli_command *command;
    void *values;
    struct cli_result *result;
    struct cli_spelling *spellings;
    size_t spelling_count;
    struct cli_origin *origins; /* one for each option */
    const char *config_path;    /* from --config */
    struct problem problem;
};

/* The first three members must be filled in, and the rest zero. */
void cli_parser_open(struct cli_parser *parser);
void cli_parser_close(struct cli_parser *parser);

bool cli_is_password(const struct cli_option *option);

/* Whether --help's word for a value or an operand, which may be NULL, says that it is a path. */
bool cli_is_path(const char *value_name);

/* The spelling that is `nearest->typed`, or NULL, with the candidates offered to `nearest`. */
const struct cli_spelling *cli_find(const struct cli_parser *parser, enum cli_source source,
                                    struct nearest *nearest);

/* Reports an unknown name, suggesting the nearest with `prefix` in front. Returns false. */
bool cli_refuse_unknown(struct cli_parser *parser, const char *what, const char *prefix,
                        const struct nearest *nearest);

/*
 * Checks `text` and, unless a stronger source has spoken, stores it. The problem begins with
 * `label`, which is the option as the user wrote it.
 */
MUST_USE bool cli_store(struct cli_parser *parser, const struct cli_spelling *spelling,
                        const char *label, const char *text, enum cli_source source);

/* The path with a leading ~, ~USER or $HOME spelt out, which the result owns; or NULL. */
MUST_USE const char *cli_expand_path(struct cli_parser *parser, const char *label,
                                     const char *text);

/* Appends a text file, as UTF-8, to an empty buffer. */
MUST_USE bool cli_read_text_file(const char *path, struct buffer *contents,
                                 struct problem *problem);
