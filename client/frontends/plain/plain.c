/* The plain front end: says what has changed, prompts, and takes a line. */
#include "client/frontends/plain/plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/core/front.h"
#include "client/frontends/plain/blocks.h"
#include "client/frontends/plain/board_words.h"
#include "client/frontends/plain/reader.h"
#include "client/frontends/plain/typed.h"
#include "client/platform/native/native.h"
#include "common/base/memory.h"

struct plain {
    struct app *app;
    struct line_reader reader;
    uint64_t said_serial; /* the screen that `said` is of */
    struct blocks said;
    bool repeat_menu;
    bool at_prompt; /* the last thing printed is a prompt, with no newline after it */
    bool banner_said;
};

static void leave_prompt(struct plain *plain)
{
    if (plain->at_prompt) {
        putchar('\n');
        plain->at_prompt = false;
    }
}

void plain_print(struct plain *plain, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    char *safe = blocks_safe_text(buffer_text(&text));
    leave_prompt(plain);
    puts(safe);
    free(safe);
    buffer_free(&text);
}

void plain_print_line(struct plain *plain, const struct line *line)
{
    char *words = line_words(line);
    plain_print(plain, "%s", words);
    free(words);
}

static void say_banner(struct plain *plain)
{
    struct line banner = {0};
    bool troubled = app_banner(plain->app, &banner);
    if (troubled && !plain->banner_said)
        plain_print_line(plain, &banner);
    plain->banner_said = troubled;
    line_clear(&banner);
}

static void say_changes(struct plain *plain, const struct screen *screen, const struct view *view)
{
    if (plain->said_serial != screen->serial)
        blocks_clear(&plain->said);
    struct blocks blocks = {0};
    blocks_add_heading(&blocks, view);
    blocks_add_panes(&blocks, view);
    blocks_add_menu(&blocks, view, screen->type->explain != NULL);
    for (size_t i = 0; i < blocks.count; i++) {
        bool repeated = plain->repeat_menu && i + 1 == blocks.count;
        const char *text = blocks.texts[i];
        if (text[0] != '\0' && (repeated || !blocks_strike(&plain->said, text))) {
            leave_prompt(plain);
            fputs(text, stdout);
        }
    }
    blocks_clear(&plain->said);
    plain->said = blocks;
    plain->said_serial = screen->serial;
    plain->repeat_menu = false;
}

static void prompt(struct plain *plain, const struct text_box *box)
{
    reader_hide(&plain->reader, box->label != NULL && box->secret);
    if (plain->at_prompt)
        return;
    struct buffer text = {0};
    if (box->label != NULL && box->initial[0] != '\0')
        buffer_format(&text, "%s (now %s; or " TYPED_BACK ")", box->label, box->initial);
    else if (box->label != NULL)
        buffer_format(&text, "%s (or " TYPED_BACK ")", box->label);
    char *safe = blocks_safe_text(buffer_text(&text));
    printf("%s> ", safe);
    plain->at_prompt = true;
    free(safe);
    buffer_free(&text);
}

/* Returns whether what is asked for is a secret. */
static bool say_screen(struct plain *plain, struct screen *screen)
{
    struct view view = {0};
    screen_describe(screen, &view);
    if (view.board != NULL)
        board_words_add_panes(&view);
    say_changes(plain, screen, &view);
    prompt(plain, &view.text_box);
    bool secret = view.text_box.label != NULL && view.text_box.secret;
    view_clear(&view);
    return secret;
}

/* Whether a line would be text and never an order: it fills a box, or is chat after "t ". */
static bool is_text(struct screen *screen, const char *line)
{
    struct view view = {0};
    screen_describe(screen, &view);
    bool is_chat = strncmp(line, "t ", 2) == 0 && view_find_key(&view, 't') != NULL;
    bool has_text_box = view.text_box.label != NULL;
    view_clear(&view);
    return has_text_box || is_chat;
}

static void take_line(struct plain *plain, struct screen *screen, bool secret)
{
    bool is_pasted = false;
    char *text = reader_take(&plain->reader, &is_pasted);
    if (text == NULL) {
        if (plain->reader.ended)
            app_quit(plain->app, 0);
        return;
    }
    plain->at_prompt = false;
    if (!plain->reader.is_terminal)
        plain_print(plain, "%s", secret ? "" : text); /* as a terminal would have shown it */
    if (text[0] == '\0')
        blocks_clear(&plain->said);
    if (is_pasted && !is_text(screen, text))
        plain_print(plain, "Nothing here asks for text, so the pasted lines were ignored.");
    else
        plain->repeat_menu = typed_act(plain, screen, text);
    free(text);
    app_changed(plain->app);
}

/* Returns whether the screen has a battle's board. */
static bool tell_board_news(struct plain *plain, struct screen *screen)
{
    struct view view = {0};
    screen_describe(screen, &view);
    bool has_board = view.board != NULL && view.board->kind != BOARD_OF_DUNGEON;
    if (has_board)
        board_words_tell_news(plain, view.board,
                              screen_front_state(screen, sizeof(struct board_news)));
    view_clear(&view);
    return has_board;
}

static void render(void *context)
{
    struct plain *plain = context;
    struct screen *screen = app_top(plain->app);
    say_banner(plain);
    bool has_board = tell_board_news(plain, screen);
    if (app_top(plain->app) == screen && !app_waiting(plain->app)) {
        if (screen->type->busy == NULL || !screen->type->busy(screen)) {
            bool secret = say_screen(plain, screen);
            take_line(plain, screen, secret);
        } else if (plain->reader.is_terminal) {
            /* A person may still chat, look around or leave. A board tells its own news. */
            take_line(plain, screen, !has_board && say_screen(plain, screen));
        }
    }
    if (fflush(stdout) != 0)
        app_quit(plain->app, 1); /* nobody is reading */
}

static void notice(void *context, enum style style, const char *text)
{
    (void)style;
    plain_print(context, "%s", text);
}

static void ring(void *context)
{
    const struct plain *plain = context;
    if (plain->reader.is_terminal)
        putchar('\a');
}

static void stop(void *context)
{
    struct plain *plain = context;
    leave_prompt(plain);
    blocks_clear(&plain->said);
    reader_close(&plain->reader, free);
}

static void on_input(void *context)
{
    const struct plain *plain = context;
    app_changed(plain->app);
}

void plain_attach(struct app *app)
{
    static const struct front_end front_end = {
        .is_plain = true, .render = render, .notice = notice, .ring = ring, .stop = stop};
    struct plain *plain = memory_allocate(sizeof *plain);
    plain->app = app;
    reader_open(&plain->reader, native_loop(app_platform(app)), on_input, plain);
    app_attach(app, &front_end, plain);
}
