/* The Golemists that this computer has at the arena. */
#include "client/screens/entrance/roster.h"

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/logins.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/sign_in.h"
#include "client/screens/entrance/visit.h"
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
    if (!logins_set_token(link_arena(app_link(screen->app)), roster->chosen, NULL, &problem))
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
    if (json_get_boolean(login, "has_password", false))
        password_ask(screen, "Delete a Golemist", "Password", delete_with_password);
    else
        screen_call(screen, "account.delete", NULL, on_deleted);
}

static void delete_chosen(struct screen *screen)
{
    const struct roster *roster = screen->state;
    struct json *arenas = logins_load(NULL);
    const struct json *login =
        logins_find(arenas, link_arena(app_link(screen->app)), roster->chosen);
    struct json *params = params_string("token", json_string(login, ""));
    json_add_boolean(params, "seat", false);
    screen_call(screen, "account.login", params, on_doomed_login);
    json_free(arenas);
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
    sign_in_describe_arena(screen->app, view);
    line_text(&view->list_title, STYLE_TITLE, "Who is playing?");
    struct json *arenas = logins_load(NULL);
    const struct json *logins =
        json_get(json_get(arenas, link_arena(app_link(screen->app))), "logins");
    for (size_t i = json_count(logins); i > 0 && json_type(logins) == JSON_OBJECT; i--) {
        const char *name = json_key(json_at(logins, i - 1));
        struct choice *row = view_row(view, load, "%s", name);
        choice_set_id(row, name);
        choice_set_verb(row, "play");
    }
    json_free(arenas);
    if (view->rows.count > 0) {
        view_row_key(view, 'd', "delete", ask_delete);
        view_row_key(view, 'f', "forget here", ask_forget);
    }
    view_row(view, load, "Someone else…")->key = 'n';
}

static void back(struct screen *screen)
{
    screen_close(visit_screen(screen->app));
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
    struct json *arenas = logins_load(NULL);
    const struct json *arena = json_get(arenas, link_arena(app_link(app)));
    size_t count = json_count(json_get(arena, "logins"));
    /* Whoever joins this user's own arena is a second player, and must not take the host's seat. */
    bool is_second_player =
        visit_plan(app)->kind == VISIT_JOIN && json_get_boolean(arena, "local", false);
    if (count > 0)
        open_screen(app)->cursor = is_second_player ? count : 0;
    const struct json *only = logins_find(arenas, link_arena(app_link(app)), NULL);
    if (name != NULL || only == NULL)
        sign_in_open(app, name);
    else if (count == 1 && is_second_player)
        sign_in_open(app, NULL);
    else if (count == 1)
        sign_in_open(app, json_key(only));
    json_free(arenas);
}
