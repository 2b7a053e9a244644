/* The perk tree and the Workshop's upgrades, which differ only in what pays for them. */
#include <string.h>

#include "client/core/dialog.h"
#include "client/core/label.h"
#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/kit_parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

enum {
    LIST_PERCENT = 48,
    MAX_DEPTH = 4, /* of indentation; it also ends the walk up a tree that has a loop */
};

static const struct shelf {
    const char *kind; /* the method's parameter, and the start of the tag */
    const struct field *fields;
    const char *method;
    const char *unit;
    const char *verb;
} perks = {"perk", perks_view_fields, "perk.learn", "pt", "learn"},
  upgrades = {"upgrade", upgrades_view_fields, "upgrade.buy", "gold", "buy"};

struct boons_screen {
    char chosen[WORKSHOP_ID_SIZE]; /* the id that is being confirmed */
};

static const struct shelf *shelf_of(const struct screen *screen)
{
    return screen->type == &perks_screen ? &perks : &upgrades;
}

static const struct boons_view *boons_of(const struct screen *screen)
{
    return workshop_offers(screen, shelf_of(screen)->fields);
}

static const struct boon_offer *find_boon(const struct screen *screen, const char *id)
{
    FOR_EACH (boon_offer, boon, boons_of(screen)->boons, boons_of(screen)->boon_count)
        if (strcmp(boon->id, id) == 0)
            return boon;
    return NULL;
}

/* The one on the same shelf that it requires, or NULL. */
static const struct boon_offer *parent_of(const struct screen *screen,
                                          const struct boon_offer *boon)
{
    struct label prefix = label_format("%s_", shelf_of(screen)->kind);
    size_t length = strlen(prefix.text);
    FOR_EACH (tag_view, tag, boon->requires.tags, boon->requires.count)
        if (strncmp(tag->tag, prefix.text, length) == 0)
            return find_boon(screen, tag->tag + length);
    return NULL;
}

static void on_bought(struct screen *screen, const struct json *result)
{
    (void)result;
    const struct boons_screen *boons = screen->state;
    if (find_boon(screen, boons->chosen) != NULL)
        app_notice(screen->app, STYLE_GOOD, "%s is yours.", find_boon(screen, boons->chosen)->name);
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
    const struct boon_offer *boon = find_boon(screen, row->id);
    text_copy(boons->chosen, sizeof boons->chosen, row->id);
    dialog_confirm(screen, "Take it", buy, "Spend %d %s on %s?", boon->price,
                   shelf_of(screen)->unit, boon->name);
}

static void add_row(const struct screen *screen, struct view *view, const struct boon_offer *boon)
{
    bool is_owned = boon->is_owned;
    struct choice *row = view_row(view, is_owned ? NULL : ask_to_buy, "%s", "");
    choice_set_id(row, boon->id);
    choice_set_verb(row, shelf_of(screen)->verb);
    const struct boon_offer *parent = parent_of(screen, boon);
    for (; parent && row->label.depth < MAX_DEPTH; parent = parent_of(screen, parent))
        row->label.depth++;
    if (row->label.depth > 0)
        line_symbol(&row->label, STYLE_DIM, "└ ");
    line_text(&row->label, STYLE_STRONG, "%s", boon->name);
    line_last_cell(&row->label);
    if (is_owned) {
        line_text(&row->label, STYLE_GOOD, "✓ yours");
        return;
    }
    line_text(&row->label, STYLE_GOLD, "%d %s", boon->price, shelf_of(screen)->unit);
    part_disable_refused(row, boon->requires, boon->refusal);
    part_disable_dear(screen->app, row, boon->refusal, boon->price);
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
                   boons_of(screen)->reset_price);
}

static void describe_perks(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Perks · ");
    line_text(&view->list_title, STYLE_JP, "%d pt to spend", boons_of(screen)->points);
    FOR_EACH (boon_offer, perk, boons_of(screen)->boons, boons_of(screen)->boon_count)
        add_row(screen, view, perk);
    view_key(view, 'r', "start again", ask_to_reset);
}

static void describe_upgrades(struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    view->left_percent = LIST_PERCENT;
    line_text(&view->list_title, STYLE_TITLE, "Upgrades");
    FOR_EACH (boon_offer, upgrade, boons_of(screen)->boons, boons_of(screen)->boon_count)
        if (upgrade->guild == NULL)
            add_row(screen, view, upgrade);
    const char *guild = "";
    FOR_EACH (boon_offer, upgrade, boons_of(screen)->boons, boons_of(screen)->boon_count) {
        if (upgrade->guild == NULL || !workshop_has_feature(screen, FEATURE_GUILDS))
            continue;
        if (strcmp(upgrade->guild, guild) != 0) {
            guild = upgrade->guild;
            view_heading(view, "%s", glossary_guild(screen->app, guild));
        }
        add_row(screen, view, upgrade);
    }
}

static void explain(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct boon_offer *boon = find_boon(screen, row->id);
    struct pane *pane = view_pane(view, PLACE_RIGHT, boon->name);
    pane_text(pane, STYLE_NORMAL, "%s", boon->description);
    pane_line(pane);
    part_knack(screen->app, pane, "Each of your golems has", boon->knack);
    if (has_benefits(&boon->benefits))
        part_benefits(pane_line(pane), &boon->benefits);
    if (boon->forms.count > 0)
        part_names(screen->app, pane_text(pane, STYLE_GOOD, "In the Foundry: "), boon->forms,
                   glossary_form);
    part_requirement_line(pane, boon->requires);
}

const struct screen_type perks_screen = {
    .state_size = sizeof(struct boons_screen),
    .help = "The first win of each stage and side quest gives a perk point. There are never enough "
            "for every perk, but for gold you can choose again.",
    .describe = describe_perks,
    .explain = explain,
    WITH_OFFERS,
};

const struct screen_type upgrades_screen = {
    .state_size = sizeof(struct boons_screen),
    .help = "An upgrade is bought once, and is yours for good. The guilds sell their forms here to "
            "those who have the rank.",
    .describe = describe_upgrades,
    .explain = explain,
    WITH_OFFERS,
};
