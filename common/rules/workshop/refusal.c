/* The words and sentences of the Workshop's refusals. */
#include "common/rules/workshop/refusal.h"

#include <stddef.h>

#define WORD(name, word, sentence) word,
#define SENTENCE(name, word, sentence) sentence,

const char *const workshop_refusal_words[] = {"accepted", WORKSHOP_REFUSALS(WORD) NULL};
static const char *const sentences[] = {"Done.", WORKSHOP_REFUSALS(SENTENCE)};

const char *workshop_refusal_word(enum workshop_refusal refusal)
{
    return workshop_refusal_words[refusal];
}

const char *workshop_refusal_sentence(enum workshop_refusal refusal)
{
    return sentences[refusal];
}
