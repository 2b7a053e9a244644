/* Putting a forecast into words. */
#include "client/screens/battle/odds.h"

#include "client/screens/glossary/glossary.h"
#include "common/rules/battle/movement.h"
#include "common/rules/battle/targeting.h"

/* Adds one of a line's parts, after a dot if it is not the first. */
static void add_part(struct line *line, enum style style, struct label words)
{
    if (line->span_count > 0)
        line_text(line, STYLE_DIM, " · ");
    line_text(line, style, "%s", words.text);
}

static struct label span_words(int least, int most)
{
    return least == most ? label_format("%d", least) : label_format("%d–%d", least, most);
}

static bool is_guess(const struct viewpoint *viewpoint, const struct plan *plan, int unit)
{
    const struct ability *ability = battle_command_ability(viewpoint->battle, &plan->command);
    return !knowledge_knows_matchup(&viewpoint->knowledge, viewpoint->battle, unit,
                                    ability->element);
}

static void add_amounts(const struct viewpoint *viewpoint, const struct plan *plan,
                        const struct unit_forecast *outcome, struct line *line)
{
    bool is_ally = viewpoint->battle->units[outcome->unit].side == viewpoint->side;
    if (outcome->max > 0) {
        add_part(line, is_ally ? STYLE_BAD : STYLE_STRONG,
                 label_format("%s%s damage", span_words(outcome->min, outcome->max).text,
                              is_guess(viewpoint, plan, outcome->unit) ? "?" : ""));
    }
    if (outcome->heal_max > 0) {
        add_part(line, STYLE_GOOD,
                 label_format("+%s HP", span_words(outcome->heal_min, outcome->heal_max).text));
    }
    if (outcome->mp_change != 0)
        add_part(line, STYLE_MP, label_format("%+d MP", outcome->mp_change));
    if (!is_ally || outcome->hit < 100) {
        add_part(line, outcome->hit < 100 ? STYLE_WARNING : STYLE_NORMAL,
                 label_format("hit %d%%", outcome->hit));
    }
    if (outcome->max > 0 && outcome->critical > 0)
        add_part(line, STYLE_NORMAL, label_format("critical %d%%", outcome->critical));
}

/* NULL if the unit is sure to stay standing. */
static const char *lethality(const struct battle_unit *unit, const struct unit_forecast *outcome)
{
    if (!unit_is_standing(unit) || outcome->max + outcome->other_damage < unit->hp)
        return NULL;
    if (unit_is_scenery(unit))
        return unit->sheet->last_act ? "goes off" : "breaks";
    return outcome->min + outcome->other_damage >= unit->hp ? "Lethal" : "May be lethal";
}

/* Whether this is the acting unit, and the action at most moves it. */
static bool only_moves_its_user(const struct plan *plan, const struct unit_forecast *outcome)
{
    return outcome->unit == plan->command.unit && outcome->status == NULL &&
           outcome->mp_change == 0 && outcome->max + outcome->other_damage + outcome->heal_max == 0;
}

/* "12 more from the crash" */
static struct label other_damage_words(const struct unit_forecast *outcome)
{
    static const char *const sources[HARM_COUNT] = {[HARM_CRASH] = "the crash",
                                                    [HARM_GROUND] = "the ground",
                                                    [HARM_KNACK] = "a knack",
                                                    [HARM_EFFECT] = "its effect"};
    struct label words = {{0}};
    for (enum harm harm = 0; harm < HARM_COUNT; harm++)
        if (outcome->other_harms >> harm & 1U)
            label_append(&words, " and ", label_format("%s", sources[harm]));
    return label_format("%d %s from %s", outcome->other_damage,
                        outcome->max > 0 ? "more" : "damage", words.text);
}

