/* Ignoring and moderating players. */
#include "client/screens/chat/speakers.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/link.h"
#include "common/base/text.h"
#include "common/json/json.h"

enum {
    REASON_MAX_BYTES = 200,
};

static const struct sanction {
    const char *method;
    const char *label;
    const char *done;
    bool has_length;
    bool needs_reason;
} sanctions[] = {
    {"admin.mute", "Mute", "is muted", true, true},
    {"admin.unmute", "Unmute", "may chat again", false, false},
    {"admin.kick", "Kick", "was kicked", false, true},
    {"admin.ban", "Ban", "is banned", true, true},
    {"admin.unban", "Unban", "may come back", false, false},
};

static const struct length {
    const char *words;
    int minutes; /* 0 for ever, which only a ban can be */
} lengths[] = {
    {"for 10 minutes", 10},      {"for an hour", 60},           {"for a day", 24 * 60},
    {"for a week", 7 * 24 * 60}, {"for 30 days", 30 * 24 * 60}, {"for ever", 0},
};

struct speaker {
    char name[NAME_SIZE];
    const struct sanction *sanction; /* the one under way */
    const struct length *length;     /* of it, or NULL */
};

static bool is_ignored(const struct screen *screen)
{
    const struct ignored_view *view = FETCHED(screen, ignored_view);
    return view != NULL &&
           word_list_has(view->ignored, ((const struct speaker *)screen->state)->name);
}

static struct json *name_params(const struct speaker *speaker)
{
    struct json *params = json_new_object();
    json_add_string(params, "name", speaker->name);
    return params;
}

static void toggle_ignoring(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct speaker *speaker = screen->state;
    struct json *params = name_params(speaker);
    json_add_boolean(params, "ignored", !is_ignored(screen));
    screen_fetch(screen, "chat.ignore", params, SHAPE(ignored_view), NULL);
}

static void on_sanctioned(struct screen *screen, const struct json *result)
{
    (void)result;
    const struct speaker *speaker = screen->state;
    app_notice(screen->app, STYLE_GOOD, "%s %s%s%s.", speaker->name, speaker->sanction->done,
               speaker->length ? " " : "", speaker->length ? speaker->length->words : "");
}

static void send_sanction(struct screen *screen, const char *reason)
{
    const struct speaker *speaker = screen->state;
    struct json *params = name_params(speaker);
    if (speaker->length != NULL && speaker->length->minutes > 0)
        json_add_integer(params, "minutes", speaker->length->minutes);
    if (reason[0] != '\0')
        json_add_string(params, "reason", reason);
    screen_call(screen, speaker->sanction->method, params, on_sanctioned);
}

static void ask_reason(struct screen *screen)
{
    const struct speaker *speaker = screen->state;
    dialog_ask(screen,
               &(struct question){.title = speaker->sanction->label,
                                  .text = "They are told the reason, and it goes into the log.",
                                  .label = "Reason",
                                  .limit_bytes = REASON_MAX_BYTES,
                                  .answered = send_sanction});
}

static void choose_length(struct screen *screen, const struct choice *row)
{
    struct screen *owner = screen->below;
    ((struct speaker *)owner->state)->length = &lengths[row->number];
    screen_close(screen);
    ask_reason(owner);
}

static void describe_lengths(struct screen *screen, struct view *view)
{
    const struct speaker *speaker = screen->below->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s %s for how long?", speaker->sanction->label,
              speaker->name);
    for (size_t index = 0; index < COUNT_OF(lengths); index++)
        if (lengths[index].minutes > 0 || strcmp(speaker->sanction->method, "admin.ban") == 0)
            view_row(view, choose_length, "%s", lengths[index].words)->number = (int64_t)index;
}

static void choose_sanction(struct screen *screen, const struct choice *row)
{
    static const struct screen_type lengths_screen = {.describe = describe_lengths};
    struct speaker *speaker = screen->state;
    speaker->sanction = &sanctions[row->number];
    speaker->length = NULL;
    if (speaker->sanction->has_length)
        screen_open(screen->app, &lengths_screen);
    else if (speaker->sanction->needs_reason)
        ask_reason(screen);
    else
        send_sanction(screen, "");
}

static void describe_speaker(struct screen *screen, struct view *view)
{
    const struct speaker *speaker = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s%s", speaker->name,
              is_ignored(screen) ? " (ignored)" : "");
    view_row(view, toggle_ignoring, is_ignored(screen) ? "Stop ignoring" : "Ignore");
    const char *role = link_login(app_link(screen->app))->role;
    for (size_t index = 0; strcmp(role, "moderator") == 0 && index < COUNT_OF(sanctions); index++)
        view_row(view, choose_sanction, "%s", sanctions[index].label)->number = (int64_t)index;
}

void speaker_open(struct app *app, const char *name)
{
    static const struct screen_type type = {.state_size = sizeof(struct speaker),
                                            .describe = describe_speaker};
    struct screen *screen = screen_open(app, &type);
    struct speaker *speaker = screen->state;
    text_copy(speaker->name, sizeof speaker->name, name);
    screen_fetch(screen, "chat.ignored", NULL, SHAPE(ignored_view), NULL);
}

static void choose_speaker(struct screen *screen, const struct choice *row)
{
    speaker_open(screen->app, row->id);
}

static void add_name(const struct app *app, struct view *view, const char *name)
{
    for (size_t i = 0; i < view->rows.count; i++)
        if (strcmp(view->rows.items[i]->id, name) == 0)
            return;
    if (!app_is_me(app, name))
        choice_set_id(view_row(view, choose_speaker, "%s", name), name);
}

static void describe_speakers(struct screen *screen, struct view *view)
{
    const struct chat_history_view *history = FETCHED(screen, chat_history_view);
    const struct ignored_view *ignored = FETCHED(screen, ignored_view);
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Speakers");
    for (int i = 0; history != NULL && i < history->count; i++)
        add_name(screen->app, view, history->messages[i].from);
    for (int i = 0; ignored != NULL && i < ignored->ignored.count; i++)
        add_name(screen->app, view, ignored->ignored.words[i]);
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL,
              view->rows.count > 0 ? "Those who spoke lately, and those you ignore."
                                   : "Nobody else has spoken, and you ignore nobody.");
}

void speakers_open(struct app *app)
{
    static const struct screen_type type = {.describe = describe_speakers};
    struct screen *screen = screen_open(app, &type);
    screen_fetch(screen, "chat.history", NULL, SHAPE(chat_history_view), NULL);
    screen_fetch(screen, "chat.ignored", NULL, SHAPE(ignored_view), NULL);
}
