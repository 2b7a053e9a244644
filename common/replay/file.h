/*
 * The replay file: one JSON object that holds a finished battle whole, and needs no content.
 *
 *     {"kind": "golemist_replay", "format": 1, "battle": ID,
 *      "match": {"dice_hash", "nonces", ...}, "result": {"winner", "secret", ...},
 *      "records": [the journal's records, in order]}
 */
#pragma once

#include "common/json/json.h"

/* Rises whenever a file is written in a way that earlier releases would misread. */
#define REPLAY_FORMAT_VERSION 1

enum {
    REPLAY_MAX_BYTES = 32 * 1024 * 1024,
    REPLAY_MAX_RECORDS = 100000
};

/* Takes over the three values. `match` and `result` are those of the battle's last state; the
 * elements of `records` may come from `json_new_printed`. */
MUST_USE struct json *replay_file_create(int64_t battle, struct json *match, struct json *result,
                                         struct json *records);

/* Checks the outer shape and the format, but not what is in the records. */
MUST_USE bool replay_file_check(const struct json *file, struct problem *problem);

/* Reads a file that passes that check. Otherwise NULL, and a problem that begins with the path. */
MUST_USE struct json *replay_file_read(const char *path, struct problem *problem);

/* The file's text, a record to a line. The caller frees it. */
MUST_USE char *replay_file_print(const struct json *file);
