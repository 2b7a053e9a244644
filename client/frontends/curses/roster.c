/* Fitting each unit's name, HP, weakness and statuses into a row. */
#include "client/frontends/curses/roster.h"

#include <ctype.h>
#include <string.h>

#include "client/frontends/curses/grid.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "common/base/text.h"

enum {
    WIDE_ROW_COLUMNS = 46, /* room for tags, whole names and full HP */
    WORD_COLUMNS = 5,      /* "earth" */
    NAME_MAX_COLUMNS = 20,
    BAR_MAX_COLUMNS = 20,
    BAR_MIN_COLUMNS = 3,
    FIGURE_MIN_COLUMNS = 3,
};

/* How the rows are drawn. A width of 0 leaves that part out, and the notes get what is left. */
struct roster {
    const struct board *board;
    struct canvas *canvas;
    bool is_wide;
    bool has_tag;
    int name_width, bar_width, figure_width;
};

static const char *name_of(const struct roster *roster, const struct board_unit *unit)
{
    return roster->is_wide ? unit->name : unit->given_name;
}

/* A foe's weakness. For an ally, who commands it; or its MP when that goes without saying. */
static void add_word(const struct board_unit *unit, struct line *line)
{
    struct label word = label_format("%dmp", unit->mp);
    enum style style = STYLE_MP;
    if (unit->side == SIDE_FOES) {
        word = label_format("%s", unit->weakness            ? unit->weakness
                                  : unit->is_weakness_known ? "-"
                                                            : "?");
        style = style_of_element(unit->weakness);
    } else if (unit->commander) {
        word = label_format("%s", unit->commander);
        style = unit->is_commanded_by_viewer ? STYLE_ALLY : STYLE_DIM;
    }
    line_text(line, style, "%.*s ", (int)text_fit(word.text, WORD_COLUMNS), word.text);
}

/* The columns that a row has left after its HP. */
static int room_for_notes(const struct roster *roster, int width)
{
    int name = 1 + (roster->has_tag ? 3 : 0) + roster->name_width + (roster->name_width > 0);
    int figures = (1 + roster->figure_width) * (roster->is_wide ? 2 : 1);
    return width - name - roster->bar_width - figures - 1;
}

static int word_and_notes_width(const struct board_unit *unit)
{
    struct line line = {0};
    add_word(unit, &line);
    int notes = canvas_measure(grid_unit_notes(unit).text);
    int width = widget_line_width(&line) + (notes > 0 ? notes : -1);
    line_clear(&line);
    return width;
}

/* The bar only repeats the figure, so it gives way to the notes, down to `least_bar` columns. */
static void fit_health(struct roster *roster, int width, int least_bar)
{
    int notes = 0;
    roster->figure_width = FIGURE_MIN_COLUMNS;
    FOR_EACH (board_unit, unit, roster->board->units, roster->board->unit_count) {
        if (unit->is_listed) {
            int figure = canvas_measure(label_format("%d", unit->max_hp).text);
            roster->figure_width = most(roster->figure_width, figure);
            notes = most(notes, word_and_notes_width(unit));
        }
    }
    int shortage = most(notes - room_for_notes(roster, width), 0);
    roster->bar_width -= shortage;
    if (roster->bar_width < BAR_MIN_COLUMNS)
        roster->bar_width = least_bar;
}

static struct roster fit_rows(const struct board *board, struct canvas *canvas, int width)
{
    bool is_wide = width >= WIDE_ROW_COLUMNS;
    struct roster roster = {board, canvas, is_wide, .has_tag = is_wide,
                            .bar_width = least(width / 5, BAR_MAX_COLUMNS)};
    FOR_EACH (board_unit, unit, board->units, board->unit_count)
        roster.name_width = most(roster.name_width, canvas_measure(name_of(&roster, unit)));
    roster.name_width = least(roster.name_width, least(width * 3 / 10, NAME_MAX_COLUMNS));
    fit_health(&roster, width, BAR_MIN_COLUMNS);
    return roster;
}

/* A name that is too long keeps its number, which is what tells it from the others. */
static struct label fitted_name(const char *name, int columns)
{
    const char *number = strrchr(name, ' ');
    int room = number ? columns - 1 - canvas_measure(number) : 0;
    if (canvas_measure(name) <= columns || room < 1 || !isdigit((unsigned char)number[1]))
        return label_format("%s", name);
    return label_format("%.*s…%s", (int)text_fit(name, (size_t)room), name, number);
}

/* These two draw a part of a row from `x` on, and return the column after it. */

