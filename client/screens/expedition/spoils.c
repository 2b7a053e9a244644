/* What a fight in the dungeon paid. */
#include "client/screens/arena/results.h"
#include "client/screens/expedition/expedition.h"
#include "client/screens/expedition/parts.h"

enum {
    LIST_PERCENT = 34
};

static bool ends_a_fight(const struct log_entry_view *entry)
{
    return entry->type == TIDING_VICTORY || entry->type == TIDING_ESCAPED;
}

/* If the latest fight won the run, says so under a banner, with what that opens. */
static void add_triumph(const struct expedition_view *expedition, struct view *view)
{
    int first = expedition->log_count;
    while (first > 0 && !ends_a_fight(&expedition->log[first - 1]))
        first--;
    struct pane *words = NULL;
    FOR_EACH (log_entry_view, entry, expedition->log + first, expedition->log_count - first) {
        if (entry->type != TIDING_WON)
            continue;
        if (words == NULL) {
            view_picture(view, PICTURE_VICTORY);
            words = view_pane(view, PLACE_TOP, NULL);
            words->centred = true;
        }
        pane_text(words, STYLE_GOLD, "%s", entry->text);
    }
}

static void describe(struct screen *screen, struct view *view)
{
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_GOLD, "Victory · ");
    expedition_add_heading(screen->app, view);
    add_triumph(expedition_of(screen->app), view);
    choice_set_verb(view_row(view, screen_dismiss, "Go on"), "go on");
    results_add_payout(screen, view);
    struct pane *last = view->panes[view->pane_count - 1];
    expedition_add_haul(pane_text(last, STYLE_DIM, "Yours once you are home: "),
                        &expedition_me(screen->app)->haul);
}

const struct screen_type expedition_spoils_screen = {
    .help = "XP and JP are yours for good. Gold and finds are only carried, until you are home.",
    .describe = describe,
};

bool expedition_open_results(struct app *app, const struct battle_end *end)
{
    struct terms terms = terms_default(MODE_VERSUS);
    terms_read(&terms, end->match);
    if (terms.mode != MODE_EXPEDITION)
        return false;
    expedition_show(app);
    /* A party that has gone on and met something cannot wait for it: the log has the figures. */
    if (expedition_of(app)->state == EXPEDITION_EXPLORING) {
        struct screen *screen = screen_open(app, &expedition_spoils_screen);
        if (results_keep_outcome(screen, end) == NULL || results_own_payout(screen)->earned == NULL)
            screen_close(screen);
    }
    return true;
}
