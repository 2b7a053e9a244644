/* The ending of the campaign. */
#include <stdlib.h>

#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/screens/arena/results.h"
#include "common/base/memory.h"
#include "common/json/json.h"

struct ending {
    char *stage;
};

static void describe(struct screen *screen, struct view *view)
{
    const struct mirror *mirror = app_mirror(screen->app);
    const struct json *stage =
        mirror_find(mirror, "stages", ((struct ending *)screen->state)->stage);
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG, "The End");
    view_picture(view, PICTURE_GOLEMS);
    JSON_EACH (paragraph, json_get(stage, "ending")) {
        struct pane *pane = view_pane(view, PLACE_TOP, NULL);
        pane->centred = true;
        pane_text(pane, STYLE_NORMAL, "%s", json_string(paragraph, ""));
    }
    struct pane *honours = view_pane(view, PLACE_BOTTOM, NULL);
    honours->centred = true;
    pane_text(honours, STYLE_GOLD, "★ %s, champion of the arena ★",
              link_account_name(app_link(screen->app)));
    struct line *golems = pane_line(honours);
    JSON_EACH (golem, json_get(mirror_golemist(mirror), "golems")) {
        line_text(golems, STYLE_ALLY, "%s%s", golems->span_count == 0 ? "with " : ", ",
                  json_get_string(golem, "name", ""));
    }
    view_row(view, screen_dismiss, "Play on");
}

static void destroy(struct screen *screen)
{
    free(((struct ending *)screen->state)->stage);
}

void results_open_ending(struct app *app, const char *stage)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct ending),
        .help =
            "The campaign is won, and play goes on: every stage can be played again, on hard or "
            "with friends, and there is always the ladder.",
        .describe = describe,
        .destroy = destroy,
    };
    ((struct ending *)screen_open(app, &type)->state)->stage = memory_copy_text(stage);
}
