"""What 500 battles of each way of playing must show. The simulator is seeded, so these hold."""

import json

import pytest

from harness.programs import run

BUILDERS = ["steward", "devoted", "tycoon"]
WAYS = [*BUILDERS, "reckless", "pauper"]


@pytest.fixture(scope="module")
def careers(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    finished = {way: run("golemistd", "career", "--way", way, "--json", home=home) for way in WAYS}
    assert [each.stderr for each in finished.values()] == [""] * len(WAYS)
    return {way: json.loads(each.stdout) for way, each in finished.items()}


@pytest.mark.parametrize("way", WAYS)
def test_nobody_gets_stuck(careers, way):
    career = careers[way]
    assert sum(period["battles"] for period in career["periods"]) == 500
    assert 0 < career["campaign_won_at"] <= 100
    assert career["longest_losing_run"] <= 6
    assert all(period["wins"] >= 25 for period in career["periods"])


@pytest.mark.parametrize("way", BUILDERS)
def test_gold_keeps_its_use(careers, way):
    periods = careers[way]["periods"]
    assert periods[-1]["purse"] < sum(period["earned"] for period in periods) / 5
    assert all(sum(period["spent"].values()) > period["earned"] / 3 for period in periods)


@pytest.mark.parametrize("way", [*BUILDERS, "reckless"])
def test_every_coin_is_accounted_for(careers, way):
    periods = careers[way]["periods"]
    for before, after in zip(periods, periods[1:]):
        assert after["purse"] == before["purse"] + after["earned"] - sum(after["spent"].values())


@pytest.mark.parametrize("way", WAYS)
def test_lives_end_long_after_the_campaign_and_never_by_surprise(careers, way):
    career = careers[way]
    assert career["first_end_at"] > career["campaign_won_at"]
    assert career["shortest_notice"] >= 7


def test_rest_lengthens_lives(careers):
    assert careers["steward"]["first_end_at"] > 2 * careers["devoted"]["first_end_at"]


def test_heirs_grow_stronger_but_level_off(careers):
    inherited = careers["pauper"]["inherited_hp"]  # who has no perk that changes a core midway
    gains = [later - earlier for earlier, later in zip(inherited, inherited[1:])]
    assert len(gains) >= 4 and min(gains) > 0
    assert gains == sorted(gains, reverse=True) and gains[-1] < gains[0] / 5


def test_report_is_readable_and_the_same_for_a_seed(tmp_path):
    def career(*flags):
        return run("golemistd", "career", *flags, home=tmp_path)

    report = career("--battles", 10).stdout
    assert "Upkeep" in report and "The campaign was not won." in report
    assert career("--battles", 10).stdout == report
    assert career("--way", "stewart").returncode == 2
