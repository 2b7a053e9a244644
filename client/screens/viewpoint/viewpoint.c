/* Following events for one viewer, and saying how the battle stands. */
#include "client/screens/viewpoint/viewpoint.h"

#include "common/rules/battle/targeting.h"

enum {
    CLOCK_REDRAW_MS = 500,
    CLOCK_URGENT_SECONDS = 10,
    SOUNDED_ACTIONS_APART_MS = 150,
    TENSE_HP_PERCENT = 40, /* of the whole side's, the fallen included */
};

void viewpoint_show(struct viewpoint *viewpoint, const struct battle *battle, uint8_t player)
{
    viewpoint->battle = battle;
    viewpoint->player = player;
    viewpoint->side = player == BATTLE_AI ? 0 : battle->setup->players[player].side;
    viewpoint->speed_percent = viewpoint->speed_percent > 0 ? viewpoint->speed_percent : 100;
    viewpoint->knowledge.side = viewpoint->side;
    viewpoint->performing = NULL;
    viewpoint->narration.crossing = (struct crossing){0};
    viewpoint->narration.spread = (struct spread){0};
    timeline_clear(&viewpoint->timeline);
}

void viewpoint_clear(struct viewpoint *viewpoint)
{
    battle_log_clear(&viewpoint->narration.log);
    timeline_clear(&viewpoint->timeline);
}

static bool find_visual(const void *app, const char *id, struct visual *visual)
{
    return visual_decode(app_find_effect(app, "visuals", id), visual);
}

static void play_sound(const void *app, const char *id, uint64_t delay_ms)
{
    app_sound_later(app, id, delay_ms);
}

static void present(struct viewpoint *viewpoint, const struct app *app, const struct battle *battle,
                    const struct battle_event *event)
{
    const struct preferences *preferences = app_preferences(app);
    struct presentation how = {
        .now_ms = app_now_ms(app),
        .is_calm = preferences_enabled(preferences, PREFERENCE_REDUCED_MOTION),
        .side = viewpoint->side,
        .log_end = viewpoint->narration.log.end,
        .performing = viewpoint->performing,
        .find_visual = find_visual,
        .play_sound = play_sound,
        .context = app,
    };
    if (app_animates(app)) {
        how.speed_percent = viewpoint->speed_percent *
                            preferences_level(preferences, PREFERENCE_EFFECT_SPEED) / 100;
    } else if (event->type == EVENT_ACTED) {
        /* With no animation to spread them out, the sounds of a whole turn would be one noise. */
        viewpoint->is_hushed = how.now_ms < viewpoint->last_action_ms + SOUNDED_ACTIONS_APART_MS;
        viewpoint->last_action_ms = how.now_ms;
    }
    if (how.speed_percent > 0 || !viewpoint->is_hushed)
        timeline_add(&viewpoint->timeline, battle, event, &how);
}

void viewpoint_observe(struct viewpoint *viewpoint, const struct app *app,
                       const struct battle *battle, const struct battle_event *event)
{
    if (event->type == EVENT_ACTED || event->type == EVENT_TRIGGERED || event->type == EVENT_KNACK)
        viewpoint->performing = event_performs(event);
    if (event->type == EVENT_DAMAGED && event->cause == CAUSE_HIT && viewpoint->performing)
        knowledge_learn(&viewpoint->knowledge, battle, event, viewpoint->performing->element);
    if (narrate_event(&viewpoint->narration, battle, viewpoint->side, event) && app)
        present(viewpoint, app, battle, event);
}

void viewpoint_skip(struct viewpoint *viewpoint, const struct app *app)
{
    timeline_clear(&viewpoint->timeline);
    app_drop_delayed_sounds(app);
}

/* The battle as the board shows it, which is behind the real one while cues play. */
static const struct battle *viewpoint_shown(const struct viewpoint *viewpoint, uint64_t now_ms)
{
    const struct moment *moment = timeline_current(&viewpoint->timeline, now_ms);
    return moment ? &moment->battle : viewpoint->battle;
}

bool viewpoint_commands(const struct viewpoint *viewpoint, int unit)
{
    return viewpoint->player != BATTLE_AI &&
           battle_controller(viewpoint->battle, unit) == viewpoint->player;
}

struct label viewpoint_name(const struct viewpoint *viewpoint, int unit)
{
    return unit_name(viewpoint->battle, viewpoint->side, unit);
}

struct tile_set viewpoint_threat(const struct viewpoint *viewpoint, int side)
{
    struct tile_set threat = {{0}};
    for (int unit = 0; unit < viewpoint->battle->unit_count; unit++) {
        const struct battle_unit *foe = &viewpoint->battle->units[unit];
        if (foe->side != side && unit_is_standing(foe))
            threat = tile_set_or(threat, battle_threat(viewpoint->battle, unit));
    }
    return threat;
}

struct label viewpoint_side_title(const struct viewpoint *viewpoint, int side)
{
    if (viewpoint->player == BATTLE_AI && side_player_count(viewpoint->battle, side) > 0)
        return side_name(viewpoint->battle, side);
    return label_format(side == viewpoint->side ? "Party" : "Enemies");
}

