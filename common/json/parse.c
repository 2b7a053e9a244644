/*
 * Strict parsing. cJSON builds the tree, but by itself it cuts strings at bad escapes, and accepts
 * raw control characters, broken UTF-8, numbers such as 012, and repeated keys. So the tokens are
 * vetted before it runs, and the tree after.
 */
#include <stdlib.h>
#include <string.h>

#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/json/node.h"

enum {
    /* cJSON reads no more of a number than this. */
    NUMBER_MAX_LENGTH = 63,
    /* Up to this many keys are compared pairwise; more are sorted first. */
    FEW_KEYS = 16,
};

struct scanner {
    const char *cursor, *end;
    const char *fault; /* what is wrong at the cursor, or NULL */
    int depth;
    char last; /* the first byte of the token before the cursor */
};

static bool accept(struct scanner *scanner, const char *bytes)
{
    if (scanner->cursor == scanner->end || *scanner->cursor == '\0' ||
        strchr(bytes, *scanner->cursor) == NULL)
        return false;
    scanner->cursor++;
    return true;
}

static bool accept_digits(struct scanner *scanner)
{
    const char *start = scanner->cursor;
    while (scanner->cursor < scanner->end && *scanner->cursor >= '0' && *scanner->cursor <= '9')
        scanner->cursor++;
    return scanner->cursor > start;
}

static const char *vet_number(struct scanner *scanner)
{
    const char *start = scanner->cursor;
    accept(scanner, "-");
    if (accept(scanner, "0")) {
        if (accept_digits(scanner))
            return "a number may not begin with a zero";
    } else if (!accept_digits(scanner)) {
        return "a number needs a digit here";
    }
    if (accept(scanner, ".") && !accept_digits(scanner))
        return "a number needs a digit after its point";
    if (accept(scanner, "eE")) {
        accept(scanner, "+-");
        if (!accept_digits(scanner))
            return "a number needs a digit in its exponent";
    }
    return scanner->cursor - start > NUMBER_MAX_LENGTH ? "a number has too many digits" : NULL;
}

static const char *vet_escape(struct scanner *scanner)
{
    if (accept(scanner, "\"\\/bfnrt"))
        return NULL;
    if (!accept(scanner, "u"))
        return "a string has an unknown escape";
    for (int i = 0; i < 4; i++)
        if (!accept(scanner, "0123456789abcdefABCDEF"))
            return "\\u needs four hexadecimal digits";
    return memcmp(scanner->cursor - 4, "0000", 4) == 0 ? "a string may not hold \\u0000" : NULL;
}

static const char *vet_string(struct scanner *scanner)
{
    for (scanner->cursor++; scanner->cursor < scanner->end;) {
        unsigned char byte = (unsigned char)*scanner->cursor;
        if (byte < ' ')
            return byte == '\n' || byte == '\r' ? "a string is not closed on its line"
                                                : "a control character in a string must be escaped";
        scanner->cursor++;
        if (byte == '"')
            return NULL;
        const char *fault = byte == '\\' ? vet_escape(scanner) : NULL;
        if (fault != NULL)
            return fault;
    }
    return "a string is not closed";
}

static bool starts_number(char byte)
{
    return byte == '-' || (byte >= '0' && byte <= '9');
}

/* Words and the order of tokens are left to cJSON, which is strict about those. */
static const char *vet_other(struct scanner *scanner, char byte)
{
    if (byte == '[' || byte == '{') {
        if (++scanner->depth > JSON_MAX_DEPTH)
            return "it is nested more than 32 deep";
    } else if (byte == ']' || byte == '}') {
        if (scanner->last == ',')
            return "there is a comma before this closing bracket";
        scanner->depth--;
    } else if (byte == '/' || byte == '#') {
        return "JSON has no comments";
    } else if (byte == '\'' || (unsigned char)byte >= 0x80) {
        return "unexpected character; text goes in plain double quotes, between plain spaces";
    } else if (byte < ' ') {
        return "unexpected control character";
    }
    scanner->cursor++;
    return NULL;
}

/* Vets tokens up to and including the next number, and returns its start: NULL at the end. */
static const char *scan_to_number(struct scanner *scanner)
{
    while (scanner->fault == NULL && scanner->cursor < scanner->end) {
        const char *start = scanner->cursor;
        char byte = *start;
        if (byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t') {
            scanner->cursor++;
            continue;
        }
        scanner->fault = byte == '"'           ? vet_string(scanner)
                         : starts_number(byte) ? vet_number(scanner)
                                               : vet_other(scanner, byte);
        scanner->last = byte;
        if (starts_number(byte))
            return start;
    }
    return NULL;
}

