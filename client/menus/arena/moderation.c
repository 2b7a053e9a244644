/* What a host or a moderator can do about a player. */
#include "client/menus/arena/moderation.h"

#include <string.h>

#include "client/menus/app.h"
#include "client/menus/entrance/visit.h"
#include "common/base/text.h"
#include "common/json/json.h"

static const struct {
    const char *label;
    const char *method;
    int minutes; /* 0 for no end */
} measures[] = {
    {"Mute for an hour", "admin.mute", 60},
    {"Unmute", "admin.unmute", 0},
    {"Kick", "admin.kick", 0},
    {"Ban for a day", "admin.ban", 24 * 60},
    {"Ban for good", "admin.ban", 0},
    {"Lift a ban", "admin.unban", 0},
};

struct moderation {
    char name[NAME_SIZE];
};

bool moderation_allowed(const struct app *app)
{
    return visit_plan(app)->kind != VISIT_JOIN ||
           strcmp(json_get_string(link_login(app_link(app)), "role", ""), "moderator") == 0;
}

static void on_done(struct screen *screen, const struct json *result)
{
    (void)result;
    screen_close(screen);
    app_notice(screen->app, STYLE_NORMAL, "Done, and noted in the moderators' log.");
}

static void take_measure(struct screen *screen, const struct choice *row)
{
    struct json *params = params_string("name", ((struct moderation *)screen->state)->name);
    if (measures[row->number].minutes > 0) {
        json_add_integer(params, "minutes", measures[row->number].minutes);
    }
    screen_call(screen, measures[row->number].method, params, on_done);
}

static void describe(struct screen *screen, struct view *view)
{
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "Moderate %s", ((struct moderation *)screen->state)->name);
    view_row(view, screen_dismiss, "Do nothing");
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        view_row(view, take_measure, "%s", measures[i].label)->number = (int64_t)i;
    }
}

void moderation_open(struct app *app, const char *name)
{
    static const struct screen_type type = {.state_size = sizeof(struct moderation),
                                            .describe = describe};
    struct moderation *moderation = screen_open(app, &type)->state;
    text_copy(moderation->name, sizeof moderation->name, name);
}
