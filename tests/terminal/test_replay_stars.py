"""Starring replays, and meeting a pruned one, in both front ends."""

from harness.battles import fight
from harness.playing import play_plain
from harness.programs import wait_until
from harness.terminal import ENTER, TAB
from harness.yard import in_lobby


def give_up(player):
    fight(player).command(player, "battle.surrender")
    player.call("room.leave")


def test_a_replay_is_starred_found_under_its_tab_and_unstarred(home, server):
    give_up(server.player("bo"))
    with in_lobby(home, server.address) as ada:
        ada.click(*ada.find("Replays"))
        ada.send(ENTER)
        ada.wait_for("Star it to keep it.")
        ada.send("s")
        ada.wait_for("Kept by your star.")
        ada.send(TAB)
        ada.wait_for("Your starred battles", "bo · ")
        ada.send("s")
        ada.wait_for("Your star is removed.")
    assert server.query("SELECT * FROM replay_stars") == []


def test_plain_mode_stars_one_replay_and_says_that_another_was_pruned(home, start_server):
    server = start_server("--max-replay-kib", 1)
    bo = server.player("bo")
    for _ in range(6):
        give_up(bo)
    wait_until(lambda: not server.query("SELECT 1 FROM replays WHERE battle = 1"), "pruning")
    lines = ["Replays", "6", "s 1"]
    told = play_plain(home, "join", server.address, "--name", "ada", lines=lines).stdout
    assert "pruned to make room" in told and "Starred: the arena keeps" in told, told
    assert server.query("SELECT battle FROM replay_stars") == [(6,)]
