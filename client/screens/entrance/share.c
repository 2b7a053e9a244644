#include "client/screens/entrance/share.h"

#include <string.h>

#include "client/core/front.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/stay.h"

/* The part of arena.link that is there only while a router forwards the port. */
struct local_link_view {
    const char *local_url;
};

static const struct field local_link_view_fields[] = {
    {FIELD(local_link_view, local_url), OPTIONAL},
    FIELDS_END,
};

struct share {
    const char *title;
    struct json *params;
    bool has_link;
};

bool share_is_possible(const struct app *app)
{
    return stay_screen(app) != NULL && (stay_plan(app)->kind == STAY_JOIN || hosting_is_open(app));
}

static void request(struct screen *screen, struct json *params,
                    void (*answered)(struct screen *, const struct link_reply *))
{
    json_add_string(params, "address", link_address(app_link(screen->app)));
    screen_request(screen, "arena.link", params, answered);
}

static void keep(struct screen *screen, const struct link_reply *reply)
{
    if (reply->result != NULL) {
        screen_keep(screen, SHAPE(link_view), reply->result);
        screen_keep(screen, SHAPE(local_link_view), reply->result);
    }
}

void share_fetch(struct screen *screen)
{
    request(screen, json_new_object(), keep);
}

static bool changes_links(const char *method)
{
    return strcmp(method, "admin.internet_changed") == 0;
}

void share_notified(struct screen *screen, const char *method, const struct json *params)
{
    (void)params;
    if (changes_links(method))
        share_fetch(screen);
}

static void on_answered(struct screen *screen, const struct link_reply *reply)
{
    keep(screen, reply);
    ((struct share *)screen->state)->has_link = true;
    if (reply->result == NULL) {
        app_notice(screen->app, STYLE_BAD, "%s", reply->message);
        screen_close(screen);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct share *share = screen->state;
    const struct link_view *link = FETCHED(screen, link_view);
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG, "%s", share->title);
    if (!share->has_link || link == NULL)
        return;
    view_share(view, link->url, &link->qr);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    pane_text(pane, STYLE_KEY, "%s", link->url);
    if (link->note[0] != '\0')
        pane_text(pane, STYLE_DIM, "%s", link->note);
    const struct local_link_view *local = FETCHED(screen, local_link_view);
    if (local != NULL && local->local_url != NULL)
        pane_text(pane, STYLE_DIM, "On its own network: %s", local->local_url);
    if (hosting_is_open(screen->app) && strncmp(link->url, "https:", strlen("https:")) != 0)
        view_key(view, 'f', "friends elsewhere", hosting_show);
}

static void request_again(struct screen *screen)
{
    request(screen, json_copy(((struct share *)screen->state)->params), on_answered);
}

void share_renew(struct app *app)
{
    for (struct screen *screen = app_top(app); screen != NULL; screen = screen->below)
        if (screen->type->describe == describe)
            request_again(screen);
        else if (FETCHED(screen, link_view) != NULL)
            share_fetch(screen);
}

static void notified(struct screen *screen, const char *method, const struct json *params)
{
    (void)params;
    if (changes_links(method))
        request_again(screen);
}

static void destroy(struct screen *screen)
{
    json_free(((struct share *)screen->state)->params);
}

void share_open(struct app *app, const char *title, struct json *params)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct share),
        .help = "A friend opens the link in any browser, or points a phone's camera at the code. "
                "In a terminal, golemist join takes the link too.",
        .describe = describe,
        .notified = notified,
        .destroy = destroy,
    };
    struct screen *screen = screen_open(app, &type);
    *(struct share *)screen->state = (struct share){.title = title, .params = json_copy(params)};
    request(screen, params, on_answered);
}

void share_room(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    share_open(screen->app, "Invite a friend", json_new_object());
}

void share_offer(const struct screen *screen, struct view *view)
{
    if (share_is_possible(screen->app))
        view_key(view, SHARE_KEY, "invite a friend", share_room);
}
