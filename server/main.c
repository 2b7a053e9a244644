/* golemistd: serves an arena, or runs one of its tools. */
#include <signal.h>
#include <sys/stat.h>

#include "server/commands/admin/admin.h"
#include "server/commands/art/art_command.h"
#include "server/commands/backup/backup.h"
#include "server/commands/check/check.h"
#include "server/commands/doctor/doctor.h"
#include "server/commands/openrpc/openrpc.h"
#include "server/editor/edit.h"
#include "server/serve/serve.h"
#include "server/simulator/battle/simulate.h"
#include "server/simulator/career/command.h"
#include "server/simulator/expedition/delve.h"

static const struct cli_subcommand subcommands[] = {
    {"admin", &admin_command, admin_main},          {"doctor", &doctor_command, doctor_main},
    {"backup", &backup_command, backup_main},       {"restore", &restore_command, restore_main},
    {"check", &check_command, check_main},          {"edit", &edit_command, edit_main},
    {"simulate", &simulate_command, simulate_main}, {"delve", &delve_command, delve_main},
    {"career", &career_command, career_main},       {"art", &art_command, art_main},
    {"openrpc", &openrpc_command, openrpc_main},
};

int main(int argc, char **argv)
{
    /* A peer that has gone, or a file at its size limit, is an error to handle, not an end. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    umask(S_IRWXG | S_IRWXO); /* the data holds password hashes and the TLS key */

    struct cli_command command = {
        .name = "golemistd",
        .summary = "The Golemist Arena server.",
        .details =
            "It prints \"listening on HOST:PORT\" when it is ready, and what to tell friends.",
        .names_unused_variables = true,
        .subcommands = subcommands,
        .subcommand_count = COUNT_OF(subcommands),
    };
    settings_describe(&command);
    struct settings settings = {0};
    struct cli_result parsed;
    if (!cli_parse(&command, argc, argv, &settings, &parsed))
        return parsed.exit_code;
    struct problem problem;
    int exit_code = settings_finish(&settings, &problem)
                        ? serve(&settings)
                        : cli_usage_error(&command, "%s", problem.text);
    cli_result_free(&parsed);
    return exit_code;
}
