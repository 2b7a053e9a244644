/* The ladder of ranked players. */
#include "client/screens/arena/ladder.h"

#include "client/screens/arena/profile.h"

enum {
    PAGE_PLACES = 50,
    MEDAL_PLACES = 3,
};

struct ladder {
    int64_t offset;
};

static void fetch(struct screen *screen)
{
    struct json *params = params_integer("offset", ((struct ladder *)screen->state)->offset);
    json_add_integer(params, "limit", PAGE_PLACES);
    screen_fetch(screen, "ladder.get", params, SHAPE(ladder_view), NULL);
}

static void turn(struct screen *screen, const struct choice *key)
{
    ((struct ladder *)screen->state)->offset = key->number;
    screen->cursor = 0;
    fetch(screen);
}

static void show_profile(struct screen *screen, const struct choice *row)
{
    profile_open(screen->app, row->id);
}

static void add_place(const struct app *app, struct view *view, const struct standing_view *place)
{
    const char *name = place->name;
    int rank = place->rank;
    bool is_me = app_is_me(app, name);
    struct choice *row = view_row(view, show_profile, "#%d", rank);
    choice_set_id(row, name);
    choice_set_verb(row, "profile");
    line_cell(&row->label);
    line_text(&row->label, rank <= MEDAL_PLACES ? STYLE_GOLD : STYLE_STRONG, "%s%s", name,
              is_me ? " (you)" : "");
    line_cell(&row->label);
    profile_add_rating(&row->label, place);
    line_last_cell(&row->label);
    profile_add_record(&row->label, place);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct ladder *ladder = screen->state;
    line_text(&view->title, STYLE_STRONG, "Ladder");
    const struct ladder_view *page = FETCHED(screen, ladder_view);
    if (page == NULL)
        return;
    FOR_EACH (standing_view, place, page->ladder, page->count)
        add_place(screen->app, view, place);
    if (view->rows.count == 0) {
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_DIM,
                  "Nobody has played a ranked match here yet.");
    }
    if (page->has_more)
        view_key(view, 'n', "next page", turn)->number = ladder->offset + PAGE_PLACES;
    if (ladder->offset > 0)
        view_key(view, 'p', "previous page", turn)->number = ladder->offset - PAGE_PLACES;
}

void ladder_open(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct ladder),
        .help = "Ratings are Glicko-2, and start at 1500. A question mark means too few recent "
                "matches to be sure.",
        .describe = describe,
        .reconnected = fetch,
    };
    fetch(screen_open(screen->app, &type));
}
