/* A stay at one arena: find it, connect, judge it, and hand over to the login. */
#include "client/screens/entrance/visit.h"

#include <string.h>

#include "client/core/app.h"
#include "client/link/invitation.h"
#include "client/link/logins.h"
#include "client/link/mirror.h"
#include "client/local/local.h"
#include "client/screens/entrance/art.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/roster.h"
#include "client/screens/entrance/warning.h"
#include "common/base/text.h"
#include "common/net/address.h"

enum {
    LOCAL_TRIES = 10,
    LOCAL_RETRY_MS = 200,
    SECRET_SIZE = 257,
};

struct visit {
    struct visit_plan plan;
    char address[NET_ENDPOINT_TEXT_SIZE];
    char invitation[INVITATION_SIZE];
    char name[NAME_SIZE]; /* of the last login, to come back as */
    struct local_server *local;
    char secret[SECRET_SIZE];
    int local_tries;
    struct json *hosting;
    bool connected; /* since the last start */
    bool was_connected;
    bool superseded;
    struct problem failure; /* empty while there is hope */
};

static const struct screen_type visit_type;

struct screen *visit_screen(const struct app *app)
{
    return screen_find(app, &visit_type);
}

static struct visit *visit_of(const struct app *app)
{
    return visit_screen(app)->state;
}

const struct visit_plan *visit_plan(const struct app *app)
{
    return &visit_of(app)->plan;
}

const char *visit_invitation(const struct app *app)
{
    const struct visit *visit = visit_of(app);
    return visit->invitation[0] != '\0' ? visit->invitation : NULL;
}

const struct json *visit_hosting(const struct app *app)
{
    return visit_of(app)->hosting;
}

void visit_set_hosting(struct app *app, const struct json *status)
{
    struct visit *visit = visit_of(app);
    json_free(visit->hosting);
    visit->hosting = json_get_boolean(status, "open", false) ? json_copy(status) : NULL;
}

static void fail(struct screen *screen, const char *trouble)
{
    struct visit *visit = screen->state;
    problem_describe(&visit->failure, "%s", trouble);
    screen_reveal(screen);
    screen_cancel_calls(screen);
    mirror_clear(app_mirror(screen->app));
    link_close(app_link(screen->app));
    if (screen->below == NULL && !visit->was_connected)
        app_fail(screen->app, visit->failure.text);
    app_changed(screen->app);
}

static void retry_or_fail(struct screen *screen, const char *trouble)
{
    struct visit *visit = screen->state;
    if (visit->local != NULL && ++visit->local_tries < LOCAL_TRIES)
        local_find(visit->local, LOCAL_RETRY_MS);
    else
        fail(screen, trouble);
}

static void on_local_found(void *context, const struct local_endpoint *endpoint,
                           const char *trouble)
{
    struct screen *screen = context;
    struct visit *visit = screen->state;
    struct link *link = app_link(screen->app);
    if (screen->closed || visit->failure.text[0] != '\0' || link_state(link) == LINK_READY)
        return;
    if (endpoint == NULL) {
        retry_or_fail(screen, trouble);
        return;
    }
    text_copy(visit->secret, sizeof visit->secret, endpoint->secret);
    if (visit->connected)
        link_retry(link, endpoint->address);
    else
        link_open(link, &(struct link_target){endpoint->address, LINK_SECURITY_AUTOMATIC, NULL});
}

static void start(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct visit *visit = screen->state;
    visit->failure.text[0] = '\0';
    visit->connected = visit->superseded = false;
    visit->local_tries = 0;
    if (visit->local != NULL) {
        local_find(visit->local, 0);
    } else {
        link_open(app_link(screen->app), &(struct link_target){visit->address, visit->plan.security,
                                                               visit->plan.fingerprint});
    }
}

void visit_trust(struct app *app)
{
    struct visit *visit = visit_of(app);
    screen_reveal(visit_screen(app));
    struct sighting sighting = logins_sighting(app_link(app), visit->local != NULL);
    struct problem problem;
    if (!logins_remember_arena(&sighting, &problem)) {
        fail(visit_screen(app), problem.text); /* a login that cannot be kept would be lost */
        return;
    }
    visit->was_connected = true;
    roster_arrive(app, visit->name[0] != '\0' ? visit->name : visit->plan.name);
}

static void judge(struct screen *screen)
{
    struct visit *visit = screen->state;
    struct json *arenas = logins_load(NULL);
    struct sighting sighting = logins_sighting(app_link(screen->app), visit->local != NULL);
    const char *old_key = NULL;
    enum trust trust = logins_judge(arenas, &sighting, &old_key);
    /* A fingerprint from the command line, which the link has checked, outranks an older one. */
    bool vouched_for = visit->plan.fingerprint != NULL && sighting.key != NULL &&
                       strcmp(visit->plan.fingerprint, sighting.key) == 0;
    if (trust == TRUST_NEW || trust == TRUST_KNOWN || vouched_for) {
        visit_trust(screen->app);
    } else if (trust == TRUST_UNPROVEN && old_key != NULL &&
               visit->plan.security == LINK_SECURITY_AUTOMATIC) {
        visit->plan.security = LINK_SECURITY_TLS; /* let it prove that it has the arena's key */
        start(screen, NULL);
    } else {
        warning_open(screen->app, trust, old_key);
    }
    json_free(arenas);
}

