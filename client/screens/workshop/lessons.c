/* Spending one job's JP on its abilities, skills and stat boosts. */
#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static const struct job_offer *focused_job(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return workshop_job(screen, focus->golem, focus->job);
}

static const struct lesson_offer *find_lesson(const struct screen *screen, int64_t index)
{
    static const struct lesson_offer gone = {.id = "", .name = ""};
    const struct job_offer *job = focused_job(screen);
    return index < job->lesson_count ? &job->lessons[index] : &gone;
}

static const struct skill *skill_of(const struct screen *screen, const struct lesson_offer *lesson)
{
    return catalogue_find_skill(&app_content(screen->app)->catalogue, lesson->id);
}

/* NULL for a boost or a skill. */
static const struct ability *ability_of(const struct screen *screen,
                                        const struct lesson_offer *lesson)
{
    return definitions_find_ability(app_content(screen->app)->definitions, lesson->id);
}

void lessons_add_title(struct line *title, const struct job_offer *job)
{
    line_text(title, STYLE_TITLE, "%s", job->name);
    if (!job->is_open) {
        line_text(title, STYLE_NORMAL, " · not open yet");
        return;
    }
    line_text(title, STYLE_TITLE, " %d", job->level);
    line_text(title, STYLE_NORMAL, " · ");
    line_text(title, STYLE_JP, "%d JP to spend", job->jp);
}

void lessons_add_label(const struct screen *screen, struct line *line,
                       const struct lesson_offer *lesson)
{
    bool is_known = lesson->is_known;
    bool is_within_reach = lesson->refusal == WORKSHOP_ACCEPTED;
    line_symbol(line, is_known ? STYLE_GOOD : STYLE_DIM, is_known ? "✓ " : "· ");
    line_text(line, STYLE_STRONG, "%s", lesson->name);
    line_cell(line);
    const struct ability *ability = ability_of(screen, lesson);
    line_set_look(line, ability ? ability_look(screen->app, ability).text : "status:might");
    if (ability != NULL) {
        glossary_ability_kind(line, ability);
        line_cell(line);
        line_text(line, STYLE_MP, "%d MP", ability->mp_cost);
        line_cell(line);
        glossary_ability_range(line, ability);
    } else {
        const struct skill *skill = skill_of(screen, lesson);
        line_text(line, STYLE_NORMAL, "%s", skill ? loadout_part_words[skill->slot] : "boost");
    }
    line_last_cell(line);
    if (is_known)
        line_text(line, STYLE_DIM, "known");
    else
        line_text(line, is_within_reach ? STYLE_JP : STYLE_DIM, "%d JP", lesson->jp_cost);
}

static void on_learned(struct screen *screen, const struct json *result)
{
    (void)result;
    const struct golem_focus *focus = screen->state;
    const struct lesson_offer *lesson = find_lesson(screen, focus->index);
    app_notice(screen->app, STYLE_GOOD, "%s learned %s.", golem_focus_golem(screen)->name,
               lesson->name);
}

static void learn(struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    const struct lesson_offer *lesson = find_lesson(screen, focus->index);
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "job", focus->job);
    json_add_string(params, lesson_kind_words[lesson->kind], lesson->id);
    workshop_change(screen, "golem.learn", params, on_learned);
}

/* JP is never paid back, so a purchase asks first. */
static void ask_to_learn(struct screen *screen, const struct choice *row)
{
    struct golem_focus *focus = screen->state;
    const struct lesson_offer *lesson = find_lesson(screen, row->number);
    focus->index = (int)row->number;
    dialog_confirm(screen, "Learn it", learn, "Spend %d of %s's %d JP on %s?", lesson->jp_cost,
                   workshop_golem(screen, focus->golem)->name, focused_job(screen)->jp,
                   lesson->name);
}

