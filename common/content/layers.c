/* Lays content files over each other: the built-in ones, then a mod's. */
#include <stdlib.h>

#include "common/base/embedded.h"
#include "common/base/memory.h"
#include "common/content/draft.h"

extern const struct embedded_folder embedded_content;

/* A set of files among which an id may be defined only once. */
struct layer {
    struct draft *draft;
    struct json *defined; /* for each "section.id", the file of this layer that has it */
};

/* Notes where an entry comes from. False, with a fault, if this layer has it already. */
static bool claim(struct layer *layer, const char *file, struct entry entry)
{
    char *place = memory_format("%s.%s", entry.section, entry.id);
    const char *earlier = json_get_string(layer->defined, place, NULL);
    if (earlier != NULL) {
        draft_fault_in(layer->draft, file, "%s: is already defined in %s.", place, earlier);
    } else {
        json_add_string(layer->defined, place, file);
        json_set(layer->draft->origins, place, json_new_string(file));
    }
    free(place);
    return earlier == NULL;
}

/* One of the draft's lists or objects of settings; NULL for any other name. */
static struct json *find_section(struct draft *draft, const char *name, enum json_type type)
{
    struct json *section = name != NULL ? json_edit(draft->root, name) : NULL;
    return json_type(section) == type ? section : NULL;
}

static void remove_entries(struct draft *draft, const char *file, const struct json *ids)
{
    struct json *section = find_section(draft, json_key(ids), JSON_ARRAY);
    if (section == NULL && json_key(ids) != NULL)
        draft_fault_in(draft, file, "remove.%s: is not a list of content.", json_key(ids));
    JSON_EACH (listed, section != NULL ? ids : NULL) {
        const char *id = json_string(listed, "");
        const struct json *entry = draft_find(section, id);
        if (entry != NULL) {
            draft_set_aside(draft, json_key(ids), entry);
            json_free(json_detach(section, entry));
            continue;
        }
        char *cause = draft_describe_unknown(draft->root, json_key(ids), id);
        draft_fault_in(draft, file, "remove.%s: %s.", json_key(ids), cause);
        free(cause);
    }
}

static void add_entries(struct layer *layer, const char *file, const struct json *entries)
{
    struct json *section = find_section(layer->draft, json_key(entries), JSON_ARRAY);
    JSON_EACH (entry, section != NULL ? entries : NULL) {
        const char *id = json_get_string(entry, "id", NULL);
        if (id == NULL || !claim(layer, file, (struct entry){json_key(entries), id}))
            continue;
        const struct json *earlier = draft_find(section, id);
        if (earlier != NULL)
            json_replace(section, earlier, json_copy(entry));
        else
            json_add(section, NULL, json_copy(entry));
    }
}

static void set_members(struct layer *layer, const char *file, const struct json *settings)
{
    struct json *section = find_section(layer->draft, json_key(settings), JSON_OBJECT);
    JSON_EACH (setting, section != NULL ? settings : NULL) {
        const char *key = json_key(setting);
        if (key != NULL && claim(layer, file, (struct entry){json_key(settings), key}))
            json_set(section, key, json_copy(setting));
    }
}

/* Takes what it can even from a faulty document, so that its ids do not seem to be missing. */
static void lay_document(struct layer *layer, const char *file, const struct json *document)
{
    struct draft *draft = layer->draft;
    draft_check_shape(draft, file, document, "content_file", false);
    JSON_EACH (ids, json_get(document, "remove"))
        remove_entries(draft, file, ids);
    JSON_EACH (section, document) {
        add_entries(layer, file, section);
        set_members(layer, file, section);
    }
}

static bool lay_built_in(struct layer *layer, const struct embedded_file *file)
{
    struct problem problem;
    char *name = memory_format("built-in %s", file->path);
    struct json *document = json_parse(file->text, file->length, &problem);
    bool is_read = document != NULL;
    if (is_read)
        lay_document(layer, name, document);
    else
        draft_fault_in(layer->draft, name, "%s", problem.text);
    json_free(document);
    free(name);
    return is_read;
}

/* The schema says which lists there are. */
static void add_empty_sections(struct draft *draft)
{
    JSON_EACH (schema, draft_sections(draft)) {
        bool is_list = json_get(schema, "items") != NULL;
        json_add(draft->root, json_key(schema), is_list ? json_new_array() : json_new_object());
    }
    json_set(draft->root, "format", json_new_integer(CONTENT_FORMAT));
}

static bool lay_mod(struct draft *draft, const struct content_edit *edit)
{
    bool is_read;
    struct json *files = draft_read_mod(draft, &is_read);
    if (edit != NULL)
        json_set(files, edit->name, json_copy(edit->document));

    draft->built_in = json_copy(draft->root);
    struct layer layer = {draft, json_new_object()};
    JSON_EACH (document, files) {
        char *path = memory_format("%s/%s", draft->source, json_key(document));
        if (json_type(document) != JSON_NULL)
            lay_document(&layer, path, document);
        free(path);
    }
    draft_follow_removals(draft, layer.defined);
    json_free(layer.defined);
    json_free(files);
    return is_read;
}

bool draft_lay_files(struct draft *draft, const char *folder, const struct content_edit *edit)
{
    add_empty_sections(draft);
    bool is_read = true;
    struct layer layer = {draft, json_new_object()};
    for (size_t i = 0; i < embedded_content.count; i++)
        is_read &= lay_built_in(&layer, &embedded_content.files[i]);
    json_free(layer.defined);
    return is_read && (folder == NULL || lay_mod(draft, edit));
}

struct json *content_read_built_in(const struct schemas *schemas)
{
    struct draft draft = {
        .schemas = schemas, .root = json_new_object(), .origins = json_new_object()};
    bool is_read = draft_lay_files(&draft, NULL, NULL);
    (void)is_read; /* content_load is what reports on the built-in files */
    json_free(draft.origins);
    return draft.root;
}
