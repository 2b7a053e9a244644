/* Loadouts and their changes in words. */
#include "client/screens/workshop/kit_parts.h"

#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "common/rules/battle/knack.h"

void practice_start(struct screen *screen, int64_t golem, const char *loan, const char *id)
{
    struct json *params = params_integer("golem", golem);
    if (loan && id)
        json_add_string(params, loan, id);
    screen_call_keyed(screen, "practice.start", params, NULL);
}

const char *part_name(const struct app *app, enum loadout_part part, const char *id)
{
    const struct catalogue *catalogue = &app_content(app)->catalogue;
    if (part == LOADOUT_SECOND_JOB)
        return glossary_job(app, id);
    if (part == LOADOUT_WEAPON) {
        const struct weapon *weapon = catalogue_find_weapon(catalogue, id);
        return weapon ? weapon->name : id;
    }
    const struct skill *skill = catalogue_find_skill(catalogue, id);
    return skill ? skill->name : id;
}

void part_loadout(const struct app *app, struct line *line, const char *job,
                  const struct loadout *loadout)
{
    line_text(line, STYLE_ACCENT, "%s", glossary_job(app, job));
    for (enum loadout_part part = 0; part < LOADOUT_PART_COUNT; part++) {
        bool is_job = part == LOADOUT_SECOND_JOB;
        if (loadout->of[part][0])
            line_text(line, is_job ? STYLE_ACCENT : STYLE_NORMAL, is_job ? " + %s" : " · %s",
                      part_name(app, part, loadout->of[part]));
    }
}

void part_attack(struct pane *pane, const struct ability *attack)
{
    if (!attack)
        return;
    struct line *line = pane_text(pane, STYLE_DIM, "Attack: ");
    line_text(line, STYLE_NORMAL, "%s · ", attack->name);
    glossary_ability(line, attack);
}

void part_knack(const struct app *app, struct pane *pane, const char *label, const char *id)
{
    const struct knack *knack =
        id ? definitions_find_knack(app_content(app)->definitions, id) : NULL;
    if (!knack)
        return;
    const char *description = knack->ability.description;
    line_text(pane_text(pane, STYLE_GOOD, "%s %s: ", label, knack->ability.name), STYLE_NORMAL,
              "%s", description ? description : "");
}

static void add_abilities(const struct app *app, struct pane *pane, enum style style,
                          const char *label, struct word_list ids)
{
    if (ids.count > 0)
        part_names(app, pane_text(pane, style, "%s: ", label), ids, glossary_ability_name);
}

static const struct ability *find_ability(const struct app *app, const char *id)
{
    return id ? definitions_find_ability(app_content(app)->definitions, id) : NULL;
}

void part_carried(const struct app *app, struct pane *pane, const struct golem_view *golem)
{
    const char *ids[GOLEM_MAX_LESSONS];
    struct word_list at_home = {ids, 0};
    for (int i = 0; i < golem->abilities.count && i < GOLEM_MAX_LESSONS; i++)
        if (!word_list_has(golem->carried, golem->abilities.words[i]))
            ids[at_home.count++] = golem->abilities.words[i];
    part_attack(pane, find_ability(app, golem->attack));
    add_abilities(app, pane, STYLE_DIM, "Carries", golem->carried);
    add_abilities(app, pane, STYLE_DIM, "Leaves at home", at_home);
    if (golem->has_keepsake)
        part_knack(app, pane, label_format("For %d battles,", golem->keepsake.battles).text,
                   golem->keepsake.knack);
}

void part_kit_change(const struct app *app, struct pane *pane, const struct golem_view *golem,
                     struct stats after, const struct kit_change *change)
{
    if (golem->attack && strcmp(golem->attack, change->attack) != 0)
        part_attack(pane, find_ability(app, change->attack));
    add_abilities(app, pane, STYLE_GOOD, "Gains", change->gains);
    add_abilities(app, pane, STYLE_BAD, "Leaves at home", change->loses);
    if (memcmp(&golem->stats, &after, sizeof after) != 0)
        part_stat_changes(pane_line(pane), golem->stats, after);
}

void part_mark_chosen(struct choice *row, bool is_chosen, const char *name)
{
    line_symbol(&row->label, is_chosen ? STYLE_GOOD : STYLE_DIM, is_chosen ? "● " : "○ ");
    line_text(&row->label, STYLE_STRONG, "%s", name);
    line_text(&row->label, STYLE_GOOD, is_chosen ? " now" : "");
    choice_set_verb(row, "take it");
}
