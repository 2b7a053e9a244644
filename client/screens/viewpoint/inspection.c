/* Describing units and tiles, and the screens that list the units and the log. */
#include "client/screens/viewpoint/inspection.h"

#include <string.h>

#include "client/core/staging.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/viewpoint/battle_board.h"
#include "client/screens/viewpoint/goals.h"
#include "client/screens/viewpoint/intents.h"
#include "common/rules/battle/targeting.h"

enum {
    KNACKS_EXPLAINED = 2
};

uint8_t inspect_unit_on(const struct viewpoint *viewpoint, struct tile tile)
{
    const struct battle *battle = viewpoint->battle;
    uint8_t found = battle_unit_at(battle, tile);
    for (uint8_t unit = 0; found == BATTLE_NO_UNIT && unit < battle->unit_count; unit++)
        if (battle->units[unit].condition == UNIT_FALLEN &&
            battle->units[unit].side == viewpoint->side && tile_equal(battle->units[unit].at, tile))
            found = unit;
    return found;
}

struct tile inspect_next_unit(const struct battle *battle, struct tile tile, bool forward)
{
    int count = battle->unit_count;
    uint8_t found = battle_unit_at(battle, tile);
    int unit = found == BATTLE_NO_UNIT ? count - 1 : found;
    for (int tried = 0; tried < count; tried++) {
        unit = (unit + (forward ? 1 : count - 1)) % count;
        if (unit_is_standing(&battle->units[unit]))
            return battle->units[unit].at;
    }
    return tile;
}

const struct element *inspect_weakness(const struct battle *battle, int unit)
{
    const struct battle_definitions *all = battle->setup->definitions;
    for (int index = 0; index < all->element_count; index++)
        if (element_percent(&all->elements[index], unit_element(&battle->units[unit])) > 100)
            return &all->elements[index];
    return NULL;
}

/* Adds the elements that the unit takes more, or less, damage from. Returns how many. */
static int add_matchups(const struct battle *battle, int unit, bool weak, struct line *line)
{
    const struct battle_definitions *all = battle->setup->definitions;
    int count = 0;
    for (int index = 0; index < all->element_count; index++) {
        const struct element *attack = &all->elements[index];
        int percent = element_percent(attack, unit_element(&battle->units[unit]));
        if (weak ? percent > 100 : percent < 100) {
            const char *opening = weak ? " · weak to " : " · resists ";
            line_text(line, STYLE_NORMAL, "%s", count++ == 0 ? opening : ", ");
            line_text(line, style_of_element(attack->id), "%s", attack->name);
        }
    }
    return count;
}

static void add_weakness(const struct viewpoint *viewpoint, int unit, struct line *line)
{
    if (!knowledge_knows_weakness(&viewpoint->knowledge, viewpoint->battle, unit))
        line_text(line, STYLE_NORMAL, " · weak to ?");
    else if (add_matchups(viewpoint->battle, unit, true, line) == 0)
        line_text(line, STYLE_NORMAL, " · no weakness");
}

static void add_health(const struct battle_unit *unit, struct line *line)
{
    if (unit_is_standing(unit)) {
        line_text(line, STYLE_NORMAL, "HP %d/%d", unit->hp, unit->stats.hp);
        if (!unit->sheet->traits.thing)
            line_text(line, STYLE_NORMAL, " · MP %d/%d", unit->mp, unit->stats.mp);
    } else {
        line_text(line, STYLE_WARNING, "%s", unit_condition_words[unit->condition]);
    }
}

/* All that is true of a unit only for now: "Poison 2, defending". */
static struct label state_words(const struct battle_unit *unit)
{
    struct label words = {{0}};
    for (int index = 0; index < unit->status_count; index++) {
        label_append(&words, ", ",
                     label_format("%s %d", unit->statuses[index]->name, unit->status_turns[index]));
    }
    if (unit->defending)
        label_append(&words, ", ", label_format("defending"));
    if (unit->linked)
        label_append(&words, ", ", label_format("linked"));
    if (unit->turn.has_baton)
        label_append(&words, ", ", label_format("has the baton"));
    if (unit->sheet->traits.poise > 0 && unit_is_standing(unit)) {
        int left = unit_poise_left(unit);
        label_append(&words, ", ",
                     label_format("staggers after %d shove%s", left, left == 1 ? "" : "s"));
    }
    return words;
}

