/* The words and sentences of the Workshop's refusals. */
#include "common/rules/workshop/refusal.h"

static const struct {
    const char *word;
    const char *sentence;
} refusals[] = {[WORKSHOP_ACCEPTED] = {"accepted", "Done."},
#define X(name, word, sentence) [WORKSHOP_REFUSED_##name] = {word, sentence},
                WORKSHOP_REFUSALS(X)
#undef X
};

const char *workshop_refusal_word(enum workshop_refusal refusal)
{
    return refusals[refusal].word;
}

const char *workshop_refusal_sentence(enum workshop_refusal refusal)
{
    return refusals[refusal].sentence;
}
