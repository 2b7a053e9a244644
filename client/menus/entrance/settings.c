/* The screen of the player's settings. */
#include "client/menus/entrance/settings.h"

#include "client/link/preferences.h"
#include "client/menus/app.h"
#include "client/menus/screen.h"

static const struct {
    const char *name;
    const char *label;
} flags[] = {
#define X(name, word, fallback, label) {word, label},
    PREFERENCE_FLAGS(X)
#undef X
};

static void toggle(struct screen *screen, const struct choice *row)
{
    struct preferences *preferences = app_preferences(screen->app);
    bool enabled = preferences_enabled(preferences, (enum preference)row->number);
    preferences_set_flag(preferences, flags[row->number].name, !enabled);
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Settings");
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        bool enabled = preferences_enabled(app_preferences(screen->app), (enum preference)i);
        struct choice *row = view_row(view, toggle, "%s", flags[i].label);
        row->number = (int64_t)i;
        choice_set_verb(row, "switch");
        line_right(&row->label);
        line_text(&row->label, enabled ? STYLE_GOOD : STYLE_DIM, enabled ? "on" : "off");
    }
}

void settings_open(struct screen *screen, const struct choice *choice)
{
    static const struct screen_type type = {.describe = describe};
    (void)choice;
    screen_open(screen->app, &type);
}
