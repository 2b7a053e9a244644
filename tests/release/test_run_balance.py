"""The balance of runs, which takes minutes. docs/balance.md has the method."""

import pytest

from harness.simulator import delve

pytestmark = pytest.mark.timeout(3600)


def runs(home, count, policy, *flags):
    return delve(home, "--to-boss", "--runs", count, "--policy", policy, *flags)


def share_won(report):
    return report["wins"] / report["runs"]


def test_thought_wins_most_runs_in_many_ways_and_luck_far_fewer(tmp_path):
    thoughtful = runs(tmp_path, 120, "master")
    at_random = runs(tmp_path, 120, "master", "--drafting", "random")
    assert 0.6 <= share_won(thoughtful) <= 0.85
    assert share_won(thoughtful) - share_won(at_random) >= 0.25
    assert len(thoughtful["builds"]) >= 6
    for name, relic in thoughtful["relics"].items():
        assert relic["taken"] > 0 and relic["in_wins"] <= 0.4 * thoughtful["wins"], name


def test_the_top_ascension_stops_master(tmp_path):
    assert share_won(runs(tmp_path, 40, "master", "--ascension", 10)) < 0.25


def test_greedy_seldom_finishes(tmp_path):
    assert share_won(runs(tmp_path, 40, "greedy")) < 0.15
