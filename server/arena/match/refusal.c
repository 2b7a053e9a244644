/* The words and sentences of the arena's refusals. */
#include "server/arena/match/refusal.h"

static const struct {
    const char *word;
    const char *sentence;
} refusals[] = {
#define X(name, word, sentence) [ARENA_REFUSED_##name] = {word, sentence},
    ARENA_REFUSALS(X)
#undef X
};

const char *arena_refusal_word(enum arena_refusal refusal)
{
    return refusals[refusal].word;
}

const char *arena_refusal_sentence(enum arena_refusal refusal)
{
    return refusals[refusal].sentence;
}
