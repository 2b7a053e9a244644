"""The balance targets, held by seeded simulation. docs/balance.md has the figures."""

import json
from pathlib import Path
from statistics import mean

import pytest

from harness.simulator import built_in, party_file, simulate

STAGES = [stage["id"] for stage in built_in("stages")]
QUESTS = [quest["id"] for quest in built_in("side_quests")]
FIRST, FINAL, LATER = STAGES[0], STAGES[-1], STAGES[4:]
VERSUS_MAPS = [field["id"] for field in built_in("maps") if "rival_starts" in field]
EASY, HARD = ("--difficulty", "easy"), ("--difficulty", "hard")
GREEDY, MASTER = ("--policy", "greedy"), ("--policy", "master")

# For each medal, the difficulty and the seed of a battle in which `master` earns it.
MEDAL_BATTLES = json.loads((Path(__file__).parent / "medal_battles.json").read_text())

# Three casters are not among these: they outrun him.
ONE_ROLE = [
    "clay:colossus clay:colossus magma:colossus",
    "willow:oracle willow:oracle frost:oracle",
]

# Between them, these have every form and every job.
GOOD_PARTIES = [
    ("first_golem", "glass:tempest paper:shade porcelain:brawler"),
    ("first_golem", "clockwork:colossus obsidian:ruinsmith magma:ranger"),
    ("first_golem", "brick:warden straw:alchemist paper:brawler"),
    ("first_golem", "obsidian:sentinel nacre:brawler clockwork:ruinsmith"),
    ("first_golem", "coral:alchemist frost:mender glass:tempest"),
    ("first_golem", "magma:tempest obsidian:mage nacre:oracle"),
    ("first_golem", "chime:tempest porcelain:warden magma:tempest"),
    ("old_bellows", "clay:brawler willow:mender glass:mage"),
    ("old_bellows", "glass:brawler iron:warden straw:brawler"),
    ("the_great_lock", "thumbprint:maker clay:colossus glass:tempest"),
]

# Each is as good as a party gets against the final boss, and they have no form or job in common.
BEST_PARTIES = [
    "glass:ruinsmith paper:brawler paper:brawler",
    "magma:tempest obsidian:mage nacre:oracle",
]


def later_wins(home, battles, *flags):
    return mean(simulate(home, stage, battles, *flags)["win_rate"] for stage in LATER)


@pytest.mark.parametrize("players", [1, 2])
def test_the_first_stage_forgives_plain_attacks_but_is_a_threat(tmp_path, players):
    def wins(policy):
        return simulate(tmp_path, FIRST, 100, "--policy", policy, "--players", players)["wins"]

    assert wins("simple") >= 90
    assert wins("random") < 50


def test_haste_wins_on_easy_and_not_on_normal(tmp_path):
    assert later_wins(tmp_path, 50, *GREEDY, *EASY) >= 0.6
    assert later_wins(tmp_path, 50, *GREEDY) < 0.3


def test_hard_is_too_much_for_auto_battle(tmp_path):
    assert later_wins(tmp_path, 200, *HARD) < 0.4


@pytest.mark.parametrize("stage", LATER)
def test_auto_battle_wins_most_but_not_all_and_friends_fare_alike(tmp_path, stage):
    alone = simulate(tmp_path, stage, 200)
    assert 0.55 <= alone["win_rate"] <= 0.9
    assert alone["attack_share"] < 0.4
    assert sum(alone["medals"]) < 3 * alone["battles"] / 2
    for players in (2, 3, 4):
        together = simulate(tmp_path, stage, 200, "--players", players)
        assert abs(together["win_rate"] - alone["win_rate"]) <= 0.15, players


def test_master_wins_on_hard_with_many_abilities_and_by_reading_intents(tmp_path):
    reports = [simulate(tmp_path, stage, 4, *MASTER, *HARD) for stage in LATER]
    sighted = mean(report["win_rate"] for report in reports)
    assert sighted >= 0.65
    assert all(max(each["uses"].values()) <= 0.35 * each["actions"] for each in reports)
    assert later_wins(tmp_path, 2, *MASTER, *HARD, "--blind", "intents") <= sighted - 0.15


@pytest.mark.parametrize("stage", STAGES + QUESTS)
def test_every_medal_can_be_earned(tmp_path, stage):
    assert len(MEDAL_BATTLES[stage]) == 3
    for index, (difficulty, seed) in enumerate(MEDAL_BATTLES[stage]):
        flags = "--medal", index + 1, "--difficulty", difficulty, "--seed", seed
        assert simulate(tmp_path, stage, 1, *MASTER, *flags)["medals"][index] == 1, index + 1


def test_at_most_a_third_are_only_about_killing():
    for section in "stages", "side_quests":
        plain = [each for each in built_in(section) if "objective" not in each["fights"][-1]]
        assert len(plain) <= len(built_in(section)) / 3


def test_the_final_boss_needs_tactics(tmp_path):
    assert simulate(tmp_path, FINAL, 100, "--policy", "simple")["win_rate"] < 0.1


def test_the_final_boss_needs_weaknesses(tmp_path):
    report = simulate(tmp_path, FINAL, 12, "--no-weaknesses")
    assert report["losses"] > report["battles"] / 2


@pytest.mark.parametrize("party", ONE_ROLE)
def test_the_final_boss_needs_more_than_tanks_or_healers(tmp_path, party):
    assert simulate(tmp_path, FINAL, 12, "--party", party_file(tmp_path, party))["win_rate"] < 0.5


def test_the_campaign_needs_no_grind_even_on_auto(tmp_path):
    """The bot's career holds `master` to 20 battles. Auto-battle has its losses to replay."""
    report = simulate(tmp_path, FINAL, 1, "--careers", 40)
    assert sum(bar["careers"] for bar in report["finished"] if bar["battles"] <= 28) >= 36


@pytest.mark.parametrize("quest", QUESTS)
def test_a_side_quest_is_won_by_tactics_and_not_by_plain_attacks(tmp_path, quest):
    assert simulate(tmp_path, quest, 40)["win_rate"] >= 0.6
    assert simulate(tmp_path, quest, 20, "--policy", "simple")["win_rate"] < 0.5


@pytest.mark.parametrize("stage, party", GOOD_PARTIES)
def test_a_good_party_beats_its_boss(tmp_path, stage, party):
    assert simulate(tmp_path, stage, 16, "--party", party_file(tmp_path, party))["win_rate"] >= 0.6


def members(party):
    return set(party.replace(":", " ").split())


def test_every_form_and_job_is_in_some_good_party():
    everything = {entry["id"] for entry in built_in("forms") + built_in("jobs")}
    assert set().union(*(members(party) for _, party in GOOD_PARTIES)) == everything


def test_no_form_or_job_is_in_every_best_party(tmp_path):
    assert not set.intersection(*map(members, BEST_PARTIES))
    for party in BEST_PARTIES:
        report = simulate(tmp_path, FINAL, 15, "--party", party_file(tmp_path, party))
        assert report["win_rate"] >= 0.8, party


def test_the_first_side_has_no_advantage(tmp_path):
    reports = [simulate(tmp_path, FIRST, 130, "--versus", field) for field in VERSUS_MAPS]
    first, second = (sum(report[key] for report in reports) for key in ("wins", "losses"))
    assert 0.45 < first / (first + second) < 0.55
    assert sum(report["draws"] for report in reports) < 0.1 * 130 * len(reports)
