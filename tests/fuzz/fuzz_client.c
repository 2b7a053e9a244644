/* The real client, with all its screens, against a hostile server: a real one behind a relay that
 * tampers with what it says. The input also presses the keys. */
#include <stdlib.h>
#include <unistd.h>

#include "client/core/front.h"
#include "client/frontends/curses/layout.h"
#include "client/link/link.h"
#include "client/platform/native/native.h"
#include "client/screens/entrance/stay.h"
#include "client/screens/home/home.h"
#include "common/base/files.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/fuzz/peer.h"

enum {
    MAX_STEPS = 40,
    QUIET_TURNS = 4, /* of the loop, after which nothing more is on its way */
    MAX_LINE_BYTES = 1 << 20,
};

struct stage_hand {
    struct script script;
    struct app *app;
    bool has_stopped;
    struct canvas canvas;
    uv_tcp_t listener;
    struct net_stream *client;
    struct peer server;
    bool tampers;
    int quiet_turns;
};

/* The relay */

static void pass_to_client(void *context, const struct json *message)
{
    struct stage_hand *hand = context;
    hand->quiet_turns = 0;
    struct json *copy = json_copy(message);
    struct json *body = json_edit(copy, json_get(copy, "result") ? "result" : "params");
    while (hand->tampers && script_choose(&hand->script, 8) == 1) {
        script_tamper(&hand->script, body && script_choose(&hand->script, 16) != 1 ? body : copy);
        body = json_edit(copy, json_get(copy, "result") ? "result" : "params");
    }
    struct buffer line = {0};
    json_print(copy, &line);
    buffer_append_text(&line, "\n");
    if (hand->client)
        net_stream_write(hand->client, line.data, line.length);
    buffer_free(&line);
    json_free(copy);
}

static void pass_to_server(void *owner, const char *line, size_t length)
{
    struct stage_hand *hand = owner;
    hand->quiet_turns = 0;
    struct json *request = json_parse(line, length, NULL);
    require(request, "the client sent bad JSON: %.200s", line);
    peer_send(&hand->server, request);
    json_free(request);
}

static void on_client_gone(void *owner, enum net_close_cause cause, const char *detail)
{
    (void)cause;
    (void)detail;
    ((struct stage_hand *)owner)->client = NULL;
}

static void on_client_come(uv_stream_t *listener, int status)
{
    static const struct net_stream_handlers handlers = {.on_line = pass_to_server,
                                                        .on_closed = on_client_gone};
    struct stage_hand *hand = listener->data;
    struct net_stream_options options = {
        .handlers = &handlers, .owner = hand, .max_line_bytes = MAX_LINE_BYTES};
    if (status == 0 && !hand->client)
        hand->client = net_stream_accept(listener, &options);
}

/* Returns its address, which the caller frees. */
static char *open_relay(struct stage_hand *hand)
{
    struct sockaddr_in address;
    int size = sizeof address;
    uv_tcp_init(fuzz_arena_loop(), &hand->listener);
    hand->listener.data = hand;
    require(uv_ip4_addr("127.0.0.1", 0, &address) == 0 &&
                uv_tcp_bind(&hand->listener, (struct sockaddr *)&address, 0) == 0 &&
                uv_listen((uv_stream_t *)&hand->listener, 1, on_client_come) == 0 &&
                uv_tcp_getsockname(&hand->listener, (struct sockaddr *)&address, &size) == 0,
            "cannot listen");
    hand->server = (struct peer){.hear = pass_to_client, .context = hand};
    peer_connect(&hand->server);
    return memory_format("127.0.0.1:%d", ntohs(address.sin_port));
}

