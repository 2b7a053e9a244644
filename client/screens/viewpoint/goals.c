/* Putting an objective and its medals into words. */
#include "client/screens/viewpoint/goals.h"

#include <string.h>

#include "client/core/app.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/viewpoint/names.h"
#include "common/content/content.h"

static bool ends_in(const char *name, char letter)
{
    return name[0] != '\0' && name[strlen(name) - 1] == letter;
}

/* The name of the first unit that has that part, with an s if there are more. Empty for none. */
static struct label name_of_part(const struct battle *battle, enum unit_part part)
{
    const char *name = "";
    int count = 0;
    FOR_EACH (battle_unit, unit, battle->units, battle->unit_count)
        if (unit->part == part && count++ == 0)
            name = unit->sheet->name;
    bool is_plural = count > 1 && !ends_in(name, 's');
    return label_format("%s%s", name, !is_plural ? "" : ends_in(name, 'h') ? "es" : "s");
}

static struct label until_words(const struct battle *battle)
{
    int rounds = battle->setup->objective.rounds;
    int left = rounds - (battle_is_placing(battle) ? 0 : battle->round - 1);
    return rounds == 0 ? label_format("%s", "")
           : left <= 1 ? label_format(" · last round")
                       : label_format(" · %d rounds left", left);
}

struct label goal_summary(const struct battle *battle, int side)
{
    const struct objective *objective = &battle->setup->objective;
    struct label ward = name_of_part(battle, PART_WARD);
    struct label until = until_words(battle);
    switch (objective->kind) {
    case OBJECTIVE_SURVIVE:
        return label_format("Survive%s", until.text);
    case OBJECTIVE_PROTECT:
        return label_format("Protect the %s%s", ward.text, until.text);
    case OBJECTIVE_ESCORT:
        return label_format("Escort the %s%s", ward.text, until.text);
    case OBJECTIVE_REACH:
        return label_format("Get all to the gold tiles%s", until.text);
    case OBJECTIVE_HOLD:
        return label_format("Hold the gold tiles · %d–%d, first to %d", battle->held[side],
                            battle->held[1 - side], objective->rounds);
    case OBJECTIVE_LEADER:
        return label_format("Fell %s%s%s%s", name_of_part(battle, PART_LEADER).text,
                            ward.text[0] ? ", keep the " : "", ward.text, until.text);
    default:
        return until.text[0] ? label_format("Fell every foe%s", until.text) : until;
    }
}

static struct label how_won(const struct battle *battle)
{
    switch (battle->setup->objective.kind) {
    case OBJECTIVE_SURVIVE:
        return label_format("The party held out.");
    case OBJECTIVE_PROTECT:
        return label_format("The party kept the %s standing.",
                            name_of_part(battle, PART_WARD).text);
    case OBJECTIVE_ESCORT:
        return label_format("The %s got through.", name_of_part(battle, PART_WARD).text);
    case OBJECTIVE_REACH:
        return label_format("The party reached the gold tiles.");
    case OBJECTIVE_HOLD:
        return label_format("The party has held the gold tiles.");
    default:
        return label_format("%s fell.", name_of_part(battle, PART_LEADER).text);
    }
}

static struct label objective_outcome(const struct battle *battle)
{
    FOR_EACH (battle_unit, unit, battle->units, battle->unit_count)
        if (unit->part == PART_WARD && unit->condition == UNIT_FALLEN)
            return label_format("The %s fell.", unit->sheet->name);
    if (battle->winner == 0)
        return how_won(battle);
    if (battle->setup->objective.kind == OBJECTIVE_HOLD)
        return label_format("The enemy has held the gold tiles.");
    return label_format("Time ran out in round %d.", battle->round);
}

static struct label why_drawn(const struct battle *battle)
{
    if (battle->ending == ENDING_ROUND_LIMIT)
        return label_format("Neither side had won by round %d, the last.", battle->round);
    return label_format(battle->ending == ENDING_FORFEIT ? "Both sides stayed away too long."
                                                         : "Neither side has anyone left.");
}

struct label goal_outcome(const struct battle *battle, int own_side)
{
    if (battle->winner == BATTLE_NO_SIDE)
        return why_drawn(battle);
    if (battle->ending == ENDING_OBJECTIVE)
        return objective_outcome(battle);
    int loser = 1 - battle->winner;
    struct label who = loser == own_side ? label_format("You") : side_name(battle, loser);
    if (battle->ending == ENDING_SURRENDER)
        return label_format("%s surrendered.", who.text);
    if (battle->ending == ENDING_FORFEIT)
        return label_format("%s left, or stayed away too long.", who.text);
    const char *fate = battle->ending == ENDING_FLED ? "fled or fell" : "fell";
    if (loser == own_side)
        return label_format("All of your golems %s.", fate);
    return side_player_count(battle, loser) == 0
               ? label_format("Every foe %s.", fate)
               : label_format("All of %s's golems %s.", who.text, fate);
}

static void add_medal(const struct stage *stage, const struct battle *battle, struct medal medal,
                      struct pane *pane)
{
    int done = medal.feat == FEAT_ROUNDS ? battle->round : battle->feats[medal.feat];
    bool is_met = medal_is_met(battle, medal);
    bool is_limit = feat_is_limit(medal.feat);
    struct line *line = pane_line(pane);
    line_symbol(line, is_met ? STYLE_GOLD : STYLE_DIM,
                !is_met               ? "○ "
                : battle->winner == 0 ? "★ "
                                      : "☆ ");
    for (int index = 0; stage && index < stage->medal_count; index++) {
        const struct stage_medal *named = &stage->medals[index];
        if (named->medal.feat == medal.feat && named->medal.count == medal.count)
            line_text(line, STYLE_GOLD, "%s: ", named->name);
    }
    line_text(line, STYLE_NORMAL, "%s", medal_describe(medal).text);
    if (is_limit && !is_met)
        line_text(line, STYLE_DIM, " (missed)");
    else if (is_limit && done == 0 && !battle_is_over(battle))
        line_text(line, STYLE_DIM, " (on course)");
    else if (done > 0)
        line_text(line, STYLE_DIM, " (%d so far)", done);
}

void goals_explain(const struct app *app, const struct battle *battle, struct pane *pane)
{
    const struct battle_setup *setup = battle->setup;
    struct label ward = name_of_part(battle, PART_WARD);
    struct line *line =
        pane_text(pane, STYLE_ACCENT, "%s", glossary_objective(&setup->objective).text);
    if (setup->objective.kind != OBJECTIVE_DEFEAT && setup->objective.kind != OBJECTIVE_LEADER)
        line_text(line, STYLE_ACCENT, " No foe has to fall.");
    if (ward.text[0])
        line_text(line, STYLE_WARNING,
                  ends_in(ward.text, 's') ? " You lose if any of the %s fall."
                                          : " You lose if the %s falls.",
                  ward.text);
    const struct stage *stage =
        setup->stage ? content_find_stage(app_content(app), setup->stage) : NULL;
    FOR_EACH (medal, medal, setup->medals, setup->medal_count)
        add_medal(stage, battle, *medal, pane);
}
