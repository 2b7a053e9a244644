"""The benchmarks of docs/performance.md. run.sh builds what they need."""

import argparse
import resource
import subprocess
import time
from pathlib import Path

from growth import growth
from page import page
from rig import Listener, Load, Server, Window, scratch, tactical_enemies
from screen import terminal

HUMAN_INTERVAL_MS = 2000
HUMAN_PACE = ("--interval-ms", HUMAN_INTERVAL_MS)
HOUR_PLAYERS = 500
HOUR_SAMPLES = 6
SETTLE_SECONDS = 3


def flat_out(options, server, players, *flags):
    with server, Load(options.build, server, players, *flags) as load:
        load.wait_for_all("seated")
        time.sleep(SETTLE_SECONDS)
        return Window(load, server, options.seconds)


def throughput(options):
    """Committed commands a second, flat out, beside the floor's."""
    for players in (200, options.players):
        with scratch(options.build) as folder:
            program = Listener(options.build / "tests/bench_floor", folder / "floor.db")
            floor = flat_out(options, program, players, "--floor")
            game = flat_out(options, Server(options.build, folder), players)
        least = floor.rate("orders")
        print(
            f"{players} players: the floor commits {least:.0f} a second on {floor.cores:.2f} cores"
        )
        for count, whose in (("commands", "with the AI's"), ("orders", "the players' alone")):
            rate = game.rate(count)
            print(f"  {whose}: {rate:.0f} a second, {rate / least:.0%} of the floor's")
        print(f"  {game.rate('battles'):.0f} battles a second on {game.cores:.2f} cores")


def hard_server(options, folder, port=0):
    return Server(options.build, folder, *tactical_enemies(folder), port=port)


def settle(load):
    load.wait_for_all("paced")
    time.sleep(SETTLE_SECONDS)


def human(options):
    """Latency, processor and memory at a human pace, without and with TLS."""
    for flags in ((), ("--tls",)):
        with scratch(options.build) as folder, hard_server(options, folder) as server:
            with Load(options.build, server, options.players, *HUMAN_PACE, *flags) as load:
                settle(load)
                before = server.commits()
                window = Window(load, server, options.seconds)
                commits, seconds = (now - then for now, then in zip(server.commits(), before))
                resident, peak = server.resident_mb(), server.resident_mb("VmHWM")
        commit_ms, p99 = 1000 * seconds / commits, window.latency_ms(0.99)
        print(
            f"{options.players} players, {'TLS' if flags else 'plain'}:"
            f" {window.rate('orders'):.0f} orders and {window.rate('commands'):.0f} commands"
            f" a second, {window.total('blind')} sent without a turn\n"
            f"  replies: p50 {window.latency_ms(0.5):.1f} ms, p99 {p99:.1f} ms,"
            f" which is {p99 / commit_ms:.1f} commits of {commit_ms:.2f} ms\n"
            f"  {window.cores:.2f} cores, {resident:.0f} MB resident, {peak:.0f} MB at the peak"
        )


def restart(options):
    """SIGKILL with every player in a battle; the time to serve, and until all are back."""
    for players in (options.players // 2, options.players):
        restart_with(options, players)


def restart_with(options, players):
    with scratch(options.build) as folder, hard_server(options, folder) as first:
        with Load(options.build, first, players, *HUMAN_PACE) as load:
            settle(load)
            first.kill()
            load.wait_until(lambda tally: tally["seated"] == 0)
            began = time.monotonic()
            with hard_server(options, folder, first.port) as second:
                listening = time.monotonic() - began
                load.wait_until(lambda tally: tally["seated"] > 0)
                serving = time.monotonic() - began
                load.wait_for_all("seated")
                everyone = time.monotonic() - began
                battles = second.count("battles WHERE ended_at IS NULL")
    print(
        f"{battles} live battles: listening after {listening:.2f} s, the first player back in"
        f" battle after {serving:.2f} s, all {players} after {everyone:.1f} s, none refused"
    )


def hour(options):
    """The orders of an hour at a human pace, played flat out."""
    players = min(HOUR_PLAYERS, options.players)
    orders = players * options.hour_seconds * 1000 // HUMAN_INTERVAL_MS
    with scratch(options.build) as folder, Server(options.build, folder) as server:
        with Load(options.build, server, players) as load:
            for sample in range(1, HOUR_SAMPLES + 1):
                load.wait_until(lambda tally: tally["orders"] * HOUR_SAMPLES >= orders * sample)
                tally = load.tally()
                print(
                    f"{tally['orders']} orders, {tally['battles']} battles:"
                    f" {server.resident_mb():.1f} MB resident,"
                    f" journal {server.count('journal')} rows, WAL {server.wal_mb():.1f} MB,"
                    f" database {server.database.stat().st_size / 1e6:.0f} MB"
                )


def rules(options):
    """The rules and the AI alone."""
    subprocess.run([options.build / "tests/bench_decisions"], check=True)


BENCHMARKS = {
    each.__name__: each
    for each in (rules, throughput, human, restart, growth, hour, terminal, page)
}


def main():
    listing = "\n".join(f"  {name:12}{each.__doc__}" for name, each in BENCHMARKS.items())
    parser = argparse.ArgumentParser(
        prog="tests/bench/run.sh",
        epilog=f"benchmarks:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help="by default, all")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--players", type=int, default=10_000, help="in the large runs")
    parser.add_argument("--seconds", type=float, default=20, help="that each run is measured for")
    parser.add_argument(
        "--hour-seconds", type=int, default=3600, help="the play that 'hour' covers"
    )
    options = parser.parse_args()
    for name in set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {name}")

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most_files < options.players + 100:
        parser.error(f"the limit on open files, {most_files}, is too low for so many --players")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in options.names or BENCHMARKS:
        print(f"\n{name}: {BENCHMARKS[name].__doc__}", flush=True)
        BENCHMARKS[name](options)


if __name__ == "__main__":
    main()
