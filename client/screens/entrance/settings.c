/* The screen of the player's settings. */
#include "client/screens/entrance/settings.h"

#include "client/screens/entrance/keys.h"

enum {
    MAX_STEPS = 6,
};

static const struct {
    const char *label;
    int steps[MAX_STEPS]; /* in turn; each list ends with 0, which is off */
    bool is_volume;
} levels[] = {
    [PREFERENCE_EFFECT_SPEED] = {"Effect speed", {50, 100, 200, 400, 0}, false},
    [PREFERENCE_EFFECTS_VOLUME] = {"Sound volume", {20, 40, 60, 80, 100, 0}, true},
    [PREFERENCE_MUSIC_VOLUME] = {"Music volume", {20, 40, 60, 80, 100, 0}, true},
};

static void toggle(struct screen *screen, const struct choice *row)
{
    struct preferences *preferences = app_preferences(screen->app);
    enum preference flag = (enum preference)row->number;
    preferences_enable(preferences, flag, !preferences_enabled(preferences, flag));
}

static void step_up(struct screen *screen, const struct choice *row)
{
    struct preferences *preferences = app_preferences(screen->app);
    enum preference_level level = (enum preference_level)row->number;
    const int *step = levels[level].steps;
    while (*step != 0 && *step <= preferences_level(preferences, level))
        step++;
    preferences_set_level(preferences, level, *step);
}

static void add_flag(const struct app *app, struct view *view, enum preference flag,
                     const char *label)
{
    bool enabled = preferences_enabled(app_preferences(app), flag);
    struct choice *row = view_row(view, toggle, "%s", label);
    row->number = flag;
    choice_set_verb(row, "switch");
    line_last_cell(&row->label);
    line_text(&row->label, enabled ? STYLE_GOOD : STYLE_DIM, enabled ? "on" : "off");
}

static void add_level(const struct app *app, struct view *view, enum preference_level level)
{
    int percent = preferences_level(app_preferences(app), level);
    struct choice *row = view_row(view, step_up, "%s", levels[level].label);
    row->number = level;
    choice_set_verb(row, "change");
    line_last_cell(&row->label);
    if (percent == 0) {
        line_text(&row->label, STYLE_DIM, "off");
        return;
    }
    line_text(&row->label, STYLE_GOOD, "%d%%", percent);
    if (levels[level].is_volume) {
        line_symbol(&row->label, STYLE_NORMAL, " ");
        line_gauge(&row->label, STYLE_MP, percent, 100);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Settings");
    view_heading(view, "Looks");
    add_flag(app, view, PREFERENCE_LIGHT_BACKGROUND, "Light background");
    add_flag(app, view, PREFERENCE_COLOUR_BLIND, "Colour-blind: blue and orange for green and red");
    add_level(app, view, PREFERENCE_EFFECT_SPEED);
    add_flag(app, view, PREFERENCE_REDUCED_MOTION, "Reduced motion: no shakes or flashes");
    view_heading(view, "Sound");
    add_flag(app, view, PREFERENCE_MUTE, "Mute");
    add_level(app, view, PREFERENCE_EFFECTS_VOLUME);
    add_level(app, view, PREFERENCE_MUSIC_VOLUME);
    add_flag(app, view, PREFERENCE_BELL, "Bell on my turn");
    view_heading(view, "Play");
    add_flag(app, view, PREFERENCE_HINTS, "Hints in battle");
    add_flag(app, view, PREFERENCE_REVEAL_WEAKNESSES, "Show weaknesses before they are found");
    if (!app_is_plain(app))
        view_row(view, keys_open, "Keys…");
}

void settings_open(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .help = "Settings hold on this computer, at every arena, and take effect at once. Choosing "
                "a speed or a volume steps it up, then off, and round again.",
        .describe = describe,
    };
    screen_open(screen->app, &type);
}
