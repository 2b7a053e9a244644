/* The board of a battle, as one person sees it. */
#pragma once

#include "client/core/view.h"
#include "client/screens/viewpoint/viewpoint.h"
#include "common/rules/battle/forecast.h"

struct board_request {
    enum board_kind kind;
    uint64_t now_ms;
    uint8_t actor;        /* whose orders are being chosen, or BATTLE_NO_UNIT */
    size_t log_sentences; /* at most */
};

/* Gives the view a board with the tiles, the units, the turn order, the cues and the log. */
struct board *battle_board_build(const struct viewpoint *viewpoint, struct board_request request,
                                 struct view *view);

/* Builds it as of now and as the player's settings say, and asks for a redraw when it will next
 * change by itself. */
struct board *battle_board_add(const struct viewpoint *viewpoint, struct app *app,
                               enum board_kind kind, uint8_t actor, struct view *view);

/* These three show the choice at hand. They do nothing to a view whose board is missing, or is
 * still showing the past. */
void battle_board_overlay(struct view *view, enum overlay overlay, struct tile_set tiles);
void battle_board_forecast(struct view *view, const struct battle *battle,
                           const struct forecast *forecast);
/* The marked attacks, as they would be `after` it. */
void battle_board_foresee(struct view *view, int side, const struct battle *after);

/* Adds a pane about a tile, and shows what a foe on it could strike. */
void battle_board_look(const struct viewpoint *viewpoint, struct tile tile, struct view *view);
