#include "client/frontends/curses/qr.h"

#include <string.h>

#include "client/frontends/curses/pixels.h"

enum {
    MARGIN = 2
};

int qr_draw(struct canvas *canvas, struct rect area, const char *qr)
{
    size_t modules = qr ? strcspn(qr, "\n") : 0;
    int side = (int)modules + 2 * MARGIN, rows = (side + 1) / 2;
    if (modules == 0 || strlen(qr) != modules * (modules + 1) || !canvas->art ||
        side > area.width || rows > area.height)
        return 0;
    struct image image = image_new(side, 2 * rows);
    image_fill(&image, (struct pixel_box){0, 0, image.width, image.height}, COLOUR(0xffffff), 1);
    for (size_t index = 0; qr[index] != '\0'; index++)
        if (qr[index] == '#')
            image_paint(&image, MARGIN + (int)(index % (modules + 1)),
                        MARGIN + (int)(index / (modules + 1)), COLOUR(0), 1);
    pixels_draw(canvas, area.x + (area.width - side) / 2, area.y, &image);
    image_free(&image);
    return rows;
}
