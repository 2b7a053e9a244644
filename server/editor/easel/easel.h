/*
 * The game's own drawing code, as WebAssembly for the editor's page. It answers to the same calls
 * as the browser client's core, so the two pages share the code that paints a board.
 *
 * Every text is from easel_allocate, and is freed here. An image or a text that comes back lasts
 * until the next call. What is drawn need not be sound content: faulty parts are left out.
 */
#pragma once

#include "client/platform/web/bridge.h"
#include "common/art/ground.h"

struct easel;

FOR_PAGE("allocate") void *easel_allocate(size_t size);

/* It lasts as long as the page. */
FOR_PAGE("createEasel") struct easel *easel_create(void);

/* `pictures` is the content's list of them, as JSON. */
FOR_PAGE("setPictures") void easel_set_pictures(struct easel *easel, char *pictures);

/* `ground` is JSON: {region, width, height, terrains: [definition...], tiles: [index...]}. */
FOR_PAGE("setGround") void easel_set_ground(struct easel *easel, char *ground);

/* The look of the enemy that has this definition. */
FOR_PAGE("lookOfEnemy") const char *easel_look_of_enemy(struct easel *easel, char *enemy);

/* A look's colour of that name, as 0xRRGGBB, with `drafts` as for easel_draw_draft. */
FOR_PAGE("colourOf") int easel_colour_of(struct easel *easel, char *drafts, char *look, char *name);

FOR_PAGE("drawLook")
const struct image *easel_draw_look(struct easel *easel, char *look, int height);

/* The same, with a JSON list of unsaved pictures laid over the rest. */
FOR_PAGE("drawDraft")
const struct image *easel_draw_draft(struct easel *easel, char *drafts, char *look, int height);

FOR_PAGE("drawTile")
const struct image *easel_draw_tile(struct easel *easel, int x, int y, int side);
