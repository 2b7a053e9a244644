/* Turns an option's text into the value of its field. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/cli/parser.h"

union cli_value {
    bool on;
    int64_t integer;
    const char *text;
    int choice;
    struct cli_list list;
};

const struct cli_option *cli_find_option(const struct cli_command *command, const char *name,
                                         bool settings_only, struct nearest *nearest)
{
    for (size_t i = 0; i < command->option_count; i++) {
        const struct cli_option *option = &command->options[i];
        if (settings_only && !option->is_setting)
            continue;
        if (strcmp(option->name, name) == 0)
            return option;
        nearest_consider(nearest, option->name);
    }
    return NULL;
}

bool cli_refuse_unknown(struct cli_parser *parser, const char *what, const char *prefix,
                        const struct nearest *nearest)
{
    if (nearest->best == NULL)
        return problem_set(&parser->problem, "unknown %s '%s%s'", what, prefix, nearest->typed);
    return problem_set(&parser->problem, "unknown %s '%s%s'; did you mean '%s%s'?", what, prefix,
                       nearest->typed, prefix, nearest->best);
}

static char *keep(struct cli_result *result, const char *text)
{
    result->owned = memory_resize_array(result->owned, result->owned_count + 1, sizeof(char *));
    return result->owned[result->owned_count++] = memory_copy_text(text);
}

static bool read_switch(const char *text, bool *on, struct problem *problem)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *on = i % 2 == 1;
            return true;
        }
    }
    return problem_set(problem, "must be yes or no, not '%s'", text);
}

static bool read_choice(const struct cli_option *option, const char *text, int *choice,
                        struct problem *problem)
{
    struct nearest nearest = {.typed = text};
    struct buffer words = {0};
    for (int i = 0; option->choices[i] != NULL; i++) {
        if (strcasecmp(text, option->choices[i]) == 0) {
            *choice = i;
            buffer_free(&words);
            return true;
        }
        nearest_consider(&nearest, option->choices[i]);
        const char *joint = option->choices[i + 1] != NULL ? ", " : " or ";
        buffer_format(&words, "%s%s", i > 0 ? joint : "", option->choices[i]);
    }
    buffer_format(&words, ", not '%s'", text);
    if (nearest.best != NULL)
        buffer_format(&words, "; did you mean '%s'?", nearest.best);
    problem_describe(problem, "must be %s", buffer_text(&words));
    buffer_free(&words);
    return false;
}

static bool extend_list(char *text, struct cli_list *list, struct problem *problem)
{
    char *rest = NULL;
    for (char *item = strtok_r(text, ",", &rest); item != NULL; item = strtok_r(NULL, ",", &rest)) {
        item += strspn(item, " \t");
        for (size_t end = strlen(item); end > 0 && strchr(" \t", item[end - 1]) != NULL; end--)
            item[end - 1] = '\0';
        if (item[0] == '\0')
            continue;
        if (list->count == CLI_LIST_MAX)
            return problem_set(problem, "takes at most %d values", CLI_LIST_MAX);
        list->items[list->count++] = item;
    }
    return true;
}

/* `field` is of the option's kind. The problem completes a sentence about the option. */
static bool read_value(struct cli_parser *parser, const struct cli_option *option, const char *text,
                       void *field)
{
    struct problem *problem = &parser->problem;
    switch (option->kind) {
    case CLI_SWITCH:
        return read_switch(text, field, problem);
    case CLI_INTEGER:
        return text_to_integer(text, option->min, option->max, field) ||
               problem_set(problem,
                           "must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                           option->min, option->max, text);
    case CLI_TEXT:
        if (option->max > 0 && strlen(text) > (size_t)option->max)
            return problem_set(problem, "must be at most %" PRId64 " bytes long", option->max);
        *(const char **)field = keep(parser->result, text);
        return true;
    case CLI_CHOICE:
        return read_choice(option, text, field, problem);
    case CLI_LIST:
        return extend_list(keep(parser->result, text), field, problem);
    }
    return false;
}

bool cli_store(struct cli_parser *parser, const struct cli_option *option, const char *label,
               const char *text, enum cli_source source)
{
    /* A value that is overruled is still checked, so that a mistake does not lie in wait. */
    union cli_value overruled = {.list = {.count = 0}};
    void *field = &overruled;
    enum cli_source *strongest = &parser->sources[option - parser->command->options];
    if (source >= *strongest) {
        field = (char *)parser->values + option->offset;
        if (option->kind == CLI_LIST && source > *strongest)
            ((struct cli_list *)field)->count = 0;
        *strongest = source;
    }
    return read_value(parser, option, text, field) ||
           problem_set(&parser->problem, "%s %s", label, parser->problem.text);
}
