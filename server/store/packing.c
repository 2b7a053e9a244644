/* Works on the printed text, which is many times faster than parsing it, and loses no byte. */
#include "server/store/packing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum {
    COMPRESSION_LEVEL = 9, /* the highest levels take thirty times as long, to save a twentieth */
    TEXTS_MAX_BYTES = 1 << 30,
};

/* What stands around a player's name in a battle's records and in its settlement. */
static const struct {
    const char *before;
    const char *after;
} name_places[] = {
    {"\"player\":", ""},    {"\"owner\":", ""},          {"\"commander\":", ""},
    {"\"recipient\":", ""}, {"\"name\":", ",\"side\":"}, {"\"name\":", ",\"withheld\":"},
};

static bool is_name_place(const struct buffer *texts, const char *start, const char *end)
{
    for (size_t index = 0; index < COUNT_OF(name_places); index++) {
        size_t length = strlen(name_places[index].before);
        const char *after = name_places[index].after;
        if ((size_t)(start - texts->data) >= length &&
            memcmp(start - length, name_places[index].before, length) == 0 &&
            strncmp(end, after, strlen(after)) == 0)
            return true;
    }
    return false;
}

/* Appends what is left of `texts` from `rest` on, and then puts `changed` in its place. */
static void finish_change(struct buffer *texts, const char *rest, struct buffer *changed)
{
    buffer_append(changed, rest, texts->length - (size_t)(rest - buffer_text(texts)));
    buffer_free(texts);
    *texts = *changed;
}

static const char *find(const struct buffer *texts, const char *from, const char *wanted)
{
    return memmem(from, texts->length - (size_t)(from - buffer_text(texts)), wanted,
                  strlen(wanted));
}

void packing_mark_name(struct buffer *texts, const char *name, int64_t seat)
{
    struct buffer marked = {0};
    const char *rest = buffer_text(texts);
    for (const char *at = find(texts, rest, name); at; at = find(texts, at + 1, name)) {
        if (at >= rest && is_name_place(texts, at, at + strlen(name))) {
            buffer_append(&marked, rest, (size_t)(at - rest));
            buffer_format(&marked, "%c%" PRId64 ";", MARK_NAME, seat);
            rest = at + strlen(name);
        }
    }
    finish_change(texts, rest, &marked);
}

void packing_mark_definition(struct buffer *texts, const char *definition, int64_t id)
{
    const char *at = find(texts, buffer_text(texts), definition);
    if (!at)
        return;
    struct buffer marked = {0};
    buffer_reserve(&marked, texts->length);
    buffer_append(&marked, texts->data, (size_t)(at - texts->data));
    buffer_format(&marked, "%c%" PRId64 ";", MARK_DEFINITION, id);
    finish_change(texts, at + strlen(definition), &marked);
}

bool packing_fill_marks(struct buffer *texts, packing_fill_fn *fill, void *context)
{
    struct buffer filled = {0};
    const char *rest = buffer_text(texts);
    const char *end = rest + texts->length;
    for (const char *at = rest; at < end; at++) {
        if (*at != MARK_NAME && *at != MARK_DEFINITION)
            continue;
        buffer_append(&filled, rest, (size_t)(at - rest));
        char *semicolon;
        int64_t number = strtoll(at + 1, &semicolon, 10);
        if (*semicolon != ';' || !fill(context, *at, number, &filled)) {
            buffer_free(&filled);
            return false;
        }
        rest = semicolon + 1;
    }
    finish_change(texts, rest, &filled);
    return true;
}

/* zstd fails here only for want of memory, which ends the process everywhere else too. */
static size_t require(size_t result)
{
    if (ZSTD_isError(result))
        abort();
    return result;
}

void packer_learn(struct packer *packer, int64_t dictionary_id, const struct buffer *dictionary)
{
    packer_free(packer);
    *packer = (struct packer){dictionary_id, dictionary->length, ZSTD_createCCtx()};
    if (!packer->zstd)
        abort();
    require(ZSTD_CCtx_setParameter(packer->zstd, ZSTD_c_compressionLevel, COMPRESSION_LEVEL));
    require(ZSTD_CCtx_setParameter(packer->zstd, ZSTD_c_checksumFlag, 1));
    require(ZSTD_CCtx_loadDictionary(packer->zstd, dictionary->data, dictionary->length));
}

void packer_free(struct packer *packer)
{
    ZSTD_freeCCtx(packer->zstd);
    *packer = (struct packer){0};
}

void packing_compress(struct packer *packer, const struct buffer *texts, struct buffer *output)
{
    size_t room = ZSTD_compressBound(texts->length);
    size_t size = require(ZSTD_compress2(packer->zstd, buffer_reserve(output, room), room,
                                         texts->data, texts->length));
    buffer_set_length(output, output->length + size);
}

bool packing_decompress(const void *packed, size_t size, const struct buffer *dictionary,
                        struct buffer *output)
{
    /* The values that stand for an error are above the limit too. */
    unsigned long long length = ZSTD_getFrameContentSize(packed, size);
    if (length > TEXTS_MAX_BYTES)
        return false;
    ZSTD_DCtx *zstd = ZSTD_createDCtx();
    if (!zstd)
        abort();
    ZSTD_DCtx_refPrefix(zstd, dictionary->data, dictionary->length);
    bool is_whole =
        ZSTD_decompressDCtx(zstd, buffer_reserve(output, length), length, packed, size) == length;
    buffer_set_length(output, output->length + (is_whole ? length : 0));
    ZSTD_freeDCtx(zstd);
    return is_whole;
}
