/* The layout follows the result's shape, so a new field or method needs no code here. */
#include "server/commands/admin/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    COLUMNS_MAX = 16,
    GAP = 2,
};

static char *format_time(int64_t unix_seconds)
{
    time_t time = (time_t)unix_seconds;
    struct tm calendar;
    char text[64] = "?";
    if (gmtime_r(&time, &calendar))
        strftime(text, sizeof text, "%Y-%m-%d %H:%M UTC", &calendar);
    return memory_copy_text(text);
}

/* The caller frees it. */
static char *format_member(const struct json *member)
{
    const char *key = json_key(member);
    if (json_type(member) == JSON_NULL)
        return memory_copy_text(strcmp(key, "moderator") == 0 ? "(host)" : "-");
    if (json_type(member) == JSON_BOOLEAN)
        return memory_copy_text(json_boolean(member, false) ? "yes" : "no");
    if (strcmp(key, "at") == 0 || strcmp(key, "until") == 0)
        return format_time(json_integer(member, 0));
    if (json_type(member) != JSON_STRING)
        return json_to_text(member);
    char *text = memory_copy_text(json_string(member, ""));
    text_sanitise(text);
    return text;
}

static void print_padded(const char *text, size_t width, bool is_last)
{
    printf("%s%*s", text, is_last ? 0 : (int)(width + GAP - text_width(text)), "");
    if (is_last)
        putchar('\n');
}

static void widen(size_t *width, const char *text)
{
    if (text_width(text) > *width)
        *width = text_width(text);
}

static void print_row(const struct json *row, const size_t widths[COLUMNS_MAX], bool is_heading)
{
    size_t column = 0;
    for (const struct json *cell = json_first(row); cell && column < COLUMNS_MAX; column++) {
        char *text = is_heading ? memory_copy_text(json_key(cell)) : format_member(cell);
        cell = json_next(cell);
        print_padded(text, widths[column], !cell);
        free(text);
    }
}

static void print_table(const struct json *rows)
{
    if (!json_first(rows)) {
        printf("No %s.\n", json_key(rows));
        return;
    }
    size_t widths[COLUMNS_MAX] = {0};
    JSON_EACH (row, rows) {
        size_t column = 0;
        for (const struct json *cell = json_first(row); cell && column < COLUMNS_MAX; column++) {
            char *text = format_member(cell);
            widen(&widths[column], text);
            widen(&widths[column], json_key(cell));
            free(text);
            cell = json_next(cell);
        }
    }
    print_row(json_first(rows), widths, true);
    JSON_EACH (row, rows)
        print_row(row, widths, false);
}

void admin_print_result(const struct json *result)
{
    size_t key_width = 0;
    JSON_EACH (member, result)
        widen(&key_width, json_key(member));
    JSON_EACH (member, result) {
        if (json_type(member) == JSON_ARRAY) {
            if (member != json_first(result))
                putchar('\n');
            print_table(member);
        } else if (strcmp(json_key(member), "more") == 0) {
            if (json_boolean(member, false))
                puts("There are more: see --offset and --limit.");
        } else {
            char *text = format_member(member);
            print_padded(json_key(member), key_width, false);
            print_padded(text, 0, true);
            free(text);
        }
    }
    if (!json_first(result))
        puts("Done.");
}
