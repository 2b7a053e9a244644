"""The balance targets, held by seeded simulation. docs/balance.md has the figures."""

import pytest

from harness.simulator import built_in, party_file, simulate

BOSSES = {enemy["id"] for enemy in built_in("enemies") if enemy.get("traits", {}).get("boss")}
STAGES = [stage["id"] for stage in built_in("stages")]
ORDINARY = [
    stage["id"]
    for stage in built_in("stages")
    if stage["fights"][0]["enemies"][0]["enemy"] not in BOSSES
]
FIRST, FINAL = STAGES[0], STAGES[-1]
VERSUS_MAPS = [field["id"] for field in built_in("maps") if "rival_starts" in field]

ONE_ROLE = [
    "clay:colossus clay:colossus magma:colossus",
    "glass:tempest glass:tempest magma:tempest",
    "willow:oracle willow:oracle frost:oracle",
    "straw:shade straw:shade magma:shade",
]

# Between them, these have every form and every job.
GOOD_PARTIES = [
    ("first_golem", "clay:colossus chime:tempest willow:oracle"),
    ("first_golem", "porcelain:ranger glass:tempest willow:oracle"),
    ("first_golem", "glass:tempest coral:alchemist nacre:alchemist"),
    ("first_golem", "obsidian:mage coral:alchemist magma:ranger"),
    ("glacier_queen", "glass:brawler brick:sentinel paper:brawler"),
    ("glacier_queen", "straw:ranger clay:colossus magma:ranger"),
    ("glacier_queen", "willow:mage frost:mage clockwork:ranger"),
    ("glacier_queen", "willow:oracle clockwork:warden magma:ruinsmith"),
    ("glacier_queen", "willow:oracle iron:mender clay:shade"),
]

# Each is as good as a party gets against the final boss, and they have no form or job in common.
BEST_PARTIES = [
    "clay:colossus glass:tempest willow:oracle",
    "obsidian:mage coral:alchemist magma:ranger",
]


@pytest.mark.parametrize("players", [1, 2])
def test_the_first_stage_forgives(tmp_path, players):
    def wins(policy):
        return simulate(tmp_path, FIRST, 100, "--policy", policy, "--players", players)["wins"]

    assert wins("simple") >= 90
    assert wins("random") >= 50


@pytest.mark.parametrize("stage", ORDINARY)
def test_an_ordinary_fight_takes_four_to_seven_rounds_and_few_plain_attacks(tmp_path, stage):
    report = simulate(tmp_path, stage, 20)
    assert 4 <= report["mean_rounds"] <= 7
    assert report["attack_share"] < 0.4
    assert report["wins"] >= 18


def test_the_final_boss_needs_tactics(tmp_path):
    assert simulate(tmp_path, FINAL, 100, "--policy", "simple")["win_rate"] < 0.1
    tactical = simulate(tmp_path, FINAL, 30)
    assert tactical["win_rate"] >= 0.6
    assert tactical["attack_share"] < 0.4


def test_the_final_boss_needs_weaknesses(tmp_path):
    report = simulate(tmp_path, FINAL, 12, "--no-weaknesses")
    assert report["losses"] > report["battles"] / 2


@pytest.mark.parametrize("party", ONE_ROLE)
def test_the_final_boss_needs_more_than_one_role(tmp_path, party):
    assert simulate(tmp_path, FINAL, 12, "--party", party_file(tmp_path, party))["win_rate"] < 0.5


def test_the_campaign_needs_no_grind(tmp_path):
    report = simulate(tmp_path, FINAL, 1, "--careers", 40)
    assert sum(bar["careers"] for bar in report["finished"] if bar["battles"] <= 20) >= 36


@pytest.mark.parametrize("players", [2, 3, 4])
def test_friends_can_beat_every_boss(tmp_path, players):
    for stage in set(STAGES) - set(ORDINARY):
        assert simulate(tmp_path, stage, 4, "--players", players)["wins"] >= 3, stage


@pytest.mark.parametrize("quest", [quest["id"] for quest in built_in("side_quests")])
def test_a_side_quest_is_won_by_tactics_and_not_by_plain_attacks(tmp_path, quest):
    assert simulate(tmp_path, quest, 5)["wins"] >= 3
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
