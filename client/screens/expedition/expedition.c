/* Keeping the screens in step with the expedition; and the screens at its start and its end. */
#include "client/screens/expedition/expedition.h"

#include "client/screens/battle/battle_screen.h"
#include "client/screens/entrance/hosting.h"
#include "client/screens/entrance/share.h"
#include "client/screens/expedition/floor.h"
#include "client/screens/expedition/parts.h"
#include "client/screens/glossary/reminders.h"

static void call(struct screen *screen, const struct choice *row)
{
    screen_call(screen, row->id, NULL, NULL);
}

static bool is_leader(const struct app *app)
{
    return expedition_me(app) == expedition_of(app)->members;
}

static void add_rules(const struct app *app, struct pane *pane)
{
    const struct dungeon *dungeon = &app_content(app)->dungeon;
    int level = expedition_of(app)->ascension;
    for (int i = 0; i < level && i < dungeon->ascension_count; i++)
        pane_text(pane, STYLE_ACCENT, "%s", dungeon->ascensions[i].description);
}

static void describe_gathering(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    const struct area_view *area = &expedition_of(app)->area;
    view->back_label = "Workshop";
    expedition_add_heading(app, view);
    const char *code = expedition_of(app)->code;
    if (hosting_is_open(app) && code != NULL)
        hosting_add_join_line(screen, view_pane(view, PLACE_TOP, NULL));
    struct choice *start = view_row(view, call, "Set out");
    start->key = 's';
    choice_set_id(start, "expedition.start");
    if (!is_leader(app))
        choice_disable(start, "The leader says when to set out.");
    choice_set_id(view_row(view, call, "Leave the party"), "expedition.leave");
    if (code != NULL)
        share_offer(screen, view);
    expedition_add_members(app, view, PLACE_RIGHT);
    if (!expedition_of(app)->has_daily)
        reminders_add(app, view);
    struct pane *pane = view_pane(view, PLACE_RIGHT, area->name);
    pane_text(pane, STYLE_NORMAL, "%s", expedition_of(app)->has_area ? area->description : "");
    pane_line(pane);
    add_rules(app, pane);
    if (code != NULL)
        pane_text(pane, STYLE_DIM, "Up to three friends can join from the Dungeon page%s %s.",
                  expedition_of(app)->is_private ? ", with the code" : ". Its code is", code);
    else
        pane_text(pane, STYLE_DIM, "These golems are lent. Your first try of the day is scored.");
    expedition_add_chat(screen, view);
}

static bool waits_for_leader(const struct screen *screen)
{
    return !is_leader(screen->app);
}

static const struct screen_type gathering_screen = {
    .state_size = sizeof(struct chat),
    .help = "Each member brings the first golems of their party, and the consumables in their bag. "
            "Esc goes to the Workshop without leaving the party, so there is time to shop.",
    .describe = describe_gathering,
    .busy = waits_for_leader,
    .notified = expedition_hear_chat,
    .reconnected = expedition_fetch_chat,
    .destroy = expedition_destroy_chat,
};

static void go_home(struct screen *screen)
{
    navigate(screen->app, (struct navigation){.to = TO_DUNGEON});
}

static void choose_home(struct screen *screen, const struct choice *row)
{
    (void)row;
    go_home(screen);
}

static void add_count(struct line *line, int count, const char *one, const char *many)
{
    if (count > 0)
        line_text(line, STYLE_STRONG, " · %d %s", count, count == 1 ? one : many);
}

static bool tells_of_parting(const struct log_entry_view *entry)
{
    enum tiding type = entry->type;
    return type == TIDING_DEFEAT || type == TIDING_TOMBSTONE || type == TIDING_HOME ||
           type == TIDING_QUEST || type == TIDING_PARTY;
}

/* How far the party came, with what, and how it ended. */
static void add_summary(const struct app *app, struct pane *pane)
{
    const struct expedition_view *expedition = expedition_of(app);
    const struct tally_view *tally = &expedition->tally;
    struct line *line = pane_text(pane, STYLE_STRONG, "Depth %d", tally->depth);
    add_count(line, tally->fights, "fight won", "fights won");
    add_count(line, tally->elites, "elite", "elites");
    add_count(line, tally->rounds, "round", "rounds");
    const struct member_view *me = expedition_me(app);
    for (int i = 0; i < me->relic_count; i++) {
        line = i == 0 ? pane_text(pane, STYLE_DIM, "Relics:") : line;
        line_text(line, STYLE_GOLD, "%s %s", i > 0 ? "," : "", me->relics[i].name);
    }
    int count = 0;
    while (count < expedition->log_count &&
           tells_of_parting(&expedition->log[expedition->log_count - 1 - count]))
        count++;
    expedition_add_log(app, pane, count);
    pane->tail = false;
}

static void describe_ending(struct screen *screen, struct view *view)
{
    enum parting ending = expedition_of(screen->app)->ending;
    bool wiped = ending == PARTING_WIPED;
    const char *verdict = wiped                                ? "The party has fallen"
                          : expedition_of(screen->app)->is_won ? "The run is won"
                          : ending == PARTING_HOME             ? "Home again"
                                                               : "The expedition is over";
    view->layout = LAYOUT_POSTER;
    line_text(&view->title, STYLE_STRONG,
              expedition_of(screen->app)->has_daily ? "Daily run" : "Dungeon");
    struct pane *banner = view_picture(view, PICTURE_GOLEMS);
    pane_line(banner);
    pane_text(banner, wiped ? STYLE_BAD : STYLE_GOLD, "%s", verdict);
    struct pane *log = view_pane(view, PLACE_TOP, NULL);
    log->centred = true;
    view_row(view, choose_home, "Continue");
    if (expedition_of(screen->app)->has_daily) {
        const char *result = expedition_of(screen->app)->daily.result;
        pane_paragraphs(log, STYLE_NORMAL, result);
        choice_set_id(view_row(view, expedition_copy_result, "Copy the result"), result);
    } else {
        add_summary(screen->app, log);
    }
}

static const struct screen_type ending_screen = {
    .help = "Home heals your golems, and banks what you carried. After a fall, it waits in a "
            "tombstone at that depth, to be won back.",
    .describe = describe_ending,
    .back = go_home,
};

void expedition_show(struct app *app)
{
    const struct screen_type *type = &expedition_floor_screen;
    if (expedition_of(app)->state == EXPEDITION_GATHERING)
        type = &gathering_screen;
    else if (expedition_of(app)->state == EXPEDITION_OVER)
        type = &ending_screen;
    if (screen_find(app, type) == NULL) {
        if (screen_reveal_page(app) == NULL)
            navigate(app, (struct navigation){.to = TO_DUNGEON});
        struct screen *screen = screen_open(app, type);
        if (type != &ending_screen)
            expedition_fetch_chat(screen);
        if (type == &gathering_screen && hosting_is_open(app))
            share_fetch(screen);
    }
    floor_follow(app);
}

void expedition_changed(struct app *app)
{
    bool is_over = expedition_of(app)->state == EXPEDITION_OVER;
    bool is_below = screen_find(app, &expedition_floor_screen) != NULL;
    if (screen_find(app, &battle_screen) != NULL) {
        if (expedition_of(app)->state == EXPEDITION_DECIDING)
            app_notice(app, STYLE_WARNING, "Your party has gone on, and has a choice to make.");
    } else if (is_over && screen_find(app, &gathering_screen) != NULL) {
        navigate(app, (struct navigation){.to = TO_DUNGEON});
    } else if (is_over ? is_below : expedition_of(app)->state != EXPEDITION_GATHERING) {
        expedition_show(app);
    }
}
