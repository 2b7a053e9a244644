/* The load generator: a crowd of players on one event loop, and a line of counts now and then. */
#include <signal.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/cli/cli.h"
#include "tests/bench/load/player.h"

enum {
    REPORT_INTERVAL_MS = 100,
    RECONNECT_INTERVAL_MS = 500,
    WARMING_UP_AT_ONCE = 200,
    MAX_PLAYERS = 1000000,
    MAX_INTERVAL_MS = 60000,
    MAX_WARM_UP_ORDERS = 10000,
};

struct flags {
    int64_t players;
    int64_t interval_ms;
    int64_t warm_up_orders;
    bool floor;
    bool tls;
    bool websocket;
    bool master;
    bool together;
    int64_t first_player;
};

#define FLAG(flag, type, member) \
    .name = (flag), .kind = (type), .offset = offsetof(struct flags, member)

static const struct cli_option options[] = {
    {FLAG("players", CLI_INTEGER, players), .value_name = "N", .min = 1, .max = MAX_PLAYERS,
     .fallback = "200", .help = "How many connections play"},
    {FLAG("floor", CLI_SWITCH, floor),
     .help = "The server is bench_floor: send it lines, and play no game"},
    {FLAG("interval-ms", CLI_INTEGER, interval_ms), .value_name = "MS", .max = MAX_INTERVAL_MS,
     .fallback = "0", .help = "The time between a player's orders; 0 is flat out"},
    {FLAG("warm-up-orders", CLI_INTEGER, warm_up_orders), .value_name = "N", .min = 1,
     .max = MAX_WARM_UP_ORDERS, .fallback = "60",
     .help = "With an interval, each player first sends up to this many orders flat out, so that "
             "the battles are at every stage"},
    {FLAG("tls", CLI_SWITCH, tls), .help = "Encrypt, trusting any certificate"},
    {FLAG("websocket", CLI_SWITCH, websocket), .help = "Connect as a browser does"},
    {FLAG("master", CLI_SWITCH, master),
     .help = "Duel a master instead of fighting the first stage"},
    {FLAG("together", CLI_SWITCH, together),
     .help = "Start the first battles in one instant, once all are in their rooms"},
    {FLAG("first-player", CLI_INTEGER, first_player), .value_name = "N", .max = MAX_PLAYERS,
     .fallback = "0", .help = "The first player's number, when two crowds share a server"},
};

static const struct cli_command command = {
    .name = "bench_load",
    .operands = "HOST:PORT",
    .summary = "Plays battles on a server that trusts this address and has --one-secret.",
    .details = "Ten times a second it prints its counts so far, as a line of JSON.",
    .min_operands = 1,
    .max_operands = 1,
    .options = options,
    .option_count = sizeof options / sizeof *options,
};

struct run {
    struct flags flags;
    struct crowd crowd;
    struct player *players;
    int64_t arrived; /* how many of them have been sent to the server */
    uint64_t began_ms;
    uint64_t slots_served; /* the schedule gives the players a slot each, in turn */
    uv_timer_t schedule;
    uv_timer_t reconnection;
    uv_timer_t report;
};

static void let_arrive(struct run *run, int64_t wanted)
{
    while (run->arrived < wanted && run->arrived < run->flags.players)
        player_connect(&run->players[run->arrived++]);
}

static void keep_schedule(uv_timer_t *timer)
{
    struct run *run = timer->data;
    let_arrive(run, run->crowd.tally.paced + WARMING_UP_AT_ONCE);
    uint64_t players = (uint64_t)run->flags.players;
    uint64_t due =
        (uv_now(timer->loop) - run->began_ms) * players / (uint64_t)run->flags.interval_ms;
    for (; run->slots_served < due; run->slots_served++)
        player_keep_schedule(&run->players[run->slots_served % players]);
}

static void connect_all(uv_timer_t *timer)
{
    struct run *run = timer->data;
    if (run->flags.interval_ms == 0)
        let_arrive(run, run->flags.players);
    for (int i = 0; i < run->arrived; i++)
        player_connect(&run->players[i]);
    if (run->crowd.starts_together && run->crowd.tally.waiting == run->flags.players) {
        run->crowd.starts_together = false;
        for (int i = 0; i < run->arrived; i++)
            player_get_ready(&run->players[i]);
    }
}

static void report(uv_timer_t *timer)
{
    const struct run *run = timer->data;
    tally_print(&run->crowd.tally);
}

static void repeat(struct run *run, uv_timer_t *timer, uv_timer_cb tick, uint64_t interval_ms)
{
    uv_timer_init(run->crowd.loop, timer);
    timer->data = run;
    uv_timer_start(timer, tick, 0, interval_ms);
}

static void play(struct run *run)
{
    const struct flags *flags = &run->flags;
    run->players = memory_allocate_array((size_t)flags->players, sizeof *run->players);
    struct script *scripts =
        memory_allocate_array((size_t)flags->players / PLAYERS_PER_TROUPE + 1, sizeof *scripts);
    for (int i = 0; i < flags->players; i++) {
        run->players[i].crowd = &run->crowd;
        run->players[i].number = (int)flags->first_player + i;
        run->players[i].planned = &scripts[i / PLAYERS_PER_TROUPE];
        run->players[i].warm_up_orders =
            flags->interval_ms > 0 ? 1 + (i % (int)flags->warm_up_orders) : -1;
    }
    run->began_ms = uv_now(run->crowd.loop);
    repeat(run, &run->reconnection, connect_all, RECONNECT_INTERVAL_MS);
    repeat(run, &run->report, report, REPORT_INTERVAL_MS);
    if (flags->interval_ms > 0)
        repeat(run, &run->schedule, keep_schedule, 1);
    uv_run(run->crowd.loop, UV_RUN_DEFAULT);
}

int main(int argc, char **argv)
{
    struct run run = {0};
    struct cli_result parsed;
    if (!cli_parse(&command, argc, argv, &run.flags, &parsed))
        return parsed.exit_code;
    struct problem problem;
    if (!net_endpoint_parse(parsed.operands[0], NET_DEFAULT_PORT, &run.crowd.server, &problem))
        return cli_usage_error(&command, "%s", problem.text);
    struct buffer faults = {0};
    run.crowd.content = content_load(schemas_load(), NULL, &faults);
    if (run.crowd.content == NULL)
        return cli_failure(&command, "%s", buffer_text(&faults));
    run.crowd.tls = run.flags.tls ? tls_client_context(&problem) : NULL;
    if (run.flags.tls && run.crowd.tls == NULL)
        return cli_failure(&command, "%s", problem.text);
    (void)signal(SIGPIPE, SIG_IGN);
    run.crowd.loop = uv_default_loop();
    run.crowd.is_on_floor = run.flags.floor;
    run.crowd.uses_websockets = run.flags.websocket;
    run.crowd.duels_master = run.flags.master;
    run.crowd.starts_together = run.flags.together;
    play(&run);
    return CLI_EXIT_SUCCESS;
}
