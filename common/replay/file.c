/* Builds, checks, reads and writes the outer shape of a replay file. */
#include "common/replay/file.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/files.h"

static const char file_kind[] = "golemist_replay";

struct json *replay_file_create(int64_t battle, struct json *match, struct json *result,
                                struct json *records)
{
    struct json *file = json_new_object();
    json_add_string(file, "kind", file_kind);
    json_add_integer(file, "format", REPLAY_FORMAT_VERSION);
    json_add_integer(file, "battle", battle);
    json_add(file, "match", match);
    json_add(file, "result", result);
    json_add(file, "records", records);
    return file;
}

bool replay_file_check(const struct json *file, struct problem *problem)
{
    int64_t format = json_get_integer(file, "format", 0);
    if (strcmp(json_get_string(file, "kind", ""), file_kind) != 0 || format < 1)
        return problem_set(problem, "This is not a Golemist Arena replay.");
    if (format > REPLAY_FORMAT_VERSION) {
        return problem_set(problem,
                           "The replay has format %" PRId64 ", and this release reads "
                           "format %d. Upgrade Golemist Arena to play it.",
                           format, REPLAY_FORMAT_VERSION);
    }
    static const struct {
        const char *key;
        enum json_type type;
    } members[] = {{"battle", JSON_NUMBER},
                   {"match", JSON_OBJECT},
                   {"result", JSON_OBJECT},
                   {"records", JSON_ARRAY}};
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        if (json_type(json_get(file, members[i].key)) != members[i].type) {
            return problem_set(problem,
                               "The replay is damaged: '%s' is missing or of the wrong type.",
                               members[i].key);
        }
    }
    size_t count = json_count(json_get(file, "records"));
    if (count < 1 || count > REPLAY_MAX_RECORDS) {
        return problem_set(problem, "The replay is damaged: it has %zu records, not 1 to %d.",
                           count, REPLAY_MAX_RECORDS);
    }
    return true;
}

struct json *replay_file_read(const char *path, struct problem *problem)
{
    struct buffer bytes = {0};
    if (!file_read(path, REPLAY_MAX_BYTES, &bytes, problem))
        return NULL;
    struct problem cause;
    struct json *file = json_parse_document(buffer_text(&bytes), bytes.length, &cause);
    buffer_free(&bytes);
    if (file == NULL) {
        problem_describe(problem, "%s: The file is damaged, or is not a replay (%s)", path,
                         cause.text);
    } else if (!replay_file_check(file, &cause)) {
        problem_describe(problem, "%s: %s", path, cause.text);
        json_free(file);
        file = NULL;
    }
    return file;
}

static void print_member(const struct json *member, struct buffer *text)
{
    struct json *key = json_new_string(json_key(member));
    json_print(key, text);
    json_free(key);
    buffer_append_text(text, ": ");
    if (json_type(member) != JSON_ARRAY) {
        json_print(member, text);
        return;
    }
    buffer_append_text(text, "[");
    JSON_EACH (element, member) {
        buffer_append_text(text, element == json_first(member) ? "\n  " : ",\n  ");
        json_print(element, text);
    }
    buffer_append_text(text, "\n ]");
}

char *replay_file_print(const struct json *file)
{
    struct buffer text = {0};
    buffer_append_text(&text, "{");
    JSON_EACH (member, file) {
        buffer_append_text(&text, member == json_first(file) ? "\n " : ",\n ");
        print_member(member, &text);
    }
    buffer_append_text(&text, "\n}\n");
    return buffer_take(&text);
}
