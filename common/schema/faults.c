/* Puts a schema fault into words. */
#include <stdarg.h>

#include "common/base/nearest.h"
#include "common/base/text.h"
#include "common/schema/walk.h"

enum {
    MAX_CHOICES_LISTED = 12
};

static void spell_place(const struct place *place, struct buffer *path)
{
    if (place->parent == NULL)
        return;
    spell_place(place->parent, path);
    if (place->key != NULL)
        buffer_format(path, "%s%s", path->length > 0 ? "." : "", place->key);
    else
        buffer_format(path, "[%zu]", place->index);
}

bool walk_fault(const struct walk *walk, const struct place *place, const char *format, ...)
{
    if (walk->report == NULL)
        return false;

    struct schema_fault fault;
    struct buffer text = {0};
    spell_place(place, &text);
    text_copy(fault.path, sizeof fault.path, buffer_text(&text));
    text_sanitise(fault.path);

    buffer_set_length(&text, 0);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    problem_describe(&fault.cause, "%s", buffer_text(&text));
    buffer_free(&text);

    walk->report(walk->context, &fault);
    return false;
}

bool walk_fault_choice(const struct walk *walk, const struct place *place,
                       const struct json *allowed, const struct json *value)
{
    if (walk->report == NULL)
        return false;

    struct nearest nearest = {.typed = json_string(value, "")};
    struct buffer list = {0};
    size_t count = 0;
    JSON_EACH (choice, allowed) {
        nearest_consider(&nearest, json_string(choice, ""));
        if (++count > MAX_CHOICES_LISTED)
            continue;
        if (count > 1)
            buffer_append_text(&list, json_next(choice) != NULL ? ", " : " or ");
        json_print(choice, &list);
    }
    if (count > MAX_CHOICES_LISTED)
        buffer_format(&list, " or one of %zu more", count - MAX_CHOICES_LISTED);
    if (nearest.best != NULL)
        buffer_format(&list, " (did you mean \"%s\"?)", nearest.best);
    walk_fault(walk, place, "must be %s", buffer_text(&list));
    buffer_free(&list);
    return false;
}
