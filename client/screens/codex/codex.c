/* The codex's screen, and its chapters that come straight from the content. */
#include "client/screens/codex/codex.h"

#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/viewpoint/knowledge.h"
#include "client/screens/viewpoint/names.h"
#include "common/rules/workshop/tags.h"

enum {
    LIST_PERCENT = 32
};

struct codex {
    size_t chapter;
};

static const struct battle_definitions *definitions(const struct app *app)
{
    return app_content(app)->definitions;
}

static struct choice *add_entry(struct view *view, const char *id, const char *name,
                                struct look look)
{
    struct choice *row = view_row(view, NULL, "%s", name);
    choice_set_id(row, id);
    line_set_look(&row->label, look.text);
    return row;
}

static void add_description(struct pane *pane, const char *description)
{
    if (description != NULL) {
        pane_text(pane, STYLE_NORMAL, "%s", description);
        pane_line(pane);
    }
}

static void list_statuses(const struct app *app, struct view *view)
{
    FOR_EACH (status, status, definitions(app)->statuses, definitions(app)->status_count)
        add_entry(view, status->id, status->name,
                  look_of(app_art(app), "status", status->id, "any"));
}

static void explain_status(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct status *status = definitions_find_status(definitions(app), row->id);
    add_description(pane, status->description);
    pane_text(pane, status->harmful ? STYLE_ENEMY : STYLE_GOOD, "%s · turns: %d · shown as \"%s\"",
              status->harmful ? "Harmful" : "Helpful", status->turns,
              status->label ? status->label : status->name);
}

static void list_terrains(const struct app *app, struct view *view)
{
    FOR_EACH (terrain, terrain, definitions(app)->terrains, definitions(app)->terrain_count)
        add_entry(view, terrain->id, terrain->name,
                  look_of(app_art(app), "swatch", terrain->id, "floor"));
}

static void explain_terrain(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct terrain *terrain = definitions_find_terrain(definitions(app), row->id);
    add_description(pane, terrain->description);
    pane_text(pane, STYLE_ACCENT, "Shown as %s", terrain->glyph);
    if (!terrain_is_plain(terrain))
        pane_text(pane, STYLE_NORMAL, "%s.", terrain_words(terrain).text);
}

static void list_jobs(const struct app *app, struct view *view)
{
    const struct catalogue *catalogue = &app_content(app)->catalogue;
    FOR_EACH (job, job, catalogue->jobs, catalogue->job_count)
        add_entry(view, job->id, job->name, golem_look(app, "clay", job->id, 0));
}

static void explain_job(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct job *job = catalogue_find_job(&app_content(app)->catalogue, row->id);
    add_description(pane, job->description);
    pane_text(pane, STYLE_ACCENT, "Tier %d %s · attacks with %s", job->tier, job->role,
              job->attack->name);
    glossary_stats(pane_line(pane), job->stats, true);
    pane_line(pane);
    pane_text(pane, STYLE_TITLE, "Teaches");
    FOR_EACH (lesson, lesson, job->lessons, job->lesson_count) {
        struct line *line = pane_subline(pane, STYLE_NORMAL, "%s", lesson_name(lesson));
        line_last_cell(line);
        line_text(line, STYLE_JP, "%d JP", lesson_jp_cost(lesson));
    }
}

/* Under each job, what it teaches. The enemies' own tricks are left to be found. */
static void list_abilities(const struct app *app, struct view *view)
{
    const struct catalogue *catalogue = &app_content(app)->catalogue;
    FOR_EACH (job, job, catalogue->jobs, catalogue->job_count) {
        view_heading(view, "%s", job->name);
        FOR_EACH (lesson, lesson, job->lessons, job->lesson_count) {
            /* Two jobs may teach one ability, and the rows must differ. */
            if (lesson->ability != NULL)
                add_entry(view, lesson->ability->id, lesson->ability->name,
                          ability_look(app, lesson->ability))
                    ->number = job - catalogue->jobs;
        }
    }
}

static void explain_ability(const struct app *app, const struct choice *row, struct pane *pane)
{
    glossary_explain_ability(app, pane, definitions_find_ability(definitions(app), row->id));
}

static void list_techs(const struct app *app, struct view *view)
{
    FOR_EACH (tech, tech, definitions(app)->techs, definitions(app)->tech_count)
        add_entry(view, tech->ability.id, tech->ability.name, ability_look(app, &tech->ability))
            ->number = tech - definitions(app)->techs;
}

static void explain_tech(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct tech *tech = &definitions(app)->techs[row->number];
    glossary_explain_ability(app, pane, &tech->ability);
    glossary_tech_parts(pane_text(pane, STYLE_ACCENT, "Made of "), tech);
}

static bool is_in_stage(const struct stage *stage, const struct unit_sheet *enemy)
{
    FOR_EACH (fight, fight, stage->fights, stage->fight_count) {
        FOR_EACH (fight_enemy, each, fight->enemies, fight->enemy_count)
            if (each->kind == enemy && each->min_golems == 1)
                return true;
    }
    return false;
}