static struct label trait_words(const struct battle_unit *unit)
{
    const struct traits *traits = &unit->sheet->traits;
    const struct {
        bool has;
        struct label words;
    } all[] = {
        {traits->boss,
         label_format("boss, phase %d of %d", unit->phase + 1, unit->sheet->phase_count + 1)},
        {unit->part == PART_WARD, label_format("your ward")},
        {unit->part == PART_LEADER, label_format("the leader")},
        {unit->sheet->last_act != NULL,
         label_format("%s as it falls", unit->sheet->last_act ? unit->sheet->last_act->name : "")},
        {traits->clings, label_format("survives a plunge")},
        {traits->double_strike, label_format("strikes twice")},
        {traits->counter, label_format("counters")},
        {traits->revive && !unit->revive_spent, label_format("rises once")},
        {traits->status_ward, label_format("wards off statuses")},
        {traits->immovable, label_format("cannot be moved")},
        {traits->regeneration_percent > 0,
         label_format("regenerates %d%%", traits->regeneration_percent)},
        {traits->evasion_percent > 0, label_format("evades %d%%", traits->evasion_percent)},
    };
    struct label words = {{0}};
    for (size_t index = 0; index < COUNT_OF(all); index++)
        if (all[index].has)
            label_append(&words, ", ", all[index].words);
    return words;
}

/* Whose it is, unless its name says so already, and who commands it if that is someone else. */
static struct label command_words(const struct viewpoint *viewpoint, int unit)
{
    const struct battle *battle = viewpoint->battle;
    uint8_t owner = battle->units[unit].owner;
    uint8_t controller = battle_controller(battle, unit);
    struct label words = {{0}};
    if (owner != BATTLE_AI &&
        strcmp(viewpoint_name(viewpoint, unit).text, unit_own_name(battle, unit).text) == 0)
        words = label_format(" · %s's", player_words(battle, owner));
    if (owner != BATTLE_AI && owner != controller) {
        words = label_format("%s%s led by %s", words.text, words.text[0] ? "," : " ·",
                             player_words(battle, controller));
    }
    return words;
}

/* A few are explained; of many there is room only for the names. */
static void add_knacks(const struct battle_unit *unit, struct pane *pane)
{
    const struct unit_sheet *sheet = unit->sheet;
    bool is_brief = sheet->knack_count > KNACKS_EXPLAINED;
    struct line *line = is_brief ? pane_line(pane) : NULL;
    for (int index = 0; index < sheet->knack_count; index++) {
        const struct ability *knack = &sheet->knacks[index]->ability;
        line = is_brief ? line : pane_line(pane);
        line_text(line, unit_has_spent_knack(unit, index) ? STYLE_DIM : STYLE_ACCENT, "%s%s",
                  is_brief && index > 0 ? ", " : "", knack->name);
        if (!is_brief && knack->description)
            line_text(line, STYLE_NORMAL, ": %s", knack->description);
    }
}

static struct pane *add_unit_pane(const struct viewpoint *viewpoint, int unit, struct view *view)
{
    const struct battle *battle = viewpoint->battle;
    const struct battle_unit *self = &battle->units[unit];
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    line_text(&pane->title, unit_style(battle, viewpoint->side, unit), "%s",
              viewpoint_name(viewpoint, unit).text);
    line_text(&pane->title, STYLE_NORMAL, " · level %d%s · %s", self->sheet->level,
              command_words(viewpoint, unit).text, tile_name(self->at).text);

    struct line *line = pane_line(pane);
    add_health(self, line);
    add_weakness(viewpoint, unit, line);
    if (self->mark.ability)
        pane_text(pane, STYLE_BAD, "Aims %s.", intent_words(battle, viewpoint->side, unit).text);
    if (self->sheet->traits.thing) {
        pane_text(pane, STYLE_NORMAL, "%s",
                  self->sheet->description ? self->sheet->description : "");
    } else {
        pane_text(pane, STYLE_NORMAL, "PA %d · MA %d · Defense %d · Speed %d · Luck %d · Move %d",
                  self->stats.pa, self->stats.ma, self->stats.defense, self->stats.speed,
                  self->stats.luck, self->stats.move);
    }
    struct label state = state_words(self);
    struct label traits = trait_words(self);
    if (traits.text[0])
        label_append(&state, " · ", traits);
    if (state.text[0])
        pane_text(pane, STYLE_WARNING, "%s", state.text);
    add_knacks(self, pane);
    return pane;
}

/* What is about to happen on a tile. */
static void add_prospects(const struct viewpoint *viewpoint, struct tile tile, struct pane *pane)
{
    const struct battle *battle = viewpoint->battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        const struct battle_unit *self = &battle->units[unit];
        if (tile_set_has(battle_mark_area(battle, unit), tile)) {
            pane_text(pane, STYLE_WARNING, "Marked: %s's %s will land here.",
                      viewpoint_name(viewpoint, unit).text, self->mark.ability->name);
        }
        if (battle_is_due(battle, unit) && tile_equal(self->at, tile)) {
            pane_text(pane, STYLE_WARNING, "%s arrives here next round, unless the tile is taken.",
                      viewpoint_name(viewpoint, unit).text);
        }
    }
    if (tile_set_has(battle->setup->objective.tiles, tile))
        pane_text(pane, STYLE_GOLD, "%s.", goal_summary(battle, viewpoint->side).text);
}

