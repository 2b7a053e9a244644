/* A board in words: its log as it grows, its units, its ground, and tiles typed by name. */
#pragma once

#include "client/core/board.h"
#include "client/core/screen.h"

struct plain;

/* What has been said about one screen's board. All zeroes is nothing. */
struct board_news {
    size_t next_sentence;
    struct label awaited;
};

/* Prints what has happened since the last call, and whom the player is waiting for. */
void board_words_tell_news(struct plain *plain, const struct board *board, struct board_news *news);

/* Adds panes to the view that stand in for a picture: the units, the turn order and the hint. */
void board_words_add_panes(struct view *view);

/* Acts on a typed line if it is about the board. False to have it read as a choice. */
bool board_words_take(struct plain *plain, struct screen *screen, const struct view *view,
                      const char *text);
