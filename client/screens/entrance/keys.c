/* The screen that rebinds the keys. */
#include "client/screens/entrance/keys.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/core/keymap.h"

static const struct {
    int key;
    const char *label;
} actions[] = {
    {'k', "Up"},
    {'j', "Down"},
    {'h', "Left"},
    {'l', "Right"},
    {'q', "Back"},
    {'?', "Help"},
    {'t', "Chat"},
    {'m', "Move"},
    {'a', "Attack"},
    {'s', "Ability"},
    {'c', "Tech"},
    {'i', "Item"},
    {'d', "Defend"},
    {'f', "Flee"},
    {'e', "End turn"},
    {'u', "Undo"},
    {'n', "Next golem, next stage"},
    {'x', "Look"},
    {'p', "Point, party"},
    {'r', "Log, ready, retry"},
    {'v', "Units"},
    {'g', "Hand over, gear"},
    {'z', "Auto-battle"},
    {'P', "Pause"},
};

struct keys {
    int rebinding;
};

static void take_key(struct screen *screen, const char *text)
{
    if (strlen(text) != 1 || !keymap_can_bind(text[0])) {
        app_notice(screen->app, STYLE_WARNING, "Type one letter, digit or sign.");
        return;
    }
    struct keymap keymap = keymap_load(app_preferences(screen->app));
    keymap_bind(&keymap, ((struct keys *)screen->state)->rebinding, text[0]);
    keymap_save(&keymap, app_preferences(screen->app));
}

static void ask_key(struct screen *screen, const struct choice *row)
{
    ((struct keys *)screen->state)->rebinding = actions[row->number].key;
    dialog_ask(screen, &(struct question){
                           .title = actions[row->number].label,
                           .text = "Whatever the new key did before gets the old key.",
                           .label = "New key",
                           .limit_bytes = 1,
                           .answered = take_key,
                       });
}

/* The row's id holds the keys for up, down, left and right. */
static void use_preset(struct screen *screen, const struct choice *row)
{
    struct keymap keymap = {0};
    for (size_t i = 0; row->id[i] != '\0'; i++)
        keymap_bind(&keymap, actions[i].key, row->id[i]);
    keymap_save(&keymap, app_preferences(screen->app));
}

static void describe(struct screen *screen, struct view *view)
{
    struct keymap keymap = keymap_load(app_preferences(screen->app));
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Keys");
    choice_set_id(view_row(view, use_preset, "Use the default keys"), "");
    choice_set_id(view_row(view, use_preset, "Move with w, a, s and d"), "wsad");
    view_heading(view, "One at a time");
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        struct choice *row = view_row(view, ask_key, "%s", actions[i].label);
        row->number = (int64_t)i;
        choice_set_verb(row, "rebind");
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_KEY, "%c", keymap_pressed_for(&keymap, actions[i].key));
    }
}

void keys_open(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct keys),
        .help =
            "Rebinding swaps two keys on every screen, so nothing is ever left without one, and "
            "the bottom line shows yours. The arrows, Enter, Tab and Esc always work.",
        .describe = describe,
    };
    screen_open(screen->app, &type);
}
