/* Challenges and invitations from other players. */
#include "client/screens/arena/invitations.h"

#include <string.h>

#include "client/link/link.h"
#include "client/screens/arena/home.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/queue.h"
#include "common/json/json.h"

enum {
    MAX_INVITATIONS = 8,
    KEY = '!',
};

static const char *wording(const struct json *invitation)
{
    if (json_get(invitation, "room") == NULL)
        return "asks you to play ranked together";
    return party_is_campaign(invitation) ? "invites you to the campaign" : "challenges you";
}

/* Removes a player's invitation, and hands it to the caller. NULL when there is none. */
static struct json *withdraw(const struct app *app, const char *from)
{
    struct json *invitations = home_invitations(app);
    JSON_EACH (invitation, invitations)
        if (strcmp(json_get_string(invitation, "from", ""), from) == 0)
            return json_detach(invitations, invitation);
    return NULL;
}

static void receive(struct app *app, const struct json *invitation)
{
    struct json *invitations = home_invitations(app);
    const char *from = json_get_string(invitation, "from", "");
    json_free(withdraw(app, from));
    if (json_count(invitations) == MAX_INVITATIONS)
        json_free(json_detach(invitations, json_first(invitations)));
    json_add(invitations, NULL, json_copy(invitation));
    app_notice(app, STYLE_ACCENT, "%s %s. Answer with %c in the Workshop or a room.", from,
               wording(invitation), KEY);
    app_ring(app);
}

void invitations_take(struct app *app, const char *method, const struct json *params)
{
    if (strcmp(method, "challenge.received") == 0 || strcmp(method, "ranked.invited") == 0)
        receive(app, params);
    else if (strcmp(method, "challenge.declined") == 0)
        app_notice(app, STYLE_WARNING, "%s has declined.", json_get_string(params, "from", ""));
}

static void answer(struct screen *screen, const struct choice *row)
{
    struct app *app = screen->app;
    struct json *invitation = withdraw(app, row->id);
    int64_t room = json_get_integer(invitation, "room", -1);
    json_free(invitation);
    screen_close(screen);
    bool accepts = row->number != 0;
    if (accepts && room >= 0)
        party_enter(app, "room.join", params_integer("room", room));
    else if (accepts)
        queue_open(app, row->id);
    else if (room >= 0)
        link_call(app_link(app), "challenge.decline", params_integer("room", room), NULL, NULL);
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Invitations");
    JSON_EACH (invitation, home_invitations(screen->app)) {
        const char *from = json_get_string(invitation, "from", "");
        view_heading(view, "%s %s", from, wording(invitation));
        struct choice *accept = view_row(view, answer, "Accept");
        accept->number = 1;
        choice_set_id(accept, from);
        choice_set_id(view_row(view, answer, "Decline"), from);
    }
}

static void open_invitations(struct screen *screen, const struct choice *key)
{
    (void)key;
    static const struct screen_type type = {
        .help = "Accepting takes you out of the room that you are in.", .describe = describe};
    screen_open(screen->app, &type);
}

void invitations_add_key(const struct app *app, struct view *view)
{
    if (json_count(home_invitations(app)) > 0)
        view_key(view, KEY, "invitation", open_invitations);
}
