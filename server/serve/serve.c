/* The life of the process: the ready line, signals, the idle exit, and an orderly stop. */
#include "server/serve/serve.h"

#include <signal.h>
#include <string.h>

#include "server/clock/clock.h"
#include "server/serve/links.h"
#include "server/serve/server.h"

enum {
    IDLE_CHECK_MS = 250,
    FAREWELL_MS = 1500, /* for the last commit and the last replies */
};

static const int watched_signals[] = {SIGTERM, SIGINT, SIGHUP};

struct watchers {
    uv_signal_t signals[COUNT_OF(watched_signals)];
    uv_timer_t timer;
};

static void on_signal(uv_signal_t *watcher, int number)
{
    struct server *server = watcher->data;
    if (number != SIGHUP)
        server_request_stop(server, number == SIGTERM ? "SIGTERM" : "SIGINT");
    else if (!server->is_stopping)
        server_reload(server, NULL);
}

static void on_idle_check(uv_timer_t *timer)
{
    struct server *server = timer->data;
    if (!server->hosting.is_kept &&
        sessions_idle_ms(server->sessions) >= server->settings->idle_exit * 1000)
        server_request_stop(server, "idle");
}

/* A SIGHUP that comes while the server starts would end it. Held back, it is a reload afterwards.
 */
static void hold_reloads(bool are_held)
{
    sigset_t hangup;
    sigemptyset(&hangup);
    sigaddset(&hangup, SIGHUP);
    pthread_sigmask(are_held ? SIG_BLOCK : SIG_UNBLOCK, &hangup, NULL);
}

static void start_watching(struct watchers *watchers, struct server *server)
{
    for (size_t index = 0; index < COUNT_OF(watched_signals); index++) {
        uv_signal_init(&server->loop, &watchers->signals[index]);
        watchers->signals[index].data = server;
        uv_signal_start(&watchers->signals[index], on_signal, watched_signals[index]);
    }
    hold_reloads(false);
    uv_timer_init(&server->loop, &watchers->timer);
    watchers->timer.data = server;
    if (server->settings->idle_exit > 0)
        uv_timer_start(&watchers->timer, on_idle_check, IDLE_CHECK_MS, IDLE_CHECK_MS);
}

static void stop_watching(struct watchers *watchers)
{
    for (size_t index = 0; index < COUNT_OF(watched_signals); index++) {
        uv_close((uv_handle_t *)&watchers->signals[index], NULL);
        signal(watched_signals[index], SIG_IGN); /* a second one must not spoil the last commit */
    }
    uv_close((uv_handle_t *)&watchers->timer, NULL);
}

static void report_ready(struct server *server)
{
    const struct net_endpoint *endpoint = hosting_endpoint(&server->hosting);
    char address[NET_ENDPOINT_TEXT_SIZE];
    net_endpoint_format(endpoint, address);
    LOG_INFO(&server->log, "started", LOG_TEXT("version", GOLEMIST_VERSION),
             LOG_TEXT("listen", address), LOG_TEXT("data", server->folder.path),
             LOG_TEXT("fingerprint", server->hosting.fingerprint));
    printf("listening on %s\n", address);
    links_print(server);
}

static void on_farewell_over(uv_timer_t *timer)
{
    struct server *server = timer->data;
    store_cancel_reads(server->store);
    sessions_abort_all(server->sessions);
}

/* Lets what has been done commit and be answered, unless storage or a peer is stuck. */
static void say_farewell(struct server *server, uv_timer_t *timer)
{
    hosting_stop(&server->hosting);
    clock_set_paused(server->clock, true);
    sessions_alert(server->sessions, "server.stopping");
    sessions_end_all(server->sessions);
    uv_timer_start(timer, on_farewell_over, FAREWELL_MS, IDLE_CHECK_MS);
    while (!sessions_are_gone(server->sessions))
        uv_run(&server->loop, UV_RUN_ONCE);
}

static void report_faults(const struct buffer *faults)
{
    for (const char *line = buffer_text(faults); *line;) {
        size_t length = strcspn(line, "\n");
        fprintf(stderr, "golemistd: %.*s\n", (int)length, line);
        line += length + (line[length] ? 1 : 0);
    }
}

int serve(const struct settings *settings)
{
    struct server server;
    struct watchers watchers;
    struct buffer faults = {0};
    hold_reloads(true);
    bool has_started = server_open(&server, settings, &faults);
    report_faults(&faults);
    buffer_free(&faults);
    if (has_started) {
        start_watching(&watchers, &server);
        report_ready(&server);
        uv_run(&server.loop, UV_RUN_DEFAULT);
        say_farewell(&server, &watchers.timer);
        stop_watching(&watchers);
    }
    server_close(&server);
    return has_started && !server.has_failed ? CLI_EXIT_SUCCESS : CLI_EXIT_FAILURE;
}
