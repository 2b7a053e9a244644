/* What a golem wears, and the choice of a ring for one of its slots. */
#include "client/screens/glossary/glossary.h"
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"
#include "client/screens/workshop/workshop.h"

static const struct golem_offers *ring_options(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return workshop_golem_options(screen, focus->golem);
}

static void describe_golem(const struct screen *screen, struct view *view)
{
    workshop_heading(screen->app, view);
    roster_add_pane(screen, view, ((const struct golem_focus *)screen->state)->golem);
    part_golem_card(screen, view, golem_focus_golem(screen));
}

static void on_worn(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_close(screen);
}

static void wear(struct screen *screen, const struct choice *row)
{
    struct json *params = golem_focus_params(screen);
    json_add_integer(params, "slot", ((const struct golem_focus *)screen->state)->index);
    if (row->id)
        json_add_string(params, "ring", row->id);
    workshop_change(screen, row->id ? "golem.equip" : "golem.unequip", params, on_worn);
}

static void describe_choice(struct screen *screen, struct view *view)
{
    const struct golem_focus *focus = screen->state;
    describe_golem(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Ring %d", focus->index + 1);
    FOR_EACH (ring_offer, option, ring_options(screen)->rings, ring_options(screen)->ring_count) {
        if (option->slot != focus->index)
            continue;
        const char *ring = option->ring;
        struct choice *row =
            view_row(view, wear, "%s", ring ? glossary_ring(screen->app, ring) : "Take it off");
        line_last_cell(&row->label);
        part_stat_changes(&row->label, golem_focus_golem(screen)->stats, option->after);
        if (ring) {
            choice_set_id(row, ring);
            choice_set_verb(row, "wear");
        }
    }
}

static void explain_ring(struct screen *screen, const struct choice *row, struct view *view)
{
    if (!row->id)
        return;
    const struct ring *ring = catalogue_find_ring(&app_content(screen->app)->catalogue, row->id);
    pane_text(view_pane(view, PLACE_BOTTOM, glossary_ring(screen->app, row->id)), STYLE_NORMAL,
              "%s",
              ring ? ring->description : "This arena lacks that ring, so it does nothing here.");
}

static void open_choice(struct screen *screen, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "The ring that was in the slot goes back to the bag.",
        .describe = describe_choice,
        .explain = explain_ring,
    };
    const struct golem_focus *focus = screen->state;
    struct golem_focus *choice = golem_focus_open(screen, &type, focus->golem)->state;
    choice->index = (int)row->number;
}

static void open_shop(struct screen *screen, const struct choice *row)
{
    (void)row;
    navigate(screen->app, (struct navigation){.to = TO_SHOP});
}

static void add_slot_row(const struct screen *screen, struct view *view, int slot, const char *ring)
{
    struct choice *row = view_row(view, open_choice, "Ring %d", slot + 1);
    row->number = slot;
    choice_set_verb(row, "change");
    line_cell(&row->label);
    if (ring) {
        line_text(&row->label, STYLE_STRONG, "%s", glossary_ring(screen->app, ring));
        choice_set_id(row, ring);
    } else {
        line_text(&row->label, STYLE_DIM, "empty");
    }
    bool has_option = false;
    FOR_EACH (ring_offer, option, ring_options(screen)->rings, ring_options(screen)->ring_count)
        has_option = has_option || option->slot == slot;
    if (!has_option)
        choice_disable(row, "There is no spare ring for it in the bag. The Shop sells them.");
}

static void add_gear_row(struct view *view, const char *label, int level)
{
    struct choice *row = view_row(view, open_shop, "%s", label);
    choice_set_verb(row, "shop");
    line_cell(&row->label);
    if (level > 0)
        line_text(&row->label, STYLE_STRONG, "level %d", level);
    else
        line_text(&row->label, STYLE_DIM, "basic");
}

static void describe(struct screen *screen, struct view *view)
{
    const struct golem_view *golem = golem_focus_golem(screen);
    describe_golem(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Gear");
    for (int slot = 0; slot < GOLEM_RING_SLOTS; slot++)
        add_slot_row(screen, view, slot, golem->rings[slot][0] != '\0' ? golem->rings[slot] : NULL);
    add_gear_row(view, "Weapon", golem->gear[GEAR_WEAPON]);
    add_gear_row(view, "Armor", golem->gear[GEAR_ARMOR]);
}

void gear_open(struct screen *below, const struct choice *row)
{
    static const struct screen_type type = {
        .state_size = sizeof(struct golem_focus),
        .help = "A golem wears two different rings. Its weapon and armor need no managing: a "
                "better piece, bought or found, replaces the worse one by itself.",
        .describe = describe,
        .explain = explain_ring,
    };
    golem_focus_open(below, &type, row->number);
}
