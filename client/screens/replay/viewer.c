/* The replay viewer's controls, and saving what it shows. */
#include "client/screens/replay/viewer.h"

#include <inttypes.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/screens/scene/browsers.h"
#include "client/screens/scene/inspection.h"
#include "common/base/files.h"
#include "common/replay/file.h"

enum {
    PATH_MAX_BYTES = 1000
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
        browse_log(screen->app, &player->scene);
    else
        browse_units(screen->app, &player->scene, BATTLE_NO_UNIT);
}

static void save(struct screen *screen, const char *path)
{
    struct problem problem;
    if (file_exists(path))
        app_notice(screen->app, STYLE_BAD, "Not saved: %s exists already.", path);
    else if (!replay_file_write(path, player_of(screen)->replay->file, &problem))
        app_notice(screen->app, STYLE_BAD, "Not saved: %s", problem.text);
    else
        app_notice(screen->app, STYLE_GOOD, "Saved. Play it with: golemist replay %s", path);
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

void viewer_describe_controls(const struct viewer *viewer, struct view *view)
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
    scene_title(&player->battle, &view->title);
    line_text(&view->status, STYLE_STRONG, "%s", player->is_playing ? "Playing" : "Paused");
    line_text(&view->status, STYLE_NORMAL, " · speed ×%g", player->scene.speed_percent / 100.0);
    line_text(&view->list_title, STYLE_TITLE, "Replay");
    for (int index = 0; index < CONTROL_COUNT; index++) {
        bool pauses = index == CONTROL_PLAY && player->is_playing;
        struct choice *row =
            view_row(view, control, "%s", pauses ? "Pause" : controls[index].label);
        row->number = index;
        row->key = (unsigned char)controls[index].key;
    }
    view_key(view, '+', "faster", change_speed);
    view_key(view, '-', "slower", change_speed);
    view_key(view, 's', "save", ask_to_save);
    view_key(view, 'r', "log", browse);
    view_key(view, 'v', "units", browse);
    view->back_label = "leave";
}

void viewer_describe_progress(const struct viewer *viewer, int bar_columns, struct view *view)
{
    const struct replay_player *player = &viewer->player;
    int last = player->replay->last_position;
    struct pane *pane =
        view_pane(view, PLACE_TOP, label_format("Command %d of %d", player->position, last).text);
    line_bar(pane_line(pane), STYLE_XP, player->position, last, bar_columns);
    enum style style = viewer->verdict == REPLAY_VERIFIED       ? STYLE_GOOD
                       : viewer->verdict == REPLAY_UNVERIFIABLE ? STYLE_WARNING
                                                                : STYLE_BAD;
    pane_text(pane, style, "%s", viewer->report.text);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct viewer *viewer = screen->state;
    viewer_describe_controls(viewer, view);
    viewer_describe_progress(viewer, 0, view);
    inspect_sides(&viewer->player.scene, BATTLE_NO_UNIT, view);
}

static bool busy(const struct screen *screen)
{
    return player_of(screen)->is_playing;
}

static void destroy(struct screen *screen)
{
    player_close(player_of(screen));
}

const struct screen_type viewer_screen = {
    .state_size = sizeof(struct viewer),
    .help = "A finished battle, played back. Space pauses, the left and right arrows step, and a "
            "click on the bar goes there. Tab or a click inspects a unit.",
    .describe = describe,
    .busy = busy,
    .destroy = destroy,
};

void viewer_open(struct app *app, struct replay *replay)
{
    struct viewer *viewer = screen_open(app, &viewer_screen)->state;
    viewer->verdict = replay_verify(replay->file, &viewer->report);
    player_open(&viewer->player, app, replay);
    player_set_playing(&viewer->player, app_animates(app));
}

static void on_fetched(struct screen *asker, const struct json *result)
{
    struct problem problem;
    struct replay *replay = replay_open(json_copy(json_get(result, "replay")), &problem);
    if (replay)
        viewer_open(asker->app, replay);
    else
        app_notice(asker->app, STYLE_BAD, "The replay could not be read: %s", problem.text);
}

void viewer_fetch(struct app *app, int64_t battle)
{
    screen_call(app_top(app), "replay.get", params_integer("battle", battle), on_fetched);
}
