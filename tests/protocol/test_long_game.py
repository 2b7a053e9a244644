"""The long game through the protocol, with real battles between its steps."""

import pytest

from harness.battles import fight
from harness.workshop import advance, by_name, champion


@pytest.fixture
def ada(arena):
    return arena.player("ada")


def win(player, stage="clay_yard"):
    battle = fight(player, stage=stage, difficulty="easy")
    assert battle.auto_out()["winner"] == 0
    return battle.reward(player)["earned"]


def kinds(earned):
    return [news["kind"] for news in earned["news"] if news["kind"] != "medal"]


def life_of(player):
    return player.call("content.get")["long_game"]["life"]


def test_parts_open_one_at_a_time_and_none_in_the_first_stages(ada):
    stages = [stage["stage"] for stage in ada.call("campaign.get")["stages"]]
    counts = [len(advance(ada, stages=[stage])["features"]) for stage in stages]
    assert counts[:3] == [0, 0, 0]
    assert {later - earlier for earlier, later in zip(counts, counts[1:])} == {0, 1}
    assert counts[-1] == len(ada.call("estate.get")["features"]) == 7


def test_errand_brings_gold_from_the_battles_fought_meanwhile(arena, ada):
    champion(ada, stages=4)
    grit = ada.call("foundry.forge", form="clay", name="Grit")["golem"]["id"]
    hauling = ada.call("errand.list")["golems"][0]["errands"][0]
    assert ada.refusal("errand.start", golem=1, errand="hauling") == "in_party"
    ada.call("errand.start", golem=grit, errand="hauling")
    assert ada.refusal("party.set", golems=[grit]) == "on_errand"
    for _ in range(hauling["battles"] - 1):
        assert kinds(win(ada)) == []
    ada = arena.restart(kill=True).rejoin(ada)
    before = ada.call("golemist.get")
    assert by_name(before, "Grit")["errand"]["gold"] > 0
    earned = win(ada)
    assert kinds(earned) == ["errand"]
    assert ada.call("golemist.get")["gold"] == before["gold"] + earned["gold"]
    assert ada.call("errand.stop", golem=grit)["golem"]["errand"] is None


def test_upgrades_add_berths_training_and_forms(ada):
    assert ada.refusal("upgrade.buy", upgrade="lean_to") == "not_open_yet"
    champion(ada, gold=50000)
    berths = ada.call("foundry.list")["berths"]
    ada.call("upgrade.buy", upgrade="lean_to")
    assert ada.call("foundry.list")["berths"] > berths

    assert ada.refusal("foundry.forge", form="porcelain") == "missing_tag"
    ada.call("upgrade.buy", upgrade="glazing_kiln")
    golem = ada.call("foundry.forge", form="porcelain")["golem"]["id"]
    assert ada.refusal("errand.start", golem=golem, errand="sparring") == "missing_tag"
    bought = ada.call("upgrade.buy", upgrade="sparring_yard", key="k")
    assert ada.call("upgrade.buy", upgrade="sparring_yard", key="k") == bought
    ada.call("errand.start", golem=golem, errand="sparring")


def test_perks_cost_points_and_can_be_chosen_again(ada):
    champion(ada)
    assert ada.call("perk.list")["points"] == 12
    assert ada.refusal("perk.learn", perk="keen_eye") == "missing_tag"
    assert ada.call("perk.learn", perk="haggler")["perk_points"] < 12
    assert ada.refusal("perk.learn", perk="haggler") == "already_owned"
    assert ada.call("estate.get")["benefits"]["gold_percent"] > 0
    assert ada.call("perk.reset") == {
        "gold": 10000 - ada.call("perk.list")["reset_price"],
        "perk_points": 12,
    }


def test_there_are_never_enough_points_for_every_perk(ada):
    content = ada.call("content.get")
    wins = len(content["stages"]) + len(content["side_quests"])
    assert sum(perk["price"] for perk in content["perks"]) > wins


def test_side_quest_earns_a_rank_which_lowers_prices_and_sells_forms(ada):
    champion(ada, gold=50000)
    prices = ada.call("shop.list")
    guilds = ada.call("guild.list")["guilds"]
    assert len(guilds) == 3 and all(len(guild["quests"]) >= 4 for guild in guilds)
    guild = guilds[0]
    ware = next(u for u in ada.call("upgrade.list")["upgrades"] if u["guild"] == guild["guild"])
    assert ware["refusal"] == "missing_tag"

    assert "rank" in kinds(win(ada, guild["quests"][0]["stage"]))
    after = ada.call("guild.list")["guilds"][0]
    assert (after["rank"], after["quests"][1]["open"]) == (1, True)
    ada.call("upgrade.buy", upgrade=ware["id"])
    ada.call("foundry.forge", form=ware["forms"][0])

    def total(shop):
        wares = shop["consumables"] + shop["rings"]
        return sum(ware["price"] for ware in wares) + shop["gear"][0]["cost"]

    assert total(ada.call("shop.list")) < total(prices)


