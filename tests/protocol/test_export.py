"""Export and import between real servers, and what sleeps while a mod is away."""

import json

from harness.programs import ROOT
from harness.workshop import advance, advanced, by_name


def test_round_trip_to_another_arena_is_exact(start_server):
    ada = start_server("--allow-imports").player("ada")
    advance(ada, gold=2000, jp=450, level=4, stages=["clay_yard"])
    ada.call("golem.learn", golem=2, ability="gust")
    ada.call("shop.buy", item="armor", golem=1)
    ada.call("shop.buy", item="sage_ring", golem=2)
    ada.call("foundry.forge", form="straw", name="案山子")
    ada.call("foundry.scrap", golem=3)
    export = ada.call("golemist.export")

    friends = start_server("--allow-imports")
    guest = friends.player("ada")
    guest.call("golemist.import", export=export)
    friends.restart(kill=True)
    guest = friends.rejoin(guest)
    assert json.dumps(guest.call("golemist.export")) == json.dumps(export)
    assert guest.call("golemist.get") == ada.call("golemist.get")


def test_public_server_refuses_imports_and_says_how_to_allow_them(server):
    ada = server.player("ada")
    assert ada.call("golemist.get")["can_import"] is False
    error = ada.error("golemist.import", export=ada.call("golemist.export"))
    assert error["data"]["reason"] == "imports_disabled"
    assert "--allow-imports" in error["message"]


def test_import_is_all_or_nothing(start_server):
    ada = start_server("--allow-imports").player("ada")
    before = ada.call("golemist.export")
    rich = advanced(ada.call("golemist.export"), gold=9999)
    assert ada.call("golemist.import", export=rich, dry_run=True)["gold"] == 9999
    rich["golems"][-1]["form"] = "cheese"
    for document, complaint in [
        (rich, "no form 'cheese'"),
        ({**before, "version": 2}, "newer release"),
        ({**before, "golems": before["golems"] * 5}, "golems"),
        ({**before, "gold": 1e300}, "gold"),
        ({}, "not an exported Golemist"),
    ]:
        error = ada.error("golemist.import", export=document)
        assert error["data"]["reason"] == "invalid_export"
        assert complaint in error["message"]
    assert ada.call("golemist.export") == before


def test_import_keeps_the_accounts_name(start_server):
    arena = start_server("--allow-imports")
    export = arena.player("ada").call("golemist.export")
    assert arena.player("bo").call("golemist.import", export=export)["name"] == "bo"


def test_example_in_the_manual_imports(start_server):
    manual = (ROOT / "docs" / "protocol.md").read_text()
    example = json.loads(manual.split("```json")[1].split("```")[0])
    ada = start_server("--allow-imports").player("ada")
    ada.call("golemist.import", export=example)
    assert ada.call("golemist.export") == example


def test_golem_of_a_removed_mod_sleeps_and_wakes_with_it(start_server, tmp_path):
    clay = json.loads((ROOT / "common" / "data" / "forms.json").read_text())["forms"][0]
    mod = tmp_path / "mod"
    mod.mkdir()
    (mod / "forms.json").write_text(json.dumps({"format": 1, "forms": [{**clay, "id": "cheese"}]}))
    arena = start_server("--content", mod)
    ada = arena.player("ada")
    brie = ada.call("foundry.forge", form="cheese", name="Brie")["golem"]
    ada.call("party.set", golems=[brie["id"], 2, 3])

    modded_flags, arena.flags = arena.flags, arena.flags[2:]
    ada = arena.restart().rejoin(ada)
    assert by_name(ada.call("golemist.get"), "Brie")["asleep"]
    assert ada.refusal("golem.set_job", golem=brie["id"], job="brawler") == "golem_asleep"
    ada.call("shop.buy", item="potion")  # stores the Golemist again, without the mod

    arena.flags = modded_flags
    ada = arena.restart().rejoin(ada)
    assert by_name(ada.call("golemist.get"), "Brie") == brie
