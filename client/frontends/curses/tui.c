/* The full-screen front end: draws the stack of screens, and gives input to the top one. */
#include "client/frontends/curses/tui.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "client/core/front.h"
#include "client/frontends/curses/alphabets.h"
#include "client/frontends/curses/animation.h"
#include "client/frontends/curses/keyboard.h"
#include "client/frontends/curses/navigate.h"
#include "client/frontends/curses/pixels.h"
#include "client/frontends/curses/terminal.h"
#include "client/frontends/curses/theme.h"
#include "client/frontends/curses/widgets.h"
#include "client/platform/native/native.h"
#include "common/base/memory.h"

enum {
    MIN_WIDTH = 80,
    MIN_HEIGHT = 24,
    BANNER_BACKGROUND = 124,
};

static const int watched_signals[] = {SIGWINCH, SIGCONT, SIGTSTP};

struct tui {
    struct app *app;
    struct terminal *terminal;
    struct keyboard *keys;
    struct canvas canvas;
    char *notice;
    enum style notice_style;
    uv_poll_t keyboard;
    uv_signal_t signals[COUNT_OF(watched_signals)];
    size_t open_handles;
};

static void draw_screen(struct tui *tui, struct screen *screen)
{
    struct frame *frame = screen_front_state(screen, sizeof *frame);
    struct view view = {0};
    navigate_describe(screen, frame, &view);
    screen_explain(screen, screen_row(screen, &view), &view);
    pixels_prepare(&tui->canvas, app_art(tui->app));
    layout_view(&(struct drawing){&tui->canvas, &view, screen->cursor, frame});
    if (view.board != NULL && animation_next_frame_ms(view.board) > 0)
        app_redraw_in(tui->app, animation_next_frame_ms(view.board));
    view_clear(&view);
}

static void draw_banner(struct tui *tui)
{
    struct canvas *canvas = &tui->canvas;
    struct line banner = {0};
    if (app_banner(tui->app, &banner)) {
        struct rect area = {0, 0, canvas->width, 1};
        canvas_fill(canvas, area, (struct ink){.background = BANNER_BACKGROUND}, " ");
        widget_line(canvas, 1, 0, canvas->width - 2, &banner);
        if (canvas->colours == 0)
            theme_highlight(canvas, area);
    }
    line_clear(&banner);
}

static void draw_stack(struct tui *tui)
{
    struct screen *top = app_top(tui->app);
    struct screen *backdrop = screen_backdrop(top);
    if (backdrop != top)
        draw_screen(tui, backdrop);
    draw_screen(tui, top);
    draw_banner(tui);
    if (tui->notice != NULL)
        part_notice(&tui->canvas, tui->notice_style, tui->notice);
}

static bool is_too_small(const struct canvas *canvas)
{
    return canvas->width < MIN_WIDTH || canvas->height < MIN_HEIGHT;
}

static void render(void *context)
{
    struct tui *tui = context;
    struct canvas *canvas = &tui->canvas;
    const struct preferences *preferences = app_preferences(tui->app);
    terminal_prepare(tui->terminal, canvas);
    canvas->keymap = keymap_load(preferences);
    if (is_too_small(canvas)) {
        struct line line = {0};
        line_text(&line, STYLE_WARNING, "The terminal is too small. It is %dx%d, and needs %dx%d.",
                  canvas->width, canvas->height, MIN_WIDTH, MIN_HEIGHT);
        widget_paragraph(canvas, (struct rect){0, 0, canvas->width, canvas->height}, &line);
        line_clear(&line);
    } else {
        draw_stack(tui);
    }
    terminal_show(tui->terminal, canvas,
                  (struct tint){preferences_enabled(preferences, PREFERENCE_LIGHT_BACKGROUND),
                                preferences_enabled(preferences, PREFERENCE_COLOUR_BLIND)});
}

/* Why an input that could only be text means nothing on this screen, or NULL. */
static const char *why_not_text(struct screen *screen, const struct input *input)
{
    if (input->kind != INPUT_PASTE && input->character <= '~')
        return NULL;
    struct view view = {0};
    screen_describe(screen, &view);
    bool asks_for_text = view.text_box.label != NULL;
    view_clear(&view);
    if (asks_for_text)
        return NULL;
    return input->kind == INPUT_PASTE
               ? "Nothing here asks for text, so the paste was ignored."
               : "The game's keys are Latin letters. Switch your keyboard's layout.";
}

