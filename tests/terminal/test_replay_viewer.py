"""Listing, saving, watching and verifying replays."""

import json
import subprocess

import pytest

from harness.battles import fight
from harness.playing import play_plain
from harness.programs import PATIENCE_SECONDS, program
from harness.terminal import CTRL_U, END, ENTER, LEFT, RIGHT, TAB, golemist, player_environment
from harness.yard import in_lobby, wait_match, yard_mod


@pytest.fixture
def fought(start_server, tmp_path):
    """A server on which bo has won a battle of several rounds, and its replay."""
    server = start_server(*yard_mod(tmp_path, hp=300))
    bo = server.player("bo")
    battle = fight(bo)
    battle.order(battle.turn_of(bo), "battle.act", action="defend")
    battle.auto_out()
    return server, bo.call("replay.get", battle=battle.id)["replay"]


def saved(home, replay):
    (home / "replay.json").write_text(json.dumps(replay))
    return str(home / "replay.json")


def run_replay(home, *arguments):
    return subprocess.run(
        [program("golemist"), "replay", *arguments],
        env=player_environment(home),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )


def test_replay_is_listed_watched_saved_and_verified(home, fought):
    server, replay = fought
    path = home / "kept.json"
    with in_lobby(home, server.address) as ada:
        ada.click(*ada.find("Replays"))
        ada.send(ENTER)
        ada.wait_for("bo · Practice")
        ada.send(ENTER)
        ada.wait_for("Command 0 of")
        for outcome in "Saved.", "exists already":
            ada.send("s")
            ada.wait_for("Save the replay")
            ada.send(f"{CTRL_U}{path}{ENTER}")
            ada.wait_for(outcome)
    assert json.loads(path.read_text()) == replay
    assert run_replay(home, path, "--verify").returncode == 0


def test_viewer_steps_seeks_plays_and_changes_speed(home, fought):
    with golemist(home, "replay", saved(home, fought[1])) as viewer:
        last = wait_match(viewer, r"Command 0 of (\d+) ")[1]
        viewer.send(RIGHT)
        viewer.wait_for("Command 1 of", "Kael defends.")
        viewer.send(LEFT)
        viewer.wait_for("Command 0 of")
        viewer.wait_gone("Kael defends.")
        viewer.send("]")
        viewer.wait_for("Round 2")
        viewer.send("[")
        viewer.wait_for("Round 1")
        viewer.send(TAB)
        viewer.wait_for("· level 1")
        viewer.send(END)
        viewer.wait_for(f"Command {last} of", "Won by bo")
        viewer.send("<++++ ")
        viewer.wait_for("speed ×8")
        viewer.wait_for(f"Command {last} of", "Paused")
        viewer.send("q")
        assert viewer.wait_exit() == 0


def test_plain_viewer_tells_the_battle(home, fought):
    told = play_plain(home, "replay", saved(home, fought[1]), lines=[".", "to the end"]).stdout
    assert told.index("Kael defends.") < told.index("The battle goes to bo.")


def test_tampering_is_named_and_fails_verification(home, fought):
    replay = fought[1]
    events = (event for record in replay["records"] for event in record["events"])
    next(event for event in events if event["type"] == "damaged")["amount"] += 1
    checked = run_replay(home, saved(home, replay), "--verify")
    assert checked.returncode == 1 and "damaged" in checked.stderr


def test_replay_of_older_rules_plays_and_says_it_cannot_be_verified(home, fought):
    replay = fought[1]
    for record in replay["records"]:
        record["rules"] += 1
    told = play_plain(home, "replay", saved(home, replay), lines=["to the end"]).stdout
    assert "played but not verified" in told and "The battle goes to bo." in told


@pytest.mark.parametrize("contents", [None, "", "{", '{"kind": "golemist_replay"}'])
def test_damaged_file_gets_one_clear_line(home, contents):
    path = home / "broken.json"
    if contents is not None:
        path.write_text(contents)
    failed = run_replay(home, path)
    assert failed.returncode == 1
    assert "broken.json" in failed.stderr and failed.stderr.count("\n") == 1
