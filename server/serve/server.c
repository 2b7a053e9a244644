/* Puts the server together, and takes it apart in the reverse order. */
#include "server/serve/server.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "common/content/content.h"
#include "server/api/account/session_methods.h"
#include "server/arena/arena.h"
#include "server/clock/clock.h"
#include "server/monitor/monitor.h"
#include "server/serve/internet.h"
#include "server/serve/links.h"
#include "server/session/topics.h"

enum {
    SPARE_DESCRIPTORS = 128
}; /* for the database, the listeners, and those turned away */

void server_request_stop(struct server *server, const char *cause)
{
    if (!server->is_stopping)
        LOG_INFO(&server->log, "stopping", LOG_TEXT("cause", cause));
    server->is_stopping = true;
    uv_stop(&server->loop);
}

static void on_store_event(void *context, enum store_event event)
{
    struct server *server = context;
    if (event == STORE_BROKEN) {
        server->has_failed = true;
        server_request_stop(server, "the database is broken");
    } else if (!server->is_stopping) {
        clock_set_paused(server->clock, event == STORE_STALLED);
        sessions_alert(server->sessions,
                       event == STORE_STALLED ? "server.stalled" : "server.resumed");
    }
}

static bool open_storage(struct server *server, struct problem *problem)
{
    if (!data_folder_open(&server->folder, server->settings->data, DATA_FOLDER_OWN, problem))
        return false;
    struct store_options options = {
        .directory = server->folder.path,
        .queue_limit_bytes = (size_t)server->settings->max_unsaved_kib * 1024,
        .log = &server->log,
    };
    server->store = store_open(&server->loop, &options, problem);
    if (!server->store)
        return false;
    struct store_reader *reader = store_startup_reader(server->store);
    store_identity_read(reader, &server->identity);
    return store_reader_ok(reader, problem) &&
           (server->identity.id || problem_set(problem, "the database has lost the arena's id; "
                                                        "restore a backup"));
}

/* Takes all the descriptors that the system allows, and returns the connections that fit. */
static size_t fit_connections(const struct server *server)
{
    size_t wanted = (size_t)server->settings->max_connections;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return wanted;
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    rlim_t descriptors = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
    if (descriptors >= wanted + SPARE_DESCRIPTORS)
        return wanted;
    size_t fitting =
        descriptors / 2 > SPARE_DESCRIPTORS ? descriptors - SPARE_DESCRIPTORS : descriptors / 2;
    LOG_WARNING(&server->log, "few_descriptors", LOG_NUMBER("max_connections", fitting),
                LOG_TEXT("cure", "raise the limit on open files (ulimit -n)"));
    return fitting < wanted ? fitting : wanted;
}

static void open_sessions(struct server *server)
{
    const struct settings *settings = server->settings;
    server->clock = clock_open(&server->loop, settings->manual_clock);
    server->topics = topics_create();
    struct sessions_services services = {
        &server->loop, server->store, server->clock, server->topics, &server->log,
    };
    struct session_policy policy = {
        .max_connections = fit_connections(server),
        .max_connections_per_address = (size_t)settings->max_connections_per_address,
        .max_output_bytes = (size_t)settings->max_output_kib * 1024,
        .login_timeout_ms = settings->login_timeout_seconds * 1000,
        .requests_per_second = settings->max_requests_per_second,
        .allows_plain_text = settings->allow_plain,
        .is_behind_proxy = settings->public_url || settings->web_proxy.count > 0,
        .trusted = {settings->trusted_ranges, settings->trust.count},
        .proxies = {settings->proxy_ranges, settings->proxy.count},
        .web_proxies = {settings->web_proxy_ranges, settings->web_proxy.count},
    };
    server->sessions = sessions_open(&services, &policy);
    store_observe(server->store, on_store_event, server);
}

static bool open_accounts(struct server *server, struct problem *problem)
{
    const struct settings *settings = server->settings;
    struct accounts_services needs = {server->store, server->clock, &server->rules, &server->log};
    struct admission_policy policy = {
        .join_password = settings->join_password,
        .is_invite_only = settings->invite_only,
        .is_public = settings->is_public,
        .max_players = (size_t)settings->max_players,
        .guesses_per_minute = settings->max_guesses_per_minute,
        .accounts_per_hour = settings->max_accounts_per_hour,
    };
    server->account_services = (struct account_services){
        .accounts = accounts_open(&needs, problem),
        .admission = admission_open(&server->loop, server->store, server->clock, &policy, problem),
        .login_codes = login_codes_create(server->clock),
        .passwords = passwords_create(&server->loop),
        .sessions = server->sessions,
        .store = server->store,
        .clock = server->clock,
        .log = &server->log,
    };
    return server->account_services.accounts && server->account_services.admission;
}

static bool is_local(void *admission, const struct net_address *address)
{
    return admission_is_local(admission, address);
}

