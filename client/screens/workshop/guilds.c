/* The guilds: the player's standing with each, what its ranks give, and its side quests. */
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

enum {
    LIST_PERCENT = 44
};

/* A row's number is its guild's place in the list. A quest's row also has the quest's id. */
static const struct json *guild_of(const struct screen *screen, const struct choice *row)
{
    return json_at(json_get(workshop_offers(screen), "guilds"), (size_t)row->number);
}

static void open_wares(struct screen *screen, const struct choice *row)
{
    (void)row;
    workshop_page_opened(screen_open(screen->app, &upgrades_screen));
}

static void describe(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Guilds");
    int64_t index = 0;
    JSON_EACH (guild, json_get(workshop_offers(screen), "guilds")) {
        struct choice *row = view_row(view, open_wares, "%s", "");
        line_text(&row->label, STYLE_TITLE, "%s", member_text(guild, "name"));
        line_last_cell(&row->label);
        line_text(&row->label, STYLE_JP, "%d", member_number(guild, "standing"));
        choice_set_verb(row, "see its forms");
        row->number = index;
        JSON_EACH (quest, json_get(guild, "quests"))
            stage_add_row(view, quest, false)->number = index;
        index++;
    }
}

static void add_rank(const struct screen *screen, struct pane *pane, const struct json *rank,
                     bool is_reached)
{
    struct line *line = pane_text(pane, is_reached ? STYLE_GOOD : STYLE_STRONG, "%s %s",
                                  is_reached ? "✓" : "○", member_text(rank, "name"));
    line_text(line, STYLE_NORMAL, ", at %d standing", member_number(rank, "standing"));
    if (json_count(json_get(rank, "benefits")) > 0)
        part_benefits(pane_subline(pane, STYLE_NORMAL, "%s", ""), json_get(rank, "benefits"));
    if (json_count(json_get(rank, "jobs")) > 0)
        part_names(screen, pane_text(pane, STYLE_DIM, "  Opens "), "jobs", json_get(rank, "jobs"));
    JSON_EACH (lesson, json_get(rank, "lessons"))
        pane_text(pane, STYLE_NORMAL, "  %s, for a %s", member_text(lesson, "name"),
                  workshop_content_name(screen, "jobs", member_text(lesson, "job")));
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *guild = guild_of(screen, row);
    if (row->id) {
        const struct json *quest = entry_with_text(json_get(guild, "quests"), "stage", row->id);
        struct pane *pane =
            stage_add_story(screen, view, quest, workshop_content(screen, "side_quests", row->id));
        if (!json_get_boolean(quest, "cleared", false))
            pane_text(pane, STYLE_JP, "A win earns %d standing.", member_number(quest, "standing"));
        return;
    }
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(guild, "name"));
    line_text(&pane->title, STYLE_NORMAL, " · standing %d", member_number(guild, "standing"));
    pane_text(pane, STYLE_NORMAL, "%s", member_text(guild, "description"));
    pane_line(pane);
    int place = 0;
    JSON_EACH (rank, json_get(guild, "ranks"))
        add_rank(screen, pane, rank, place++ < member_number(guild, "rank"));
}

const struct screen_type guilds_screen = {
    .state_size = sizeof(struct workshop_page),
    .help = "A guild's side quests and its errand earn standing. Its ranks add up: they lower your "
            "prices, and "
            "open its abilities and the forms that it sells.",
    .describe = describe,
    .explain = explain,
    .destroy = workshop_page_destroy,
};
