/* The daily run: setting out on it, its board, and the replays of a try. */
#include "client/screens/expedition/parts.h"
#include "common/codec/arena/shapes.h"

enum {
    LIST_PERCENT = 48,
    MOST_DAYS_AGO = 365,
};

struct daily {
    int days_ago;
};

/* The result of replay.list. */
struct history_view {
    struct replay_summary *replays;
    int count;
};

static const struct field history_view_fields[] = {
    {LIST(history_view, replays, count), AS_OBJECT(replay_summary_fields)},
    FIELDS_END,
};

static void fetch(struct screen *screen)
{
    screen_fetch(screen, "expedition.daily",
                 params_integer("days_ago", ((struct daily *)screen->state)->days_ago),
                 SHAPE(daily_board_view), NULL);
}

static void turn_day(struct screen *screen, const struct choice *key)
{
    ((struct daily *)screen->state)->days_ago += (int)key->number;
    fetch(screen);
}

static void on_gathered(struct screen *screen, const struct json *result)
{
    (void)result;
    expedition_show(screen->app);
}

static void gather(struct screen *screen, const struct choice *row)
{
    (void)row;
    screen_call_keyed(screen, "expedition.create", params_boolean("daily", true), on_gathered);
}

void expedition_copy_result(struct screen *screen, const struct choice *choice)
{
    app_copy(screen->app, choice->id);
    app_notice(screen->app, STYLE_GOOD, "Copied.");
}

static const struct replay_summary *find_fight(const struct screen *screen, int64_t battle)
{
    const struct history_view *history = FETCHED(screen, history_view);
    for (int i = 0; history != NULL && i < history->count; i++)
        if (history->replays[i].battle == battle)
            return &history->replays[i];
    return NULL;
}

static void add_outcome(const struct replay_summary *fight, struct line *line)
{
    line_cell(line);
    line_text(line, STYLE_STRONG, "%s", fight->title != NULL ? fight->title : "");
    line_last_cell(line);
    line_text(line, fight->winner == 0 ? STYLE_GOOD : STYLE_BAD, "%s in round %d",
              fight->winner == 0 ? "won" : "lost", fight->rounds);
}

static void describe_fights(struct screen *screen, struct view *view)
{
    const struct daily_board_view *board = FETCHED(screen, daily_board_view);
    int index = *(const int *)screen->state;
    view->layout = LAYOUT_DIALOG;
    if (index >= board->count)
        return;
    const struct daily_try_view *shown = &board->board[index];
    line_text(&view->title, STYLE_TITLE, "%s's fights", shown->name);
    for (int fight = 0; fight < shown->battle_count; fight++) {
        bool is_boss = shown->is_won && fight == shown->battle_count - 1;
        struct label name =
            is_boss ? label_format("The boss") : label_format("Fight %d", fight + 1);
        struct choice *row = view_link(view, TO_REPLAY, shown->battles[fight], name.text);
        const struct replay_summary *summary = find_fight(screen, shown->battles[fight]);
        if (summary != NULL)
            add_outcome(summary, &row->label);
    }
    if (shown->battle_count == 0)
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_DIM, "There have been none.");
}

static void open_fights(struct screen *screen, const struct choice *row)
{
    static const struct screen_type type = {.state_size = sizeof(int), .describe = describe_fights};
    const struct daily_try_view *shown = &FETCHED(screen, daily_board_view)->board[row->number];
    struct screen *fights = screen_open(screen->app, &type);
    *(int *)fights->state = (int)row->number;
    if (shown->battle_count > 0) {
        struct json *params = params_string("name", shown->name);
        json_add_integer(params, "before", shown->battles[shown->battle_count - 1] + 1);
        screen_fetch(fights, "replay.list", params, SHAPE(history_view), NULL);
    }
}

static void add_try(const struct app *app, const struct daily_board_view *board, int index,
                    struct view *view)
{
    const struct daily_try_view *shown = &board->board[index];
    struct choice *row = view_row(view, open_fights, "#%d", shown->rank);
    row->number = index;
    choice_set_verb(row, "replays");
    line_cell(&row->label);
    line_text(&row->label, STYLE_STRONG, "%s", shown->name);
    line_last_cell(&row->label);
    line_text(&row->label, shown->is_won ? STYLE_GOOD : STYLE_DIM, "%s",
              shown->is_won    ? "won"
              : shown->is_over ? ""
                               : "under way");
    line_last_cell(&row->label);
    line_text(&row->label, STYLE_GOLD, "%d", shown->score);
    if (app_is_me(app, shown->name))
        choice_set_id(view_key(view, 'c', "copy my result", expedition_copy_result), shown->result);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct daily_board_view *board = FETCHED(screen, daily_board_view);
    int days_ago = ((const struct daily *)screen->state)->days_ago;
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "Daily run");
    if (board == NULL)
        return;
    line_text(&view->title, STYLE_NORMAL, " · %s · %s", board->date, board->area);
    if (days_ago == 0)
        view_row(view, gather, board->has_tried ? "Practise today's run" : "Take today's run");
    if (board->count > 0)
        view_heading(view, "The board");
    for (int index = 0; index < board->count; index++)
        add_try(screen->app, board, index, view);
    if (view->rows.count == 0)
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_DIM, "Nobody tried that day.");
    if (days_ago < MOST_DAYS_AGO)
        view_key(view, '[', "day before", turn_day)->number = 1;
    if (days_ago > 0)
        view_key(view, ']', "day after", turn_day)->number = -1;
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct daily_board_view *board = FETCHED(screen, daily_board_view);
    if (row->action == open_fights) {
        const struct daily_try_view *shown = &board->board[row->number];
        pane_paragraphs(view_pane(view, PLACE_RIGHT, shown->name), STYLE_NORMAL, shown->result);
        return;
    }
    pane_paragraphs(
        view_pane(view, PLACE_RIGHT, board->area), STYLE_NORMAL,
        "Everyone here gets the same floors and the same lent golems. Your own stay at "
        "home, and nothing is won or lost but your place on the board.\n\nYour first try "
        "counts. Fights, elites and the boss add points, and each round takes some "
        "away.\n\nThere is a new run at midnight, UTC.");
}

void expedition_open_daily(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct daily),
        .help = "One run a day, the same for everyone in this arena. Choose a player to watch "
                "their fights.",
        .describe = describe,
        .explain = explain,
        .reconnected = fetch,
    };
    fetch(screen_open(screen->app, &type));
}
