"""`golemistd simulate` as a designer uses it. The balance that it shows is in test_balance.py."""

import json
import os
import pty
import subprocess

import pytest

from harness.programs import environment, program, run
from harness.simulator import EXAMPLE_MOD, party_file, simulate


def without_time(report):
    return {key: value for key, value in report.items() if key != "cpu_seconds"}


def test_the_counts_add_up(tmp_path):
    report = simulate(tmp_path, "toll_bridge", 20, "--policy", "greedy", "--difficulty", "easy")
    assert report["wins"] + report["losses"] + report["draws"] == report["battles"] == 20
    assert sum(bar["fights"] for bar in report["rounds"]) == report["fights"] > 20
    rounds = sum(bar["fights"] * bar["rounds"] for bar in report["rounds"])
    assert report["mean_rounds"] == pytest.approx(rounds / report["fights"])
    assert sum(report["uses"].values()) == report["actions"] < report["decisions"]
    assert report["attack_share"] == pytest.approx(report["uses"]["attack"] / report["actions"])


def test_the_interval_is_wilsons(tmp_path):
    report = simulate(tmp_path, "clay_yard", 10, "--policy", "simple")
    assert report["wins"] == 10
    assert report["win_rate_low"] == pytest.approx(0.7225, abs=0.0001)
    assert report["win_rate_high"] == 1


def test_a_seed_decides_everything(tmp_path):
    first, again, other = (
        simulate(tmp_path, "clay_yard", 5, "--policy", "random", "--seed", seed)
        for seed in (7, 7, 8)
    )
    assert without_time(first) == without_time(again)
    assert first["uses"] != other["uses"]


@pytest.mark.parametrize("pace", ["sides", "gauge", "active"])
def test_every_pace_plays_with_four_players_and_no_luck(tmp_path, pace):
    flags = "--pace", pace, "--players", 4, "--no-luck", "--difficulty", "easy"
    report = simulate(tmp_path, "cinder_gate", 1, *flags)
    assert report["wins"] == 1


def test_the_report_reads_well_and_a_terminal_gets_a_progress_bar(tmp_path):
    screen, terminal = pty.openpty()
    finished = subprocess.run(
        [program("golemistd"), "simulate", "--stage=clay_yard", "--battles=4"],
        env=environment(tmp_path),
        stdout=subprocess.PIPE,
        stderr=terminal,
        text=True,
    )
    os.close(terminal)
    assert b"]  25%" in os.read(screen, 4096)
    os.close(screen)
    for part in ("Glass golem, Mage, level 1", "confidence interval", "Rounds in a", "shield_bash"):
        assert part in finished.stdout


def test_a_party_file_is_raised_through_the_earlier_stages(tmp_path):
    party = party_file(tmp_path, "iron:sentinel straw:ranger")
    golems = simulate(tmp_path, "glacier_queen", 1, "--party", party)["party"]
    assert [(golem["form"], golem["job"]) for golem in golems] == [
        ("iron", "sentinel"),
        ("straw", "ranger"),
    ]
    assert "gale_arrow" in golems[1]["abilities"]


def test_an_exported_golemist_is_a_party_too(tmp_path, server):
    path = tmp_path / "ada.json"
    path.write_text(json.dumps(server.player("ada").call("golemist.export")))
    report = simulate(tmp_path, "first_golem", 2, "--party", path)
    assert [golem["level"] for golem in report["party"]] == [1, 1, 1]
    assert report["losses"] == 2


def test_the_other_side_can_be_given_a_policy_and_a_party(tmp_path):
    versus = ("--versus", "proving_ring", "--policy", "simple")
    assert simulate(tmp_path, "old_bellows", 5, *versus, "--enemy-policy", "tactical")["wins"] == 0
    lone = party_file(tmp_path, "willow")
    assert simulate(tmp_path, "old_bellows", 5, *versus, "--enemy-party", lone)["wins"] == 5


def test_a_survey_ranks_parties_and_counts_their_forms(tmp_path):
    report = simulate(tmp_path, "cinder_gate", 2, "--survey", 12)
    ranks = [(-party["win_rate"], party["mean_rounds"]) for party in report["parties"]]
    assert ranks == sorted(ranks) and len(ranks) == 12
    for form in report["forms"]:
        has = [any(g["form"] == form["id"] for g in party["party"]) for party in report["parties"]]
        assert (form["parties"], form["among_best"]) == (sum(has), sum(has[:10]))


def test_a_mods_stage_can_be_played(tmp_path):
    assert simulate(tmp_path, "orchard", 5, "--content", EXAMPLE_MOD)["party"][0]["level"] == 2


@pytest.mark.parametrize(
    "flags, cause",
    [
        ([], "--stage"),
        (["--stage", "clay_yrd"], 'did you mean "clay_yard"'),
        (["--stage", "clay_yard", "--battles", "0"], "--battles"),
        (["--stage", "clay_yard", "--policy", "clever"], "tactical"),
        (["--stage", "clay_yard", "--versus", "clay_yard"], "proving_ring"),
        (["--stage", "clay_yard", "--enemy-party", "x"], "needs --versus"),
        (["--stage", "clay_yard", "--survey", "2", "--careers", "2"], "own parties"),
    ],
)
def test_wrong_usage_says_what_is_right(tmp_path, flags, cause):
    finished = run("golemistd", "simulate", *flags, home=tmp_path)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert cause in finished.stderr


@pytest.mark.parametrize(
    "party, cause",
    [
        ("cley", 'did you mean "clay"'),
        ("clay:tempest", "No player could have that Clay golem as Tempest"),
        ("frost", "No player could have that Frost golem"),
        ("clay clay clay clay", "at most 3"),
        ("", "party"),
    ],
)
def test_an_impossible_party_is_refused_with_its_file(tmp_path, party, cause):
    path = party_file(tmp_path, party)
    finished = run("golemistd", "simulate", "--stage=cinder_gate", "--party", path, home=tmp_path)
    assert finished.returncode == 1
    assert f"{path}: " in finished.stderr and cause in finished.stderr
