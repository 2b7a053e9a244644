/* Rounds, pauses, who commands, and the end. */
#include "client/screens/scene/announcements.h"

#include "client/screens/scene/names.h"

static void tell_ending(struct battle_log *log, const struct battle *battle)
{
    static const char *const endings[ENDING_COUNT] = {
        [ENDING_NONE] = "",
        [ENDING_KNOCKOUT] = "",
        [ENDING_FLED] = " by flight",
        [ENDING_SURRENDER] = " by surrender",
        [ENDING_FORFEIT] = " by forfeit",
        [ENDING_ROUND_LIMIT] = " at the round limit",
    };
    if (battle->winner == BATTLE_NO_SIDE) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_TITLE, "The battle is drawn%s.",
                       endings[battle->ending]);
    } else {
        battle_log_add(log, SENTENCE_OPENS, STYLE_TITLE, "The battle goes to %s%s.",
                       side_name(battle, battle->winner).text, endings[battle->ending]);
    }
}

void announce_event(struct battle_log *log, const struct battle *battle,
                    const struct battle_event *event)
{
    static const char *const presences[PRESENCE_COUNT] = {
        [PRESENCE_PRESENT] = "is back in command",
        [PRESENCE_AUTO] = "turns auto-battle on",
        [PRESENCE_ABSENT] = "is away, and the AI takes over",
        [PRESENCE_SURRENDERED] = "wants to surrender",
    };
    if (event->type == EVENT_ROUND_STARTED && !battle_is_placing(battle)) {
        battle_log_add(log, SENTENCE_MINOR, STYLE_TITLE, "Round %d.", battle->round);
    } else if (event->type == EVENT_PRESENCE_CHANGED) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_ACCENT, "%s %s.",
                       player_words(battle, event->player), presences[event->presence]);
    } else if (event->type == EVENT_PAUSED) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_ACCENT, "Paused by %s.",
                       player_words(battle, event->player));
    } else if (event->type == EVENT_RESUMED) {
        battle_log_add(log, SENTENCE_OPENS, STYLE_ACCENT, "The battle goes on.");
    } else if (event->type == EVENT_TERRAIN_CHANGED) {
        battle_log_add(log, SENTENCE_JOINS, STYLE_DIM, "%s is now %s.", tile_name(event->to).text,
                       map_terrain(&battle->map, event->to)->name);
    } else if (event->type == EVENT_ENDED) {
        tell_ending(log, battle);
    }
}
