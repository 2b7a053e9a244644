/* The JSON reader, and the text that it is given: what it accepts must print and read back. */
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/fuzz/script.h"

static void check_round_trip(struct json *value, const struct problem *problem)
{
    if (!value) {
        require_safe_text(problem->text);
        return;
    }
    struct buffer line = {0};
    struct buffer pretty = {0};
    json_print(value, &line);
    json_print_pretty(value, &pretty);
    require(!strchr(line.data, '\n'), "a message has a newline in it");
    struct json *from_line = json_parse(line.data, line.length, NULL);
    struct json *from_pretty = json_parse(pretty.data, pretty.length, NULL);
    require(json_equal(value, from_line) && json_equal(value, from_pretty), "it changed: %s",
            line.data);
    json_free(from_pretty);
    json_free(from_line);
    buffer_free(&pretty);
    buffer_free(&line);
    json_free(value);
}

static void check_name(const char *text)
{
    char name[NAME_SIZE];
    char again[NAME_SIZE];
    if (text_normalise_name(text, name, NULL)) {
        require_safe_text(name);
        require(text_normalise_name(name, again, NULL) && strcmp(name, again) == 0,
                "a normalised name is not normal");
        free(text_fold(name));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem;
    check_round_trip(json_parse((const char *)data, size, &problem), &problem);
    check_round_trip(json_parse_document((const char *)data, size, &problem), &problem);
    char *text = memory_copy(data, size);
    check_name(text);
    text_sanitise(text);
    require_safe_text(text);
    free(text);
    return 0;
}
