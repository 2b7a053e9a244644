/* The app's life, its redraws, and the passing of news from the link to the screens. */
#include <stdlib.h>
#include <unistd.h>

#include "client/audio/audio.h"
#include "client/core/app_private.h"
#include "client/link/link.h"
#include "client/link/mirror.h"
#include "client/link/preferences.h"
#include "common/base/buffer.h"
#include "common/base/files.h"
#include "common/base/memory.h"

enum {
    AUDIO_REST_MS = 2 * 60 * 1000
};

static void shut_down(struct app *app)
{
    app->quitting = true;
    while (app->top != NULL)
        screen_close(app->top);
    screens_sweep(app);
    app->front_end->stop(app->front_context);
    audio_destroy(app->audio);
    mirror_destroy(app->mirror);
    link_destroy(app->link);
    uv_close((uv_handle_t *)&app->redraw_timer, NULL);
}

static void on_redraw_due(uv_timer_t *timer)
{
    struct app *app = timer->data;
    screens_sweep(app);
    if (app_top(app) == NULL) {
        shut_down(app);
    } else {
        app->front_end->render(app->front_context);
        app->routes->rendered(app);
    }
}

void app_redraw_in(struct app *app, uint64_t delay_ms)
{
    uv_timer_t *timer = &app->redraw_timer;
    if (!uv_is_active((uv_handle_t *)timer) || delay_ms < uv_timer_get_due_in(timer))
        uv_timer_start(timer, on_redraw_due, delay_ms, 0);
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

static void on_mirror_changed(void *context, enum mirror_part part)
{
    struct app *app = context;
    if (part == MIRROR_GOLEMIST && link_state(app->link) == LINK_READY)
        app->routes->golemist_changed(app);
    else if (part == MIRROR_EXPEDITION)
        app->routes->expedition_changed(app);
    app_changed(app);
}

struct app *app_create(uv_loop_t *loop, const struct routes *routes)
{
    static const struct link_listener listener = {on_notified, on_link_changed};
    struct app *app = memory_allocate(sizeof *app);
    uv_timer_init(loop, &app->redraw_timer);
    app->redraw_timer.data = app;
    app->routes = routes;
    app->audio = isatty(STDOUT_FILENO) ? audio_create(loop, AUDIO_REST_MS) : NULL;
    app->link = link_create(loop);
    app->mirror = mirror_create(app->link, on_mirror_changed, app);
    link_listen(app->link, &listener, app);
    char *path = user_folder_path(USER_FOLDER_CONFIG, "preferences.json");
    app->preferences = preferences_load(path);
    free(path);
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

void app_sound(struct app *app, const char *id)
{
    app->routes->sound(app, id);
}

void app_ring(struct app *app)
{
    app_sound(app, "your_turn");
    if (preferences_enabled(app->preferences, PREFERENCE_BELL))
        app->front_end->ring(app->front_context);
}

bool app_animates(const struct app *app)
{
    return !app_is_plain(app) && preferences_level(app->preferences, PREFERENCE_EFFECT_SPEED) > 0;
}

bool app_is_plain(const struct app *app)
{
    return app->front_end->is_plain;
}

uint64_t app_now_ms(const struct app *app)
{
    return uv_now(app_loop(app));
}

struct audio *app_audio(const struct app *app)
{
    return app->audio;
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

const struct routes *app_routes(const struct app *app)
{
    return app->routes;
}

uv_loop_t *app_loop(const struct app *app)
{
    return app->redraw_timer.loop;
}
