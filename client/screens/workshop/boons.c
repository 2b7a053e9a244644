/* The perk tree and the Workshop's upgrades, which differ only in what pays for them. */
#include <stdlib.h>

#include "client/core/dialog.h"
#include "client/screens/workshop/estate_parts.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "common/base/memory.h"

enum {
    LIST_PERCENT = 48,
    MAX_DEPTH = 4, /* of indentation; it also ends the walk up a tree that has a loop */
};

static const struct shelf {
    const char *kind; /* the method's parameter, and the start of the tag */
    const char *list;
    const char *method;
    const char *unit;
    const char *verb;
} perks = {"perk", "perks", "perk.learn", "pt", "learn"},
  upgrades = {"upgrade", "upgrades", "upgrade.buy", "gold", "buy"};

struct boons_screen {
    struct workshop_page page; /* first, as every page's state begins with it */
    char *chosen;              /* the id that is being confirmed */
};

static const struct shelf *shelf_of(const struct screen *screen)
{
    return screen->type == &perks_screen ? &perks : &upgrades;
}

static const struct json *boons_of(const struct screen *screen)
{
    return json_get(workshop_offers(screen), shelf_of(screen)->list);
}

/* The one on the same shelf that it requires, or NULL. */
static const struct json *parent_of(const struct screen *screen, const struct json *boon)
{
    JSON_EACH (other, boons_of(screen)) {
        char *tag = memory_format("%s_%s", shelf_of(screen)->kind, member_text(other, "id"));
        bool is_required = entry_with_text(json_get(boon, "requires"), "tag", tag) != NULL;
        free(tag);
        if (is_required)
            return other;
    }
    return NULL;
}

static void on_bought(struct screen *screen, const struct json *result)
{
    (void)result;
    const struct boons_screen *boons = screen->state;
    app_notice(screen->app, STYLE_GOOD, "%s is yours.",
               member_text(entry_with_text(boons_of(screen), "id", boons->chosen), "name"));
}

static void buy(struct screen *screen)
{
    const struct boons_screen *boons = screen->state;
    const struct shelf *shelf = shelf_of(screen);
    workshop_change(screen, shelf->method, params_string(shelf->kind, boons->chosen), on_bought);
}

static void ask_to_buy(struct screen *screen, const struct choice *row)
{
    struct boons_screen *boons = screen->state;
    const struct json *boon = entry_with_text(boons_of(screen), "id", row->id);
    free(boons->chosen);
    boons->chosen = memory_copy_text(row->id);
    dialog_confirm(screen, "Take it", buy, "Spend %d %s on %s?", member_number(boon, "price"),
                   shelf_of(screen)->unit, member_text(boon, "name"));
}

static void add_row(const struct screen *screen, struct view *view, const struct json *boon)
{
    bool is_owned = json_get_boolean(boon, "owned", false);
    struct choice *row = view_row(view, is_owned ? NULL : ask_to_buy, "%s", "");
    choice_set_id(row, member_text(boon, "id"));
    choice_set_verb(row, shelf_of(screen)->verb);
    const struct json *parent = parent_of(screen, boon);
    for (; parent && row->label.depth < MAX_DEPTH; parent = parent_of(screen, parent))
        row->label.depth++;
    if (row->label.depth > 0)
        line_symbol(&row->label, STYLE_DIM, "└ ");
    line_text(&row->label, STYLE_STRONG, "%s", member_text(boon, "name"));
    line_last_cell(&row->label);
    if (is_owned) {
        line_text(&row->label, STYLE_GOOD, "✓ yours");
        return;
    }
    line_text(&row->label, STYLE_GOLD, "%d %s", member_number(boon, "price"),
              shelf_of(screen)->unit);
    part_disable_refused(row, boon);
}

static void reset(struct screen *screen)
{
    workshop_change(screen, "perk.reset", NULL, NULL);
}

static void ask_to_reset(struct screen *screen, const struct choice *key)
{
    (void)key;
    dialog_confirm(screen, "Start again", reset,
                   "For %d gold, give up every perk and get the points back?",
                   member_number(workshop_offers(screen), "reset_price"));
}

static void describe_perks(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Perks · ");
    line_text(&view->list_title, STYLE_JP, "%d pt to spend",
              member_number(workshop_offers(screen), "points"));
    JSON_EACH (perk, boons_of(screen))
        add_row(screen, view, perk);
    view_key(view, 'r', "start again", ask_to_reset);
}

static void describe_upgrades(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Upgrades");
    JSON_EACH (upgrade, boons_of(screen))
        if (member_is(upgrade, "guild", ""))
            add_row(screen, view, upgrade);
    const char *guild = "";
    JSON_EACH (upgrade, workshop_has_feature(screen, "guilds") ? boons_of(screen) : NULL) {
        if (member_is(upgrade, "guild", ""))
            continue;
        if (!member_is(upgrade, "guild", guild)) {
            guild = member_text(upgrade, "guild");
            view_heading(view, "%s", workshop_content_name(screen, "guilds", guild));
        }
        add_row(screen, view, upgrade);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct json *boon = entry_with_text(boons_of(screen), "id", row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, member_text(boon, "name"));
    pane_text(pane, STYLE_NORMAL, "%s", member_text(boon, "description"));
    pane_line(pane);
    if (json_count(json_get(boon, "benefits")) > 0)
        part_benefits(pane_line(pane), json_get(boon, "benefits"));
    if (json_count(json_get(boon, "forms")) > 0)
        part_names(screen, pane_text(pane, STYLE_GOOD, "In the Foundry: "), "forms",
                   json_get(boon, "forms"));
    part_requirement_line(pane, boon);
}

static void destroy(struct screen *screen)
{
    free(((struct boons_screen *)screen->state)->chosen);
    workshop_page_destroy(screen);
}

const struct screen_type perks_screen = {
    .state_size = sizeof(struct boons_screen),
    .help = "The first win of each stage and side quest gives a perk point. There are never enough "
            "for every perk, but for gold you can choose again.",
    .describe = describe_perks,
    .explain = explain,
    .destroy = destroy,
};

const struct screen_type upgrades_screen = {
    .state_size = sizeof(struct boons_screen),
    .help = "An upgrade is bought once, and is yours for good. The guilds sell their forms here to "
            "those who have the rank.",
    .describe = describe_upgrades,
    .explain = explain,
    .destroy = destroy,
};
