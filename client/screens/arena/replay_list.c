/* Listing finished battles. */
#include "client/screens/arena/replay_list.h"

#include <time.h>

#include "client/screens/arena/my_room.h"
#include "client/screens/arena/profile.h"

enum {
    DATE_SIZE = 32
};

struct replay_list {
    struct listing listing;
    bool only_starred;
};

static struct listing *listing_of(const struct screen *screen)
{
    return screen->state;
}

static void on_page(struct screen *screen, const struct json *result)
{
    listing_take_page(listing_of(screen), result, "replays", "battle", SHAPE(replay_summary));
}

void replays_fetch(struct screen *screen, bool more, const char *name, bool only_starred)
{
    struct json *params = listing_request(listing_of(screen), more);
    if (name != NULL)
        json_add_string(params, "name", name);
    if (only_starred)
        json_add_boolean(params, "starred", true);
    screen_call(screen, "replay.list", params, on_page);
}

static const struct replay_summary *find_battle(const struct screen *screen,
                                                const struct choice *row)
{
    LISTING_EACH (replay_summary, battle, listing_of(screen))
        if (row->destination == TO_REPLAY && battle->battle == row->number)
            return battle;
    return NULL;
}

static void on_starred(struct screen *screen, const struct json *result)
{
    listing_amend(listing_of(screen), result);
    app_notice(screen->app, STYLE_GOOD, "%s",
               json_get_boolean(result, "starred", false) ? "Starred: the arena keeps this replay."
                                                          : "Your star is removed.");
}

static void star(struct screen *screen, const struct choice *row)
{
    const struct replay_summary *battle = find_battle(screen, row);
    if (battle != NULL) {
        struct json *params = params_integer("battle", battle->battle);
        json_add_boolean(params, "starred", !battle->is_starred);
        screen_call(screen, "replay.star", params, on_starred);
    }
}

void replays_add_rows(struct screen *screen, struct view *view,
                      void (*begin_label)(const struct screen *screen,
                                          const struct replay_summary *battle, struct line *label))
{
    LISTING_EACH (replay_summary, battle, listing_of(screen)) {
        struct choice *row = view_link(view, TO_REPLAY, battle->battle, "");
        choice_set_verb(row, "watch");
        line_clear(&row->label);
        begin_label(screen, battle, &row->label);
        if (battle->title != NULL)
            line_text(&row->label, STYLE_STRONG, "%s", battle->title);
        else
            my_room_add_subject(screen->app, &battle->terms, &row->label);
        if (battle->kept == KEPT_NO_LONGER) {
            choice_disable(row, "This replay was pruned to make room for newer ones.");
        } else if (battle->is_starred) {
            line_last_cell(&row->label);
            line_symbol(&row->label, STYLE_ACCENT, "★ ");
            line_text(&row->label, STYLE_ACCENT, "starred");
        }
    }
    if (view->rows.count > 0)
        view_row_key(view, 's', "star or unstar", star);
}

void replays_add_outcome(struct line *line, const struct replay_summary *battle,
                         const struct replay_player_view *player)
{
    if (battle->winner == BATTLE_NO_SIDE)
        line_text(line, STYLE_NORMAL, "Drew");
    else if (battle->winner == player->side)
        line_text(line, STYLE_GOOD, "Won");
    else
        line_text(line, STYLE_ENEMY, "Lost");
    if (player->is_rated)
        line_text(line, STYLE_ACCENT, " %+d", player->rating_change);
}

void replays_explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct replay_summary *battle = find_battle(screen, row);
    if (battle == NULL)
        return;
    char date[DATE_SIZE] = "";
    time_t ended = (time_t)battle->ended_at;
    struct tm parts;
    if (localtime_r(&ended, &parts) != NULL)
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &parts);
    struct pane *pane = view_pane(view, PLACE_RIGHT, date);
    pane_text(pane, STYLE_DIM, "Rounds: %d", battle->rounds);
    FOR_EACH (replay_player_view, player, battle->players, battle->player_count) {
        struct line *line = pane_text(pane, STYLE_NORMAL, "%s", player->name);
        line_last_cell(line);
        replays_add_outcome(line, battle, player);
    }
    pane_text(pane, STYLE_DIM, "%s",
              battle->kept == KEPT_NO_LONGER ? "Its replay was pruned."
              : battle->kept == KEPT_ALWAYS  ? "Kept for good."
              : battle->is_starred           ? "Kept by your star."
                                             : "Star it to keep it.");
}

void replays_destroy(struct screen *screen)
{
    listing_clear(listing_of(screen));
}

/* The arena's list */

static void fetch_page(struct screen *screen, const struct choice *more)
{
    replays_fetch(screen, more != NULL, NULL, ((struct replay_list *)screen->state)->only_starred);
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

static void open_own(struct screen *screen, const struct choice *key)
{
    (void)key;
    profile_open(screen->app, link_account_name(app_link(screen->app)));
}

static void add_players(const struct screen *screen, const struct replay_summary *battle,
                        struct line *line)
{
    (void)screen;
    for (int side = 0; side < BATTLE_SIDES; side++) {
        const char *separator = line->span_count > 0 ? " v " : "";
        FOR_EACH (replay_player_view, player, battle->players, battle->player_count) {
            if (player->side == side) {
                line_text(line, STYLE_STRONG, "%s%s", separator, player->name);
                separator = ", ";
            }
        }
    }
    line_text(line, STYLE_DIM, " · ");
}

static void describe(struct screen *screen, struct view *view)
{
    const struct replay_list *list = screen->state;
    const struct listing *listing = &list->listing;
    view->left_percent = 65;
    line_text(&view->title, STYLE_TITLE, "Replays");
    view_tab(view, "Latest", !list->only_starred, open_tab);
    view_tab(view, "Starred", list->only_starred, open_tab)->number = 1;
    replays_add_rows(screen, view, add_players);
    listing_add_more_row(listing, view, fetch_page);
    if (view->rows.count == 0) {
        line_text(&view->list_title, STYLE_TITLE,
                  list->only_starred ? "You have starred none" : "No public battles yet");
    } else {
        line_text(&view->list_title, STYLE_TITLE,
                  list->only_starred ? "Your starred battles" : "Latest public battles");
    }
    view_key(view, 'm', "my battles", open_own);
}

void replay_list_open(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .state_size = sizeof(struct replay_list),
        .help = "Old replays are pruned when the arena needs room, unless they are ranked, from a "
                "tournament, or starred. While watching one, s saves it as a file.",
        .describe = describe,
        .explain = replays_explain,
        .reconnected = fetch,
        .destroy = replays_destroy,
    };
    fetch(screen_open(screen->app, &type));
}