void inspect_tile(const struct viewpoint *viewpoint, struct tile tile, struct view *view)
{
    const struct terrain *terrain = map_terrain(&viewpoint->battle->map, tile);
    uint8_t unit = inspect_unit_on(viewpoint, tile);
    struct pane *pane = unit != BATTLE_NO_UNIT ? add_unit_pane(viewpoint, unit, view)
                                               : view_pane(view, PLACE_RIGHT, tile_name(tile).text);
    add_prospects(viewpoint, tile, pane);
    if (unit == BATTLE_NO_UNIT || terrain_is_hazard(terrain) || terrain->reaction_count > 0)
        pane_text(pane, STYLE_NORMAL, "%s.", terrain_words(terrain).text);
}

static void add_ability(const struct ability *ability, struct pane *pane)
{
    struct line *line = pane_text(pane, STYLE_ACCENT, "%s", ability->name);
    line_text(line, STYLE_NORMAL, ": ");
    glossary_ability(line, ability);
    line_text(line, STYLE_NORMAL, ".");
    if (ability->description)
        line_text(line, STYLE_DIM, " %s", ability->description);
}

/* Adds a pane with all that there is to know about a unit. */
static void inspect_unit_fully(const struct viewpoint *viewpoint, int unit, struct view *view)
{
    const struct battle_unit *self = &viewpoint->battle->units[unit];
    struct pane *pane = add_unit_pane(viewpoint, unit, view);
    const struct element *element = unit_element(self);
    if (element && knowledge_knows_weakness(&viewpoint->knowledge, viewpoint->battle, unit)) {
        add_matchups(viewpoint->battle, unit, false,
                     pane_text(pane, style_of_element(element->id), "%s", element->name));
    }
    if (self->sheet->traits.thing)
        return;
    if (self->sheet->description)
        pane_text(pane, STYLE_DIM, "%s", self->sheet->description);
    for (int index = 0; index < self->status_count; index++) {
        const struct status *status = self->statuses[index];
        if (status->description)
            pane_text(pane, STYLE_WARNING, "%s: %s", status->name, status->description);
    }
    pane_line(pane);
    add_ability(self->sheet->attack, pane);
    int count = 0;
    const struct ability *const *abilities = unit_abilities(self, &count);
    for (int index = 0; index < count; index++)
        add_ability(abilities[index], pane);
}

void inspect_summary(const struct viewpoint *viewpoint, int unit, int origin, struct line *line)
{
    const struct battle *battle = viewpoint->battle;
    const struct battle_unit *self = &battle->units[unit];
    line_text(line, unit_style(battle, viewpoint->side, unit), "%s",
              viewpoint_name(viewpoint, unit).text);
    line_text(line, STYLE_NORMAL, " on %s", tile_name(self->at).text);
    if (origin != BATTLE_NO_UNIT && origin != unit) {
        line_text(line, STYLE_NORMAL, " (%s)",
                  tile_bearing(battle->units[origin].at, self->at).text);
    }
    line_text(line, STYLE_NORMAL, "%s · ", command_words(viewpoint, unit).text);
    add_health(self, line);
    if (self->side != viewpoint->side)
        add_weakness(viewpoint, unit, line);
    struct label state = state_words(self);
    if (state.text[0])
        line_text(line, STYLE_WARNING, " · %s", state.text);
    if (self->mark.ability)
        line_text(line, STYLE_BAD, " · aims %s", intent_words(battle, viewpoint->side, unit).text);
    if (unit_is_standing(self) &&
        tile_set_has(battle_marked_tiles(battle, 1 - self->side), self->at))
        line_text(line, STYLE_WARNING, " · on a marked tile");
}

/* The screens */

struct browser {
    const struct viewpoint *viewpoint;
};

static const struct viewpoint *viewpoint_of(const struct screen *screen)
{
    return ((const struct browser *)screen->state)->viewpoint;
}

static struct screen *open_browser(struct app *app, const struct screen_type *type,
                                   const struct viewpoint *viewpoint)
{
    struct screen *screen = screen_open(app, type);
    ((struct browser *)screen->state)->viewpoint = viewpoint;
    return screen;
}

