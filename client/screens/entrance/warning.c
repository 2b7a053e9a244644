/* The warning shown when a server may not be the arena that it claims to be. */
#include "client/screens/entrance/warning.h"

#include <strings.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/screens/entrance/stay.h"

#define CONSENT "trust"

struct warning {
    enum trust trust;
    char old_key[TLS_FINGERPRINT_SIZE];
};

static void leave(struct screen *screen)
{
    struct screen *stay = stay_screen(screen->app);
    if (stay->below == NULL)
        app_fail(screen->app, "The server did not prove that it is the arena you know.");
    screen_close(stay);
}

static void choose_leave(struct screen *screen, const struct choice *row)
{
    (void)row;
    leave(screen);
}

static void take_consent(struct screen *screen, const char *text)
{
    if (strcasecmp(text, CONSENT) == 0)
        stay_trust(screen->app);
}

/* A word has to be typed, so that neither a habit of pressing Enter nor a script can consent. */
static void ask_consent(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen, &(struct question){
                           .title = "Trust this server?",
                           .text = "It will be sent your login. Type " CONSENT " to go on.",
                           .label = "Answer",
                           .limit_bytes = NAME_SIZE,
                           .answered = take_consent,
                       });
}

static void describe_changed_key(const struct warning *warning, const struct link *link,
                                 struct pane *pane)
{
    pane_text(pane, STYLE_BAD, "!!! WARNING: THE KEY OF THIS ARENA HAS CHANGED !!!");
    pane_line(pane);
    pane_text(pane, STYLE_NORMAL,
              "Someone may be posing as %s to steal your login. Or the host has replaced the key: "
              "ask them whether the new one is what `golemistd admin status` shows.",
              link_address(link));
    pane_line(pane);
    pane_text(pane, STYLE_DIM, "Was %s", warning->old_key);
    pane_text(pane, STYLE_WARNING, "Now %s", link_server_key(link));
}

static void describe(struct screen *screen, struct view *view)
{
    const struct warning *warning = screen->state;
    const struct link *link = app_link(screen->app);
    view->layout = LAYOUT_POSTER;
    view->back_label = "leave";
    line_text(&view->title, STYLE_STRONG, "Warning");
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    if (warning->trust == TRUST_KEY_CHANGED) {
        describe_changed_key(warning, link, pane);
    } else {
        pane_text(pane, STYLE_WARNING, "You know this arena from another address.");
        pane_line(pane);
        pane_text(pane, STYLE_NORMAL,
                  "The server at %s says that it is an arena where you have played, but no key "
                  "proves it. Go on only if you know that the arena has moved.",
                  link_address(link));
    }
    pane_line(pane);
    pane_text(pane, STYLE_NORMAL, "Your login has not been sent.");
    view_row(view, choose_leave, "Leave");
    view_row(view, ask_consent, "Trust it from now on…");
}

void warning_open(struct app *app, enum trust trust, const char *old_key)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct warning),
        .help = "The game remembers each arena's key from your first stay, as ssh does, and sends "
                "a login only to the server that issued it.",
        .describe = describe,
        .back = leave,
    };
    struct warning *warning = screen_open(app, &type)->state;
    warning->trust = trust;
    text_copy(warning->old_key, sizeof warning->old_key, old_key != NULL ? old_key : "");
}
