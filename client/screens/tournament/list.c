/* The arena's tournaments, newest first. */
#include <string.h>

#include "client/screens/arena/listing.h"
#include "client/screens/arena/lobby.h"
#include "client/screens/tournament/tournament.h"

static void on_page(struct screen *screen, const struct json *result)
{
    listing_take_page(screen->state, result, "tournaments", "tournament",
                      SHAPE(tournament_summary));
}

static void fetch_more(struct screen *screen, const struct choice *more)
{
    screen_call(screen, "tournament.list", listing_request(screen->state, more != NULL), on_page);
}

static void fetch(struct screen *screen)
{
    fetch_more(screen, NULL);
}

static void refresh(struct screen *screen, const struct choice *key)
{
    (void)key;
    fetch(screen);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct listing *listing = screen->state;
    line_text(&view->title, STYLE_STRONG, "Tournaments");
    if (!listing->has_arrived)
        return;
    LISTING_EACH (tournament_summary, tournament, listing) {
        struct choice *row =
            view_link(view, TO_TOURNAMENT, tournament->tournament, tournament->name);
        line_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s",
                  tournament->format == BRACKET_ROUND_ROBIN ? "round robin" : "single elimination");
        line_last_cell(&row->label);
        lobby_add_tournament_state(tournament, &row->label);
    }
    listing_add_more_row(listing, view, fetch_more);
    if (view->rows.count == 0)
        view_row(view, tournament_form_open, "Open the first tournament of this arena");
    view_key(view, 'n', "new tournament", tournament_form_open);
    view_key(view, 'r', "refresh", refresh);
}

/* The one that the player has open above this list stays true in it. */
static void notified(struct screen *screen, const char *method, const struct json *params)
{
    if (strcmp(method, "tournament.updated") == 0) {
        struct json *changed = json_new_array();
        json_add(changed, NULL, json_copy(params));
        listing_merge(screen->state, changed, NULL);
        json_free(changed);
    }
}

static void destroy(struct screen *screen)
{
    listing_clear(screen->state);
}

void tournament_list_open(struct app *app)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct listing),
        .help = "Enter a tournament that is open, follow one that is under way, or open your own.",
        .describe = describe,
        .notified = notified,
        .reconnected = fetch,
        .destroy = destroy,
    };
    fetch(screen_open(app, &type));
}
