/* The command lines of the shell dungeon. */
#include "client/shell/commands.h"

#include "client/shell/init.h"
#include "client/shell/moves.h"
#include "client/shell/patience.h"

enum {
    MAX_COUNT = 99,
    MAX_PATIENCE_SECONDS = 600,
};

/* clang-format off */
#define FLAG(flag, type, member) \
    .name = (flag), .kind = (type), .offset = offsetof(struct shell_flags, member)
#define ANYWHERE \
    {FLAG("quiet", CLI_SWITCH, quiet), .help = "tell of nothing that happens but a defeat"}, \
    {FLAG("server", CLI_TEXT, server), .value_name = "HOST[:PORT]", .is_setting = true, \
     .help = "the arena (default: your own, where you play solo)"}, \
    {FLAG("name", CLI_TEXT, name), .value_name = "NAME", .is_setting = true, \
     .help = "the Golemist, made if it is new (default: the one last played there)"}
#define APPROACHES \
    {FLAG("run", CLI_SWITCH, run), .help = "try to run from whatever attacks"}, \
    {FLAG("bribe", CLI_SWITCH, bribe), .help = "try to bribe whatever attacks"}, \
    {FLAG("force", CLI_SWITCH, force), .help = "meet nothing; a climb leaves the loot behind"}
#define GOLEM {FLAG("golem", CLI_TEXT, golem), .value_name = "NAME", .help = "the golem that it is for"}
/* clang-format on */

static const struct cli_option plain_options[] = {ANYWHERE};
static const struct cli_option use_options[] = {GOLEM, ANYWHERE};

static const struct cli_option walking_options[] = {
    APPROACHES,
    {FLAG("patience", CLI_INTEGER, patience), .value_name = "SECONDS", .min = 1,
     .max = MAX_PATIENCE_SECONDS, .fallback = "2", .is_setting = true,
     .help = "how long a hook may hold the shell up"},
    {FLAG("from-shell", CLI_SWITCH, from_shell),
     .help = "for hooks: play in the working directory, and give up quickly and in silence"},
    ANYWHERE,
};

static const struct cli_option pwd_options[] = {
    {FLAG("raw", CLI_SWITCH, raw), .help = "print the very bytes, even a name's control codes"},
    ANYWHERE,
};

static const struct cli_option status_options[] = {
    {FLAG("json", CLI_SWITCH, json), .help = "print one line of JSON"},
    ANYWHERE,
};

static const struct cli_option buy_options[] = {
    GOLEM,
    {FLAG("count", CLI_INTEGER, count), .value_name = "N", .min = 1, .max = MAX_COUNT,
     .fallback = "1", .help = "how many"},
    ANYWHERE,
};

static const struct cli_option init_options[] = {
    {FLAG("hook", CLI_LIST, hooks), .value_name = "COMMAND",
     .help = "let ls search, or mkdir, touch or rm pick a fight; may be repeated"},
    APPROACHES,
    ANYWHERE,
};

#define WITH(table) .options = (table), .option_count = COUNT_OF(table), .config_name = "shell.ini"

const struct cli_command shell_cd_command = {
    .name = "golemist cd",
    .operands = "[PATH]",
    .summary = "Walk the shell dungeon to a directory.",
    .details = "The party goes a directory at a time, and may be attacked in each. PATH starts "
               "from where the party is; - is where it was before, and none is home, which heals.",
    .max_operands = 1,
    WITH(walking_options),
};

const struct cli_command shell_descend_command = {
    .name = "golemist descend",
    .summary = "Go a level deeper, with no directory needed.",
    WITH(walking_options),
};

const struct cli_command shell_ls_command = {
    .name = "golemist ls",
    .summary = "Search here for chests and tombstones.",
    WITH(walking_options),
};

const struct cli_command shell_battle_command = {
    .name = "golemist battle",
    .summary = "Pick a fight here, with the lair if there is one.",
    WITH(walking_options),
};

