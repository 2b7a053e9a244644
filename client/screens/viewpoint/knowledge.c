/* Remembering which elements have been tried on which enemies. */
#include "client/screens/viewpoint/knowledge.h"

#include "client/core/label.h"
#include "client/core/screen.h"
#include "client/link/link.h"
#include "client/link/preferences.h"
#include "common/codec/expedition/shapes.h"

static const char met_set[] = "enemies_met";
static const char found_set[] = "weaknesses_found";
static const char tried_set[] = "elements_tried";

/* A boss that changes its element has a new weakness to find, so the element is part of the key. */
static struct label kind_key(const char *enemy_id, const char *element_id)
{
    return label_format("%s/%s", enemy_id, element_id ? element_id : "");
}

static const char *element_id_of(const struct battle_unit *unit)
{
    return unit_element(unit) ? unit_element(unit)->id : NULL;
}

static struct label enemy_key(const struct battle_unit *unit)
{
    return kind_key(unit->sheet->id, element_id_of(unit));
}

static struct label trial_key(const struct battle_unit *unit, const struct element *attack)
{
    return label_format("%s/%s", enemy_key(unit).text, attack->id);
}

static void recall(struct preferences *preferences, const struct journal_view *journal)
{
    FOR_EACH (finding, each, journal->findings, journal->finding_count)
        if (each->kind == FOUND_WEAKNESS)
            preferences_set_member(preferences, found_set, kind_key(each->id, each->element).text,
                                   true);
}

static void on_journal(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result == NULL) /* an arena may have no dungeon */
        return;
    const struct journal_view *journal = screen_keep(screen, SHAPE(journal_view), reply->result);
    if (journal != NULL)
        recall(app_preferences(screen->app), journal);
}

void knowledge_fetch(struct screen *screen)
{
    screen_request(screen, "expedition.journal", NULL, on_journal);
}

static void note_with_account(struct link *link, const struct battle_unit *unit)
{
    struct json *params = params_string("enemy", unit->sheet->id);
    if (unit_element(unit))
        json_add_string(params, "element", element_id_of(unit));
    link_call_keyed(link, "expedition.note_weakness", params, NULL, NULL);
}

void knowledge_meet(struct preferences *preferences, const struct battle *battle)
{
    const struct battle_definitions *all = battle->setup->definitions;
    for (int unit = 0; unit < battle->unit_count; unit++)
        if (battle->units[unit].owner == BATTLE_AI)
            preferences_set_member(preferences, met_set, battle->units[unit].sheet->id, true);
    FOR_EACH (unit_sheet, sheet, all->sheets, all->sheet_count)
        preferences_set_member(preferences, met_set, sheet->id, true);
}

bool knowledge_has_met(const struct preferences *preferences, const char *enemy_id)
{
    return preferences_has(preferences, met_set, enemy_id);
}

bool knowledge_has_found(const struct preferences *preferences, const char *enemy_id,
                         const char *element_id)
{
    return preferences_enabled(preferences, PREFERENCE_REVEAL_WEAKNESSES) ||
           preferences_has(preferences, found_set, kind_key(enemy_id, element_id).text);
}

bool knowledge_knows_weakness(const struct knowledge *knowledge, const struct battle *battle,
                              int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    return !knowledge->preferences || self->side == knowledge->side || self->sheet->traits.thing ||
           knowledge_has_found(knowledge->preferences, self->sheet->id, element_id_of(self));
}

bool knowledge_knows_matchup(const struct knowledge *knowledge, const struct battle *battle,
                             int unit, const struct element *attack)
{
    return !attack || knowledge_knows_weakness(knowledge, battle, unit) ||
           preferences_has(knowledge->preferences, tried_set,
                           trial_key(&battle->units[unit], attack).text);
}

void knowledge_learn(const struct knowledge *knowledge, const struct battle *battle,
                     const struct battle_event *hit, const struct element *attack)
{
    if (knowledge_knows_matchup(knowledge, battle, hit->unit, attack))
        return;
    const struct battle_unit *unit = &battle->units[hit->unit];
    /* An enemy without an element has no weakness to find, so one try settles it. */
    if (hit->working.element_percent > 100 || !unit_element(unit)) {
        preferences_set_member(knowledge->preferences, found_set, enemy_key(unit).text, true);
        if (knowledge->link)
            note_with_account(knowledge->link, unit);
    } else {
        preferences_set_member(knowledge->preferences, tried_set, trial_key(unit, attack).text,
                               true);
    }
}

void knowledge_believe(const struct knowledge *knowledge, const struct battle *battle,
                       const struct element *attack, struct belief *belief)
{
    uint32_t unknown = 0;
    for (int unit = 0; unit < battle->unit_count; unit++)
        unknown |= knowledge_knows_matchup(knowledge, battle, unit, attack) ? 0 : unit_bit(unit);
    belief_form(battle, unknown, belief);
}
