/* The app's life, its redraws, and the passing of news from the link to the screens. */
#include <stdlib.h>
#include <string.h>

#include "client/core/app_private.h"
#include "common/base/buffer.h"
#include "common/base/memory.h"

static void shut_down(struct app *app)
{
    app->quitting = true;
    while (app->top != NULL)
        screen_close(app->top);
    screens_sweep(app);
    app->has_stopped = true;
    timer_stop(&app->redraw_timer);
    link_close(app->link);
    app->front_end->stop(app->front_context);
}

static void on_redraw_due(void *context)
{
    struct app *app = context;
    screens_sweep(app);
    if (app_top(app) == NULL) {
        shut_down(app);
    } else {
        app->front_end->render(app->front_context);
        sound_follow_screens(app);
    }
}

void app_redraw_in(struct app *app, uint64_t delay_ms)
{
    struct timer *timer = &app->redraw_timer;
    if (!app->has_stopped &&
        (!timer_is_running(timer) || app_now_ms(app) + delay_ms < timer->due_ms))
        timer_start(timer, app->platform, delay_ms, on_redraw_due, app);
}

void app_changed(struct app *app)
{
    app_redraw_in(app, 0);
}

static void on_notified(void *context, const char *method, const struct json *params)
{
    struct app *app = context;
    uint64_t newest = app->last_serial;
    for (struct screen *screen = screens_after(app, 0); screen != NULL && screen->serial <= newest;
         screen = screens_after(app, screen->serial))
        if (screen->type->notified != NULL)
            screen->type->notified(screen, method, params);
    app_changed(app);
}

static void on_link_changed(void *context)
{
    struct app *app = context;
    bool is_back = app->reconnecting && link_state(app->link) == LINK_READY;
    app->reconnecting = link_state(app->link) == LINK_RECONNECTING;
    for (struct screen *screen = screens_after(app, 0); is_back && screen != NULL;
         screen = screens_after(app, screen->serial))
        if (screen->type->reconnected != NULL)
            screen->type->reconnected(screen);
    app_changed(app);
}

static void on_mirror_changed(void *context, enum mirror_part part, const char *trouble)
{
    struct app *app = context;
    if (trouble != NULL && part == MIRROR_CONTENT && app->top != NULL)
        app_fail(app, trouble);
    else if (trouble != NULL)
        app_notice(app, STYLE_BAD, "%s", trouble);
    /* A fetch of the Golemist that failed with the connection is no news of it. */
    uint64_t newest =
        part != MIRROR_GOLEMIST || link_state(app->link) == LINK_READY ? app->last_serial : 0;
    for (struct screen *screen = screens_after(app, 0); screen != NULL && screen->serial <= newest;
         screen = screens_after(app, screen->serial))
        if (screen->type->mirror_changed != NULL)
            screen->type->mirror_changed(screen, part);
    app_changed(app);
}

struct app *app_create(struct platform *platform, navigator_fn *navigator)
{
    static const struct link_listener listener = {on_notified, on_link_changed};
    struct app *app = memory_allocate(sizeof *app);
    app->platform = platform;
    app->navigator = navigator;
    app->built_in_effects = effects_load_built_in();
    app->link = link_create(platform);
    app->mirror = mirror_create(app->link, on_mirror_changed, app);
    link_listen(app->link, &listener, app);
    app->preferences = preferences_load(platform);
    effects_follow_content(app);
    return app;
}

void app_attach(struct app *app, const struct front_end *front_end, void *context)
{
    app->front_end = front_end;
    app->front_context = context;
    app_changed(app);
}

int app_destroy(struct app *app, struct problem *failure)
{
    *failure = app->failure;
    int status = app->exit_status;
    mirror_destroy(app->mirror);
    link_destroy(app->link);
    effects_forget_art(app);
    json_free(app->built_in_effects);
    preferences_destroy(app->preferences);
    free(app);
    return status;
}

void app_quit(struct app *app, int status)
{
    if (!app->quitting) {
        app->quitting = true;
        app->exit_status = status;
        app_changed(app);
    }
}

void app_fail(struct app *app, const char *message)
{
    problem_describe(&app->failure, "%s", message);
    app_quit(app, 1);
}

const char *app_failure(const struct app *app)
{
    return app->failure.text;
}

struct screen *app_top(const struct app *app)
{
    return app->quitting ? NULL : app->top;
}

bool app_waiting(const struct app *app)
{
    for (const struct screen *screen = app->top; screen != NULL; screen = screen->below)
        if (screen->calls != NULL)
            return true;
    enum link_state state = link_state(app->link);
    return state == LINK_CONNECTING || state == LINK_RECONNECTING || mirror_busy(app->mirror);
}

bool app_banner(const struct app *app, struct line *banner)
{
    if (link_state(app->link) == LINK_RECONNECTING) {
        line_text(banner, STYLE_STRONG, "Connection lost. Reconnecting…");
        line_last_cell(banner);
        line_text(banner, STYLE_NORMAL, "%.44s", link_trouble(app->link));
        return true;
    }
    if (link_stalled(app->link)) {
        line_text(banner, STYLE_STRONG,
                  "The arena cannot save just now. Play goes on as soon as it can.");
        return true;
    }
    return false;
}

void app_notice(struct app *app, enum style style, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    app->front_end->notice(app->front_context, style, buffer_text(&text));
    buffer_free(&text);
    app_changed(app);
}

void navigate(struct app *app, struct navigation where)
{
    app->navigator(app, where);
}

bool app_has_stopped(const struct app *app)
{
    return app->has_stopped;
}

void app_ring(struct app *app)
{
    app_sound(app, "your_turn");
    if (preferences_enabled(app->preferences, PREFERENCE_BELL))
        app->front_end->ring(app->front_context);
}

void app_copy(struct app *app, const char *text)
{
    if (app->front_end->copy != NULL)
        app->front_end->copy(app->front_context, text);
}

bool app_animates(const struct app *app)
{
    return !app_is_plain(app) && preferences_level(app->preferences, PREFERENCE_EFFECT_SPEED) > 0;
}

bool app_may_hide_chat(const struct app *app)
{
    return app->front_end->may_hide_chat;
}

bool app_has_tall_rows(const struct app *app)
{
    return app->front_end->has_tall_rows;
}

bool app_is_plain(const struct app *app)
{
    return app->front_end->is_plain;
}

uint64_t app_now_ms(const struct app *app)
{
    return app->platform->now_ms(app->platform);
}

struct platform *app_platform(const struct app *app)
{
    return app->platform;
}

struct link *app_link(const struct app *app)
{
    return app->link;
}

struct mirror *app_mirror(const struct app *app)
{
    return app->mirror;
}

struct preferences *app_preferences(const struct app *app)
{
    return app->preferences;
}

const struct content *app_content(const struct app *app)
{
    return mirror_content(app->mirror);
}

const struct golemist_view *app_golemist(const struct app *app)
{
    return mirror_golemist(app->mirror);
}

const struct room_view *app_room(const struct app *app)
{
    return mirror_room(app->mirror);
}

bool app_is_me(const struct app *app, const char *name)
{
    return strcmp(name, link_account_name(app->link)) == 0;
}
