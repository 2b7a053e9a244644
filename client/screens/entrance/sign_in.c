/* Logging in from a name alone. */
#include "client/screens/entrance/sign_in.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/invitation.h"
#include "client/link/logins.h"
#include "client/screens/entrance/password.h"
#include "client/screens/entrance/stay.h"
#include "common/base/text.h"

enum {
    TYPED_NAME_MAX_BYTES = 256
};

enum step {
    ASK_NAME,
    ASK_PASSWORD,
    ASK_LOGIN_CODE,
    ASK_JOIN_PASSWORD,
    ASK_INVITE,
};

static const struct {
    const char *label;
    const char *explanation;
    const char *reasons[2]; /* the refusals that lead here */
} steps[] = {
    [ASK_NAME] = {"Your name",
                  "A new name makes a new Golemist, with three golems ready to fight.",
                  {"", ""}},
    [ASK_PASSWORD] = {"Password",
                      "That name is taken here. If it is yours, give its password.\n"
                      "To use a login code from another device, leave this empty.",
                      {"name_taken", "wrong_password"}},
    [ASK_LOGIN_CODE] =
        {"Login code",
         "That name is taken here. If it is yours, get a code where you are logged in:\n"
         "\"Play on another device\" is in the menu. Failing that, ask the host.",
         {"no_password", "wrong_login_code"}},
    [ASK_JOIN_PASSWORD] = {"Join password",
                           "This arena is private. Its host has the password.",
                           {"join_password_required", "wrong_join_password"}},
    [ASK_INVITE] = {"Invitation code",
                    "This arena is private. Ask its host for a link, the join command, or a code.",
                    {"invite_required", "wrong_invite"}},
};

struct sign_in {
    enum step step;
    char name[NAME_SIZE];
    char link_owner[NAME_SIZE]; /* empty unless the arena has said */
    bool waiting;
    struct problem refusal;
};

static bool keep_token(struct screen *screen, const char *token)
{
    struct sign_in *sign_in = screen->state;
    return logins_set_token(app_link(screen->app), sign_in->name, token, &sign_in->refusal);
}

static void take_refusal(struct screen *screen, const struct link_reply *reply)
{
    struct sign_in *sign_in = screen->state;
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
    /* No password is asked for where it could be overheard. */
    const struct hello_view *hello = link_hello(app_link(screen->app));
    bool is_admission = sign_in->step == ASK_INVITE || sign_in->step == ASK_JOIN_PASSWORD;
    if (sign_in->step == ASK_PASSWORD &&
        (hello->is_exposed || !json_get_boolean(reply->data, "has_password", true)))
        sign_in->step = ASK_LOGIN_CODE;
    else if (is_admission && !hello->is_exposed && strcmp(hello->access, "password") == 0)
        sign_in->step = ASK_JOIN_PASSWORD;
    else if (is_admission)
        sign_in->step = ASK_INVITE;
}

static void on_login(struct screen *screen, const struct link_reply *reply)
{
    struct sign_in *sign_in = screen->state;
    if (reply->result != NULL) {
        stay_enter(screen->app, false);
        return;
    }
    take_refusal(screen, reply);
    if (strcmp(reply->reason, "unknown_token") == 0 && keep_token(screen, NULL))
        problem_describe(&sign_in->refusal, "The arena no longer knows this computer's login.");
}

/* `proof` names the parameter that carries `text`. The host needs none. */
static void log_in(struct screen *screen, const char *proof, const char *text)
{
    struct sign_in *sign_in = screen->state;
    struct json *params = params_string("name", sign_in->name);
    if (proof != NULL)
        json_add_string(params, proof, text);
    sign_in->waiting = true;
    screen_request(screen, "account.login", params, on_login);
}

static void log_in_as_host(struct screen *screen)
{
    log_in(screen, NULL, NULL);
}

/* On the user's own arena, a name is enough. While other logins are still here, nothing seems lost
 * and the name may well be a guest's, so it asks first. */
static void reclaim(struct screen *screen)
{
    struct sign_in *sign_in = screen->state;
    sign_in->step = ASK_NAME;
    struct logins logins = logins_load(app_link(screen->app), NULL);
    if (logins_find(&logins, app_link(screen->app), NULL) == NULL) {
        log_in_as_host(screen);
    } else {
        dialog_confirm(screen, "Play as them", log_in_as_host,
                       "%s is in your arena already, and may be a guest's Golemist.",
                       sign_in->name);
    }
    logins_free(&logins);
}

static void on_created(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result != NULL) {
        stay_enter(screen->app, true);
    } else if (strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) == 0 ||
               keep_token(screen, NULL)) {
        take_refusal(screen, reply);
        if (strcmp(reply->reason, "name_taken") == 0 && stay_plan(screen->app)->kind != STAY_JOIN)
            reclaim(screen);
    } else {
        ((struct sign_in *)screen->state)->waiting = false;
    }
}

/* What was typed may be the join password, an invitation, or a whole join command. */
static void add_admission(struct json *params, enum step step, const char *typed)
{
    if (step == ASK_JOIN_PASSWORD)
        json_add_string(params, "join_password", typed);
    struct invited_address pasted;
    if (invited_address_parse(typed, &pasted, NULL) && pasted.invitation[0] != '\0')
        json_add_string(params, "invite", pasted.invitation);
    else if (strlen(typed) < INVITATION_SIZE)
        json_add_string(params, "invite", typed);
}

static void add_invitation(const struct app *app, struct json *params)
{
    if (stay_invitation(app) != NULL && strcmp(link_hello(app_link(app))->access, "open") != 0)
        json_add_string(params, "invite", stay_invitation(app));
}

