/* The title screen. */
#include "client/screens/entrance/title.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/dialog.h"
#include "client/link/logins.h"
#include "client/screens/entrance/settings.h"
#include "common/base/memory.h"

enum {
    MAX_RECENT_ARENAS = 3,
    JOIN_COMMAND_MAX_BYTES = 512,
};

struct title {
    struct stay_plan plan;
    struct lan_listing lan;
};

static void go(struct screen *screen, enum stay_kind kind, const char *address)
{
    struct stay_plan plan = ((struct title *)screen->state)->plan;
    plan.kind = kind;
    plan.address = address;
    stay_open(screen->app, &plan);
}

static void play_here(struct screen *screen, const struct choice *row)
{
    go(screen, (enum stay_kind)row->number, NULL);
}

static void join_listed(struct screen *screen, const struct choice *row)
{
    go(screen, STAY_JOIN, row->id);
}

static void join_typed(struct screen *screen, const char *text)
{
    go(screen, STAY_JOIN, text);
}

static void ask_address(struct screen *screen, const struct choice *row)
{
    (void)row;
    dialog_ask(
        screen,
        &(struct question){
            .title = "Join an arena",
            .text = "Paste the link or the join command that the host gave you, or type an address "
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
    line_cell(&row->label);
    line_text(&row->label, STYLE_DIM, "%s", address);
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

static void add_recent_arenas(const struct app *app, struct view *view)
{
    struct logins logins = logins_load(app_link(app), NULL);
    size_t added = 0;
    for (int i = logins.count - 1; i >= 0 && added < MAX_RECENT_ARENAS; i--) {
        const struct known_arena *arena = &logins.arenas[i];
        if (arena->address != NULL && !arena->is_local) {
            if (added++ == 0)
                view_heading(view, "Visited before");
            char *way = arena->path != NULL
                            ? memory_format("https://%s%s", arena->address, arena->path)
                            : memory_copy_text(arena->address);
            add_arena(view, arena->name, way);
            free(way);
        }
    }
    logins_free(&logins);
}

static void add_own_arena(struct view *view)
{
    struct choice *solo = view_row(view, play_here, "Play solo");
    solo->key = 's';
    solo->number = STAY_SOLO;
    struct choice *host = view_row(view, play_here, "Host for friends");
    host->key = 'f';
    host->number = STAY_HOST;
}

static void describe(struct screen *screen, struct view *view)
{
    const struct title *title = screen->state;
    view->layout = LAYOUT_POSTER;
    view->back_label = "quit";
    line_text(&view->title, STYLE_STRONG, "Golemist Arena");
    line_text(&view->status, STYLE_NORMAL, "%s", GOLEMIST_VERSION);
    view_picture(view, PICTURE_TITLE);
    struct pane *motto = view_pane(view, PLACE_TOP, NULL);
    motto->centred = true;
    pane_text(motto, STYLE_ACCENT, "Forge golems. Train them. Lead them into battle.");

    if (app_platform(screen->app)->find_own_server != NULL)
        add_own_arena(view);
    view_row(view, ask_address, "Join an arena by address")->key = 'a';
    view_row(view, settings_open, "Settings");
    view_row(view, screen_dismiss, "Quit");
    if (app_platform(screen->app)->watch_lan != NULL)
        add_lan_arenas(view, &title->lan);
    add_recent_arenas(screen->app, view);
}

static void on_lan_changed(void *app)
{
    app_changed(app);
}

static void watch_lan(struct screen *screen, struct lan_listing *listing)
{
    struct platform *platform = app_platform(screen->app);
    if (platform->watch_lan != NULL)
        platform->watch_lan(platform, listing, on_lan_changed, screen->app);
}

static void destroy(struct screen *screen)
{
    watch_lan(screen, NULL);
}

void title_open(struct app *app, const struct stay_plan *plan)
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
    watch_lan(screen, &title->lan);
}
