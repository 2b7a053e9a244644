"""Whether a request costs more on a server with ten times the accounts, replays or spectators."""

import contextlib
import itertools
import json
import socket
import sqlite3

from rig import Server, scratch, wait_until

REPEATS = 300
COPIES = (
    "WITH RECURSIVE n (i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 999 + :count)"
)
FILLERS = [
    """INSERT INTO accounts (id, name, folded_name, created_at, golemist)
       SELECT i, 'copy' || i, 'copy' || i, 0, golemist FROM n, accounts WHERE id = 1""",
    "INSERT INTO tokens (hash, account) SELECT randomblob(32), i FROM n",
    "INSERT INTO ratings SELECT i, 1000 + abs(random() % 1000), 80, 0.06, 1, 1, 0, 0 FROM n",
    """INSERT INTO battles SELECT i, mode, place, is_private, match, ended_at, winner, rounds,
       settlement, title FROM n, battles WHERE id = 1""",
    """INSERT INTO battle_players SELECT i, seat, account, name, side, is_private, rating_change
       FROM n, battle_players WHERE battle = 1""",
    "INSERT INTO battle_records SELECT i, seq, record FROM n, battle_records WHERE battle = 1",
    "INSERT INTO replays SELECT i, 1, 0, dictionary, bytes FROM n, replays WHERE battle = 1",
    """INSERT INTO replay_parts SELECT id + ((i - 1) << 20), part FROM n, replay_parts
       WHERE id < 2 << 20""",
    "UPDATE arena SET last_account = (SELECT max(i) FROM n)",
]


class Caller:
    def __init__(self, server, name, method="account.create"):
        self.socket = socket.create_connection(("127.0.0.1", server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")
        self.call(method, name=name, token=f"{name:-<24}")

    def call(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.socket.sendall(json.dumps(request).encode() + b"\n")
        reply = json.loads(next(line for line in self.lines if b'"method"' not in line[:32]))
        assert "result" in reply, reply
        return reply["result"]

    def begin_battle(self, mode):
        self.call("room.create", mode=mode, pace="sides")
        if mode == "versus":
            self.call("room.add_ai")
        self.call("room.ready")
        return self.call("room.get")["battle"]


def cost_us(server, act):
    """The server's processor time for one `act(n)`."""
    before = server.cpu_seconds()
    for number in range(REPEATS):
        act(number)
    return (server.cpu_seconds() - before) / REPEATS * 1e6


def fill(options, folder, count):
    """Stores so many accounts with ratings, and so many finished battles, all of them ada's."""
    with Server(options.build, folder) as server:
        ada = Caller(server, "ada")
        ada.call("battle.surrender", battle=ada.begin_battle("versus"))
        # Copies of an unpacked replay would be packed during the measurement, and counted in it.
        wait_until(lambda: server.count("replays WHERE dictionary"), lambda: "a packed replay")
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        for statement in FILLERS:
            database.execute(f"{COPIES} {statement}", {"count": count})
        database.commit()


def request_costs(options, count):
    with scratch(options.build) as folder:
        fill(options, folder, count)
        with Server(options.build, folder) as server:
            ada, eve = Caller(server, "ada"), Caller(server, "eve")
            acts = {
                "account.create": lambda n: eve.call("account.create", name=f"new{n}"),
                "account.login": lambda n: eve.call("account.login", token=f"{'eve':-<24}"),
                "ladder.get": lambda n: eve.call("ladder.get"),
                "ladder.profile": lambda n: eve.call("ladder.profile", name=f"copy{1000 + n}"),
                "replay.list": lambda n: eve.call("replay.list"),
                "replay.list, one player's": lambda n: eve.call("replay.list", name="ada"),
                "replay.get": lambda n: eve.call("replay.get", battle=1000 + n),
                "a versus battle, begun and ended": lambda n: ada.call(
                    "battle.surrender", battle=ada.begin_battle("versus")
                ),
            }
            return {name: cost_us(server, act) for name, act in acts.items()}


def spectator_costs(options, count):
    with scratch(options.build) as folder, Server(options.build, folder) as server:
        ada = Caller(server, "ada")
        battle = ada.begin_battle("campaign")
        crowd = [Caller(server, f"fan{number}") for number in range(count)]
        for spectator in crowd:
            spectator.call("battle.watch", battle=battle)
        paused = itertools.cycle([True, False])

        def command_and_read(_):
            # To a peer that does not read, the kernel soon only appends, and sends nothing.
            ada.call("battle.pause", battle=battle, paused=next(paused))
            for spectator in crowd:
                next(line for line in spectator.lines if b'"battle.events"' in line[:48])

        command = cost_us(server, command_and_read)
        return {
            "a command, for each spectator": command / count,
            "lobby.players": cost_us(server, lambda n: ada.call("lobby.players")),
        }


def growth(options):
    """A request's processor time with ten times the accounts, replays and spectators."""
    for measure, what, few in (
        (request_costs, "accounts and replays", max(options.players // 2, REPEATS)),
        (spectator_costs, "spectators", max(options.players // 100, 1)),
    ):
        print(f"{few} and {10 * few} {what}:")
        small, large = measure(options, few), measure(options, 10 * few)
        for name in small:
            ratio = large[name] / small[name]
            print(f"  {name}: {small[name]:.1f} and {large[name]:.1f} us, {ratio:.2f} times")