static int draw_name(const struct roster *roster, const struct board_unit *unit, int x, int y)
{
    struct canvas *canvas = roster->canvas;
    x += canvas_text(canvas, x, y, 1, theme_ink(STYLE_KEY), unit->is_open ? "▸" : " ");
    if (roster->has_tag)
        x += 1 + canvas_text(canvas, x, y, 2, grid_unit_ink(unit, canvas), unit->tag);
    int used =
        canvas_text(canvas, x, y, roster->name_width,
                    theme_ink(unit->condition == CONDITION_STANDING ? STYLE_NORMAL : STYLE_DIM),
                    fitted_name(name_of(roster, unit), roster->name_width).text);
    const struct board *board = roster->board;
    if (board->has_cursor && !board->is_past && position_equal(board->cursor, unit->at))
        theme_highlight(canvas, (struct rect){x, y, used, 1});
    return x + roster->name_width + (roster->name_width > 0);
}

static int draw_health(const struct roster *roster, const struct board_unit *unit, int x, int y)
{
    grid_draw_health(unit, roster->canvas, (struct rect){x, y, roster->bar_width, 1});
    x += roster->bar_width;
    int columns = 1 + roster->figure_width;
    x += canvas_text(roster->canvas, x, y, columns, theme_ink(STYLE_NORMAL),
                     label_format("%*d", columns, unit->hp).text);
    if (roster->is_wide) {
        canvas_text(roster->canvas, x, y, columns, theme_ink(STYLE_DIM),
                    label_format("/%d", unit->max_hp).text);
        x += columns;
    }
    return x + 1;
}

/* Returns the column of the word. */
static int draw_row(const struct roster *roster, const struct board_unit *unit, struct rect row)
{
    int x = draw_health(roster, unit, draw_name(roster, unit, row.x, row.y), row.y);
    int room = row.x + row.width - x;
    struct label notes = grid_unit_notes(unit);
    struct line line = {0};
    /* Where there is no room for both, the notes matter more than an ally's word. */
    if (unit->side == SIDE_FOES || !notes.text[0] || word_and_notes_width(unit) <= room)
        add_word(unit, &line);
    line_text(&line, STYLE_WARNING, "%s", notes.text);
    if (!notes.text[0] && unit->commander && unit->max_mp > 0 && room >= 2 * WORD_COLUMNS)
        line_text(&line, STYLE_MP, "%dmp", unit->mp);
    widget_line(roster->canvas, x, row.y, room, &line);
    line_clear(&line);
    return x;
}

static int count_listed(const struct board *board, enum board_side side)
{
    int count = 0;
    for (int unit = 0; unit < board->unit_count; unit++)
        count += board->units[unit].side == side && board->units[unit].is_listed;
    return count;
}

/* Returns the column of the words, or 0 if nobody is listed. */
static int draw_side(const struct roster *roster, enum board_side side, struct rect area,
                     struct board_layout *layout)
{
    int word_x = 0;
    struct rect row = {area.x, area.y, area.width, 1};
    for (int unit = 0; unit < roster->board->unit_count && row.y < area.y + area.height; unit++) {
        if (roster->board->units[unit].side == side && roster->board->units[unit].is_listed) {
            word_x = draw_row(roster, &roster->board->units[unit], row);
            layout->units[unit] = row;
            row.y++;
        }
    }
    return word_x;
}

/* The foes go under a divider, which also heads the column of their weaknesses. */
static void draw_foes_below(const struct roster *roster, struct rect area,
                            struct board_layout *layout)
{
    static const char legend[] = " weak to ";
    const int legend_width = sizeof legend - 1;
    struct line title = {0};
    line_text(&title, STYLE_ENEMY, "%s", roster->board->side_titles[SIDE_FOES]);
    widget_divider(roster->canvas, layout->roster_box, area.y - 1, &title);
    int x =
        least(draw_side(roster, SIDE_FOES, area, layout) - 1, area.x + area.width - legend_width);
    if (x > area.x + widget_line_width(&title) + 1)
        canvas_text(roster->canvas, x, area.y - 1, legend_width, theme_ink(STYLE_DIM), legend);
    line_clear(&title);
}

void roster_draw(const struct board *board, struct board_layout *layout, struct canvas *canvas)
{
    struct line title = {0};
    line_text(&title, STYLE_ALLY, "%s", board->side_titles[SIDE_ALLIES]);
    struct rect area = widget_box(canvas, layout->roster_box, &title, false);
    line_clear(&title);

    int above_foes = count_listed(board, SIDE_ALLIES) + 1;
    if (above_foes + count_listed(board, SIDE_FOES) <= area.height) {
        struct roster roster = fit_rows(board, canvas, area.width);
        draw_side(&roster, SIDE_ALLIES, area, layout);
        area.y += above_foes;
        area.height -= above_foes;
        draw_foes_below(&roster, area, layout);
        return;
    }
    area.width /= 2;
    struct roster roster = {
        .board = board, .canvas = canvas, .has_tag = true, .bar_width = area.width / 4};
    fit_health(&roster, area.width, 0);
    draw_side(&roster, SIDE_ALLIES, area, layout);
    area.x += area.width;
    canvas_text(canvas, area.x, area.y - 1, area.width, theme_ink(STYLE_ENEMY),
                label_format(" %s ", board->side_titles[SIDE_FOES]).text);
    draw_side(&roster, SIDE_FOES, area, layout);
}
