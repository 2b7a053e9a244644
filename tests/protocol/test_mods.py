"""A server with the example mod, and what becomes of a player's things when the mod goes."""

from harness.battles import fight
from harness.simulator import EXAMPLE_MOD


def ids(entries):
    return [entry["id"] for entry in entries]


def test_content_is_served_with_the_mod_and_its_prices(start_server):
    content = start_server("--content", EXAMPLE_MOD).player("ada").call("content.get")
    assert "beekeeper" in ids(content["jobs"]) and "twin_fords" not in ids(content["maps"])
    prices = {ability["id"]: ability["jp_cost"] for ability in content["abilities"]}
    assert (prices["gust"], prices["swarm"]) == (50, 50)


def test_what_a_removed_mod_gave_sleeps_until_it_is_back(start_server):
    server = start_server("--content", EXAMPLE_MOD)
    ada = server.player("ada")
    sera = ada.call("golemist.get")["golems"][2]["id"]
    ada.call("foundry.forge", form="wax", name="Wick")
    ada.call("golem.set_job", golem=sera, job="beekeeper")
    ada.call("shop.buy", item="amber_ring")
    ada.call("golem.equip", golem=sera, ring="amber_ring")
    assert fight(ada).auto_out()["winner"] == 0
    ada.call("golem.learn", golem=sera, job="beekeeper", ability="swarm")
    before = ada.call("golemist.get")

    modded_flags, server.flags = server.flags, server.flags[2:]
    ada = server.restart().rejoin(ada)
    assert [golem["asleep"] for golem in ada.call("golemist.get")["golems"]] == [False] * 3 + [True]
    battle = fight(ada, stage="clay_yard")
    assert "swarm" not in str(battle.start) and "beekeeper" not in str(battle.start)
    ada.call("battle.surrender", battle=battle.id)
    ada.call("golem.rename", golem=sera, name="Sarah")
    ada.call("golem.rename", golem=sera, name="Sera")

    server.flags = modded_flags
    after = server.restart().rejoin(ada).call("golemist.get")
    for key in ("form", "job", "jobs", "abilities", "rings", "stats", "asleep"):
        assert [golem[key] for golem in after["golems"]] == [g[key] for g in before["golems"]]
