/* Prints --help from a command's table. */
#include "common/cli/help.h"

#include <string.h>

#include "common/base/buffer.h"
#include "common/cli/environment.h"

enum {
    HELP_COLUMNS = 80,
    DESCRIPTION_COLUMN = 28,
};

/* Prints `text` from `column` on, breaking between words and going on at `indent`. */
static void print_wrapped(FILE *stream, const char *text, int column, int indent)
{
    while (*text != '\0') {
        int gap = (int)strspn(text, " ");
        int word = (int)strcspn(text + gap, " \n");
        if (*text == '\n' || (column > indent && column + gap + word > HELP_COLUMNS)) {
            column = fprintf(stream, "\n%*s", indent, "") - 1;
            text += *text == '\n' ? 1 : gap;
            continue;
        }
        column += fprintf(stream, "%.*s", gap + word, text);
        text += gap + word;
    }
    fputc('\n', stream);
}

static void print_row(FILE *stream, const char *term, const char *description)
{
    int column = fprintf(stream, "  %s", term);
    if (column + 2 > DESCRIPTION_COLUMN)
        column = fprintf(stream, "\n") - 1;
    fprintf(stream, "%*s", DESCRIPTION_COLUMN - column, "");
    print_wrapped(stream, description, DESCRIPTION_COLUMN, DESCRIPTION_COLUMN);
}

static void print_option(FILE *stream, const struct cli_option *option)
{
    struct buffer term = {0};
    bool is_on = option->kind == CLI_SWITCH && option->fallback != NULL &&
                 strcmp(option->fallback, "yes") == 0;
    buffer_format(&term, "--%s%s", is_on ? "[no-]" : "", option->name);
    if (option->kind == CLI_CHOICE)
        for (size_t i = 0; option->choices[i] != NULL; i++)
            buffer_format(&term, "%c%s", i == 0 ? ' ' : '|', option->choices[i]);
    else if (option->kind != CLI_SWITCH)
        buffer_format(&term, " %s", option->value_name != NULL ? option->value_name : "VALUE");

    struct buffer description = {0};
    buffer_append_text(&description, option->help);
    if (option->is_required)
        buffer_append_text(&description, " (required)");
    else if (option->fallback != NULL && option->fallback[0] != '\0')
        buffer_format(&description, " (default: %s)", option->fallback);
    print_row(stream, term.data, description.data);
    if (cli_is_password(option)) {
        buffer_free(&term);
        buffer_format(&term, "--%s-file FILE", option->name);
        print_row(stream, term.data, "Read that password from a file, where others cannot see it");
    }
    buffer_free(&description);
    buffer_free(&term);
}

/* Prints the options that are settings, or those that are not, and returns the first. */
static const struct cli_option *print_options(FILE *stream, const struct cli_command *command,
                                              bool settings)
{
    const struct cli_option *first = NULL;
    for (size_t i = 0; i < command->option_count; i++) {
        const struct cli_option *option = &command->options[i];
        if (option->is_setting != settings)
            continue;
        if (first == NULL && settings)
            fputs("\nSettings:\n", stream);
        first = first != NULL ? first : option;
        print_option(stream, option);
    }
    return first;
}

static void print_settings(FILE *stream, const struct cli_command *command)
{
    const struct cli_option *example = print_options(stream, command, true);
    if (example == NULL)
        return;
    char variable[CLI_NAME_SIZE];
    cli_variable_name(example->name, variable);
    struct buffer note = {0};
    buffer_format(&note, "\nA setting comes from its flag, else from the environment (%s)",
                  variable);
    if (command->config_name != NULL)
        buffer_format(&note, ", else from a line such as '%s = ...' in ~/.config/golemist/%s",
                      example->name, command->config_name);
    buffer_append_text(&note, ".");
    print_wrapped(stream, note.data, 0, 0);
    buffer_free(&note);
}

static void print_subcommands(FILE *stream, const struct cli_command *command)
{
    fputs("\nCommands (each has its own --help):\n", stream);
    for (size_t i = 0; i < command->subcommand_count; i++) {
        const struct cli_subcommand *subcommand = &command->subcommands[i];
        const char *operands = subcommand->command->operands;
        struct buffer term = {0};
        buffer_format(&term, "%s%s%s", subcommand->name, operands ? " " : "",
                      operands ? operands : "");
        print_row(stream, term.data, subcommand->command->summary);
        buffer_free(&term);
    }
}

void cli_print_help(const struct cli_command *command, FILE *stream)
{
    const char *operands = command->operands;
    if (operands == NULL && command->subcommand_count > 0)
        operands = "[COMMAND]";
    fprintf(stream, "Usage: %s%s%s [OPTIONS]\n\n", command->name, operands ? " " : "",
            operands ? operands : "");
    print_wrapped(stream, command->summary, 0, 0);
    if (command->details != NULL) {
        fputc('\n', stream);
        print_wrapped(stream, command->details, 0, 0);
    }
    if (command->subcommand_count > 0)
        print_subcommands(stream, command);

    fputs("\nOptions:\n", stream);
    print_options(stream, command, false);
    if (command->config_name != NULL)
        print_row(stream, "--config FILE", "Read settings from this file");
    print_row(stream, "--help", "Show this help");
    print_row(stream, "--version", "Show the version");
    print_settings(stream, command);
}
