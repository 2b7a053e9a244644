/* Opening the user's own arena to friends, and closing it again. */
#include "client/screens/entrance/hosting.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/screens/entrance/visit.h"
#include "common/json/json.h"

static struct json *open_params(const struct app *app, bool keep)
{
    struct json *params = params_boolean("keep", keep);
    if (visit_plan(app)->listen != NULL)
        json_add_string(params, "listen", visit_plan(app)->listen);
    return params;
}

static void on_status(struct screen *screen, const struct json *status)
{
    visit_set_hosting(screen->app, status);
}

static void on_opened(struct screen *visit, const struct link_reply *reply)
{
    visit_set_hosting(visit->app, reply->result);
    if (reply->result != NULL || strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) == 0)
        return;
    if (visit->below == NULL && link_login(app_link(visit->app)) == NULL)
        app_fail(visit->app, reply->message);
    else
        app_notice(visit->app, STYLE_BAD, "Friends cannot join. %s", reply->message);
}

void hosting_connect(struct screen *visit, bool hosts)
{
    if (hosts)
        screen_request(visit, "admin.open", open_params(visit->app, false), on_opened);
    else
        screen_call(visit, "admin.status", NULL, on_status);
}

bool hosting_is_open(const struct app *app)
{
    return visit_hosting(app) != NULL;
}

static void add_way(struct line *line, const struct json *way)
{
    const char *scope = json_get_string(way, "scope", "");
    line_text(line, STYLE_KEY, "%s", json_get_string(way, "command", ""));
    line_text(line, STYLE_DIM, "%s",
              strcmp(scope, "lan") == 0             ? " (this network only)"
              : strcmp(scope, "this_computer") == 0 ? " (this computer only)"
                                                    : "");
}

void hosting_add_join_line(const struct app *app, struct pane *pane)
{
    const struct json *way = json_first(json_get(visit_hosting(app), "join"));
    if (way != NULL)
        add_way(pane_text(pane, STYLE_NORMAL, "Friends type: "), way);
}

static void on_stopped(struct screen *screen, const struct json *result)
{
    (void)result;
    visit_set_hosting(screen->app, NULL);
    screen_close(screen);
    app_notice(screen->app, STYLE_NORMAL, "Your arena is closed to guests. Their golems are kept.");
}

static void stop(struct screen *screen, const struct choice *row)
{
    (void)row;
    screen_call(screen, "admin.close", NULL, on_stopped);
}

static void on_invited(struct screen *screen, const struct json *result)
{
    dialog_tell(screen->app, "Invitation", "This code lets one newcomer in:\n\n  %s",
                json_get_string(result, "code", ""));
}

static void invite(struct screen *screen, const struct choice *row)
{
    (void)row;
    screen_call(screen, "admin.invite", NULL, on_invited);
}

static void on_access_changed(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_call(screen, "admin.status", NULL, on_status);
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

static void describe_hosting(struct screen *screen, struct view *view)
{
    const struct json *status = visit_hosting(screen->app);
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Hosting");
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    view_row(view, screen_dismiss, "Back");
    if (status == NULL) {
        pane_text(pane, STYLE_NORMAL, "Your arena is not open to friends.");
        return;
    }
    pane_text(pane, STYLE_NORMAL, "Your arena is open. Friends type one of these:");
    JSON_EACH (way, json_get(status, "join"))
        add_way(pane_text(pane, STYLE_NORMAL, "  "), way);
    pane_line(pane);
    pane_text(pane, STYLE_DIM, "Its key is %s", json_get_string(status, "fingerprint", ""));
    bool invite_only = strcmp(json_get_string(status, "access", ""), "invite") == 0;
    view_row(view, set_invite_only,
             invite_only ? "Stop asking everyone for an invitation" : "Let only the invited in")
        ->number = !invite_only;
    if (invite_only)
        view_row(view, invite, "Make an invitation");
    view_row(view, ask_revoke, "End all invitations");
    view_row(view, stop, "Stop hosting");
}

void hosting_show(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .help = "The join command carries an invitation, which lasts at least a week. Without one, "
                "only this network can join.\n\n"
                "Friends need one TCP port. From outside your network, that takes a forwarded port "
                "or a VPN. They can check the key with golemist join --fingerprint.",
        .describe = describe_hosting};
    screen_call(screen_open(screen->app, &type), "admin.open", open_params(screen->app, false),
                on_status);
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
    if (visit_hosting(app) == NULL)
        leave(app);
    else
        ((struct farewell *)screen_open(app, &type)->state)->leave = leave;
}
