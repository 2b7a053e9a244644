/* The order in which a battle is drawn, and its top two lines. */
#include "client/frontends/curses/battle/picture.h"

#include <string.h>

#include "client/core/app.h"
#include "client/frontends/curses/widgets.h"
#include "client/link/preferences.h"
#include "common/rules/battle/queue.h"

enum {
    FRAME_MS = 30,
    GAUGE_COLUMNS = 3,
};

static void add_queued(const struct battle_picture *picture, int unit, bool is_open,
                       struct line *line)
{
    const struct battle *battle = picture->shown;
    int side = picture->scene->side;
    bool is_actor = picture->highlights.has_actor && picture->highlights.actor == unit;
    line_text(line, is_open && is_actor ? STYLE_KEY : unit_style(battle, side, unit), " %s%s",
              is_open ? "▸" : "", unit_short_name(battle, unit).text);
    if (!is_open && battle->setup->pace == PACE_ACTIVE) {
        line_text(line, STYLE_NORMAL, " ");
        line_bar(line, unit_style(battle, side, unit), battle->units[unit].gauge, GAUGE_FULL,
                 GAUGE_COLUMNS);
    }
    line_text(line, STYLE_NORMAL, "%s", is_open ? "" : " ");
}

static void draw_queue(const struct battle_picture *picture, struct canvas *canvas)
{
    const struct battle *battle = picture->shown;
    if (battle_is_over(battle))
        return;
    uint8_t units[BATTLE_MAX_UNITS];
    int count = battle_queue_preview(battle, units, BATTLE_MAX_UNITS);
    uint8_t open[BATTLE_MAX_UNITS];
    int open_count = battle_open_units(battle, open);

    struct line line = {0};
    line_text(&line, STYLE_DIM, open_count > 0 ? "Now" : "Next");
    for (int index = 0; index < count; index++) {
        /* In real time each unit shows once, with its gauge. */
        if (battle->setup->pace == PACE_ACTIVE && memchr(units, units[index], (size_t)index))
            continue;
        line_text(&line, STYLE_DIM, "%s", index > 0 && index == open_count ? " │" : "");
        add_queued(picture, units[index], index < open_count, &line);
    }
    widget_line(canvas, 1, 1, canvas->width - 2, &line);
    line_clear(&line);
}

static uint64_t next_frame_ms(const struct battle_picture *picture)
{
    if (cues_playing(&picture->scene->cues, picture->now_ms))
        return FRAME_MS;
    for (int player = 0; player < BATTLE_MAX_PLAYERS; player++)
        if (picture->now_ms < picture->scene->pings[player].until_ms)
            return PING_BLINK_MS;
    return 0;
}

uint64_t battle_picture_draw(struct battle_picture *picture, uint64_t now_ms, struct canvas *canvas,
                             struct places *places)
{
    const struct battle_scene *scene = picture->scene;
    picture->now_ms = now_ms;
    const struct cue *cue = cues_current(&scene->cues, picture->now_ms);
    picture->shown = cue ? &cue->battle : scene->battle;
    picture->log_end = cue ? cue->log_end : scene->log.end;
    if (cue)
        picture->highlights = (struct highlights){0}; /* they are about the present */
    layout_battle(picture, canvas, places);
    places->grid.x += visuals_shake(cue, now_ms);
    widget_header(canvas, &picture->view.title, &picture->view.status);
    draw_queue(picture, canvas);
    roster_draw(picture, canvas, places);
    field_draw(picture, canvas, places);
    panels_draw(picture, canvas, places);
    effects_draw(picture, canvas, places);
    return next_frame_ms(picture);
}

void picture_show(struct battle_picture *picture, struct app *app, struct canvas *canvas,
                  struct places *places)
{
    picture->is_calm = preferences_enabled(app_preferences(app), PREFERENCE_REDUCED_MOTION);
    uint64_t delay_ms = battle_picture_draw(picture, app_now_ms(app), canvas, places);
    if (delay_ms > 0)
        app_redraw_in(app, delay_ms);
}
