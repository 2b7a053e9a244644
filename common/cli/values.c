/* Finds the option that a name stands for, and turns its text into the value of its field. */
#include "common/cli/values.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    TEXT_FILE_MAX_BYTES = 64 * 1024
};

union cli_value {
    bool on;
    int64_t integer;
    const char *text;
    int choice;
    struct cli_list list;
};

bool cli_is_password(const struct cli_option *option)
{
    const char *word = strstr(option->name, "password");
    return option->kind == CLI_TEXT && word != NULL && strcmp(word, "password") == 0;
}

bool cli_is_path(const char *value_name)
{
    return value_name != NULL &&
           (strstr(value_name, "FILE") != NULL || strstr(value_name, "DIR") != NULL);
}

static void add_spelling(struct cli_parser *parser, const struct cli_option *option,
                         enum cli_form form)
{
    struct cli_spelling *spelling = &parser->spellings[parser->spelling_count++];
    *spelling = (struct cli_spelling){.option = option, .form = form};
    snprintf(spelling->name, sizeof spelling->name, "%s%s%s", form == FORM_NEGATED ? "no-" : "",
             option->name, form == FORM_FROM_FILE ? "-file" : "");
}

void cli_parser_open(struct cli_parser *parser)
{
    const struct cli_command *command = parser->command;
    parser->origins = memory_allocate_array(command->option_count, sizeof *parser->origins);
    parser->spellings = memory_allocate_array(command->option_count * 2, sizeof *parser->spellings);
    for (size_t i = 0; i < command->option_count; i++) {
        const struct cli_option *option = &command->options[i];
        add_spelling(parser, option, FORM_PLAIN);
        if (option->kind == CLI_SWITCH)
            add_spelling(parser, option, FORM_NEGATED);
        else if (cli_is_password(option))
            add_spelling(parser, option, FORM_FROM_FILE);
    }
}

void cli_parser_close(struct cli_parser *parser)
{
    free(parser->spellings);
    free(parser->origins);
}

const struct cli_spelling *cli_find(const struct cli_parser *parser, enum cli_source source,
                                    struct nearest *nearest)
{
    for (size_t i = 0; i < parser->spelling_count; i++) {
        const struct cli_spelling *spelling = &parser->spellings[i];
        if (source != SOURCE_FLAG &&
            (!spelling->option->is_setting || spelling->form == FORM_NEGATED))
            continue;
        if (strcmp(spelling->name, nearest->typed) == 0)
            return spelling;
        nearest_consider(nearest, spelling->name);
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

/* The home folder that the first part of a path stands for, or NULL. */
static const char *home_called(const char *word)
{
    bool is_own =
        strcmp(word, "~") == 0 || strcmp(word, "$HOME") == 0 || strcmp(word, "${HOME}") == 0;
    const char *home = getenv("HOME");
    if (is_own && home != NULL && home[0] != '\0')
        return home;
    const struct passwd *user = is_own           ? getpwuid(getuid())
                                : word[0] == '~' ? getpwnam(word + 1)
                                                 : NULL;
    return user != NULL ? user->pw_dir : NULL;
}

const char *cli_expand_path(struct cli_parser *parser, const char *label, const char *text)
{
    if (text[0] != '~' && text[0] != '$')
        return keep(parser->result, text);
    size_t length = strcspn(text, "/");
    char *word = memory_copy(text, length);
    const char *home = home_called(word);
    char *path = home != NULL ? memory_format("%s%s", home, text + length) : NULL;
    const char *expanded = NULL;
    /* An arena that lies in a folder named ~ must not be left behind for an empty one. */
    if (home != NULL && file_exists(text))
        problem_describe(&parser->problem,
                         "%s could mean %s, or './%s', which exists; move that, or write the one "
                         "that you mean",
                         label, path, text);
    else if (home != NULL || file_exists(text))
        expanded = keep(parser->result, home != NULL ? path : text);
    else
        problem_describe(&parser->problem,
                         "%s begins with '%s', which is nobody's home folder; write the whole path",
                         label, word);
    free(path);
    free(word);
    return expanded;
}

bool cli_read_text_file(const char *path, struct buffer *contents, struct problem *problem)
{
    return file_read(path, TEXT_FILE_MAX_BYTES, contents, problem) &&
           (text_decode_file(contents, problem) ||
            problem_set(problem, "%s: %s", path, problem->text));
}

/* The one line of the file, which the result owns; or NULL. An empty one would let anybody in. */
static const char *read_password(struct cli_parser *parser, const char *label, const char *path)
{
    struct problem *problem = &parser->problem;
    struct buffer contents = {0};
    const char *password = NULL;
    if (cli_read_text_file(path, &contents, problem)) {
        const char *text = buffer_text(&contents);
        size_t length = strcspn(text, "\r\n");
        if (length > 0 && length + strspn(text + length, " \t\r\n") == contents.length) {
            buffer_set_length(&contents, length);
            password = keep(parser->result, contents.data);
        } else {
            problem_describe(problem, "%s must hold the password, on one line", path);
        }
    }
    if (password == NULL)
        problem_describe(problem, "%s: %s", label, problem->text);
    buffer_free(&contents);
    return password;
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

bool cli_store(struct cli_parser *parser, const struct cli_spelling *spelling, const char *label,
               const char *text, enum cli_source source)
{
    const struct cli_option *option = spelling->option;
    struct cli_origin *origin = &parser->origins[option - parser->command->options];
    if (cli_is_password(option) && origin->source == source && origin->form != spelling->form)
        return problem_set(&parser->problem, "%s is given both as text and as a file; keep one",
                           option->name);
    if (spelling->form == FORM_FROM_FILE || cli_is_path(option->value_name))
        text = cli_expand_path(parser, label, text);
    if (spelling->form == FORM_FROM_FILE && text != NULL)
        text = read_password(parser, label, text);
    if (text == NULL)
        return false;

    /* A value that is overruled is still checked, so that a mistake does not lie in wait. */
    union cli_value overruled = {.list = {.count = 0}};
    void *field = &overruled;
    if (source >= origin->source) {
        field = (char *)parser->values + option->offset;
        if (option->kind == CLI_LIST && source > origin->source)
            ((struct cli_list *)field)->count = 0;
        *origin = (struct cli_origin){source, spelling->form};
    }
    return read_value(parser, option, text, field) ||
           problem_set(&parser->problem, "%s %s", label, parser->problem.text);
}
