/* Reads and writes export files, and names them. */
#include "client/transfer/export_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/codec/golemist/stored.h"

/* A request is one line of at most 64 KiB, of which its envelope needs a little. */
enum {
    EXPORT_SENT_MAX_BYTES = 63 * 1024
};

struct json *export_file_read(const char *path, struct problem *problem)
{
    struct json *document = json_parse_file(path, GOLEMIST_EXPORT_MAX_BYTES, problem);
    if (!document)
        return NULL;
    char *line = json_to_text(document);
    size_t length = strlen(line);
    free(line);
    if (!golemist_is_export(document))
        problem_describe(problem, "%s is not an exported Golemist.", path);
    else if (length > EXPORT_SENT_MAX_BYTES)
        problem_describe(problem, "%s holds more than the %d bytes that an arena takes.", path,
                         EXPORT_SENT_MAX_BYTES);
    else
        return document;
    json_free(document);
    return NULL;
}

bool export_file_write(const char *path, const struct json *document, struct problem *problem)
{
    struct buffer text = {0};
    struct buffer old = {0};
    json_print_pretty(document, &text);
    bool is_same = file_read(path, GOLEMIST_EXPORT_MAX_BYTES, &old, NULL) &&
                   old.length == text.length && strcmp(buffer_text(&old), buffer_text(&text)) == 0;
    bool written =
        is_same || file_replace(path, text.data, text.length, S_IRUSR | S_IWUSR, problem);
    buffer_free(&old);
    buffer_free(&text);
    return written;
}

char *export_file_escape(const char *text)
{
    struct buffer escaped = {0};
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++)
        if (*byte >= 0x80 || isalnum(*byte) || *byte == '_' || *byte == '-')
            buffer_append(&escaped, byte, 1);
        else
            buffer_format(&escaped, "%%%02X", *byte);
    return buffer_take(&escaped);
}

char *export_file_suggest_path(const char *name)
{
    char *escaped = export_file_escape(name);
    char *path = memory_format("~/%s.golemist.json", escaped);
    free(escaped);
    return path;
}

char *export_file_expand_path(const char *typed)
{
    typed += strspn(typed, " \t");
    int length = (int)strlen(typed);
    while (length > 0 && isspace((unsigned char)typed[length - 1]))
        length--;
    const char *home = getenv("HOME");
    if (home && strncmp(typed, "~/", 2) == 0)
        return memory_format("%s%.*s", home, length - 1, typed + 1);
    return memory_format("%.*s", length, typed);
}
