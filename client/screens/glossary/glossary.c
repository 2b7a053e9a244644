/* Summing up abilities and stats, and naming things. */
#include "client/screens/glossary/glossary.h"

#include <stdlib.h>

enum style glossary_ability_style(const struct ability *ability)
{
    return style_of_element(ability->element ? ability->element->id : NULL);
}

void glossary_ability_kind(struct line *line, const struct ability *ability)
{
    if (ability->element)
        line_text(line, glossary_ability_style(ability), "%s", ability->element->id);
    else if (ability->power > 0)
        line_text(line, STYLE_NORMAL, "%s", ability_type_words[ability->type]);
    else
        line_text(line, STYLE_NORMAL, ability->power < 0 ? "healing" : "support");
}

void glossary_ability_range(struct line *line, const struct ability *ability)
{
    if (ability->aim == AIM_SELF)
        line_text(line, STYLE_NORMAL, "self");
    else if (ability->min_range == ability->max_range)
        line_text(line, STYLE_NORMAL, "range %d", ability->max_range);
    else
        line_text(line, STYLE_NORMAL, "range %d–%d", ability->min_range, ability->max_range);
}

void glossary_ability_effect(struct line *line, const struct ability *ability)
{
    glossary_ability_kind(line, ability);
    if (ability->power < 0 || (ability->power > 0 && ability->element))
        line_text(line, STYLE_NORMAL, " · %s", ability_type_words[ability->type]);
    if (ability->power != 0)
        line_text(line, STYLE_NORMAL, " · power %d", abs(ability->power));
    line_text(line, STYLE_NORMAL, " · ");
    glossary_ability_range(line, ability);
    if (ability->area == AREA_FIELD) {
        line_text(line, STYLE_NORMAL, " · whole board");
    } else if (ability->area == AREA_VIEW) {
        line_text(line, STYLE_NORMAL, " · all in sight within %d", ability->area_size);
    } else if (ability->area != AREA_SINGLE) {
        line_text(line, STYLE_NORMAL, " · %s %d", area_shape_words[ability->area],
                  ability->area_size);
    }
    if (ability->stops_at_body)
        line_text(line, STYLE_NORMAL, " · a body stops it");
    if (ability->delayed)
        line_text(line, STYLE_NORMAL, " · lands next turn");
}

void glossary_ability(struct line *line, const struct ability *ability)
{
    glossary_ability_effect(line, ability);
    if (ability->mp_cost > 0) {
        line_text(line, STYLE_NORMAL, " · ");
        line_text(line, STYLE_MP, "%d MP", ability->mp_cost);
    }
    if (ability->hit < 100)
        line_text(line, STYLE_NORMAL, " · hit %d%%", ability->hit);
}

void glossary_tech_parts(struct line *line, const struct tech *tech)
{
    for (int part = 0; part < tech->part_count; part++)
        line_text(line, STYLE_NORMAL, "%s%s", part > 0 ? ", " : "", tech->parts[part]->name);
}

void glossary_explain_ability(const struct app *app, struct pane *pane,
                              const struct ability *ability)
{
    const struct battle_definitions *all = app_content(app)->definitions;
    if (ability->description)
        pane_text(pane, STYLE_NORMAL, "%s", ability->description);
    glossary_ability(pane_line(pane), ability);
    FOR_EACH (tech, tech, all->techs, all->tech_count) {
        for (int part = 0; part < tech->part_count; part++) {
            if (tech->parts[part] == ability) {
                struct line *line = pane_text(pane, STYLE_ACCENT, "Tech: %s", tech->ability.name);
                line_text(line, STYLE_NORMAL, ", from ");
                glossary_tech_parts(line, tech);
                break;
            }
        }
    }
}

const char *glossary_stat(enum stat_kind kind)
{
    static const char *const names[STAT_COUNT] = {
        [STAT_HP] = "HP",     [STAT_MP] = "MP",           [STAT_PA] = "PA",
        [STAT_MA] = "MA",     [STAT_DEFENSE] = "Defense", [STAT_SPEED] = "Speed",
        [STAT_LUCK] = "Luck", [STAT_MOVE] = "Move"};
    return names[kind];
}

void glossary_stats(struct line *line, struct stats stats, bool are_changes)
{
    const char *comma = "";
    for (enum stat_kind kind = 0; kind < STAT_COUNT; kind++) {
        int value = stats.of[kind];
        if (value != 0) {
            line_text(line, STYLE_NORMAL, "%s", comma);
            line_text(line,
                      !are_changes ? STYLE_STRONG
                      : value > 0  ? STYLE_GOOD
                                   : STYLE_BAD,
                      are_changes ? "%+d %s" : "%d %s", value, glossary_stat(kind));
            comma = ", ";
        }
    }
}

const char *glossary_job(const struct app *app, const char *id)
{
    const struct job *job = catalogue_find_job(&app_content(app)->catalogue, id);
    return job ? job->name : id;
}

const char *glossary_form(const struct app *app, const char *id)
{
    const struct form *form = catalogue_find_form(&app_content(app)->catalogue, id);
    return form ? form->name : id;
}

const char *glossary_stage(const struct app *app, const char *id)
{
    const struct stage *stage = content_find_stage(app_content(app), id);
    return stage ? stage->name : id;
}

const char *glossary_map(const struct app *app, const char *id)
{
    const struct named_map *map = content_find_map(app_content(app), id);
    return map ? map->name : id;
}

const char *glossary_guild(const struct app *app, const char *id)
{
    const struct guild *guild = long_game_find_guild(&app_content(app)->catalogue.long_game, id);
    return guild ? guild->name : id;
}

const char *glossary_errand(const struct app *app, const char *id)
{
    const struct errand *errand = long_game_find_errand(&app_content(app)->catalogue.long_game, id);
    return errand ? errand->name : id;
}

const char *glossary_ring(const struct app *app, const char *id)
{
    const struct ring *ring = catalogue_find_ring(&app_content(app)->catalogue, id);
    return ring ? ring->name : id;
}

const char *glossary_ability_name(const struct app *app, const char *id)
{
    const struct ability *ability = definitions_find_ability(app_content(app)->definitions, id);
    return ability ? ability->name : id;
}

enum style glossary_form_style(const struct app *app, const char *id)
{
    const struct form *form = catalogue_find_form(&app_content(app)->catalogue, id);
    return style_of_element(form && form->element ? form->element->id : NULL);
}

struct label glossary_objective(const struct objective *objective)
{
    /* Each is followed by its number of rounds, if it has any. */
    static const char *const words[OBJECTIVE_KIND_COUNT][2] = {
        [OBJECTIVE_DEFEAT] = {"Fell every foe", "within"},
        [OBJECTIVE_SURVIVE] = {"Survive", "for"},
        [OBJECTIVE_PROTECT] = {"Keep your wards standing", "for"},
        [OBJECTIVE_ESCORT] = {"See your ward safely to the gold tiles", "within"},
        [OBJECTIVE_REACH] = {"Get every standing golem onto the gold tiles", "within"},
        [OBJECTIVE_HOLD] = {"Outnumber the foes on the gold tiles", "at the end of"},
        [OBJECTIVE_LEADER] = {"Fell the leader", "within"},
    };
    const char *const *parts = words[objective->kind];
    if (objective->rounds == 0)
        return label_format("%s.", parts[0]);
    return label_format("%s %s %d round%s%s.", parts[0], parts[1], objective->rounds,
                        objective->rounds == 1 ? "" : "s",
                        objective->kind == OBJECTIVE_HOLD ? ", before they do" : "");
}
