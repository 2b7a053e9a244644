"""A whole tournament of golemist-bots, on a server that crashes."""

import contextlib

from harness.bots import Bot
from harness.programs import wait_until


def test_sixteen_bots_finish_although_the_server_is_killed_twice(timed_server):
    """The clock is manual so that no later round, and no forfeit, comes until the test says."""
    server = timed_server
    organiser = server.player("organiser")
    options = {"size": 16, "enter": False, "break_seconds": 1}
    tournament = organiser.call("tournament.create", **options)["tournament"]

    def view():
        return organiser.call("tournament.get", tournament=tournament)

    def decided(number):
        return [m for m in view()["matches"] if m["round"] == number and m["outcome"] != "pending"]

    seen_before_a_kill = []
    with contextlib.ExitStack() as running:
        flags = ("--tournament", tournament, "--policy", "simple")
        bots = [running.enter_context(Bot(server, *flags)) for _ in range(16)]
        for number, matches in enumerate((8, 4, 2, 1), start=1):
            if number <= 2:
                seen_before_a_kill += wait_until(lambda: decided(number), "a first result")
                server.restart(kill=True, same_port=True)
                organiser = server.rejoin(organiser)
            wait_until(lambda: len(decided(number)) == matches, f"round {number}")
            server.advance(3000)
        endings = [bot.wait()[-1] for bot in bots]

    final = view()
    places = [1, 2] + [3] * 2 + [5] * 4 + [9] * 8
    assert sorted(endings) == [f"finished the tournament in place {place}" for place in places]
    assert all(match in final["matches"] for match in seen_before_a_kill)
    battles = [organiser.call("battle.state", battle=each["battle"]) for each in final["matches"]]
    assert {battle["result"]["ending"] for battle in battles} <= {"knockout", "round_limit"}
    assert server.query("SELECT count(*) FROM battles") == [(15,)]
    assert sum(player["prize"] for player in final["players"]) == final["prize_pool"] > 0
