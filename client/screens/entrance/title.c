/* The title screen. */
#include "client/screens/entrance/title.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/logins.h"
#include "client/screens/entrance/art.h"
#include "client/screens/entrance/settings.h"
#include "common/discovery/browse.h"

enum {
    MAX_RECENT_ARENAS = 3,
    ADDRESS_COLUMN = 24,
    JOIN_COMMAND_MAX_BYTES = 512,
};

struct title {
    struct visit_plan plan;
    struct lan_browser *browser;
    struct lan_listing lan;
};

static void go(struct screen *screen, enum visit_kind kind, const char *address)
{
    struct visit_plan plan = ((struct title *)screen->state)->plan;
    plan.kind = kind;
    plan.address = address;
    visit_open(screen->app, &plan);
}

static void play_here(struct screen *screen, const struct choice *row)
{
    go(screen, (enum visit_kind)row->number, NULL);
}

static void join_listed(struct screen *screen, const struct choice *row)
{
    go(screen, VISIT_JOIN, row->id);
}

static void join_typed(struct screen *screen, const char *text)
{
    go(screen, VISIT_JOIN, text);
}

static void ask_address(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(screen,
               &(struct question){
                   .title = "Join an arena",
                   .text = "Paste the join command that the host gave you, or type an address "
                           "such as 192.168.1.20 or arena.example.org:4653.",
                   .label = "Address",
                   .limit_bytes = JOIN_COMMAND_MAX_BYTES,
                   .answered = join_typed,
               });
}

static void add_arena(struct view *view, const char *name, const char *address)
{
    for (size_t i = 0; i < view->rows.count; i++)
        if (view->rows.items[i]->id != NULL && strcmp(view->rows.items[i]->id, address) == 0)
            return;
    struct choice *row = view_row(view, join_listed, "%s", name);
    line_column(&row->label, ADDRESS_COLUMN);
    line_text(&row->label, STYLE_DIM, " %s", address);
    choice_set_id(row, address);
    choice_set_verb(row, "join");
}

static void add_lan_arenas(struct view *view, const struct lan_listing *lan)
{
    if (lan->count > 0)
        view_heading(view, "On this network");
    for (size_t i = 0; i < lan->count; i++) {
        char address[NET_ENDPOINT_TEXT_SIZE];
        net_endpoint_format(&lan->arenas[i].endpoint, address);
        add_arena(view, lan->arenas[i].name, address);
    }
    if (lan->count == 0) {
        struct pane *pane = view_pane(view, PLACE_BOTTOM, NULL);
        pane->centred = true;
        pane_text(pane, STYLE_DIM, "%s",
                  lan->obstacle != NULL ? lan->obstacle
                                        : "No arena has been found on this network yet.");
    }
}

static void add_recent_arenas(struct view *view)
{
    struct json *arenas = logins_load(NULL);
    size_t added = 0;
    for (size_t i = json_count(arenas); i > 0 && added < MAX_RECENT_ARENAS; i--) {
        const struct json *arena = json_at(arenas, i - 1);
        const char *address = json_get_string(arena, "address", NULL);
        if (address != NULL && !json_get_boolean(arena, "local", false)) {
            if (added++ == 0)
                view_heading(view, "Visited before");
            add_arena(view, json_get_string(arena, "name", ""), address);
        }
    }
    json_free(arenas);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct title *title = screen->state;
    view->layout = LAYOUT_POSTER;
    view->back_label = "quit";
    line_text(&view->title, STYLE_STRONG, "Golemist Arena");
    line_text(&view->status, STYLE_NORMAL, "%s", GOLEMIST_VERSION);
    art_logo(view);
    struct pane *motto = view_pane(view, PLACE_TOP, NULL);
    motto->centred = true;
    pane_text(motto, STYLE_ACCENT, "Forge golems. Train them. Lead them into battle.");

    struct choice *solo = view_row(view, play_here, "Play solo");
    solo->key = 's';
    solo->number = VISIT_SOLO;
    struct choice *host = view_row(view, play_here, "Host for friends");
    host->key = 'f';
    host->number = VISIT_HOST;
    view_row(view, ask_address, "Join an arena by address")->key = 'a';
    view_row(view, settings_open, "Settings");
    view_row(view, screen_dismiss, "Quit");
    add_lan_arenas(view, &title->lan);
    add_recent_arenas(view);
}

static void on_lan_changed(void *context)
{
    struct screen *screen = context;
    struct title *title = screen->state;
    lan_browser_list(title->browser, &title->lan);
    app_changed(screen->app);
}

static void destroy(struct screen *screen)
{
    lan_browser_stop(((struct title *)screen->state)->browser);
}

void title_open(struct app *app, const struct visit_plan *plan)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct title),
        .help = "Solo play and hosting use an arena on this computer, which starts and stops by "
                "itself. Arenas that others host on your network are listed as they appear.\n\n"
                "Everywhere, the arrows or h, j, k and l move, Enter chooses, and Esc goes back. "
                "The mouse works too.",
        .describe = describe,
        .destroy = destroy,
    };
    struct screen *screen = screen_open(app, &type);
    struct title *title = screen->state;
    title->plan = *plan;
    title->browser = lan_browser_start(app_loop(app), on_lan_changed, screen);
}
