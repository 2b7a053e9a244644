/* Settings from the config file. */
#include "common/cli/config.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/cli/environment.h"

#define BLANKS " \t"

/* A line that gives a known setting. */
struct setting_line {
    const char *place; /* the file and the line's number, for messages */
    const struct cli_spelling *spelling;
    char *value;
};

static bool is_one_of(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte) != NULL;
}

/* In place. Text that was copied from a web page may have no-break spaces around it. */
static char *trim(char *text)
{
    char *trimmed = text_trim(text);
    text_copy(text, strlen(text) + 1, trimmed);
    free(trimmed);
    return text;
}

/* The first of `marks` that begins a word of the value, or that is a word by itself; or NULL. */
static char *find_mark(char *value, const char *marks, bool by_itself)
{
    for (char *at = value; *at != '\0'; at++)
        if (is_one_of(*at, marks) && (at == value || is_one_of(at[-1], BLANKS)) &&
            (!by_itself || at[1] == '\0' || is_one_of(at[1], BLANKS)))
            return at;
    return NULL;
}

/* A number, a choice or an address never holds # or ;, so there they can only begin a comment. */
static bool may_hold_marks(const struct cli_option *option)
{
    return option->kind == CLI_TEXT &&
           (option->value_name == NULL || strncmp(option->value_name, "HOST", strlen("HOST")) != 0);
}

static bool is_password(const struct cli_spelling *spelling)
{
    return spelling->form == FORM_PLAIN && cli_is_password(spelling->option);
}

/* Whether it is something like a message, in which ";)" is no surprise. */
static bool is_free_text(const struct cli_spelling *spelling)
{
    const char *value_name = spelling->option->value_name;
    return is_password(spelling) ||
           (spelling->form == FORM_PLAIN && value_name != NULL && strcmp(value_name, "TEXT") == 0);
}

static bool refuse_ambiguous(struct cli_parser *parser, const struct setting_line *line, char mark)
{
    return problem_set(&parser->problem,
                       "the '%c' in %s may be part of the value or begin a comment; put the value "
                       "in quotes, and any comment on a line of its own",
                       mark, line->spelling->name);
}

/* Cuts the comment off a value that is not in quotes. */
static bool drop_comment(struct cli_parser *parser, struct setting_line *line)
{
    const struct cli_spelling *spelling = line->spelling;
    bool is_text = may_hold_marks(spelling->option);
    char *comment = find_mark(line->value, "#;", is_text);
    if (comment != NULL && is_password(spelling))
        return refuse_ambiguous(parser, line, *comment);
    if (comment != NULL && is_text)
        cli_notice(parser->command,
                   "%s: '%s' is taken for a comment, not for part of %s; put the value in quotes "
                   "to settle it",
                   line->place, comment, spelling->name);
    if (comment != NULL)
        *comment = '\0';
    line->value = trim(line->value);
    /* Read either way, "data = /srv/arena ;big disk" could start the server in the wrong place. */
    if (!is_free_text(spelling) && find_mark(line->value, ";", false) != NULL)
        return refuse_ambiguous(parser, line, ';');
    return true;
}

/* Leaves the bare value in the line, or NULL when the line gives none. */
static bool read_value(struct cli_parser *parser, struct setting_line *line)
{
    char quote = line->value[0];
    char *closing = is_one_of(quote, "\"'") ? strchr(line->value + 1, quote) : NULL;
    if (closing == NULL && quote == '"')
        return problem_set(&parser->problem, "a quote is not closed in %s", line->spelling->name);
    if (closing != NULL) {
        char *rest = closing + 1 + strspn(closing + 1, BLANKS);
        if (*rest == '\0' || rest == find_mark(rest, "#;", is_free_text(line->spelling))) {
            *closing = '\0';
            line->value++;
            return true;
        }
        if (is_one_of(*rest, "#;"))
            return problem_set(&parser->problem,
                               "the text after the quotes in %s may be part of the value or a "
                               "comment; move it inside them, or to a line of its own",
                               line->spelling->name);
        if (rest[strlen(rest) - 1] == quote)
            return problem_set(&parser->problem,
                               "%s has quotes within its quotes; use the other kind around it",
                               line->spelling->name);
    }
    if (!drop_comment(parser, line))
        return false;
    if (line->value[0] == '\0')
        line->value = NULL;
    return true;
}

static bool read_line(struct cli_parser *parser, const char *place, char *text)
{
    if (text[0] == '\0' || is_one_of(text[0], "#;") ||
        (text[0] == '[' && strchr(text, ']') != NULL))
        return true;
    char *value = text;
    const char *written = trim(strsep(&value, "=:"));
    if (value == NULL)
        return problem_set(&parser->problem, "expected 'name = value'");

    char name[CLI_NAME_SIZE];
    cli_option_name(written, strlen(written), name);
    struct nearest nearest = {.typed = name};
    struct setting_line line = {place, cli_find(parser, SOURCE_FILE, &nearest), trim(value)};
    if (line.spelling == NULL)
        return parser->command->ignores_other_settings ||
               cli_refuse_unknown(parser, "setting", "", &nearest);
    return read_value(parser, &line) &&
           (line.value == NULL || cli_store(parser, line.spelling, name, line.value, SOURCE_FILE));
}

static bool read_file(struct cli_parser *parser, const char *path)
{
    struct problem *problem = &parser->problem;
    struct buffer contents = {0};
    bool read = cli_read_text_file(path, &contents, problem);
    char *rest = contents.data;
    for (int number = 1; read && rest != NULL; number++) {
        const char *end = rest + strcspn(rest, "\r\n");
        bool ends_in_crlf = end[0] == '\r' && end[1] == '\n';
        char *line = strsep(&rest, "\r\n");
        if (ends_in_crlf)
            rest++;
        char *place = memory_format("%s, line %d", path, number);
        read = read_line(parser, place, trim(line)) ||
               problem_set(problem, "%s: %s", place, problem->text);
        free(place);
    }
    buffer_free(&contents);
    return read;
}

bool cli_read_config(struct cli_parser *parser)
{
    if (parser->command->config_name == NULL)
        return true;
    const char *named = parser->config_path ? parser->config_path : getenv("GOLEMIST_CONFIG");
    if (named != NULL && named[0] != '\0') {
        named = cli_expand_path(parser, "the config file", named);
        return named != NULL && read_file(parser, named);
    }
    char *path = user_folder_path(USER_FOLDER_CONFIG, parser->command->config_name);
    bool read = path == NULL || !file_exists(path) || read_file(parser, path);
    free(path);
    return read;
}
