/* The lessons of the first battles. */
#include "client/screens/battle/hints.h"

#include "client/screens/battle/walks.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/state.h"
#include "common/rules/battle/targeting.h"

enum {
    HURT_PERCENT = 35
};

static const char learned_set[] = "lessons_learned";

static const struct battle_unit *actor(const struct battle_screen *state)
{
    return &state->viewpoint.battle->units[state->unit];
}

static bool is_moving(const struct battle_screen *state)
{
    return state->step == STEP_MOVE;
}

static bool is_moving_near_foes(const struct battle_screen *state)
{
    const struct viewpoint *viewpoint = &state->viewpoint;
    if (!is_moving(state))
        return false;
    struct tile_set exposed = tile_set_and(battle_reach(viewpoint->battle, state->unit),
                                           viewpoint_threat(viewpoint, viewpoint->side));
    /* A mark is drawn over that sign. */
    return !tile_set_is_empty(
        tile_set_minus(exposed, battle_marked_tiles(viewpoint->battle, 1 - viewpoint->side)));
}

static bool is_aiming(const struct battle_screen *state)
{
    return state->step == STEP_AIM;
}

static bool faces_riddle(const struct battle_screen *state)
{
    const struct battle *battle = state->viewpoint.battle;
    bool is_unknown = false;
    for (int unit = 0; unit < battle->unit_count; unit++)
        is_unknown =
            is_unknown || !knowledge_knows_weakness(&state->viewpoint.knowledge, battle, unit);
    return state->step == STEP_LIST && state->command == ROW_MAGIC && is_unknown;
}

static bool is_in_danger(const struct battle_screen *state)
{
    return state->step == STEP_COMMANDS && stands_in_danger(state->viewpoint.battle, state->unit);
}

static bool has_one_more(const struct battle_screen *state)
{
    const struct unit_turn *turn = &actor(state)->turn;
    return state->step == STEP_COMMANDS && turn->had_one_more && turn->actions_left > 0;
}

static bool can_undo(const struct battle_screen *state)
{
    return state->step == STEP_COMMANDS && actor(state)->turn.undo_refund > 0;
}

static bool is_hurt(const struct battle_screen *state)
{
    return state->step == STEP_COMMANDS && actor(state)->turn.actions_left > 0 &&
           actor(state)->hp * 100 <= actor(state)->stats.hp * HURT_PERCENT;
}

static bool expects_newcomer(const struct battle_screen *state)
{
    return state->step == STEP_COMMANDS &&
           !tile_set_is_empty(battle_arrival_tiles(state->viewpoint.battle));
}

static bool browses_techs(const struct battle_screen *state)
{
    return state->step == STEP_LIST && state->command == ROW_TECH;
}

/* The most urgent first. */
static const struct battle_tip {
    const char *id;
    bool (*applies)(const struct battle_screen *state);
    bool needs_map; /* it speaks of the terminal's board */
    const char *text;
} lessons[] = {
    {"danger", is_in_danger, false, "This tile will hurt whoever stays on it. Move off it."},
    {"one_more", has_one_more, false,
     "One More! The weakness has earned another action, to use or to Pass to an ally."},
    {"hurt", is_hurt, false, "Low on HP? A potion is under Item, and Defend halves damage."},
    {"arrival", expects_newcomer, false,
     "A foe is about to arrive. Anyone on its tile makes it wait."},
    {"undo", can_undo, false, "Not where you meant to go? Undo takes the move back."},
    {"move", is_moving, true, "Arrows pick a tile, and Tab suggests one."},
    {"reach", is_moving_near_foes, true, "Enemies can reach the ° tiles without warning."},
    {"aim", is_aiming, false,
     "These are the real odds. A target that is far off is walked to first."},
    {"riddle", faces_riddle, false, "A ? is a weakness that you have yet to find. Try an element."},
    {"techs", browses_techs, false,
     "One golem links. Until its next turn, an ally can use their tech."},
};

static bool wants_hints(const struct screen *screen)
{
    return state_of(screen)->step != STEP_WATCH &&
           preferences_enabled(app_preferences(screen->app), PREFERENCE_HINTS);
}

static const struct battle_tip *current_lesson(const struct screen *screen)
{
    for (size_t index = 0; wants_hints(screen) && index < COUNT_OF(lessons); index++) {
        const struct battle_tip *lesson = &lessons[index];
        bool has_letters = !app_is_plain(screen->app) && !app_platform(screen->app)->is_web_page;
        if ((has_letters || !lesson->needs_map) &&
            !preferences_has(app_preferences(screen->app), learned_set, lesson->id) &&
            lesson->applies(state_of(screen)))
            return lesson;
    }
    return NULL;
}

const char *hints_current(const struct screen *screen)
{
    const struct battle_screen *state = state_of(screen);
    const struct battle_tip *lesson = current_lesson(screen);
    if (lesson || !wants_hints(screen))
        return lesson ? lesson->text : NULL;
    const struct stage *stage = content_find_stage(app_content(screen->app), state->terms.place);
    int round = state->viewpoint.battle->round;
    /* A gauntlet says its piece once. */
    bool has_hint = state->terms.mode == MODE_CAMPAIGN && stage != NULL &&
                    state->terms.fight == 0 && round >= 1 && round <= stage->hints.count;
    return has_hint ? stage->hints.words[round - 1] : NULL;
}

void hints_learn(const struct screen *screen)
{
    const struct battle_tip *lesson = current_lesson(screen);
    if (lesson)
        preferences_set_member(app_preferences(screen->app), learned_set, lesson->id, true);
}

static void turn_off(struct screen *screen, const struct choice *key)
{
    (void)key;
    preferences_enable(app_preferences(screen->app), PREFERENCE_HINTS, false);
    app_notice(screen->app, STYLE_NORMAL, "Hints are off. The settings bring them back.");
}

void hints_add_key(const struct screen *screen, struct view *view)
{
    if (hints_current(screen))
        view_key(view, 'H', "no hints", turn_off);
}
