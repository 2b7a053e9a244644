/* A stage or side quest: its row, and its story. */
#include "client/screens/glossary/glossary.h"
#include "client/screens/glossary/illustrations.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static void add_marker(struct line *line, const struct stage_offer *offer)
{
    if (offer->is_cleared)
        line_symbol(line, STYLE_GOOD, "● ");
    else if (offer->is_open)
        line_symbol(line, STYLE_ACCENT, "◆ ");
    else
        line_symbol(line, STYLE_DIM, "○ ");
}

/* Whether this very entry is the first in the stage to name its kind of enemy. */
static bool is_first_of_kind(const struct stage *stage, const struct fight_enemy *enemy)
{
    FOR_EACH (fight, fight, stage->fights, stage->fight_count) {
        FOR_EACH (fight_enemy, other, fight->enemies, fight->enemy_count)
            if (other->kind == enemy->kind)
                return other == enemy;
    }
    return false;
}

static void add_foes(struct pane *pane, const struct stage *stage)
{
    struct line *line = pane_text(pane, STYLE_DIM, "Foes ");
    FOR_EACH (fight, fight, stage->fights, stage->fight_count) {
        FOR_EACH (fight_enemy, enemy, fight->enemies, fight->enemy_count) {
            if (is_first_of_kind(stage, enemy) && enemy->part != PART_WARD &&
                !enemy->kind->traits.thing) {
                line_text(line, STYLE_NORMAL, "%s", line->span_count > 1 ? ", " : "");
                line_text(line, STYLE_ENEMY, "%s", enemy->kind->name);
            }
        }
    }
}

static void add_medals(struct pane *pane, const struct stage *stage,
                       const struct stage_offer *offer)
{
    for (int index = 0; index < stage->medal_count && index < offer->medal_count; index++) {
        const struct stage_medal *medal = &stage->medals[index];
        bool is_earned = offer->medals[index].is_earned;
        struct line *line = pane_line(pane);
        line_symbol(line, is_earned ? STYLE_GOLD : STYLE_DIM, is_earned ? "★ " : "○ ");
        line_text(line, STYLE_GOLD, "%s%s: ", medal->name, is_earned ? " (earned)" : "");
        line_text(line, STYLE_NORMAL, "%s", medal_describe(medal->medal).text);
        if (stage->fight_count > 1)
            line_text(line, STYLE_DIM, ", in fight %d", medal->fight);
    }
}

struct choice *stage_add_row(struct view *view, const struct stage_offer *offer, bool is_next)
{
    bool is_cleared = offer->is_cleared;
    struct choice *row = view_link(view, TO_STAGE, 0, "");
    choice_set_id(row, offer->stage);
    choice_set_verb(row, is_cleared ? "play again" : "play");
    add_marker(&row->label, offer);
    line_text(&row->label, STYLE_NORMAL, "%s", offer->name);
    line_last_cell(&row->label);
    int medals = 0;
    FOR_EACH (medal_view, medal, offer->medals, offer->medal_count)
        medals += medal->is_earned;
    if (medals > 0)
        line_text(&row->label, STYLE_GOLD, "★ %d/%d", medals, offer->medal_count);
    else if (is_cleared)
        line_text(&row->label, STYLE_GOOD, "won");
    else if (is_next)
        line_text(&row->label, STYLE_ACCENT, "next");
    if (!offer->is_open)
        part_disable_refused(row, offer->requires, WORKSHOP_ACCEPTED);
    return row;
}

struct pane *stage_add_story(const struct screen *screen, struct view *view,
                             const struct stage_offer *offer)
{
    struct pane *pane = view_pane(view, PLACE_RIGHT, offer->name);
    const struct stage *stage = content_find_stage(app_content(screen->app), offer->stage);
    if (stage == NULL)
        return pane;
    line_text(&pane->title, STYLE_NORMAL, " · level %d", stage->level);
    if (!offer->is_open) {
        pane_text(pane, STYLE_NORMAL, "%s", stage->description);
        pane_line(pane);
        part_requirement_line(pane, offer->requires);
        return pane;
    }
    illustrate_story(screen->app, pane, stage->id);
    illustrate_fight(screen->app, view, stage, 0);
    for (int i = 0; i < stage->story.count; i++)
        pane_text(pane, STYLE_NORMAL, "%s", stage->story.words[i]);
    pane_line(pane);
    pane_text(pane, STYLE_ACCENT, "%s", stage->description);
    if (stage->fight_count > 1)
        pane_text(pane, STYLE_WARNING, "%d fights in a row, with no refill.", stage->fight_count);
    add_foes(pane, stage);
    add_medals(pane, stage, offer);
    return pane;
}
