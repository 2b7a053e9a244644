/* Keeping a battle's sentences in a ring. */
#include "client/screens/viewpoint/battle_log.h"

#include <stdarg.h>
#include <stdlib.h>

#include "common/base/buffer.h"

static void drop_oldest(struct battle_log *log)
{
    struct sentence *oldest = &log->sentences[log->first++ % BATTLE_LOG_SENTENCES];
    free(oldest->text);
    free(oldest->working);
}

const struct sentence *battle_log_sentence(const struct battle_log *log, size_t number)
{
    return &log->sentences[number % BATTLE_LOG_SENTENCES];
}

struct sentence *battle_log_add(struct battle_log *log, enum sentence_kind kind, enum style style,
                                const char *format, ...)
{
    if (kind == SENTENCE_JOINS &&
        (log->end == log->first || battle_log_sentence(log, log->end - 1)->kind == SENTENCE_MINOR))
        kind = SENTENCE_OPENS;
    if (log->end - log->first == BATTLE_LOG_SENTENCES)
        drop_oldest(log);
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);

    struct sentence *sentence = &log->sentences[log->end++ % BATTLE_LOG_SENTENCES];
    *sentence =
        (struct sentence){.kind = kind, .style = style, .subject = -1, .text = buffer_take(&text)};
    return sentence;
}

void battle_log_reword(struct battle_log *log, size_t number, char *text)
{
    struct sentence *sentence = &log->sentences[number % BATTLE_LOG_SENTENCES];
    free(sentence->text);
    sentence->text = text;
    sentence->subject = -1;
}

void battle_log_clear(struct battle_log *log)
{
    while (log->first < log->end)
        drop_oldest(log);
}

bool battle_log_from(const struct battle_log *log, size_t first, struct paragraph *paragraph)
{
    first = first < log->first ? log->first : first;
    if (first >= log->end)
        return false;
    size_t end = first + 1;
    while (end < log->end && battle_log_sentence(log, end)->kind == SENTENCE_JOINS)
        end++;
    *paragraph = (struct paragraph){first, end};
    return true;
}

void battle_log_write(const struct battle_log *log, struct paragraph paragraph, struct line *line)
{
    for (size_t number = paragraph.first; number < paragraph.end; number++) {
        const struct sentence *sentence = battle_log_sentence(log, number);
        line_text(line, sentence->style, "%s%s", number > paragraph.first ? " " : "",
                  sentence->text);
    }
}