void viewpoint_title(const struct battle *battle, struct line *line)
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

struct label viewpoint_verdict(const struct viewpoint *viewpoint)
{
    uint8_t winner = viewpoint->battle->winner;
    if (winner == BATTLE_NO_SIDE)
        return label_format("A draw");
    if (viewpoint->player == BATTLE_AI)
        return label_format("Won by %s", side_name(viewpoint->battle, winner).text);
    if (winner == viewpoint->side)
        return label_format("Victory!");
    return label_format(viewpoint->battle->ending == ENDING_FLED ? "Escaped" : "Defeat");
}

static bool has_open_unit(const struct battle *battle, int player)
{
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (battle->units[unit].turn.open && battle_controller(battle, unit) == player)
            return true;
    return false;
}

struct label viewpoint_awaited(const struct viewpoint *viewpoint)
{
    struct label names = {{0}};
    for (int player = 0; player < viewpoint->battle->setup->player_count; player++) {
        if (player != viewpoint->player && has_open_unit(viewpoint->battle, player)) {
            names = label_format("%s%s%s%s", names.text, names.text[0] ? ", " : "",
                                 player_words(viewpoint->battle, player),
                                 viewpoint->offline[player] ? " (offline)" : "");
        }
    }
    return names;
}

/* Adds the clock that runs out first: among the viewer's own units, if it is their turn. */
static bool add_clock(const struct viewpoint *viewpoint, bool own, uint64_t now_ms,
                      struct line *line)
{
    uint64_t soonest_ms = UINT64_MAX;
    for (int unit = 0; unit < viewpoint->battle->unit_count; unit++) {
        uint64_t ends_ms = viewpoint->clock_ends_ms[unit];
        if (ends_ms > 0 && ends_ms < soonest_ms && viewpoint->battle->units[unit].turn.open &&
            (!own || viewpoint_commands(viewpoint, unit)))
            soonest_ms = ends_ms;
    }
    if (soonest_ms == UINT64_MAX)
        return false;
    int seconds = soonest_ms > now_ms ? (int)((soonest_ms - now_ms + 999) / 1000) : 0;
    line_text(line, seconds <= CLOCK_URGENT_SECONDS ? STYLE_WARNING : STYLE_NORMAL, " · %d:%02d",
              seconds / 60, seconds % 60);
    return seconds > 0;
}

void viewpoint_status(const struct viewpoint *viewpoint, struct app *app, struct line *line)
{
    static const char *const covered[PRESENCE_COUNT] = {
        [PRESENCE_AUTO] = "Auto-battle",
        [PRESENCE_ABSENT] = "The AI covers for you",
        [PRESENCE_SURRENDERED] = "You vote to surrender",
    };
    const struct battle *battle = viewpoint->battle;
    if (battle_is_over(battle) && !battle_is_over(viewpoint_shown(viewpoint, app_now_ms(app))))
        return;
    if (battle_is_over(battle) || battle->paused) {
        line_text(line, STYLE_STRONG, "%s",
                  battle_is_over(battle) ? viewpoint_verdict(viewpoint).text : "Paused");
        return;
    }
    bool fights = viewpoint->player != BATTLE_AI;
    if (fights && covered[battle->presence[viewpoint->player]]) {
        line_text(line, STYLE_WARNING, "%s", covered[battle->presence[viewpoint->player]]);
        return;
    }
    struct label awaited = viewpoint_awaited(viewpoint);
    bool own = fights && has_open_unit(battle, viewpoint->player);
    if (own) {
        line_text(line, STYLE_GOLD, "Your turn");
        line_text(line, STYLE_NORMAL, "%s%s", awaited.text[0] ? ", with " : "", awaited.text);
    } else if (awaited.text[0]) {
        line_text(line, STYLE_NORMAL, "Waiting for %s", awaited.text);
    } else {
        line_text(line, STYLE_NORMAL,
                  has_open_unit(battle, BATTLE_AI) ? "The AI's turn" : "Gauges are filling");
    }
    if (add_clock(viewpoint, own, app_now_ms(app), line) && !app_is_plain(app))
        app_redraw_in(app, CLOCK_REDRAW_MS);
}

struct music viewpoint_music(const struct viewpoint *viewpoint, uint64_t now_ms)
{
    const struct battle *shown = viewpoint_shown(viewpoint, now_ms);
    if (battle_is_over(shown)) {
        bool is_lost = viewpoint->player != BATTLE_AI && shown->winner != viewpoint->side;
        return (struct music){is_lost ? "music_defeat" : "music_victory", false};
    }
    int hp = 0;
    int full_hp = 0;
    bool has_boss = false;
    for (int index = 0; index < shown->setup->unit_count; index++) {
        const struct battle_unit *unit = &shown->units[index];
        has_boss = has_boss || unit->sheet->traits.boss;
        if (unit->side == viewpoint->side && unit->condition != UNIT_FLED &&
            unit->part != PART_WARD) {
            hp += unit->hp;
            full_hp += unit->stats.hp;
        }
    }
    return (struct music){has_boss ? "music_boss" : "music_battle",
                          hp * 100 <= full_hp * TENSE_HP_PERCENT};
}
