/*
 * Draws an elimination bracket with one line for each player, so that sixteen fit on 24 lines:
 *
 *     ada────┬ada────┬dee
 *     bo─────┘       │
 *     cy─────┬dee────┘
 *     dee────┘
 */
#include <stdlib.h>
#include <string.h>

#include "client/screens/tournament/tournament.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    DRAWING_COLUMNS = 49,
    WIDEST_STEP = NAME_MAX_CHARACTERS + 2,
    KEPT_END_COLUMNS = 2,
    MOST_ROUNDS_DRAWN = 4,
    MOST_ROUNDS = 16, /* of any bracket that is believed */
};

/* The part of the bracket that is drawn: a match, and those that lead to it. */
struct drawing {
    const struct json *matches;
    const struct json *focus;
    const char *me;
    int rounds;      /* of the whole bracket */
    int first_round; /* counted from 0, as are the others here */
    int depth;
    int last_match; /* among the matches of its round */
    int step;       /* columns for each round */
};

static int first_match_of(const struct drawing *drawing, int round)
{
    return (1 << drawing->rounds) - (1 << (drawing->rounds - round));
}

/* The match in a column of the drawing that the line belongs to. */
static const struct json *match_at(const struct drawing *drawing, int column, int line)
{
    int first_drawn = drawing->last_match << (drawing->depth - 1 - column);
    int index = first_match_of(drawing, drawing->first_round + column) + first_drawn +
                (line >> (column + 1));
    return json_at(drawing->matches, (size_t)index);
}

static enum style style_of(const struct drawing *drawing, const char *name, bool is_out)
{
    if (strcmp(name, drawing->me) == 0) {
        return STYLE_ALLY;
    }
    return is_out ? STYLE_DIM : STYLE_STRONG;
}

/* Adds what fits of a name, and returns its width. A long one keeps its end too, which is often all
 * that tells two apart. */
static int add_name(struct line *line, enum style style, const char *name, int columns)
{
    bool is_cut = text_width(name) > (size_t)columns;
    const char *end = is_cut ? name + text_fit(name, text_width(name) - KEPT_END_COLUMNS) : "";
    size_t start_columns = (size_t)columns - is_cut - text_width(end);
    char *shown =
        memory_format("%.*s%s%s", (int)text_fit(name, start_columns), name, is_cut ? "…" : "", end);
    int width = (int)text_width(shown);
    line_art(line, style, shown);
    free(shown);
    return width;
}

static void draw_cell(const struct drawing *drawing, int column, int row, struct line *line)
{
    const struct json *match = match_at(drawing, column, row);
    enum style ink = match == drawing->focus ? STYLE_ACCENT : STYLE_DIM;
    int side = (row >> column) % 2;
    if (row % (1 << column) != 0) {
        line_column(line, (column + 1) * drawing->step - 1);
        line_art(line, ink, side == 0 ? "│" : " ");
        return;
    }
    const char *name = json_string(json_at(json_get(match, "players"), (size_t)side), "");
    bool is_over = strcmp(json_get_string(match, "outcome", ""), "pending") != 0;
    bool is_out = is_over && strcmp(name, json_get_string(match, "winner", "")) != 0;
    int width = add_name(line, style_of(drawing, name, is_out),
                         name[0] == '\0' && is_over ? "(bye)" : name, drawing->step - 1);
    for (; width < drawing->step - 1; width++) {
        line_art(line, ink, "─");
    }
    line_art(line, ink, side == 0 ? "┬" : "┘");
}

static void draw_winner(const struct drawing *drawing, struct line *line)
{
    const char *winner = json_get_string(match_at(drawing, drawing->depth - 1, 0), "winner", NULL);
    bool is_final = drawing->first_round + drawing->depth == drawing->rounds;
    int columns = DRAWING_COLUMNS - drawing->depth * drawing->step;
    if (winner == NULL) {
        line_art(line, STYLE_DIM, "─?");
    } else if (is_final) {
        line_art(line, STYLE_GOLD, "★");
        add_name(line, STYLE_GOLD, winner, columns - 1);
    } else {
        add_name(line, style_of(drawing, winner, false), winner, columns);
    }
}

void tournament_draw_bracket(const struct json *tournament, int focus, const char *me,
                             struct pane *pane)
{
    struct drawing drawing = {.matches = json_get(tournament, "matches"),
                              .me = me,
                              .rounds = json_get_int(tournament, "rounds", 0)};
    if (drawing.rounds < 1 || drawing.rounds > MOST_ROUNDS || focus >= (1 << drawing.rounds) - 1) {
        return;
    }
    drawing.focus = focus >= 0 ? json_at(drawing.matches, (size_t)focus) : NULL;
    drawing.depth = drawing.rounds < MOST_ROUNDS_DRAWN ? drawing.rounds : MOST_ROUNDS_DRAWN;
    drawing.step = DRAWING_COLUMNS / (drawing.depth + 1);
    drawing.step = drawing.step < WIDEST_STEP ? drawing.step : WIDEST_STEP;
    /* The last rounds, unless the focus is earlier: then the rounds that begin with its own. */
    drawing.first_round = drawing.rounds - drawing.depth;
    while (focus >= 0 && focus < first_match_of(&drawing, drawing.first_round)) {
        drawing.first_round--;
        drawing.last_match =
            (focus - first_match_of(&drawing, drawing.first_round)) / (1 << (drawing.depth - 1));
    }
    for (int row = 0; row < 1 << drawing.depth; row++) {
        struct line *line = pane_line(pane);
        for (int column = 0; column < drawing.depth; column++) {
            draw_cell(&drawing, column, row, line);
        }
        if (row == 0) {
            draw_winner(&drawing, line);
        }
    }
}
