/* Reads a command line: its subcommand, flags and operands. */
#include "common/cli/cli.h"

#include <assert.h>
#include <fcntl.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/cli/config.h"
#include "common/cli/environment.h"
#include "common/cli/help.h"

/* What getopt_long returns. */
enum {
    FOUND_END = -1,
    FOUND_OPERAND = 1,
    FOUND_NO_VALUE = ':',
    FOUND_CONFIG = 256,
    FOUND_SPELLING, /* plus the spelling's index */
};

static void print_error(const struct cli_command *command, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

static void print_error(const struct cli_command *command, const char *format, va_list arguments)
{
    struct buffer message = {0};
    buffer_format_list(&message, format, arguments);
    text_sanitise(message.data);
    fprintf(stderr, "%s: %s\n", command->name, message.data);
    buffer_free(&message);
}

void cli_notice(const struct cli_command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(command, format, arguments);
    va_end(arguments);
}

int cli_usage_error(const struct cli_command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(command, format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try '%s --help'.\n", command->name);
    return CLI_EXIT_USAGE;
}

int cli_failure(const struct cli_command *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_error(command, format, arguments);
    va_end(arguments);
    return CLI_EXIT_FAILURE;
}

/* The command's flags as getopt_long wants them. The caller frees the array. */
static struct option *list_flags(const struct cli_parser *parser)
{
    struct option *flags = memory_allocate_array(parser->spelling_count + 2, sizeof *flags);
    for (size_t i = 0; i < parser->spelling_count; i++) {
        const struct cli_spelling *spelling = &parser->spellings[i];
        int value = spelling->option->kind == CLI_SWITCH ? optional_argument : required_argument;
        flags[i] = (struct option){spelling->name, value, NULL, FOUND_SPELLING + (int)i};
    }
    if (parser->command->config_name != NULL)
        flags[parser->spelling_count] =
            (struct option){"config", required_argument, NULL, FOUND_CONFIG};
    return flags;
}

/* Steps over one flag or operand, and sets `position` to where it began. Set optind to 0 first. */
static int next_argument(int argc, char **argv, const struct option *flags, int *position)
{
    *position = optind > 0 ? optind : 1;
    /* The '-' keeps the order, and the ':' keeps it quiet. The digits catch negative numbers. */
    int found = getopt_long(argc, argv, "-:0::1::2::3::4::5::6::7::8::9::", flags, NULL);
    return found >= '0' && found <= '9' ? FOUND_OPERAND : found;
}

static bool refuse_flag(struct cli_parser *parser, const char *label)
{
    if (strcmp(label, "--help") == 0 || strcmp(label, "--version") == 0)
        return problem_set(&parser->problem, "%s takes no value", label);
    struct nearest nearest = {.typed = label + strspn(label, "-")};
    const struct cli_spelling *exact = cli_find(parser, SOURCE_FLAG, &nearest);
    if (exact != NULL)
        nearest_consider(&nearest, exact->name);
    nearest_consider(&nearest, "help");
    nearest_consider(&nearest, "version");
    if (parser->command->config_name != NULL)
        nearest_consider(&nearest, "config");
    if (nearest.best == NULL)
        return problem_set(&parser->problem, "unknown flag '%s'", label);
    return problem_set(&parser->problem, "unknown flag '%s'; did you mean '--%s'?", label,
                       nearest.best);
}

/* Stores what getopt_long found in the argument `written`. */
static bool read_flag(struct cli_parser *parser, int found, const char *written)
{
    char label[CLI_NAME_SIZE];
    snprintf(label, sizeof label, "%.*s", (int)strcspn(written, "="), written);
    if (found == FOUND_NO_VALUE)
        found = optopt;
    if (found < FOUND_CONFIG)
        return refuse_flag(parser, label);
    const struct cli_spelling *spelling =
        found == FOUND_CONFIG ? NULL : &parser->spellings[found - FOUND_SPELLING];
    /* An abbreviation would change its meaning when a flag is added, so it is only a hint. */
    if (strcmp(label + strlen("--"), spelling != NULL ? spelling->name : "config") != 0)
        return refuse_flag(parser, label);

    bool has_equals = strchr(written, '=') != NULL;
    if (spelling != NULL && spelling->form == FORM_NEGATED)
        return has_equals ? problem_set(&parser->problem, "%s takes no value", label)
                          : cli_store(parser, spelling, label, "no", SOURCE_FLAG);
    if (spelling != NULL && spelling->option->kind == CLI_SWITCH && !has_equals)
        return cli_store(parser, spelling, label, "yes", SOURCE_FLAG);
    /* In "--join-password --invite-only", the password has been left out. */
    if (optarg == NULL || (!has_equals && strncmp(optarg, "--", strlen("--")) == 0))
        return problem_set(&parser->problem, "%s needs a value", label);
    if (spelling == NULL) {
        parser->config_path = optarg;
        return true;
    }
    bool stored = cli_store(parser, spelling, label, optarg, SOURCE_FLAG);
    /* Every user of the computer can read a running program's arguments. */
    if (spelling->form == FORM_PLAIN && cli_is_password(spelling->option))
        memset(optarg, '*', strlen(optarg));
    return stored;
}

static bool read_operand(struct cli_parser *parser, const char *operand)
{
    const struct cli_command *command = parser->command;
    struct cli_result *result = parser->result;
    if (result->operand_count < command->max_operands && result->operand_count < CLI_OPERANDS_MAX) {
        if (cli_is_path(command->operands))
            operand = cli_expand_path(parser, "the path", operand);
        result->operands[result->operand_count++] = operand;
        return operand != NULL;
    }
    if (command->subcommand_count == 0)
        return problem_set(&parser->problem, "unexpected argument '%s'", operand);

    struct nearest nearest = {.typed = operand};
    for (size_t i = 0; i < command->subcommand_count; i++)
        nearest_consider(&nearest, command->subcommands[i].name);
    return cli_refuse_unknown(parser, "command", "", &nearest);
}

static bool read_arguments(struct cli_parser *parser, const struct option *flags, int argc,
                           char **argv)
{
    optind = 0;
    int position;
    for (int found; (found = next_argument(argc, argv, flags, &position)) != FOUND_END;)
        if (found == FOUND_OPERAND ? !read_operand(parser, argv[position])
                                   : !read_flag(parser, found, argv[position]))
            return false;
    /* What is left came after "--". */
    for (position = optind; position < argc; position++)
        if (!read_operand(parser, argv[position]))
            return false;
    if (parser->result->operand_count < parser->command->min_operands)
        return problem_set(&parser->problem, "expected %s", parser->command->operands);
    return true;
}

static bool read_fallbacks(struct cli_parser *parser)
{
    for (size_t i = 0; i < parser->command->option_count; i++) {
        const struct cli_option *option = &parser->command->options[i];
        if (option->is_required && parser->origins[i].source == SOURCE_NONE)
            return problem_set(&parser->problem, "--%s is required", option->name);
        if (option->fallback != NULL && !cli_store(parser, &(struct cli_spelling){.option = option},
                                                   option->name, option->fallback, SOURCE_FALLBACK))
            return false;
    }
    return true;
}

/* Answers --help or --version, which win over any mistake on the line. */
static bool answer_question(const struct cli_command *command, char **argv)
{
    for (char **argument = argv + 1; *argument && strcmp(*argument, "--") != 0; argument++) {
        if (strcmp(*argument, "--help") == 0 || strcmp(*argument, "-h") == 0) {
            cli_print_help(command, stdout);
            return true;
        }
        if (strcmp(*argument, "--version") == 0) {
            printf("%.*s %s\n", (int)strcspn(command->name, " "), command->name, GOLEMIST_VERSION);
            return true;
        }
    }
    return false;
}

/* Runs the subcommand that the first operand names. Flags may stand before its word. */
static bool run_subcommand(const struct cli_command *command, const struct option *flags, int argc,
                           char **argv, int *exit_code)
{
    optind = 0;
    int position;
    int found;
    do
        found = next_argument(argc, argv, flags, &position);
    while (found != FOUND_END && found != FOUND_OPERAND);

    for (size_t i = 0; found == FOUND_OPERAND && i < command->subcommand_count; i++) {
        char *word = argv[position];
        if (strcmp(word, command->subcommands[i].name) != 0)
            continue;
        memmove(&argv[2], &argv[1], (size_t)(position - 1) * sizeof *argv);
        argv[1] = word;
        *exit_code = command->subcommands[i].run(argc - 1, argv + 1);
        return true;
    }
    return false;
}

/* A program that was started with one of them closed would take its first file for that stream. */
static void open_standard_streams(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) != descriptor)
            abort();
}

bool cli_parse(const struct cli_command *command, int argc, char **argv, void *values,
               struct cli_result *result)
{
    assert(argc >= 1 && argv[argc] == NULL);
    open_standard_streams();
    *result = (struct cli_result){.exit_code = CLI_EXIT_SUCCESS};
    struct cli_parser parser = {.command = command, .values = values, .result = result};
    cli_parser_open(&parser);
    struct option *flags = list_flags(&parser);
    bool is_done = run_subcommand(command, flags, argc, argv, &result->exit_code) ||
                   answer_question(command, argv);
    bool understood = !is_done && read_arguments(&parser, flags, argc, argv) &&
                      cli_read_environment(&parser) && cli_read_config(&parser) &&
                      read_fallbacks(&parser);
    free(flags);
    cli_parser_close(&parser);
    if (!is_done && !understood) {
        cli_result_free(result);
        result->exit_code = cli_usage_error(command, "%s", parser.problem.text);
    }
    return understood;
}

void cli_result_free(struct cli_result *result)
{
    for (size_t i = 0; i < result->owned_count; i++)
        free(result->owned[i]);
    free(result->owned);
    result->owned = NULL;
    result->owned_count = 0;
}
