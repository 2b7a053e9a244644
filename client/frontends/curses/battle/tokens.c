/* A unit's colours, HP bar and notes. */
#include "client/frontends/curses/battle/tokens.h"

#include "client/frontends/curses/theme.h"

enum {
    COLOUR_TOKEN_TEXT = 16,
    COLOUR_ACTOR = 226,
    COLOUR_OWN = 117,
    COLOUR_ALLY = 121,
    COLOUR_ENEMY = 210,
    COLOUR_BOSS = 213,
    COLOUR_FALLEN = 245,
    COLOUR_EMPTY_BAR = 240,
    COLOUR_LOSS = 208,
    COLOUR_GAIN = 87,
    HURT_PERCENT = 50,
    DIRE_PERCENT = 25,
};

struct ink token_ink(const struct battle_picture *picture, const struct canvas *canvas, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    const struct battle_scene *scene = picture->scene;
    struct ink ink = {COLOUR_TOKEN_TEXT, COLOUR_OWN, 0};
    if (!unit_is_standing(self))
        return (struct ink){COLOUR_FALLEN, INK_KEEP, INK_DIM};
    if (picture->highlights.has_actor && picture->highlights.actor == unit) {
        ink.background = COLOUR_ACTOR;
        ink.attributes = canvas->colours == 0 ? INK_BOLD | INK_UNDERLINE : 0;
    } else if (self->side != scene->side) {
        ink.background = self->sheet->traits.boss ? COLOUR_BOSS : COLOUR_ENEMY;
        ink.attributes = canvas->colours == 0 ? INK_REVERSE : 0;
    } else if (scene->player != BATTLE_AI && self->owner != scene->player) {
        ink.background = COLOUR_ALLY;
    }
    return ink;
}

/* The HP that the unit would likely have after the highlighted action. */
static int expected_hp(const struct battle_picture *picture, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    const struct forecast *forecast = &picture->highlights.forecast;
    int hp = self->hp;
    for (int index = 0; index < forecast->unit_count; index++) {
        const struct unit_forecast *outcome = &forecast->units[index];
        if (outcome->unit == unit) {
            hp += (outcome->heal_min + outcome->heal_max - outcome->min - outcome->max) / 2 -
                  outcome->other_damage;
        }
    }
    return hp < 0 ? 0 : hp > self->stats.hp ? self->stats.hp : hp;
}

/* A bar is empty only at 0, and full only at full HP. */
static int cells_of(int hp, int full_hp, int width)
{
    int cells = (hp * width + full_hp - 1) / full_hp;
    return cells == width && hp < full_hp ? width - 1 : cells;
}

void token_draw_health(const struct battle_picture *picture, struct canvas *canvas,
                       struct rect area, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    int after_hp = expected_hp(picture, unit);
    int now = cells_of(self->hp, self->stats.hp, area.width);
    int after = cells_of(after_hp, self->stats.hp, area.width);
    if (after == now && after_hp != self->hp) /* any change at all shows */
        after += after_hp < self->hp || now == area.width ? -1 : 1;
    int percent = self->hp * 100 / self->stats.hp;
    enum style style = percent <= DIRE_PERCENT   ? STYLE_BAD
                       : percent <= HURT_PERCENT ? STYLE_WARNING
                                                 : STYLE_HP;
    canvas_fill(canvas, area, (struct ink){COLOUR_EMPTY_BAR, INK_KEEP, 0},
                canvas->colours == 256 && !canvas->ascii ? "▆" : "░");
    area.width = after > now ? after : now;
    canvas_fill(canvas, area, (struct ink){after_hp > self->hp ? COLOUR_GAIN : COLOUR_LOSS, 0, 0},
                "▒");
    area.width = after < now ? after : now;
    canvas_fill(canvas, area, (struct ink){theme_ink(style).foreground, INK_KEEP, 0}, "▆");
}

struct label token_notes(const struct battle_unit *unit)
{
    if (!unit_is_standing(unit))
        return label_format(unit->condition == UNIT_FLED ? "fled" : "down");
    struct label notes = label_format("%s%s%s", unit->mark.ability ? " !!" : "",
                                      unit->linked ? " link" : "", unit->defending ? " def" : "");
    for (int index = 0; index < unit->status_count; index++) {
        const struct status *status = unit->statuses[index];
        notes = label_format("%s %s", notes.text, status->label ? status->label : status->name);
    }
    return label_format("%s", notes.text + (notes.text[0] == ' '));
}
