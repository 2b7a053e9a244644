/* Ignoring and moderating players. */
#include "client/screens/chat/speakers.h"

#include <string.h>

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/link.h"
#include "common/base/text.h"
#include "common/json/json.h"

enum {
    MUTE_MINUTES = 60,
    REASON_MAX_BYTES = 200,
};

static const struct sanction {
    const char *method;
    const char *label;
    const char *done;
    int minutes; /* 0 for none */
    bool needs_reason;
} sanctions[] = {
    {"admin.mute", "Mute for an hour", "is muted for an hour", MUTE_MINUTES, true},
    {"admin.unmute", "Unmute", "may chat again", 0, false},
    {"admin.kick", "Kick", "was kicked", 0, true},
    {"admin.ban", "Ban", "is banned", 0, true},
    {"admin.unban", "Unban", "may come back", 0, false},
};

struct speaker {
    char name[NAME_SIZE];
    const struct sanction *sanction; /* the one under way */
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
    app_notice(screen->app, STYLE_GOOD, "%s %s.", speaker->name, speaker->sanction->done);
}

static void send_sanction(struct screen *screen, const char *reason)
{
    const struct speaker *speaker = screen->state;
    struct json *params = name_params(speaker);
    if (speaker->sanction->minutes > 0)
        json_add_integer(params, "minutes", speaker->sanction->minutes);
    if (reason[0] != '\0')
        json_add_string(params, "reason", reason);
    screen_call(screen, speaker->sanction->method, params, on_sanctioned);
}

static void choose_sanction(struct screen *screen, const struct choice *row)
{
    struct speaker *speaker = screen->state;
    speaker->sanction = &sanctions[row->number];
    if (!speaker->sanction->needs_reason) {
        send_sanction(screen, "");
        return;
    }
    dialog_ask(screen, &(struct question){.title = speaker->sanction->label,
                                          .text = "The reason goes into the moderators' log.",
                                          .label = "Reason",
                                          .limit_bytes = REASON_MAX_BYTES,
                                          .answered = send_sanction});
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
