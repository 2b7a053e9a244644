/* Keeping, showing and saying lines of chat. */
#include "client/screens/chat/chat.h"

#include <stdlib.h>
#include <string.h>

#include "client/screens/chat/speakers.h"
#include "common/base/memory.h"
#include "common/rules/arena/chat_command.h"

static const char *const channel_words[CHAT_CHANNEL_COUNT] = {"lobby", "room", "team"};

const char *chat_channel_word(enum chat_channel channel)
{
    return channel_words[channel];
}

static bool is_on(const struct chat_view *message, enum chat_channel channel)
{
    return strcmp(message->channel, channel_words[channel]) == 0;
}

static bool is_whisper(const struct chat_view *message)
{
    return message->to != NULL;
}

bool chat_is_heard(enum chat_channel channel, const struct chat_view *message)
{
    return is_whisper(message) || is_on(message, CHAT_LOBBY) == (channel == CHAT_LOBBY);
}

char *chat_words(const struct chat_view *message)
{
    if (is_whisper(message))
        return memory_format("%s (whisper to %s): %s", message->from, message->to, message->text);
    return memory_format("%s%s: %s", message->from, is_on(message, CHAT_TEAM) ? " (team)" : "",
                         message->text);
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
    forget_lines(chat);
}

void chat_send(struct screen *screen, enum chat_channel channel, const char *text)
{
    char *line = text_trim(text);
    struct chat_command command = chat_command_read(line);
    if (command.kind == CHAT_COMMAND_UNKNOWN) {
        app_notice(screen->app, STYLE_WARNING, CHAT_UNKNOWN_COMMAND);
    } else if (line[0] != '\0') {
        /* A server that has no whispers refuses their channel, rather than say the line aloud. */
        struct json *params = json_new_object();
        json_add_string(params, "channel",
                        command.channel != NULL ? command.channel : channel_words[channel]);
        json_add_string(params, "text", command.rest);
        screen_call_keyed(screen, "chat.send", params, NULL);
    }
    free(line);
}

void chat_announce(struct app *app, const char *method, const struct json *params)
{
    struct chat_view said;
    if (!chat_read(method, params, &said) || app_is_me(app, said.from))
        return;
    if (is_whisper(&said) || (app_may_hide_chat(app) && !is_on(&said, CHAT_LOBBY))) {
        char *words = chat_words(&said);
        app_notice(app, STYLE_ACCENT, "%s", words);
        free(words);
    }
}

struct prompt {
    enum chat_channel channel;
};

static void submit_line(struct screen *screen, const char *text)
{
    const struct prompt *prompt = screen->state;
    struct screen *owner = screen->below;
    screen_close(screen);
    chat_send(owner, prompt->channel, text);
}

static void describe_prompt(struct screen *screen, struct view *view)
{
    const struct prompt *prompt = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "To the %s", channel_words[prompt->channel]);
    struct pane *pane = view_pane(view, PLACE_TOP, NULL);
    pane_text(pane, STYLE_DIM, "Begin with /w NAME to whisper to one player.");
    if (prompt->channel != CHAT_LOBBY) {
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
    prompt->channel = (enum chat_channel)key->number;
}

static void open_speakers(struct screen *screen, const struct choice *key)
{
    (void)key;
    speakers_open(screen->app);
}

void chat_add_key(enum chat_channel channel, struct view *view)
{
    view_key(view, 't', "chat", open_prompt)->number = channel;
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
        if (chat_is_heard(channel, message)) {
            char *words = chat_words(message);
            enum style style = is_on(message, CHAT_TEAM) ? STYLE_ALLY : STYLE_NORMAL;
            pane_text(pane, is_whisper(message) ? STYLE_ACCENT : style, "%s", words);
            free(words);
        }
    }
    if (pane->line_count == 0)
        pane_text(pane, STYLE_DIM,
                  app_platform(chat->app)->is_web_page ? "Nobody has said anything yet."
                                                       : "Press t to say something.");
    chat_add_key(channel, view);
    chat_add_speakers_key(view);
}
