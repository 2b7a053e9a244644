/* The dungeon's map, with the panes of the floor's view around it. */
#include "client/frontends/curses/expedition/floor_painter.h"

#include <string.h>

#include "client/core/dialog.h"
#include "client/core/front.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "client/screens/expedition/floor.h"
#include "client/screens/expedition/party.h"

enum {
    FLOOR_WIDTH = 48, /* the most that the protocol allows */
    FLOOR_HEIGHT = 16,
    PARTY_MIN_WIDTH = 30,
    PARTY_SHARED_HEIGHT = 13,
    LOG_MIN_HEIGHT = 4,
    LANTERN_TILES = 6,
    FOG = 232,
    MAX_HINTS = 12,
};

struct map {
    struct rect area; /* of the floor's tiles */
    int tile_width, tile_height;
    struct rect hints[MAX_HINTS];
    struct input hint_inputs[MAX_HINTS];
};

static const struct {
    const char *kind;
    const char *symbol;
    uint8_t colour;
} things[] = {
    {"stairs", ">", 123}, {"way_home", "<", 120}, {"chest", "$", 220}, {"tombstone", "†", 255},
    {"curio", "?", 213},  {"enemy", "e", 210},    {"lair", "&", 201},
};

/* Each area has its own stone: lit, and remembered. */
static const uint8_t stones[][2] = {{137, 95}, {67, 60}, {71, 65}, {140, 96}, {173, 131}, {73, 66}};

static struct rect tile_area(const struct map *map, int x, int y)
{
    return (struct rect){map->area.x + x * map->tile_width, map->area.y + y * map->tile_height,
                         map->tile_width, map->tile_height};
}

static void draw_symbol(struct canvas *canvas, struct rect tile, struct ink ink, const char *symbol)
{
    canvas_text(canvas, tile.x + tile.width / 2, tile.y + tile.height / 2, 1, ink, symbol);
}

static void draw_tile(struct canvas *canvas, struct rect area, char tile, const uint8_t *stone,
                      bool lit)
{
    if (tile == '#') {
        canvas_fill(canvas, area, (struct ink){stone[!lit], FOG, 0}, "█");
    } else if (tile != ' ') {
        struct ink ink = {lit ? 187 : 243, lit ? 238 : 235, 0};
        canvas_fill(canvas, area, ink, " ");
        draw_symbol(canvas, area, ink, tile == '.' ? "." : ":");
    }
}

/* Things outside the floor, which only a faulty server would list, are left out. */
static void draw_token(struct canvas *canvas, const struct map *map, const struct json *place,
                       struct ink ink, const char *symbol)
{
    int x = json_get_int(place, "x", -1);
    int y = json_get_int(place, "y", -1);
    if (rect_contains((struct rect){0, 0, FLOOR_WIDTH, FLOOR_HEIGHT}, x, y)) {
        canvas_fill(canvas, tile_area(map, x, y), ink, " ");
        draw_symbol(canvas, tile_area(map, x, y), ink, symbol);
    }
}

static void draw_things(struct canvas *canvas, const struct map *map, const struct json *floor)
{
    JSON_EACH (thing, json_get(floor, "things")) {
        for (size_t i = 0; i < COUNT_OF(things); i++) {
            if (strcmp(json_get_string(thing, "kind", ""), things[i].kind) == 0) {
                draw_token(canvas, map, thing, (struct ink){things[i].colour, INK_KEEP, INK_BOLD},
                           json_get_boolean(thing, "awake", false) ? "E" : things[i].symbol);
            }
        }
    }
    draw_token(canvas, map, json_get(floor, "party"),
               (struct ink){231, FOG, INK_BOLD | INK_REVERSE}, "@");
}

static void draw_floor(struct canvas *canvas, const struct map *map, const struct json *expedition)
{
    const struct json *floor = json_get(expedition, "floor");
    size_t stone = 0;
    for (const char *id = json_get_string(json_get(expedition, "area"), "id", ""); *id != '\0';
         id++)
        stone += (unsigned char)*id;
    int party_x = json_get_int(json_get(floor, "party"), "x", 0) % FLOOR_WIDTH;
    int party_y = json_get_int(json_get(floor, "party"), "y", 0) % FLOOR_HEIGHT;
    canvas_fill(canvas, map->area, (struct ink){.background = FOG}, " ");
    for (int y = 0; y < FLOOR_HEIGHT; y++) {
        for (int x = 0; x < FLOOR_WIDTH; x++) {
            /* A cell is about twice as tall as it is wide, so this looks round. */
            int across = x - party_x;
            int down = 2 * (y - party_y);
            draw_tile(canvas, tile_area(map, x, y), floor_tile(floor, x, y),
                      stones[stone % COUNT_OF(stones)],
                      across * across + down * down <= LANTERN_TILES * LANTERN_TILES);
        }
    }
    draw_things(canvas, map, floor);
}