static void on_ready(struct screen *screen)
{
    struct visit *visit = screen->state;
    bool is_first = !visit->connected;
    visit->connected = true;
    visit->local_tries = 0;
    if (visit->local != NULL) {
        screen_call(screen, "admin.unlock", params_string("secret", visit->secret), NULL);
        hosting_connect(screen, is_first ? visit->plan.kind == VISIT_HOST : visit->hosting != NULL);
    }
    if (is_first)
        judge(screen);
}

static void on_link_changed(void *context)
{
    struct screen *screen = context;
    struct visit *visit = screen->state;
    struct link *link = app_link(screen->app);
    if (link_state(link) == LINK_READY && !visit->connected) {
        on_ready(screen);
    } else if (link_state(link) == LINK_RECONNECTING && visit->local != NULL) {
        local_find(visit->local, LOCAL_RETRY_MS); /* it comes back on another port */
    } else if (link_state(link) == LINK_ENDED && link_ending(link) == LINK_END_UNREACHABLE) {
        retry_or_fail(screen, link_trouble(link));
    } else if (link_state(link) == LINK_ENDED) {
        visit->superseded = link_ending(link) == LINK_END_SUPERSEDED;
        fail(screen, link_trouble(link));
    }
}

void visit_enter(struct app *app, bool is_new)
{
    struct visit *visit = visit_of(app);
    const struct link *link = app_link(app);
    text_copy(visit->name, sizeof visit->name, link_account_name(link));
    struct problem problem;
    if (!logins_set_token(link_arena(link), link_account_name(link),
                          json_get_string(link_login(link), "token", ""), &problem))
        app_notice(app, STYLE_BAD, "This login could not be saved: %s", problem.text);
    screen_reveal(visit_screen(app));
    app_routes(app)->open_home(app, &(struct arrival){.is_local = visit->local != NULL,
                                                      .is_hosting = visit->plan.kind == VISIT_HOST,
                                                      .is_new = is_new});
}

static void on_logged_out(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_reveal(screen);
    mirror_clear(app_mirror(screen->app));
    roster_open(screen->app);
}

void visit_switch_golemist(struct app *app)
{
    screen_call(visit_screen(app), "account.logout", NULL, on_logged_out);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct visit *visit = screen->state;
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG, "Golemist Arena");
    art_golems(view);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane->centred = true;
    if (visit->failure.text[0] != '\0') {
        pane_text(pane, STYLE_WARNING, "%s", visit->failure.text);
        view_row(view, start, visit->superseded ? "Play here again" : "Try again");
        view_row(view, screen_dismiss, "Leave");
    } else if (visit->local != NULL) {
        pane_text(pane, STYLE_NORMAL, "Lighting the forge…");
    } else {
        pane_text(pane, STYLE_NORMAL, "Connecting to %s…", visit->address);
    }
}

static bool busy(const struct screen *screen)
{
    return ((const struct visit *)screen->state)->failure.text[0] == '\0';
}

static void destroy(struct screen *screen)
{
    struct visit *visit = screen->state;
    if (visit->local != NULL)
        local_destroy(visit->local);
    json_free(visit->hosting);
    if (visit_screen(screen->app) == NULL) { /* unless the next stay has begun already */
        mirror_clear(app_mirror(screen->app));
        link_close(app_link(screen->app));
    }
}

static const struct screen_type visit_type = {
    .state_size = sizeof(struct visit),
    .help = "Nothing is lost when a connection ends: the arena keeps your golems and your battle.",
    .describe = describe,
    .reconnected = on_ready,
    .busy = busy,
    .destroy = destroy,
};

void visit_open(struct app *app, const struct visit_plan *plan)
{
    static const struct link_listener listener = {.changed = on_link_changed};
    mirror_clear(app_mirror(app));
    link_close(app_link(app));
    struct screen *screen = screen_open(app, &visit_type);
    struct visit *visit = screen->state;
    visit->plan = *plan;
    visit->plan.address = visit->address;
    link_listen(app_link(app), &listener, screen);
    struct invited_address parsed;
    if (plan->kind != VISIT_JOIN) {
        visit->local = local_create(app_loop(app), on_local_found, screen);
    } else if (invited_address_parse(plan->address, &parsed, NULL)) {
        text_copy(visit->address, sizeof visit->address, parsed.address);
        text_copy(visit->invitation, sizeof visit->invitation, parsed.invitation);
    } else {
        text_copy(visit->address, sizeof visit->address, plan->address);
    }
    start(screen, NULL);
}
