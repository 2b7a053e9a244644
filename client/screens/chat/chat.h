/* Chat, as a piece that any screen can show. Keep a `struct chat` in the screen's state, call
 * chat_start when it opens, and pass on the screen's describe, notified and destroy. */
#pragma once

#include "client/core/screen.h"

/* Where a screen's lines go, unless they begin with a command. */
struct chat_target {
    enum chat_channel channel;
    int64_t battle, tournament; /* that the screen shows, or 0 */
};

enum {
    CHAT_TYPED_MAX_BYTES = 400,
    CHAT_KEPT_LINES = 100,
};

/* All zeroes is a chat in which nothing has been said. */
struct chat {
    struct app *app;
    int64_t tournament;                    /* set it before chat_start, to listen to that one */
    struct decoded lines[CHAT_KEPT_LINES]; /* each a `struct chat_view`; the oldest first */
    int count;
};

/* Fetches what was said before. Call it again after a reconnection. */
void chat_start(struct chat *chat, struct app *app);

/* Keeps the notification if it is a line of chat. */
void chat_notified(struct chat *chat, const char *method, const struct json *params);

void chat_destroy(struct chat *chat);

/* Adds a pane with the lines that are heard on `channel`, and both keys. */
void chat_describe(const struct chat *chat, enum chat_channel channel, enum place place,
                   struct view *view);

/* Add `t`, which asks for a line to say on `channel`; and `T`, which lists the speakers to ignore
 * or moderate. */
void chat_add_key(enum chat_channel channel, struct view *view);
void chat_add_speakers_key(struct view *view);

/* Whether the dialog that `t` opens is open. */
bool chat_is_being_typed(const struct app *app);

/* Says a line to the target, or where its command says: "/team heal me", "/w hal psst". */
void chat_send(struct screen *screen, struct chat_target target, const char *text);

/* Shows a whisper to the player as a notice, since the open screen may have no chat. Where the
 * chat may be hidden, it shows the room's lines too. It also tells of a mute. */
void chat_announce(struct app *app, const char *method, const struct json *params);

/* Whether a notification is a line of chat. If so, `message` borrows its text from it. */
MUST_USE bool chat_read(const char *method, const struct json *params, struct chat_view *message);

/* A message as "bo (team): heal me". The caller frees it. */
MUST_USE char *chat_words(const struct chat_view *message);

/* Whether a screen that speaks to `target` shows a message. A whisper is heard everywhere, and the
 * player's room everywhere but in the lobby and in a tournament. */
bool chat_is_heard(struct chat_target target, const struct chat_view *message);
