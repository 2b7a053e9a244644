/* Listing finished battles. */
#include "client/screens/replay/replay_list.h"

#include "client/link/link.h"
#include "client/screens/arena/listing.h"
#include "client/screens/arena/party.h"
#include "client/screens/arena/profile.h"
#include "client/screens/replay/viewer.h"

static void on_page(struct screen *screen, const struct json *result)
{
    listing_take_page(screen->state, result, "replays", "battle");
}

static void fetch_page(struct screen *screen, const struct choice *more)
{
    screen_call(screen, "replay.list", listing_request(screen->state, more != NULL), on_page);
}

static void fetch(struct screen *screen)
{
    fetch_page(screen, NULL);
}

static void watch(struct screen *screen, const struct choice *row)
{
    viewer_fetch(screen->app, row->number);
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
    const struct listing *listing = screen->state;
    view->left_percent = 65;
    line_text(&view->title, STYLE_TITLE, "Replays");
    JSON_EACH (battle, listing->items) {
        struct choice *row = view_row(view, watch, "%s", "");
        row->number = json_get_integer(battle, "battle", 0);
        choice_set_verb(row, "watch");
        line_clear(&row->label);
        add_players(battle, &row->label);
        line_text(&row->label, STYLE_DIM, " · ");
        party_add_subject(screen->app, battle, &row->label);
    }
    listing_add_more_row(listing, view, fetch_page);
    line_text(&view->list_title, STYLE_TITLE,
              view->rows.count > 0 ? "Latest public battles" : "No public battles yet");
    view_key(view, 'm', "my battles", open_own);
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    JSON_EACH (battle, ((const struct listing *)screen->state)->items) {
        if (row->action == watch && json_get_integer(battle, "battle", 0) == row->number) {
            profile_explain_battle(battle, view);
        }
    }
}

static void destroy(struct screen *screen)
{
    listing_clear(screen->state);
}

void replay_list_open(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct listing),
        .help = "Every battle is kept as a replay. While watching one, s saves it as a file.",
        .describe = describe,
        .explain = explain,
        .reconnected = fetch,
        .destroy = destroy,
    };
    fetch(screen_open(app, &type));
}
