/* The replay viewer in a terminal. */
#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/frontends/curses/battle/key_line.h"
#include "client/frontends/curses/battle/painters.h"
#include "client/frontends/curses/battle/picture.h"
#include "client/screens/replay/viewer.h"
#include "client/screens/scene/inspection.h"

enum {
    BOX_MARGIN = 2 /* the frame and the padding, on each side */
};

struct easel {
    struct places places;
    struct key_line keys;
    struct rect bar;
    bool inspects;
    struct tile cursor;
};

static void draw(void *state, struct screen *screen, struct canvas *canvas)
{
    struct easel *easel = state;
    const struct viewer *viewer = screen->state;
    const struct battle_scene *scene = &viewer->player.scene;
    struct battle_picture picture = {.scene = scene, .shown = scene->battle, .row = screen->cursor};
    layout_battle(&picture, canvas, &easel->places);
    struct rect box = easel->places.details_box;
    easel->bar = (struct rect){box.x + BOX_MARGIN, box.y + 1, box.width - 2 * BOX_MARGIN, 1};

    viewer_describe_controls(viewer, &picture.view);
    if (easel->inspects) {
        inspect_tile(scene, easel->cursor, &picture.view);
        inspect_highlights(scene, easel->cursor, &picture.highlights);
    } else {
        viewer_describe_progress(viewer, easel->bar.width, &picture.view);
    }
    picture_show(&picture, screen->app, canvas, &easel->places);

    easel->keys.count = 0;
    key_line_add_character(&easel->keys, "Space", viewer->player.is_playing ? "pause" : "play",
                           ' ');
    key_line_add(&easel->keys, "←→", "step", INPUT_RIGHT);
    key_line_add(&easel->keys, "Tab", "inspect", INPUT_TAB);
    key_line_add_view(&easel->keys, &picture.view);
    key_line_draw(&easel->keys, canvas);
    view_clear(&picture.view);
}

static void click(struct easel *easel, struct screen *screen, const struct view *view,
                  const struct input *input, bool showed_bar)
{
    struct replay_player *player = &((struct viewer *)screen->state)->player;
    size_t row = easel->places.first_row + (size_t)(input->y - easel->places.list.y);
    if (places_find_tile(&easel->places, &player->battle, input->x, input->y, &easel->cursor)) {
        easel->inspects = true;
    } else if (showed_bar && rect_contains(easel->bar, input->x, input->y)) {
        player_seek(player, (input->x - easel->bar.x) * player->replay->last_position /
                                (easel->bar.width - 1));
    } else if (rect_contains(easel->places.list, input->x, input->y) && row < view->rows.count) {
        screen_choose(screen, view, view->rows.items[row]);
    }
}

/* The control that a key stands for, or NULL. */
static const struct choice *choice_of(const struct screen *screen, const struct view *view,
                                      const struct input *input)
{
    switch (input_as_navigation(input)) {
    case INPUT_ENTER:
        return screen_row(screen, view);
    case INPUT_RIGHT:
        return view_find_key(view, '.');
    case INPUT_LEFT:
        return view_find_key(view, ',');
    case INPUT_PAGE_DOWN:
        return view_find_key(view, ']');
    case INPUT_PAGE_UP:
        return view_find_key(view, '[');
    case INPUT_HOME:
        return view_find_key(view, '<');
    case INPUT_END:
        return view_find_key(view, '>');
    case INPUT_CHARACTER:
        return view_find_key(view, input->character == ' ' ? 'p' : input->character);
    default:
        return NULL;
    }
}

static bool take_input(void *state, struct screen *screen, const struct input *given)
{
    struct easel *easel = state;
    struct viewer *viewer = screen->state;
    struct input input = key_line_translate(&easel->keys, given);
    enum input_kind kind = input_as_navigation(&input);
    bool inspected = easel->inspects;
    easel->inspects = kind == INPUT_TAB || kind == INPUT_BACK_TAB;
    scene_skip(&viewer->player.scene, screen->app);

    struct view view = {0};
    viewer_describe_controls(viewer, &view);
    const struct choice *choice = choice_of(screen, &view, &input);
    bool leaves = kind == INPUT_ESCAPE || (kind == INPUT_CHARACTER && input.character == 'q');
    if (choice) {
        screen_choose(screen, &view, choice);
    } else if (easel->inspects) {
        easel->cursor = inspect_next_unit(&viewer->player.battle, easel->cursor, kind == INPUT_TAB);
    } else if (kind == INPUT_UP || kind == INPUT_DOWN) {
        size_t count = view.rows.count;
        screen->cursor = (screen->cursor + (kind == INPUT_DOWN ? 1 : count - 1)) % count;
    } else if (kind == INPUT_CLICK) {
        click(easel, screen, &view, &input, !inspected);
    } else if (leaves && !inspected) {
        screen_back(screen);
    } else if (kind == INPUT_CHARACTER && input.character == '?') {
        dialog_help(screen);
    }
    view_clear(&view);
    return true;
}

const struct painter viewer_painter = {
    .type = &viewer_screen,
    .state_size = sizeof(struct easel),
    .draw = draw,
    .input = take_input,
};
