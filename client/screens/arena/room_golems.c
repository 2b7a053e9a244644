/* Choosing the golems to bring to the room's next battle. */
#include "client/screens/arena/my_room.h"
#include "client/screens/arena/room.h"
#include "client/screens/glossary/glossary.h"
#include "common/json/json.h"

static bool is_fielded(const struct app *app, int64_t id)
{
    FOR_EACH (room_golem_view, golem, my_room_me(app)->golems, my_room_me(app)->golem_count)
        if (golem->id == id)
            return true;
    return false;
}

/* A golem that is picked goes to the front, so with every place taken the last one steps back. */
static void toggle(struct screen *screen, const struct choice *row)
{
    struct json *params = json_new_object();
    struct json *golems = json_add_array(params, "golems");
    if (!is_fielded(screen->app, row->number))
        json_add_integer(golems, NULL, row->number);
    FOR_EACH (room_golem_view, golem, my_room_me(screen->app)->golems,
              my_room_me(screen->app)->golem_count)
        if (golem->id != row->number)
            json_add_integer(golems, NULL, golem->id);
    screen_call(screen, "room.bring", params, NULL);
}

static void use_default(struct screen *screen, const struct choice *row)
{
    (void)row;
    struct json *params = json_new_object();
    json_add_array(params, "golems");
    screen_call(screen, "room.bring", params, NULL);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct app *app = screen->app;
    view->layout = LAYOUT_DIALOG;
    view->back_label = "done";
    line_text(&view->title, STYLE_TITLE, "Golems to bring");
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, "You field up to %d.",
              my_room_me(screen->app)->quota);
    FOR_EACH (golem_view, golem, app_golemist(app)->golems, app_golemist(app)->golem_count) {
        int64_t id = golem->id;
        bool fielded = is_fielded(screen->app, id);
        struct choice *row = view_row(view, toggle, "%s", golem->name);
        row->number = id;
        choice_set_verb(row, fielded ? "leave behind" : "bring");
        line_cell(&row->label);
        line_text(&row->label, STYLE_DIM, "%s, level %d", glossary_job(app, golem->job),
                  golem->level);
        line_last_cell(&row->label);
        line_text(&row->label, fielded ? STYLE_GOOD : STYLE_DIM, fielded ? "✓ comes" : "stays");
    }
    view_row(view, use_default, "Fill the roles that the side lacks");
}

void room_choose_golems(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    static const struct screen_type type = {
        .help = "The more players on a side, the fewer golems each one fields. With every place "
                "taken, picking another golem leaves the last one behind.",
        .describe = describe};
    screen_open(screen->app, &type);
}
