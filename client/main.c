/* The golemist program. */
#include <locale.h>
#include <signal.h>

#include "client/play.h"
#include "client/replay_command.h"
#include "client/shell/commands.h"
#include "client/ssh_command.h"
#include "client/transfer/commands.h"

static const struct cli_subcommand subcommands[] = {
    {"solo", &play_solo_command, play_solo},
    {"host", &play_host_command, play_host},
    {"join", &play_join_command, play_join},
    {"replay", &replay_command, replay_command_run},
    {"export", &transfer_export_command, transfer_export_main},
    {"import", &transfer_import_command, transfer_import_main},
    {"ssh-guest", &ssh_command, ssh_command_run},
    SHELL_COMMANDS(SHELL_SUBCOMMAND)};

int main(int argc, char **argv)
{
    /* Only the character set: JSON's numbers must not follow the user's decimal comma. */
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN);
    return play_title(subcommands, COUNT_OF(subcommands), argc, argv);
}
