/* Forecasting each mark as if it landed now. */
#include "client/screens/viewpoint/intents.h"

#include "client/screens/viewpoint/names.h"
#include "common/rules/battle/battle.h"
#include "common/rules/battle/forecast.h"
#include "common/rules/battle/targeting.h"

static void add_mark(const struct battle *battle, int maker, struct intents *intents)
{
    const struct unit_mark *mark = &battle->units[maker].mark;
    if (!mark->ability || battle_is_over(battle))
        return;
    struct battle_command landing = battle_order(battle, maker, COMMAND_ACT);
    landing.action = ACTION_ABILITY;
    landing.ability = mark->ability;
    landing.target = mark->target;
    /* By then its maker's turn is over, and the guard is down of whoever has had one. */
    struct battle then = *battle;
    then.units[maker].turn = (struct unit_turn){0};
    for (int unit = 0; unit < then.unit_count; unit++)
        then.units[unit].defending &= (mark->awaited & unit_bit(unit)) == 0;
    struct forecast forecast;
    battle_forecast(&then, &landing, mark->from, &forecast);
    FOR_EACH (unit_forecast, outcome, forecast.units, forecast.unit_count)
        intents->damage[outcome->unit] += (outcome->min + outcome->max) / 2 + outcome->other_damage;
}

void intents_read(const struct battle *battle, struct intents *intents)
{
    *intents = (struct intents){{0}};
    for (int maker = 0; maker < battle->unit_count; maker++)
        add_mark(battle, maker, intents);
}

struct tile_set intents_due(const struct battle *battle, int side)
{
    struct tile_set due = {{0}};
    uint32_t earlier = 0;
    for (int place = 0; place < battle->queue_count; place++) {
        uint8_t maker = battle->queue[place];
        const struct battle_unit *unit = &battle->units[maker];
        if (unit->side == side && !unit->turn.open && (unit->mark.awaited & ~earlier) == 0)
            due = tile_set_or(due, battle_mark_area(battle, maker));
        earlier |= unit_bit(maker);
    }
    return due;
}

struct label intent_words(const struct battle *battle, int side, int maker)
{
    const struct unit_mark *mark = &battle->units[maker].mark;
    struct intents intents = {{0}};
    add_mark(battle, maker, &intents);
    uint32_t caught = battle_mark_victims(battle, maker);
    struct label victims = {{0}};
    for (int unit = 0; unit < battle->unit_count; unit++) {
        struct label name = unit_short_name(battle, side, unit);
        if (intents.damage[unit] > 0)
            label_append(&victims, ", ", label_format("%s (-%d)", name.text, intents.damage[unit]));
        else if (caught & unit_bit(unit))
            label_append(&victims, ", ", name);
    }
    return label_format("%s at %s", mark->ability->name,
                        victims.text[0] ? victims.text : tile_name(mark->target).text);
}

struct intent_news intents_compare(const struct battle *before, const struct battle *after,
                                   int side)
{
    struct intents was, now;
    intents_read(before, &was);
    intents_read(after, &now);
    uint32_t newly_caught = 0; /* even if that is in place of another mark, and no worse */
    for (int maker = 0; maker < before->unit_count; maker++)
        if (before->units[maker].mark.ability && after->units[maker].mark.ability)
            newly_caught |= battle_mark_victims(after, maker) & ~battle_mark_victims(before, maker);
    struct label spared = {{0}}, foes = {{0}}, allies = {{0}};
    for (int unit = 0; unit < before->unit_count && !battle_is_over(after); unit++) {
        bool is_ally = before->units[unit].side == side;
        struct label name = unit_short_name(before, side, unit);
        if (!unit_is_standing(&after->units[unit]))
            continue;
        if (is_ally && was.damage[unit] > 0 && now.damage[unit] == 0)
            label_append(&spared, ", ", name);
        else if (now.damage[unit] > (newly_caught & unit_bit(unit) ? 0 : was.damage[unit]))
            label_append(is_ally ? &allies : &foes, ", ",
                         label_format("%s -%d", name.text, now.damage[unit]));
    }
    struct intent_news news = {{{0}}, {{0}}};
    if (spared.text[0])
        news.good = label_format("Marks will miss %s", spared.text);
    if (foes.text[0])
        label_append(&news.good, " · ", label_format("Marks will hit %s", foes.text));
    if (allies.text[0])
        news.bad = label_format("Marks will hit %s", allies.text);
    return news;
}
