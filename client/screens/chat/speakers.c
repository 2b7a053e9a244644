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
    bool ignored;
    const struct sanction *sanction; /* the one under way */
};

static bool lists(const struct json *names, const char *name)
{
    JSON_EACH (entry, names)
        if (strcmp(json_string(entry, ""), name) == 0)
            return true;
    return false;
}

static struct json *name_params(const struct speaker *speaker)
{
    struct json *params = json_new_object();
    json_add_string(params, "name", speaker->name);
    return params;
}

static void on_ignored(struct screen *screen, const struct json *result)
{
    struct speaker *speaker = screen->state;
    speaker->ignored = lists(json_get(result, "ignored"), speaker->name);
}

static void toggle_ignoring(struct screen *screen, const struct choice *row)
{
    (void)row;
    const struct speaker *speaker = screen->state;
    struct json *params = name_params(speaker);
    json_add_boolean(params, "ignored", !speaker->ignored);
    screen_call(screen, "chat.ignore", params, on_ignored);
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
              speaker->ignored ? " (ignored)" : "");
    view_row(view, toggle_ignoring, speaker->ignored ? "Stop ignoring" : "Ignore");
    const char *role = json_get_string(link_login(app_link(screen->app)), "role", "");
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
    screen_call(screen, "chat.ignored", NULL, on_ignored);
}

struct speakers {
    struct json *names;
};

static void add_name(struct screen *screen, const char *name)
{
    const struct speakers *speakers = screen->state;
    if (name && !lists(speakers->names, name) &&
        strcmp(name, link_account_name(app_link(screen->app))) != 0)
        json_add_string(speakers->names, NULL, name);
}

static void on_history(struct screen *screen, const struct json *result)
{
    JSON_EACH (message, json_get(result, "messages"))
        add_name(screen, json_get_string(message, "from", NULL));
}

static void on_ignored_names(struct screen *screen, const struct json *result)
{
    JSON_EACH (name, json_get(result, "ignored"))
        add_name(screen, json_string(name, NULL));
}

static void choose_speaker(struct screen *screen, const struct choice *row)
{
    speaker_open(screen->app, row->id);
}

static void describe_speakers(struct screen *screen, struct view *view)
{
    const struct speakers *speakers = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Speakers");
    pane_text(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL,
              json_first(speakers->names) ? "Those who spoke lately, and those you ignore."
                                          : "Nobody else has spoken, and you ignore nobody.");
    JSON_EACH (name, speakers->names) {
        const char *text = json_string(name, "");
        choice_set_id(view_row(view, choose_speaker, "%s", text), text);
    }
}

static void destroy_speakers(struct screen *screen)
{
    json_free(((struct speakers *)screen->state)->names);
}

void speakers_open(struct app *app)
{
    static const struct screen_type type = {.state_size = sizeof(struct speakers),
                                            .describe = describe_speakers,
                                            .destroy = destroy_speakers};
    struct screen *screen = screen_open(app, &type);
    ((struct speakers *)screen->state)->names = json_new_array();
    screen_call(screen, "chat.history", NULL, on_history);
    screen_call(screen, "chat.ignored", NULL, on_ignored_names);
}