const struct cli_command shell_pwd_command = {
    .name = "golemist pwd",
    .summary = "Print the directory that the party is in.",
    WITH(pwd_options),
    .ignores_other_settings = true,
};

const struct cli_command shell_status_command = {
    .name = "golemist status",
    .summary = "Show the party in the shell dungeon.",
    WITH(status_options),
    .ignores_other_settings = true,
};

const struct cli_command shell_buy_command = {
    .name = "golemist buy",
    .operands = "[ITEM]",
    .summary = "List the shop or buy from it, at home.",
    .max_operands = 1,
    WITH(buy_options),
    .ignores_other_settings = true,
};

const struct cli_command shell_use_command = {
    .name = "golemist use",
    .operands = "ITEM",
    .summary = "Use a potion or another of the supplies.",
    .min_operands = 1,
    .max_operands = 1,
    WITH(use_options),
    .ignores_other_settings = true,
};

const struct cli_command shell_todo_command = {
    .name = "golemist todo",
    .summary = "List the quests and tombstones.",
    WITH(plain_options),
    .ignores_other_settings = true,
};

const struct cli_command shell_init_command = {
    .name = "golemist shell-init",
    .operands = "bash|zsh|fish",
    .summary = "Print the functions that make the shell's own cd play.",
    .details = "In ~/.bashrc or ~/.zshrc, with that shell's name:\n  eval \"$(golemist shell-init "
               "bash)\"\n"
               "In ~/.config/fish/config.fish:\n  golemist shell-init fish | source\n"
               "The flags apply to every move. The function golemist_prompt prints a piece for the "
               "prompt.",
    .min_operands = 1,
    .max_operands = 1,
    WITH(init_options),
    .ignores_other_settings = true,
};

typedef bool move_fn(struct delve *delve, const char *operand);

static int play(const struct cli_command *command, const struct shell_flags *flags,
                const char *operand, move_fn *move)
{
    if (!patience_begin(flags))
        return CLI_EXIT_FAILURE;
    struct delve delve;
    bool is_done = delve_open(&delve, flags) && move(&delve, operand);
    if (delve_close(&delve) && is_done)
        return CLI_EXIT_SUCCESS;
    return flags->from_shell ? CLI_EXIT_FAILURE : cli_failure(command, "%s", delve.problem.text);
}

/* With no `move`, it is shell-init. */
static int run(const struct cli_command *command, int argc, char **argv, move_fn *move)
{
    struct shell_flags flags = {0};
    struct cli_result parsed;
    if (!cli_parse(command, argc, argv, &flags, &parsed))
        return parsed.exit_code;
    const char *operand = parsed.operand_count > 0 ? parsed.operands[0] : NULL;
    struct problem problem;
    int status = CLI_EXIT_SUCCESS;
    if (flags.run + flags.bribe + flags.force > 1)
        status = cli_usage_error(command, "Give only one of --run, --bribe and --force.");
    else if (move)
        status = play(command, &flags, operand, move);
    else if (!shell_init_print(operand, &flags, &problem))
        status = cli_usage_error(command, "%s", problem.text);
    cli_result_free(&parsed);
    return status;
}

#define DEFINE_MAIN(name, move)                                \
    int shell_##name##_main(int argc, char **argv)             \
    {                                                          \
        return run(&shell_##name##_command, argc, argv, move); \
    }

DEFINE_MAIN(cd, move_cd)
DEFINE_MAIN(descend, move_descend)
DEFINE_MAIN(ls, move_ls)
DEFINE_MAIN(battle, move_battle)
DEFINE_MAIN(pwd, move_pwd)
DEFINE_MAIN(status, move_status)
DEFINE_MAIN(buy, move_buy)
DEFINE_MAIN(use, move_use)
DEFINE_MAIN(todo, move_todo)
DEFINE_MAIN(init, NULL)
