/* What every screen stands on: the link, the mirror, the stack of screens, and the notice line. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

#include "client/core/line.h"

struct app;
struct json;
struct screen;
struct screen_type;
struct view;

/* A tab of the home screen. */
struct page {
    const char *label;
    const struct screen_type *type;
    void (*opened)(struct screen *screen); /* may be NULL */
    bool (*shown)(const struct app *app);  /* NULL for a page that always is */
};

/* A row that another part of the client adds to one of the front or lobby screens. */
struct entry {
    const char *label;
    const char *description;
    void (*open)(struct app *app);
};

/* How the player came to be logged in. */
struct arrival {
    bool is_local;   /* on this user's own server */
    bool is_hosting; /* which is open to friends */
    bool is_new;     /* with a Golemist that has just been created */
};

/* How the families of screens reach each other without including each other. The program's one
 * table of these is in client/routes.c. */
struct routes {
    const struct page *pages;
    size_t page_count;
    const struct entry *arena_entries;
    size_t arena_entry_count;
    const struct entry *menu_entries; /* of the game menu */
    size_t menu_entry_count;
    const struct screen_type *workshop_page; /* where a battle's winnings are spent */
    /* The player has logged in: load the mirror, and open the pages. */
    void (*open_home)(struct app *app, const struct arrival *arrival);
    /* The first page is open, the mirror is loaded, and no battle is on. */
    void (*arrived)(struct app *app, const struct arrival *arrival);
    /* The mirror has received the Golemist anew. */
    void (*golemist_changed)(struct app *app);
    /* The mirror's expedition has changed. */
    void (*expedition_changed)(struct app *app);
    /* Adds what all pages share to a page's view; and what Esc does on a page. */
    void (*extend_page)(struct screen *page, struct view *view);
    void (*leave_page)(struct screen *page);
    /* A battle of the player's began, or was found in progress: the params of battle.started. */
    void (*open_battle)(struct app *app, const struct json *state);
    /* The player's battle is over, and its screen has closed: the battle's id and its `result`. */
    void (*open_results)(struct app *app, int64_t battle, const struct json *result);
    /* Takes the player, and the party if there is one, to a stage of the campaign. */
    void (*play_stage)(struct app *app, const char *stage);
    /* Watches someone else's battle. */
    void (*spectate)(struct app *app, int64_t battle);
    /* Shows a tournament's bracket. */
    void (*open_tournament)(struct app *app, int64_t tournament);
    /* A notification has come while the player is logged in, whichever screen is open. */
    void (*notified)(struct app *app, const char *method, const struct json *params);
    void (*open_codex)(struct app *app);
    /* Plays a sound of the content; and is told after every redraw, to keep the music fitting. */
    void (*sound)(struct app *app, const char *id);
    void (*rendered)(struct app *app);
    /* Plays a finished battle back. */
    void (*replay)(struct app *app, int64_t battle);
};

struct audio *app_audio(const struct app *app); /* NULL when there is to be silence */
struct link *app_link(const struct app *app);
struct mirror *app_mirror(const struct app *app);
struct preferences *app_preferences(const struct app *app);
const struct routes *app_routes(const struct app *app);
uv_loop_t *app_loop(const struct app *app);

/* Opens a tab of the home screen, in place of the present one and all above it. The tabs are added
 * to the page's view for it, and Esc on a page opens the game menu. */
void app_open_page(struct app *app, const struct screen_type *type);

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

/* Plays one of the content's sounds, if there is sound. */
void app_sound(struct app *app, const char *id);

/* Rings the bell, unless the player has turned it off. */
void app_ring(struct app *app);

/* Ends the program with this exit status, once control is back in the loop. */
void app_quit(struct app *app, int status);

/* Ends the program in failure. The message goes to standard error once the terminal is restored. */
void app_fail(struct app *app, const char *message);
