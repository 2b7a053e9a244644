"""The balance of ranked teams, which takes minutes. docs/balance.md has the method."""

import pytest

from harness.simulator import search_teams


@pytest.mark.timeout(1800)
def test_nothing_is_in_most_of_the_best_teams_and_each_loses_to_another(tmp_path):
    report = search_teams(tmp_path, steps=100, battles=40)
    assert report["win_rate_against_first"] > 0.55
    for kind in "forms", "jobs", "passives":
        assert max(report[kind].values()) <= 6, report[kind]
    assert all(team["worst_win_rate"] < 0.5 for team in report["teams"][:10])
