/* A stay at one arena: find it, connect, judge it, and hand over to the login. */
#include "client/screens/entrance/stay.h"

#include <string.h>

#include "client/link/invitation.h"
#include "client/link/logins.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/roster.h"
#include "client/screens/entrance/warning.h"

enum {
    LOCAL_TRIES = 10,
    LOCAL_RETRY_MS = 200,
    SECRET_SIZE = 257,
};

struct stay {
    struct stay_plan plan;
    char address[NET_ENDPOINT_TEXT_SIZE];
    char path[LINK_PATH_SIZE];
    char invitation[INVITATION_SIZE];
    struct link_place place;
    char name[NAME_SIZE]; /* of the last login, to come back as */
    char secret[SECRET_SIZE];
    int local_tries;
    bool connected; /* since the last start */
    bool was_connected;
    bool superseded;
    struct problem failure; /* empty while there is hope */
};

static const struct screen_type stay_type;

struct screen *stay_screen(const struct app *app)
{
    return screen_find(app, &stay_type);
}

static struct stay *stay_of(const struct app *app)
{
    return stay_screen(app)->state;
}

const struct stay_plan *stay_plan(const struct app *app)
{
    return &stay_of(app)->plan;
}

const char *stay_invitation(const struct app *app)
{
    const struct stay *stay = stay_of(app);
    return stay->invitation[0] != '\0' ? stay->invitation : NULL;
}

const struct link_place *stay_place(const struct app *app)
{
    return &stay_of(app)->place;
}

struct link_place stay_take_place(struct app *app)
{
    struct link_place place = stay_of(app)->place;
    stay_of(app)->place = (struct link_place){0};
    return place;
}

static bool is_at_own_arena(const struct stay *stay)
{
    return stay->plan.kind != STAY_JOIN;
}

static own_server_found_fn on_local_found;

static void find_own_server(struct screen *screen, uint64_t delay_ms)
{
    struct platform *platform = app_platform(screen->app);
    platform->find_own_server(platform, delay_ms, on_local_found, screen->app);
}

static void fail(struct screen *screen, const char *trouble)
{
    struct stay *stay = screen->state;
    problem_describe(&stay->failure, "%s", trouble);
    screen_reveal(screen);
    screen_cancel_calls(screen);
    mirror_clear(app_mirror(screen->app));
    link_close(app_link(screen->app));
    if (screen->below == NULL && !stay->was_connected && !app_platform(screen->app)->is_web_page)
        app_fail(screen->app, stay->failure.text);
    app_changed(screen->app);
}

static void retry_or_fail(struct screen *screen, const char *trouble)
{
    struct stay *stay = screen->state;
    if (is_at_own_arena(stay) && ++stay->local_tries < LOCAL_TRIES)
        find_own_server(screen, LOCAL_RETRY_MS);
    else
        fail(screen, trouble);
}

static void on_local_found(void *context, const struct own_server_endpoint *endpoint,
                           const char *trouble)
{
    struct screen *screen = stay_screen(context);
    struct stay *stay = screen != NULL ? screen->state : NULL;
    struct link *link = app_link(context);
    if (stay == NULL || !is_at_own_arena(stay) || stay->failure.text[0] != '\0' ||
        link_state(link) == LINK_READY)
        return;
    if (endpoint == NULL) {
        retry_or_fail(screen, trouble);
        return;
    }
    text_copy(stay->secret, sizeof stay->secret, endpoint->secret);
    if (stay->connected)
        link_retry(link, endpoint->address);
    else
        link_open(link, &(struct link_target){.address = endpoint->address});
}

static void start(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct stay *stay = screen->state;
    stay->failure.text[0] = '\0';
    stay->connected = stay->superseded = false;
    stay->local_tries = 0;
    if (is_at_own_arena(stay)) {
        find_own_server(screen, 0);
    } else {
        link_open(app_link(screen->app), &(struct link_target){stay->address, stay->plan.security,
                                                               stay->plan.fingerprint, stay->path});
    }
}

void stay_trust(struct app *app)
{
    struct stay *stay = stay_of(app);
    screen_reveal(stay_screen(app));
    struct sighting sighting = logins_sighting(app_link(app), is_at_own_arena(stay));
    struct problem problem;
    if (!logins_remember_arena(app_link(app), &sighting, &problem)) {
        fail(stay_screen(app), problem.text); /* a login that cannot be kept would be lost */
        return;
    }
    stay->was_connected = true;
    roster_arrive(app, stay->name[0] != '\0' ? stay->name : stay->plan.name);
}

static void judge(struct screen *screen)
{
    struct stay *stay = screen->state;
    struct logins logins = logins_load(app_link(screen->app), NULL);
    struct sighting sighting = logins_sighting(app_link(screen->app), is_at_own_arena(stay));
    const char *old_key = NULL;
    enum trust trust = logins_judge(&logins, &sighting, &old_key);
    /* A fingerprint from the command line, which the link has checked, outranks an older one. */
    bool vouched_for = stay->plan.fingerprint != NULL && sighting.key != NULL &&
                       strcmp(stay->plan.fingerprint, sighting.key) == 0;
    if (trust == TRUST_NEW || trust == TRUST_KNOWN || vouched_for) {
        stay_trust(screen->app);
    } else if (trust == TRUST_UNPROVEN && old_key != NULL &&
               stay->plan.security == LINK_SECURITY_AUTOMATIC) {
        stay->plan.security = LINK_SECURITY_TLS; /* let it prove that it has the arena's key */
        start(screen, NULL);
    } else {
        warning_open(screen->app, trust, old_key);
    }
    logins_free(&logins);
}

