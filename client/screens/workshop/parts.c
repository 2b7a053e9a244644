/* Headings, portraits, stats and requirements, as lines of text. */
#include "client/screens/workshop/kit_parts.h"

#include <stdlib.h>
#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/workshop.h"

static const enum stat_kind card_order[] = {STAT_HP, STAT_PA, STAT_DEFENSE, STAT_MOVE,
                                            STAT_MP, STAT_MA, STAT_SPEED,   STAT_LUCK};

void workshop_heading(const struct app *app, struct view *view)
{
    const struct golemist_view *golemist = app_golemist(app);
    const struct content *content = app_content(app);
    if (golemist->name[0] == '\0')
        return;
    line_text(&view->title, STYLE_STRONG, "%s's Workshop", golemist->name);
    line_text(&view->status, STYLE_GOLD, "%d gold", golemist->gold);
    const struct stage *next =
        golemist->next_stage ? content_find_stage(content, golemist->next_stage) : NULL;
    if (golemist->is_finished)
        line_text(&view->status, STYLE_GOOD, " · ★ Champion");
    else if (next != NULL)
        line_text(&view->status, STYLE_NORMAL, " · Next: %s (%td/%d)", next->name,
                  next - content->stages + 1, content->stage_count);
}

static char *join_lines(struct word_list lines)
{
    struct buffer text = {0};
    for (int i = 0; i < lines.count; i++)
        buffer_format(&text, "%s\n", lines.words[i]);
    return lines.count > 0 ? buffer_take(&text) : NULL;
}

void part_portrait(const struct app *app, struct pane *pane, const char *form_id, const char *job,
                   const struct stats *stats)
{
    const struct form *form = catalogue_find_form(&app_content(app)->catalogue, form_id);
    char *drawing = form ? join_lines(form->portrait) : NULL;
    char *ascii_drawing = form ? join_lines(form->portrait_ascii) : NULL;
    pane_portrait(pane, golem_look(app, form_id, job, 0).text);
    pane_portrait_in_text(pane, glossary_form_style(app, form_id), drawing, ascii_drawing);
    free(drawing);
    free(ascii_drawing);
    for (size_t i = 0; stats && i < COUNT_OF(card_order); i++)
        pane_fact(pane, glossary_stat(card_order[i]), "%d", stats->of[card_order[i]]);
}

void part_element(const struct app *app, struct line *title, const char *form_id)
{
    const struct form *form = catalogue_find_form(&app_content(app)->catalogue, form_id);
    if (form && form->element) {
        line_text(title, STYLE_NORMAL, " · ");
        line_text(title, style_of_element(form->element->id), "%s", form->element->id);
    }
}

static void add_equipment(const struct app *app, struct line *line, const struct golem_view *golem)
{
    int worn = 0;
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        worn += golem->rings[slot][0] != '\0';
    for (enum gear_slot slot = 0; slot < GEAR_SLOT_COUNT; slot++)
        if (golem->gear[slot] > 0)
            line_text(line, STYLE_NORMAL, "%s level %d · ",
                      app_content(app)->catalogue.gear[slot].name, golem->gear[slot]);
        else
            line_text(line, STYLE_NORMAL, "Basic %s · ", gear_slot_words[slot]);
    line_text(line, STYLE_NORMAL, "Rings %d/%d", worn, GOLEM_RING_SLOTS);
}

void part_golem_card(const struct screen *screen, struct view *view, const struct golem_view *golem)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, golem->name);
    line_text(&pane->title, STYLE_NORMAL, " · %s", glossary_form(screen->app, golem->form));
    part_element(screen->app, &pane->title, golem->form);
    line_text(&pane->title, STYLE_NORMAL, " · level %d", golem->level);
    if (golem->is_asleep) {
        pane_text(pane, STYLE_WARNING,
                  "This arena lacks its form, so it sleeps. It keeps all that it has, and wakes "
                  "when the form is back.");
        return;
    }
    part_portrait(screen->app, pane, golem->form, golem->job, &golem->stats);
    struct line *progress = pane_text(pane, STYLE_DIM, "XP ");
    line_gauge(progress, STYLE_XP, golem->xp, golem->xp_next);
    line_text(progress, STYLE_NORMAL, " %d/%d", golem->xp, golem->xp_next);
    if (workshop_has_feature(screen, FEATURE_SPIRIT))
        line_text(progress, STYLE_NORMAL, " · Spirit %d", golem->spirit);
    add_equipment(screen->app, pane_line(pane), golem);
    if (memcmp(&golem->loadout, &(struct loadout){0}, sizeof golem->loadout) != 0)
        part_loadout(screen->app, pane_line(pane), golem->job, &golem->loadout);
    part_life(screen, pane, golem);
}

