/* The guilds: the player's standing with each, what its ranks give, and its side quests. */
#include <string.h>

#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

enum {
    LIST_PERCENT = 44
};

/* A row's number is its guild's place in the list. A quest's row also has the quest's id. */
static const struct guild_view *guild_of(const struct screen *screen, const struct choice *row)
{
    return &OFFERS(screen, guilds_view)->guilds[row->number];
}

static void open_wares(struct screen *screen, const struct choice *row)
{
    (void)row;
    workshop_fetch_offers(screen_open(screen->app, &upgrades_screen));
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Guilds");
    int64_t index = 0;
    const struct guilds_view *guilds = OFFERS(screen, guilds_view);
    FOR_EACH (guild_view, guild, guilds->guilds, guilds->guild_count) {
        struct choice *row = view_row(view, open_wares, "%s", "");
        line_text(&row->label, STYLE_TITLE, "%s", guild->name);
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_JP, "%d", guild->standing);
        choice_set_verb(row, "see its forms");
        row->number = index;
        FOR_EACH (stage_offer, quest, guild->quests.each, guild->quests.count)
            stage_add_row(view, quest, false)->number = index;
        index++;
    }
}

static void add_rank(const struct screen *screen, struct pane *pane, const struct rank_view *rank,
                     bool is_reached)
{
    struct line *line = pane_text(pane, is_reached ? STYLE_GOOD : STYLE_STRONG, "%s %s",
                                  is_reached ? "✓" : "○", rank->name);
    line_text(line, STYLE_NORMAL, ", at %d standing", rank->standing);
    if (has_benefits(&rank->benefits))
        part_benefits(pane_subline(pane, STYLE_NORMAL, "%s", ""), &rank->benefits);
    if (rank->jobs.count > 0)
        part_names(screen->app, pane_subline(pane, STYLE_DIM, "Opens "), rank->jobs, glossary_job);
    FOR_EACH (rank_lesson_view, lesson, rank->lessons, rank->lesson_count)
        pane_subline(pane, STYLE_NORMAL, "%s, for a %s", lesson->name,
                     glossary_job(screen->app, lesson->job));
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct guild_view *guild = guild_of(screen, row);
    if (row->id) {
        const struct stage_offer *quest = guild->quests.each;
        while (strcmp(quest->stage, row->id) != 0)
            quest++;
        struct pane *pane = stage_add_story(screen, view, quest);
        if (!quest->is_cleared)
            pane_text(pane, STYLE_JP, "A win earns %d standing.", quest->standing);
        return;
    }
    struct pane *pane = view_pane(view, PLACE_RIGHT, guild->name);
    line_text(&pane->title, STYLE_NORMAL, " · standing %d", guild->standing);
    pane_text(pane, STYLE_NORMAL, "%s", guild->description);
    pane_line(pane);
    int place = 0;
    FOR_EACH (rank_view, rank, guild->ranks, guild->rank_count)
        add_rank(screen, pane, rank, place++ < guild->rank);
}

const struct screen_type guilds_screen = {
    .help = "A guild's side quests and its errand earn standing. Its ranks add up: they lower your "
            "prices, and "
            "open its abilities and the forms that it sells.",
    .describe = describe,
    .explain = explain,
    WITH_OFFERS,
};
