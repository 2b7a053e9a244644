/* The menu that Esc opens on the pages of the home screen. */
#include "client/screens/home/game_menu.h"

#include "client/screens/codex/codex.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/login_code.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/settings.h"
#include "client/screens/entrance/share.h"
#include "client/screens/entrance/title.h"
#include "client/screens/workshop/workshop.h"

static const struct {
    const char *label;
    void (*open)(struct app *app);
    bool needs_files;
} entries[] = {
    {"Codex", codex_open, false},
    {"Export Golemist", workshop_open_export, true},
    {"Import Golemist", workshop_open_import, true},
};

static void open_entry(struct screen *screen, const struct choice *row)
{
    screen_close(screen);
    entries[row->number].open(screen->app);
}

static void switch_golemist(struct screen *screen, const struct choice *row)
{
    (void)row;
    stay_switch_golemist(screen->app);
}

static void leave_for_title(struct app *app)
{
    struct screen *stay = stay_screen(app);
    struct stay_plan plan = {.listen = stay_plan(app)->listen};
    bool has_title = stay->below != NULL;
    screen_close(stay);
    if (!has_title)
        title_open(app, &plan);
}

static void leave_for_good(struct app *app)
{
    app_quit(app, 0);
}

static void to_title(struct screen *screen, const struct choice *row)
{
    (void)row;
    hosting_leave(screen->app, leave_for_title);
}

static void quit(struct screen *screen, const struct choice *row)
{
    (void)row;
    hosting_leave(screen->app, leave_for_good);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Menu");
    view_row(view, screen_dismiss, "Back to the game");
    if (stay_plan(app)->kind != STAY_JOIN) {
        view_row(view, hosting_show, hosting_is_open(app) ? "Hosting" : "Host for friends")->key =
            'f';
    }
    if (password_can_be_set(app))
        view_row(view, password_change, password_is_set(app) ? "Change password" : "Set a password")
            ->key = 'p';
    view_row(view, login_code_show, "Play on another device")->key = 'd';
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        if ((!entries[i].needs_files || app_platform(app)->read_file != NULL) &&
            (entries[i].open != workshop_open_import || password_can_be_set(app)))
            view_row(view, open_entry, "%s", entries[i].label)->number = (int64_t)i;
    view_row(view, switch_golemist, "Switch Golemist")->key = 'g';
    view_row(view, settings_open, "Settings")->key = 's';
    if (share_is_possible(app))
        view_row(view, share_room, "Invite a friend")->key = SHARE_KEY;
    if (!app_platform(app)->is_web_page && !app_platform(app)->is_guest)
        view_row(view, to_title, "Title screen")->key = 't';
    if (!app_platform(app)->is_web_page)
        view_row(view, quit, "Quit")->key = 'x';
    pane_text(view_pane(view, PLACE_BOTTOM, NULL), STYLE_DIM, "Everything is saved as it happens.");
}

void game_menu_open(struct app *app)
{
    static const struct screen_type type = {
        .help = "You can quit at any moment: the arena keeps your golems, and a battle waits.",
        .describe = describe};
    screen_open(app, &type);
}
