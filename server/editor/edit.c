/* Starts the editor, and stops it on a signal. */
#include "server/editor/edit.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/files.h"
#include "server/editor/site.h"

struct request {
    int64_t port;
    int64_t play_port;
};

static const struct cli_option options[] = {
    {"port", CLI_INTEGER, offsetof(struct request, port), "N",
     "The port on this computer; 0 picks a free one", .fallback = "0", .max = UINT16_MAX},
    {"play-port", CLI_INTEGER, offsetof(struct request, play_port), "N",
     "The same, for the stage that you play", .fallback = "0", .max = UINT16_MAX},
};

const struct cli_command edit_command = {
    .name = "golemistd edit",
    .operands = "DIR",
    .summary = "Edit the mod in DIR in a web browser.",
    .details = "It makes DIR if need be, prints the address to open, and runs until Ctrl-C.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = COUNT_OF(options),
};

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    uv_stop(signal->loop);
}

static void run_until_signalled(uv_loop_t *loop, const struct site *site)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    uv_signal_t signals[COUNT_OF(numbers)];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        uv_signal_init(loop, &signals[i]);
        uv_signal_start(&signals[i], on_signal, numbers[i]);
    }
    printf("Editing %s. Open this in a browser, and press Ctrl-C here when you are done:\n"
           "http://127.0.0.1:%u/?token=%s\n",
           site->editor.mod.folder, (unsigned)site->endpoint.port, site->token);
    fflush(stdout);

    uv_run(loop, UV_RUN_DEFAULT);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        uv_close((uv_handle_t *)&signals[i], NULL);
    uv_run(loop, UV_RUN_NOWAIT);
}

static bool serve(struct site *site, struct problem *problem)
{
    uv_loop_t loop;
    if (sodium_init() < 0 || uv_loop_init(&loop) != 0)
        return problem_set(problem, "the system has no randomness or no descriptors to give");
    unsigned char secret[SITE_TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(site->token, sizeof site->token, secret, sizeof secret);

    struct http_site handler = {site_handle, site, CONTENT_MAX_FILE_BYTES};
    struct http_server *server = http_open(&loop, &site->endpoint, &handler, problem);
    if (server != NULL) {
        run_until_signalled(&loop, site);
        http_close(server);
        uv_run(&loop, UV_RUN_DEFAULT);
    }
    uv_loop_close(&loop);
    return server != NULL;
}

static bool edit(const char *folder, const struct request *request, struct site *site,
                 struct problem *problem)
{
    if (!editor_has_page())
        return problem_set(problem, "this build has no pages for browsers (GOLEMIST_PAGE is off)");
    if (!folder_create(folder, problem))
        return false;
    char *real_folder = realpath(folder, NULL);
    if (real_folder == NULL)
        return problem_set(problem, "cannot open %s: %s", folder, strerror(errno));

    struct schemas *schemas = schemas_load();
    site->editor.mod = (struct mod){.folder = real_folder, .schemas = schemas};
    site->endpoint = (struct net_endpoint){"127.0.0.1", (uint16_t)request->port};
    site->editor.playtest.port = (int)request->play_port;
    bool has_served = serve(site, problem);
    playtest_stop(&site->editor.playtest);
    schemas_free(schemas);
    free(real_folder);
    return has_served;
}

int edit_main(int argc, char **argv)
{
    struct request request = {0};
    struct cli_result parsed;
    if (!cli_parse(&edit_command, argc, argv, &request, &parsed))
        return parsed.exit_code;
    struct site site = {0};
    struct problem problem;
    int exit_code = edit(parsed.operands[0], &request, &site, &problem)
                        ? CLI_EXIT_SUCCESS
                        : cli_failure(&edit_command, "%s", problem.text);
    cli_result_free(&parsed);
    return exit_code;
}