/* The token is ours and is saved first, so that a lost reply cannot strand the new Golemist. */
static void create(struct screen *screen, const char *typed)
{
    struct sign_in *sign_in = screen->state;
    char token[TOKEN_SIZE];
    link_make_token(app_link(screen->app), token);
    if (!keep_token(screen, token))
        return;
    struct json *params = params_string("name", sign_in->name);
    json_add_string(params, "token", token);
    if (typed != NULL)
        add_admission(params, sign_in->step, typed);
    else
        add_invitation(screen->app, params);
    sign_in->waiting = true;
    screen_request(screen, "account.create", params, on_created);
}

static void take_name(struct screen *screen, const char *text)
{
    struct sign_in *sign_in = screen->state;
    char name[NAME_SIZE];
    if (!text_normalise_name(text, name, &sign_in->refusal))
        return;
    memcpy(sign_in->name, name, sizeof name);
    struct logins logins = logins_load(app_link(screen->app), NULL);
    const struct known_login *login = logins_find(&logins, app_link(screen->app), name);
    if (login != NULL) {
        sign_in->waiting = true;
        screen_request(screen, "account.login", params_string("token", login->token), on_login);
    } else {
        create(screen, NULL);
    }
    logins_free(&logins);
}

static void submit(struct screen *screen, const char *text)
{
    struct sign_in *sign_in = screen->state;
    if (sign_in->step == ASK_NAME) {
        take_name(screen, text);
    } else if (sign_in->step == ASK_PASSWORD && text[0] == '\0') {
        sign_in->step = ASK_LOGIN_CODE;
        sign_in->refusal.text[0] = '\0';
    } else if (sign_in->step == ASK_PASSWORD || sign_in->step == ASK_LOGIN_CODE) {
        log_in(screen, sign_in->step == ASK_PASSWORD ? "password" : "code", text);
    } else {
        create(screen, text);
    }
}

static bool leads_to_someone(const struct link_place *place)
{
    return place->room != 0 || place->room_code[0] != '\0' || place->party_code[0] != '\0';
}

static void on_owner(struct screen *screen, const struct link_reply *reply)
{
    struct sign_in *sign_in = screen->state;
    text_copy(sign_in->link_owner, sizeof sign_in->link_owner,
              json_get_string(reply->result, "name", ""));
}

static void ask_whose_link(struct screen *screen, const struct link_place *place)
{
    struct json *params = place->party_code[0] != '\0'  ? params_string("party", place->party_code)
                          : place->room_code[0] != '\0' ? params_string("code", place->room_code)
                                                        : params_integer("room", place->room);
    add_invitation(screen->app, params);
    screen_request(screen, "arena.link_owner", params, on_owner);
}

void sign_in_describe_arena(const struct app *app, struct view *view)
{
    const struct link *link = app_link(app);
    line_text(&view->title, STYLE_STRONG, "%s", link_hello(link)->server);
    if (link_server_key(link) != NULL) {
        line_text(&view->status, STYLE_GOOD,
                  link_server_verified(link) ? "encrypted, verified" : "encrypted, key pinned");
    }
    view_picture(view, PICTURE_GOLEMS);
    const char *motd = link_hello(link)->motd;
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
    view->is_first = app_platform(screen->app)->is_web_page &&
                     (sign_in->waiting ||
                      (sign_in->step == ASK_NAME && screen->below == stay_screen(screen->app)));
    sign_in_describe_arena(screen->app, view);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    if (sign_in->waiting) {
        pane_text(pane, STYLE_NORMAL, "Waking the golems…");
        return;
    }
    bool asks_name = sign_in->step == ASK_NAME;
    pane_text(pane, STYLE_TITLE, "Welcome, %s", asks_name ? "Golemist" : sign_in->name);
    pane_paragraphs(pane, STYLE_NORMAL, steps[sign_in->step].explanation);
    const struct link_place *place = stay_place(screen->app);
    if (leads_to_someone(place) && sign_in->link_owner[0] != '\0')
        pane_text(pane, STYLE_GOOD, "Your link leads straight to %s's %s.", sign_in->link_owner,
                  place->party_code[0] != '\0' ? "party" : "room");
    else if (leads_to_someone(place))
        pane_text(pane, STYLE_GOOD, "Your link leads straight to your friend.");
    view_text_box(view, steps[sign_in->step].label, asks_name ? sign_in->name : NULL,
                  asks_name ? TYPED_NAME_MAX_BYTES : PASSWORD_MAX_BYTES, submit);
    view->text_box.secret = sign_in->step == ASK_PASSWORD || sign_in->step == ASK_JOIN_PASSWORD;
    struct pane *foot = view_pane(view, PLACE_BOTTOM, NULL);
    foot->centred = true;
    pane_text(foot, STYLE_BAD, "%s", sign_in->refusal.text);
}

static void back(struct screen *screen)
{
    struct sign_in *sign_in = screen->state;
    struct screen *stay = stay_screen(screen->app);
    if (sign_in->waiting || (sign_in->step == ASK_NAME && screen->below == stay)) {
        screen_close(stay);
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
    /* A link's login counts only for a stranger here, so it can never displace anyone's own. */
    const struct link_place *place = stay_place(app);
    if (name != NULL) {
        take_name(screen, name);
    } else if (screen->below == stay_screen(app) && place->login_code[0] != '\0') {
        text_copy(((struct sign_in *)screen->state)->name, NAME_SIZE, place->name);
        log_in(screen, "code", place->login_code);
    } else if (leads_to_someone(place)) {
        ask_whose_link(screen, place);
    }
}
