/* Looking up visuals and sounds. */
#include "client/screens/effects/effects.h"

#include <string.h>

#include "client/audio/audio.h"
#include "client/core/app.h"
#include "client/link/mirror.h"
#include "common/base/embedded.h"
#include "common/json/json.h"

extern const struct embedded_folder embedded_effects;

static struct json *find_built_in(const char *list, const char *id)
{
    struct json *found = NULL;
    for (size_t index = 0; index < embedded_effects.count; index++) {
        const struct embedded_file *file = &embedded_effects.files[index];
        if (strncmp(file->path, list, strlen(list)) != 0)
            continue; /* each file is named after its list */
        struct json *document = json_parse(file->text, file->length, NULL);
        JSON_EACH (entry, json_get(document, list))
            if (!found && strcmp(json_get_string(entry, "id", ""), id) == 0)
                found = json_copy(entry);
        json_free(document);
    }
    return found;
}

struct json *effects_find(const struct app *app, const char *list, const char *id)
{
    if (!json_get(mirror_content(app_mirror(app)), list))
        return find_built_in(list, id);
    const struct json *entry = mirror_find(app_mirror(app), list, id);
    return entry ? json_copy(entry) : NULL;
}

void effects_play_later(const struct app *app, const char *id, uint64_t delay_ms)
{
    if (app_audio(app)) {
        struct json *sound = effects_find(app, "sounds", id);
        audio_play(app_audio(app), sound, delay_ms);
        json_free(sound);
    }
}

void effects_play(struct app *app, const char *id)
{
    effects_play_later(app, id, 0);
}
