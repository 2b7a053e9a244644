/* The replay viewer's controls, and saving what it shows. */
#include "client/screens/replay/viewer.h"

#include <inttypes.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/screens/entrance/share.h"
#include "client/screens/replay/player.h"
#include "client/screens/viewpoint/battle_board.h"
#include "client/screens/viewpoint/inspection.h"
#include "common/replay/file.h"
#include "common/replay/verify.h"

enum {
    PATH_MAX_BYTES = 1000
};

struct viewer {
    struct replay_player player;
    enum replay_verdict verdict;
    struct problem report;
    bool is_inspecting; /* the tile under the cursor */
    struct tile cursor;
    bool is_from_arena;
};

enum control {
    CONTROL_PLAY,
    CONTROL_STEP,
    CONTROL_STEP_BACK,
    CONTROL_NEXT_ROUND,
    CONTROL_LAST_ROUND,
    CONTROL_START,
    CONTROL_END,
    CONTROL_COUNT
};

static struct replay_player *player_of(const struct screen *screen)
{
    return &((struct viewer *)screen->state)->player;
}

static void control(struct screen *screen, const struct choice *row)
{
    struct replay_player *player = player_of(screen);
    ((struct viewer *)screen->state)->is_inspecting = false;
    if (row->number == CONTROL_PLAY)
        player_set_playing(player, !player->is_playing);
    else if (row->number == CONTROL_STEP)
        player_step(player);
    else if (row->number == CONTROL_STEP_BACK)
        player_step_back(player);
    else if (row->number == CONTROL_NEXT_ROUND || row->number == CONTROL_LAST_ROUND)
        player_seek_round(player, row->number == CONTROL_NEXT_ROUND);
    else
        player_seek(player, row->number == CONTROL_END ? player->replay->last_position : 0);
}

static void change_speed(struct screen *screen, const struct choice *key)
{
    player_change_speed(player_of(screen), key->key == '+');
}

static void browse(struct screen *screen, const struct choice *key)
{
    struct replay_player *player = player_of(screen);
    player_set_playing(player, false);
    if (key->key == 'r')
        inspect_open_log(screen->app, &player->viewpoint);
    else
        inspect_open_units(screen->app, &player->viewpoint, BATTLE_NO_UNIT);
}

static void save(struct screen *screen, const char *path)
{
    struct problem problem;
    const struct platform *platform = app_platform(screen->app);
    char *text = replay_file_print(player_of(screen)->replay->file);
    if (platform->has_file(path))
        app_notice(screen->app, STYLE_BAD, "Not saved: %s exists already.", path);
    else if (!platform->write_file(path, text, &problem))
        app_notice(screen->app, STYLE_BAD, "Not saved: %s", problem.text);
    else
        app_notice(screen->app, STYLE_GOOD, "Saved. Play it with: golemist replay %s", path);
    free(text);
}

static void ask_to_save(struct screen *screen, const struct choice *key)
{
    (void)key;
    struct replay_player *player = player_of(screen);
    player_set_playing(player, false);
    struct label name = label_format("battle-%" PRId64 ".json", player->replay->battle);
    dialog_ask(screen, &(struct question){.title = "Save the replay",
                                          .text = "One file holds it all, and needs no server.",
                                          .label = "File",
                                          .initial = name.text,
                                          .limit_bytes = PATH_MAX_BYTES,
                                          .answered = save});
}

static void share(struct screen *screen, const struct choice *key)
{
    (void)key;
    struct replay_player *player = player_of(screen);
    player_set_playing(player, false);
    struct json *params = params_integer("replay", player->replay->battle);
    json_add_integer(params, "turn", player->position);
    share_open(screen->app, "This moment of the replay", params);
}

static void add_controls(const struct viewer *viewer, struct view *view)
{
    static const struct {
        const char *label;
        char key;
    } controls[CONTROL_COUNT] = {
        [CONTROL_PLAY] = {"Play", 'p'},
        [CONTROL_STEP] = {"Step", '.'},
        [CONTROL_STEP_BACK] = {"Step back", ','},
        [CONTROL_NEXT_ROUND] = {"Next round", ']'},
        [CONTROL_LAST_ROUND] = {"Back a round", '['},
        [CONTROL_START] = {"To the start", '<'},
        [CONTROL_END] = {"To the end", '>'},
    };
    const struct replay_player *player = &viewer->player;
    viewpoint_title(&player->battle, &view->title);
    line_text(&view->status, STYLE_STRONG, "%s", player->is_playing ? "Playing" : "Paused");
    line_text(&view->status, STYLE_NORMAL, " · speed ×%g", player->viewpoint.speed_percent / 100.0);
    line_text(&view->list_title, STYLE_TITLE, "Replay");
    for (int index = 0; index < CONTROL_COUNT; index++) {
        bool pauses = index == CONTROL_PLAY && player->is_playing;
        struct choice *row =
            view_row(view, control, "%s", pauses ? "Pause" : controls[index].label);
        row->number = index;
        row->key = (unsigned char)controls[index].key;
        choice_set_verb(row, pauses ? "pause" : index == CONTROL_PLAY ? "play" : "choose");
    }
    view_key(view, '+', "faster", change_speed);
    view_key(view, '-', "slower", change_speed);
    if (app_platform(player->app)->write_file != NULL)
        view_key(view, 's', "save", ask_to_save);
    if (viewer->is_from_arena) {
        view->place =
            label_format("replay=%" PRId64 "&turn=%d", player->replay->battle, player->position);
        if (share_is_possible(player->app))
            view_key(view, SHARE_KEY, "link", share);
    }
    view_key(view, 'r', "log", browse);
    view_key(view, 'v', "units", browse);
    view->back_label = "leave";
}

