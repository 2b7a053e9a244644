/* The command line of golemist-bot. */
#include <signal.h>

#include "client/bot/bot.h"
#include "client/link/invitation.h"
#include "common/cli/cli.h"
#include "common/json/json.h"

enum {
    NOT_GIVEN = -1,
    MAX_BATTLES = 1000000,
    DEFAULT_QUEST_BATTLES = 1000,
};

struct flags {
    const char *name;
    const char *password;
    const char *join_password;
    const char *invite;
    const char *fingerprint;
    int tls;
    int policy;
    int64_t battles;
    int64_t seed;
    int64_t room;
    int64_t tournament;
    bool campaign;
    bool dungeon;
    bool ranked;
};

static const char *const security_words[] = {[LINK_SECURITY_AUTOMATIC] = "auto",
                                             [LINK_SECURITY_TLS] = "on",
                                             [LINK_SECURITY_NONE] = "off",
                                             NULL};

#define FLAG(flag, type, member) \
    .name = (flag), .kind = (type), .offset = offsetof(struct flags, member)

static const struct cli_option options[] = {
    {FLAG("name", CLI_TEXT, name), .value_name = "NAME", .is_setting = true,
     .help = "The account to play as, made if it is new. Without it, a new one each run"},
    {FLAG("policy", CLI_CHOICE, policy), .value_name = "POLICY", .choices = battle_policy_words,
     .fallback = "tactical", .is_setting = true, .help = "How it plays"},
    {FLAG("battles", CLI_INTEGER, battles), .value_name = "N", .min = 1, .max = MAX_BATTLES,
     .help = "How many battles to play (default 1); with a boss to beat, the most (1000)"},
    {FLAG("room", CLI_INTEGER, room), .value_name = "N", .max = JSON_MAX_INTEGER,
     .help = "Join this room instead of opening its own"},
    {FLAG("campaign", CLI_SWITCH, campaign),
     .help = "Play the campaign to its end, spending JP and gold between battles"},
    {FLAG("dungeon", CLI_SWITCH, dungeon),
     .help = "Go on expeditions until the last boss is beaten, spending likewise"},
    {FLAG("ranked", CLI_SWITCH, ranked), .help = "Queue for ranked matches"},
    {FLAG("tournament", CLI_INTEGER, tournament), .value_name = "N", .max = JSON_MAX_INTEGER,
     .help = "Enter this tournament, and play until it is over"},
    {FLAG("seed", CLI_INTEGER, seed), .value_name = "N", .min = 1, .max = JSON_MAX_INTEGER,
     .help = "Make its random choices repeatable, for tests"},
    {FLAG("password", CLI_TEXT, password), .value_name = "TEXT", .is_setting = true,
     .help = "The account's password, to use it from another computer too"},
    {FLAG("join-password", CLI_TEXT, join_password), .value_name = "TEXT", .is_setting = true,
     .help = "The arena's password for new players"},
    {FLAG("invite", CLI_TEXT, invite), .value_name = "CODE",
     .help = "An invitation, if the address carries none"},
    {FLAG("tls", CLI_CHOICE, tls), .value_name = "WHEN", .choices = security_words,
     .fallback = "auto", .help = "Whether to encrypt; auto does, except to this computer"},
    {FLAG("fingerprint", CLI_TEXT, fingerprint), .value_name = "sha256:HEX", .is_setting = true,
     .help = "Refuse an arena whose own certificate has another key"},
};

static const struct cli_command command = {
    .name = "golemist-bot",
    .operands = "HOST[:PORT][/INVITATION]",
    .summary = "Plays Golemist Arena without a screen.",
    .details = "It prints a line for each battle, and reconnects by itself. Unless told where to "
               "play, it opens its own campaign room.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = COUNT_OF(options),
};

static struct bot_settings settings_of(const struct flags *flags,
                                       const struct invited_address *arena)
{
    int64_t default_battles = flags->campaign || flags->dungeon ? DEFAULT_QUEST_BATTLES : 1;
    return (struct bot_settings){
        .target = {arena->address, (enum link_security)flags->tls, flags->fingerprint, arena->path},
        .name = flags->name,
        .password = flags->password,
        .join_password = flags->join_password,
        .invite = flags->invite || !arena->invitation[0] ? flags->invite : arena->invitation,
        .policy = (enum battle_policy)flags->policy,
        .seed = flags->seed,
        .errand = flags->campaign                  ? BOT_CAMPAIGN
                  : flags->dungeon                 ? BOT_DUNGEON
                  : flags->ranked                  ? BOT_RANKED
                  : flags->room != NOT_GIVEN       ? BOT_ROOM
                  : flags->tournament != NOT_GIVEN ? BOT_TOURNAMENT
                                                   : BOT_OWN_ROOM,
        .place = flags->room != NOT_GIVEN ? flags->room : flags->tournament,
        .battles = flags->battles != NOT_GIVEN ? flags->battles : default_battles,
    };
}

static int run(const struct flags *flags, const char *address)
{
    int errands = flags->campaign + flags->dungeon + flags->ranked + (flags->room != NOT_GIVEN) +
                  (flags->tournament != NOT_GIVEN);
    if (errands > 1) {
        return cli_usage_error(
            &command, "Give only one of --room, --campaign, --dungeon, --ranked and --tournament.");
    }
    if (flags->tournament != NOT_GIVEN && flags->battles != NOT_GIVEN)
        return cli_usage_error(&command, "A tournament decides the number of --battles itself.");
    struct problem problem;
    struct invited_address arena;
    if (!invited_address_parse(address, &arena, &problem))
        return cli_usage_error(&command, "%s", problem.text);
    struct bot_settings settings = settings_of(flags, &arena);
    return bot_run(&settings, &problem) ? CLI_EXIT_SUCCESS
                                        : cli_failure(&command, "%s", problem.text);
}

int main(int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN);
    struct flags flags = {.battles = NOT_GIVEN, .room = NOT_GIVEN, .tournament = NOT_GIVEN};
    struct cli_result result;
    if (!cli_parse(&command, argc, argv, &flags, &result))
        return result.exit_code;
    int status = run(&flags, result.operands[0]);
    cli_result_free(&result);
    return status;
}
