/* Writes a team as text, and reads one by matching its words against the catalogue's names. */
#include "common/rules/workshop/team_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/nearest.h"
#include "common/rules/workshop/list.h"

char *team_to_text(const struct catalogue *catalogue, const struct team *team)
{
    static const char *const before[BUILD_PART_COUNT] = {
        [BUILD_FORM] = "", [BUILD_JOB] = ": ", [BUILD_SECOND_JOB] = " + "};
    struct buffer text = {0};
    for (int place = 0; place < TEAM_SIZE; place++) {
        for (enum build_part part = 0; part < BUILD_PART_COUNT; part++) {
            const char *id = team->golems[place].of[part];
            const char *name = build_option_find(catalogue, part, id).name;
            if (id[0])
                buffer_format(&text, "%s%s", before[part] ? before[part] : ", ", name ? name : id);
        }
        buffer_append_text(&text, ".\n");
    }
    return buffer_take(&text);
}

static bool is_apostrophe(int32_t character)
{
    return character == '\'' || character == 0x2018 || character == 0x2019 || character == 0x02BC;
}

/* Beyond ASCII, anything but the blocks of punctuation, symbols and emoji. */
static bool is_letter(int32_t character)
{
    if (character < 0x80)
        return isalpha(character);
    return character >= 0xC0 && !(character >= 0x2000 && character < 0x3040) &&
           !(character >= 0x1F000 && character < 0x20000) && !text_character_is_blank(character);
}

/* The text's words and full stops, folded, each with one space after it. The caller frees it. */
static char *words_of(const char *text)
{
    char *folded = text_fold(text);
    struct buffer words = {0};
    bool is_in_word = false;
    const char *cursor = folded;
    for (int32_t character = text_next(&cursor); character != 0; character = text_next(&cursor)) {
        /* A number alone is a list's or a clock's, but a digit may be part of a name. */
        if (is_letter(character) || (is_in_word && character >= '0' && character <= '9')) {
            text_append_character(&words, character);
            is_in_word = true;
        } else if (!is_apostrophe(character)) {
            buffer_format(&words, "%s%s", is_in_word ? " " : "", character == '.' ? ". " : "");
            is_in_word = false;
        }
    }
    buffer_append_text(&words, is_in_word ? " " : "");
    free(folded);
    return buffer_take(&words);
}

/* One way to write an option: its name or its id, as words_of gives it. */
struct match {
    enum build_part part; /* of two alike, the first */
    struct build_option option;
    char *words;
    size_t length; /* 0: nothing matches */
};

struct vocabulary {
    const struct catalogue *catalogue;
    struct match *matches;
    int count;
};

static void add_spelling(struct vocabulary *all, enum build_part part, struct build_option option,
                         const char *spelling)
{
    char *words = words_of(spelling);
    all->matches = list_grow(all->matches, &all->count, sizeof *all->matches);
    all->matches[all->count - 1] = (struct match){part, option, words, strlen(words)};
}

static struct vocabulary vocabulary_of(const struct catalogue *catalogue)
{
    struct vocabulary all = {.catalogue = catalogue};
    for (enum build_part part = 0; part < BUILD_PART_COUNT; part++) {
        struct build_option option;
        for (int i = 0; (option = build_option_at(catalogue, part, i)).id; i++) {
            add_spelling(&all, part, option, option.name);
            add_spelling(&all, part, option, option.id);
        }
    }
    return all;
}

/* The longest name or id with which `words` begin. */
static struct match match_at(const struct vocabulary *all, const char *words)
{
    struct match best = {0};
    for (int i = 0; i < all->count; i++) {
        const struct match *match = &all->matches[i];
        if (match->length > best.length && strncmp(words, match->words, match->length) == 0)
            best = *match;
    }
    return best;
}

static bool is_part(struct match match, enum build_part part)
{
    return match.length > 0 && match.part == part;
}

static int word_length(const char *words)
{
    return (int)strcspn(words, " ");
}

/* The mistake may be in any word of a name, so this tries one word and then two. */
static bool refuse_word(const struct vocabulary *all, const char *words, int place,
                        struct problem *problem)
{
    int first = word_length(words);
    const int lengths[] = {first + 1 + word_length(words + first + 1), first};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        char typed[NAME_SIZE];
        text_copy(typed, lengths[i] < NAME_SIZE ? (size_t)lengths[i] + 1 : sizeof typed, words);
        struct nearest nearest = {.typed = typed};
        for (int index = 0; index < all->count; index++)
            nearest_consider(&nearest, all->matches[index].option.name);
        if (nearest.best)
            return problem_set(problem, "Golem %d: nothing here is called '%s'. Did you mean %s?",
                               place, typed, nearest.best);
    }
    return problem_set(problem, "Golem %d: nothing in this arena's ranked play is called '%.*s'.",
                       place, first, words);
}

static bool add_part(struct build *build, struct match match, int place, struct problem *problem)
{
    enum build_part part = match.part;
    if (build->of[part][0] && (part == BUILD_JOB || part == BUILD_FIRST_RING))
        part++;
    if (build->of[part][0])
        return problem_set(problem, "Golem %d has no room for %s, beside '%s'.", place,
                           match.option.name, build->of[part]);
    text_copy(build->of[part], WORKSHOP_ID_SIZE, match.option.id);
    return true;
}

static bool read_words(const struct vocabulary *all, const char *words, struct team *team,
                       struct problem *problem)
{
    int count = 0;
    bool is_open = false, has_just_closed = false;
    while (*words) {
        struct match match = match_at(all, words);
        bool is_form = is_part(match, BUILD_FORM);
        if (is_form && is_part(match_at(all, words + match.length), BUILD_JOB)) {
            if (count++ == TEAM_SIZE)
                return problem_set(problem, "A team has %d golems, and this has more.", TEAM_SIZE);
            is_open = true;
        } else if (is_form && (is_open || has_just_closed) && count < TEAM_SIZE) {
            return problem_set(problem, "Golem %d: a job must follow %s.", count + 1,
                               match.option.name);
        }
        /* A full stop that was typed for a comma must not drop the rest of the golem. */
        is_open |= has_just_closed && match.length > 0 && !is_form;
        has_just_closed = *words == '.' && (is_open || has_just_closed);
        is_open &= *words != '.';
        if (is_open && match.length == 0)
            return refuse_word(all, words, count, problem);
        if (is_open && !add_part(&team->golems[count - 1], match, count, problem))
            return false;
        words += match.length > 0 ? match.length : (size_t)word_length(words) + 1;
    }
    const struct starter *example = &all->catalogue->starters[0];
    return count == TEAM_SIZE ||
           problem_set(problem,
                       "A team has %d golems, and this has %d. Each begins with its form and its "
                       "job, as in \"%s: %s\".",
                       TEAM_SIZE, count, example->form->name, example->job->name);
}

bool team_from_text(const struct catalogue *catalogue, const char *text, struct team *team,
                    struct problem *problem)
{
    if (strlen(text) > TEAM_TEXT_MAX_BYTES)
        return problem_set(problem, "A team's text has at most %d bytes.", TEAM_TEXT_MAX_BYTES);
    struct team read = {0};
    char *words = words_of(text);
    struct vocabulary all = vocabulary_of(catalogue);
    bool is_read = read_words(&all, words, &read, problem);
    for (int i = 0; i < all.count; i++)
        free(all.matches[i].words);
    free(all.matches);
    free(words);
    if (is_read)
        *team = read;
    return is_read;
}