static void on_ready(struct screen *screen)
{
    struct stay *stay = screen->state;
    bool is_first = !stay->connected;
    stay->connected = true;
    stay->local_tries = 0;
    if (is_at_own_arena(stay)) {
        screen_call(screen, "admin.unlock", params_string("secret", stay->secret), NULL);
        hosting_connect(screen,
                        is_first ? stay->plan.kind == STAY_HOST : hosting_is_open(screen->app));
    }
    if (is_first)
        judge(screen);
}

static void on_link_changed(void *context)
{
    struct screen *screen = context;
    struct stay *stay = screen->state;
    struct link *link = app_link(screen->app);
    if (link_state(link) == LINK_READY && !stay->connected) {
        on_ready(screen);
    } else if (link_state(link) == LINK_RECONNECTING && is_at_own_arena(stay)) {
        find_own_server(screen, LOCAL_RETRY_MS); /* it comes back on another port */
    } else if (link_state(link) == LINK_ENDED && link_ending(link) == LINK_END_UNREACHABLE) {
        retry_or_fail(screen,
                      app_platform(screen->app)->is_guest
                          ? "The arena is not running, or takes no SSH guests. Try again later."
                          : link_trouble(link));
    } else if (link_state(link) == LINK_ENDED) {
        stay->superseded = link_ending(link) == LINK_END_SUPERSEDED;
        fail(screen, link_trouble(link));
    }
}

void stay_enter(struct app *app, bool is_new)
{
    struct stay *stay = stay_of(app);
    const struct link *link = app_link(app);
    text_copy(stay->name, sizeof stay->name, link_account_name(link));
    struct problem problem;
    if (!logins_set_token(link, link_account_name(link), link_login(link)->token, &problem))
        app_notice(app, STYLE_BAD, "This login could not be saved: %s", problem.text);
    screen_reveal(stay_screen(app));
    int arrival = (is_at_own_arena(stay) ? ARRIVED_AT_OWN_ARENA : 0) |
                  (stay->plan.kind == STAY_HOST ? ARRIVED_AS_HOST : 0) |
                  (is_new ? ARRIVED_AS_NEWCOMER : 0);
    navigate(app, (struct navigation){.to = TO_HOME, .number = arrival});
}

static void on_logged_out(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_reveal(screen);
    mirror_clear(app_mirror(screen->app));
    roster_open(screen->app);
}

void stay_switch_golemist(struct app *app)
{
    screen_call(stay_screen(app), "account.logout", NULL, on_logged_out);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct stay *stay = screen->state;
    view->layout = LAYOUT_POSTER;
    view->is_first = app_platform(screen->app)->is_web_page;
    line_text(&view->title, STYLE_STRONG, "Golemist Arena");
    view_picture(view, PICTURE_GOLEMS);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    if (stay->failure.text[0] != '\0') {
        pane_text(pane, STYLE_WARNING, "%s", stay->failure.text);
        view_row(view, start, stay->superseded ? "Play here again" : "Try again");
        if (!view->is_first)
            view_row(view, screen_dismiss, "Leave");
    } else if (is_at_own_arena(stay)) {
        pane_text(pane, STYLE_NORMAL, "Lighting the forge…");
    } else if (app_platform(screen->app)->is_guest) {
        pane_text(pane, STYLE_NORMAL, "Entering the arena…");
    } else {
        pane_text(pane, STYLE_NORMAL, "Connecting to %s…", stay->address);
    }
}

static bool busy(const struct screen *screen)
{
    return ((const struct stay *)screen->state)->failure.text[0] == '\0';
}

static void destroy(struct screen *screen)
{
    struct platform *platform = app_platform(screen->app);
    if (stay_screen(screen->app) == NULL) { /* unless the next stay has begun already */
        if (platform->find_own_server != NULL)
            platform->find_own_server(platform, 0, NULL, NULL);
        mirror_clear(app_mirror(screen->app));
        link_close(app_link(screen->app));
    }
}

static const struct screen_type stay_type = {
    .state_size = sizeof(struct stay),
    .help = "Nothing is lost when a connection ends: the arena keeps your golems and your battle.",
    .describe = describe,
    .notified = hosting_notified,
    .reconnected = on_ready,
    .busy = busy,
    .destroy = destroy,
};

void stay_open(struct app *app, const struct stay_plan *plan)
{
    static const struct link_listener listener = {.changed = on_link_changed};
    mirror_clear(app_mirror(app));
    link_close(app_link(app));
    struct screen *screen = screen_open(app, &stay_type);
    struct stay *stay = screen->state;
    stay->plan = *plan;
    stay->plan.address = stay->address;
    link_listen(app_link(app), &listener, screen);
    struct invited_address parsed;
    if (plan->kind == STAY_JOIN && invited_address_parse(plan->address, &parsed, NULL)) {
        text_copy(stay->address, sizeof stay->address, parsed.address);
        text_copy(stay->invitation, sizeof stay->invitation, parsed.invitation);
        text_copy(stay->path, sizeof stay->path, parsed.path);
        stay->place = parsed.place;
    } else if (plan->kind == STAY_JOIN) {
        text_copy(stay->address, sizeof stay->address, plan->address);
    }
    start(screen, NULL);
}
