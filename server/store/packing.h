/* A finished battle's texts, made small and made whole again. Nothing here knows the database.
 *
 * First the players' names and the definitions give way to short marks, which begin with a control
 * character, since printed JSON has none. Then zstd compresses the rest. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/buffer.h"

enum {
    MARK_NAME = 1,       /* followed by a seat in decimal, and a semicolon */
    MARK_DEFINITION = 2, /* the same, with a definition's id */
};

/* Marks each place where `name`, a JSON string with its quotes, stands for the player in `seat`. A
 * golem or an ability that happens to have the same name is left alone. */
void packing_mark_name(struct buffer *texts, const char *name, int64_t seat);

/* Marks the first place where the text of a definition stands, if there is one. */
void packing_mark_definition(struct buffer *texts, const char *definition, int64_t id);

/* Appends what a mark stands for, or returns false if that is not known. */
typedef bool packing_fill_fn(void *context, int mark, int64_t number, struct buffer *output);

/* Replaces every mark. */
MUST_USE bool packing_fill_marks(struct buffer *texts, packing_fill_fn *fill, void *context);

/* Compresses with one dictionary, whose study takes longer than a battle does and so is kept. */
struct packer {
    int64_t dictionary_id; /* for the caller; 0 at first */
    size_t dictionary_bytes;
    struct ZSTD_CCtx_s *zstd;
};

/* A zeroed packer needs this first. The dictionary may be empty. */
void packer_learn(struct packer *packer, int64_t dictionary_id, const struct buffer *dictionary);
void packer_free(struct packer *packer);

/* Both append to `output`, and must have the same dictionary. */
void packing_compress(struct packer *packer, const struct buffer *texts, struct buffer *output);
MUST_USE bool packing_decompress(const void *packed, size_t size, const struct buffer *dictionary,
                                 struct buffer *output);
