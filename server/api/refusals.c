/* The words and sentences of the refusals. */
#include "server/api/refusals.h"

#include <inttypes.h>
#include <stdarg.h>

#include "common/json/json.h"

static const struct {
    const char *word;
    const char *sentence;
} refusals[] = {
#define X(name, word, sentence) {word, sentence},
    API_REFUSALS(X)
#undef X
};

const char *api_refusal_word(enum api_refusal refusal)
{
    return refusals[refusal].word;
}

const char *api_refusal_sentence(enum api_refusal refusal)
{
    return refusals[refusal].sentence;
}

void api_refuse(struct call *call, enum api_refusal refusal)
{
    call_refuse(call, refusals[refusal].word, refusals[refusal].sentence);
}

void api_refuse_saying(struct call *call, enum api_refusal refusal, const char *format, ...)
{
    struct buffer sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&sentence, format, arguments);
    va_end(arguments);
    call_refuse(call, refusals[refusal].word, buffer_text(&sentence));
    buffer_free(&sentence);
}

void api_refuse_for_now(struct call *call, int64_t retry_after_ms)
{
    struct buffer sentence = {0};
    buffer_format(&sentence, "%s Try again in %" PRId64 " s.",
                  refusals[API_REFUSAL_RATE_LIMITED].sentence, (retry_after_ms + 999) / 1000);
    struct json *data = json_new_object();
    json_add_integer(data, "retry_after_ms", retry_after_ms);
    call_refuse_with(call, refusals[API_REFUSAL_RATE_LIMITED].word, buffer_text(&sentence), data);
    buffer_free(&sentence);
}
