"""Long runs of golemist-bot: the whole campaign, and a ladder."""

import contextlib
import json
from itertools import permutations, product
from statistics import mean

from harness.bots import Bot
from harness.programs import wait_until

MOST_CAMPAIGN_BATTLES = 20
POLICIES_WORST_FIRST = ["random", "simple", "tactical"]
LADDER_ROUNDS = 2
LEAST_DECIDED = 14


def test_a_new_account_wins_the_campaign_without_grinding(start_server):
    """Several careers, since one loss at the end of a gauntlet costs three battles."""
    name, battles = "pilgrim", []
    flags = "--campaign", "--policy", "master", "--seed", 1
    for seed in range(1, 5):
        server = start_server("--dice-seed", seed)
        with Bot(server, *flags, "--name", name, "--password", "a long walk") as bot:
            lines = bot.wait()
        battles.append(len(lines) - 1)
        assert lines[-1] == f"finished the campaign in {battles[-1]} battles"
    assert mean(battles) <= MOST_CAMPAIGN_BATTLES, battles

    player = server.connect()
    player.login(name=name, password="a long walk")
    campaign = player.call("campaign.get")
    assert campaign["finished"] and all(stage["cleared"] for stage in campaign["stages"])
    starters = server.player("newcomer").call("golemist.get")["golems"]
    for golem, starter in zip(player.call("golemist.get")["golems"], starters):
        assert len(golem["abilities"]) > len(starter["abilities"]), json.dumps(golem)
        assert golem["gear"]["weapon"] > starter["gear"]["weapon"], json.dumps(golem)


def test_seeds_make_a_run_repeatable(start_server):
    def run():
        server = start_server("--dice-seed", 7)
        with Bot(server, "--policy", "random", "--battles", 2, "--seed", 7, "--name", "a") as bot:
            bot.wait()
        return server.player("onlooker").call("battle.state", battle=2)["units"]

    assert run() == run()


def test_too_few_battles_for_the_campaign_is_a_failure(server):
    with Bot(server, "--campaign", "--battles", 2) as bot:
        assert len(bot.wait(1)) == 2
        assert "not won after 2 battles" in bot.errors


def play_ranked_match(server, onlooker, names, seed):
    """Has two bots meet. The clock moves only while they wait, so a slow one loses no turn."""

    def queued():
        return onlooker.call("lobby.watch")["queued"]

    def start(name):
        flags = "--policy", name.partition("-")[0], "--name", name, "--seed", seed
        return Bot(server, "--ranked", *flags)

    with start(names[0]) as first:
        wait_until(lambda: queued() == 1, f"{names[0]} to queue")
        with start(names[1]) as second:
            while wait_until(lambda: queued() != 1, f"{names[1]} to queue") and queued() == 2:
                server.advance(1000)  # so that the queue widens
            for bot in (first, second):
                bot.wait()
                assert bot.errors == ""


def test_the_ladder_ranks_the_policies_in_order(start_server):
    server = start_server("--manual-clock")
    onlooker = server.player("onlooker")
    # The pairs are fixed. Left to the queue, the weakest bots meet only each other, and draw.
    teams = [[f"{policy}-{n}" for n in range(2)] for policy in POLICIES_WORST_FIRST]
    pairs = [pair for one, other in permutations(teams, 2) for pair in product(one, other)]
    for seed, names in enumerate(pairs * LADDER_ROUNDS, 1):
        play_ranked_match(server, onlooker, names, seed)
        server.advance(3000)  # so that each may queue again

    ladder = onlooker.call("ladder.get")["ladder"]
    assert min(each["wins"] + each["losses"] for each in ladder) >= LEAST_DECIDED, ladder
    best_first = [each["name"].partition("-")[0] for each in ladder]
    assert best_first[::-1] == [policy for policy in POLICIES_WORST_FIRST for _ in range(2)], ladder


def test_bots_play_a_tournament_out_and_a_latecomer_is_told(server):
    organiser = server.player("organiser")
    options = {"name": "Cup", "size": 3, "enter": False, "break_seconds": 0}
    tournament = organiser.call("tournament.create", **options)["tournament"]
    with contextlib.ExitStack() as running:
        bots = [running.enter_context(Bot(server, "--tournament", tournament)) for _ in range(3)]
        endings = sorted(bot.wait()[-1] for bot in bots)
    assert endings == [f"finished the tournament in place {place}" for place in (1, 2, 3)]
    with Bot(server, "--tournament", tournament) as latecomer:
        latecomer.wait(1)
        assert "no place" in latecomer.errors


def test_a_new_account_reaches_and_beats_the_last_boss_of_the_dungeon(start_server):
    server, name = start_server(), "delver"
    with Bot(server, "--dungeon", "--seed", 1, "--name", name, "--password", "all the way") as bot:
        lines = bot.wait()
    assert lines[-1] == f"finished the dungeon in {len(lines) - 1} battles"

    player = server.connect()
    player.login(name=name, password="all the way")
    journal = player.call("expedition.journal")
    assert [quest["done"] for quest in journal["quests"] if quest["id"] == "the_bottom"] == [True]
    assert journal["expedition"] is None
    assert player.call("expedition.board")["board"][0]["name"] == name
