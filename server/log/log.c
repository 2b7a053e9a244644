/* Formats an event as one line, and writes it in one call so that lines never interleave. */
#include "server/log/log.h"

#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/base/buffer.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/json/json.h"

enum {
    TIMESTAMP_SIZE = 32
};

static const char *const level_names[] = {"debug", "info", "warning", "error"};

static void format_timestamp(char text[TIMESTAMP_SIZE])
{
    struct timespec now;
    struct tm calendar;
    clock_gettime(CLOCK_REALTIME, &now);
    gmtime_r(&now.tv_sec, &calendar);
    size_t length = strftime(text, TIMESTAMP_SIZE, "%Y-%m-%dT%H:%M:%S", &calendar);
    snprintf(text + length, TIMESTAMP_SIZE - length, ".%03ldZ", now.tv_nsec / 1000000);
}

static struct json *new_safe_string(const char *text)
{
    char *safe = memory_copy_text(text);
    text_sanitise(safe);
    struct json *string = json_new_string(safe);
    free(safe);
    return string;
}

static void append_json_line(struct buffer *line, const char *timestamp, enum log_level level,
                             const char *event, const struct log_field *fields)
{
    struct json *record = json_new_object();
    json_add_string(record, "time", timestamp);
    json_add_string(record, "level", level_names[level]);
    json_add_string(record, "event", event);
    for (const struct log_field *field = fields; field->name; field++) {
        json_add(record, field->name,
                 field->text ? new_safe_string(field->text) : json_new_integer(field->number));
    }
    json_print(record, line);
    json_free(record);
}

/* Anything but a plain word is quoted, so that a name cannot pass for further fields. */
static void append_text_value(struct buffer *line, const char *text)
{
    struct json *string = new_safe_string(text);
    const char *safe = json_string(string, "");
    if (safe[0] && !strpbrk(safe, " \"\\="))
        buffer_append_text(line, safe);
    else
        json_print(string, line);
    json_free(string);
}

static void append_text_line(struct buffer *line, const char *timestamp, enum log_level level,
                             const char *event, const struct log_field *fields)
{
    buffer_format(line, "%s %s %s", timestamp, level_names[level], event);
    for (const struct log_field *field = fields; field->name; field++) {
        buffer_format(line, " %s=", field->name);
        if (field->text)
            append_text_value(line, field->text);
        else
            buffer_format(line, "%" PRId64, field->number);
    }
}

static bool can_write_without_waiting(void)
{
    struct pollfd output = {.fd = STDERR_FILENO, .events = POLLOUT};
    return poll(&output, 1, 0) != 0;
}

void log_write(const struct log *log, enum log_level level, const char *event,
               const struct log_field *fields)
{
    if (level < log->least_level || !can_write_without_waiting())
        return;
    char timestamp[TIMESTAMP_SIZE];
    format_timestamp(timestamp);
    struct buffer line = {0};
    if (log->format == LOG_FORMAT_JSON)
        append_json_line(&line, timestamp, level, event, fields);
    else
        append_text_line(&line, timestamp, level, event, fields);
    buffer_append_text(&line, "\n");
    fwrite(line.data, 1, line.length, stderr);
    buffer_free(&line);
}
