/* Listing finished battles. */
#include "client/screens/replay/replay_list.h"

#include "client/link/link.h"
#include "client/screens/arena/listing.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/profile.h"
#include "client/screens/arena/stars.h"
#include "client/screens/replay/viewer.h"

struct replay_list {
    struct listing listing;
    bool only_starred;
};

static struct listing *listing_of(const struct screen *screen)
{
    return &((struct replay_list *)screen->state)->listing;
}

static void on_page(struct screen *screen, const struct json *result)
{
    listing_take_page(listing_of(screen), result, "replays", "battle");
}

static void fetch_page(struct screen *screen, const struct choice *more)
{
    struct replay_list *list = screen->state;
    struct json *params = listing_request(&list->listing, more != NULL);
    if (list->only_starred)
        json_add_boolean(params, "starred", true);
    screen_call(screen, "replay.list", params, on_page);
}

static void fetch(struct screen *screen)
{
    fetch_page(screen, NULL);
}

static void open_tab(struct screen *screen, const struct choice *tab)
{
    struct replay_list *list = screen->state;
    list->only_starred = tab->number != 0;
    screen_cancel_calls(screen);
    listing_clear(&list->listing);
    fetch(screen);
}

static void watch(struct screen *screen, const struct choice *row)
{
    viewer_fetch(screen->app, row->number);
}

static void on_starred(struct screen *screen, const struct json *result)
{
    stars_take_answer(screen, listing_of(screen), result);
}

static void star(struct screen *screen, const struct choice *row)
{
    if (row->action == watch)
        stars_toggle(screen, listing_of(screen), row, on_starred);
}

static void open_own(struct screen *screen, const struct choice *key)
{
    (void)key;
    profile_open(screen->app, link_account_name(app_link(screen->app)));
}

static void add_players(const struct json *battle, struct line *line)
{
    for (int side = 0; side < BATTLE_SIDES; side++) {
        const char *separator = line->span_count > 0 ? " v " : "";
        JSON_EACH (player, json_get(battle, "players")) {
            if (json_get_int(player, "side", 0) == side) {
                line_text(line, STYLE_STRONG, "%s%s", separator,
                          json_get_string(player, "name", ""));
                separator = ", ";
            }
        }
    }
}

static void describe(struct screen *screen, struct view *view)
{
    const struct replay_list *list = screen->state;
    const struct listing *listing = &list->listing;
    view->left_percent = 65;
    line_text(&view->title, STYLE_TITLE, "Replays");
    view_tab(view, "Latest", !list->only_starred, open_tab);
    view_tab(view, "Starred", list->only_starred, open_tab)->number = 1;
    JSON_EACH (battle, listing->items) {
        struct choice *row = view_row(view, watch, "%s", "");
        row->number = json_get_integer(battle, "battle", 0);
        choice_set_verb(row, "watch");
        line_clear(&row->label);
        add_players(battle, &row->label);
        line_text(&row->label, STYLE_DIM, " · ");
        party_add_subject(screen->app, battle, &row->label);
        stars_mark_row(row, battle);
    }
    listing_add_more_row(listing, view, fetch_page);
    if (view->rows.count == 0) {
        line_text(&view->list_title, STYLE_TITLE,
                  list->only_starred ? "You have starred none" : "No public battles yet");
    } else {
        line_text(&view->list_title, STYLE_TITLE,
                  list->only_starred ? "Your starred battles" : "Latest public battles");
        view_row_key(view, 's', "star or unstar", star);
    }
    view_key(view, 'm', "my battles", open_own);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    JSON_EACH (battle, listing_of(screen)->items)
        if (row->action == watch && json_get_integer(battle, "battle", 0) == row->number)
            profile_explain_battle(battle, view);
}

static void destroy(struct screen *screen)
{
    listing_clear(listing_of(screen));
}

void replay_list_open(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct replay_list),
        .help = "Old replays are pruned when the arena needs room, unless they are ranked, from a "
                "tournament, or starred. While watching one, s saves it as a file.",
        .describe = describe,
        .explain = explain,
        .reconnected = fetch,
        .destroy = destroy,
    };
    fetch(screen_open(app, &type));
}