static void add_consequences(const struct viewpoint *viewpoint, const struct unit_forecast *outcome,
                             struct line *line)
{
    const struct battle_unit *unit = &viewpoint->battle->units[outcome->unit];
    if (outcome->plunges)
        add_part(line, STYLE_GOLD, label_format("Over the edge"));
    if (outcome->staggers || outcome->is_jolted)
        add_part(line, STYLE_GOLD, label_format(outcome->staggers ? "Staggers" : "Jolts"));
    if (outcome->hits > 1)
        add_part(line, STYLE_NORMAL, label_format("%d hits", outcome->hits));
    const char *fate = lethality(unit, outcome);
    if (fate && unit_is_scenery(unit)) {
        struct label name = unit_short_name(viewpoint->battle, viewpoint->side, outcome->unit);
        add_part(line, STYLE_GOLD, label_format("%s %s", name.text, fate));
    } else if (fate) {
        add_part(line, STYLE_GOLD, label_format("%s", fate));
    }
    if (outcome->status) {
        add_part(line, STYLE_ACCENT,
                 outcome->status_chance < 100
                     ? label_format("%s %d%%", outcome->status->name, outcome->status_chance)
                     : label_format("%s", outcome->status->name));
    }
    if (!tile_equal(outcome->ends_at, unit->at))
        add_part(line, STYLE_NORMAL, label_format("ends on %s", tile_name(outcome->ends_at).text));
    if (outcome->other_damage > 0)
        add_part(line, STYLE_NORMAL, other_damage_words(outcome));
    if (outcome->may_counter)
        add_part(line, STYLE_WARNING, label_format("may counter"));
}

/* "Hound 12–14", for a unit that is not the main target. */
static void add_bystander(const struct viewpoint *viewpoint, const struct unit_forecast *outcome,
                          struct line *line)
{
    const struct battle_unit *unit = &viewpoint->battle->units[outcome->unit];
    struct label fate = label_format("too");
    int harm = outcome->max + outcome->other_damage;
    if (harm > 0)
        fate =
            label_format("takes %s", span_words(outcome->min + outcome->other_damage, harm).text);
    else if (outcome->heal_max > 0)
        fate = label_format("+%s HP", span_words(outcome->heal_min, outcome->heal_max).text);
    else if (outcome->status)
        fate = label_format("gets %s", outcome->status->name);
    else if (!tile_equal(outcome->ends_at, unit->at))
        fate = label_format("to %s", tile_name(outcome->ends_at).text);
    add_part(line, harm > 0 && unit->side == viewpoint->side ? STYLE_BAD : STYLE_NORMAL,
             label_format("%s %s",
                          unit_short_name(viewpoint->battle, viewpoint->side, outcome->unit).text,
                          fate.text));
    if (lethality(unit, outcome))
        line_text(line, STYLE_GOLD, " %s%s", unit_is_scenery(unit) ? "and " : "",
                  lethality(unit, outcome));
}

static void add_walk(const struct viewpoint *viewpoint, const struct plan *plan, struct line *line)
{
    const struct battle *battle = viewpoint->battle;
    int unit = plan->command.unit;
    struct route route;
    if (!plan->walks ||
        !battle_route(battle, unit, plan->from, battle->units[unit].turn.move_left, &route))
        return;
    add_part(line, STYLE_ALLY, label_format("Walks to %s first", tile_name(plan->from).text));
    if (route.hazard_damage > 0)
        add_part(line, STYLE_BAD, label_format("loses %d HP on the way", route.hazard_damage));
}

void odds_add_news(struct intent_news news, struct line *line)
{
    if (news.good.text[0])
        add_part(line, STYLE_GOOD, news.good);
    if (news.bad.text[0])
        add_part(line, STYLE_BAD, news.bad);
}

static void add_changes_to_field(const struct viewpoint *viewpoint, const struct plan *plan,
                                 struct line *line)
{
    const struct forecast *forecast = &plan->forecast;
    int tiles = tile_set_count(forecast->reacting);
    if (forecast->becomes)
        add_part(
            line, STYLE_ACCENT,
            label_format("%s on %d tile%s", forecast->becomes->name, tiles, tiles == 1 ? "" : "s"));
    struct foresight foresight;
    advice_foresee(&(struct advice){viewpoint->battle, &viewpoint->knowledge}, &plan->command,
                   plan->from, &foresight);
    odds_add_news(intents_compare(&foresight.before.battle, &foresight.after, viewpoint->side),
                  line);
}

static bool hurts_an_ally(const struct viewpoint *viewpoint, const struct unit_forecast *outcome)
{
    const struct battle_unit *unit = &viewpoint->battle->units[outcome->unit];
    return unit->side == viewpoint->side && !unit_is_scenery(unit) &&
           outcome->max + outcome->other_damage > 0;
}

