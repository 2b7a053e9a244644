"""Crowds of players against the server, and against the floor."""

import time

from rig import Listener, Load, Server, Window, scratch, tactical_enemies

HUMAN_INTERVAL_MS = 2000
HUMAN_PACE = ("--interval-ms", HUMAN_INTERVAL_MS)
HOUR_PLAYERS = 500
HOUR_SAMPLES = 6
MASTERS = 100
SETTLE_SECONDS = 3


def floor_server(options, folder):
    return Listener(options.build / "tests/bench_floor", folder / "floor.db")


def hard_server(options, folder, port=0):
    return Server(options.build, folder, *tactical_enemies(folder), port=port)


def settle(load, count="paced"):
    load.wait_for_all(count)
    time.sleep(SETTLE_SECONDS)


def flat_out(options, server, players, *flags):
    with server, Load(options.build, server, players, *flags) as load:
        settle(load, "seated")
        return Window(load, server, options.seconds)


def costs(window):
    orders = window.rate("orders")
    return (
        f"{window.cores / orders * 1e6:.1f} us of the server's processor time for each order,"
        f" and {window.load_cores / orders * 1e6:.1f} us of the generator's"
    )


def throughput(options):
    """Committed orders a second, flat out, beside the floor's."""
    for players in (200, options.players):
        with scratch(options.build) as folder:
            floor = flat_out(options, floor_server(options, folder), players, "--floor")
            game = flat_out(options, Server(options.build, folder), players)
        least = floor.rate("orders")
        print(f"{players} players: the floor commits {least:.0f} a second, at {costs(floor)}")
        for count, whose in (("orders", "the players' own"), ("commands", "with the AI's")):
            rate = game.rate(count)
            print(f"  {whose}: {rate:.0f} a second, {rate / least:.0%} of the floor's")
        print(f"  {game.rate('battles'):.0f} battles a second, at {costs(game)}")


def replies(window):
    return f"p50 {window.latency_ms(0.5):.2f} ms, p99 {window.latency_ms(0.99):.2f} ms"


def at_human_pace(options, server, *flags):
    with server, Load(options.build, server, options.players, *HUMAN_PACE, *flags) as load:
        settle(load)
        window = Window(load, server, options.seconds)
        return window, server.resident_mb(), server.resident_mb("VmHWM")


def human(options):
    """Latency, processor and memory at a human pace: the floor, lines, WebSockets and TLS."""
    with scratch(options.build) as folder:
        floor, _, _ = at_human_pace(options, floor_server(options, folder), "--floor")
    print(f"{options.players} players, the floor: {replies(floor)}, {floor.cores:.2f} cores")
    plain = None
    for name, *flags in (("plain",), ("WebSockets", "--websocket"), ("TLS", "--tls")):
        with scratch(options.build) as folder:
            window, resident, peak = at_human_pace(options, hard_server(options, folder), *flags)
        plain = plain or window
        print(
            f"{name}: {window.rate('orders'):.0f} orders and {window.rate('commands'):.0f} commands"
            f" a second, {window.total('blind')} sent without a turn\n"
            f"  {replies(window)}, which is"
            f" {window.latency_ms(0.99) / floor.latency_ms(0.99):.1f} times the floor's\n"
            f"  {window.cores:.2f} cores, {window.cores / plain.cores:.2f} times plain;"
            f" {resident:.0f} MB resident, {peak:.0f} MB at the peak"
        )


def masters(options):
    """Latency at a human pace, before and while a hundred `master` opponents think."""
    players = max(options.players - MASTERS, 1)
    duels = ("--master", "--first-player", players)
    with scratch(options.build) as folder, hard_server(options, folder) as server:
        with Load(options.build, server, players, *HUMAN_PACE) as load:
            settle(load)
            alone = Window(load, server, options.seconds)
            with Load(options.build, server, MASTERS, *duels) as duellists:
                settle(duellists, "seated")
                before = duellists.tally()
                beside = Window(load, server, options.seconds)
                after = duellists.tally()
    thought = after["commands"] - after["orders"] - (before["commands"] - before["orders"])
    print(
        f"{players} players alone: {replies(alone)}, {alone.cores:.2f} cores\n"
        f"beside {MASTERS} masters: {replies(beside)}, {beside.cores:.2f} cores, so the p99 is"
        f" {beside.latency_ms(0.99) / alone.latency_ms(0.99):.1f} times as long\n"
        f"  the masters gave {thought / options.seconds:.0f} orders a second"
    )


def rush(options):
    """Every player asks for a battle in the same instant."""
    with scratch(options.build) as folder, Server(options.build, folder) as server:
        with Load(options.build, server, options.players, "--together") as load:
            load.wait_for_all("waiting")
            load.wait_until(lambda tally: tally["seated"] > 0)
            began = time.monotonic()
            load.wait_for_all("seated")  # which fails at the first refusal
            print(
                f"{options.players} battles began within {time.monotonic() - began:.1f} s, none"
                f" refused; {server.resident_mb('VmHWM'):.0f} MB at the peak"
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
