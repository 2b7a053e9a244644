/* One description of a stored shape serves for writing and for reading it, so that the two cannot
 * drift apart. Private to this folder. */
#pragma once

#include "common/json/json.h"

struct delve_journal;

/* A JSON object that is being written, or else read. */
struct archive {
    struct json *out; /* NULL when reading */
    const struct json *in;
    bool *is_sound; /* cleared by a value that is missing or out of range */
};

/* Each writes the value under its key, or reads it from there. */
void archive_int(struct archive archive, const char *key, int *value, int least, int most);
void archive_int64(struct archive archive, const char *key, int64_t *value);
void archive_seed(struct archive archive, const char *key, uint64_t *value);
void archive_bool(struct archive archive, const char *key, bool *value);
void archive_text(struct archive archive, const char *key, char *text, size_t size);

/* Returns the value as it is to be, since an enum has no portable address as an int. */
int archive_word(struct archive archive, const char *key, int value, const char *const *words);

struct archive archive_object(struct archive archive, const char *key);

/* A list with `*count` objects, at most `most`; and each of them, to be asked for in order. */
struct archive archive_list(struct archive archive, const char *key, int *count, int most);
struct archive archive_element(struct archive list, int index);

/* stored.c: the members of a journal, which are the same in the store and in an export. */
void archive_journal(struct archive archive, struct delve_journal *journal);
