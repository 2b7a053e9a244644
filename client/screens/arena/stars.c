/* Starring replays, and showing which are kept. */
#include "client/screens/arena/stars.h"

#include <string.h>

#include "client/core/app.h"

static bool is_kept(const struct json *battle, const char *how)
{
    return strcmp(json_get_string(battle, "kept", "always"), how) == 0;
}

void stars_mark_row(struct choice *row, const struct json *battle)
{
    if (is_kept(battle, "no")) {
        choice_disable(row, "This replay was pruned to make room for newer ones.");
    } else if (json_get_boolean(battle, "starred", false)) {
        line_last_cell(&row->label);
        line_symbol(&row->label, STYLE_ACCENT, "★ ");
        line_text(&row->label, STYLE_ACCENT, "starred");
    }
}

void stars_explain(struct pane *pane, const struct json *battle)
{
    if (is_kept(battle, "no"))
        pane_text(pane, STYLE_DIM, "Its replay was pruned.");
    else if (is_kept(battle, "always"))
        pane_text(pane, STYLE_DIM, "Kept for good.");
    else if (json_get_boolean(battle, "starred", false))
        pane_text(pane, STYLE_DIM, "Kept by your star.");
    else
        pane_text(pane, STYLE_DIM, "Star it to keep it.");
}

static const struct json *find_battle(const struct listing *listing, int64_t id)
{
    JSON_EACH (battle, listing->items)
        if (json_get_integer(battle, "battle", 0) == id)
            return battle;
    return NULL;
}

void stars_toggle(struct screen *screen, const struct listing *listing, const struct choice *row,
                  void (*answered)(struct screen *screen, const struct json *result))
{
    struct json *params = params_integer("battle", row->number);
    json_add_boolean(params, "starred",
                     !json_get_boolean(find_battle(listing, row->number), "starred", false));
    screen_call(screen, "replay.star", params, answered);
}

void stars_take_answer(struct screen *screen, struct listing *listing, const struct json *result)
{
    bool is_starred = json_get_boolean(result, "starred", false);
    const struct json *battle = find_battle(listing, json_get_integer(result, "battle", 0));
    if (battle != NULL) {
        struct json *changed = json_copy(battle);
        json_set(changed, "starred", json_new_boolean(is_starred));
        json_replace(listing->items, battle, changed);
    }
    app_notice(screen->app, STYLE_GOOD, "%s",
               is_starred ? "Starred: the arena keeps this replay." : "Your star is removed.");
}