/* How far it has got, and whether its dice were fair. */
static void add_progress(const struct viewer *viewer, struct view *view)
{
    const struct replay_player *player = &viewer->player;
    int last = player->replay->last_position;
    struct pane *pane =
        view_pane(view, PLACE_TOP, label_format("Command %d of %d", player->position, last).text);
    enum style style = viewer->verdict == REPLAY_VERIFIED       ? STYLE_GOOD
                       : viewer->verdict == REPLAY_UNVERIFIABLE ? STYLE_WARNING
                                                                : STYLE_BAD;
    pane_text(pane, style, "%s", viewer->report.text);
}

static bool take_input(struct screen *screen, const struct view *view, struct board_input input)
{
    struct viewer *viewer = screen->state;
    struct replay_player *player = &viewer->player;
    if (input.kind == BOARD_SKIP) {
        viewpoint_skip(&player->viewpoint, screen->app);
    } else if (input.kind == BOARD_TAP && board_tile(view->board, input.at)) {
        viewer->is_inspecting = true;
        viewer->cursor = tile_of(input.at);
    } else if (input.kind == BOARD_NEXT || input.kind == BOARD_PREVIOUS) {
        viewer->is_inspecting = true;
        viewer->cursor =
            inspect_next_unit(&player->battle, viewer->cursor, input.kind == BOARD_NEXT);
    } else if (input.kind == BOARD_STEP && input.at.x != 0) {
        control(screen, view->rows.items[input.at.x > 0 ? CONTROL_STEP : CONTROL_STEP_BACK]);
    } else if (input.kind == BOARD_SEEK) {
        player_seek(player, input.number);
    } else {
        return false;
    }
    return true;
}

static void inspect(const struct screen *screen, struct position at, struct view *view)
{
    inspect_tile(&player_of(screen)->viewpoint, tile_of(at), view);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct viewer *viewer = screen->state;
    const struct replay_player *player = &viewer->player;
    struct board *board =
        battle_board_add(&player->viewpoint, screen->app, BOARD_OF_REPLAY, BATTLE_NO_UNIT, view);
    board->take_input = take_input;
    board->inspect = inspect;
    board->played = player->position;
    board->command_count = player->replay->last_position;
    board->step_verb = "step";
    board->next_verb = "inspect";
    board->has_cursor = viewer->is_inspecting;
    board->cursor = position_of(viewer->cursor);
    add_controls(viewer, view);
    if (viewer->is_inspecting)
        battle_board_look(&player->viewpoint, viewer->cursor, view);
    else
        add_progress(viewer, view);
}

static void back(struct screen *screen)
{
    struct viewer *viewer = screen->state;
    if (!viewer->is_inspecting)
        screen_close(screen);
    viewer->is_inspecting = false;
}

static bool busy(const struct screen *screen)
{
    return player_of(screen)->is_playing;
}

static struct music music(const struct screen *screen)
{
    return viewpoint_music(&player_of(screen)->viewpoint, app_now_ms(screen->app));
}

static void destroy(struct screen *screen)
{
    player_close(player_of(screen));
}

static const struct screen_type viewer_screen = {
    .state_size = sizeof(struct viewer),
    .help = "A finished battle, played back.",
    .back = back,
    .describe = describe,
    .busy = busy,
    .music = music,
    .destroy = destroy,
};

struct screen *viewer_open(struct app *app, struct replay *replay)
{
    struct screen *screen = screen_open(app, &viewer_screen);
    struct viewer *viewer = screen->state;
    viewer->verdict = replay_verify(replay->file, &viewer->report);
    player_open(&viewer->player, app, replay);
    player_set_playing(&viewer->player, app_animates(app));
    return screen;
}

static void on_fetched(struct screen *waiting, const struct link_reply *reply)
{
    struct app *app = waiting->app;
    int64_t turn = *(int64_t *)waiting->state;
    struct problem problem;
    screen_close(waiting);
    if (reply->result == NULL) {
        app_notice(app, STYLE_BAD, "%s", reply->message);
        return;
    }
    struct replay *replay = replay_open(json_copy(json_get(reply->result, "replay")), &problem);
    if (replay == NULL) {
        app_notice(app, STYLE_BAD, "The replay could not be read: %s", problem.text);
        return;
    }
    struct viewer *viewer = viewer_open(app, replay)->state;
    viewer->is_from_arena = true;
    if (turn > 0) {
        player_seek(&viewer->player, (int)turn);
        player_set_playing(&viewer->player, false);
    }
}

static void describe_waiting(struct screen *screen, struct view *view)
{
    (void)screen;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Fetching the replay…");
}

void viewer_fetch(struct app *app, int64_t battle, int64_t turn)
{
    static const struct screen_type type = {.state_size = sizeof turn,
                                            .describe = describe_waiting};
    struct screen *waiting = screen_open(app, &type);
    *(int64_t *)waiting->state = turn;
    screen_request(waiting, "replay.get", params_integer("battle", battle), on_fetched);
}
