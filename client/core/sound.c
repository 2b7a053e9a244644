/* Playing sounds, and keeping the music fitting. */
#include <string.h>

#include "client/core/app_private.h"
#include "common/base/embedded.h"

void app_sound_later(const struct app *app, const char *id, uint64_t delay_ms)
{
    if (app->platform->play != NULL)
        app->platform->play(app->platform, app_find_effect(app, "sounds", id), delay_ms);
}

void app_sound(struct app *app, const char *id)
{
    app_sound_later(app, id, 0);
}

void app_drop_delayed_sounds(const struct app *app)
{
    if (app->platform->drop_delayed_sounds != NULL)
        app->platform->drop_delayed_sounds(app->platform);
}

static struct music choose_music(const struct app *app)
{
    for (const struct screen *screen = app->top; screen != NULL; screen = screen->below)
        if (screen->type->music != NULL)
            return screen->type->music(screen);
    return (struct music){"music_workshop", false};
}

void sound_follow_screens(struct app *app)
{
    struct platform *platform = app->platform;
    if (platform->set_music == NULL)
        return;
    const struct preferences *preferences = app->preferences;
    bool is_muted = preferences_enabled(preferences, PREFERENCE_MUTE);
    platform->set_volume(platform,
                         is_muted ? 0 : preferences_level(preferences, PREFERENCE_EFFECTS_VOLUME),
                         is_muted ? 0 : preferences_level(preferences, PREFERENCE_MUSIC_VOLUME));
    struct music music = choose_music(app);
    platform->set_music(platform, app_find_effect(app, "sounds", music.id), music.is_tense);
}