def test_larger_party_fights_as_far_as_its_spirit_goes(ada):
    champion(ada)
    extra = [ada.call("foundry.forge", form="clay")["golem"]["id"] for _ in range(2)]
    ada.call("party.set", golems=[1, 2, 3, *extra])
    golemist = ada.call("golemist.get")
    assert golemist["spirit"] <= golemist["spirit_cap"]
    assert len(win(ada)["golems"]) == 5

    export = ada.call("golemist.export")
    for golem in export["golems"][:1] + export["golems"][3:]:
        golem["jobs"]["warden"]["jp_earned"] = 2000
        golem["job"] = "sentinel"
    golemist = ada.call("golemist.import", export=export)
    assert golemist["spirit"] > golemist["spirit_cap"]
    assert len(win(ada)["golems"]) == 4


def test_life_ends_after_its_warnings_and_its_core_makes_an_heir(arena, ada):
    champion(ada, age=life_of(ada)["lifespan"] - 2)
    assert by_name(ada.call("golemist.get"), "Kael")["life"]["ending"]
    assert kinds(win(ada)) == ["upkeep", "ending"]
    earned = win(ada)
    assert kinds(earned) == ["upkeep", "farewell"]
    assert earned["golems"][0]["name"] == "Kael"

    ada = arena.restart(kill=True).rejoin(ada)
    (kael,) = ada.call("hall.list")["golems"]
    assert len(win(ada)["golems"]) == 2
    assert ada.refusal("foundry.forge", form="glass", core=1, ability="heal") == "not_in_core"
    assert ada.refusal("foundry.forge", form="glass", ability="taunt") == "invalid_params"
    heir = ada.call("foundry.forge", form="glass", core=kael["id"], ability="taunt")["golem"]
    assert (heir["generation"], heir["heritage"]) == (2, kael["core"]["stats"])
    assert "taunt" in heir["abilities"]
    assert ada.refusal("foundry.forge", form="glass", core=kael["id"]) == "unknown_core"


def test_export_carries_the_whole_long_game(arena, ada):
    champion(ada, gold=50000, age=life_of(ada)["lifespan"] - 1, fatigue=3)
    assert ada.refusal("golem.retire", golem=2) == "too_young"
    ada.call("golem.restore", golem=1)
    restored = ada.call("golemist.export")
    ada.call("golem.retire", golem=1)
    retired = ada.call("golemist.export")
    heir = ada.call("foundry.forge", form="glass", core=1)["golem"]["id"]
    ada.call("party.set", golems=[2, 3])
    ada.call("errand.start", golem=heir, errand="drills")
    ada.call("perk.learn", perk="tutor")
    win(ada, ada.call("guild.list")["guilds"][0]["quests"][0]["stage"])

    bo = arena.player("bo")
    for export in [restored, retired, ada.call("golemist.export")]:
        bo.call("golemist.import", export=export)
        assert bo.call("golemist.export") == {**export, "name": "bo"}


def test_import_refuses_a_long_game_that_could_not_have_happened(ada):
    champion(ada, stages=1)
    export = ada.call("golemist.export")
    kael, *others = export["golems"]
    away = {"id": "hauling", "battles": 0, "gold": 0, "xp": 0, "jp": 0}
    for change, complaint in [
        ({"tags": export["tags"] + ["perk_tutor"]}, "more points"),
        ({"tags": export["tags"] + ["upgrade_cart"]}, "upgrade_notice_board"),
        ({"tags": export["tags"] + ["guild_hearth_1"]}, "more standing"),
        ({"guilds": {"thieves": 5}}, "no guild"),
        ({"golems": [{**kael, "heritage": {"hp": 100}}, *others]}, "no heir"),
        ({"golems": [{**kael, "errand": away}, *others]}, "both in the party"),
    ]:
        assert complaint in ada.error("golemist.import", export={**export, **change})["message"]


def test_host_can_turn_ageing_off(start_server):
    ada = start_server("--allow-imports", "--no-ageing").player("ada")
    lifespan = life_of(ada)["lifespan"]
    assert "age" not in champion(ada, age=lifespan - 1)["features"]
    assert kinds(win(ada)) == ["upkeep"]
    assert by_name(ada.call("golemist.get"), "Kael")["life"] is None
    assert ada.call("golemist.export")["golems"][0]["age"] == lifespan - 1
