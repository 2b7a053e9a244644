/* Following a link into a friend's party. */
#pragma once

struct app;

/* Joins the party that has this code, asking first if it is hardcore, and shows it. */
void party_link_follow(struct app *app, const char *code);
