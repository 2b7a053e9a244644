/* The one form in which players' names and lines are kept and compared. */
#include <stdlib.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    ZERO_WIDTH_SPACE = 0x200B,
    BYTE_ORDER_MARK = 0xFEFF,
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
    /* More marks than any script puts on one letter would spill over other lines. */
    MAX_MARKS_IN_A_ROW = 6,
};

/* NULL when the text is not UTF-8. */
static char *map(const char *text, unsigned options)
{
    uint8_t *mapped = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_map((const uint8_t *)text, 0, &mapped, (utf8proc_option_t)options);
    return (char *)mapped;
}

static bool is_space(int32_t character)
{
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ||
           (character >= '\t' && character <= '\r') || character == ZERO_WIDTH_SPACE ||
           character == BYTE_ORDER_MARK;
}

char *text_trim(const char *text)
{
    const char *start = NULL;
    const char *end = text;
    while (*text != '\0') {
        const char *here = text;
        if (!is_space(text_next(&text))) {
            start = start != NULL ? start : here;
            end = text;
        }
    }
    return start != NULL ? memory_copy(start, (size_t)(end - start)) : memory_copy_text("");
}

/* Appends the words of `text` with single spaces between. Returns what is wrong, or NULL. */
static const char *collect_words(const char *text, struct buffer *words)
{
    bool space_pending = false;
    int marks = 0;
    for (int32_t character; (character = text_next(&text)) != 0;) {
        if (!text_character_is_safe(character))
            return "may not hold control characters";
        if (utf8proc_category(character) == UTF8PROC_CATEGORY_ZS) {
            space_pending = words->length > 0;
            continue;
        }
        marks = text_character_width(character) == 0 ? marks + 1 : 0;
        if (marks > MAX_MARKS_IN_A_ROW)
            return "has too many marks on one letter";
        if (space_pending)
            buffer_append_text(words, " ");
        space_pending = false;
        text_append_character(words, character);
    }
    return text_width(buffer_text(words)) == 0 ? "may not be empty" : NULL;
}

bool text_normalise_line(const char *text, const char *what, size_t max_characters, char *line,
                         size_t size, struct problem *problem)
{
    char *composed = map(text, 0);
    if (composed == NULL)
        return problem_set(problem, "%s must be valid UTF-8.", what);

    struct buffer words = {0};
    const char *fault = collect_words(composed, &words);
    free(composed);

    bool accepted;
    if (fault != NULL)
        accepted = problem_set(problem, "%s %s.", what, fault);
    else if (text_count_characters(buffer_text(&words)) > max_characters || words.length >= size)
        accepted = problem_set(problem, "%s has at most %zu characters.", what, max_characters);
    else
        accepted = text_copy(line, size, buffer_text(&words));
    buffer_free(&words);
    return accepted;
}

static bool is_invisible(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    bool shapes_letters = character == ZERO_WIDTH_JOINER || character == ZERO_WIDTH_NON_JOINER ||
                          property->category == UTF8PROC_CATEGORY_MN;
    return !shapes_letters && (property->ignorable || property->category == UTF8PROC_CATEGORY_CF);
}

bool text_normalise_name(const char *text, char name[NAME_SIZE], struct problem *problem)
{
    char line[NAME_SIZE];
    if (!text_normalise_line(text, "A name", NAME_MAX_CHARACTERS, line, sizeof line, problem))
        return false;

    const char *cursor = line;
    for (int32_t character; (character = text_next(&cursor)) != 0;)
        if (is_invisible(character))
            return problem_set(problem, "A name may not hold invisible characters.");
    return text_copy(name, NAME_SIZE, line);
}

bool text_character_is_blank(int32_t character)
{
    /* Unicode counts these as symbols or letters, but they are drawn empty: the Braille blank, the
     * object replacement, two Egyptian blanks and the musical null notehead. */
    static const int32_t drawn_empty[] = {0x2800, 0xFFFC, 0x13441, 0x13442, 0x1D159};
    for (size_t i = 0; i < COUNT_OF(drawn_empty); i++)
        if (character == drawn_empty[i])
            return true;
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return is_space(character) || property->ignorable || text_character_width(character) == 0 ||
           property->category == UTF8PROC_CATEGORY_CO; /* private use: most fonts have nothing */
}

bool text_check_not_blank(const char *name, struct problem *problem)
{
    for (int32_t character; (character = text_next(&name)) != 0;)
        if (!text_character_is_blank(character))
            return true;
    return problem_set(problem, "That name would show as blank.");
}

char *text_fold(const char *text)
{
    char *folded = map(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    return folded != NULL ? folded : memory_copy_text(text);
}
