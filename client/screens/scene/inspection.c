/* Describing units and tiles. */
#include "client/screens/scene/inspection.h"

#include "common/rules/battle/targeting.h"

uint8_t inspect_unit_on(const struct battle_scene *scene, struct tile tile)
{
    const struct battle *battle = scene->battle;
    uint8_t found = battle_unit_at(battle, tile);
    for (uint8_t unit = 0; found == BATTLE_NO_UNIT && unit < battle->unit_count; unit++)
        if (battle->units[unit].condition == UNIT_FALLEN &&
            battle->units[unit].side == scene->side && tile_equal(battle->units[unit].at, tile))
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

static void add_weakness(const struct battle_scene *scene, int unit, struct line *line)
{
    if (!lore_knows_weakness(&scene->lore, scene->battle, unit))
        line_text(line, STYLE_NORMAL, " · weak to ?");
    else if (add_matchups(scene->battle, unit, true, line) == 0)
        line_text(line, STYLE_NORMAL, " · no weakness");
}

static void add_health(const struct battle_unit *unit, struct line *line)
{
    if (unit_is_standing(unit)) {
        line_text(line, STYLE_NORMAL, "HP %d/%d · MP %d/%d", unit->hp, unit->stats.hp, unit->mp,
                  unit->stats.mp);
    } else {
        line_text(line, STYLE_WARNING, "%s", unit_condition_words[unit->condition]);
    }
}

/* All that is true of a unit only for now: "Poison 2, defending". */
static struct label passing_words(const struct battle_unit *unit)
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
    if (unit->mark.ability)
        label_append(&words, ", ", label_format("preparing %s", unit->mark.ability->name));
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

/* Whose it is, and who commands it if that is someone else. Empty for the AI's own. */
static struct label command_words(const struct battle *battle, int unit)
{
    uint8_t owner = battle->units[unit].owner;
    uint8_t controller = battle_controller(battle, unit);
    if (owner == BATTLE_AI)
        return (struct label){{0}};
    return owner == controller ? label_format(" · %s's", player_words(battle, owner))
                               : label_format(" · %s's, led by %s", player_words(battle, owner),
                                              player_words(battle, controller));
}

static struct pane *add_unit_pane(const struct battle_scene *scene, int unit, struct view *view)
{
    const struct battle *battle = scene->battle;
    const struct battle_unit *self = &battle->units[unit];
    struct pane *pane = view_pane(view, PLACE_RIGHT, NULL);
    line_text(&pane->title, unit_style(battle, scene->side, unit), "%s",
              scene_name(scene, unit).text);
    line_text(&pane->title, STYLE_NORMAL, " · level %d%s · %s", self->sheet->level,
              command_words(battle, unit).text, tile_name(self->at).text);

    struct line *line = pane_line(pane);
    add_health(self, line);
    add_weakness(scene, unit, line);
    pane_text(pane, STYLE_NORMAL, "PA %d · MA %d · Defense %d · Speed %d · Luck %d · Move %d",
              self->stats.pa, self->stats.ma, self->stats.defense, self->stats.speed,
              self->stats.luck, self->stats.move);
    struct label passing = passing_words(self);
    struct label traits = trait_words(self);
    if (traits.text[0])
        label_append(&passing, " · ", traits);
    if (passing.text[0])
        pane_text(pane, STYLE_WARNING, "%s", passing.text);
    return pane;
}

static void add_marks(const struct battle_scene *scene, struct tile tile, struct pane *pane)
{
    const struct battle *battle = scene->battle;
    for (int unit = 0; unit < battle->unit_count; unit++) {
        const struct unit_mark *mark = &battle->units[unit].mark;
        if (mark->ability &&
            tile_set_has(battle_area(battle, mark->from, mark->ability, mark->target), tile)) {
            pane_text(pane, STYLE_WARNING, "Marked: %s's %s will land here.",
                      scene_name(scene, unit).text, mark->ability->name);
        }
    }
}

void inspect_tile(const struct battle_scene *scene, struct tile tile, struct view *view)
{
    const struct terrain *terrain = map_terrain(&scene->battle->map, tile);
    uint8_t unit = inspect_unit_on(scene, tile);
    struct pane *pane = unit != BATTLE_NO_UNIT ? add_unit_pane(scene, unit, view)
                                               : view_pane(view, PLACE_RIGHT, tile_name(tile).text);
    add_marks(scene, tile, pane);
    if (unit == BATTLE_NO_UNIT || terrain_is_hazard(terrain))
        pane_text(pane, STYLE_NORMAL, "%s.", terrain_words(terrain).text);
}

static void add_ability(const struct ability *ability, struct pane *pane)
{
    struct line *line = pane_text(pane, STYLE_ACCENT, "%s", ability->name);
    line_text(line, STYLE_NORMAL, ": %s.", ability_words(ability).text);
    if (ability->description)
        line_text(line, STYLE_DIM, " %s", ability->description);
}

void inspect_unit_fully(const struct battle_scene *scene, int unit, struct view *view)
{
    const struct battle_unit *self = &scene->battle->units[unit];
    struct pane *pane = add_unit_pane(scene, unit, view);
    const struct element *element = unit_element(self);
    if (element && lore_knows_weakness(&scene->lore, scene->battle, unit)) {
        add_matchups(scene->battle, unit, false,
                     pane_text(pane, style_of_element(element->id), "%s", element->name));
    }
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

static void add_unit_line(const struct battle_scene *scene, int unit, int origin, struct line *line)
{
    const struct battle *battle = scene->battle;
    const struct battle_unit *self = &battle->units[unit];
    line_text(line, unit_style(battle, scene->side, unit), "%s", scene_name(scene, unit).text);
    line_text(line, STYLE_NORMAL, " on %s", tile_name(self->at).text);
    if (origin != BATTLE_NO_UNIT && origin != unit) {
        line_text(line, STYLE_NORMAL, " (%s)",
                  tile_bearing(battle->units[origin].at, self->at).text);
    }
    line_text(line, STYLE_NORMAL, "%s · ", command_words(battle, unit).text);
    add_health(self, line);
    if (self->side != scene->side)
        add_weakness(scene, unit, line);
    struct label passing = passing_words(self);
    if (passing.text[0])
        line_text(line, STYLE_WARNING, " · %s", passing.text);
    if (unit_is_standing(self) &&
        tile_set_has(battle_marked_tiles(battle, 1 - self->side), self->at))
        line_text(line, STYLE_WARNING, " · on a marked tile");
}

void inspect_sides(const struct battle_scene *scene, int origin, struct view *view)
{
    for (int index = 0; index < BATTLE_SIDES; index++) {
        int side = index == 0 ? scene->side : 1 - scene->side;
        struct pane *pane = view_pane(view, PLACE_TOP, scene_side_title(scene, side).text);
        for (int unit = 0; unit < scene->battle->unit_count; unit++) {
            const struct battle_unit *self = &scene->battle->units[unit];
            if (self->side == side && (unit_is_standing(self) || side == scene->side))
                add_unit_line(scene, unit, origin, pane_line(pane));
        }
    }
}

void inspect_highlights(const struct battle_scene *scene, struct tile tile,
                        struct highlights *highlights)
{
    highlights->has_cursor = true;
    highlights->cursor = tile;
    uint8_t unit = battle_unit_at(scene->battle, tile);
    if (unit != BATTLE_NO_UNIT && scene->battle->units[unit].side != scene->side)
        highlights->threat = battle_threat(scene->battle, unit);
}
