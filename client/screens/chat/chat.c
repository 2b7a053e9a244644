/* Keeping, showing and saying lines of chat. */
#include "client/screens/chat/chat.h"

#include <stdlib.h>
#include <string.h>

#include "client/screens/chat/speakers.h"
#include "common/base/memory.h"
#include "common/rules/arena/chat_command.h"

static bool is_whisper(const struct chat_view *message)
{
    return message->to != NULL;
}

bool chat_is_heard(struct chat_target target, const struct chat_view *message)
{
    switch (message->channel) {
    case CHAT_LOBBY:
        return target.channel == CHAT_LOBBY;
    case CHAT_SPECTATORS:
        return message->battle == target.battle;
    case CHAT_TOURNAMENT:
        return message->tournament == target.tournament;
    case CHAT_WHISPER:
        return true;
    default:
        return target.channel != CHAT_LOBBY && target.channel != CHAT_TOURNAMENT;
    }
}

char *chat_words(const struct chat_view *message)
{
    if (is_whisper(message))
        return memory_format("%s (whisper to %s): %s", message->from, message->to, message->text);
    const char *aside = message->channel == CHAT_TEAM         ? " (team)"
                        : message->channel == CHAT_SPECTATORS ? " (watching)"
                                                              : "";
    return memory_format("%s%s: %s", message->from, aside, message->text);
}

bool chat_read(const char *method, const struct json *params, struct chat_view *message)
{
    *message = (struct chat_view){0};
    return strcmp(method, "chat.message") == 0 &&
           fields_decode(chat_view_fields, params, message, NULL, NULL);
}

static void keep(struct chat *chat, const struct json *message)
{
    struct decoded line = {0};
    if (!decoded_set(&line, SHAPE(chat_view), message, NULL))
        return;
    if (chat->count == CHAT_KEPT_LINES) {
        decoded_clear(&chat->lines[0]);
        memmove(chat->lines, chat->lines + 1, (size_t)--chat->count * sizeof line);
    }
    chat->lines[chat->count++] = line;
}

static void forget_lines(struct chat *chat)
{
    while (chat->count > 0)
        decoded_clear(&chat->lines[--chat->count]);
}

/* Replies and notifications keep their order, so the history holds all that was pushed before. */
static void on_history(void *context, const struct link_reply *reply)
{
    struct chat *chat = context;
    if (reply->result) {
        forget_lines(chat);
        JSON_EACH (message, json_get(reply->result, "messages"))
            keep(chat, message);
        app_changed(chat->app);
    }
}

void chat_start(struct chat *chat, struct app *app)
{
    chat->app = app;
    if (chat->tournament != 0)
        link_call(app_link(app), "chat.watch", params_integer("tournament", chat->tournament),
                  on_history, chat);
    else
        link_call(app_link(app), "chat.history", NULL, on_history, chat);
}

void chat_notified(struct chat *chat, const char *method, const struct json *params)
{
    if (strcmp(method, "chat.message") == 0)
        keep(chat, params);
}

void chat_destroy(struct chat *chat)
{
    if (chat->app)
        link_forget(app_link(chat->app), chat);
    if (chat->app && chat->tournament != 0 && link_login(app_link(chat->app)) != NULL)
        link_call(app_link(chat->app), "chat.unwatch",
                  params_integer("tournament", chat->tournament), NULL, NULL);
    forget_lines(chat);
}

void chat_send(struct screen *screen, struct chat_target target, const char *text)
{
    char *line = text_trim(text);
    struct chat_command command = chat_command_read(line);
    if (command.kind == CHAT_COMMAND_UNKNOWN) {
        app_notice(screen->app, STYLE_WARNING, CHAT_UNKNOWN_COMMAND);
    } else if (line[0] != '\0') {
        /* A server that has no whispers refuses their channel, rather than say the line aloud. */
        enum chat_channel channel =
            command.kind == CHAT_COMMAND_CHANNEL ? command.channel : target.channel;
        struct json *params = params_string("channel", chat_channel_words[channel]);
        if (channel == CHAT_SPECTATORS && target.battle != 0)
            json_add_integer(params, "battle", target.battle);
        if (channel == CHAT_TOURNAMENT)
            json_add_integer(params, "tournament", target.tournament);
        json_add_string(params, "text", command.rest);
        screen_call_keyed(screen, "chat.send", params, NULL);
    }
    free(line);
}