static void settle(struct stage_hand *hand)
{
    for (hand->quiet_turns = 0; hand->quiet_turns < QUIET_TURNS; hand->quiet_turns++) {
        uv_run(hand->server.loop, hand->server.unanswered > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
        hand->quiet_turns = hand->server.unanswered > 0 ? 0 : hand->quiet_turns;
    }
}

/* A front end with no terminal */

static void draw(struct stage_hand *hand, struct screen *screen, struct view *view)
{
    struct canvas *canvas = &hand->canvas;
    canvas_reset(canvas, 80, 24);
    screen_describe(screen, view);
    screen_explain(screen, screen_row(screen, view), view);
    layout_view(&(struct drawing){canvas, view, screen->cursor,
                                  screen_front_state(screen, sizeof(struct frame))});
    for (int cell = 0; cell < canvas->width * canvas->height; cell++) {
        uint32_t character = canvas->cells[cell].codepoints[0];
        require(character == 0 || text_character_is_safe((int32_t)character), "it drew U+%04X",
                character);
    }
}

static void ignore(void *context)
{
    (void)context;
}

static void ignore_notice(void *context, enum style style, const char *text)
{
    (void)context;
    (void)style;
    (void)text;
}

static void on_stop(void *context)
{
    ((struct stage_hand *)context)->has_stopped = true;
}

/* Nothing is typed, so no address or path can come from the input. */
static void act(struct stage_hand *hand, struct screen *screen, const struct view *view)
{
    const struct choices *lists[] = {&view->rows, &view->rows, &view->keys, &view->tabs};
    size_t which = script_choose(&hand->script, 2 * COUNT_OF(lists) + 1);
    const struct choices *list = lists[which % COUNT_OF(lists)];
    if (which == 2 * COUNT_OF(lists) || view->text_box.label) {
        screen_back(screen);
    } else if (list->count > 0) {
        size_t index = script_choose(&hand->script, list->count);
        screen->cursor = list == &view->rows ? index : screen->cursor;
        if (which != COUNT_OF(lists))
            screen_choose(screen, view, list->items[index]);
    }
    app_changed(hand->app);
}

/* The game menu leads away to the title screen, and so to other servers. */
static void navigate_within_arena(struct app *app, struct navigation where)
{
    if (where.to != TO_GAME_MENU)
        home_navigate(app, where);
}

static void stay(struct screen *page)
{
    (void)page;
}

static void describe_nothing(struct screen *screen, struct view *view)
{
    (void)screen;
    (void)view;
}

static void arrive(struct stage_hand *hand, const struct stay_plan *plan)
{
    struct link *link = app_link(hand->app);
    hand->tampers = script_choose(&hand->script, 4) == 1;
    stay_open(hand->app, plan);
    while (!hand->client)
        uv_run(fuzz_arena_loop(), UV_RUN_NOWAIT);
    settle(hand);
    hand->tampers = true;
    if (script_choose(&hand->script, 2) == 1 && !hand->has_stopped) {
        link_call(link, "room.create", params_string("mode", "campaign"), NULL, NULL);
        link_call(link, "room.ready", NULL, NULL, NULL);
    }
}

/* Each input meets the arena for the first time, and saves any file in the sandbox. */
static void forget_earlier_inputs(void)
{
    char *logins = user_folder_path(USER_FOLDER_DATA, "logins.json");
    unlink(logins);
    free(logins);
    const char *home = getenv("HOME");
    require(home && chdir(home) == 0, "there is no sandbox");
}

static void close_all(struct stage_hand *hand)
{
    uv_loop_t *loop = hand->server.loop;
    if (!hand->has_stopped)
        app_quit(hand->app, 0);
    while (!hand->has_stopped)
        uv_run(loop, UV_RUN_NOWAIT);
    uv_close((uv_handle_t *)&hand->listener, NULL);
    if (hand->client)
        net_stream_close(hand->client);
    peer_close(&hand->server);
    settle(hand);
    struct problem failure;
    app_destroy(hand->app, &failure);
    canvas_free(&hand->canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct front_end front_end = {
        .render = ignore, .notice = ignore_notice, .ring = ignore, .stop = on_stop};
    fuzz_arena_begin_input();
    forget_earlier_inputs();
    struct platform *platform = native_open(fuzz_arena_loop(), false);
    struct stage_hand hand = {.script = {data, size},
                              .app = app_create(platform, navigate_within_arena)};
    app_attach(hand.app, &front_end, &hand);
    static const struct screen_type ground = {.describe = describe_nothing, .back = stay};
    screen_open(hand.app, &ground);
    char *address = open_relay(&hand);
    char *name = fuzz_arena_new_name();
    arrive(&hand, &(struct stay_plan){.kind = STAY_JOIN, .address = address, .name = name});
    for (int steps = 0; steps < MAX_STEPS && hand.script.left > 0; steps++) {
        fuzz_arena_advance(1000);
        settle(&hand);
        struct screen *screen = hand.has_stopped ? NULL : app_top(hand.app);
        if (screen) {
            struct view view = {0};
            draw(&hand, screen, &view);
            act(&hand, screen, &view);
            view_clear(&view);
        }
    }
    close_all(&hand);
    native_close(platform);
    free(name);
    free(address);
    return 0;
}
