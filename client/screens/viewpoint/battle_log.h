/* The story of a battle so far: sentences, grouped into a paragraph for each action.
 *
 * Sentences are numbered from 0 for good. Only the latest BATTLE_LOG_SENTENCES are kept. */
#pragma once

#include <stdbool.h>

#include "client/core/line.h"

enum {
    BATTLE_LOG_SENTENCES = 2048
};

enum sentence_kind {
    SENTENCE_OPENS, /* begins a paragraph */
    SENTENCE_MINOR, /* begins one that the board already shows, such as a walk */
    SENTENCE_JOINS, /* goes on with the last, unless that was minor */
};

struct sentence {
    enum sentence_kind kind;
    enum style style;
    int subject; /* the unit that it is about, or -1 */
    char *text;
    char *working; /* the sum behind it, or NULL */
};

/* All zeroes is an empty log. */
struct battle_log {
    struct sentence sentences[BATTLE_LOG_SENTENCES];
    size_t first;
    size_t end;
};

/* The sentences from `first` up to but not including `end`. */
struct paragraph {
    size_t first;
    size_t end;
};

/* Returns the sentence. The log frees a `working` that the caller gives it. */
struct sentence *battle_log_add(struct battle_log *log, enum sentence_kind kind, enum style style,
                                const char *format, ...) PRINTF_LIKE(4, 5);

/* Replaces the text of a sentence that is still kept, and takes `text` over. It then has no
 * subject. */
void battle_log_reword(struct battle_log *log, size_t number, char *text);

/* Forgets every sentence. The numbering goes on. */
void battle_log_clear(struct battle_log *log);

/* `number` must be from `log->first` to below `log->end`. */
const struct sentence *battle_log_sentence(const struct battle_log *log, size_t number);

/* The paragraph that starts at sentence `first`. False when there is none. */
MUST_USE bool battle_log_from(const struct battle_log *log, size_t first,
                              struct paragraph *paragraph);

/* Adds a paragraph's sentences to a line. */
void battle_log_write(const struct battle_log *log, struct paragraph paragraph, struct line *line);
