/* The commands that open the game. */
#include "client/play.h"

#include "client/command.h"
#include "client/link/invitation.h"
#include "client/screens/entrance/title.h"
#include "common/base/text.h"

struct values {
    const char *name;
    bool plain;
    const char *listen;
    bool internet;
    int security;
    const char *fingerprint;
};

#define NAME_OPTION                                                                      \
    {                                                                                    \
        .name = "name", .kind = CLI_TEXT, .offset = offsetof(struct values, name),       \
        .value_name = "NAME", .help = "the Golemist to play as; a new name creates one", \
        .is_setting = true                                                               \
    }

#define PLAIN_OPTION                                                                        \
    {                                                                                       \
        .name = "plain", .kind = CLI_SWITCH, .offset = offsetof(struct values, plain),      \
        .help = "play in lines of text and numbered choices, for screen readers and pipes", \
        .is_setting = true                                                                  \
    }

/* In the order of enum link_security. */
static const char *const security_words[] = {"auto", "on", "off", NULL};

static const struct cli_option solo_options[] = {NAME_OPTION, PLAIN_OPTION};

static const struct cli_option host_options[] = {
    NAME_OPTION,
    PLAIN_OPTION,
    {.name = "listen",
     .kind = CLI_TEXT,
     .offset = offsetof(struct values, listen),
     .value_name = "HOST:PORT",
     .help = "where friends connect (default: every address, port 4653)"},
    {.name = "internet",
     .kind = CLI_SWITCH,
     .offset = offsetof(struct values, internet),
     .help = "ask the router to let friends in from the internet, by NAT-PMP or UPnP"},
};

static const struct cli_option join_options[] = {
    NAME_OPTION,
    PLAIN_OPTION,
    {.name = "tls",
     .kind = CLI_CHOICE,
     .offset = offsetof(struct values, security),
     .choices = security_words,
     .fallback = "auto",
     .help = "encrypt the connection; auto does so except to this computer"},
    {.name = "fingerprint",
     .kind = CLI_TEXT,
     .offset = offsetof(struct values, fingerprint),
     .value_name = "sha256:HEX",
     .help = "refuse a server that has another key"},
};

#define CONFIG_NAME "client.ini"

const struct cli_command play_solo_command = {
    .name = "golemist solo",
    .summary = "Play on your own arena, which starts and stops by itself.",
    .options = solo_options,
    .option_count = COUNT_OF(solo_options),
    .config_name = CONFIG_NAME,
};

const struct cli_command play_host_command = {
    .name = "golemist host",
    .summary = "Play on your own arena, and open it to friends.",
    .options = host_options,
    .option_count = COUNT_OF(host_options),
    .config_name = CONFIG_NAME,
};

const struct cli_command play_join_command = {
    .name = "golemist join",
    .operands = "HOST[:PORT][/INVITATION]",
    .summary = "Play on someone else's arena.",
    .min_operands = 1,
    .max_operands = 1,
    .options = join_options,
    .option_count = COUNT_OF(join_options),
    .config_name = CONFIG_NAME,
};

static bool check(const struct stay_plan *plan, struct problem *problem)
{
    char name[NAME_SIZE];
    struct net_endpoint endpoint;
    struct invited_address parsed;
    if (plan->fingerprint != NULL && plan->security == LINK_SECURITY_NONE)
        return problem_set(problem, "--fingerprint needs TLS, which --tls off forbids");
    return (plan->name == NULL || text_normalise_name(plan->name, name, problem)) &&
           (plan->address == NULL || invited_address_parse(plan->address, &parsed, problem)) &&
           (plan->listen == NULL ||
            net_endpoint_parse(plan->listen, NET_DEFAULT_PORT, &endpoint, problem));
}

static void start_at_title(struct app *app, void *plan)
{
    title_open(app, plan);
}

static void start_in_arena(struct app *app, void *plan)
{
    stay_open(app, plan);
}

static int play(const struct cli_command *command, enum stay_kind kind,
                void (*start)(struct app *, void *), int argc, char **argv)
{
    struct values values = {0};
    struct cli_result result;
    if (!cli_parse(command, argc, argv, &values, &result))
        return result.exit_code;
    struct stay_plan plan = {
        .kind = kind,
        .address = kind == STAY_JOIN ? result.operands[0] : NULL,
        .listen = values.listen,
        .opens_to_internet = values.internet,
        .name = values.name,
        .fingerprint = values.fingerprint,
        .security = (enum link_security)values.security,
    };
    if (plan.fingerprint != NULL && plan.security == LINK_SECURITY_AUTOMATIC)
        plan.security = LINK_SECURITY_TLS;
    struct problem problem;
    int status = check(&plan, &problem) ? command_run_screens(values.plain, start, &plan)
                                        : cli_usage_error(command, "%s", problem.text);
    cli_result_free(&result);
    return status;
}

int play_solo(int argc, char **argv)
{
    return play(&play_solo_command, STAY_SOLO, start_in_arena, argc, argv);
}

int play_host(int argc, char **argv)
{
    return play(&play_host_command, STAY_HOST, start_in_arena, argc, argv);
}

int play_join(int argc, char **argv)
{
    return play(&play_join_command, STAY_JOIN, start_in_arena, argc, argv);
}

int play_title(const struct cli_subcommand *subcommands, size_t count, int argc, char **argv)
{
    const struct cli_command command = {
        .name = "golemist",
        .summary = "Golemist Arena, a multiplayer tactics RPG for the terminal.",
        .details =
            "With no command it shows the title screen. In the game, ? explains each screen.",
        .options = solo_options,
        .option_count = COUNT_OF(solo_options),
        .subcommands = subcommands,
        .subcommand_count = count,
        .config_name = CONFIG_NAME,
    };
    return play(&command, STAY_SOLO, start_at_title, argc, argv);
}
