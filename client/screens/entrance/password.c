/* Asking for passwords, and setting the player's own. */
#include "client/screens/entrance/password.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"

enum step {
    ASK_OLD,
    ASK_NEW,
    ASK_AGAIN,
    WAIT,
};

struct change {
    enum step step;
    char typed[WAIT][PASSWORD_MAX_BYTES + 1];
};

void password_ask(struct screen *owner, const char *title, const char *label,
                  void (*answered)(struct screen *owner, const char *password))
{
    dialog_ask(owner, &(struct question){.title = title,
                                         .label = label,
                                         .limit_bytes = PASSWORD_MAX_BYTES,
                                         .secret = true,
                                         .answered = answered});
}

bool password_is_set(const struct app *app)
{
    return link_login(app_link(app)) != NULL && link_login(app_link(app))->has_password;
}

bool password_can_be_set(const struct app *app)
{
    return link_login(app_link(app)) != NULL && !link_login(app_link(app))->is_play_only;
}

static void on_answer(struct screen *screen, const struct link_reply *reply)
{
    screen_close(screen);
    if (reply->result != NULL)
        app_notice(screen->app, STYLE_GOOD, "Password set. Your name and it work on any computer.");
    else
        app_notice(screen->app, STYLE_BAD, "%s", reply->message);
}

/* The arena leaves out the spaces around a password. */
static bool are_the_same(const char *first, const char *second)
{
    char *left = text_trim(first);
    char *right = text_trim(second);
    bool same = strcmp(left, right) == 0;
    free(left);
    free(right);
    return same;
}

static void submit(struct screen *screen, const char *text)
{
    struct change *change = screen->state;
    if (text[0] == '\0') {
        app_notice(screen->app, STYLE_WARNING, "A password cannot be empty.");
        return;
    }
    text_copy(change->typed[change->step], sizeof change->typed[0], text);
    if (++change->step < WAIT)
        return;
    if (!are_the_same(change->typed[ASK_NEW], change->typed[ASK_AGAIN])) {
        app_notice(screen->app, STYLE_WARNING, "The two differ. Try again.");
        change->step = ASK_NEW;
        return;
    }
    struct json *params = params_string("password", text);
    if (change->typed[ASK_OLD][0] != '\0')
        json_add_string(params, "old", change->typed[ASK_OLD]);
    screen_request(screen, "account.set_password", params, on_answer);
}

static void describe(struct screen *screen, struct view *view)
{
    static const char *const labels[] = {"Old password", "New password", "Once more"};
    const struct change *change = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Password");
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL,
              "With a password, %s can log in from any computer. This one will not ask for it.",
              link_account_name(app_link(screen->app)));
    if (change->step < WAIT) {
        view_text_box(view, labels[change->step], NULL, PASSWORD_MAX_BYTES, submit);
        view->text_box.secret = true;
    }
}

void password_change(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {.state_size = sizeof(struct change),
                                            .describe = describe};
    struct change *change = screen_open(screen->app, &type)->state;
    change->step = password_is_set(screen->app) ? ASK_OLD : ASK_NEW;
}
