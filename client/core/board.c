/* Making boards, reading them, and passing input on. */
#include "client/core/board.h"

#include <ctype.h>
#include <stdlib.h>

#include "client/core/front.h"
#include "common/base/memory.h"
#include "common/base/text.h"

struct board *view_board(struct view *view, enum board_kind kind, int width, int height)
{
    struct board *board = view->board = memory_allocate(sizeof *board);
    board->kind = kind;
    board->width = width;
    board->height = height;
    board->tiles =
        region_allocate(&board->memory, (size_t)width * (size_t)height * sizeof *board->tiles);
    return board;
}

const char *board_text(struct board *board, const char *text)
{
    return text ? region_copy_text(&board->memory, text) : NULL;
}

void board_free(struct board *board)
{
    if (board) {
        region_free(&board->memory);
        free(board);
    }
}

struct board_tile *board_tile(const struct board *board, struct position at)
{
    bool is_on_board = at.x >= 0 && at.x < board->width && at.y >= 0 && at.y < board->height;
    return is_on_board ? &board->tiles[at.y * board->width + at.x] : NULL;
}

int board_cue_progress(const struct board_cue *cue, uint64_t now_ms, int steps)
{
    if (now_ms < cue->start_ms || now_ms >= cue->start_ms + cue->length_ms)
        return -1;
    return (int)((now_ms - cue->start_ms) * (uint64_t)steps / cue->length_ms);
}

size_t board_write_paragraph(const struct board *board, size_t first, struct line *line)
{
    size_t index = first;
    do {
        const struct board_sentence *sentence = &board->log[index];
        line_text(line, sentence->style, "%s%s", index > first ? " " : "", sentence->text);
    } while (++index < board->log_count && !board->log[index].opens_paragraph);
    return index;
}

struct label position_name(struct position at)
{
    return label_format("%c%d", 'A' + at.x, at.y + 1);
}

bool board_parse_position(const struct board *board, const char *text, struct position *at)
{
    int column = tolower((unsigned char)text[0]) - 'a';
    int64_t row = 0;
    if (column < 0 || column >= board->width || !isdigit((unsigned char)text[1]) ||
        !text_to_integer(text + 1, 1, board->height, &row))
        return false;
    *at = (struct position){column, (int)row - 1};
    return true;
}

bool board_send(struct screen *screen, const struct view *view, struct board_input input)
{
    app_changed(screen->app);
    return view->board->take_input(screen, view, input);
}

static struct position tile_of_row(const struct view *view, size_t row)
{
    int number = (int)view->rows.items[row]->number;
    return (struct position){number % view->board->width, number / view->board->width};
}

size_t board_highlighted_row(const struct screen *screen, const struct view *view)
{
    if (!view->board->picks_tile)
        return screen_row(screen, view) ? screen->cursor : view->rows.count;
    size_t row = 0;
    while (row < view->rows.count && !position_equal(tile_of_row(view, row), view->board->cursor))
        row++;
    return row;
}

void board_highlight_row(struct screen *screen, const struct view *view, size_t row)
{
    struct position at =
        view->board->picks_tile ? tile_of_row(view, row) : (struct position){-1, -1};
    screen->cursor = row;
    board_send(screen, view, (struct board_input){.kind = BOARD_HOVER, .at = at});
}

void board_step_row(struct screen *screen, const struct view *view, bool forward)
{
    size_t count = view->rows.count;
    size_t row = board_highlighted_row(screen, view);
    if (count > 0) {
        app_sound(screen->app, "menu_move");
        board_highlight_row(screen, view,
                            row == count ? 0 : (row + (forward ? 1 : count - 1)) % count);
    }
}

static int steps_of(int hp, int max_hp, int length)
{
    int steps = (hp * length + max_hp - 1) / max_hp;
    return steps == length && hp < max_hp ? length - 1 : steps;
}

struct health_bar board_health_bar(const struct board_unit *unit, int length)
{
    int change = unit->forecast.hp_change;
    int now = steps_of(unit->hp, unit->max_hp, length);
    int after = steps_of(unit->hp + change, unit->max_hp, length);
    if (after == now && change != 0)
        after += change < 0 || now == length ? -1 : 1;
    return (struct health_bar){after < now ? after : now, after > now ? after : now};
}