bool part_stat_changes(struct line *line, struct stats before, struct stats after)
{
    bool changed = false;
    for (size_t i = 0; i < COUNT_OF(card_order); i++) {
        int old = before.of[card_order[i]];
        int new = after.of[card_order[i]];
        if (old == new)
            continue;
        line_text(line, STYLE_NORMAL, "%s%s %d → ", changed ? ", " : "",
                  glossary_stat(card_order[i]), old);
        line_text(line, new > old ? STYLE_GOOD : STYLE_BAD, "%d", new);
        changed = true;
    }
    return changed;
}

void part_requirement(struct line *line, struct requirement_view requires)
{
    FOR_EACH (tag_view, tag, requires.tags, requires.count) {
        line_text(line, STYLE_NORMAL, "%s%s ", tag > requires.tags ? ", " : "", tag->text);
        line_text(line, tag->is_met ? STYLE_GOOD : STYLE_BAD, tag->is_met ? "✓" : "✗");
    }
}

void part_requirement_line(struct pane *pane, struct requirement_view requires)
{
    if (requires.count > 0)
        part_requirement(pane_text(pane, STYLE_DIM, "Needs "), requires);
}

static const struct {
    enum workshop_refusal reason;
    const char *sentence;
} refusals[] = {
    {WORKSHOP_REFUSED_ALREADY_KNOWN, "Learned already."},
    {WORKSHOP_REFUSED_NOT_ENOUGH_JP, "Not enough JP. Battles pay JP to the active job."},
    {WORKSHOP_REFUSED_NOT_ENOUGH_GOLD, "Not enough gold."},
    {WORKSHOP_REFUSED_NOT_AN_UPGRADE, "There is nothing better."},
    {WORKSHOP_REFUSED_NOT_IN_STOCK,
     "It will be in stock when one of your golems reaches its level."},
    {WORKSHOP_REFUSED_NOT_ENOUGH_POINTS, "Not enough perk points. Each first win gives one."},
    {WORKSHOP_REFUSED_NO_ERRAND_PLACE, "As many golems are away as can be."},
    {WORKSHOP_REFUSED_BAG_FULL, "You cannot carry more."},
    {WORKSHOP_REFUSED_WORKSHOP_FULL, "Every berth is taken. Scrap a golem first."},
};

void part_disable_refused(struct choice *choice, struct requirement_view requires,
                          enum workshop_refusal refusal)
{
    struct buffer unmet = {0};
    FOR_EACH (tag_view, tag, requires.tags, requires.count)
        if (!tag->is_met)
            buffer_format(&unmet, "%s%s", unmet.length > 0 ? " and " : "", tag->text);
    bool is_locked = unmet.length > 0;
    if (is_locked)
        choice_disable(choice, "Needs %s.", buffer_text(&unmet));
    buffer_free(&unmet);
    if (is_locked)
        return;
    /* Any other reason is left for the server to put into words when the choice is tried. */
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        if (refusal == refusals[i].reason)
            choice_disable(choice, "%s", refusals[i].sentence);
}

void part_disable_dear(const struct app *app, struct choice *choice, enum workshop_refusal refusal,
                       int price)
{
    if (refusal == WORKSHOP_REFUSED_NOT_ENOUGH_GOLD)
        choice_disable(choice, "Not enough gold: it takes %d more.",
                       price - app_golemist(app)->gold);
}

void part_names(const struct app *app, struct line *line, struct word_list ids,
                const char *(*name_of)(const struct app *app, const char *id))
{
    for (int i = 0; i < ids.count; i++)
        line_text(line, STYLE_NORMAL, "%s%s", i > 0 ? ", " : "", name_of(app, ids.words[i]));
}
