/* Finding pictures, visuals and sounds: the arena's own, so that a mod's reach a stock client, or
 * else those that are built in. */
#include <string.h>

#include "client/core/app_private.h"
#include "common/base/embedded.h"

extern const struct embedded_folder embedded_content;

struct json *effects_load_built_in(void)
{
    struct json *lists = json_new_object();
    for (size_t index = 0; index < embedded_content.count; index++) {
        const struct embedded_file *file = &embedded_content.files[index];
        if (strncmp(file->path, "effects/", 8) != 0 && strncmp(file->path, "art/", 4) != 0)
            continue;
        struct json *document = json_parse(file->text, file->length, NULL);
        JSON_EACH (list, document) {
            if (json_type(list) == JSON_ARRAY && json_get(lists, json_key(list)) == NULL)
                json_add_array(lists, json_key(list));
            JSON_EACH (entry, list)
                json_add(json_edit(lists, json_key(list)), NULL, json_copy(entry));
        }
        json_free(document);
    }
    return lists;
}

const struct json *app_find_effect(const struct app *app, const char *list, const char *id)
{
    const struct content *content = app_content(app);
    JSON_EACH (entry, json_get(content_has_arrived(content) ? content_json(content)
                                                            : app->built_in_effects,
                               list))
        if (strcmp(json_get_string(entry, "id", ""), id) == 0)
            return entry;
    return NULL;
}

void effects_follow_content(struct app *app)
{
    const struct content *content = content_has_arrived(app_content(app)) ? app_content(app) : NULL;
    if (app->art != NULL && content == app->content_of_art)
        return;
    effects_forget_art(app);
    app->content_of_art = content ? content_retain(content) : NULL;
    app->art = art_open(content ? json_get(content_json(content), "pictures") : NULL,
                        json_get(app->built_in_effects, "pictures"));
}

void effects_forget_art(struct app *app)
{
    art_close(app->art);
    content_release(app->content_of_art);
}

struct art *app_art(const struct app *app)
{
    return app->art;
}
