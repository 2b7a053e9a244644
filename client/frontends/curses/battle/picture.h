/* Drawing a battle: the field, the roster, the queue, the menu, the details and the log. The battle
 * screen and the replay viewer differ only in what they put into a picture. */
#pragma once

#include "client/core/view.h"
#include "client/frontends/curses/canvas.h"
#include "client/screens/scene/scene.h"

enum {
    PING_BLINK_MS = 250
};

struct battle_picture {
    const struct battle_scene *scene;
    struct view view; /* the heading, the list, the keys, and at most one pane: the details */
    size_t row;       /* the highlighted row; past the end for none */
    struct highlights highlights;
    const char *hint; /* may be NULL */
    bool is_calm;     /* nothing blinks */

    /* Set by battle_picture_draw. While an animation plays these are of the past. */
    const struct battle *shown;
    size_t log_end;
    uint64_t now_ms;
};

/* Where things were put, for the mouse. */
struct places {
    struct rect field_box, roster_box, menu_box, details_box, log_box;
    struct rect grid;
    struct rect spare; /* in the field's box under the grid, where a long roster leaves room */
    int tile_width, tile_height;
    struct rect units[BATTLE_MAX_UNITS]; /* in the roster */
    struct rect list;
    size_t first_row;
};

/* Draws all but the bottom line as of a moment. Returns how soon the picture will have changed by
 * itself, or 0 if nothing moves. */
uint64_t battle_picture_draw(struct battle_picture *picture, uint64_t now_ms, struct canvas *canvas,
                             struct places *places);

/* Draws it as of now, and asks the app for the next frame if there is one. */
void picture_show(struct battle_picture *picture, struct app *app, struct canvas *canvas,
                  struct places *places);

/* The cells of a tile. */
struct rect places_tile(const struct places *places, struct tile tile);

struct point {
    int x, y;
};

struct point places_centre(const struct places *places, struct tile tile);

/* The tile under a cell of the field, or that of the unit under a cell of the roster. */
MUST_USE bool places_find_tile(const struct places *places, const struct battle *battle, int x,
                               int y, struct tile *tile);

/* The parts of battle_picture_draw, each in the file of its name. */
void layout_battle(const struct battle_picture *picture, const struct canvas *canvas,
                   struct places *places);
void field_draw(const struct battle_picture *picture, struct canvas *canvas,
                const struct places *places);
void effects_draw(const struct battle_picture *picture, struct canvas *canvas,
                  const struct places *places);
void roster_draw(const struct battle_picture *picture, struct canvas *canvas,
                 struct places *places);
void panels_draw(const struct battle_picture *picture, struct canvas *canvas,
                 struct places *places);

/* The rows that the roster would like. */
int roster_height(const struct battle *battle);

/* Draws a titled line across a box. */
void panels_draw_divider(struct canvas *canvas, struct rect box, int y, const struct line *title);

/* Draws a part of a visual that is playing. */
void visuals_draw(const struct cue *cue, uint64_t now_ms, struct canvas *canvas,
                  const struct places *places);

/* The columns by which a cue, which may be NULL, rocks the field at that moment. */
int visuals_shake(const struct cue *cue, uint64_t now_ms);

/* Lights cells up, and keeps what they show. */
void visuals_flash(struct canvas *canvas, struct rect cells, enum style style);
