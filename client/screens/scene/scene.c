/* Following events for one viewer, and saying how the battle stands. */
#include "client/screens/scene/scene.h"

#include "client/audio/audio.h"
#include "client/core/app.h"
#include "client/link/preferences.h"
#include "client/screens/effects/effects.h"
#include "client/screens/scene/narration.h"
#include "client/screens/scene/staging.h"
#include "common/rules/battle/targeting.h"

enum {
    CLOCK_REDRAW_MS = 500,
    CLOCK_URGENT_SECONDS = 10,
    SOUNDED_ACTIONS_APART_MS = 150,
};

void scene_show(struct battle_scene *scene, const struct battle *battle, uint8_t player)
{
    scene->battle = battle;
    scene->player = player;
    scene->side = player == BATTLE_AI ? 0 : battle->setup->players[player].side;
    scene->speed_percent = scene->speed_percent > 0 ? scene->speed_percent : 100;
    scene->lore.side = scene->side;
    scene->performing = NULL;
    cues_skip(&scene->cues);
}

void scene_clear(struct battle_scene *scene)
{
    battle_log_clear(&scene->log);
    cues_skip(&scene->cues);
}

static struct json *find_visual(const void *app, const char *id)
{
    return effects_find(app, "visuals", id);
}

static void play_sound(const void *app, const char *id, uint64_t delay_ms)
{
    effects_play_later(app, id, delay_ms);
}

static void stage(struct battle_scene *scene, const struct app *app, const struct battle *battle,
                  const struct battle_event *event)
{
    const struct preferences *preferences = app_preferences(app);
    struct stagecraft craft = {
        .now_ms = app_now_ms(app),
        .is_calm = preferences_enabled(preferences, PREFERENCE_REDUCED_MOTION),
        .side = scene->side,
        .log_end = scene->log.end,
        .performing = scene->performing,
        .find_visual = find_visual,
        .play_sound = play_sound,
        .context = app,
    };
    if (app_animates(app)) {
        craft.speed_percent =
            scene->speed_percent * preferences_level(preferences, PREFERENCE_EFFECT_SPEED) / 100;
    } else if (event->type == EVENT_ACTED) {
        /* With no animation to spread them out, the sounds of a whole turn would be one noise. */
        scene->is_hushed = craft.now_ms < scene->last_action_ms + SOUNDED_ACTIONS_APART_MS;
        scene->last_action_ms = craft.now_ms;
    }
    if (craft.speed_percent > 0 || !scene->is_hushed)
        stage_event(&scene->cues, battle, event, &craft);
}

void scene_observe(struct battle_scene *scene, const struct app *app, const struct battle *battle,
                   const struct battle_event *event)
{
    if (event->type == EVENT_ACTED || event->type == EVENT_TRIGGERED)
        scene->performing = event_performs(event);
    if (event->type == EVENT_DAMAGED && event->cause == CAUSE_HIT && scene->performing)
        lore_learn(&scene->lore, battle, event, scene->performing->element);
    narrate_event(&scene->log, battle, scene->side, event);
    if (app)
        stage(scene, app, battle, event);
}

void scene_skip(struct battle_scene *scene, const struct app *app)
{
    cues_skip(&scene->cues);
    audio_drop_delayed(app_audio(app));
}

bool scene_commands(const struct battle_scene *scene, int unit)
{
    return scene->player != BATTLE_AI && battle_controller(scene->battle, unit) == scene->player;
}

struct label scene_name(const struct battle_scene *scene, int unit)
{
    return unit_name(scene->battle, scene->side, unit);
}

struct tile_set scene_threat(const struct battle_scene *scene, int side)
{
    struct tile_set threat = {{0}};
    for (int unit = 0; unit < scene->battle->unit_count; unit++) {
        const struct battle_unit *foe = &scene->battle->units[unit];
        if (foe->side != side && unit_is_standing(foe))
            threat = tile_set_or(threat, battle_threat(scene->battle, unit));
    }
    return threat;
}

struct label scene_side_title(const struct battle_scene *scene, int side)
{
    if (scene->player == BATTLE_AI && side_player_count(scene->battle, side) > 0)
        return side_name(scene->battle, side);
    return label_format(side == scene->side ? "Party" : "Enemies");
}

