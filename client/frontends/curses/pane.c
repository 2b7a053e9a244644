/* A pane is drawn whole on a canvas of its own, which clips it. Measuring is drawing on a canvas
 * with no rows. */
#include "client/frontends/curses/pane.h"

#include "client/frontends/curses/pictures.h"
#include "client/frontends/curses/table.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/trees.h"
#include "client/frontends/curses/widgets.h"

enum {
    FACTS_PER_ROW = 4,
    GAP = 2,
};

/* Draws the facts in a grid, and returns its rows. */
static int draw_facts(struct canvas *canvas, struct rect area, const struct pane *pane)
{
    for (size_t column = 0; column < FACTS_PER_ROW; column++) {
        int width = 0;
        for (size_t i = column; i < pane->fact_count; i += FACTS_PER_ROW) {
            int needed =
                canvas_measure(pane->facts[i].label) + 1 + canvas_measure(pane->facts[i].value);
            width = needed > width ? needed : width;
        }
        for (size_t i = column; i < pane->fact_count; i += FACTS_PER_ROW) {
            const struct fact *fact = &pane->facts[i];
            int y = area.y + (int)(i / FACTS_PER_ROW);
            canvas_text(canvas, area.x, y, width, theme_ink(STYLE_DIM), fact->label);
            canvas_text(canvas, area.x + width - canvas_measure(fact->value), y, width,
                        theme_ink(STYLE_STRONG), fact->value);
        }
        area.x += width + GAP;
    }
    return (int)((pane->fact_count + FACTS_PER_ROW - 1) / FACTS_PER_ROW);
}

/* Draws the pane with its top at row `y`, and returns the row after its last. An illustration is
 * above its caption. A card's text begins beside its portrait, and goes on under it. */
static int draw(struct canvas *canvas, int y, const struct pane *pane)
{
    struct rect picture =
        picture_draw(canvas, (struct rect){0, y, canvas->width, 0}, &pane->picture, pane->centred);
    int below_picture = y + picture.height;
    int beside_picture = picture.width > 0 ? picture.width + GAP : 0;
    if (pane->centred)
        y = below_picture;
    y += draw_facts(canvas, (struct rect){y < below_picture ? beside_picture : 0, y, 0, 0}, pane);
    y += tree_draw(canvas, (struct rect){0, y, canvas->width, 0}, &pane->tree);

    struct table table = {0};
    for (size_t i = 0; i < pane->line_count; i++)
        table_add(&table, pane->lines[i]);
    for (size_t i = 0; i < pane->line_count; i++) {
        const struct line *line = pane->lines[i];
        int spare = pane->centred ? canvas->width - table_row_width(&table, line) : 0;
        int x = y < below_picture ? beside_picture : spare > 0 ? spare / 2 : 0;
        if (widget_wraps(line)) {
            y += widget_paragraph(canvas,
                                  (struct rect){x, y, canvas->width - x, canvas->height - y}, line);
        } else {
            table_draw_row(&table, canvas, x, y++, canvas->width - x, line);
        }
    }
    return y > below_picture ? y : below_picture;
}

int pane_height(const struct canvas *canvas, const struct pane *pane, int width)
{
    struct canvas no_rows = *canvas;
    no_rows.width = width;
    no_rows.height = 0;
    return draw(&no_rows, 0, pane);
}

void pane_draw(struct canvas *canvas, struct rect area, const struct pane *pane, int hidden_rows)
{
    if (area.width <= 0 || area.height <= 0)
        return;
    struct canvas own = *canvas;
    own.cells = NULL;
    canvas_reset(&own, area.width, area.height);
    draw(&own, -hidden_rows, pane);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            struct cell *cell = canvas_cell(canvas, area.x + x, area.y + y);
            if (cell != NULL)
                *cell = *canvas_cell(&own, x, y);
        }
    }
    canvas_free(&own);
}