static void try_lesson(struct screen *screen, const struct choice *row)
{
    practice_start(screen, golem_focus_golem(screen)->id, "lesson", row->id);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct golem_focus *focus = screen->state;
    const struct job_offer *job = focused_job(screen);
    workshop_heading(screen->app, view);
    roster_add_pane(screen, view, focus->golem);
    part_golem_card(screen, view, golem_focus_golem(screen));
    lessons_add_title(&view->list_title, job);
    int64_t index = -1;
    FOR_EACH (lesson_offer, lesson, job->lessons, job->lesson_count) {
        index++;
        if (offer_is_far_off(screen, lesson->requires))
            continue;
        bool is_known = lesson->is_known;
        struct choice *row = view_row(view, is_known ? NULL : ask_to_learn, "%s", "");
        lessons_add_label(screen, &row->label, lesson);
        row->number = index;
        choice_set_id(row, lesson->id);
        choice_set_verb(row, "learn");
        if (!is_known)
            part_disable_refused(row, job->is_open ? lesson->requires : job->requires,
                                 lesson->refusal);
        if (lesson->refusal == WORKSHOP_REFUSED_NOT_ENOUGH_JP)
            choice_disable(row, "Not enough JP: it takes %d more, from battles as a %s.",
                           lesson->jp_cost - job->jp, job->name);
    }
    view_row_key(view, PRACTICE_KEY, "try it on the field", try_lesson);
}

/* Warns of a lesson that would not go into the next battle. */
static void add_caution(const struct screen *screen, struct pane *pane,
                        const struct lesson_offer *lesson)
{
    const struct golem_view *golem = golem_focus_golem(screen);
    const struct job_offer *job = focused_job(screen);
    const struct skill *skill = skill_of(screen, lesson);
    const char *second = golem->loadout.of[LOADOUT_SECOND_JOB];
    const char *rival = skill ? golem->loadout.of[skill->slot] : "";
    if (rival[0] && strcmp(rival, lesson->id) != 0)
        pane_text(pane, STYLE_WARNING, "%s has its slot. The loadout holds one of them at a time.",
                  part_name(screen->app, skill->slot, rival));
    if (lesson->kind == LESSON_ABILITY && second[0] && strcmp(second, job->job) != 0 &&
        strcmp(golem->job, job->job) != 0 && !word_list_has(golem->carried, lesson->id))
        pane_text(pane, STYLE_WARNING, "It goes into battle only with %s as job or second job.",
                  job->name);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct lesson_offer *lesson = find_lesson(screen, row->number);
    struct pane *pane = view_pane(view, PLACE_BOTTOM, lesson->name);
    const struct boost *boost =
        catalogue_find_boost(&app_content(screen->app)->catalogue, lesson->id);
    if (ability_of(screen, lesson) != NULL)
        glossary_explain_ability(screen->app, pane, ability_of(screen, lesson));
    else if (boost != NULL)
        pane_text(pane, STYLE_NORMAL, "%s", boost->description);
    else if (skill_of(screen, lesson) != NULL)
        pane_text(pane, STYLE_NORMAL, "%s", skill_of(screen, lesson)->description);
    add_caution(screen, pane, lesson);
    if (lesson->has_after)
        part_stat_changes(pane_line(pane), golem_focus_golem(screen)->stats, lesson->after);
    part_requirement_line(pane, lesson->requires);
}

static size_t first_affordable(const struct screen *screen)
{
    size_t index = 0;
    FOR_EACH (lesson_offer, lesson, focused_job(screen)->lessons,
              focused_job(screen)->lesson_count) {
        if (lesson->refusal == WORKSHOP_ACCEPTED)
            return index;
        index += !offer_is_far_off(screen, lesson->requires);
    }
    return 0;
}

void lessons_open(struct screen *below, int64_t golem, const char *job)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "JP is spent only in the job that earned it, and spending never lowers the job's "
                "level. Nothing is ever unlearned. Boosts always count, and the loadout says which "
                "abilities and skills go into battle.",
        .describe = describe,
        .explain = explain,
    };
    struct screen *screen = golem_focus_open(below, &type, golem);
    text_copy(((struct golem_focus *)screen->state)->job, WORKSHOP_ID_SIZE, job);
    screen->cursor = first_affordable(screen);
}
