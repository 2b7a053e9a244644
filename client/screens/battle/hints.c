/* The lessons of the first battles. */
#include "client/screens/battle/hints.h"

#include "client/core/app.h"
#include "client/link/mirror.h"
#include "client/link/preferences.h"
#include "client/screens/battle/walks.h"
#include "common/json/json.h"

enum {
    HURT_PERCENT = 35
};

static const char learned_set[] = "lessons_learned";

static const struct battle_unit *actor(const struct fight *fight)
{
    return &fight->scene.battle->units[fight->unit];
}

static bool is_moving(const struct fight *fight)
{
    return fight->step == STEP_MOVE;
}

static bool is_aiming(const struct fight *fight)
{
    return fight->step == STEP_AIM;
}

static bool faces_riddle(const struct fight *fight)
{
    const struct battle *battle = fight->scene.battle;
    bool is_unknown = false;
    for (int unit = 0; unit < battle->unit_count; unit++)
        is_unknown = is_unknown || !lore_knows_weakness(&fight->scene.lore, battle, unit);
    return fight->step == STEP_LIST && fight->command == ROW_MAGIC && is_unknown;
}

static bool is_in_danger(const struct fight *fight)
{
    return fight->step == STEP_COMMANDS && stands_in_danger(fight->scene.battle, fight->unit);
}

static bool has_one_more(const struct fight *fight)
{
    const struct unit_turn *turn = &actor(fight)->turn;
    return fight->step == STEP_COMMANDS && turn->had_one_more && turn->actions_left > 0;
}

static bool can_undo(const struct fight *fight)
{
    return fight->step == STEP_COMMANDS && actor(fight)->turn.undo_refund > 0;
}

static bool is_hurt(const struct fight *fight)
{
    return fight->step == STEP_COMMANDS && actor(fight)->turn.actions_left > 0 &&
           actor(fight)->hp * 100 <= actor(fight)->stats.hp * HURT_PERCENT;
}

static bool browses_techs(const struct fight *fight)
{
    return fight->step == STEP_LIST && fight->command == ROW_TECH;
}

/* The most urgent first. */
static const struct lesson {
    const char *id;
    bool (*applies)(const struct fight *fight);
    bool needs_map; /* it makes no sense in plain mode */
    const char *text;
} lessons[] = {
    {"danger", is_in_danger, false,
     "This tile is about to hurt. Move off it before the turn ends."},
    {"one_more", has_one_more, false,
     "One More! The weakness has earned this golem another action."},
    {"hurt", is_hurt, false, "Low on HP? A potion is under Item, and Defend halves damage."},
    {"undo", can_undo, false, "Not where you meant to go? Undo takes the move back."},
    {"move", is_moving, true,
     "Arrows pick a tile, and Tab suggests one. Enemies can reach ° tiles."},
    {"aim", is_aiming, false,
     "These are the real odds. A target that is far off is walked to first."},
    {"riddle", faces_riddle, false, "A ? is a weakness that you have yet to find. Try an element."},
    {"techs", browses_techs, false,
     "One golem links. Until its next turn, an ally can use their tech."},
};

static bool wants_hints(const struct screen *screen)
{
    return fight_of(screen)->step != STEP_WATCH &&
           preferences_enabled(app_preferences(screen->app), PREFERENCE_HINTS);
}

static const struct lesson *current_lesson(const struct screen *screen)
{
    for (size_t index = 0; wants_hints(screen) && index < COUNT_OF(lessons); index++) {
        const struct lesson *lesson = &lessons[index];
        if (!(lesson->needs_map && app_is_plain(screen->app)) &&
            !preferences_has(app_preferences(screen->app), learned_set, lesson->id) &&
            lesson->applies(fight_of(screen)))
            return lesson;
    }
    return NULL;
}

const char *hints_current(const struct screen *screen)
{
    const struct fight *fight = fight_of(screen);
    const struct lesson *lesson = current_lesson(screen);
    if (lesson || !wants_hints(screen))
        return lesson ? lesson->text : NULL;
    const struct json *match = battle_mirror_match(follower_mirror(fight->follower));
    const struct json *stage =
        mirror_find(app_mirror(screen->app), "stages", json_get_string(match, "stage", ""));
    if (json_get_int(match, "fight", 1) > 1)
        return NULL; /* a gauntlet says its piece once */
    return json_string(json_at(json_get(stage, "hints"), (size_t)fight->scene.battle->round - 1),
                       NULL);
}

void hints_learn(const struct screen *screen)
{
    const struct lesson *lesson = current_lesson(screen);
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
