"""Loadouts, the knacks of the long game, and the practice field."""

import pytest

from harness.battles import Battle, fight
from harness.workshop import advance, by_name, champion

KAEL = 1
# A Colossus as releases before loadouts stored it, who has learned something in four jobs.
VETERAN = {
    "job": "colossus",
    "jobs": {
        job: {"jp_earned": 2000, "abilities": abilities, "boosts": {}}
        for job, abilities in {
            "warden": {"shield_bash": 0, "taunt": 0},
            "brawler": {"lunge": 90},
            "sentinel": {"frost_lance": 140, "sunder": 90},
            "colossus": {"crater": 220},
        }.items()
    },
}


@pytest.fixture
def ada(arena):
    return arena.player("ada")


def kael(player):
    return by_name(player.call("golemist.get"), "Kael")


def practise(player, **params):
    battle = player.call("practice.start", **params)["battle"]
    return Battle(player.expect("battle.started", lambda each: each["battle"] == battle), player)


def fielded(player, name="Kael", **params):
    """The golem's sheet in a real battle, which is given up at once."""
    battle = practise(player, **params)
    battle.command(player, "battle.surrender")
    records = player.call("replay.get", battle=battle.id)["replay"]["records"]
    units = records[0]["events"][0]["setup"]["units"]
    return next(unit["sheet"] for unit in units if unit["sheet"]["name"] == name)


def win(player):
    battle = fight(player, stage="clay_yard", difficulty="easy")
    assert battle.auto_out()["winner"] == 0
    return battle.reward(player)["earned"]


def test_an_older_golem_keeps_all_and_carries_its_two_best_jobs(ada):
    champion(ada, **VETERAN)
    golem = kael(ada)
    assert len(golem["abilities"]) == 6
    assert golem["loadout"] == {"second_job": "sentinel"}
    assert golem["carried"] == fielded(ada)["abilities"] == ["frost_lance", "sunder", "crater"]


def test_an_offer_says_what_it_changes_and_then_does_so(ada):
    champion(ada, **VETERAN)
    choices = {each["id"]: each for each in ada.call("loadout.options", golem=KAEL)["choices"]}
    assert (choices["brawler"]["gains"], choices["brawler"]["loses"]) == (
        ["lunge"],
        ["frost_lance", "sunder"],
    )
    assert (choices["riposte"]["refusal"], choices["riposte"]["teacher"]) == (
        "not_learned",
        "brawler",
    )
    changed = ada.call("loadout.set", golem=KAEL, second_job="brawler", weapon="hammer")
    assert changed["after"] == choices["hammer"]["after"] != changed["before"]
    sheet = fielded(ada)
    assert (sheet["abilities"], sheet["attack"]) == (["lunge", "crater"], "hammer_blow")
    assert (sheet["knacks"], sheet["stats"]) == (["hammer"], changed["after"])


def test_a_skill_fills_an_empty_slot_and_works_in_any_job(ada):
    champion(ada, **VETERAN)
    ada.call("golem.learn", golem=KAEL, skill="riposte")
    ada.call("golem.learn", golem=KAEL, skill="hunker")
    assert kael(ada)["skills"] == ["hunker", "riposte"]
    assert fielded(ada)["knacks"] == ["riposte"]
    ada.call("loadout.set", golem=KAEL, reaction=None)
    assert not fielded(ada).get("knacks")


@pytest.mark.parametrize(
    "change, reason",
    [
        ({"reaction": "hunker"}, "not_learned"),
        ({"passive": "hunker"}, "wrong_slot"),
        ({"movement": "flying"}, "unknown_skill"),
        ({"weapon": "trident"}, "unknown_weapon"),
        ({"weapon": "whip"}, "missing_tag"),
        ({"second_job": "sentinel"}, "missing_tag"),
        ({"job": "colossus"}, "missing_tag"),
    ],
    ids=str,
)
def test_a_refused_loadout_changes_nothing_and_cannot_be_imported(ada, change, reason):
    advance(ada, stages=["clay_yard"])
    export = ada.call("golemist.export")
    assert ada.refusal("loadout.set", golem=KAEL, **{"weapon": "spear", **change}) == reason
    assert ada.call("golemist.export") == export
    export["golems"][0].update(change if "job" in change else {"loadout": change})
    assert ada.refusal("golemist.import", export=export) == "invalid_export"


def test_saved_loadouts_swap_and_outlast_a_crash_and_an_export(arena, ada):
    champion(ada, **VETERAN)
    ada.call("golem.learn", golem=KAEL, skill="dig_in")
    ada.call("loadout.set", golem=KAEL, job="warden", second_job="brawler", weapon="spear")
    wall = ada.call("loadout.save", golem=KAEL, name=" Wall ")["golem"]
    ada.call("loadout.set", golem=KAEL, job="colossus", weapon=None, movement=None)
    for name in "B", "C", "D", "D":
        ada.call("loadout.save", golem=KAEL, name=name)
    assert ada.refusal("loadout.save", golem=KAEL, name="E") == "loadouts_full"
    ada = arena.restart(kill=True).rejoin(ada)
    ada.call("golemist.import", export=ada.call("golemist.export"))
    now = ada.call("loadout.use", golem=KAEL, name="Wall")["golem"]
    assert (now["job"], now["loadout"]) == ("warden", wall["loadout"])
    ada.call("loadout.delete", golem=KAEL, name="Wall")
    assert ada.refusal("loadout.use", golem=KAEL, name="Wall") == "unknown_loadout"


