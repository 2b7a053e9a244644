/* What a fight in the dungeon paid. */
#include <string.h>

#include "client/screens/arena/home.h"
#include "client/screens/arena/results.h"
#include "client/screens/expedition/expedition.h"
#include "client/screens/expedition/party.h"

enum {
    LIST_PERCENT = 34
};

struct spoils {
    struct json *reward;
};

static void describe(struct screen *screen, struct view *view)
{
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_GOLD, "Victory · ");
    expedition_add_heading(screen->app, view);
    choice_set_verb(view_row(view, screen_dismiss, "Go on"), "go on");
    results_add_reward(view, ((struct spoils *)screen->state)->reward, results_fill(screen));
    struct pane *last = view->panes[view->pane_count - 1];
    expedition_add_haul(pane_text(last, STYLE_DIM, "Yours once you are home: "),
                        expedition_me(screen->app));
}

static void destroy(struct screen *screen)
{
    json_free(((struct spoils *)screen->state)->reward);
}

const struct screen_type expedition_spoils_screen = {
    .state_size = sizeof(struct spoils),
    .help = "XP and JP are yours for good. Gold and finds are only carried, until you are home.",
    .describe = describe,
    .destroy = destroy,
};

bool expedition_open_results(struct app *app, const struct json *result)
{
    if (strcmp(json_get_string(home_last_battle(app)->match, "mode", ""), "expedition") != 0)
        return false;
    expedition_show(app);
    const struct json *reward = results_own_reward(app, result);
    /* A party that has gone on and met something cannot wait for it: the log has the figures. */
    if (expedition_is(app, "exploring") && json_type(json_get(reward, "earned")) == JSON_OBJECT) {
        ((struct spoils *)screen_open(app, &expedition_spoils_screen)->state)->reward =
            json_copy(reward);
        if (results_has_level_up(reward))
            app_sound(app, "level_up");
    }
    return true;
}
