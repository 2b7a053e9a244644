/* A battle's scene as lines of text, for the battle screen and the replay viewer alike. */
#pragma once

#include "client/frontends/plain/printer.h"
#include "client/screens/scene/scene.h"

/* Prints the log from sentence `*told` on, with the working, and moves `*told` to its end. */
void tell_log(struct plain *plain, const struct battle_log *log, size_t *told);

/* Answers "map" and "x TILE". False for any other line. */
bool tell_if_asked(struct plain *plain, const struct battle_scene *scene, const char *text);

/* What follows a one-letter command and a space, or NULL if the line is not that command. */
const char *typed_argument(const char *text, char command);
