/* The screens that list a battle's units and its log. */
#include "client/screens/scene/browsers.h"

#include "client/core/screen.h"
#include "client/screens/scene/inspection.h"

struct browser {
    const struct battle_scene *scene;
};

static const struct battle_scene *scene_of(const struct screen *screen)
{
    return ((const struct browser *)screen->state)->scene;
}

static struct screen *open_browser(struct app *app, const struct screen_type *type,
                                   const struct battle_scene *scene)
{
    struct screen *screen = screen_open(app, type);
    ((struct browser *)screen->state)->scene = scene;
    return screen;
}

/* A player who reads on must still see that their clock is running. */
static void add_heading(const struct screen *screen, struct view *view)
{
    const struct battle_scene *scene = scene_of(screen);
    scene_title(scene->battle, &view->title);
    if (scene->player != BATTLE_AI)
        scene_status(scene, screen->app, &view->status);
}

static void describe_units(struct screen *screen, struct view *view)
{
    const struct battle_scene *scene = scene_of(screen);
    add_heading(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Units");
    for (int unit = 0; unit < scene->battle->unit_count; unit++) {
        struct choice *row = view_row(view, NULL, "%s", "");
        row->number = unit;
        line_text(&row->label, unit_style(scene->battle, scene->side, unit), "%s",
                  scene_name(scene, unit).text);
        line_right(&row->label);
        line_text(&row->label, STYLE_DIM, "%d HP", scene->battle->units[unit].hp);
    }
}

static void explain_unit(struct screen *screen, const struct choice *row, struct view *view)
{
    inspect_unit_fully(scene_of(screen), (int)row->number, view);
}

static const struct screen_type units_screen = {
    .state_size = sizeof(struct browser),
    .help = "Every unit in the battle, with its stats, statuses and abilities. The battle goes on "
            "meanwhile.",
    .describe = describe_units,
    .explain = explain_unit,
};

void browse_units(struct app *app, const struct battle_scene *scene, int unit)
{
    open_browser(app, &units_screen, scene)->cursor = unit == BATTLE_NO_UNIT ? 0 : (size_t)unit;
}

static void describe_log(struct screen *screen, struct view *view)
{
    const struct battle_scene *scene = scene_of(screen);
    add_heading(screen, view);
    line_text(&view->list_title, STYLE_TITLE, "Log");
    view->left_percent = 58;
    struct paragraph paragraph = {0};
    while (battle_log_from(&scene->log, paragraph.end, &paragraph)) {
        struct choice *row = view_row(view, NULL, "%s", "");
        row->number = (int64_t)paragraph.first;
        battle_log_write(&scene->log, paragraph, &row->label);
    }
    if (view->rows.count == 0)
        pane_text(view_pane(view, PLACE_RIGHT, NULL), STYLE_DIM, "Nothing has happened yet.");
}

static void explain_paragraph(struct screen *screen, const struct choice *row, struct view *view)
{
    const struct battle_log *log = &scene_of(screen)->log;
    struct paragraph paragraph;
    if (!battle_log_from(log, (size_t)row->number, &paragraph))
        return;
    struct pane *pane = view_pane(view, PLACE_RIGHT, "The working");
    for (size_t number = paragraph.first; number < paragraph.end; number++) {
        const struct sentence *sentence = battle_log_sentence(log, number);
        pane_text(pane, sentence->style, "%s", sentence->text);
        if (sentence->working)
            pane_text(pane, STYLE_DIM, "%s", sentence->working);
    }
}

static const struct screen_type log_screen = {
    .state_size = sizeof(struct browser),
    .help = "All that has happened, oldest first, with the sum behind each hit. The battle goes on "
            "meanwhile.",
    .describe = describe_log,
    .explain = explain_paragraph,
};

void browse_log(struct app *app, const struct battle_scene *scene)
{
    size_t count = 0;
    struct paragraph paragraph = {0};
    while (battle_log_from(&scene->log, paragraph.end, &paragraph))
        count++;
    open_browser(app, &log_screen, scene)->cursor = count > 0 ? count - 1 : 0;
}