/* A player who reads on must still see that their clock is running. */
static void add_heading(const struct screen *screen, struct view *view)
{
    const struct viewpoint *viewpoint = viewpoint_of(screen);
    viewpoint_title(viewpoint->battle, &view->title);
    if (viewpoint->player != BATTLE_AI)
        viewpoint_status(viewpoint, screen->app, &view->status);
}

static void describe_units(struct screen *screen, struct view *view)
{
    const struct viewpoint *viewpoint = viewpoint_of(screen);
    add_heading(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Units");
    struct view spare = {0};
    const struct board *board = battle_board_build(
        viewpoint, (struct board_request){.now_ms = UINT64_MAX, .actor = BATTLE_NO_UNIT}, &spare);
    for (int unit = 0; unit < viewpoint->battle->unit_count; unit++) {
        if (viewpoint->battle->units[unit].condition == UNIT_COMING)
            continue;
        struct choice *row = view_row(view, NULL, "%s", "");
        row->number = unit;
        line_set_look(&row->label, staging_look(app_art(screen->app), &board->units[unit]).text);
        line_text(&row->label, unit_style(viewpoint->battle, viewpoint->side, unit), "%s",
                  viewpoint_name(viewpoint, unit).text);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%d HP", viewpoint->battle->units[unit].hp);
    }
    view_clear(&spare);
}

static void explain_unit(struct screen *screen, const struct choice *row, struct view *view)
{
    inspect_unit_fully(viewpoint_of(screen), (int)row->number, view);
    pane_portrait(view->panes[view->pane_count - 1], row->label.look);
}

static const struct screen_type units_screen = {
    .state_size = sizeof(struct browser),
    .help = "Every unit in the battle, with its stats, statuses and abilities. The battle goes on "
            "meanwhile.",
    .describe = describe_units,
    .explain = explain_unit,
};

void inspect_open_units(struct app *app, const struct viewpoint *viewpoint, int unit)
{
    struct screen *screen = open_browser(app, &units_screen, viewpoint);
    for (int before = 0; unit != BATTLE_NO_UNIT && before < unit; before++)
        screen->cursor += viewpoint->battle->units[before].condition != UNIT_COMING;
}

static void describe_goals(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Goals");
    goals_explain(screen->app, viewpoint_of(screen)->battle, view_pane(view, PLACE_TOP, NULL));
    view_row(view, screen_dismiss, "Back to the battle");
}

static const struct screen_type goals_screen = {.state_size = sizeof(struct browser),
                                                .describe = describe_goals};

void inspect_open_goals(struct app *app, const struct viewpoint *viewpoint)
{
    open_browser(app, &goals_screen, viewpoint);
}

static void describe_log(struct screen *screen, struct view *view)
{
    const struct viewpoint *viewpoint = viewpoint_of(screen);
    add_heading(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Log");
    view->left_percent = 58;
    struct paragraph paragraph = {0};
    while (battle_log_from(&viewpoint->narration.log, paragraph.end, &paragraph)) {
        struct choice *row = view_row(view, NULL, "%s", "");
        row->number = (int64_t)paragraph.first;
        battle_log_write(&viewpoint->narration.log, paragraph, &row->label);
    }
    if (view->rows.count == 0)
        pane_text(view_pane(view, PLACE_RIGHT, NULL), STYLE_DIM,
                  "Nothing has happened since you came.");
}

static void explain_paragraph(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct battle_log *log = &viewpoint_of(screen)->narration.log;
    struct paragraph paragraph;
    if (!battle_log_from(log, (size_t)row->number, &paragraph))
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, "The working");
    for (size_t number = paragraph.first; number < paragraph.end; number++) {
        const struct sentence *sentence = battle_log_sentence(log, number);
        pane_text(pane, sentence->style, "%s", sentence->text);
        if (sentence->working)
            pane_text(pane, STYLE_DIM, "%s", sentence->working);
    }
}

static const struct screen_type log_screen = {
    .state_size = sizeof(struct browser),
    .help = "All that has happened, oldest first, with the sum behind each hit. The battle goes on "
            "meanwhile.",
    .describe = describe_log,
    .explain = explain_paragraph,
};

void inspect_open_log(struct app *app, const struct viewpoint *viewpoint)
{
    size_t count = 0;
    struct paragraph paragraph = {0};
    while (battle_log_from(&viewpoint->narration.log, paragraph.end, &paragraph))
        count++;
    open_browser(app, &log_screen, viewpoint)->cursor = count > 0 ? count - 1 : 0;
}

void inspect_close(struct app *app)
{
    const struct screen_type *const types[] = {&units_screen, &goals_screen, &log_screen};
    for (size_t index = 0; index < COUNT_OF(types); index++) {
        struct screen *screen = screen_find(app, types[index]);
        if (screen != NULL)
            screen_close(screen);
    }
}
