/* A snapshot is a header, the battle's image compressed, and the checksum of both. */
#include "server/arena/snapshots/snapshot.h"

#include <link.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "server/arena/snapshots/image.h"

enum {
    COMPRESSION_LEVEL = -1, /* an image is mostly zeroes, which the quickest level finds */
    CHECKSUM_BYTES = crypto_shorthash_BYTES,
    NOTE_ALIGNMENT = 4,
};

_Static_assert(SNAPSHOT_KEY_BYTES == crypto_shorthash_KEYBYTES, "the key is the checksum's");

struct header {
    int64_t battle_id;
    int64_t seq;
    uint64_t rolls;
};

static size_t note_padded(size_t size)
{
    return (size + NOTE_ALIGNMENT - 1) / NOTE_ALIGNMENT * NOTE_ALIGNMENT;
}

/* The linker's hash of the whole program is one of the notes in its ELF file: see elf(5). */
static void append_build_id(struct buffer *output, const char *notes, size_t size)
{
    for (const char *next = notes; next < notes + size;) {
        const ElfW(Nhdr) *note = (const void *)next;
        const char *value = next + sizeof *note + note_padded(note->n_namesz);
        if (note->n_type == NT_GNU_BUILD_ID)
            buffer_append(output, value, note->n_descsz);
        next = value + note_padded(note->n_descsz);
    }
}

/* Stops at the first object, which is the program itself. */
static int find_build_id(struct dl_phdr_info *program, size_t size, void *output)
{
    (void)size;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &program->dlpi_phdr[i];
        if (segment->p_type == PT_NOTE && segment->p_align == NOTE_ALIGNMENT) {
            /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers */
            append_build_id(output, (const char *)(program->dlpi_addr + segment->p_vaddr),
                            segment->p_memsz);
        }
    }
    return 1;
}

struct snapshot_key snapshot_key_make(const struct battle_definitions *definitions)
{
    struct snapshot_key key = {definitions, {0}};
    struct buffer source = {0};
    dl_iterate_phdr(find_build_id, &source);
    if (source.length == 0) {
        /* A program that was linked without an id cannot tell its own snapshots from another's. */
        randombytes_buf(key.bytes, sizeof key.bytes);
        return key;
    }
    struct json *encoded = definitions_encode(definitions);
    json_print(encoded, &source);
    json_free(encoded);
    crypto_generichash(key.bytes, sizeof key.bytes, (const unsigned char *)source.data,
                       source.length, NULL, 0);
    buffer_free(&source);
    return key;
}

bool snapshot_write(const struct snapshot_key *key, int64_t battle_id,
                    const struct decoded_battle *decoded, uint64_t rolls, struct buffer *snapshot)
{
    struct image image;
    if (decoded->battle.setup->definitions != key->definitions ||
        !image_write(&decoded->battle, &image))
        return false;
    struct header header = {battle_id, decoded->seq, rolls};
    buffer_append(snapshot, &header, sizeof header);
    size_t room = ZSTD_compressBound(image.size);
    size_t size = ZSTD_compress(buffer_reserve(snapshot, room), room, image.bytes, image.size,
                                COMPRESSION_LEVEL);
    if (ZSTD_isError(size))
        abort(); /* for want of memory, which ends the process everywhere else too */
    buffer_set_length(snapshot, snapshot->length + size);
    unsigned char checksum[CHECKSUM_BYTES];
    crypto_shorthash(checksum, (const unsigned char *)snapshot->data, snapshot->length, key->bytes);
    buffer_append(snapshot, checksum, sizeof checksum);
    return true;
}

bool snapshot_read(const struct snapshot_key *key, int64_t battle_id, const struct buffer *snapshot,
                   struct decoded_battle *decoded, uint64_t *rolls)
{
    struct header header;
    if (snapshot->length < sizeof header + CHECKSUM_BYTES)
        return false;
    size_t checked = snapshot->length - CHECKSUM_BYTES;
    unsigned char checksum[CHECKSUM_BYTES];
    crypto_shorthash(checksum, (const unsigned char *)snapshot->data, checked, key->bytes);
    memcpy(&header, snapshot->data, sizeof header);
    if (memcmp(checksum, snapshot->data + checked, sizeof checksum) != 0 ||
        header.battle_id != battle_id)
        return false;
    struct image image;
    image.size = ZSTD_decompress(image.bytes, sizeof image.bytes, snapshot->data + sizeof header,
                                 checked - sizeof header);
    if (ZSTD_isError(image.size) || !image_read(&image, key->definitions, decoded))
        return false;
    decoded->seq = header.seq;
    *rolls = header.rolls;
    return true;
}
