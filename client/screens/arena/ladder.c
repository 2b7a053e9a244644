/* The ladder of ranked players. */
#include "client/screens/arena/ladder.h"

#include <string.h>

#include "client/core/app.h"
#include "client/link/link.h"
#include "client/screens/arena/profile.h"
#include "common/json/json.h"

enum {
    PAGE_PLACES = 50,
    MEDAL_PLACES = 3,
};

struct ladder {
    struct json *page;
    int64_t offset;
};

static void on_page(struct screen *screen, const struct json *result)
{
    struct ladder *ladder = screen->state;
    json_free(ladder->page);
    ladder->page = json_copy(result);
}

static void fetch(struct screen *screen)
{
    struct json *params = params_integer("offset", ((struct ladder *)screen->state)->offset);
    json_add_integer(params, "limit", PAGE_PLACES);
    screen_call(screen, "ladder.get", params, on_page);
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

static void add_place(const struct app *app, struct view *view, const struct json *place)
{
    const char *name = json_get_string(place, "name", "");
    int rank = json_get_int(place, "rank", 0);
    bool is_me = strcmp(name, link_account_name(app_link(app))) == 0;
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
    JSON_EACH (place, json_get(ladder->page, "ladder"))
        add_place(screen->app, view, place);
    if (view->rows.count == 0) {
        pane_text(view_pane(view, PLACE_LEFT, NULL), STYLE_DIM, "%s",
                  ladder->page != NULL ? "Nobody has played a ranked match here yet." : "");
    }
    if (json_get_boolean(ladder->page, "more", false))
        view_key(view, 'n', "next page", turn)->number = ladder->offset + PAGE_PLACES;
    if (ladder->offset > 0)
        view_key(view, 'p', "previous page", turn)->number = ladder->offset - PAGE_PLACES;
}

static void destroy(struct screen *screen)
{
    json_free(((struct ladder *)screen->state)->page);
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
        .destroy = destroy,
    };
    fetch(screen_open(screen->app, &type));
}
