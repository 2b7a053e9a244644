/* Drawing the list of units: a row for each, or a column for each side when there are too many. */
#include <string.h>

#include "client/menus/scene/inspection.h"
#include "client/tui/battle/picture.h"
#include "client/tui/battle/tokens.h"
#include "client/tui/theme.h"
#include "client/tui/widgets.h"

enum {
    TOKEN_COLUMNS = 4, /* the arrow, the tag and a space */
    WORD_COLUMNS = 5,  /* "earth" */
    WIDE_ROW_COLUMNS = 44,
    NARROW_ROW_COLUMNS = 34,
    NAME_MAX_COLUMNS = 20,
    BAR_MAX_COLUMNS = 20,
};

/* The widths of a row's parts. The notes get the rest. */
struct columns {
    int name, word, bar, hp;
};

/* Fallen enemies leave the list. */
static bool is_listed(const struct battle *battle, int viewer_side, int unit)
{
    const struct battle_unit *self = &battle->units[unit];
    return unit_is_standing(self) ||
           (self->side == viewer_side && unit < battle->setup->unit_count);
}

/* Those who have left the list still count, so that the layout does not shift as they go. */
int roster_height(const struct battle *battle)
{
    return battle->unit_count + 1;
}

static struct columns choose_columns(const struct picture *picture, int width)
{
    int longest = 0;
    for (int unit = 0; unit < picture->shown->unit_count; unit++) {
        int name = canvas_measure(unit_name(picture->shown, picture->scene->side, unit).text);
        longest = name > longest ? name : longest;
    }
    struct columns columns = {
        .name = width / 4 < NAME_MAX_COLUMNS ? width / 4 : NAME_MAX_COLUMNS,
        .word = WORD_COLUMNS,
        .bar = width / 5 < BAR_MAX_COLUMNS ? width / 5 : BAR_MAX_COLUMNS,
        .hp = (int)strlen(width >= WIDE_ROW_COLUMNS ? "999/999" : "999"),
    };
    /* A narrow row has the tag alone, which is how the field names it too. */
    columns.name = width < NARROW_ROW_COLUMNS ? 0 : longest < columns.name ? longest : columns.name;
    return columns;
}

static int draw_token(const struct picture *picture, struct canvas *canvas, struct rect row,
                      int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    bool is_pointed_at = picture->highlights.has_cursor && unit_is_standing(self) &&
                         tile_equal(picture->highlights.cursor, self->at);
    canvas_text(canvas, row.x, row.y, 1, theme_ink(STYLE_KEY),
                is_pointed_at     ? "["
                : self->turn.open ? "▸"
                                  : " ");
    canvas_text(canvas, row.x + 1, row.y, 2, token_ink(picture, canvas, unit),
                unit_tag(picture->shown, picture->scene->side, unit).text);
    canvas_text(canvas, row.x + 3, row.y, 1, theme_ink(STYLE_KEY), is_pointed_at ? "]" : " ");
    return row.x + TOKEN_COLUMNS;
}

static int draw_health(const struct picture *picture, struct canvas *canvas, struct rect row,
                       struct columns columns, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    token_draw_health(picture, canvas, (struct rect){row.x, row.y, columns.bar, 1}, unit);
    struct label figure = label_format("%d/%d", self->hp, self->stats.hp);
    if ((int)strlen(figure.text) > columns.hp || columns.hp <= 3) {
        figure = label_format("%d", self->hp);
    }
    /* A fourth digit takes the space after the bar. */
    int end = row.x + columns.bar + 1 + columns.hp;
    canvas_text(canvas, end - (int)strlen(figure.text), row.y, columns.hp + 1,
                theme_ink(STYLE_NORMAL), figure.text);
    return end + 1;
}

static bool has_company(const struct battle *battle, int side)
{
    int count = 0;
    for (int player = 0; player < battle->setup->player_count; player++) {
        count += battle->setup->players[player].side == side;
    }
    return count > 1;
}

