"""`golemistd delve`, and the balance of the dungeon that it measures.

The targets for `master` take minutes, and are in the release suite."""

from harness.simulator import delve


def test_one_more_floor_stops_paying_and_later_for_a_stronger_party(tmp_path):
    flags = "--runs", 12, "--drafting", "random"
    weak, strong = (delve(tmp_path, "--level", level, *flags) for level in (1, 10))
    assert weak["floors"][0]["expected_gain"] > 0
    assert 2 < weak["first_losing_depth"] < strong["first_losing_depth"]


def test_last_boss_stops_some_parties_fresh_from_the_campaign_and_not_all(tmp_path):
    flags = "--level", 15, "--depth", 17, "--last-depth", 20, "--drafting", "random"
    floor = delve(tmp_path, *flags, "--runs", 30)["floors"][-1]
    assert floor["depth"] == 20 and 0 < floor["cleared"] < floor["entered"]


def test_relics_win_runs_and_ascension_loses_them(tmp_path):
    def wins(*flags):
        return delve(tmp_path, "--to-boss", "--runs", 60, "--drafting", *flags)["wins"]

    with_relics = wins("random")
    assert wins("none") < with_relics
    assert wins("random", "--ascension", 10) < with_relics


def test_same_seed_gives_the_same_report(tmp_path):
    flags = "--runs", 2, "--last-depth", 1
    first, again, other = (delve(tmp_path, *flags, "--seed", seed) for seed in (7, 7, 8))
    assert first == again != other


def test_friends_stand_nearly_as_good_a_chance_as_one_player_or_a_better(tmp_path):
    flags = "--to-boss", "--runs", 40, "--level", 4, "--drafting", "random"
    alone, *together = (delve(tmp_path, *flags, "--players", count)["wins"] for count in (1, 2, 3))
    assert min(together) >= alone * 2 / 3 > 0
