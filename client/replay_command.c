/* The replay command. */
#include "client/replay_command.h"

#include "client/command.h"
#include "client/screens/replay/viewer.h"
#include "common/replay/file.h"
#include "common/replay/replay.h"
#include "common/replay/verify.h"

struct values {
    bool verify;
    bool plain;
};

static const struct cli_option options[] = {
    {.name = "verify",
     .kind = CLI_SWITCH,
     .offset = offsetof(struct values, verify),
     .help = "check every outcome against the dice instead, and exit 0 only if all agree"},
    {.name = "plain",
     .kind = CLI_SWITCH,
     .offset = offsetof(struct values, plain),
     .help = "tell the battle in lines of text, for screen readers and pipes",
     .is_setting = true},
};

const struct cli_command replay_command = {
    .name = "golemist replay",
    .operands = "FILE",
    .summary = "Watch a saved battle, or prove that its dice were fair.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = COUNT_OF(options),
    .config_name = "client.ini",
    .ignores_other_settings = true,
};

static int verify(const struct json *file)
{
    struct problem report;
    if (replay_verify(file, &report) != REPLAY_VERIFIED)
        return cli_failure(&replay_command, "%s", report.text);
    puts(report.text);
    return CLI_EXIT_SUCCESS;
}

static void start(struct app *app, void *context)
{
    struct replay **replay = context;
    viewer_open(app, *replay);
    *replay = NULL;
}

static int run(const char *path, const struct values *values)
{
    struct problem problem;
    struct json *file = replay_file_read(path, &problem);
    if (!file)
        return cli_failure(&replay_command, "%s", problem.text);
    if (values->verify) {
        int status = verify(file);
        json_free(file);
        return status;
    }
    struct replay *replay = replay_open(file, &problem);
    if (!replay)
        return cli_failure(&replay_command, "%s: %s", path, problem.text);
    int status = command_run_screens(values->plain, start, &replay);
    if (replay) /* there was no terminal to show it on */
        replay_free(replay);
    return status;
}

int replay_command_run(int argc, char **argv)
{
    struct values values = {0};
    struct cli_result result;
    if (!cli_parse(&replay_command, argc, argv, &values, &result))
        return result.exit_code;
    int status = run(result.operands[0], &values);
    cli_result_free(&result);
    return status;
}
