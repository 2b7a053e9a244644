"""The search for the best ranked teams. tests/release holds its targets."""

from harness.simulator import search_teams


def test_a_short_search_ranks_and_counts_teams_that_may_play(tmp_path, server):
    report = search_teams(tmp_path, steps=1, battles=2)
    rates = [team["win_rate"] for team in report["teams"]]
    assert rates == sorted(rates, reverse=True) and rates[0] > rates[-1]
    best = [team["golems"] for team in report["teams"][:10]]
    for job, count in report["jobs"].items():
        assert count == sum(any(job in golem.values() for golem in team) for team in best)
    ada = server.player("ada")
    for team in report["teams"]:
        ada.call("team.set", golems=team["golems"])
