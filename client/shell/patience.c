/* An alarm that ends the process, and a file whose age says that the hooks are resting. */
#include "client/shell/patience.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/base/files.h"

static char *rest_path(void)
{
    return user_folder_path(USER_FOLDER_STATE, "shell.away");
}

/* The timer carries the path, since a handler may not build one. Without a path it is a command
 * that was typed, and says why it ends. */
static void give_up(int number, siginfo_t *info, void *context)
{
    static const char message[] = "golemist: The arena does not answer.\n";
    (void)number;
    (void)context;
    const char *path = info->si_code == SI_TIMER ? info->si_value.sival_ptr : NULL;
    if (path)
        futimens(open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600), NULL);
    else if (write(STDERR_FILENO, message, sizeof message - 1) < 0)
        _exit(CLI_EXIT_FAILURE);
    _exit(CLI_EXIT_FAILURE);
}

static bool is_resting(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && labs(time(NULL) - status.st_mtime) < PATIENCE_REST_SECONDS;
}

bool patience_begin(const struct shell_flags *flags)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_sigaction = give_up, .sa_flags = SA_SIGINFO}, NULL);
    if (!flags->from_shell) {
        alarm(PATIENCE_COMMAND_SECONDS);
        return true;
    }
    static char path[PATH_MAX]; /* for the handler, to the end of the process */
    char *found = rest_path();
    snprintf(path, sizeof path, "%s", found ? found : "");
    free(found);
    struct sigevent event = {
        .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGALRM, .sigev_value.sival_ptr = path};
    struct itimerspec due = {.it_value.tv_sec = flags->patience};
    timer_t timer;
    return !is_resting(path) && timer_create(CLOCK_MONOTONIC, &event, &timer) == 0 &&
           timer_settime(timer, 0, &due, NULL) == 0;
}

void patience_renew(const struct shell_flags *flags)
{
    if (!flags->from_shell) {
        char *path = rest_path();
        unlink(path);
        free(path);
        alarm(PATIENCE_COMMAND_SECONDS);
    }
}
