/* Runs the server that the fuzzers talk to. */
#include "tests/fuzz/arena/arena.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "server/clock/clock.h"
#include "server/serve/server.h"
#include "server/settings/settings.h"
#include "tests/fuzz/script.h"

enum {
    INPUTS_BETWEEN_RESTARTS = 150,
};

struct hosted {
    const char *sandbox;
    uint64_t inputs;
    uint64_t names;
    char *data;
    struct settings settings;
    struct cli_result parsed;
    struct server server;
};

static struct hosted *the_hosted(void)
{
    static struct hosted hosted;
    return &hosted;
}

static void start(struct hosted *hosted, uint64_t generation)
{
    hosted->data = memory_format("%s/data-%ju", hosted->sandbox, (uintmax_t)generation);
    char *arguments[] = {
        "golemistd",       "--data",         hosted->data,  "--listen", "127.0.0.1:0",
        "--trust",         "127.0.0.1",      "--log-level", "error",    "--no-lan-announce",
        "--allow-imports", "--manual-clock", "--dice-seed", "1",        NULL};
    struct cli_command command = {.name = "golemistd"};
    settings_describe(&command);
    hosted->settings = (struct settings){0};
    struct problem problem = {""};
    require(cli_parse(&command, COUNT_OF(arguments) - 1, arguments, &hosted->settings,
                      &hosted->parsed) &&
                settings_finish(&hosted->settings, &problem),
            "bad settings: %s", problem.text);
    struct buffer faults = {0};
    require(server_open(&hosted->server, &hosted->settings, &faults), "it does not start: %s",
            buffer_text(&faults));
}

static void stop(struct hosted *hosted)
{
    sessions_abort_all(hosted->server.sessions);
    while (!sessions_are_gone(hosted->server.sessions))
        uv_run(&hosted->server.loop, UV_RUN_ONCE);
    server_close(&hosted->server);
    cli_result_free(&hosted->parsed);
    free(hosted->data);
}

static void stop_at_exit(void)
{
    stop(the_hosted());
}

void fuzz_arena_begin_input(void)
{
    struct hosted *hosted = the_hosted();
    uint64_t generation = hosted->inputs / INPUTS_BETWEEN_RESTARTS;
    if (hosted->inputs == 0) {
        signal(SIGPIPE, SIG_IGN);
        setenv("SSH_CONNECTION", "fuzzer", 1); /* a client then plays no sound */
        hosted->sandbox = sandbox_enter();
        start(hosted, 0);
        atexit(stop_at_exit);
    } else if (hosted->inputs % INPUTS_BETWEEN_RESTARTS == 0) {
        stop(hosted);
        start(hosted, generation / 2);
    }
    hosted->inputs++;
    require(!hosted->server.has_failed, "the server has given up");
}

char *fuzz_arena_new_name(void)
{
    return memory_format("p%ju", (uintmax_t)the_hosted()->names++);
}

uv_loop_t *fuzz_arena_loop(void)
{
    return &the_hosted()->server.loop;
}

const struct net_endpoint *fuzz_arena_endpoint(void)
{
    return hosting_endpoint(&the_hosted()->server.hosting);
}

void fuzz_arena_advance(int64_t elapsed_ms)
{
    clock_advance(the_hosted()->server.clock, elapsed_ms);
}
