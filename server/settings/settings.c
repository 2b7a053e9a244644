/* The table of settings, and the checks that span it. */
#include "server/settings/settings.h"

#include <string.h>

#include "common/base/text.h"

#define SETTING(name, kind, field, value_name, help) \
    name, kind, offsetof(struct settings, field), value_name, help, .is_setting = true

enum {
    HTTP_DEFAULT_PORT = 9465,
    SOCKET_PATH_MAX_BYTES = 107,
    MANY = 1000000,
};

static const char *const log_formats[] = {"text", "json", NULL};
static const char *const log_levels[] = {"debug", "info", "warning", "error", NULL};

static const struct cli_option options[] = {
    SETTINGS_DATA_OPTION(struct settings),
    {SETTING("listen", CLI_TEXT, listen, "HOST:PORT",
             "Where to listen; no host means every address, and port 0 any free port"),
     .fallback = ":4653"},
    {SETTING("content", CLI_TEXT, content, "DIR",
             "A folder of JSON files to lay over the built-in content; SIGHUP reads it again")},
    {SETTING("http", CLI_TEXT, http, "HOST:PORT", "Where to serve /healthz and /metrics")},
    {SETTING("server-name", CLI_TEXT, server_name, "TEXT", "The name that players see"),
     .fallback = "Golemist Arena", .max = 63},
    {SETTING("motd", CLI_TEXT, motd, "TEXT", "The message of the day"), .max = 1000},
    {SETTING("public-address", CLI_TEXT, public_address, "HOST[:PORT]",
             "The address to print for friends, behind a router or a proxy")},
    {SETTING("public-url", CLI_TEXT, public_url, "URL",
             "The page's address for links, behind a web proxy or a tunnel"),
     .max = 200},
    {SETTING("internet", CLI_SWITCH, internet, NULL,
             "Ask the router to forward the port, by NAT-PMP or UPnP, while the server runs")},
    {SETTING("lan-announce", CLI_SWITCH, lan_announce, NULL, "List the arena on the LAN"),
     .fallback = "yes"},
    {SETTING("public", CLI_SWITCH, is_public, NULL,
             "Let anyone make an account, not only this network and the invited")},
    {SETTING("join-password", CLI_TEXT, join_password, "TEXT",
             "What a newcomer must know to create an account"),
     .max = 256},
    {SETTING("invite-only", CLI_SWITCH, invite_only, NULL,
             "Newcomers need a code from 'golemistd admin invite'")},
    {SETTING("allow-imports", CLI_SWITCH, allow_imports, NULL,
             "Let players bring a Golemist from elsewhere")},
    {SETTING("ageing", CLI_SWITCH, ageing, NULL, "Golems grow old, and reach their end"),
     .fallback = "yes"},
    {SETTING("tls-certificate", CLI_TEXT, tls_certificate, "FILE",
             "A PEM chain to use instead of the self-made one; SIGHUP reads it again")},
    {SETTING("tls-key", CLI_TEXT, tls_key, "FILE", "Its key, if that is in another file")},
    {SETTING("allow-plain", CLI_SWITCH, allow_plain, NULL,
             "Accept plain text from other computers too")},
    {SETTING("trust", CLI_LIST, trust, "ADDRESS",
             "Lift the per-address and rate limits for an address or a range")},
    {SETTING("proxy", CLI_LIST, proxy, "ADDRESS",
             "An address or range of proxies, which must send a PROXY v2 header")},
    {SETTING("proxy-socket", CLI_TEXT, proxy_socket, "FILE",
             "A Unix socket to make for such a proxy, or for guests by SSH"),
     .max = SOCKET_PATH_MAX_BYTES},
    {SETTING("web-proxy", CLI_LIST, web_proxy, "ADDRESS",
             "An address or range of web proxies, which must send X-Forwarded-For and -Proto")},
    {SETTING("max-players", CLI_INTEGER, max_players, "N", "Players seated at once"),
     .fallback = "10000", .min = 1, .max = MANY},
    {SETTING("max-connections", CLI_INTEGER, max_connections, "N", "Connections in all"),
     .fallback = "16384", .min = 1, .max = MANY},
    {SETTING("max-connections-per-address", CLI_INTEGER, max_connections_per_address, "N",
             "Connections from one address"),
     .fallback = "256", .min = 1, .max = MANY},
    {SETTING("max-requests-per-second", CLI_INTEGER, max_requests_per_second, "N",
             "Requests on one connection; ten seconds' worth may come at once"),
     .fallback = "200", .min = 1, .max = MANY},
    {SETTING("max-guesses-per-minute", CLI_INTEGER, max_guesses_per_minute, "N",
             "Wrong passwords and codes from one address"),
     .fallback = "20", .min = 1, .max = MANY},
    {SETTING("max-accounts-per-hour", CLI_INTEGER, max_accounts_per_hour, "N",
             "New accounts from one address"),
     .fallback = "256", .min = 1, .max = MANY},
    {SETTING("max-output-kib", CLI_INTEGER, max_output_kib, "N",
             "Output that may wait for one connection"),
     .fallback = "4096", .min = 1024, .max = MANY},
    {SETTING("max-unsaved-kib", CLI_INTEGER, max_unsaved_kib, "N",
             "Changes that may wait for the disk"),
     .fallback = "65536", .min = 1, .max = MANY},
    {SETTING("max-replay-kib", CLI_INTEGER, max_replay_kib, "N",
             "Disk for ordinary replays; older ones are pruned"),
     .fallback = "524288", .min = 1, .max = INT32_MAX},
    {SETTING("login-timeout", CLI_INTEGER, login_timeout_seconds, "SECONDS",
             "How long a connection may stay without logging in"),
     .fallback = "600", .min = 1, .max = MANY},
    {SETTING("log-format", CLI_CHOICE, log_format, "FORMAT",
             "How the log on standard error is written"),
     .fallback = "text", .choices = log_formats},
    {SETTING("log-level", CLI_CHOICE, log_level, "LEVEL", "The least that is logged"),
     .fallback = "info", .choices = log_levels},
    {SETTING("idle-exit", CLI_INTEGER, idle_exit, "SECONDS",
             "Exit after this long with no connection; 0 is never"),
     .fallback = "0", .max = MANY},
    {"manual-clock", CLI_SWITCH, offsetof(struct settings, manual_clock), NULL,
     "For tests: game time moves only by admin.advance_clock", .is_setting = false},
    {"dice-seed", CLI_INTEGER, offsetof(struct settings, dice_seed), "N",
     "For tests: dice that repeat, and that anyone who knows N can foresee", .min = 1,
     .max = INT32_MAX},
    {"one-secret", CLI_SWITCH, offsetof(struct settings, one_secret), NULL,
     "For benchmarks: all battles share a known secret, so the nonces decide the dice",
     .is_setting = false},
};

