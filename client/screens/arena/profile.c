/* A player's rating and the history of their battles. */
#include "client/screens/arena/profile.h"

#include <string.h>

#include "client/screens/arena/listing.h"
#include "client/screens/arena/replay_list.h"
#include "client/screens/chat/speakers.h"

enum {
    LIST_PERCENT = 58
};

struct profile {
    struct listing history; /* first, for the replays_ functions */
    char name[NAME_SIZE];
};

void profile_add_rating(struct line *line, const struct standing_view *standing)
{
    line_text(line, STYLE_ACCENT, "%d%s", standing->rating, standing->is_provisional ? "?" : "");
}

void profile_add_record(struct line *line, const struct standing_view *standing)
{
    line_text(line, STYLE_DIM, "%d won, %d lost, %d drawn", standing->wins, standing->losses,
              standing->draws);
}

static void fetch_history(struct screen *screen, const struct choice *more)
{
    replays_fetch(screen, more != NULL, ((struct profile *)screen->state)->name, false);
}

static void fetch(struct screen *screen)
{
    const struct profile *profile = screen->state;
    screen_fetch(screen, "ladder.profile", params_string("name", profile->name),
                 SHAPE(standing_view), NULL);
    fetch_history(screen, NULL);
}

static void moderate(struct screen *screen, const struct choice *key)
{
    (void)key;
    speaker_open(screen->app, ((struct profile *)screen->state)->name);
}

static void add_own_outcome(const struct screen *screen, const struct replay_summary *battle,
                            struct line *label)
{
    FOR_EACH (replay_player_view, player, battle->players, battle->player_count)
        if (strcmp(player->name, ((const struct profile *)screen->state)->name) == 0)
            replays_add_outcome(label, battle, player);
    line_cell(label);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct profile *profile = screen->state;
    const struct standing_view *standing = FETCHED(screen, standing_view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->title, STYLE_STRONG, "%s", profile->name);
    if (standing != NULL) {
        line_text(&view->status, STYLE_NORMAL, standing->is_online ? "online" : "offline");
        struct pane *pane = view_pane(view, PLACE_RIGHT, "Ranked");
        struct line *rating = pane_text(pane, STYLE_NORMAL, "Rating ");
        profile_add_rating(rating, standing);
        line_text(rating, STYLE_DIM, " (give or take %d)", standing->deviation);
        profile_add_record(pane_line(pane), standing);
    }
    replays_add_rows(screen, view, add_own_outcome);
    listing_add_more_row(&profile->history, view, fetch_history);
    line_text(&view->list_title, STYLE_TITLE, view->rows.count > 0 ? "Battles" : "No battles yet");
    if (profile_is_of_another(screen))
        view_key(view, 'm', "ignore or moderate", moderate);
}

static const struct screen_type profile_screen = {
    .state_size = sizeof(struct profile),
    .help = "Private battles show only in your own history. Old replays are pruned when the "
            "arena needs room, unless they are ranked, from a tournament, or starred.",
    .describe = describe,
    .explain = replays_explain,
    .reconnected = fetch,
    .destroy = replays_destroy,
};

bool profile_is_of_another(const struct screen *screen)
{
    return screen->type == &profile_screen &&
           !app_is_me(screen->app, ((const struct profile *)screen->state)->name);
}

void profile_open(struct app *app, const char *name)
{
    struct screen *screen = screen_open(app, &profile_screen);
    struct profile *profile = screen->state;
    text_copy(profile->name, sizeof profile->name, name);
    fetch(screen);
}
