/* A battle as one person sees it, whether they fight in it, watch it or replay it: the state, the
 * log, the animations and what they have found out. */
#pragma once

#include "client/screens/scene/battle_log.h"
#include "client/screens/scene/cues.h"
#include "client/screens/scene/lore.h"
#include "common/rules/battle/forecast.h"

struct app;

enum {
    PING_SHOWN_MS = 5000
};

/* A tile that an ally points to. */
struct ping {
    struct tile tile;
    uint64_t until_ms;
};

/* Starts as zeroes, then scene_show. */
struct battle_scene {
    const struct battle *battle;
    uint8_t player; /* the viewer, or BATTLE_AI for one who only watches */
    uint8_t side;   /* whose units count as allies */
    int speed_percent;
    struct lore lore;
    const struct ability *performing; /* what is being resolved, or NULL */
    uint64_t last_action_ms;
    bool is_hushed; /* that action came too soon after another to be heard */
    struct ping pings[BATTLE_MAX_PLAYERS];
    uint64_t clock_ends_ms[BATTLE_MAX_UNITS]; /* 0 for a unit that is not on the clock */
    bool offline[BATTLE_MAX_PLAYERS];
    struct battle_log log;
    struct cues cues;
};

/* What lights up on the field for the choice at hand. All zeroes is nothing. */
struct highlights {
    struct tile_set reach;
    struct tile_set range;
    struct tile_set area;
    struct tile_set threat;
    struct tile_set path;
    bool has_cursor;
    struct tile cursor;
    bool has_actor;
    uint8_t actor;
    struct forecast forecast; /* for the HP bars */
};

/* Shows a state, which must last until the next call, and forgets all that pointed into the one
 * before. The log stays. */
void scene_show(struct battle_scene *scene, const struct battle *battle, uint8_t player);

void scene_clear(struct battle_scene *scene);

/* Takes in an event and the state just after it. It is seen and heard as the player's
 * settings say, unless `app` is NULL. */
void scene_observe(struct battle_scene *scene, const struct app *app, const struct battle *battle,
                   const struct battle_event *event);

/* Ends the animations, and the sounds that wait for them. */
void scene_skip(struct battle_scene *scene, const struct app *app);

/* Whether the viewer gives the unit's orders. */
bool scene_commands(const struct battle_scene *scene, int unit);

/* The unit's name for this viewer. */
struct label scene_name(const struct battle_scene *scene, int unit);

/* The tiles that the foes of `side` could strike on their next turns. */
struct tile_set scene_threat(const struct battle_scene *scene, int side);

/* "Party" and "Enemies", or for a watcher the players' names. */
struct label scene_side_title(const struct battle_scene *scene, int side);

/* "Cinder Gate · Round 3". */
void scene_title(const struct battle *battle, struct line *line);

/* The other players who have a unit open: "bo, cy (offline)". Empty if there are none. */
struct label scene_awaited(const struct battle_scene *scene);

/* Whose turn it is, who is being waited for and for how long, or how it ended. While that shows a
 * running clock, it asks for the next redraw. */
void scene_status(const struct battle_scene *scene, struct app *app, struct line *line);

/* "Victory!", "Defeat", "A draw", or for a watcher who won. The battle must be over. */
struct label scene_verdict(const struct battle_scene *scene);
