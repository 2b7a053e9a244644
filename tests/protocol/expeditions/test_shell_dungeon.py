"""The shell dungeon, as the server plays it."""

import pytest

from harness.dungeon import gold

PLACE = "c0ffee"


def types(view):
    return [entry["type"] for entry in view["log"]]


def test_shell_fights_by_itself_banks_at_home_and_takes_no_seat(dungeon):
    server = dungeon()
    ada = server.player("ada")
    shell = server.rejoin(ada, seat=False)
    assert shell.refusal("expedition.fight") == "at_home"
    view = shell.call("expedition.step", depth=1, place=PLACE, key="once")
    assert types(view)[:2] == ["encounter", "victory"] and "quest" in types(view)
    assert shell.call("expedition.step", depth=1, place=PLACE, key="once") == view

    server.restart(kill=True)
    shell = server.rejoin(ada, seat=False)
    assert shell.call("expedition.get", shell=True) == {**view, "log": []}
    purse = gold(shell)
    assert shell.call("expedition.step", depth=0, place="0")["ending"] == "home"
    assert gold(shell) == purse + view["members"][0]["gold"]
    assert shell.call("expedition.board")["board"][0]["shell"]


def test_shell_wipe_leaves_a_tombstone_in_that_directory(dungeon):
    ada = dungeon().player("ada")
    carried = ada.call("expedition.step", depth=1, place="01")["members"][0]["gold"]
    wiped = ada.call("expedition.step", depth=2, place=PLACE)
    assert (wiped["ending"], wiped["depth"]) == ("wiped", 0)
    for place, found in (("02", 0), (PLACE, carried)):
        ada.call("expedition.step", depth=2, place=place, approach="force")
        assert ada.call("expedition.search")["members"][0]["gold"] == found


def test_nothing_attacks_in_the_shell_during_another_battle_and_no_path_is_taken(dungeon):
    ada = dungeon().player("ada")
    ada.call("room.create", mode="campaign")
    ada.call("room.ready")
    assert "encounter" not in types(ada.call("expedition.step", depth=2, place=PLACE))
    assert ada.refusal("expedition.fight") == "in_battle"
    assert ada.refusal("expedition.create") == "in_battle"
    assert ada.refusal("expedition.step", depth=1, place="/home/ada") == "invalid_params"


@pytest.mark.parametrize("way", ["forced", "skipping", "during_a_battle"])
def test_climb_that_runs_no_risk_leaves_the_load_in_a_tombstone(dungeon, way):
    ada = dungeon().player("ada")
    carried = ada.call("expedition.step", depth=1, place="01")["members"][0]["gold"]
    below = ada.call("expedition.step", depth=2, place=PLACE, approach="force")
    assert below["members"][0]["gold"] == carried > 0
    purse = gold(ada)
    if way == "during_a_battle":
        ada.call("room.create", mode="campaign")
        ada.call("room.ready")
    if way != "skipping":
        approach = "force" if way == "forced" else "fight"
        ada.call("expedition.step", depth=1, place="01", approach=approach)
    assert ada.call("expedition.step", depth=0, place="0")["ending"] == "home"
    assert gold(ada) == purse
    (tombstone,) = ada.call("expedition.journal")["tombstones"]
    assert (tombstone["place"], tombstone["gold"]) == (PLACE, carried)


def test_last_step_home_banks_even_when_forced(dungeon):
    ada = dungeon().player("ada")
    carried = ada.call("expedition.step", depth=1, place="01")["members"][0]["gold"]
    purse = gold(ada)
    ada.call("expedition.step", depth=0, place="0", approach="force")
    assert gold(ada) == purse + carried
