/* Waiting for a ranked match. The home screen opens the room when one is found. */
#include "client/screens/arena/queue.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/screen.h"
#include "client/link/link.h"
#include "common/base/text.h"
#include "common/json/json.h"

struct queue {
    char friend[NAME_SIZE]; /* empty when alone */
    bool duels_only;
};

static void on_joined(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result == NULL && strcmp(reply->reason, LINK_REASON_CONNECTION_LOST) != 0) {
        app_notice(screen->app, STYLE_BAD, "%s", reply->message);
        screen_close(screen);
    }
}

static void join(struct screen *screen)
{
    const struct queue *queue = screen->state;
    screen_request(screen, "ranked.join",
                   queue->friend[0] != '\0' ? params_string("friend", queue->friend)
                   : queue->duels_only      ? params_boolean("duels_only", true)
                                            : NULL,
                   on_joined);
}

static void leave(struct screen *screen)
{
    link_call(app_link(screen->app), "ranked.leave", NULL, NULL, NULL);
    screen_close(screen);
}

static void toggle_duels_only(struct screen *screen, const struct choice *key)
{
    (void)key;
    struct queue *queue = screen->state;
    queue->duels_only = !queue->duels_only;
    join(screen);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct queue *queue = screen->state;
    view->layout = LAYOUT_POSTER;
    view->back_label = "leave the queue";
    line_text(&view->title, STYLE_STRONG, "Ranked match");
    view_picture(view, PICTURE_GOLEMS);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    if (queue->friend[0] != '\0')
        pane_text(pane, STYLE_TITLE, "Looking for opponents, once %s is in too…", queue->friend);
    else
        pane_text(pane, STYLE_TITLE, "Looking for an opponent…");
    pane_text(pane, STYLE_DIM, "The search widens as you wait. The bell rings when it ends.");
    if (queue->friend[0] == '\0') {
        if (!queue->duels_only)
            pane_text(pane, STYLE_DIM,
                      "If a pair is waiting, you may be given a partner to meet them.");
        view_key(view, 'd', queue->duels_only ? "meet pairs too" : "duels only", toggle_duels_only);
    }
    if (!app_is_plain(screen->app)) {
        uint64_t waited_ms = app_now_ms(screen->app) - screen->opened_ms;
        int seconds = (int)(waited_ms / 1000);
        line_text(&view->status, STYLE_NORMAL, "%d:%02d", seconds / 60, seconds % 60);
        app_redraw_in(screen->app, 1000 - waited_ms % 1000);
    }
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    if (strcmp(method, "ranked.cancelled") == 0) {
        app_notice(screen->app, STYLE_WARNING, "%s has left the queue.",
                   json_get_string(params, "friend", ""));
        screen_close(screen);
    }
}

static bool busy(const struct screen *screen)
{
    (void)screen;
    return true;
}

void queue_open(struct app *app, const char *friend)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct queue),
        .help = "You field your ranked team, and your rating moves with the result. Leaving or "
                "stalling a match forfeits it.",
        .describe = describe,
        .back = leave,
        .notified = notified,
        .reconnected = join, /* going offline leaves the queue */
        .busy = busy,
    };
    struct screen *screen = screen_open(app, &type);
    struct queue *queue = screen->state;
    text_copy(queue->friend, sizeof queue->friend, friend != NULL ? friend : "");
    join(screen);
}
