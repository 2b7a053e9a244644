"""Quests, tombstones and the deepest descent travel with an exported Golemist."""

import json

import pytest

from harness.dungeon import set_out


@pytest.fixture
def ada(dungeon):
    """Has won a fight, completed a quest and left a tombstone."""
    ada = dungeon("--allow-imports").player("ada")
    ada.call("expedition.step", depth=1, place="01")
    assert ada.call("expedition.step", depth=2, place="02")["ending"] == "wiped"
    return ada


def test_round_trip_to_another_arena_is_exact(ada, dungeon):
    export, journal = ada.call("golemist.export"), ada.call("expedition.journal")
    assert journal["deepest"] and journal["tombstones"] and journal["quests"][0]["done"]
    friends = dungeon("--allow-imports")
    guest = friends.player("ada")
    newcomers = guest.call("golemist.export")
    guest.call("golemist.import", export=export)
    guest = friends.restart(kill=True).rejoin(guest)
    assert json.dumps(guest.call("golemist.export")) == json.dumps(export)
    assert guest.call("expedition.journal") == journal

    guest.call("golemist.import", export=newcomers)
    assert "dungeon" not in guest.call("golemist.export")


def test_fault_in_the_dungeons_part_refuses_the_whole_import(ada):
    before = ada.call("golemist.export")
    progress = before["dungeon"]
    quest, tombstone = progress["quests"][0], progress["tombstones"][0]
    cheese = [{"id": "cheese", "amount": 1}]
    for change, complaint in [
        ({"quests": [{**quest, "id": "cheese"}]}, "no quest 'cheese'"),
        ({"quests": [quest, quest]}, "twice"),
        ({"tombstones": [{**tombstone, "pieces": cheese}]}, "no item 'cheese'"),
        ({"tombstones": [{**tombstone, "place": "/home/ada"}]}, "place"),
        ({"tombstones": [tombstone] * 9}, "tombstones"),
        ({"deepest": {**progress["deepest"], "depth": 100}}, "depth"),
    ]:
        export = {**before, "gold": 9999, "dungeon": {**progress, **change}}
        error = ada.error("golemist.import", export=export)
        assert error["data"]["reason"] == "invalid_export"
        assert complaint in error["message"]
    emptied = {**before, "dungeon": {**progress, "tombstones": []}}
    ada.call("golemist.import", export=emptied, dry_run=True)
    assert ada.call("golemist.export") == before


def test_the_board_shows_only_what_was_won_in_this_arena(ada, dungeon):
    export = ada.call("golemist.export")
    export["dungeon"]["deepest"].update(depth=99, hardcore=True)
    friends = dungeon("--allow-imports")
    guest = friends.player("guest")
    guest.call("golemist.import", export=export)
    assert guest.call("expedition.board")["board"] == []

    guest.call("expedition.step", depth=1, place="01")
    guest = friends.restart(kill=True).rejoin(guest)
    guest.call("expedition.step", depth=0, place="00")
    guest.call("golemist.import", export=export)
    (entry,) = guest.call("expedition.board")["board"]
    assert (entry["depth"], entry["hardcore"]) == (1, False)


@pytest.mark.parametrize("where", ["floors", "shell"])
def test_nothing_is_imported_below_ground(ada, where):
    export = ada.call("golemist.export")
    set_out(ada) if where == "floors" else ada.call("expedition.step", depth=1, place="01")
    assert ada.refusal("golemist.import", export=export) == "already_on_expedition"