/* Harm to one's own side comes before any good news, and so is never what a small box cuts off. */
static void add_all_that_follows(const struct viewpoint *viewpoint, const struct plan *plan,
                                 struct line *line)
{
    const struct forecast *forecast = &plan->forecast;
    add_walk(viewpoint, plan, line);
    for (int index = 1; index < forecast->unit_count; index++)
        if (hurts_an_ally(viewpoint, &forecast->units[index]))
            add_bystander(viewpoint, &forecast->units[index], line);
    if (forecast->one_more)
        add_part(line, STYLE_GOLD, label_format("Weakness: One More!"));
    if (forecast->unit_count > 0)
        add_consequences(viewpoint, &forecast->units[0], line);
    add_changes_to_field(viewpoint, plan, line);
    for (int index = 1; index < forecast->unit_count; index++) {
        const struct unit_forecast *outcome = &forecast->units[index];
        if (hurts_an_ally(viewpoint, outcome))
            continue;
        if (!only_moves_its_user(plan, outcome))
            add_bystander(viewpoint, outcome, line);
        else if (!tile_equal(outcome->ends_at, plan->from))
            add_part(line, STYLE_ALLY,
                     label_format("Lands on %s", tile_name(outcome->ends_at).text));
    }
}

struct label odds_target_name(const struct viewpoint *viewpoint, const struct plan *plan,
                              bool is_short)
{
    const struct forecast *forecast = &plan->forecast;
    uint8_t unit = battle_unit_at(viewpoint->battle, plan->command.target);
    /* A taunt at a barrel only shields its user, but is aimed at the barrel all the same. */
    bool only_its_user = forecast->unit_count == 1 && forecast->units[0].unit == plan->command.unit;
    if (forecast->unit_count > 0 && !(only_its_user && unit != BATTLE_NO_UNIT))
        unit = forecast->units[0].unit;
    if (unit == BATTLE_NO_UNIT)
        return tile_name(plan->command.target);
    struct label name = is_short ? unit_short_name(viewpoint->battle, viewpoint->side, unit)
                                 : viewpoint_name(viewpoint, unit);
    int others = 0;
    for (int index = 1; index < forecast->unit_count; index++)
        others += forecast->units[index].unit != plan->command.unit;
    return others > 0 ? label_format("%s and %d more", name.text, others) : name;
}

/* Adds the line to the pane if it says anything, and leaves it empty. */
static void move_line(struct line *line, struct pane *pane)
{
    if (line->span_count > 0) {
        *pane_line(pane) = *line;
        *line = (struct line){0};
    }
}

void odds_explain(const struct viewpoint *viewpoint, const struct plan *plan, struct pane *pane)
{
    const struct ability *ability = battle_command_ability(viewpoint->battle, &plan->command);
    const struct unit_forecast *first = &plan->forecast.units[0];
    if (plan->refusal != BATTLE_ACCEPTED) {
        pane_text(pane, STYLE_WARNING, "%s", battle_refusal_sentence(plan->refusal));
        glossary_ability(pane_line(pane), ability);
        return;
    }
    struct line line = {0};
    if (plan->forecast.unit_count > 0)
        add_amounts(viewpoint, plan, first, &line);
    if (ability->mp_cost > 0)
        add_part(&line, STYLE_MP, label_format("%d MP", ability->mp_cost));
    move_line(&line, pane);
    add_all_that_follows(viewpoint, plan, &line);
    move_line(&line, pane);
    if (plan->forecast.unit_count > 0 && first->has_working) {
        pane_text(pane, STYLE_DIM, "%s%s", working_words(&first->working).text,
                  is_guess(viewpoint, plan, first->unit) ? " × ? element" : "");
    } else if (ability->description) {
        pane_text(pane, STYLE_DIM, "%s", ability->description);
    }
}

void odds_summarise(const struct viewpoint *viewpoint, const struct plan *plan, struct line *line)
{
    if (plan->forecast.unit_count > 0)
        add_amounts(viewpoint, plan, &plan->forecast.units[0], line);
    add_all_that_follows(viewpoint, plan, line);
}
