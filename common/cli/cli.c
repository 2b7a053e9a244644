/* Reads a command line: its subcommand, flags and operands. */
#include "common/cli/cli.h"

#include <assert.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/cli/parser.h"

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

/* The value of the flag at `*argument`: after its '=', or else the next argument. */
static const char *take_value(struct cli_parser *parser, const char *label, char ***argument)
{
    const char *equals = strchr(**argument, '=');
    if (equals != NULL)
        return equals + 1;
    const char *next = (*argument)[1];
    if (next == NULL || strncmp(next, "--", 2) == 0) {
        problem_describe(&parser->problem, "%s needs a value", label);
        return NULL;
    }
    return *++*argument;
}

/* Reads the flag at `*argument`, and leaves it at the last argument that the flag took. */
static bool read_flag(struct cli_parser *parser, char ***argument)
{
    const struct cli_command *command = parser->command;
    char label[CLI_NAME_SIZE];
    snprintf(label, sizeof label, "%.*s", (int)strcspn(**argument, "="), **argument);
    const char *name = label + strspn(label, "-");
    bool has_value = strchr(**argument, '=') != NULL;

    if (command->config_name != NULL && strcmp(label, "--config") == 0)
        return (parser->config_path = take_value(parser, label, argument)) != NULL;

    if (strcmp(label, "--help") == 0 || strcmp(label, "--version") == 0)
        return problem_set(&parser->problem, "%s takes no value", label);

    struct nearest nearest = {.typed = name};
    const struct cli_option *option = cli_find_option(command, name, false, &nearest);
    if (option != NULL && name != label + 2)
        return problem_set(&parser->problem, "unknown flag '%s'; did you mean '--%s'?", label,
                           name);
    if (option == NULL && strncmp(label, "--no-", strlen("--no-")) == 0 && !has_value) {
        option = cli_find_option(command, name + strlen("no-"), false, &nearest);
        if (option != NULL && option->kind == CLI_SWITCH)
            return cli_store(parser, option, label, "no", SOURCE_FLAG);
        option = NULL;
    }
    if (option == NULL) {
        nearest_consider(&nearest, "help");
        nearest_consider(&nearest, "version");
        if (command->config_name != NULL)
            nearest_consider(&nearest, "config");
        return cli_refuse_unknown(parser, "flag", name == label + 1 && !nearest.best ? "-" : "--",
                                  &nearest);
    }

    bool is_bare_switch = option->kind == CLI_SWITCH && !has_value;
    const char *value = is_bare_switch ? "yes" : take_value(parser, label, argument);
    return value != NULL && cli_store(parser, option, label, value, SOURCE_FLAG);
}

static bool read_operand(struct cli_parser *parser, const char *operand)
{
    const struct cli_command *command = parser->command;
    struct cli_result *result = parser->result;
    if (result->operand_count < command->max_operands && result->operand_count < CLI_OPERANDS_MAX) {
        result->operands[result->operand_count++] = operand;
        return true;
    }
    if (command->subcommand_count == 0)
        return problem_set(&parser->problem, "unexpected argument '%s'", operand);

    struct nearest nearest = {.typed = operand};
    for (size_t i = 0; i < command->subcommand_count; i++)
        nearest_consider(&nearest, command->subcommands[i].name);
    return cli_refuse_unknown(parser, "command", "", &nearest);
}

static bool is_flag(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0' && (argument[1] < '0' || argument[1] > '9');
}

static bool read_arguments(struct cli_parser *parser, char **argv)
{
    bool flags_ended = false;
    for (char **argument = argv + 1; *argument != NULL; argument++) {
        if (!flags_ended && strcmp(*argument, "--") == 0)
            flags_ended = true;
        else if (!flags_ended && is_flag(*argument) ? !read_flag(parser, &argument)
                                                    : !read_operand(parser, *argument))
            return false;
    }
    if (parser->result->operand_count < parser->command->min_operands)
        return problem_set(&parser->problem, "expected %s", parser->command->operands);
    return true;
}

static bool read_fallbacks(struct cli_parser *parser)
{
    for (size_t i = 0; i < parser->command->option_count; i++) {
        const struct cli_option *option = &parser->command->options[i];
        if (option->is_required && parser->sources[i] == SOURCE_NONE)
            return problem_set(&parser->problem, "--%s is required", option->name);
        if (option->fallback != NULL &&
            !cli_store(parser, option, option->name, option->fallback, SOURCE_FALLBACK))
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

/* True when the flag at `argument` is followed by its value. */
static bool takes_next_argument(const struct cli_command *command, const char *argument)
{
    struct nearest unused = {.typed = ""};
    const struct cli_option *option = cli_find_option(command, argument + 2, false, &unused);
    return option != NULL ? option->kind != CLI_SWITCH : strcmp(argument, "--config") == 0;
}

/* Runs the subcommand that the first operand names. Flags may stand before its word. */
static bool run_subcommand(const struct cli_command *command, int argc, char **argv, int *exit_code)
{
    int position = 1;
    while (position < argc && is_flag(argv[position]))
        position += takes_next_argument(command, argv[position]) ? 2 : 1;

    for (size_t i = 0; position < argc && i < command->subcommand_count; i++) {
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
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", O_RDWR) != descriptor)
            abort();
    }
}

bool cli_parse(const struct cli_command *command, int argc, char **argv, void *values,
               struct cli_result *result)
{
    assert(argc >= 1 && argv[argc] == NULL);
    open_standard_streams();
    *result = (struct cli_result){.exit_code = CLI_EXIT_SUCCESS};
    if (run_subcommand(command, argc, argv, &result->exit_code) || answer_question(command, argv))
        return false;

    struct cli_parser parser = {.command = command, .values = values, .result = result};
    parser.sources = memory_allocate_array(command->option_count, sizeof *parser.sources);
    bool understood = read_arguments(&parser, argv) && cli_read_environment(&parser) &&
                      cli_read_config(&parser) && read_fallbacks(&parser);
    free(parser.sources);
    if (!understood) {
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
