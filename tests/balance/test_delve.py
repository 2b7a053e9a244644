"""`golemistd delve`, and the balance of the dungeon that it measures."""

import json

from harness.programs import run


def delve(home, *arguments):
    finished = run("golemistd", "delve", "--json", *arguments, home=home)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)


def test_one_more_floor_stops_paying_and_later_for_a_stronger_party(tmp_path):
    weak, strong = (delve(tmp_path, "--level", level, "--runs", 12) for level in (1, 10))
    assert weak["floors"][0]["expected_gain"] > 0
    assert 2 < weak["first_losing_depth"] < strong["first_losing_depth"]


def test_last_boss_stops_some_parties_fresh_from_the_campaign_and_not_all(tmp_path):
    report = delve(tmp_path, "--level", 15, "--depth", 17, "--last-depth", 20, "--runs", 30)
    floor = report["floors"][-1]
    assert floor["depth"] == 20 and 0 < floor["cleared"] < floor["entered"]


def test_same_seed_gives_the_same_report(tmp_path):
    first, again, other = (delve(tmp_path, "--runs", 2, "--seed", seed) for seed in (7, 7, 8))
    assert first == again != other
