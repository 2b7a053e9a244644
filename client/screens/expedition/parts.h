/* What the screens of an expedition share. */
#pragma once

#include "client/core/app.h"
#include "client/core/screen.h"
#include "client/screens/chat/chat.h"
#include "common/json/json.h"

extern const struct screen_type expedition_floor_screen;
extern const struct screen_type expedition_spoils_screen;
extern const struct screen_type expedition_offer_screen;

/* Opens the screen that fits the expedition's state. In expedition.c. */
void expedition_show(struct app *app);

/* Opens, renews or closes the question that the party is deciding. In prompt.c. */
void expedition_follow_prompt(struct app *app);

/* The same for the player's own offer, which opens by itself once for each step. In offer.c. */
void expedition_follow_offer(struct app *app, int *last_step);

/* Choices' actions. */
void expedition_open_offer(struct screen *screen, const struct choice *choice);  /* offer.c */
void expedition_open_relics(struct screen *screen, const struct choice *choice); /* offer.c */
void expedition_open_daily(struct screen *screen, const struct choice *choice);  /* daily.c */
void expedition_copy_result(struct screen *screen,
                            const struct choice *choice); /* its id; daily.c */
void expedition_open_supplies(struct screen *screen, const struct choice *choice); /* supplies.c */
void expedition_open_quests(struct screen *screen, const struct choice *choice);   /* quests.c */
void expedition_open_board(struct screen *screen, const struct choice *choice);    /* quests.c */

/* The rest is in parts.c. */

/* The mirror's expedition. With none, it is an empty one that is over. */
const struct expedition_view *expedition_of(const struct app *app);

/* Whether the party has more than one member. */
bool expedition_has_company(const struct app *app);

/* The player's own entry among the members, or else all zeroes. */
const struct member_view *expedition_me(const struct app *app);

/* Titles a view with the area and the depth. */
void expedition_add_heading(const struct app *app, struct view *view);

/* Adds a golem's name, HP, MP and status. */
void expedition_add_golem(const struct app *app, struct line *line,
                          const struct worn_golem_view *golem);

/* Adds "120 gold, Potion ×2". */
void expedition_add_haul(struct line *line, const struct haul_view *holder);

/* Adds the pane of the members and their golems. */
void expedition_add_members(const struct app *app, struct view *view, enum place place);

/* The party's chat, for a screen whose state begins with a `struct chat`. The first adds its pane
 * and keys if there is anyone to talk to, and the others are the screen's hooks. */
void expedition_add_chat(const struct screen *screen, struct view *view);
void expedition_fetch_chat(struct screen *screen);
void expedition_hear_chat(struct screen *screen, const char *method, const struct json *params);
void expedition_destroy_chat(struct screen *screen);

/* Adds the last `count` lines of the log to a pane. */
void expedition_add_log(const struct app *app, struct pane *pane, int count);
