/* Running the screens: the loop, the front end, and the signals that end them. */
#include "client/command.h"

#include <signal.h>
#include <stdio.h>

#include "client/core/front.h"
#include "client/frontends/curses/tui.h"
#include "client/frontends/plain/plain.h"
#include "client/routes.h"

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
    uv_loop_t loop;
    struct problem problem;
    int error = uv_loop_init(&loop);
    if (error != 0) {
        problem_describe(&problem, "%s", uv_strerror(error));
        return report(&problem);
    }
    struct tui *tui = plain ? NULL : tui_open(client_painters, &problem);
    if (!plain && tui == NULL) {
        uv_loop_close(&loop);
        return report(&problem);
    }
    struct app *app = app_create(&loop, &client_routes);
    uv_signal_t signals[COUNT_OF(ending_signals)];
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        uv_signal_init(&loop, &signals[i]);
        signals[i].data = app;
        uv_signal_start(&signals[i], on_ending_signal, ending_signals[i]);
        uv_unref((uv_handle_t *)&signals[i]);
    }
    if (plain)
        plain_attach(app, client_printers);
    else
        tui_attach(tui, app);
    start(app, context);
    uv_run(&loop, UV_RUN_DEFAULT);

    for (size_t i = 0; i < COUNT_OF(signals); i++)
        uv_close((uv_handle_t *)&signals[i], NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    int status = app_destroy(app, &problem);
    return problem.text[0] != '\0' ? report(&problem) : status;
}
