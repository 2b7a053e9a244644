"""Long runs of golemist-bot: the whole campaign, and a ladder."""

import contextlib
import json
import statistics

from harness.bots import Bot
from harness.programs import PATIENCE_SECONDS, wait_until

MOST_CAMPAIGN_BATTLES = 20
# Fewer of the weak, whose matches against each other are by far the longest.
BOTS_WORST_FIRST = {"random": 2, "simple": 3, "tactical": 9}
LEAST_DECIDED = 14


def test_a_new_account_wins_the_campaign_without_grinding(start_server):
    server, name = start_server("--dice-seed", 1), "pilgrim"
    with Bot(server, "--campaign", "--seed", 1, "--name", name, "--password", "a long walk") as bot:
        lines = bot.wait()
    assert lines[-1] == f"finished the campaign in {len(lines) - 1} battles"
    assert len(lines) - 1 <= MOST_CAMPAIGN_BATTLES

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


def test_the_ladder_ranks_the_policies_in_order(timed_server):
    server, onlooker = timed_server, timed_server.player("onlooker")

    def ladder_after(matches):
        server.advance(500)  # so that the queue widens
        ladder = onlooker.call("ladder.get")["ladder"]
        played = sum(each["wins"] + each["losses"] + each["draws"] for each in ladder) // 2
        return ladder if played >= matches else None

    with contextlib.ExitStack() as running:
        bots = [
            running.enter_context(
                Bot(server, "--ranked", "--battles=1000", "--policy", each, "--name", f"{each}-{n}")
            )
            for each, count in BOTS_WORST_FIRST.items()
            for n in range(count)
        ]
        # The weakest bots draw with each other at length, which says nothing of their rank.
        for matches in range(20, 4001, 20):
            ladder = wait_until(lambda: ladder_after(matches), f"{matches} matches")
            decided = [each["wins"] + each["losses"] for each in ladder]
            if matches >= 200 and len(decided) == len(bots) and min(decided) >= LEAST_DECIDED:
                break
        assert min(decided) >= LEAST_DECIDED, ladder
        assert [bot.errors for bot in bots] == [""] * len(bots)

    ratings = [
        statistics.mean(each["rating"] for each in ladder if each["name"].startswith(policy))
        for policy in BOTS_WORST_FIRST
    ]
    assert ratings[0] < ratings[1] < ratings[2], ladder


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
    server, name = start_server("--dice-seed", 1), "delver"
    with Bot(server, "--dungeon", "--seed", 1, "--name", name, "--password", "all the way") as bot:
        lines = bot.wait(seconds=4 * PATIENCE_SECONDS)
    assert lines[-1] == f"finished the dungeon in {len(lines) - 1} battles"

    player = server.connect()
    player.login(name=name, password="all the way")
    journal = player.call("expedition.journal")
    assert [quest["done"] for quest in journal["quests"] if quest["id"] == "the_bottom"] == [True]
    assert journal["expedition"] is None
    assert player.call("expedition.board")["board"][0]["name"] == name
