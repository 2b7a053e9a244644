/* The health and metrics pages. */
#include "server/monitor/monitor.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/accounts/accounts.h"
#include "server/api/gate.h"
#include "server/arena/battles/battles.h"
#include "server/http/http.h"
#include "server/monitor/lag.h"
#include "server/session/sessions.h"
#include "server/store/store.h"

struct monitor {
    struct monitor_sources sources;
    struct http_server *http;
    struct lag_meter lag;
};

static double seconds(uint64_t microseconds)
{
    return (double)microseconds / 1e6;
}

static void begin_metric(struct buffer *body, const char *name, const char *type, const char *help)
{
    buffer_format(body, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_metric(struct buffer *body, const char *name, const char *type, double value,
                         const char *help)
{
    begin_metric(body, name, type, help);
    buffer_format(body, "%s %.15g\n", name, value);
}

/* Methods and reasons are the schema's own words, so as labels they are few and need no escapes. */
static void write_command_count(void *body, const char *method, uint64_t count)
{
    buffer_format(body, "golemist_commands_total{method=\"%s\"} %" PRIu64 "\n", method, count);
}

static void write_refusal_count(void *body, const char *reason, uint64_t count)
{
    buffer_format(body, "golemist_refusals_total{reason=\"%s\"} %" PRIu64 "\n", reason, count);
}

static void write_play(const struct monitor_sources *sources, struct buffer *body)
{
    write_metric(body, "golemist_connections", "gauge", (double)sessions_count(sources->sessions),
                 "Open connections.");
    write_metric(body, "golemist_players", "gauge",
                 (double)accounts_count_seated(sources->accounts), "Players online.");
    write_metric(body, "golemist_battles", "gauge", (double)battles_count_awake(sources->battles),
                 "Battles in memory: those that someone plays or watches.");
    begin_metric(body, "golemist_commands_total", "counter", "Requests, by method.");
    gate_visit_request_counts(sources->gate, write_command_count, body);
    begin_metric(body, "golemist_refusals_total", "counter", "Refused requests, by reason.");
    gate_visit_refusal_counts(sources->gate, write_refusal_count, body);
}

static void write_storage(const struct store *store, struct buffer *body)
{
    struct store_statistics statistics = store_statistics(store);
    begin_metric(body, "golemist_commit_seconds", "summary", "The time that commits take.");
    buffer_format(body, "golemist_commit_seconds_sum %.6f\n",
                  seconds(statistics.commit_microseconds));
    buffer_format(body, "golemist_commit_seconds_count %" PRIu64 "\n", statistics.commits);
    write_metric(body, "golemist_storage_queued_bytes", "gauge", (double)statistics.queued_bytes,
                 "Changes that wait for a commit.");
    write_metric(body, "golemist_storage_stalled", "gauge", store_is_stalled(store),
                 "1 while commits fail and replies are held.");
    write_metric(body, "golemist_storage_stalls_total", "counter", (double)statistics.stalls,
                 "Times that storage has stalled.");
}

static void write_lag(const struct lag_meter *lag, struct buffer *body)
{
    static const char name[] = "golemist_loop_lag_seconds";
    begin_metric(body, name, "histogram", "How late a timer fires, sampled ten times a second.");
    for (size_t i = 0; i < LAG_BUCKET_COUNT; i++)
        buffer_format(body, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, seconds(lag_bounds_us[i]),
                      lag->at_most[i]);
    buffer_format(body, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, lag->samples);
    buffer_format(body, "%s_sum %.6f\n", name, seconds(lag->total_us));
    buffer_format(body, "%s_count %" PRIu64 "\n", name, lag->samples);
}

static double timeval_seconds(uv_timeval_t time)
{
    return (double)time.tv_sec + seconds((uint64_t)time.tv_usec);
}

static void write_process(struct buffer *body)
{
    uv_rusage_t usage;
    if (uv_getrusage(&usage) == 0)
        write_metric(body, "process_cpu_seconds_total", "counter",
                     timeval_seconds(usage.ru_utime) + timeval_seconds(usage.ru_stime),
                     "User and system CPU time.");
    size_t resident;
    if (uv_resident_set_memory(&resident) == 0)
        write_metric(body, "process_resident_memory_bytes", "gauge", (double)resident,
                     "Resident memory.");
    begin_metric(body, "golemist_build_info", "gauge", "The release, as a label.");
    buffer_format(body, "golemist_build_info{version=\"%s\"} 1\n", GOLEMIST_VERSION);
}

static void handle(void *context, struct http_exchange *exchange)
{
    const struct monitor *monitor = context;
    if (strcmp(exchange->path, "/metrics") == 0) {
        exchange->content_type = "text/plain; version=0.0.4; charset=utf-8";
        write_play(&monitor->sources, &exchange->body);
        write_storage(monitor->sources.store, &exchange->body);
        write_lag(&monitor->lag, &exchange->body);
        write_process(&exchange->body);
    } else if (strcmp(exchange->path, "/healthz") != 0) {
        http_say(exchange, HTTP_NOT_FOUND, "There are only /healthz and /metrics.");
    } else if (store_is_stalled(monitor->sources.store)) {
        http_say(exchange, HTTP_SERVICE_UNAVAILABLE, "storage is stalled");
    } else {
        http_say(exchange, HTTP_OK, "ok");
    }
}

struct monitor *monitor_open(uv_loop_t *loop, struct net_endpoint *endpoint,
                             const struct monitor_sources *sources, struct problem *problem)
{
    struct monitor *monitor = memory_allocate(sizeof *monitor);
    monitor->sources = *sources;
    monitor->http = http_open(loop, endpoint, &(struct http_site){handle, monitor, 0}, problem);
    if (monitor->http == NULL) {
        free(monitor);
        return NULL;
    }
    lag_meter_start(&monitor->lag, loop);
    monitor->lag.timer.data = monitor;
    return monitor;
}

static void on_closed(uv_handle_t *timer)
{
    free(timer->data);
}

void monitor_close(struct monitor *monitor)
{
    if (monitor == NULL)
        return;
    http_close(monitor->http);
    uv_close((uv_handle_t *)&monitor->lag.timer, on_closed);
}
