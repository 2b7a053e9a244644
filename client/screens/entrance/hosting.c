/* Opening the user's own arena to friends, and closing it again. */
#include "client/screens/entrance/hosting.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/screens/entrance/share.h"
#include "client/screens/entrance/stay.h"

/* The part of admin.status that is about the router. */
struct internet_view {
    const char *state, *note;
};

static const struct field internet_view_fields[] = {
    {FIELD(internet_view, state), KEY("internet"), DEFAULT_TEXT("off")},
    {FIELD(internet_view, note), KEY("internet_note"), DEFAULT_TEXT("")},
    FIELDS_END,
};

static struct json *open_params(const struct app *app, bool keep)
{
    struct json *params = params_boolean("keep", keep);
    if (stay_plan(app)->listen != NULL)
        json_add_string(params, "listen", stay_plan(app)->listen);
    return params;
}

/* The status is the stay's, so that it outlasts the screen that asked for it. */
static void on_status(struct screen *screen, const struct json *status)
{
    screen_keep(stay_screen(screen->app), SHAPE(status_view), status);
    screen_keep(stay_screen(screen->app), SHAPE(internet_view), status);
}

static void fetch_status(struct app *app)
{
    screen_call(stay_screen(app), "admin.status", NULL, on_status);
}

/* NULL unless the player's own arena is open to friends. */
static const struct status_view *open_status(const struct app *app)
{
    const struct status_view *status = FETCHED(stay_screen(app), status_view);
    return status != NULL && status->is_open ? status : NULL;
}

static void on_access_changed(struct screen *screen, const struct json *result)
{
    (void)result;
    fetch_status(screen->app);
    share_renew(screen->app);
}

static bool internet_is(const struct app *app, const char *state)
{
    const struct internet_view *internet = FETCHED(stay_screen(app), internet_view);
    return strcmp(internet != NULL ? internet->state : "off", state) == 0;
}

/* A server that has been restarted must be asked again for whatever the last one did. */
static bool wants_internet(const struct app *app)
{
    return open_status(app) != NULL ? !internet_is(app, "off") : stay_plan(app)->opens_to_internet;
}

static void on_opened(struct screen *stay, const struct link_reply *reply)
{
    if (reply->result != NULL && wants_internet(stay->app))
        screen_call(stay, "admin.set_internet", params_boolean("open", true), on_access_changed);
    if (reply->result != NULL)
        on_status(stay, reply->result);
    if (reply->result != NULL || strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) == 0)
        return;
    if (stay->below == NULL && link_login(app_link(stay->app)) == NULL)
        app_fail(stay->app, reply->message);
    else
        app_notice(stay->app, STYLE_BAD, "Friends cannot join. %s", reply->message);
}

void hosting_connect(struct screen *stay, bool hosts)
{
    if (hosts)
        screen_request(stay, "admin.open", open_params(stay->app, false), on_opened);
    else
        fetch_status(stay->app);
}

bool hosting_is_open(const struct app *app)
{
    return open_status(app) != NULL;
}

/* The end of the screen's link, if that leads into a room or a party; otherwise NULL. */
static const char *fragment_of_room(const struct screen *screen)
{
    const struct link_view *link = FETCHED(screen, link_view);
    struct invited_address parsed;
    if (link == NULL || !invited_address_parse(link->url, &parsed, NULL))
        return NULL;
    const struct link_place *place = &parsed.place;
    return place->room != 0 || place->room_code[0] || place->party_code[0] ? strchr(link->url, '#')
                                                                           : NULL;
}

static void add_command(const struct screen *screen, struct line *line,
                        const struct join_way_view *way)
{
    const char *fragment = fragment_of_room(screen);
    if (fragment != NULL)
        line_text(line, STYLE_KEY, "golemist join '%s%s'", way->address, fragment);
    else
        line_text(line, STYLE_KEY, "%s", way->command);
}

