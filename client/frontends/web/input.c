/* What the player did on the page. It was done to the view as it was last shown, so input that
 * names a screen or a choice which has gone since is dropped. */
#include "client/core/input.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/keymap.h"
#include "client/core/text_box.h"
#include "client/frontends/web/page.h"
#include "client/frontends/web/view_json.h"
#include "client/link/invitation.h"
#include "client/screens/home/home.h"

static const char *const legends[] = {
    [BOARD_OF_BATTLE] =
        "On the board, blue tiles are in reach, and those with a red corner an enemy could strike. "
        "Yellow is in range, orange the area, and red stripes a marked attack, which has a solid "
        "frame if it lands in this round.\n"
        "Hover or tap to see "
        "what would happen; click or tap again to do it. Pinch or scroll to zoom, and drag to pan.",
    [BOARD_OF_REPLAY] =
        "Space pauses, and the left and right arrows step. Tap a unit to inspect it.",
    [BOARD_OF_DUNGEON] = "Tap a tile to walk there. Pinch or scroll to zoom, and drag to pan.",
};

/* By the names that browsers give them. */
static const struct {
    const char *name;
    enum input_kind kind;
} named_keys[] = {
    {"ArrowUp", INPUT_UP},       {"ArrowDown", INPUT_DOWN},   {"ArrowLeft", INPUT_LEFT},
    {"ArrowRight", INPUT_RIGHT}, {"Enter", INPUT_ENTER},      {"Escape", INPUT_ESCAPE},
    {"Tab", INPUT_TAB},          {"BackTab", INPUT_BACK_TAB}, {"Home", INPUT_HOME},
    {"End", INPUT_END},          {"PageUp", INPUT_PAGE_UP},   {"PageDown", INPUT_PAGE_DOWN},
    {"Help", INPUT_CHARACTER},
};

static void press(struct screen *screen, const struct view *view, const char *name)
{
    struct keymap keymap = keymap_load(app_preferences(screen->app));
    struct input input = {.character = strcmp(name, "Help") == 0 ? '?' : 0};
    if (strlen(name) == 1)
        input.character = keymap_key_for(&keymap, (uint32_t)name[0]);
    for (size_t index = 0; index < COUNT_OF(named_keys); index++)
        if (strcmp(name, named_keys[index].name) == 0)
            input.kind = named_keys[index].kind;
    bool goes_back = input.kind == INPUT_ESCAPE || input.character == 'q';
    if (goes_back && !view->is_first)
        screen_back(screen);
    else if (!goes_back)
        input_take(screen, view, &input, view->board ? legends[view->board->kind] : NULL);
}

/* Several choices may stand for the same, and then the one in the same place is meant. */
static size_t find(const struct choices *list, const struct json *input)
{
    size_t found = list->count;
    for (size_t index = 0; index < list->count; index++)
        if (strcmp(choice_name(list->items[index]).text, json_get_string(input, "name", "")) == 0 &&
            (found == list->count || (int64_t)index == json_get_integer(input, "index", 0)))
            found = index;
    return found;
}

static void point_or_choose(struct screen *screen, const struct view *view,
                            const struct json *input, bool chooses)
{
    const char *which = json_get_string(input, "list", "");
    const struct choices *list = strcmp(which, "rows") == 0   ? &view->rows
                                 : strcmp(which, "keys") == 0 ? &view->keys
                                                              : &view->tabs;
    size_t index = find(list, input);
    if (index == list->count)
        return;
    if (chooses) {
        screen_choose(screen, view, list->items[index]);
    } else if (list == &view->rows && view->board) {
        board_highlight_row(screen, view, index);
    } else if (list == &view->rows) {
        screen->cursor = index;
        app_sound(screen->app, "menu_move");
    }
}

static void tell_board(struct screen *screen, const struct view *view, enum board_input_kind kind,
                       const struct json *input)
{
    struct position at = {json_get_int(input, "x", -1), json_get_int(input, "y", -1)};
    if (view->board)
        board_send(screen, view,
                   (struct board_input){kind, at, json_get_int(input, "number", 0), NULL});
}

static void take(struct screen *screen, struct view *view, const struct json *input)
{
    const char *kind = json_get_string(input, "kind", "");
    bool only_points = strcmp(kind, "hover") == 0 || strcmp(kind, "point") == 0;
    bool was_past = view->board && view->board->is_past;
    if (!only_points && !view->text_box.label)
        input_skip(screen, view);
    if (strcmp(kind, "key") == 0)
        press(screen, view, json_get_string(input, "key", ""));
    else if (strcmp(kind, "point") == 0 || strcmp(kind, "choose") == 0)
        point_or_choose(screen, view, input, !only_points);
    else if (strcmp(kind, "text") == 0 && view->text_box.label)
        text_box_submit(screen, &view->text_box, json_get_string(input, "text", ""));
    else if (strcmp(kind, "hover") == 0)
        tell_board(screen, view, BOARD_HOVER, input);
    else if (strcmp(kind, "tap") == 0 && !was_past) /* who stood there may have moved on */
        tell_board(screen, view, BOARD_TAP, input);
    else if (strcmp(kind, "seek") == 0)
        tell_board(screen, view, BOARD_SEEK, input);
}

void page_take_input(struct page *page, char *text)
{
    struct json *input = json_parse(text, strlen(text), NULL);
    struct screen *screen = app_top(page->app);
    struct invited_address link;
    const char *followed = json_get_string(input, "link", NULL);
    if (screen && followed && invited_address_parse(followed, &link, NULL)) {
        home_follow_link(page->app, &link.place);
    } else if (screen && json_get_integer(input, "screen", 0) == (int64_t)screen->serial) {
        struct view view = {0};
        screen_describe(screen, &view);
        take(screen, &view, input);
        view_clear(&view);
    }
    app_changed(page->app);
    json_free(input);
    free(text);
}