void scene_title(const struct battle *battle, struct line *line)
{
    const struct battle_setup *setup = battle->setup;
    line_title(line, STYLE_TITLE, setup->title ? setup->title : "Battle");
    if (battle_is_placing(battle))
        line_text(line, STYLE_NORMAL, " · Starting tiles");
    else if (setup->round_limit - battle->round < 5)
        line_text(line, STYLE_WARNING, " · Round %d of %d", battle->round, setup->round_limit);
    else
        line_text(line, STYLE_NORMAL, " · Round %d", battle->round);
}

struct label scene_verdict(const struct battle_scene *scene)
{
    uint8_t winner = scene->battle->winner;
    if (winner == BATTLE_NO_SIDE)
        return label_format("A draw");
    if (scene->player == BATTLE_AI)
        return label_format("Won by %s", side_name(scene->battle, winner).text);
    if (winner == scene->side)
        return label_format("Victory!");
    return label_format(scene->battle->ending == ENDING_FLED ? "Escaped" : "Defeat");
}

static bool has_open_unit(const struct battle *battle, int player)
{
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (battle->units[unit].turn.open && battle_controller(battle, unit) == player)
            return true;
    return false;
}

struct label scene_awaited(const struct battle_scene *scene)
{
    struct label names = {{0}};
    for (int player = 0; player < scene->battle->setup->player_count; player++) {
        if (player != scene->player && has_open_unit(scene->battle, player)) {
            names = label_format("%s%s%s%s", names.text, names.text[0] ? ", " : "",
                                 player_words(scene->battle, player),
                                 scene->offline[player] ? " (offline)" : "");
        }
    }
    return names;
}

/* Adds the clock that runs out first: among the viewer's own units, if it is their turn. */
static bool add_clock(const struct battle_scene *scene, bool own, uint64_t now_ms,
                      struct line *line)
{
    uint64_t soonest_ms = UINT64_MAX;
    for (int unit = 0; unit < scene->battle->unit_count; unit++) {
        uint64_t ends_ms = scene->clock_ends_ms[unit];
        if (ends_ms > 0 && ends_ms < soonest_ms && scene->battle->units[unit].turn.open &&
            (!own || scene_commands(scene, unit)))
            soonest_ms = ends_ms;
    }
    if (soonest_ms == UINT64_MAX)
        return false;
    int seconds = soonest_ms > now_ms ? (int)((soonest_ms - now_ms + 999) / 1000) : 0;
    line_text(line, seconds <= CLOCK_URGENT_SECONDS ? STYLE_WARNING : STYLE_NORMAL, " · %d:%02d",
              seconds / 60, seconds % 60);
    return seconds > 0;
}

void scene_status(const struct battle_scene *scene, struct app *app, struct line *line)
{
    static const char *const covered[PRESENCE_COUNT] = {
        [PRESENCE_AUTO] = "Auto-battle",
        [PRESENCE_ABSENT] = "The AI covers for you",
        [PRESENCE_SURRENDERED] = "You vote to surrender",
    };
    const struct battle *battle = scene->battle;
    if (battle_is_over(battle) || battle->paused) {
        line_text(line, STYLE_STRONG, "%s",
                  battle_is_over(battle) ? scene_verdict(scene).text : "Paused");
        return;
    }
    bool fights = scene->player != BATTLE_AI;
    if (fights && covered[battle->presence[scene->player]]) {
        line_text(line, STYLE_WARNING, "%s", covered[battle->presence[scene->player]]);
        return;
    }
    struct label awaited = scene_awaited(scene);
    bool own = fights && has_open_unit(battle, scene->player);
    if (own) {
        line_text(line, STYLE_GOLD, "Your turn");
        line_text(line, STYLE_NORMAL, "%s%s", awaited.text[0] ? ", with " : "", awaited.text);
    } else if (awaited.text[0]) {
        line_text(line, STYLE_NORMAL, "Waiting for %s", awaited.text);
    } else {
        line_text(line, STYLE_NORMAL,
                  has_open_unit(battle, BATTLE_AI) ? "The AI's turn" : "Gauges are filling");
    }
    if (add_clock(scene, own, app_now_ms(app), line) && !app_is_plain(app))
        app_redraw_in(app, CLOCK_REDRAW_MS);
}
