/* Settings from the environment and from the config file. */
#include <ctype.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/cli/parser.h"

enum {
    CONFIG_MAX_BYTES = 64 * 1024
};

static const char variable_prefix[] = "GOLEMIST_";

void cli_variable_name(const char *option_name, char variable[CLI_NAME_SIZE])
{
    snprintf(variable, CLI_NAME_SIZE, "%s%s", variable_prefix, option_name);
    for (char *letter = variable; *letter != '\0'; letter++)
        *letter = (char)(*letter == '-' ? '_' : toupper((unsigned char)*letter));
}

/* "join-password" for JOIN_PASSWORD or join_password. */
static void option_name_of(const char *written, size_t length, char name[CLI_NAME_SIZE])
{
    snprintf(name, CLI_NAME_SIZE, "%.*s", (int)length, written);
    for (char *letter = name; *letter != '\0'; letter++)
        *letter = (char)(*letter == '_' ? '-' : tolower((unsigned char)*letter));
}

static bool read_variable(struct cli_parser *parser, const char *assignment)
{
    const char *written = assignment + strlen(variable_prefix);
    size_t length = strcspn(written, "=");
    if (written[length] == '\0' || written[length + 1] == '\0')
        return true;

    char name[CLI_NAME_SIZE];
    char variable[CLI_NAME_SIZE];
    option_name_of(written, length, name);
    cli_variable_name(name, variable);
    struct nearest nearest = {.typed = name};
    const struct cli_option *option = cli_find_option(parser->command, name, true, &nearest);
    if (option != NULL)
        return cli_store(parser, option, variable, written + length + 1, SOURCE_ENVIRONMENT);

    /* All the programs share the prefix, so only a near miss is taken for a mistake. */
    size_t slips_allowed = length >= 8 ? 2 : 1;
    if (nearest.best == NULL || nearest.distance > slips_allowed)
        return true;
    char meant[CLI_NAME_SIZE];
    cli_variable_name(nearest.best, meant);
    return cli_refuse_unknown(parser, "setting", "",
                              &(struct nearest){.typed = variable, .best = meant});
}

bool cli_read_environment(struct cli_parser *parser)
{
    for (char **assignment = environ; *assignment != NULL; assignment++) {
        if (strncmp(*assignment, variable_prefix, strlen(variable_prefix)) == 0 &&
            !read_variable(parser, *assignment))
            return false;
    }
    return true;
}

struct config_reader {
    struct cli_parser *parser;
    const char *rest;
    int line;
    bool failed; /* at `line`, with the parser's problem set */
};

/* Feeds inih a line without its indent, which it would take for the last value going on. */
static char *next_line(char *line, int size, void *context)
{
    struct config_reader *reader = context;
    if (reader->failed || reader->rest[0] == '\0')
        return NULL;
    reader->line++;

    const char *start = reader->rest + strspn(reader->rest, " \t");
    size_t length = strcspn(start, "\r\n");
    reader->rest = start + length;
    reader->rest += reader->rest[0] == '\r';
    reader->rest += reader->rest[0] == '\n';
    if (start[0] == '#' || start[0] == ';')
        length = 0;
    if (length + 2 > (size_t)size) {
        problem_describe(&reader->parser->problem, "a line has at most %d bytes", size - 2);
        reader->failed = true;
        return NULL;
    }
    snprintf(line, (size_t)size, "%.*s\n", (int)length, start);
    return line;
}

static bool is_quote(char byte)
{
    return byte == '"' || byte == '\'';
}

/* inih drops a comment that begins with ';'. One with '#' needs blanks around it, so that "Pit #2"
 * is whole, and must lie outside the quotes. */
static size_t length_without_comment(const char *value)
{
    const char *closing = is_quote(value[0]) ? strchr(value + 1, value[0]) : NULL;
    const char *end = closing != NULL ? closing : value;
    for (; *end != '\0'; end++) {
        const char *next = end + strspn(end, " \t");
        if (next > end && next[0] == '#' && (next[1] == '\0' || isblank((unsigned char)next[1])))
            break;
    }
    return (size_t)(end - value);
}

static bool store_setting(struct cli_parser *parser, const char *written, const char *value)
{
    char name[CLI_NAME_SIZE];
    option_name_of(written, strlen(written), name);
    struct nearest nearest = {.typed = name};
    const struct cli_option *option = cli_find_option(parser->command, name, true, &nearest);
    if (option == NULL)
        return parser->command->ignores_other_settings ||
               cli_refuse_unknown(parser, "setting", "", &nearest);

    if (value[0] == '"' && strchr(value + 1, '"') == NULL)
        return problem_set(&parser->problem,
                           "a quote is not closed; ' ;' begins a comment even within quotes");
    size_t length = length_without_comment(value);
    if (length == 0)
        return true;
    bool is_quoted = length >= 2 && is_quote(value[0]) && value[length - 1] == value[0];
    char *text = is_quoted ? memory_copy(value + 1, length - 2) : memory_copy(value, length);
    bool stored = cli_store(parser, option, name, text, SOURCE_FILE);
    free(text);
    return stored;
}

/* Sections only group lines for the reader. */
static int on_setting(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    struct config_reader *reader = context;
    reader->failed = !store_setting(reader->parser, name, value);
    return !reader->failed;
}

static bool parse_config(struct cli_parser *parser, const char *path, struct buffer *contents)
{
    struct problem *problem = &parser->problem;
    if (!text_decode_file(contents, problem))
        return problem_set(problem, "%s: %s", path, problem->text);

    struct config_reader reader = {.parser = parser, .rest = buffer_text(contents)};
    int faulty_line = ini_parse_stream(next_line, &reader, on_setting, &reader);
    if (reader.failed)
        return problem_set(problem, "%s, line %d: %s", path, reader.line, problem->text);
    if (faulty_line != 0)
        return problem_set(problem, "%s, line %d: expected 'name = value'", path, faulty_line);
    return true;
}

bool cli_read_config(struct cli_parser *parser)
{
    if (parser->command->config_name == NULL)
        return true;
    const char *named = parser->config_path ? parser->config_path : getenv("GOLEMIST_CONFIG");
    bool is_named = named != NULL && named[0] != '\0';
    char *path = is_named ? memory_copy_text(named)
                          : user_folder_path(USER_FOLDER_CONFIG, parser->command->config_name);

    bool read = true;
    if (is_named || (path != NULL && file_exists(path))) {
        struct buffer contents = {0};
        read = file_read(path, CONFIG_MAX_BYTES, &contents, &parser->problem) &&
               parse_config(parser, path, &contents);
        buffer_free(&contents);
    }
    free(path);
    return read;
}