/* An enemy's weakness; and for an ally who commands it, or its MP when that goes without saying. */
static void draw_word(const struct picture *picture, struct canvas *canvas, struct rect area,
                      int unit)
{
    const struct battle *battle = picture->shown;
    const struct battle_unit *self = &battle->units[unit];
    struct label word = label_format("%dmp", self->mp);
    enum style style = STYLE_MP;
    if (self->side != picture->scene->side) {
        const struct element *weakness = inspect_weakness(battle, unit);
        bool is_known = lore_knows_weakness(&picture->scene->lore, battle, unit);
        word = label_format("%s", !is_known ? "?" : weakness ? weakness->id : "-");
        style = style_of_element(is_known && weakness ? weakness->id : NULL);
    } else if (self->commander == BATTLE_AI || has_company(battle, self->side)) {
        word = label_format(
            "%s", self->commander == BATTLE_AI ? "AI" : player_name(battle, self->commander));
        style = self->commander == picture->scene->player ? STYLE_ALLY : STYLE_DIM;
    }
    canvas_text(canvas, area.x, area.y, area.width, theme_ink(style), word.text);
}

static void draw_row(const struct picture *picture, struct canvas *canvas, struct rect row,
                     struct columns columns, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    int side = picture->scene->side;
    int x = draw_token(picture, canvas, row, unit);
    if (columns.name > 0) {
        canvas_text(canvas, x, row.y, columns.name,
                    theme_ink(unit_is_standing(self) ? STYLE_NORMAL : STYLE_DIM),
                    unit_name(picture->shown, side, unit).text);
        x += columns.name + 1;
    }
    if (columns.word > 0) {
        draw_word(picture, canvas, (struct rect){x, row.y, columns.word, 1}, unit);
        x += columns.word + 1;
    }
    x = draw_health(picture, canvas, (struct rect){x, row.y, 0, 1}, columns, unit);

    int room = row.x + row.width - x;
    struct label notes = token_notes(self);
    if (notes.text[0]) {
        canvas_text(canvas, x, row.y, room, theme_ink(STYLE_WARNING), room > 1 ? notes.text : "!");
    } else if (self->side == side && has_company(picture->shown, side) && room >= 4) {
        canvas_text(canvas, x, row.y, room, theme_ink(STYLE_MP),
                    label_format("%dmp", self->mp).text);
    }
}

static int count_listed(const struct picture *picture, int side)
{
    int count = 0;
    for (int unit = 0; unit < picture->shown->unit_count; unit++) {
        count += picture->shown->units[unit].side == side &&
                 is_listed(picture->shown, picture->scene->side, unit);
    }
    return count;
}

static void draw_side(const struct picture *picture, struct canvas *canvas, struct rect area,
                      struct columns columns, int side, struct places *places)
{
    struct rect row = {area.x, area.y, area.width, 1};
    for (int unit = 0; unit < picture->shown->unit_count && row.y < area.y + area.height; unit++) {
        if (picture->shown->units[unit].side == side &&
            is_listed(picture->shown, picture->scene->side, unit)) {
            draw_row(picture, canvas, row, columns, unit);
            places->units[unit] = row;
            row.y++;
        }
    }
}

void roster_draw(const struct picture *picture, struct canvas *canvas, struct places *places)
{
    const struct scene *scene = picture->scene;
    int foes = 1 - scene->side;
    memset(places->units, 0, sizeof places->units);
    struct line title = {0};
    line_text(&title, STYLE_ALLY, "%s", scene_side_title(scene, scene->side).text);
    struct rect allies_area = widget_box(canvas, places->roster_box, &title, false);
    line_clear(&title);
    line_text(&title, STYLE_ENEMY, "%s", scene_side_title(scene, foes).text);

    struct rect foes_area = allies_area;
    struct columns columns = choose_columns(picture, allies_area.width);
    int ally_count = count_listed(picture, scene->side);
    if (ally_count + 1 + count_listed(picture, foes) <= allies_area.height) {
        line_text(&title, STYLE_DIM, " · weak to");
        panels_draw_divider(canvas, places->roster_box, allies_area.y + ally_count, &title);
        foes_area.y += ally_count + 1;
        foes_area.height -= ally_count + 1;
    } else {
        allies_area.width = foes_area.width = allies_area.width / 2;
        foes_area.x += allies_area.width;
        columns = (struct columns){.bar = allies_area.width / 3, .hp = (int)strlen("999")};
        canvas_text(canvas, foes_area.x, foes_area.y - 1, foes_area.width, theme_ink(STYLE_ENEMY),
                    label_format(" %s ", scene_side_title(scene, foes).text).text);
    }
    line_clear(&title);
    draw_side(picture, canvas, allies_area, columns, scene->side, places);
    draw_side(picture, canvas, foes_area, columns, foes, places);
}
