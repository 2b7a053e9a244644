/* The server's log: one line per event on standard error, as text or JSON. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum log_level {
    LOG_LEVEL_DEBUG,
    LOG_LEVEL_INFO,
    LOG_LEVEL_WARNING,
    LOG_LEVEL_ERROR,
};

enum log_format {
    LOG_FORMAT_TEXT,
    LOG_FORMAT_JSON,
};

struct log {
    enum log_level least_level;
    enum log_format format;
};

/* A named value. Text is escaped, so it may come from a player. Never log a password or token. */
struct log_field {
    const char *name;
    const char *text; /* NULL for a number */
    int64_t number;
};

#define LOG_TEXT(name, text) ((struct log_field){(name), (text), 0})
#define LOG_NUMBER(name, number) ((struct log_field){(name), NULL, (int64_t)(number)})

/* Writes one event, named in snake_case, with one or more fields:
 *     LOG_INFO(log, "battle_started", LOG_NUMBER("battle", id), LOG_TEXT("stage", stage)); */
#define LOG_DEBUG(log, event, ...) LOG_AT(log, LOG_LEVEL_DEBUG, event, __VA_ARGS__)
#define LOG_INFO(log, event, ...) LOG_AT(log, LOG_LEVEL_INFO, event, __VA_ARGS__)
#define LOG_WARNING(log, event, ...) LOG_AT(log, LOG_LEVEL_WARNING, event, __VA_ARGS__)
#define LOG_ERROR(log, event, ...) LOG_AT(log, LOG_LEVEL_ERROR, event, __VA_ARGS__)
#define LOG_AT(log, level, event, ...) \
    log_write(log, level, event, (const struct log_field[]){__VA_ARGS__, {NULL, NULL, 0}})

/* `fields` ends with one that has no name. While whoever reads the log has stopped reading, lines
 * are dropped, so that the game goes on. */
void log_write(const struct log *log, enum log_level level, const char *event,
               const struct log_field *fields);
