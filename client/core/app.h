/* What every screen stands on: the link, the mirror, the stack of screens, and the notice line. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "client/core/line.h"
#include "client/core/navigator.h"
#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/link/preferences.h"
#include "common/art/looks.h"

struct platform *app_platform(const struct app *app);
struct link *app_link(const struct app *app);
struct mirror *app_mirror(const struct app *app);
struct preferences *app_preferences(const struct app *app);

/* Shorthands for the mirror's. */
const struct content *app_content(const struct app *app);
const struct golemist_view *app_golemist(const struct app *app);
const struct room_view *app_room(const struct app *app);

/* Whether this is the name of the player who is logged in. */
bool app_is_me(const struct app *app, const char *name);

/* Says something in passing: above the bottom line until the next key, or as a line of plain
 * output. */
void app_notice(struct app *app, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Asks for a redraw. Input, replies and notifications do so by themselves. */
void app_changed(struct app *app);

/* Asks for a redraw after a delay, for an animation or a clock. Ask again at each redraw. */
void app_redraw_in(struct app *app, uint64_t delay_ms);

/* Milliseconds on a clock that only rises. */
uint64_t app_now_ms(const struct app *app);

/* Whether things may move: not in plain mode, nor when the player has turned effects off. */
bool app_animates(const struct app *app);

/* Whether the screens are being printed as lines, where a picture or a running clock is noise. */
bool app_is_plain(const struct app *app);

/* Whether the chat can be out of sight, even on a screen that has it. */
bool app_may_hide_chat(const struct app *app);

/* Whether a row has room to say, in cells, what choosing it would do. */
bool app_has_tall_rows(const struct app *app);

/* Plays one of the content's sounds, if there is sound. */
void app_sound(struct app *app, const char *id);
void app_sound_later(const struct app *app, const char *id, uint64_t delay_ms);
void app_drop_delayed_sounds(const struct app *app);

/* The entry of "visuals" or "sounds" with that id, or NULL: the arena's own, so that a mod's reach
 * a stock client, or with no arena those that are built in. */
const struct json *app_find_effect(const struct app *app, const char *list, const char *id);

/* The pictures, likewise. They last until the next view is made. */
struct art *app_art(const struct app *app);

/* Rings the bell, unless the player has turned it off. */
void app_ring(struct app *app);

/* Puts text on the clipboard, where there is one. Not every terminal obeys, so show it too. */
void app_copy(struct app *app, const char *text);

/* Ends the program with this exit status, once control is back in the loop. */
void app_quit(struct app *app, int status);

/* Ends the program in failure. The message goes to standard error once the terminal is restored. */
void app_fail(struct app *app, const char *message);
