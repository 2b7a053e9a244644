/* The music for what is on screen. */
#pragma once

#include "client/screens/scene/scene.h"

struct score {
    const char *music; /* the id of a sound */
    bool in_danger;
};

/* For a battle as it is shown to the scene's viewer. */
struct score soundtrack_of_battle(const struct battle_scene *scene, const struct battle *shown);

/* Applies the player's volumes, and changes the music if need be. Call it after each redraw. */
void soundtrack_follow(struct app *app);