static void draw_keys(struct canvas *canvas, struct map *map, const struct view *view)
{
    struct key_hint hints[MAX_HINTS] = {{"←↑↓→", "walk"}};
    char keys[MAX_HINTS][2] = {0};
    size_t count = 1;
    for (size_t i = 0; i < view->keys.count && count + 2 < MAX_HINTS; i++, count++) {
        const struct choice *key = view->keys.items[i];
        keys[count][0] = (char)key->key;
        hints[count] = (struct key_hint){keys[count], key->label.spans[0].text};
        map->hint_inputs[count] = (struct input){.character = (uint32_t)key->key};
    }
    hints[count] = (struct key_hint){"Esc", "menu"};
    map->hint_inputs[count++] = (struct input){.kind = INPUT_ESCAPE};
    hints[count] = (struct key_hint){"?", "help"};
    map->hint_inputs[count++] = (struct input){.character = '?'};
    widget_key_line(canvas, hints, count, map->hints);
}

/* The chat, if there is one, takes the lower part of the party's column. */
static void draw_party(struct canvas *canvas, struct rect area, const struct view *view)
{
    if (view->pane_count <= FLOOR_PANE_CHAT) {
        widget_pane(canvas, area, view->panes[FLOOR_PANE_PARTY]);
        return;
    }
    struct rect chat = area;
    area.height = PARTY_SHARED_HEIGHT;
    chat.y += area.height - 1;
    chat.height -= area.height - 1;
    widget_pane(canvas, area, view->panes[FLOOR_PANE_PARTY]);
    widget_pane(canvas, chat, view->panes[FLOOR_PANE_CHAT]);
    struct ink frame = {.foreground = THEME_FRAME};
    canvas_text(canvas, chat.x, chat.y, 1, frame, "├");
    canvas_text(canvas, chat.x + chat.width - 1, chat.y, 1, frame, "┤");
}

static void draw(void *state, struct screen *screen, struct canvas *canvas)
{
    struct map *map = state;
    map->tile_width = (canvas->width - PARTY_MIN_WIDTH - 2) / FLOOR_WIDTH;
    map->tile_height = (canvas->height - LOG_MIN_HEIGHT - 4) / FLOOR_HEIGHT;
    if (map->tile_height > map->tile_width)
        map->tile_height = map->tile_width;
    struct rect box = {0, 1, FLOOR_WIDTH * map->tile_width + 2,
                       FLOOR_HEIGHT * map->tile_height + 2};
    struct rect log = {0, box.height, canvas->width, canvas->height - box.height - 1};
    struct rect party = {box.width, 1, canvas->width - box.width, box.height};

    struct view view = {0};
    screen_describe(screen, &view);
    widget_pane(canvas, log, view.panes[FLOOR_PANE_LOG]);
    draw_party(canvas, party, &view);
    map->area = widget_box(canvas, box, NULL, true);
    canvas_text(canvas, 0, log.y, 1, (struct ink){.foreground = THEME_FRAME_FOCUSED}, "├");
    canvas_text(canvas, box.width - 1, log.y, 2, (struct ink){.foreground = THEME_FRAME}, "┴┴");
    canvas_text(canvas, canvas->width - 1, log.y, 1, (struct ink){.foreground = THEME_FRAME}, "┤");
    draw_floor(canvas, map, expedition_of(screen->app));
    widget_header(canvas, &view.title, &view.status);
    draw_keys(canvas, map, &view);
    view_clear(&view);
}

static void press(struct screen *screen, uint32_t character)
{
    struct view view = {0};
    screen_describe(screen, &view);
    const struct choice *key = view_find_key(&view, character);
    if (key != NULL)
        screen_choose(screen, &view, key);
    else if (character == '?')
        dialog_help(screen);
    else if (character == 'q')
        screen_back(screen);
    view_clear(&view);
}

static bool take_input(void *state, struct screen *screen, const struct input *input)
{
    const struct map *map = state;
    for (size_t i = 0; input->kind == INPUT_CLICK && i < MAX_HINTS; i++)
        if (rect_contains(map->hints[i], input->x, input->y))
            input = &map->hint_inputs[i];
    enum input_kind kind = input_as_navigation(input);
    if (kind == INPUT_LEFT || kind == INPUT_RIGHT || kind == INPUT_UP || kind == INPUT_DOWN) {
        floor_step(screen, (kind == INPUT_RIGHT) - (kind == INPUT_LEFT),
                   (kind == INPUT_DOWN) - (kind == INPUT_UP));
    } else if (kind == INPUT_CLICK && rect_contains(map->area, input->x, input->y)) {
        floor_walk_to(screen, (input->x - map->area.x) / map->tile_width,
                      (input->y - map->area.y) / map->tile_height);
    } else if (kind == INPUT_CHARACTER) {
        press(screen, input->character);
    } else if (kind == INPUT_ESCAPE || kind == INPUT_RIGHT_CLICK) {
        screen_back(screen);
    }
    return true;
}

const struct painter floor_painter = {
    .type = &expedition_floor_screen,
    .state_size = sizeof(struct map),
    .draw = draw,
    .input = take_input,
};