/* The account knows of the stages that it has cleared and of the dungeon; this computer, of any. */
static bool has_met(const struct app *app, const struct unit_sheet *enemy)
{
    const struct content *content = app_content(app);
    FOR_EACH (stage, stage, content->stages, content->catalogue.milestone_count)
        if (word_list_has(app_golemist(app)->tags, tag_for_cleared_stage(stage->id).word) &&
            is_in_stage(stage, enemy))
            return true;
    return codex_has_found(app, FOUND_ENEMY, enemy->id) ||
           knowledge_has_met(app_preferences(app), enemy->id);
}

static void list_enemies(const struct app *app, struct view *view)
{
    FOR_EACH (unit_sheet, enemy, definitions(app)->sheets, definitions(app)->sheet_count) {
        if (!has_met(app, enemy))
            continue;
        struct choice *row = add_entry(view, enemy->id, enemy->name, enemy_look(app, enemy));
        if (enemy->traits.boss) {
            line_last_cell(&row->label);
            line_text(&row->label, STYLE_ENEMY, "boss");
        }
    }
    line_text(&view->list_title, STYLE_TITLE, "%zu of %d met", view->rows.count,
              definitions(app)->sheet_count);
}

static void add_weakness(const struct app *app, struct line *line, const char *enemy,
                         const struct element *element)
{
    if (!knowledge_has_found(app_preferences(app), enemy, element ? element->id : NULL)) {
        line_text(line, STYLE_DIM, "weakness not found yet");
        return;
    }
    size_t spans = line->span_count;
    FOR_EACH (element, attack, definitions(app)->elements, definitions(app)->element_count) {
        if (element_percent(attack, element) > 100)
            line_text(line, style_of_element(attack->id), "%s%s",
                      line->span_count == spans ? "weak to " : " and ", attack->name);
    }
    if (line->span_count == spans)
        line_text(line, STYLE_NORMAL, "no weakness");
}

static void explain_enemy(const struct app *app, const struct choice *row, struct pane *pane)
{
    const struct unit_sheet *enemy = definitions_find_sheet(definitions(app), row->id);
    add_description(pane, enemy->description);
    add_weakness(app, pane_text(pane, STYLE_ACCENT, "Level %d · ", enemy->level), enemy->id,
                 enemy->element);
    glossary_stats(pane_line(pane), enemy->stats, false);
    FOR_EACH (boss_phase, phase, enemy->phases, enemy->phase_count) {
        add_weakness(
            app, pane_text(pane, STYLE_ENEMY, "At %d%% HP, %s: ", phase->hp_percent, phase->name),
            enemy->id, phase->element ? phase->element : enemy->element);
    }
    for (int i = 0; i < enemy->ability_count; i++) {
        pane_line(pane);
        pane_text(pane, STYLE_TITLE, "%s", enemy->abilities[i]->name);
        glossary_explain_ability(app, pane, enemy->abilities[i]);
    }
}

static const struct chapter_of_codex {
    const char *label;
    void (*list)(const struct app *app, struct view *view);
    void (*explain)(const struct app *app, const struct choice *row, struct pane *pane);
} chapters[] = {
    {"Rules", codex_list_rules, codex_explain_rule},
    {"Statuses", list_statuses, explain_status},
    {"Terrain", list_terrains, explain_terrain},
    {"Jobs", list_jobs, explain_job},
    {"Abilities", list_abilities, explain_ability},
    {"Techs", list_techs, explain_tech},
    {"Enemies", list_enemies, explain_enemy},
    {"Relics", codex_list_relics, codex_explain_relic},
    {"Runs", codex_list_dungeon, codex_explain_dungeon},
};

static void turn(struct screen *screen, const struct choice *tab)
{
    ((struct codex *)screen->state)->chapter = (size_t)tab->number;
    screen->cursor = 0;
}

static void describe(struct screen *screen, struct view *view)
{
    const struct chapter_of_codex *chapter = &chapters[((struct codex *)screen->state)->chapter];
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "Codex");
    for (size_t i = 0; i < COUNT_OF(chapters); i++)
        view_tab(view, chapters[i].label, chapter == &chapters[i], turn)->number = (int64_t)i;
    chapter->list(screen->app, view);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct chapter_of_codex *chapter = &chapters[((struct codex *)screen->state)->chapter];
    struct pane *pane = view_pane(view, PLACE_RIGHT, row->label.spans[0].text);
    if (row->label.look != NULL)
        pane_portrait(pane, row->label.look);
    chapter->explain(screen->app, row, pane);
}

void codex_open(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct codex),
        .help = "The codex shows this arena's own content, mods included. An enemy gets its page "
                "once you have met it, and its weakness once you have found it.",
        .describe = describe,
        .explain = explain,
    };
    struct screen *open = screen_find(app, &type);
    if (open != NULL)
        screen_reveal(open);
    else
        knowledge_fetch(screen_open(app, &type));
}
