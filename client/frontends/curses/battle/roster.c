/* Drawing the list of units: a row for each, or a column for each side when there are too many. */
#include <ctype.h>
#include <string.h>

#include "client/frontends/curses/battle/picture.h"
#include "client/frontends/curses/battle/tokens.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "client/screens/scene/inspection.h"
#include "common/base/text.h"

enum {
    WIDE_ROW_COLUMNS = 46, /* room for tags, whole names and full HP */
    WORD_COLUMNS = 5,      /* "earth" */
    NAME_MAX_COLUMNS = 20,
    BAR_MAX_COLUMNS = 20,
    FIGURE_COLUMNS = 3,
};

/* The widths of a row's parts; 0 leaves one out. The notes get the rest. */
struct columns {
    bool is_wide;
    bool has_tag;
    int name, bar, word;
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

static int least(int left, int right)
{
    return left < right ? left : right;
}

static struct label row_name(const struct battle_picture *picture, bool is_wide, int unit)
{
    return is_wide ? unit_name(picture->shown, picture->scene->side, unit)
                   : unit_short_name(picture->shown, unit);
}

static struct columns choose_columns(const struct battle_picture *picture, int width)
{
    struct columns columns = {.is_wide = width >= WIDE_ROW_COLUMNS, .word = WORD_COLUMNS};
    columns.has_tag = columns.is_wide;
    for (int unit = 0; unit < picture->shown->unit_count; unit++) {
        int name = canvas_measure(row_name(picture, columns.is_wide, unit).text);
        columns.name = name > columns.name ? name : columns.name;
    }
    columns.name = least(columns.name, least(width * 3 / 10, NAME_MAX_COLUMNS));
    columns.bar = least(width / 5, BAR_MAX_COLUMNS);
    return columns;
}

/* A name that is too long keeps its number, which is what tells it from the others. */
static struct label fitted_name(struct label name, int columns)
{
    const char *number = strrchr(name.text, ' ');
    int room = number ? columns - 1 - canvas_measure(number) : 0;
    if (canvas_measure(name.text) <= columns || room < 1 || !isdigit((unsigned char)number[1]))
        return name;
    return label_format("%.*s…%s", (int)text_fit(name.text, (size_t)room), name.text, number);
}

/* These draw a part of a row from `row.x` on, and return the column after it. */

static int draw_name(const struct battle_picture *picture, struct canvas *canvas, struct rect row,
                     struct columns columns, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    int x = row.x + 1;
    canvas_text(canvas, row.x, row.y, 1, theme_ink(STYLE_KEY), self->turn.open ? "▸" : " ");
    if (columns.has_tag) {
        x += 1 + canvas_text(canvas, x, row.y, 2, token_ink(picture, canvas, unit),
                             unit_tag(picture->shown, picture->scene->side, unit).text);
    }
    int used =
        canvas_text(canvas, x, row.y, columns.name,
                    theme_ink(unit_is_standing(self) ? STYLE_NORMAL : STYLE_DIM),
                    fitted_name(row_name(picture, columns.is_wide, unit), columns.name).text);
    if (picture->highlights.has_cursor && tile_equal(picture->highlights.cursor, self->at))
        theme_highlight(canvas, (struct rect){row.x, row.y, x + used - row.x, 1});
    return x + columns.name + (columns.name > 0);
}

static int draw_health(const struct battle_picture *picture, struct canvas *canvas, struct rect row,
                       struct columns columns, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    token_draw_health(picture, canvas, (struct rect){row.x, row.y, columns.bar, 1}, unit);
    int x = row.x + columns.bar; /* a fourth digit takes the space after the bar */
    x += canvas_text(canvas, x, row.y, 1 + FIGURE_COLUMNS, theme_ink(STYLE_NORMAL),
                     label_format("%4d", self->hp).text);
    if (columns.is_wide) {
        x += canvas_text(canvas, x, row.y, 2 + FIGURE_COLUMNS, theme_ink(STYLE_DIM),
                         label_format("/%-4d", self->stats.hp).text) -
             1;
    }
    return x + 1;
}

static bool has_company(const struct battle *battle, int side)
{
    return side_player_count(battle, side) > 1;
}

/* An enemy's weakness; and for an ally who commands it, or its MP when that goes without saying. */
static void add_word(const struct battle_picture *picture, int unit, struct line *line)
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
            "%s", self->commander == BATTLE_AI ? "AI" : player_words(battle, self->commander));
        style = self->commander == picture->scene->player ? STYLE_ALLY : STYLE_DIM;
    }
    line_text(line, style, "%.*s ", (int)text_fit(word.text, WORD_COLUMNS), word.text);
}

static void draw_row(const struct battle_picture *picture, struct canvas *canvas, struct rect row,
                     struct columns columns, int unit)
{
    const struct battle_unit *self = &picture->shown->units[unit];
    int end = row.x + row.width;
    row.x = draw_name(picture, canvas, row, columns, unit);
    row.x = draw_health(picture, canvas, row, columns, unit);

    struct label notes = token_notes(self);
    struct line line = {0};
    if (columns.word > 0)
        add_word(picture, unit, &line);
    /* What is passing matters more than the word, where there is no room for both. */
    if (notes.text[0] && row.x + widget_line_width(&line) + FIGURE_COLUMNS > end)
        line_clear(&line);
    line_text(&line, STYLE_WARNING, "%s", notes.text);
    if (!notes.text[0] && self->side == picture->scene->side &&
        has_company(picture->shown, self->side) && row.x + 2 * WORD_COLUMNS <= end)
        line_text(&line, STYLE_MP, "%dmp", self->mp);
    widget_line(canvas, row.x, row.y, end - row.x, &line);
    line_clear(&line);
}

static int count_listed(const struct battle_picture *picture, int side)
{
    int count = 0;
    for (int unit = 0; unit < picture->shown->unit_count; unit++) {
        count += picture->shown->units[unit].side == side &&
                 is_listed(picture->shown, picture->scene->side, unit);
    }
    return count;
}

static void draw_side(const struct battle_picture *picture, struct canvas *canvas, struct rect area,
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

void roster_draw(const struct battle_picture *picture, struct canvas *canvas, struct places *places)
{
    const struct battle_scene *scene = picture->scene;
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
        static const char legend[] = " and weaknesses";
        if (widget_line_width(&title) + (int)sizeof legend < allies_area.width)
            line_text(&title, STYLE_DIM, "%s", legend);
        panels_draw_divider(canvas, places->roster_box, allies_area.y + ally_count, &title);
        foes_area.y += ally_count + 1;
        foes_area.height -= ally_count + 1;
    } else {
        allies_area.width = foes_area.width = allies_area.width / 2;
        foes_area.x += allies_area.width;
        columns = (struct columns){.has_tag = true, .bar = allies_area.width / 4};
        canvas_text(canvas, foes_area.x, foes_area.y - 1, foes_area.width, theme_ink(STYLE_ENEMY),
                    label_format(" %s ", scene_side_title(scene, foes).text).text);
    }
    line_clear(&title);
    draw_side(picture, canvas, allies_area, columns, scene->side, places);
    draw_side(picture, canvas, foes_area, columns, foes, places);
}
