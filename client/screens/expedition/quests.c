/* The list of quests, and the board of deepest descents. */

#include "client/screens/expedition/parts.h"

enum {
    QUEST_LIST_PERCENT = 45,
};

static void add_quests(struct screen *screen, struct view *view, bool done)
{
    const struct journal_view *journal = FETCHED(screen, journal_view);
    for (int index = 0; journal != NULL && index < journal->quest_count; index++) {
        const struct quest_view *quest = &journal->quests[index];
        if (quest->is_done == done) {
            struct choice *row = view_row(view, NULL, "%s", quest->name);
            row->number = index;
            line_last_cell(&row->label);
            if (done)
                line_text(&row->label, STYLE_GOOD, "✓ done");
            else
                line_text(&row->label, STYLE_DIM, "%d/%d", quest->progress, quest->count);
        }
    }
}

static void describe_quests(struct screen *screen, struct view *view)
{
    view->left_percent = QUEST_LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "Quests");
    add_quests(screen, view, false);
    add_quests(screen, view, true);
}

static void explain_quest(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct quest_view *quest = &FETCHED(screen, journal_view)->quests[row->number];
    struct pane *pane = view_pane(view, PLACE_RIGHT, quest->name);
    pane_text(pane, STYLE_NORMAL, "%s", quest->description);
    pane_line(pane);
    int progress = quest->progress;
    int count = quest->count;
    struct line *line = pane_line(pane);
    line_gauge(line, STYLE_XP, progress, count);
    line_text(line, STYLE_NORMAL, " %d of %d", progress, count);
    expedition_add_haul(pane_text(pane, STYLE_NORMAL, "Reward: "), &quest->reward);
}

void expedition_open_quests(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .help = "A quest pays by itself as soon as it is done, and may open others.",
        .describe = describe_quests,
        .explain = explain_quest,
    };
    screen_fetch(screen_open(screen->app, &type), "expedition.journal", NULL, SHAPE(journal_view),
                 NULL);
}

static void describe_board(struct screen *screen, struct view *view)
{
    line_text(&view->title, STYLE_STRONG, "Deepest descents");
    const struct depth_board_view *board = FETCHED(screen, depth_board_view);
    for (int index = 0; board != NULL && index < board->count; index++) {
        const struct depth_record_view *place = &board->board[index];
        const char *name = place->name;
        bool is_me = app_is_me(screen->app, name);
        struct choice *row = view_row(view, NULL, "#%d", place->rank);
        line_cell(&row->label);
        line_text(&row->label, STYLE_STRONG, "%s%s", name, is_me ? " (you)" : "");
        line_cell(&row->label);
        line_text(&row->label, STYLE_ACCENT, "depth %d", place->depth);
        line_last_cell(&row->label);
        if (place->is_hardcore)
            line_text(&row->label, STYLE_BAD, "hardcore");
        else if (place->is_shell)
            line_text(&row->label, STYLE_DIM, "in the shell");
    }
    if (view->rows.count == 0) {
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_DIM, "%s",
                  screen->calls == NULL ? "Nobody has won a battle in the dungeon yet." : "");
    }
}

void expedition_open_board(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .help = "The greatest depth at which each player has won a battle.",
        .describe = describe_board,
    };
    screen_fetch(screen_open(screen->app, &type), "expedition.board", NULL, SHAPE(depth_board_view),
                 NULL);
}