static const char *where_words(const struct join_way_view *way)
{
    return strcmp(way->scope, "lan") == 0             ? " on this network"
           : strcmp(way->scope, "this_computer") == 0 ? " on this computer"
                                                      : "";
}

void hosting_add_join_line(const struct screen *screen, struct pane *pane)
{
    const struct status_view *status = open_status(screen->app);
    if (status == NULL || status->join_count == 0)
        return;
    const struct join_way_view *way = &status->join[0];
    /* The command has a line to itself, so that it can be copied in one piece. */
    pane_text(pane, STYLE_NORMAL, "In a terminal%s, friends type:", where_words(way));
    add_command(screen, pane_line(pane), way);
}

static void on_stopped(struct screen *screen, const struct json *result)
{
    (void)result;
    fetch_status(screen->app);
    screen_close(screen);
    app_notice(screen->app, STYLE_NORMAL, "Your arena is closed to guests. Their golems are kept.");
}

static void stop(struct screen *screen, const struct choice *row)
{
    (void)row;
    screen_call(screen, "admin.close", NULL, on_stopped);
}

static void on_invited(struct screen *screen)
{
    dialog_tell(screen->app, "Invitation", "This code lets one newcomer in:\n\n  %s",
                FETCHED(screen, code_view)->code);
}

static void invite(struct screen *screen, const struct choice *row)
{
    (void)row;
    screen_fetch(screen, "admin.invite", NULL, SHAPE(code_view), on_invited);
}

static void on_code_made(struct screen *screen)
{
    const struct code_view *made = FETCHED(screen, code_view);
    dialog_tell(screen->app, "Let a friend back in",
                "They type their name, and then this login code:\n\n  %s\n\n"
                "It works once, within %d minutes.",
                made->code, made->minutes);
}

static void make_code(struct screen *screen, const char *name)
{
    screen_fetch(screen, "admin.login_code", params_string("name", name), SHAPE(code_view),
                 on_code_made);
}

static void ask_whom(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){
                           .title = "Let a friend back in",
                           .text = "For one who has lost their login, or is on another device.",
                           .label = "Their name",
                           .limit_bytes = NAME_SIZE - 1,
                           .answered = make_code});
}

static void on_revoked(struct screen *screen, const struct json *result)
{
    on_access_changed(screen, result);
    app_notice(screen->app, STYLE_NORMAL, "Earlier invitations and join commands are ended.");
}

static void revoke_invitations(struct screen *screen)
{
    screen_call(screen, "admin.revoke_invites", NULL, on_revoked);
}

static void ask_revoke(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_confirm(screen, "End them", revoke_invitations,
                   "Invitations and join commands that you have handed out will admit nobody new. "
                   "Those who have joined can still play.");
}

static void set_invite_only(struct screen *screen, const struct choice *row)
{
    screen_call(screen, "admin.set_invite_only", params_boolean("invite_only", row->number != 0),
                on_access_changed);
}

static void set_internet(struct screen *screen, const struct choice *row)
{
    screen_call(screen, "admin.set_internet", params_boolean("open", row->number != 0),
                on_access_changed);
}

static void describe_internet(const struct app *app, struct view *view, struct pane *pane)
{
    bool is_off = internet_is(app, "off"), is_open = internet_is(app, "open");
    bool has_failed = !is_off && !is_open && !internet_is(app, "asking");
    if (!is_off) {
        enum style style = has_failed ? STYLE_WARNING : is_open ? STYLE_GOOD : STYLE_NORMAL;
        pane_text(pane, style, "%s", FETCHED(stay_screen(app), internet_view)->note);
    }
    struct choice *row = view_row(view, set_internet,
                                  is_off       ? "Open to the internet"
                                  : has_failed ? "Ask the router again"
                                               : "Close to the internet");
    row->number = is_off || has_failed;
    row->key = 'i';
    if (has_failed)
        view_row(view, set_internet, "Stop asking the router");
}

