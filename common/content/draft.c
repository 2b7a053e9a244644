/* The reporting of faults in content, each with its file, place and cause. */
#include "common/content/draft.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/nearest.h"
#include "common/base/text.h"

/* Reports the line, and frees it. */
static void report(struct draft *draft, struct buffer *line)
{
    text_sanitise(line->data);
    if (draft->faults != NULL && draft->fault_count < CONTENT_MAX_FAULTS)
        buffer_format(draft->faults, "%s\n", line->data);
    else if (draft->faults != NULL && draft->fault_count == CONTENT_MAX_FAULTS)
        buffer_append_text(draft->faults, "There are more faults than these.\n");
    draft->fault_count++;
    buffer_free(line);
}

void draft_fault_in(struct draft *draft, const char *file, const char *format, ...)
{
    struct buffer line = {0};
    if (file != NULL)
        buffer_format(&line, "%s: ", file);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&line, format, arguments);
    va_end(arguments);
    report(draft, &line);
}

static void note_faulty(struct draft *draft, struct entry entry)
{
    if (draft->faulty == NULL)
        return;
    struct json *ids = json_edit(draft->faulty, entry.section);
    if (ids == NULL)
        ids = json_add_object(draft->faulty, entry.section);
    json_set(ids, entry.id, json_new_boolean(true));
}

bool draft_may_be_unread(const struct draft *draft, const char *word)
{
    char *quoted = memory_format("\"%s\"", word);
    bool is_there = strstr(buffer_text(&draft->unread), quoted) != NULL;
    free(quoted);
    return is_there;
}

/* Whether the cause quotes an id that an unread file may have; or a tag made from one, such as
 * "cleared_ID" or "job_ID_2". */
static bool lacks_unread(const struct draft *draft, const char *cause)
{
    const char *quote = strchr(cause, '"');
    if (quote == NULL)
        return false;
    char *word = memory_copy(quote + 1, strcspn(quote + 1, "\""));
    bool is_lacking = draft_may_be_unread(draft, word);
    char *first = strchr(word, '_'), *last = strrchr(word, '_');
    if (first != NULL && strstr(cause, "for lack of") != NULL) {
        is_lacking |= draft_may_be_unread(draft, first + 1);
        *last = '\0';
        is_lacking |= last > first && draft_may_be_unread(draft, first + 1);
    }
    free(word);
    return is_lacking;
}

/* Whether a fault is at a stand-in, or at the small thing that holds one, such as a tile. One of a
 * whole entry must name the field. */
static bool blames_stand_in(const struct draft *draft, const char *entry, const char *cause)
{
    size_t length = strcspn(cause, ": ");
    char *place = memory_format("%s%.*s", entry, (int)length, cause);
    bool blames = false;
    JSON_EACH (listed, draft->stand_ins) {
        const char *stand_in = json_string(listed, "");
        if (strncmp(stand_in, place, strlen(place)) != 0)
            continue;
        const char *field = stand_in + strlen(place);
        bool is_own_field = field[0] == '.' && strpbrk(field + 1, ".[") == NULL;
        blames |= field[0] == '\0' || (is_own_field && (length > 0 || strstr(cause, field + 1)));
    }
    free(place);
    return blames;
}

void draft_fault(struct draft *draft, struct entry entry, const char *format, ...)
{
    note_faulty(draft, entry);
    char *place = memory_format("%s.%s", entry.section, entry.id);
    struct buffer cause = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&cause, format, arguments);
    va_end(arguments);
    bool is_echo = draft->faults != NULL && (lacks_unread(draft, buffer_text(&cause)) ||
                                             blames_stand_in(draft, place, buffer_text(&cause)));
    if (!is_echo)
        draft_fault_in(draft, json_get_string(draft->origins, place, draft->source), "%s%s", place,
                       buffer_text(&cause));
    buffer_free(&cause);
    free(place);
}

struct shape_check {
    struct draft *draft;
    const char *file;
    const struct json *document;
    bool is_lenient;
};

char *draft_name_place(const struct json *document, const char *path)
{
    size_t length = strcspn(path, ".[");
    if (path[length] != '[')
        return memory_copy_text(path[0] != '\0' ? path : "the file");
    char *section = memory_copy(path, length);
    char *end = NULL;
    size_t index = strtoul(path + length + 1, &end, 10);
    const char *id = json_get_string(json_at(json_get(document, section), index), "id", NULL);
    char *place = id != NULL && *end == ']' ? memory_format("%s.%s%s", section, id, end + 1)
                                            : memory_copy_text(path);
    free(section);
    return place;
}

/* A place begins with the section and the id of its entry, if it has one. */
static void note_place(struct draft *draft, const char *place)
{
    size_t length = strcspn(place, ".[");
    if (place[length] != '.')
        return;
    char *section = memory_copy(place, length);
    char *id = memory_copy(place + length + 1, strcspn(place + length + 1, ".["));
    note_faulty(draft, (struct entry){section, id});
    free(id);
    free(section);
}

static void report_shape(void *context, const struct schema_fault *fault)
{
    static const char unknown[] = "is unknown";
    const struct shape_check *check = context;
    if (check->is_lenient && strncmp(fault->cause.text, unknown, sizeof unknown - 1) == 0)
        return;
    char *place = draft_name_place(check->document, fault->path);
    note_place(check->draft, place);
    draft_fault_in(check->draft, check->file, "%s: %s.", place, fault->cause.text);
    free(place);
}

void draft_check_shape(struct draft *draft, const char *file, const struct json *document,
                       const char *definition, bool is_lenient)
{
    const struct json *schema = schemas_definition(draft->schemas, definition);
    struct shape_check check = {draft, file, document, is_lenient};
    bool fits = schema_check_all(draft->schemas, schema, document, report_shape, &check);
    (void)fits; /* the draft counts the faults that matter */
}

static void report_total(void *context, const struct schema_fault *fault)
{
    if (strpbrk(fault->path, ".[") == NULL)
        report_shape(context, fault);
}

void draft_check_totals(struct draft *draft)
{
    /* Any other fault of the whole would repeat one that a file has. */
    const struct json *schema = schemas_definition(draft->schemas, "content");
    struct shape_check check = {draft, draft->source, draft->root, false};
    bool fits = schema_check_all(draft->schemas, schema, draft->root,
                                 draft->fault_count == 0 ? report_shape : report_total, &check);
    (void)fits;
}

const struct json *draft_sections(const struct draft *draft)
{
    return json_get(schemas_definition(draft->schemas, "content"), "properties");
}

const struct json *draft_find(const struct json *list, const char *id)
{
    JSON_EACH (entry, list)
        if (strcmp(json_get_string(entry, "id", ""), id) == 0)
            return entry;
    return NULL;
}

char *draft_describe_unknown(const struct json *root, const char *section, const char *id)
{
    struct nearest nearest = {.typed = id};
    JSON_EACH (entry, json_get(root, section))
        nearest_consider(&nearest, json_get_string(entry, "id", ""));
    if (nearest.best == NULL)
        return memory_format("\"%s\" is not among the %s", id, section);
    return memory_format("\"%s\" is not among the %s (did you mean \"%s\"?)", id, section,
                         nearest.best);
}