void chat_announce(struct app *app, const char *method, const struct json *params)
{
    struct chat_view said;
    if (strcmp(method, "chat.muted") == 0)
        app_notice(app, STYLE_WARNING, "%s", json_get_string(params, "message", ""));
    if (!chat_read(method, params, &said) || app_is_me(app, said.from))
        return;
    if (is_whisper(&said) || (app_may_hide_chat(app) && said.channel != CHAT_LOBBY)) {
        char *words = chat_words(&said);
        app_notice(app, STYLE_ACCENT, "%s", words);
        free(words);
    }
}

struct prompt {
    struct chat_target target;
};

static void submit_line(struct screen *screen, const char *text)
{
    const struct prompt *prompt = screen->state;
    struct screen *owner = screen->below;
    screen_close(screen);
    chat_send(owner, prompt->target, text);
}

static void describe_prompt(struct screen *screen, struct view *view)
{
    const struct prompt *prompt = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "To the %s", chat_channel_words[prompt->target.channel]);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane_text(pane, STYLE_DIM, "Begin with /w NAME to whisper to one player.");
    if (prompt->target.channel == CHAT_ROOM) {
        pane_text(pane, STYLE_DIM,
                  "Begin with /team for your side alone, or /room for everyone here.");
    }
    view_text_box(view, "Say", NULL, CHAT_TYPED_MAX_BYTES, submit_line);
}

static const struct screen_type prompt_screen = {.state_size = sizeof(struct prompt),
                                                 .describe = describe_prompt};

bool chat_is_being_typed(const struct app *app)
{
    return screen_find(app, &prompt_screen) != NULL;
}

static void open_prompt(struct screen *screen, const struct choice *key)
{
    struct prompt *prompt = screen_open(screen->app, &prompt_screen)->state;
    const struct chat *chat = key->subject;
    prompt->target = (struct chat_target){(enum chat_channel)key->number,
                                          .tournament = chat != NULL ? chat->tournament : 0};
}

static void open_speakers(struct screen *screen, const struct choice *key)
{
    (void)key;
    speakers_open(screen->app);
}

static struct choice *add_key(enum chat_channel channel, struct view *view)
{
    struct choice *key = view_key(view, 't', "chat", open_prompt);
    key->number = channel;
    return key;
}

void chat_add_key(enum chat_channel channel, struct view *view)
{
    add_key(channel, view);
}

void chat_add_speakers_key(struct view *view)
{
    view_key(view, 'T', "ignore", open_speakers);
}

void chat_describe(const struct chat *chat, enum chat_channel channel, enum place place,
                   struct view *view)
{
    struct pane *pane = view_pane(view, place, "Chat");
    pane->tail = true;
    for (int i = 0; i < chat->count; i++) {
        const struct chat_view *message = chat->lines[i].value;
        if (chat_is_heard((struct chat_target){channel, .tournament = chat->tournament}, message)) {
            char *words = chat_words(message);
            enum style style = message->channel == CHAT_TEAM ? STYLE_ALLY : STYLE_NORMAL;
            pane_text(pane, is_whisper(message) ? STYLE_ACCENT : style, "%s", words);
            free(words);
        }
    }
    if (pane->line_count == 0)
        pane_text(pane, STYLE_DIM,
                  app_platform(chat->app)->is_web_page ? "Nobody has said anything yet."
                                                       : "Press t to say something.");
    add_key(channel, view)->subject = (void *)chat;
    chat_add_speakers_key(view);
}
