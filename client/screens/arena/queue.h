/* Waiting for a ranked match. */
#pragma once

struct app;

/* Joins the queue, alone or with a friend (may be NULL), until a match is found or Esc. */
void queue_open(struct app *app, const char *friend);
