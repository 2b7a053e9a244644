/* Logging in from a name alone. */
#include "client/screens/entrance/sign_in.h"

#include <string.h>

#include "client/core/app.h"
#include "client/link/logins.h"
#include "client/link/token.h"
#include "client/screens/entrance/art.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/visit.h"
#include "common/base/text.h"

enum {
    TYPED_NAME_MAX_BYTES = 256
};

enum step {
    ASK_NAME,
    ASK_PASSWORD,
    ASK_JOIN_PASSWORD,
    ASK_INVITE,
};

static const struct {
    const char *label;
    const char *explanation;
    const char *parameter;
    const char *reasons[2]; /* the refusals that lead here */
} steps[] = {
    [ASK_NAME] = {"Your name",
                  "A new name makes a new Golemist, with three golems ready to fight.",
                  NULL,
                  {"", ""}},
    [ASK_PASSWORD] = {"Password",
                      "That name is taken here. If it is yours, give its password.",
                      "password",
                      {"name_taken", "wrong_password"}},
    [ASK_JOIN_PASSWORD] = {"Join password",
                           "This arena is private. Its host has the password.",
                           "join_password",
                           {"join_password_required", "wrong_join_password"}},
    [ASK_INVITE] = {"Invitation code",
                    "This arena is by invitation. Its host can make you a code.",
                    "invite",
                    {"invite_required", "wrong_invite"}},
};

struct sign_in {
    enum step step;
    char name[NAME_SIZE];
    bool waiting;
    struct problem refusal;
};

static bool keep_token(struct screen *screen, const char *token)
{
    struct sign_in *sign_in = screen->state;
    return logins_set_token(link_arena(app_link(screen->app)), sign_in->name, token,
                            &sign_in->refusal);
}

static void take_refusal(struct sign_in *sign_in, const struct link_reply *reply)
{
    sign_in->waiting = false;
    sign_in->step = ASK_NAME;
    problem_describe(&sign_in->refusal, "%s", reply->message);
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        if (strcmp(reply->reason, steps[step].reasons[0]) == 0) {
            sign_in->step = (enum step)step;
            sign_in->refusal.text[0] = '\0'; /* the step explains itself */
        } else if (strcmp(reply->reason, steps[step].reasons[1]) == 0) {
            sign_in->step = (enum step)step;
        }
    }
}

static void on_login(struct screen *screen, const struct link_reply *reply)
{
    struct sign_in *sign_in = screen->state;
    if (reply->result != NULL) {
        visit_enter(screen->app, false);
        return;
    }
    take_refusal(sign_in, reply);
    if (strcmp(reply->reason, "unknown_token") == 0 && keep_token(screen, NULL)) {
        problem_describe(&sign_in->refusal, "The arena no longer knows this computer's login.");
    }
}

static void on_created(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result != NULL) {
        visit_enter(screen->app, true);
    } else if (strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) == 0 ||
               keep_token(screen, NULL)) {
        take_refusal(screen->state, reply);
    } else {
        ((struct sign_in *)screen->state)->waiting = false;
    }
}

/* The token is ours and is saved first, so that a lost reply cannot strand the new Golemist. */
static void create(struct screen *screen, const char *admission)
{
    struct sign_in *sign_in = screen->state;
    char token[TOKEN_SIZE];
    token_generate(token);
    if (!keep_token(screen, token)) {
        return;
    }
    struct json *params = params_string("name", sign_in->name);
    json_add_string(params, "token", token);
    if (admission != NULL) {
        json_add_string(params, steps[sign_in->step].parameter, admission);
    }
    sign_in->waiting = true;
    screen_request(screen, "account.create", params, on_created);
}

static void take_name(struct screen *screen, const char *text)
{
    struct sign_in *sign_in = screen->state;
    char name[NAME_SIZE];
    if (!text_normalise_name(text, name, &sign_in->refusal)) {
        return;
    }
    memcpy(sign_in->name, name, sizeof name);
    struct json *arenas = logins_load(NULL);
    const char *token =
        json_string(logins_find(arenas, link_arena(app_link(screen->app)), name), NULL);
    if (token != NULL) {
        sign_in->waiting = true;
        screen_request(screen, "account.login", params_string("token", token), on_login);
    } else {
        create(screen, NULL);
    }
    json_free(arenas);
}

static void submit(struct screen *screen, const char *text)
{
    struct sign_in *sign_in = screen->state;
    if (sign_in->step == ASK_NAME) {
        take_name(screen, text);
    } else if (sign_in->step == ASK_PASSWORD) {
        struct json *params = params_string("name", sign_in->name);
        json_add_string(params, "password", text);
        sign_in->waiting = true;
        screen_request(screen, "account.login", params, on_login);
    } else {
        create(screen, text);
    }
}

void sign_in_describe_arena(const struct app *app, struct view *view)
{
    const struct link *link = app_link(app);
    line_text(&view->title, STYLE_STRONG, "%s",
              json_get_string(link_hello(link), "server", "Golemist Arena"));
    if (link_server_key(link) != NULL) {
        line_text(&view->status, STYLE_GOOD,
                  link_server_verified(link) ? "encrypted, verified" : "encrypted, key pinned");
    }
    art_golems(view);
    const char *motd = json_get_string(link_hello(link), "motd", "");
    if (motd[0] != '\0') {
        struct pane *pane = view_pane(view, PLACE_TOP, NULL);
        pane->centred = true;
        pane_paragraphs(pane, STYLE_ACCENT, motd);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct sign_in *sign_in = screen->state;
    view->layout = LAYOUT_POSTER;
    sign_in_describe_arena(screen->app, view);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    if (sign_in->waiting) {
        pane_text(pane, STYLE_NORMAL, "Waking the golems…");
        return;
    }
    bool asks_name = sign_in->step == ASK_NAME;
    pane_text(pane, STYLE_TITLE, "Welcome, %s", asks_name ? "Golemist" : sign_in->name);
    pane_text(pane, STYLE_NORMAL, "%s", steps[sign_in->step].explanation);
    view_field(view, steps[sign_in->step].label, asks_name ? sign_in->name : NULL,
               asks_name ? TYPED_NAME_MAX_BYTES : PASSWORD_MAX_BYTES, submit);
    view->field.secret = sign_in->step == ASK_PASSWORD || sign_in->step == ASK_JOIN_PASSWORD;
    struct pane *foot = view_pane(view, PLACE_BOTTOM, NULL);
    foot->centred = true;
    pane_text(foot, STYLE_BAD, "%s", sign_in->refusal.text);
}

static void back(struct screen *screen)
{
    struct sign_in *sign_in = screen->state;
    struct screen *visit = visit_screen(screen->app);
    if (sign_in->waiting || (sign_in->step == ASK_NAME && screen->below == visit)) {
        screen_close(visit);
    } else if (sign_in->step == ASK_NAME) {
        screen_close(screen);
    } else {
        sign_in->step = ASK_NAME;
        sign_in->refusal.text[0] = '\0';
    }
}

void sign_in_open(struct app *app, const char *name)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct sign_in), .describe = describe, .back = back};
    struct screen *screen = screen_open(app, &type);
    if (name != NULL) {
        take_name(screen, name);
    }
}
