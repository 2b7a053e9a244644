/* Spending one job's JP on its abilities and stat boosts. */
#include "client/core/dialog.h"
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "common/base/memory.h"

static const struct json *focused_job(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return entry_with_text(json_get(workshop_golem_options(screen, focus->golem), "jobs"), "job",
                           focus->job);
}

static const struct json *find_lesson(const struct screen *screen, const struct choice *row)
{
    return entry_with_text(json_get(focused_job(screen), "lessons"), "id", row->id);
}

void lessons_add_title(struct line *title, const struct json *job)
{
    line_text(title, STYLE_TITLE, "%s", member_text(job, "name"));
    if (!json_get_boolean(job, "open", false)) {
        line_text(title, STYLE_NORMAL, " · not open yet");
        return;
    }
    line_text(title, STYLE_TITLE, " %d", member_number(job, "level"));
    line_text(title, STYLE_NORMAL, " · ");
    line_text(title, STYLE_JP, "%d JP to spend", member_number(job, "jp"));
}

void lessons_add_label(const struct screen *screen, struct line *line, const struct json *lesson)
{
    bool is_known = json_get_boolean(lesson, "known", false);
    bool is_within_reach = json_type(json_get(lesson, "refusal")) == JSON_NULL;
    line_symbol(line, is_known ? STYLE_GOOD : STYLE_DIM, is_known ? "✓ " : "· ");
    line_text(line, STYLE_STRONG, "%s", member_text(lesson, "name"));
    line_cell(line);
    if (member_is(lesson, "kind", "ability")) {
        const struct json *ability =
            workshop_content(screen, "abilities", member_text(lesson, "id"));
        part_ability_kind(line, ability);
        line_cell(line);
        line_text(line, STYLE_MP, "%d MP", member_number(ability, "mp_cost"));
        line_cell(line);
        part_ability_range(line, ability);
    } else {
        line_text(line, STYLE_NORMAL, "boost");
    }
    line_last_cell(line);
    if (is_known)
        line_text(line, STYLE_DIM, "known");
    else
        line_text(line, is_within_reach ? STYLE_JP : STYLE_DIM, "%d JP",
                  member_number(lesson, "jp_cost"));
}

static void on_learned(struct screen *screen, const struct json *result)
{
    const struct golem_focus *focus = screen->state;
    const struct json *lesson =
        json_at(json_get(focused_job(screen), "lessons"), (size_t)focus->index);
    app_notice(screen->app, STYLE_GOOD, "%s learned %s.",
               member_text(json_get(result, "golem"), "name"), member_text(lesson, "name"));
}

static void learn(struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    const struct json *lesson =
        json_at(json_get(focused_job(screen), "lessons"), (size_t)focus->index);
    struct json *params = golem_focus_params(screen);
    json_add_string(params, "job", focus->job);
    json_add_string(params, member_is(lesson, "kind", "boost") ? "boost" : "ability",
                    member_text(lesson, "id"));
    workshop_change(screen, "golem.learn", params, on_learned);
}

/* JP is never paid back, so a purchase asks first. */
static void ask_to_learn(struct screen *screen, const struct choice *row)
{
    struct golem_focus *focus = screen->state;
    const struct json *lesson = find_lesson(screen, row);
    focus->index = (int)row->number;
    dialog_confirm(screen, "Learn it", learn, "Spend %d of %s's %d JP on %s?",
                   member_number(lesson, "jp_cost"), workshop_golem_name(screen, focus->golem),
                   member_number(focused_job(screen), "jp"), member_text(lesson, "name"));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct golem_focus *focus = screen->state;
    const struct json *job = focused_job(screen);
    workshop_heading(screen->app, view);
    roster_add_pane(screen, view, focus->golem);
    part_golem_card(screen, view, golem_focus_golem(screen));
    lessons_add_title(&view->list_title, job);
    int64_t index = -1;
    JSON_EACH (lesson, json_get(job, "lessons")) {
        index++;
        if (offer_is_far_off(screen, lesson))
            continue;
        bool is_known = json_get_boolean(lesson, "known", false);
        struct choice *row = view_row(view, is_known ? NULL : ask_to_learn, "%s", "");
        lessons_add_label(screen, &row->label, lesson);
        row->number = index;
        choice_set_id(row, member_text(lesson, "id"));
        choice_set_verb(row, "learn");
        if (!is_known)
            part_disable_refused(row, json_get_boolean(job, "open", false) ? lesson : job);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *lesson = find_lesson(screen, row);
    struct pane *pane = view_pane(view, PLACE_BOTTOM, member_text(lesson, "name"));
    if (member_is(lesson, "kind", "ability")) {
        part_ability(screen, pane, workshop_content(screen, "abilities", row->id));
    } else {
        pane_text(pane, STYLE_NORMAL, "%s",
                  member_text(workshop_content(screen, "boosts", row->id), "description"));
        part_stat_changes(pane_line(pane), json_get(golem_focus_golem(screen), "stats"),
                          json_get(lesson, "after"));
    }
    part_requirement_line(pane, lesson);
}

static size_t first_affordable(const struct screen *screen)
{
    size_t index = 0;
    JSON_EACH (lesson, json_get(focused_job(screen), "lessons")) {
        if (json_type(json_get(lesson, "refusal")) == JSON_NULL)
            return index;
        index += !offer_is_far_off(screen, lesson);
    }
    return 0;
}

void lessons_open(struct screen *below, int64_t golem, const char *job)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "JP is spent only in the job that earned it, and spending never lowers the job's "
                "level. What a golem learns stays with it in every job.",
        .describe = describe,
        .explain = explain,
        .destroy = golem_focus_destroy,
    };
    struct screen *screen = golem_focus_open(below, &type, golem);
    ((struct golem_focus *)screen->state)->job = memory_copy_text(job);
    screen->cursor = first_affordable(screen);
}
