/* Writes or reads the members of a stored shape. */
#include "common/codec/expedition/archive.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

void archive_int64(struct archive archive, const char *key, int64_t *value)
{
    if (archive.out != NULL) {
        json_add_integer(archive.out, key, *value);
        return;
    }
    *archive.is_sound &= json_is_integer(json_get(archive.in, key));
    *value = json_get_integer(archive.in, key, 0);
}

void archive_int(struct archive archive, const char *key, int *value, int least, int most)
{
    int64_t wide = *value;
    archive_int64(archive, key, &wide);
    if (archive.out == NULL) {
        *archive.is_sound &= wide >= least && wide <= most;
        *value = wide >= least && wide <= most ? (int)wide : least;
    }
}

void archive_text(struct archive archive, const char *key, char *text, size_t size)
{
    if (archive.out != NULL) {
        json_add_string(archive.out, key, text);
        return;
    }
    const char *stored = json_get_string(archive.in, key, NULL);
    *archive.is_sound &= stored != NULL && text_copy(text, size, stored);
}

/* As text, since a JSON number holds only 53 bits. */
void archive_seed(struct archive archive, const char *key, uint64_t *value)
{
    char hex[2 * sizeof *value + 1];
    snprintf(hex, sizeof hex, "%" PRIx64, *value);
    archive_text(archive, key, hex, sizeof hex);
    *value = strtoull(hex, NULL, 16);
}

void archive_bool(struct archive archive, const char *key, bool *value)
{
    if (archive.out != NULL) {
        json_add_boolean(archive.out, key, *value);
        return;
    }
    *archive.is_sound &= json_type(json_get(archive.in, key)) == JSON_BOOLEAN;
    *value = json_get_boolean(archive.in, key, false);
}

int archive_word(struct archive archive, const char *key, int value, const char *const *words)
{
    if (archive.out != NULL) {
        json_add_string(archive.out, key, words[value]);
        return value;
    }
    for (int i = 0; words[i] != NULL; i++) {
        if (strcmp(words[i], json_get_string(archive.in, key, "")) == 0) {
            return i;
        }
    }
    *archive.is_sound = false;
    return 0;
}

struct archive archive_object(struct archive archive, const char *key)
{
    archive.out = archive.out != NULL ? json_add_object(archive.out, key) : NULL;
    archive.in = json_get(archive.in, key);
    return archive;
}

struct archive archive_list(struct archive archive, const char *key, int *count, int most)
{
    if (archive.out != NULL) {
        archive.out = json_add_array(archive.out, key);
        return archive;
    }
    archive.in = json_get(archive.in, key);
    bool fits = json_type(archive.in) == JSON_ARRAY && json_count(archive.in) <= (size_t)most;
    *archive.is_sound &= fits;
    *count = fits ? (int)json_count(archive.in) : 0;
    return archive;
}

struct archive archive_element(struct archive list, int index)
{
    list.out = list.out != NULL ? json_add_object(list.out, NULL) : NULL;
    list.in = json_at(list.in, (size_t)index);
    return list;
}
