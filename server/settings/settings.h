/* The server's settings. One table yields the flags, the environment, the INI file and --help. */
#pragma once

#include "common/cli/cli.h"
#include "common/net/address.h"

#define SETTINGS_FILE_NAME "golemistd.ini"

/* The --data row, for every command that works on a data folder. */
#define SETTINGS_DATA_OPTION(type)                                                          \
    {                                                                                       \
        "data", CLI_TEXT, offsetof(type, data), "DIR",                                      \
            "The data folder (default: ~/.local/share/golemist/server)", .is_setting = true \
    }

/* Texts without a fallback are NULL until they are set. */
struct settings {
    const char *data;
    const char *listen;
    const char *content;
    const char *http;
    const char *server_name;
    const char *motd;
    const char *public_address;
    const char *public_url;
    bool internet;
    bool lan_announce;
    bool is_public;
    const char *join_password;
    bool invite_only;
    bool allow_imports;
    bool ageing;
    const char *tls_certificate;
    const char *tls_key;
    bool allow_plain;
    struct cli_list trust;
    struct cli_list proxy;
    const char *proxy_socket;
    struct cli_list web_proxy;
    int64_t max_players;
    int64_t max_connections;
    int64_t max_connections_per_address;
    int64_t max_requests_per_second;
    int64_t max_guesses_per_minute;
    int64_t max_accounts_per_hour;
    int64_t max_output_kib;
    int64_t max_unsaved_kib;
    int64_t max_replay_kib;
    int64_t login_timeout_seconds;
    int log_format; /* enum log_format */
    int log_level;  /* enum log_level */
    int64_t idle_exit;
    bool manual_clock;
    int64_t dice_seed; /* 0 for real dice */
    bool one_secret;

    /* Filled in by settings_finish. */
    struct net_endpoint listen_endpoint;
    struct net_endpoint http_endpoint;
    struct net_endpoint public_endpoint; /* a port of 0 stands for the listener's */
    struct net_range trusted_ranges[CLI_LIST_MAX];
    struct net_range proxy_ranges[CLI_LIST_MAX];
    struct net_range web_proxy_ranges[CLI_LIST_MAX];
};

/* Gives the command the table of settings, to be parsed into a zeroed struct settings. */
void settings_describe(struct cli_command *command);

/* Checks what the table cannot, and reads the addresses. An empty text counts as not set. */
MUST_USE bool settings_finish(struct settings *settings, struct problem *problem);