static void take_input(struct tui *tui, struct screen *screen, const struct input *input)
{
    free(tui->notice);
    tui->notice = NULL;
    const char *refusal = why_not_text(screen, input);
    if (refusal != NULL) {
        app_notice(tui->app, STYLE_WARNING, "%s", refusal);
        return;
    }
    navigate_input(screen, screen_front_state(screen, sizeof(struct frame)), input);
}

static void on_readable(uv_poll_t *keyboard, int status, int events)
{
    (void)events;
    struct tui *tui = keyboard->data;
    if (status < 0 || !isatty(STDIN_FILENO)) { /* the terminal has hung up */
        app_quit(tui->app, 0);
        return;
    }
    struct input input;
    while (app_top(tui->app) != NULL && keyboard_read(tui->keys, &input)) {
        struct keymap keymap = keymap_load(app_preferences(tui->app));
        input.character = keymap_key_for(&keymap, alphabet_latin_key(input.typed));
        /* Keys pressed at a screen that cannot be seen would give orders blind. */
        if (!is_too_small(&tui->canvas))
            take_input(tui, app_top(tui->app), &input);
    }
    app_changed(tui->app);
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct tui *tui = handle->data;
    if (number == SIGTSTP) {
        terminal_release();
        uv_signal_stop(handle);
        raise(SIGTSTP); /* returns when the shell brings us back */
        uv_signal_start(handle, on_signal, SIGTSTP);
    }
    terminal_repaint();
    app_changed(tui->app);
}

static void notice(void *context, enum style style, const char *text)
{
    struct tui *tui = context;
    free(tui->notice);
    tui->notice = memory_copy_text(text);
    tui->notice_style = style;
}

static void ring(void *context)
{
    (void)context;
    terminal_ring();
}

static void copy(void *context, const char *text)
{
    terminal_copy(text);
    notice(context, STYLE_GOOD,
           "Copied, if your terminal allows it. If not, hold Shift and select it.");
}

static void on_handle_closed(uv_handle_t *handle)
{
    struct tui *tui = handle->data;
    if (--tui->open_handles == 0) {
        keyboard_close(tui->keys);
        terminal_close(tui->terminal);
        canvas_free(&tui->canvas);
        free(tui->notice);
        free(tui);
    }
}

static void stop(void *context)
{
    struct tui *tui = context;
    tui->open_handles = COUNT_OF(tui->signals) + 1;
    uv_close((uv_handle_t *)&tui->keyboard, on_handle_closed);
    for (size_t i = 0; i < COUNT_OF(tui->signals); i++)
        uv_close((uv_handle_t *)&tui->signals[i], on_handle_closed);
}

struct tui *tui_open(struct problem *problem)
{
    struct terminal *terminal = terminal_open(problem);
    if (terminal == NULL)
        return NULL;
    struct tui *tui = memory_allocate(sizeof *tui);
    tui->terminal = terminal;
    tui->keys = keyboard_open();
    terminal_prepare(terminal, &tui->canvas);
    return tui;
}

void tui_attach(struct tui *tui, struct app *app)
{
    static const struct front_end front_end = {
        .render = render, .notice = notice, .ring = ring, .copy = copy, .stop = stop};
    tui->app = app;
    app_attach(app, &front_end, tui);

    /* libuv makes the terminal non-blocking, which would hold for our output and the shell too. */
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    uv_poll_init(native_loop(app_platform(app)), &tui->keyboard, STDIN_FILENO);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    tui->keyboard.data = tui;
    uv_poll_start(&tui->keyboard, UV_READABLE, on_readable);
    for (size_t i = 0; i < COUNT_OF(tui->signals); i++) {
        uv_signal_init(native_loop(app_platform(app)), &tui->signals[i]);
        tui->signals[i].data = tui;
        uv_signal_start(&tui->signals[i], on_signal, watched_signals[i]);
    }
}
