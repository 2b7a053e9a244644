/* What a golem wears, and the choice of a ring for one of its slots. */
#include "client/screens/workshop/parts.h"
#include "client/screens/workshop/screens.h"

static const struct json *ring_options(const struct screen *screen)
{
    const struct golem_focus *focus = screen->state;
    return json_get(workshop_golem_options(screen, focus->golem), "rings");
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
    JSON_EACH (option, ring_options(screen)) {
        if (member_number(option, "slot") != focus->index)
            continue;
        const char *ring = json_get_string(option, "ring", NULL);
        struct choice *row = view_row(
            view, wear, "%s", ring ? workshop_content_name(screen, "rings", ring) : "Take it off");
        line_last_cell(&row->label);
        part_stat_changes(&row->label, json_get(golem_focus_golem(screen), "stats"),
                          json_get(option, "after"));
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
    const struct json *ring = workshop_content(screen, "rings", row->id);
    pane_text(view_pane(view, PLACE_BOTTOM, workshop_content_name(screen, "rings", row->id)),
              STYLE_NORMAL, "%s",
              json_get_string(ring, "description",
                              "This arena lacks that ring, so it does nothing here."));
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
    app_open_page(screen->app, &workshop_shop_page);
}

static void add_slot_row(const struct screen *screen, struct view *view, int slot, const char *ring)
{
    struct choice *row = view_row(view, open_choice, "Ring %d", slot + 1);
    row->number = slot;
    choice_set_verb(row, "change");
    line_cell(&row->label);
    if (ring) {
        line_text(&row->label, STYLE_STRONG, "%s", workshop_content_name(screen, "rings", ring));
        choice_set_id(row, ring);
    } else {
        line_text(&row->label, STYLE_DIM, "empty");
    }
    if (!entry_with_number(ring_options(screen), "slot", slot))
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
        line_text(&row->label, STYLE_DIM, "none");
}

static void describe(struct screen *screen, struct view *view)
{
    const struct json *golem = golem_focus_golem(screen);
    describe_golem(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Gear");
    int slot = 0;
    JSON_EACH (ring, json_get(golem, "rings"))
        add_slot_row(screen, view, slot++, json_string(ring, NULL));
    add_gear_row(view, "Weapon", member_number(json_get(golem, "gear"), "weapon"));
    add_gear_row(view, "Armor", member_number(json_get(golem, "gear"), "armor"));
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
