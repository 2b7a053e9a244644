/* The Golemists that this computer has at the arena. */
#include "client/screens/entrance/roster.h"

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/logins.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/sign_in.h"
#include "client/screens/entrance/stay.h"
#include "common/base/text.h"

struct roster {
    char chosen[NAME_SIZE]; /* to delete or forget */
};

static void load(struct screen *screen, const struct choice *row)
{
    sign_in_open(screen->app, row->id);
}

static void forget(struct screen *screen)
{
    const struct roster *roster = screen->state;
    struct problem problem;
    if (!logins_set_token(app_link(screen->app), roster->chosen, NULL, &problem))
        app_notice(screen->app, STYLE_BAD, "%s", problem.text);
}

static void on_deleted(struct screen *screen, const struct json *result)
{
    (void)result;
    forget(screen);
    app_notice(screen->app, STYLE_NORMAL, "%s is gone.", ((struct roster *)screen->state)->chosen);
}

static void delete_with_password(struct screen *screen, const char *password)
{
    screen_call(screen, "account.delete", params_string("password", password), on_deleted);
}

static void on_doomed_login(struct screen *screen, const struct json *login)
{
    (void)login;
    if (password_is_set(screen->app))
        password_ask(screen, "Delete a Golemist", "Password", delete_with_password);
    else
        screen_call(screen, "account.delete", NULL, on_deleted);
}

static void delete_chosen(struct screen *screen)
{
    const struct roster *roster = screen->state;
    struct logins logins = logins_load(app_link(screen->app), NULL);
    const struct known_login *login = logins_find(&logins, app_link(screen->app), roster->chosen);
    struct json *params = params_string("token", login != NULL ? login->token : "");
    json_add_boolean(params, "seat", false);
    screen_call(screen, "account.login", params, on_doomed_login);
    logins_free(&logins);
}

static bool choose(struct screen *screen, const struct choice *row)
{
    struct roster *roster = screen->state;
    return row->id != NULL && text_copy(roster->chosen, sizeof roster->chosen, row->id);
}

static void ask_delete(struct screen *screen, const struct choice *row)
{
    if (choose(screen, row)) {
        dialog_confirm(screen, "Delete for good", delete_chosen,
                       "%s and all their golems will be gone from this arena for good.", row->id);
    }
}

static void ask_forget(struct screen *screen, const struct choice *row)
{
    if (choose(screen, row)) {
        dialog_confirm(screen, "Forget the login", forget,
                       "%s stays at the arena, but this computer forgets the login. To come back "
                       "you need its password, a code from another device, or the host's help.",
                       row->id);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_POSTER;
    view->is_first = app_platform(screen->app)->is_web_page;
    sign_in_describe_arena(screen->app, view);
    line_text(&view->list_title, STYLE_TITLE, "Who is playing?");
    struct logins logins = logins_load(app_link(screen->app), NULL);
    const struct known_arena *arena = logins_here(&logins, app_link(screen->app));
    for (int i = arena->login_count - 1; i >= 0; i--) {
        const char *name = arena->logins[i].name;
        struct choice *row = view_row(view, load, "%s", name);
        choice_set_id(row, name);
        choice_set_verb(row, "play");
    }
    logins_free(&logins);
    if (view->rows.count > 0) {
        view_row_key(view, 'd', "delete", ask_delete);
        view_row_key(view, 'f', "forget here", ask_forget);
    }
    view_row(view, load, "Someone else…")->key = 'n';
}

static void back(struct screen *screen)
{
    screen_close(stay_screen(screen->app));
}

static struct screen *open_screen(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct roster),
        .help = "These Golemists have played at this arena from this computer. Choose \"Someone "
                "else\" to create another, or to log in to one with its password or a login code.",
        .describe = describe,
        .back = back,
    };
    return screen_open(app, &type);
}

void roster_open(struct app *app)
{
    open_screen(app);
}

void roster_arrive(struct app *app, const char *name)
{
    struct logins logins = logins_load(app_link(app), NULL);
    const struct known_arena *arena = logins_here(&logins, app_link(app));
    size_t count = (size_t)arena->login_count;
    /* Whoever joins this user's own arena is a second player, and must not take the host's seat. */
    bool is_second_player = stay_plan(app)->kind == STAY_JOIN && arena->is_local;
    if (count > 0)
        open_screen(app)->cursor = is_second_player ? count : 0;
    /* A page that is loaded again goes on as whoever was playing. */
    if (name == NULL && count > 0 && app_platform(app)->is_web_page)
        sign_in_open(app, arena->logins[count - 1].name);
    else if (name != NULL || count == 0)
        sign_in_open(app, name);
    else if (count == 1 && is_second_player)
        sign_in_open(app, NULL);
    else if (count == 1)
        sign_in_open(app, arena->logins[0].name);
    logins_free(&logins);
}
