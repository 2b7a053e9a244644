/* Running the screens: the loop, the front end, and the signals that end them. */
#include "client/command.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

#include "client/core/front.h"
#include "client/frontends/curses/tui.h"
#include "client/frontends/plain/plain.h"
#include "client/platform/native/native.h"
#include "client/screens/home/home.h"
#include "common/cli/cli.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static void on_ending_signal(uv_signal_t *handle, int number)
{
    (void)number;
    app_quit(handle->data, CLI_EXIT_SUCCESS);
}

static int report(const struct problem *problem)
{
    fprintf(stderr, "golemist: %s\n", problem->text);
    return CLI_EXIT_FAILURE;
}

int command_run_screens(bool plain, void (*start)(struct app *app, void *context), void *context)
{
    return command_run_screens_on(native_open(NULL, isatty(STDOUT_FILENO)), plain, start, context);
}

int command_run_screens_on(struct platform *platform, bool plain,
                           void (*start)(struct app *app, void *context), void *context)
{
    struct problem problem;
    struct tui *tui = plain ? NULL : tui_open(&problem);
    if (!plain && tui == NULL) {
        native_close(platform);
        return report(&problem);
    }
    struct app *app = app_create(platform, home_navigate);
    uv_signal_t signals[COUNT_OF(ending_signals)];
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(native_loop(platform), &signals[i]);
        signals[i].data = app;
        uv_signal_start(&signals[i], on_ending_signal, ending_signals[i]);
        uv_unref((uv_handle_t *)&signals[i]);
    }
    if (plain)
        plain_attach(app);
    else
        tui_attach(tui, app);
    start(app, context);
    while (!app_has_stopped(app))
        native_wait(platform);

    for (size_t i = 0; i < COUNT_OF(signals); i++)
        uv_close((uv_handle_t *)&signals[i], NULL);
    int status = app_destroy(app, &problem);
    native_close(platform);
    return problem.text[0] != '\0' ? report(&problem) : status;
}
