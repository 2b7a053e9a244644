/* Saying what is on a board, and reading tiles by name. */
#include "client/frontends/plain/board_words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "client/core/front.h"
#include "client/frontends/plain/plain.h"

void board_words_tell_news(struct plain *plain, const struct board *board, struct board_news *news)
{
    size_t index = 0;
    while (index < board->log_count && board->log[index].number < news->next_sentence)
        index++;
    while (index < board->log_count) {
        struct line line = {0};
        size_t end = board_write_paragraph(board, index, &line);
        plain_print_line(plain, &line);
        line_clear(&line);
        for (; index < end; index++)
            if (board->log[index].working)
                plain_print(plain, "  %s", board->log[index].working);
        news->next_sentence = board->log[end - 1].number + 1;
    }

    /* While the player waits no view is printed, so this is their only news of why. */
    struct label awaited = label_format("%s", board->awaited ? board->awaited : "");
    if (board->awaited && strcmp(awaited.text, news->awaited.text) != 0)
        plain_print(plain, "Waiting for %s.", awaited.text);
    news->awaited = awaited;
}

void board_words_add_panes(struct view *view)
{
    const struct board *board = view->board;
    if (board->kind == BOARD_OF_DUNGEON || (board->kind == BOARD_OF_BATTLE && board->verdict))
        return;
    for (enum board_side side = SIDE_ALLIES; side <= SIDE_FOES; side++) {
        struct pane *pane = view_pane(view, PLACE_TOP, board->side_titles[side]);
        for (int unit = 0; unit < board->unit_count; unit++)
            if (board->units[unit].side == side &&
                (board->units[unit].is_listed || board->units[unit].is_present))
                pane_text(pane, STYLE_NORMAL, "%s", board->units[unit].summary);
    }
    struct line *order = pane_line(view_pane(view, PLACE_TOP, NULL));
    for (int index = 0; index < board->turn_count; index++) {
        line_text(order, STYLE_NORMAL, "%s %s%s", index == 0 ? "Turn order:" : ",",
                  board->units[board->turns[index].unit].name,
                  index + 1 < board->turn_count ? "" : ".");
    }
    if (board->goal)
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_GOLD, "Goal: %s.", board->goal);
    if (board->hint)
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_GOLD, "Hint: %s", board->hint);
    if (board->picks_tile)
        view_heading(view, "Or type a tile, such as %s", position_name(board->cursor).text);
}

/* Names the tiles that are of a terrain, or have an overlay, if there are any. */
static void tell_tiles(struct plain *plain, const struct board *board, const char *what,
                       const struct board_terrain *terrain, unsigned overlay)
{
    struct buffer names = {0};
    for (struct position at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            const struct board_tile *tile = board_tile(board, at);
            if (tile->terrain == terrain || (tile->overlays & overlay))
                buffer_format(&names, " %s", position_name(at).text);
        }
    }
    if (names.length > 0)
        plain_print(plain, "%s. On%s.", what, buffer_text(&names));
    buffer_free(&names);
}

static void tell_ground(struct plain *plain, const struct board *board)
{
    plain_print(plain, "The board runs from A1 in the north-west to %s in the south-east.",
                position_name((struct position){board->width - 1, board->height - 1}).text);
    for (int index = 0; index < board->terrain_count; index++) {
        const struct board_terrain *terrain = &board->terrains[index];
        if (!terrain->is_plain)
            tell_tiles(plain, board, terrain->summary, terrain, 0);
    }
    tell_tiles(plain, board, "Marked by the enemy", NULL, OVERLAY_FOE_MARK);
    tell_tiles(plain, board, "The gold tiles", NULL, OVERLAY_GOAL);
    tell_tiles(plain, board, "A foe arrives next round", NULL, OVERLAY_ARRIVAL);
}

static void tell_tile(struct plain *plain, const struct screen *screen, const struct board *board,
                      struct position at)
{
    struct view view = {0};
    board->inspect(screen, at, &view);
    const struct pane *pane = view.panes[0];
    plain_print_line(plain, &pane->title);
    for (size_t index = 0; index < pane->line_count; index++)
        plain_print_line(plain, pane->lines[index]);
    view_clear(&view);
}

/* What follows a one-letter command and a space, or NULL if the line is not that command. */
static const char *argument_of(const char *text, char command)
{
    return text[0] == command && text[1] == ' ' ? text + 1 + strspn(text + 1, " ") : NULL;
}

/* A letter and digits, so that "c4" is never taken for the key c. */
static bool looks_like_tile(const char *text)
{
    return isalpha((unsigned char)text[0]) && text[1] != '\0' &&
           text[1 + strspn(text + 1, "0123456789")] == '\0';
}

static bool read_tile(struct plain *plain, const struct board *board, const char *text,
                      struct position *at)
{
    bool is_tile = board_parse_position(board, text, at);
    if (!is_tile)
        plain_print(plain, "There is no such tile. Type map to hear the ground.");
    return is_tile;
}

static void choose_tile(struct plain *plain, struct screen *screen, const struct view *view,
                        const char *text)
{
    struct position at;
    if (!read_tile(plain, view->board, text, &at))
        return;
    if (view->board->picks_tile) {
        board_send(screen, view, (struct board_input){.kind = BOARD_HOVER, .at = at});
        board_send(screen, view, (struct board_input){.kind = BOARD_CONFIRM});
    } else {
        plain_print(plain, "Choose Move or an action first, or type x %s to look there.", text);
    }
}

/* The lines that only a battle in progress takes. */
static bool take_order(struct plain *plain, struct screen *screen, const struct view *view,
                       const char *text)
{
    const struct choice *point = view_find_key(view, 'p');
    struct position at;
    if (argument_of(text, 't')) {
        board_send(screen, view,
                   (struct board_input){.kind = BOARD_SAY, .text = argument_of(text, 't')});
    } else if (point && argument_of(text, 'p')) {
        if (read_tile(plain, view->board, argument_of(text, 'p'), &at)) {
            board_send(screen, view, (struct board_input){.kind = BOARD_HOVER, .at = at});
            screen_choose(screen, view, point);
        }
    } else if (strcmp(text, "x") == 0 || (point && strcmp(text, "p") == 0)) {
        plain_print(plain, "Say which tile, as in %s %s.", text,
                    position_name(view->board->cursor).text);
    } else if (looks_like_tile(text)) {
        choose_tile(plain, screen, view, text);
    } else {
        return false;
    }
    return true;
}

bool board_words_take(struct plain *plain, struct screen *screen, const struct view *view,
                      const char *text)
{
    const struct board *board = view->board;
    bool is_battle = board->kind == BOARD_OF_BATTLE;
    struct position at;
    if (board->kind == BOARD_OF_DUNGEON || view->text_box.label)
        return false;
    if (strcmp(text, "?") == 0) {
        plain_print(plain, "Type x c4 to look at that tile, or map to hear the ground.%s",
                    is_battle ? " When moving or aiming, type any tile, such as c4. Type p c4 to "
                                "point to it, and t TEXT to chat."
                              : "");
        return false; /* the screen's own help follows */
    }
    if (argument_of(text, 'x')) {
        if (read_tile(plain, board, argument_of(text, 'x'), &at))
            tell_tile(plain, screen, board, at);
    } else if (strcasecmp(text, "map") == 0) {
        tell_ground(plain, board);
    } else {
        return is_battle && take_order(plain, screen, view, text);
    }
    return true;
}
