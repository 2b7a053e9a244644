/* The guest is a stranger. They choose their keys, their terminal's name and its size, and nothing
 * else: no option here is read from the environment or from a file. */
#include "client/ssh_command.h"

#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/command.h"
#include "client/platform/native/guest.h"
#include "client/platform/native/native.h"
#include "client/platform/timer.h"
#include "client/screens/entrance/stay.h"

struct visit {
    const char *socket;
    struct guest_limits limits;
    int64_t login_timeout_seconds;

    struct app *app;
    struct timer login_timer;
};

static const struct cli_option options[] = {
    {"socket", CLI_TEXT, offsetof(struct visit, socket), "FILE", "the arena's --proxy-socket",
     .is_required = true},
    {"max-guests", CLI_INTEGER, offsetof(struct visit, limits.in_all), "N", "guests at once",
     .fallback = "100", .min = 1, .max = 1 << GUEST_SEAT_BITS},
    {"max-guests-per-address", CLI_INTEGER, offsetof(struct visit, limits.per_address), "N",
     "guests at once from one address", .fallback = "10", .min = 1, .max = 1 << GUEST_SEAT_BITS},
    {"login-timeout", CLI_INTEGER, offsetof(struct visit, login_timeout_seconds), "SECONDS",
     "how long a guest may stay without logging in", .fallback = "600", .min = 1, .max = INT32_MAX},
};

const struct cli_command ssh_command = {
    .name = "golemist ssh-guest",
    .summary = "Give the game to a guest who came by SSH. It is for sshd to run.",
    .options = options,
    .option_count = COUNT_OF(options),
};

static void check_login(void *context);

static void await_login(struct visit *visit)
{
    timer_start(&visit->login_timer, app_platform(visit->app),
                (uint64_t)visit->login_timeout_seconds * 1000, check_login, visit);
}

/* It goes on checking, so that one who has been banned keeps no seat either. */
static void check_login(void *context)
{
    struct visit *visit = context;
    if (link_login(app_link(visit->app)) == NULL)
        app_fail(visit->app, "The time for logging in has run out.");
    else
        await_login(visit);
}

static void start(struct app *app, void *context)
{
    struct visit *visit = context;
    visit->app = app;
    await_login(visit);
    /* The platform dials its socket whatever the address is, and SSH has done the encrypting. */
    stay_open(app, &(struct stay_plan){
                       .kind = STAY_JOIN, .address = "localhost", .security = LINK_SECURITY_NONE});
}

static int welcome(struct visit *visit)
{
    if (getenv("SSH_ORIGINAL_COMMAND") != NULL) {
        return cli_failure(&ssh_command, "There is only a game here: no commands and no files. "
                                         "Connect with no command, to play.");
    }
    /* The guest's own locale is likely to be missing here. */
    setlocale(LC_CTYPE, "C.UTF-8");
    struct guest guest;
    struct problem problem;
    int status;
    if (guest_arrive(&guest, visit->limits, &problem)) {
        struct platform *platform = native_open_for_guest(&guest, visit->socket);
        status = command_run_screens_on(platform, !isatty(STDIN_FILENO), start, visit);
    } else {
        status = cli_failure(&ssh_command, "%s", problem.text);
    }
    guest_leave(&guest);
    return status;
}

int ssh_command_run(int argc, char **argv)
{
    struct visit visit = {0};
    struct cli_result result;
    if (!cli_parse(&ssh_command, argc, argv, &visit, &result))
        return result.exit_code;
    int status = welcome(&visit);
    cli_result_free(&result);
    return status;
}
