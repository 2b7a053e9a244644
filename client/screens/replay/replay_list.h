/* The arena's latest public battles, to be watched again. */
#pragma once

struct app;

void replay_list_open(struct app *app);