static void open_site(struct server *server)
{
    server->site = (struct site){.public_host = server->settings->public_endpoint.host,
                                 .public_url = server->settings->public_url,
                                 .is_local = is_local,
                                 .context = server->account_services.admission};
    site_prepare(&server->site);
    sessions_set_site(server->sessions, &server->site);
}

static void open_gate(struct server *server)
{
    const struct settings *settings = server->settings;
    struct account_services *services = &server->account_services;
    struct gate_services needs = {
        &server->loop, server->schemas, server->store, server->sessions, services->accounts,
    };
    struct greeting greeting = {
        settings->server_name,       settings->motd,          server->identity.id,
        server->hosting.fingerprint, settings->allow_imports,
    };
    server->gate = gate_open(&needs);
    session_methods_add(server->gate, &greeting, services->admission, &server->rules, &server->log);
    signup_methods_add(server->gate, services);
    login_methods_add(server->gate, services);
    account_methods_add(server->gate, services);
    moderation_methods_add(server->gate, services);
    ban_methods_add(server->gate, services);
    membership_methods_add(server->gate, services);
    host_methods_add(server);
    internet_methods_add(server);
    link_methods_add(server);
}

static bool open_monitor(struct server *server, struct problem *problem)
{
    if (!server->settings->http)
        return true;
    struct net_endpoint endpoint = server->settings->http_endpoint;
    struct monitor_sources sources = {
        .store = server->store,
        .sessions = server->sessions,
        .accounts = server->account_services.accounts,
        .gate = server->gate,
        .battles = server->game.arena->battles,
    };
    server->monitor = monitor_open(&server->loop, &endpoint, &sources, problem);
    if (!server->monitor)
        return false;
    char address[NET_ENDPOINT_TEXT_SIZE];
    net_endpoint_format(&endpoint, address);
    LOG_INFO(&server->log, "serving_http", LOG_TEXT("address", address));
    return true;
}

static bool open_parts(struct server *server, struct problem *problem)
{
    if (sodium_init() < 0)
        return problem_set(problem, "libsodium cannot start: there is no source of randomness");
    if (!open_storage(server, problem))
        return false;
    open_sessions(server);
    if (!open_accounts(server, problem))
        return false;
    open_site(server);
    open_gate(server);
    if (!game_open(server, problem) || !open_monitor(server, problem))
        return false;
    server->hosting = (struct hosting){
        .loop = &server->loop,
        .settings = server->settings,
        .folder = &server->folder,
        .store = server->store,
        .identity = &server->identity,
        .sessions = server->sessions,
        .log = &server->log,
        .opening = opening_create(&server->loop, server->clock, internet_report, server),
    };
    return hosting_start(&server->hosting, problem);
}

bool server_open(struct server *server, const struct settings *settings, struct buffer *faults)
{
    *server = (struct server){
        .settings = settings,
        .log = {(enum log_level)settings->log_level, (enum log_format)settings->log_format},
        .schemas = schemas_load(),
        .rules.has_ageing = settings->ageing,
    };
    if (uv_loop_init(&server->loop) != 0)
        abort(); /* out of memory or descriptors before anything is open */
    server->started_ms = uv_now(&server->loop);
    server->rules.content = server_load_content(server, faults);
    if (!server->rules.content)
        return false;
    struct problem problem;
    if (open_parts(server, &problem))
        return true;
    buffer_format(faults, "%s\n", problem.text);
    return false;
}

static void close_accounts(struct account_services *services)
{
    if (services->passwords)
        passwords_destroy(services->passwords);
    if (services->login_codes)
        login_codes_destroy(services->login_codes);
    if (services->admission)
        admission_close(services->admission);
    if (services->accounts)
        accounts_close(services->accounts);
}

static void finish_background_work(struct server *server)
{
    store_cancel_reads(server->store);
    while (store_has_reads(server->store) || server->reloads)
        uv_run(&server->loop, UV_RUN_ONCE);
}

void server_close(struct server *server)
{
    server->is_stopping = true;
    hosting_stop(&server->hosting);
    monitor_close(server->monitor);
    if (server->clock)
        clock_set_paused(server->clock, true);
    if (server->store)
        finish_background_work(server);
    game_close(&server->game);
    if (server->gate)
        gate_close(server->gate);
    close_accounts(&server->account_services);
    if (server->sessions) {
        sessions_close(server->sessions);
        topics_destroy(server->topics);
        clock_close(server->clock);
    }
    if (server->store)
        store_close(server->store);
    /* A stop that was requested may cut a run short. */
    while (uv_run(&server->loop, UV_RUN_DEFAULT) != 0)
        continue;
    int status = uv_loop_close(&server->loop);
    assert(status == 0 && "every handle has been closed");
    free(server->identity.id);
    free(server->identity.certificate);
    if (server->folder.path)
        data_folder_close(&server->folder);
    content_release(server->rules.content);
    schemas_free(server->schemas);
}
