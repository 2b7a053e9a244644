/* A battle as one person sees it, whether they fight in it, watch it or replay it: the state, the
 * log, the animations and what they have found out. */
#pragma once

#include "client/core/screen.h"
#include "client/screens/viewpoint/knowledge.h"
#include "client/screens/viewpoint/narration.h"
#include "client/screens/viewpoint/timeline.h"

struct app;

enum {
    PING_SHOWN_MS = 5000
};

/* A tile that an ally points to. */
struct ping {
    struct tile tile;
    uint64_t until_ms;
};

/* Starts as zeroes, then viewpoint_show. */
struct viewpoint {
    const struct battle *battle;
    uint8_t player; /* the viewer, or BATTLE_AI for one who only watches */
    uint8_t side;   /* whose units count as allies */
    int speed_percent;
    struct knowledge knowledge;
    const struct ability *performing; /* what is being resolved, or NULL */
    uint64_t last_action_ms;
    bool is_hushed; /* that action came too soon after another to be heard */
    struct ping pings[BATTLE_MAX_PLAYERS];
    uint64_t clock_ends_ms[BATTLE_MAX_UNITS]; /* 0 for a unit that is not on the clock */
    bool offline[BATTLE_MAX_PLAYERS];
    struct narration narration;
    struct timeline timeline;
};

/* Shows a state, which must last until the next call, and forgets all that pointed into the one
 * before. The log stays. */
void viewpoint_show(struct viewpoint *viewpoint, const struct battle *battle, uint8_t player);

void viewpoint_clear(struct viewpoint *viewpoint);

/* Takes in an event and the state just after it. It is seen and heard as the player's
 * settings say, unless `app` is NULL. */
void viewpoint_observe(struct viewpoint *viewpoint, const struct app *app,
                       const struct battle *battle, const struct battle_event *event);

/* Ends the animations, and the sounds that wait for them. */
void viewpoint_skip(struct viewpoint *viewpoint, const struct app *app);

/* Whether the viewer gives the unit's orders. */
bool viewpoint_commands(const struct viewpoint *viewpoint, int unit);

/* The unit's name for this viewer. */
struct label viewpoint_name(const struct viewpoint *viewpoint, int unit);

/* The tiles that the foes of `side` could strike on their next turns. */
struct tile_set viewpoint_threat(const struct viewpoint *viewpoint, int side);

/* "Party" and "Enemies", or for a watcher the players' names. */
struct label viewpoint_side_title(const struct viewpoint *viewpoint, int side);

/* "Cinder Gate · Round 3". */
void viewpoint_title(const struct battle *battle, struct line *line);

/* The other players who have a unit open: "bo, cy (offline)". Empty if there are none. */
struct label viewpoint_awaited(const struct viewpoint *viewpoint);

/* Whose turn it is, who is being waited for and for how long, or how it ended, once that has
 * been shown. While there is a running clock, it asks for the next redraw. */
void viewpoint_status(const struct viewpoint *viewpoint, struct app *app, struct line *line);

/* The music for the battle as the board shows it, so that no fanfare gives the last blow away. */
struct music viewpoint_music(const struct viewpoint *viewpoint, uint64_t now_ms);

/* "Victory!", "Defeat", "A draw", or for a watcher who won. The battle must be over. */
struct label viewpoint_verdict(const struct viewpoint *viewpoint);
