/* A dialog that joins a party by its code, and stays only to ask about hardcore. */
#include "client/screens/expedition/party_link.h"

#include <string.h>
#include <strings.h>

#include "client/link/invitation.h"
#include "client/screens/expedition/parts.h"
#include "common/base/text.h"

struct joining {
    char code[LINK_WORD_SIZE];
    bool is_hardcore;
};

static void on_answered(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result == NULL && strcmp(reply->reason, "hardcore_not_accepted") == 0) {
        ((struct joining *)screen->state)->is_hardcore = true;
        return;
    }
    screen_close(screen);
    if (reply->result != NULL)
        expedition_show(screen->app);
    else
        app_notice(screen->app, STYLE_BAD, "%s", reply->message);
}

static void join(struct screen *screen, const struct choice *accepting)
{
    struct json *params = params_string("code", ((const struct joining *)screen->state)->code);
    json_add_boolean(params, "hardcore", accepting != NULL);
    screen_request(screen, "expedition.join", params, on_answered);
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Joining the party");
    if (((const struct joining *)screen->state)->is_hardcore) {
        pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_WARNING,
                  "This is hardcore: if the party falls, its golems are gone for good.");
        view_row(view, screen_dismiss, "Stay at home");
        view_row(view, join, "Risk my golems");
    }
}

void party_link_follow(struct app *app, const char *code)
{
    static const struct screen_type type = {.state_size = sizeof(struct joining),
                                            .describe = describe};
    const struct expedition_view *own = mirror_expedition(app_mirror(app));
    if (own != NULL && own->state != EXPEDITION_OVER && own->code != NULL &&
        strcasecmp(own->code, code) == 0) {
        expedition_show(app);
        return;
    }
    struct screen *screen = screen_open(app, &type);
    struct joining *joining = screen->state;
    text_copy(joining->code, sizeof joining->code, code);
    join(screen, NULL);
}