static int compare_keys(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static const char *find_repeated_key(const cJSON *object)
{
    size_t count = (size_t)cJSON_GetArraySize(object);
    if (count <= FEW_KEYS) {
        for (const cJSON *member = object->child; member != NULL; member = member->next)
            if (cJSON_GetObjectItemCaseSensitive(object, member->string) != member)
                return member->string;
        return NULL;
    }

    const char **keys = memory_allocate_array(count, sizeof *keys);
    size_t filled = 0;
    for (const cJSON *member = object->child; member != NULL; member = member->next)
        keys[filled++] = member->string;
    qsort(keys, count, sizeof *keys, compare_keys);
    const char *repeated = NULL;
    for (size_t i = 1; i < count && repeated == NULL; i++)
        repeated = strcmp(keys[i - 1], keys[i]) == 0 ? keys[i] : NULL;
    free(keys);
    return repeated;
}

/* Gives each number its own text, which `numbers` meets in the same order, and checks the keys. */
static bool finish_tree(cJSON *node, struct scanner *numbers, struct problem *problem)
{
    if (node->type == cJSON_Number) {
        const char *start = scan_to_number(numbers);
        node->type = cJSON_Raw;
        node->valueint = NODE_NUMBER;
        node->valuestring = memory_copy(start, (size_t)(numbers->cursor - start));
        return true;
    }
    const char *repeated = node->type == cJSON_Object ? find_repeated_key(node) : NULL;
    if (repeated != NULL)
        return problem_set(problem, "the key \"%.64s\" appears twice in one object", repeated);
    for (cJSON *child = node->child; child != NULL; child = child->next)
        if (!finish_tree(child, numbers, problem))
            return false;
    return true;
}

static struct json *refuse(const char *text, const char *place, const char *fault,
                           struct problem *problem)
{
    size_t line = 1;
    size_t column = 1;
    for (; text < place; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + (((unsigned char)*text & 0xC0) != 0x80);
    }
    problem_describe(problem, "line %zu, column %zu: %s", line, column, fault);
    return NULL;
}

struct json *json_parse(const char *text, size_t length, struct problem *problem)
{
    size_t valid = text_valid_length(text, length);
    if (valid < length)
        return refuse(text, text + valid, "it is not valid UTF-8", problem);

    const struct scanner start = {.cursor = text, .end = text + length};
    struct scanner scanner = start;
    while (scan_to_number(&scanner) != NULL)
        continue;
    if (scanner.fault != NULL)
        return refuse(text, scanner.cursor, scanner.fault, problem);
    if (scanner.last == '\0')
        return refuse(text, scanner.end, "there is no JSON value", problem);
    if (scanner.depth > 0)
        return refuse(text, scanner.end, "it ends before every bracket is closed", problem);

    scanner = start;
    cJSON *root = cJSON_ParseWithLengthOpts(text, length, &scanner.cursor, false);
    if (root == NULL)
        return refuse(text, scanner.cursor, "not JSON here; a comma or a quote may be missing",
                      problem);
    while (accept(&scanner, " \t\r\n"))
        continue;

    struct scanner numbers = start;
    if (scanner.cursor == scanner.end && finish_tree(root, &numbers, problem))
        return value_of(root);
    cJSON_Delete(root);
    if (scanner.cursor < scanner.end)
        return refuse(text, scanner.cursor, "there is more after the JSON value", problem);
    return NULL;
}

/* Consumes `contents`. */
static struct json *parse_saved_text(struct buffer *contents, struct problem *problem)
{
    struct json *value = text_decode_file(contents, problem)
                             ? json_parse(buffer_text(contents), contents->length, problem)
                             : NULL;
    buffer_free(contents);
    return value;
}

struct json *json_parse_document(const char *bytes, size_t length, struct problem *problem)
{
    struct buffer contents = {0};
    buffer_append(&contents, bytes, length);
    return parse_saved_text(&contents, problem);
}

struct json *json_parse_file(const char *path, size_t max_bytes, struct problem *problem)
{
    struct buffer contents = {0};
    if (!file_read(path, max_bytes, &contents, problem)) {
        buffer_free(&contents);
        return NULL;
    }
    struct json *value = parse_saved_text(&contents, problem);
    if (value == NULL && problem != NULL)
        problem_describe(problem, "%s: %s", path, problem->text);
    return value;
}

void json_free(struct json *value)
{
    cJSON_Delete(node_of(value));
}
