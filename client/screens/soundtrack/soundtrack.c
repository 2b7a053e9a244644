/* Choosing the music. */
#include "client/screens/soundtrack/soundtrack.h"

#include "client/audio/audio.h"
#include "client/core/app.h"
#include "client/link/preferences.h"
#include "client/screens/battle/battle_screen.h"
#include "client/screens/effects/effects.h"
#include "client/screens/replay/viewer.h"
#include "common/json/json.h"

enum {
    DANGER_HP_PERCENT = 40 /* of the whole side's, the fallen included */
};

struct score soundtrack_of_battle(const struct battle_scene *scene, const struct battle *shown)
{
    if (battle_is_over(shown)) {
        bool is_lost = scene->player != BATTLE_AI && shown->winner != scene->side;
        return (struct score){is_lost ? "music_defeat" : "music_victory", false};
    }
    int hp = 0;
    int full_hp = 0;
    bool has_boss = false;
    for (int index = 0; index < shown->setup->unit_count; index++) {
        const struct battle_unit *unit = &shown->units[index];
        has_boss = has_boss || unit->sheet->traits.boss;
        if (unit->side == scene->side && unit->condition != UNIT_FLED) {
            hp += unit->hp;
            full_hp += unit->stats.hp;
        }
    }
    return (struct score){has_boss ? "music_boss" : "music_battle",
                          hp * 100 <= full_hp * DANGER_HP_PERCENT};
}

static struct score choose_score(const struct app *app)
{
    const struct screen *battle = screen_find(app, &battle_screen);
    const struct screen *replay = screen_find(app, &viewer_screen);
    if (!battle && !replay)
        return (struct score){"music_workshop", false};
    const struct battle_scene *scene =
        battle ? &fight_of(battle)->scene : &((const struct viewer *)replay->state)->player.scene;
    /* The fanfare must not give the last blow away. */
    const struct cue *cue = cues_current(&scene->cues, app_now_ms(app));
    return soundtrack_of_battle(scene, cue ? &cue->battle : scene->battle);
}

void soundtrack_follow(struct app *app)
{
    struct audio *audio = app_audio(app);
    if (!audio)
        return;
    const struct preferences *preferences = app_preferences(app);
    bool is_muted = preferences_enabled(preferences, PREFERENCE_MUTE);
    audio_set_volume(audio,
                     is_muted ? 0 : preferences_level(preferences, PREFERENCE_EFFECTS_VOLUME),
                     is_muted ? 0 : preferences_level(preferences, PREFERENCE_MUSIC_VOLUME));

    struct score score = choose_score(app);
    struct json *music = effects_find(app, "sounds", score.music);
    audio_set_music(audio, music, score.in_danger);
    json_free(music);
}