void settings_describe(struct cli_command *command)
{
    command->options = options;
    command->option_count = COUNT_OF(options);
    command->config_name = SETTINGS_FILE_NAME;
}

static bool read_ranges(const char *name, const struct cli_list *list, struct net_range *ranges,
                        struct problem *problem)
{
    for (size_t index = 0; index < list->count; index++)
        if (!net_range_parse(list->items[index], &ranges[index], problem))
            return problem_set(problem, "--%s: %s", name, problem->text);
    return true;
}

static bool check_shown_text(const char *name, const char *text, struct problem *problem)
{
    bool is_safe = text_valid_length(text, strlen(text)) == strlen(text);
    while (is_safe && *text)
        is_safe = text_character_is_safe(text_next(&text));
    return is_safe || problem_set(problem, "--%s must be one line of plain UTF-8 text", name);
}

bool settings_finish(struct settings *settings, struct problem *problem)
{
    const char **optional[] = {
        &settings->data,           &settings->content,         &settings->http,
        &settings->join_password,  &settings->tls_certificate, &settings->tls_key,
        &settings->public_address, &settings->public_url,      &settings->proxy_socket,
    };
    for (size_t index = 0; index < COUNT_OF(optional); index++)
        if (*optional[index] && !**optional[index])
            *optional[index] = NULL;
    if (!settings->motd)
        settings->motd = "";
    if (settings->is_public && (settings->join_password || settings->invite_only))
        return problem_set(problem, "--public lets anyone in, which --%s forbids; choose one",
                           settings->invite_only ? "invite-only" : "join-password");
    if (settings->tls_key && !settings->tls_certificate)
        return problem_set(problem, "--tls-key needs --tls-certificate");
    if (!net_endpoint_parse(settings->listen, NET_DEFAULT_PORT, &settings->listen_endpoint,
                            problem))
        return problem_set(problem, "--listen: %s", problem->text);
    if (settings->http &&
        !net_endpoint_parse(settings->http, HTTP_DEFAULT_PORT, &settings->http_endpoint, problem))
        return problem_set(problem, "--http: %s", problem->text);
    if (settings->public_address &&
        !net_endpoint_parse(settings->public_address, 0, &settings->public_endpoint, problem))
        return problem_set(problem, "--public-address: %s", problem->text);
    const char *url = settings->public_url;
    if (url && (strncmp(url, "https://", strlen("https://")) != 0 || strpbrk(url, " ?#")))
        return problem_set(problem, "--public-url must be like https://example.org/arena/");
    return check_shown_text("public-url", url ? url : "", problem) &&
           read_ranges("web-proxy", &settings->web_proxy, settings->web_proxy_ranges, problem) &&
           check_shown_text("server-name", settings->server_name, problem) &&
           check_shown_text("motd", settings->motd, problem) &&
           read_ranges("trust", &settings->trust, settings->trusted_ranges, problem) &&
           read_ranges("proxy", &settings->proxy, settings->proxy_ranges, problem);
}
