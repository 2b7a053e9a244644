/* Settings from GOLEMIST_ variables. */
#include "common/cli/environment.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"

static const char variable_prefix[] = "GOLEMIST_";

void cli_variable_name(const char *option_name, char variable[CLI_NAME_SIZE])
{
    snprintf(variable, CLI_NAME_SIZE, "%s%.*s", variable_prefix,
             (int)(CLI_NAME_SIZE - sizeof variable_prefix), option_name);
    for (char *letter = variable; *letter != '\0'; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
}

void cli_option_name(const char *written, size_t length, char name[CLI_NAME_SIZE])
{
    snprintf(name, CLI_NAME_SIZE, "%.*s", (int)length, written);
    for (char *letter = name; *letter != '\0'; letter++)
        *letter = (char)(*letter == '_' ? '-' : tolower((unsigned char)*letter));
}

/*
 * Other programs share the prefix, and Kubernetes makes variables from a service's name, so only a
 * near miss is sure to be a mistake. The server mentions the others, and takes no chance on its
 * password.
 */
static bool report_unknown(struct cli_parser *parser, const char *variable,
                           const struct nearest *nearest)
{
    const struct cli_command *command = parser->command;
    char meant[CLI_NAME_SIZE];
    cli_variable_name(nearest->best != NULL ? nearest->best : "", meant);
    size_t slips_allowed = strlen(nearest->typed) >= 8 ? 2 : 1;
    bool is_mistake = nearest->best != NULL &&
                      (nearest->distance <= slips_allowed ||
                       (command->names_unused_variables && strstr(nearest->best, "password")));
    if (is_mistake)
        return cli_refuse_unknown(parser, "setting", "",
                                  &(struct nearest){.typed = variable, .best = meant});
    if (command->names_unused_variables && nearest->best != NULL)
        cli_notice(command, "%s is not a setting, and is ignored; did you mean %s?", variable,
                   meant);
    else if (command->names_unused_variables)
        cli_notice(command, "%s is not a setting, and is ignored; --help lists them", variable);
    return true;
}

static bool read_variable(struct cli_parser *parser, const char *variable, const char *value)
{
    const char *written = strchr(variable, '_') + 1;
    char name[CLI_NAME_SIZE];
    cli_option_name(written, strlen(written), name);
    struct nearest nearest = {.typed = name};
    const struct cli_spelling *spelling = cli_find(parser, SOURCE_ENVIRONMENT, &nearest);
    if (spelling != NULL && written == variable + strlen(variable_prefix))
        return cli_store(parser, spelling, variable, value, SOURCE_ENVIRONMENT);
    if (strcmp(variable, "GOLEMIST_CONFIG") == 0)
        return true;
    if (spelling != NULL)
        nearest_consider(&nearest, spelling->name);
    if (parser->command->config_name != NULL)
        nearest_consider(&nearest, "config");
    return report_unknown(parser, variable, &nearest);
}

/* The server's own name is an easy slip for the prefix. */
static bool is_meant_for_us(const char *assignment)
{
    return strncmp(assignment, variable_prefix, strlen(variable_prefix)) == 0 ||
           strncmp(assignment, "GOLEMISTD_", strlen("GOLEMISTD_")) == 0;
}

bool cli_read_environment(struct cli_parser *parser)
{
    bool read = true;
    for (char **assignment = environ; read && *assignment != NULL; assignment++) {
        if (!is_meant_for_us(*assignment))
            continue;
        /* A file of variables that was saved on Windows leaves a CR at the end of each. */
        size_t length = strlen(*assignment);
        char *value = memory_copy(*assignment, length - ((*assignment)[length - 1] == '\r'));
        char *variable = strsep(&value, "=");
        read = value == NULL || value[0] == '\0' || read_variable(parser, variable, value);
        free(variable);
    }
    return read;
}
