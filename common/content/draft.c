/* The reporting of faults in content, each with its file, place and cause. */
#include "common/content/draft.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/nearest.h"
#include "common/base/text.h"

static void report(struct draft *draft, struct buffer *line, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Completes the line, reports it and frees it. */
static void report(struct draft *draft, struct buffer *line, const char *format, va_list arguments)
{
    buffer_format_list(line, format, arguments);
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
    report(draft, &line, format, arguments);
    va_end(arguments);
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

void draft_fault(struct draft *draft, struct entry entry, const char *format, ...)
{
    note_faulty(draft, entry);
    char *place = memory_format("%s.%s", entry.section, entry.id);
    struct buffer line = {0};
    buffer_format(&line, "%s: %s", json_get_string(draft->origins, place, draft->source), place);
    free(place);
    va_list arguments;
    va_start(arguments, format);
    report(draft, &line, format, arguments);
    va_end(arguments);
}

struct shape_check {
    struct draft *draft;
    const char *file;
    const struct json *document;
    bool is_lenient;
};

/* People know an entry by its id, so "jobs[3].tier" becomes "jobs.mage.tier". */
static char *name_place(const struct json *document, const char *path)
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
    char *place = name_place(check->document, fault->path);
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