def test_an_old_golem_has_a_fourth_skill_until_it_is_restored(ada):
    champion(ada, **VETERAN, age=110)
    for skill in "riposte", "hunker":
        ada.call("golem.learn", golem=KAEL, skill=skill)
    ada.call("loadout.set", golem=KAEL, extra="hunker")
    assert fielded(ada)["knacks"] == ["riposte", "hunker"]
    ada.call("golem.restore", golem=KAEL)
    assert fielded(ada)["knacks"] == ["riposte"]


def test_an_heir_carries_its_heirloom_in_any_job(ada):
    champion(ada, **VETERAN, age=110)
    ada.call("golem.retire", golem=KAEL)
    heir = ada.call("foundry.forge", form="clockwork", name="Heir", core=KAEL)["golem"]["id"]
    changed = ada.call("loadout.set", golem=heir, job="mage", second_job="warden")
    assert changed["golem"]["carried"] == ["crater"]


def test_a_perk_and_an_oil_give_knacks_and_the_oil_costs_upkeep(ada):
    assert ada.refusal("golem.set_oil", golem=KAEL, oil="quick_oil") == "not_open_yet"
    champion(ada)
    upkeep = ada.call("estate.get")["upkeep"]
    plain, quick = ada.call("loadout.options", golem=KAEL)["oils"][:2]
    ada.call("perk.learn", perk="relay")
    ada.call("golem.set_oil", golem=KAEL, oil=quick["id"])
    assert ada.call("estate.get")["upkeep"] - upkeep == quick["upkeep"] - plain["upkeep"] > 0
    assert fielded(ada)["knacks"] == [quick["id"], "relay"]
    assert fielded(ada, "Lyra")["knacks"] == ["relay"]


def test_a_keepsake_grows_to_its_limit_on_an_errand_and_wears_off_in_battle(ada):
    limit = ada.call("errand.list")["keepsake_battles"]
    champion(ada, stages=4, keepsake={"errand": "hauling", "battles": limit - 1})
    ada.call("party.set", golems=[2, 3])
    ada.call("errand.start", golem=KAEL, errand="hauling")
    win(ada)
    assert "keepsake" in [news["kind"] for news in win(ada)["news"]]
    assert kael(ada)["keepsake"] == {"knack": "strong_back", "battles": limit}
    export = ada.call("golemist.export")
    del export["golems"][0]["errand"]
    export["golems"][0]["keepsake"]["battles"] = 1
    ada.call("golemist.import", export={**export, "party": [1, 2, 3]})
    assert fielded(ada)["knacks"] == ["strong_back"]
    win(ada)
    assert kael(ada)["keepsake"] is None


@pytest.mark.parametrize(
    "loan, member, value",
    [
        ({"lesson": "meteor"}, "abilities", ["shield_bash", "taunt", "meteor"]),
        ({"lesson": "riposte"}, "knacks", ["riposte"]),
        ({"job": "colossus"}, "job", "colossus"),
        ({"weapon": "whip"}, "attack", "whip_lash"),
    ],
    ids=str,
)
def test_the_practice_field_lends_what_is_not_paid_for(ada, loan, member, value):
    before = ada.call("golemist.export")
    assert fielded(ada, golem=KAEL, **loan)[member] == value
    assert ada.call("golemist.export") == before


def test_practice_pays_nothing_uses_nothing_and_outlasts_a_crash(arena, ada):
    champion(ada, stages=1)
    before = ada.call("golemist.export")
    battle = practise(ada)
    assert ada.refusal("practice.start") == "in_battle"
    entry = battle.turn_of(ada)
    potion = next(each for each in battle.options(entry) if each["params"].get("action") == "item")
    battle.command(ada, potion["method"], **potion["params"])
    ada = arena.restart(kill=True).rejoin(ada)
    battle = Battle(ada.expect("battle.started"), ada)
    battle.auto_out()
    assert battle.reward(ada)["withheld"] == "practice"
    assert ada.call("golemist.export") == before


def test_practice_does_not_use_up_the_paid_matches_against_the_ai(ada):
    for _ in range(3):
        fielded(ada)
    ada.call("room.create", mode="versus")
    ada.call("room.add_ai", policy="random")
    ada.take("battle.started")
    ada.call("room.ready")
    battle = Battle(ada.expect("battle.started"), ada)
    battle.auto_out()
    assert battle.reward(ada)["withheld"] is None