static void describe_hosting(struct screen *screen, struct view *view)
{
    const struct status_view *status = open_status(screen->app);
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Hosting");
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    view_row(view, screen_dismiss, "Back");
    if (status == NULL) {
        pane_text(pane, STYLE_NORMAL, "Your arena is not open to friends.");
        return;
    }
    describe_internet(screen->app, view, pane);
    const struct link_view *link = FETCHED(screen, link_view);
    if (link != NULL)
        line_text(pane_text(pane, STYLE_NORMAL, "Friends open: "), STYLE_KEY, "%s", link->url);
    FOR_EACH (join_way_view, way, status->join, status->join_count) {
        pane_text(pane, STYLE_NORMAL, "In a terminal%s, they type:", where_words(way));
        add_command(screen, pane_line(pane), way);
    }
    pane_line(pane);
    pane_text(pane, STYLE_DIM, "Its key is %s", status->fingerprint);
    bool invite_only = strcmp(status->access, "invite") == 0;
    view_row(view, set_invite_only,
             invite_only ? "Stop asking everyone for an invitation" : "Let only the invited in")
        ->number = !invite_only;
    if (invite_only)
        view_row(view, invite, "Make an invitation");
    view_row(view, ask_revoke, "End all invitations");
    view_row(view, ask_whom, "Let a friend back in");
    view_row(view, stop, "Stop hosting");
}

static bool is_asking_router(const struct screen *screen)
{
    return internet_is(screen->app, "asking");
}

static const struct screen_type hosting_type = {
    .help = "The join command carries an invitation, which lasts at least a week. Without one, "
            "only this network can join.\n\n"
            "\"Open to the internet\" asks your router to forward the arena's port, until you "
            "close it or stop hosting. If friends cannot get in, golemistd doctor says why. They "
            "can check the key with golemist join --fingerprint.",
    .describe = describe_hosting,
    .notified = share_notified,
    .busy = is_asking_router,
};

void hosting_show(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    struct screen *hosting = screen_open(screen->app, &hosting_type);
    screen_call(hosting, "admin.open", open_params(screen->app, false), on_status);
    share_fetch(hosting);
    share_fetch(screen); /* a room has had no link to show until now */
}

void hosting_notified(struct screen *stay, const char *method, const struct json *params)
{
    if (strcmp(method, "admin.internet_changed") != 0)
        return;
    fetch_status(stay->app);
    const char *state = json_get_string(params, "internet", "");
    /* A notice is too short for the cause and its cure. */
    if (screen_find(stay->app, &hosting_type) != NULL)
        return;
    if (strcmp(state, "open") == 0)
        app_notice(stay->app, STYLE_GOOD, "Your arena is open to the internet.");
    else if (strcmp(state, "off") != 0)
        app_notice(stay->app, STYLE_WARNING, "Not open to the internet: see Hosting, in the menu.");
}

struct farewell {
    void (*leave)(struct app *app);
};

static void on_settled(struct screen *screen, const struct link_reply *reply)
{
    (void)reply; /* whatever the server says, the player wants to go */
    ((struct farewell *)screen->state)->leave(screen->app);
}

static void settle(struct screen *screen, const struct choice *row)
{
    bool keep = row->number != 0;
    screen_request(screen, keep ? "admin.open" : "admin.close",
                   keep ? open_params(screen->app, true) : NULL, on_settled);
}

static void describe_farewell(struct screen *screen, struct view *view)
{
    (void)screen;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "You are hosting");
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL,
              "Should the arena stay open for your guests? Everyone's progress is kept either way. "
              "To close it later, host again.");
    view_row(view, settle, "Keep it running")->number = 1;
    view_row(view, settle, "Close the arena");
}

void hosting_leave(struct app *app, void (*leave)(struct app *app))
{
    static const struct screen_type type = {.state_size = sizeof(struct farewell),
                                            .describe = describe_farewell};
    if (open_status(app) == NULL)
        leave(app);
    else
        ((struct farewell *)screen_open(app, &type)->state)->leave = leave;
}
