/* Challenges and invitations from other players. */
#include "client/screens/home/invitations.h"

#include <string.h>

#include "client/screens/arena/my_room.h"
#include "client/screens/arena/queue.h"

enum {
    KEY = '!'
};

static const struct field invitation_fields[] = {
    {FIELD(invitation, from)},
    {FIELD(invitation, room), OPTIONAL},
    {FIELD(invitation, mode), AS_WORD(match_mode_words), OPTIONAL},
    FIELDS_END,
};

static const char *wording(const struct invitation *invitation)
{
    if (invitation->room == 0)
        return "asks you to play ranked together";
    return invitation->mode == MODE_CAMPAIGN ? "invites you to the campaign" : "challenges you";
}

/* Removes a player's invitation, and returns it. */
static struct invitation withdraw(struct invitations *invitations, const char *from)
{
    struct invitation found = {0};
    int kept = 0;
    for (int i = 0; i < invitations->count; i++)
        if (strcmp(invitations->each[i].from, from) == 0)
            found = invitations->each[i];
        else
            invitations->each[kept++] = invitations->each[i];
    invitations->count = kept;
    return found;
}

void invitations_take(struct invitations *invitations, struct app *app, const char *method,
                      const struct json *params)
{
    bool is_new =
        strcmp(method, "challenge.received") == 0 || strcmp(method, "ranked.invited") == 0;
    struct invitation invitation = {0};
    if ((!is_new && strcmp(method, "challenge.declined") != 0) ||
        !fields_decode(invitation_fields, params, &invitation, NULL, NULL))
        return;
    if (!is_new) {
        app_notice(app, STYLE_WARNING, "%s has declined.", invitation.from);
        return;
    }
    const struct room_view *room = app_room(app);
    if (room != NULL && room->room == invitation.room && room->battle != 0) {
        app_notice(app, STYLE_GOOD, "%s lets you in. You can take over a golem now.",
                   invitation.from);
        return;
    }
    withdraw(invitations, invitation.from);
    struct invitation oldest = invitations->each[0];
    if (invitations->count == INVITATIONS_MAX)
        withdraw(invitations, oldest.from);
    invitations->each[invitations->count++] = invitation;
    app_notice(app, STYLE_ACCENT, "%s %s. Answer with %c in the Workshop or a room.",
               invitation.from, wording(&invitation), KEY);
    app_ring(app);
}

static struct invitations *invitations_of(const struct screen *screen)
{
    return *(struct invitations **)screen->state;
}

static void answer(struct screen *screen, const struct choice *row)
{
    struct app *app = screen->app;
    int64_t room = withdraw(invitations_of(screen), row->id).room;
    screen_close(screen);
    bool accepts = row->number != 0;
    if (accepts && room != 0)
        my_room_enter(app, "room.join", params_integer("room", room));
    else if (accepts)
        queue_open(app, row->id);
    else if (room != 0)
        link_call(app_link(app), "challenge.decline", params_integer("room", room), NULL, NULL);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct invitations *invitations = invitations_of(screen);
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Invitations");
    FOR_EACH (invitation, invitation, invitations->each, invitations->count) {
        view_heading(view, "%s %s", invitation->from, wording(invitation));
        struct choice *accept = view_row(view, answer, "Accept");
        accept->number = 1;
        choice_set_id(accept, invitation->from);
        choice_set_id(view_row(view, answer, "Decline"), invitation->from);
    }
}

static void open_invitations(struct screen *screen, const struct choice *key)
{
    static const struct screen_type type = {
        .state_size = sizeof key->subject,
        .help = "Accepting takes you out of the room that you are in.",
        .describe = describe};
    *(struct invitations **)screen_open(screen->app, &type)->state = key->subject;
}

void invitations_add_key(struct invitations *invitations, struct view *view)
{
    if (invitations->count > 0)
        view_key(view, KEY, "invitation", open_invitations)->subject = invitations;
}
