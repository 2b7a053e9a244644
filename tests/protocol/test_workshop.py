"""The Workshop through the protocol: what each method does, and that a refusal changes nothing."""

import unicodedata

import pytest

from harness.battles import Battle
from harness.workshop import advance, by_name, champion


@pytest.fixture
def ada(arena):
    return arena.player("ada")


def golem_id(player, name):
    return by_name(player.call("golemist.get"), name)["id"]


def offer(player, shelf, item):
    return next(each for each in player.call("shop.list")[shelf] if each["item"] == item)


def assert_refused(player, reason, method, **params):
    before = player.call("golemist.export")
    error = player.error(method, **params)
    assert error["data"]["reason"] == reason, (method, params, error)
    assert player.call("golemist.export") == before
    return error


def test_new_golemist_has_a_tank_a_caster_and_a_healer(ada):
    golemist = ada.call("golemist.get")
    assert golemist["name"] == "ada"
    assert [(golem["role"], golem["abilities"]) for golem in golemist["golems"]] == [
        ("tank", ["shield_bash", "taunt"]),
        ("caster", ["fireball", "ice_shard"]),
        ("healer", ["heal", "cure"]),
    ]
    assert golemist["party"] == [golem["id"] for golem in golemist["golems"]]
    for golem in golemist["golems"]:
        assert (golem["level"], golem["xp"], golem["xp_next"]) == (1, 0, 282)
        assert golem["jobs"][golem["job"]] == {"level": 1, "jp": 0, "jp_earned": 0}
        assert {f"job_{job}_1" for job in golem["jobs"]} | set(golemist["tags"]) < set(
            golem["tags"]
        )


def test_gust_costs_50_and_spending_keeps_the_job_level(ada):
    advance(ada, jp=400)
    lyra = ada.call("golem.learn", golem=golem_id(ada, "Lyra"), ability="gust")["golem"]
    assert lyra["jobs"]["mage"] == {"level": 3, "jp": 350, "jp_earned": 400}
    assert "gust" in lyra["abilities"]
    assert {"job_mage_1", "job_mage_2", "job_mage_3"} == {t for t in lyra["tags"] if "mage" in t}


def test_options_foretell_a_boost_and_a_change_of_job(ada):
    advance(ada, jp=2000)
    lyra = golem_id(ada, "Lyra")

    def jobs():
        return {j["job"]: j for j in ada.call("golem.options", golem=lyra)["golems"][0]["jobs"]}

    boost = next(each for each in jobs()["mage"]["lessons"] if each["kind"] == "boost")
    learned = ada.call("golem.learn", golem=lyra, boost=boost["id"])
    assert learned["before"] != learned["after"] == boost["after"]
    foretold = jobs()["brawler"]["after"]
    changed = ada.call("golem.set_job", golem=lyra, job="brawler")
    assert changed["after"] == foretold
    assert changed["golem"]["boosts"] == [boost["id"]]
    assert "fireball" in changed["golem"]["abilities"]


def test_job_tree_says_what_is_missing(ada):
    advance(ada, jp=400)
    lyra = golem_id(ada, "Lyra")
    jobs = {j["job"]: j for j in ada.call("golem.options", golem=lyra)["golems"][0]["jobs"]}
    needs = [(tag["text"], tag["met"]) for tag in jobs["ruinsmith"]["requires"]]
    assert needs == [("Mage 3", True), ("Brawler 2", False)]
    assert "warden" not in jobs
    error = assert_refused(ada, "missing_tag", "golem.set_job", golem=lyra, job="ruinsmith")
    assert error["data"]["tag"] == "job_brawler_2"
    assert "Brawler 2" in error["message"]


def test_purchase_gives_the_stats_that_the_shop_showed(ada):
    advance(ada, gold=5000, level=6, stages=["clay_yard"])
    armor = offer(ada, "gear", "armor")
    bought = ada.call("shop.buy", item="armor", golem=armor["golem"])
    assert (bought["before"], bought["after"]) == (armor["before"], armor["after"])
    assert bought["after"]["defense"] > bought["before"]["defense"]
    assert (bought["golem"]["gear"]["armor"], bought["gold"]) == (6, 5000 - armor["cost"])

    fitting = offer(ada, "rings", "sage_ring")["fittings"][0]
    bought = ada.call("shop.buy", item="sage_ring", golem=fitting["golem"])
    assert bought["before"] != bought["after"] == fitting["after"]


def test_ring_moves_between_golems_and_sells_for_half(ada):
    advance(ada, gold=1000)
    price = ada.call("shop.buy", item="stout_ring", golem=1)["paid"]
    assert_refused(ada, "item_not_held", "shop.sell", item="stout_ring")
    ada.call("golem.unequip", golem=1, slot=0)
    worn = ada.call("golem.equip", golem=2, ring="stout_ring", slot=1)
    assert worn["golem"]["rings"] == [None, "stout_ring"]
    ada.call("foundry.scrap", golem=2)
    assert ada.call("shop.sell", item="stout_ring")["gold"] == 1000 - price + price // 2


def test_forged_golem_waits_on_the_bench_until_it_is_picked(ada):
    listed = next(form for form in ada.call("foundry.list")["forms"] if form["refusal"] is None)
    grit = ada.call("foundry.forge", form=listed["form"], name="Grit")["golem"]
    assert grit["stats"] == listed["stats"]
    assert grit["id"] not in ada.call("golemist.get")["party"]
    ada.call("party.set", golems=[grit["id"], 1])
    assert ada.call("golemist.get")["party"] == [grit["id"], 1]


def test_campaign_opens_a_stage_at_a_time(ada):
    first, second = ada.call("campaign.get")["stages"][:2]
    assert (first["open"], second["open"]) == (True, False)
    advance(ada, stages=[first["stage"]])
    campaign = ada.call("campaign.get")
    assert campaign["next_stage"] == second["stage"]
    assert [(stage["cleared"], stage["open"]) for stage in campaign["stages"][:3]] == [
        (True, True),
        (False, True),
        (False, False),
    ]


def test_each_refusal_has_its_reason_and_changes_nothing(ada):
    advance(ada, gold=0, jp=49)
    lyra = golem_id(ada, "Lyra")
    for reason, method, params in [
        ("not_enough_jp", "golem.learn", {"golem": lyra, "ability": "gust"}),
        ("already_known", "golem.learn", {"golem": lyra, "ability": "fireball"}),
        ("missing_tag", "golem.learn", {"golem": lyra, "ability": "taunt"}),
        ("not_taught", "golem.learn", {"golem": lyra, "ability": "nothing"}),
        ("not_taught", "golem.learn", {"golem": lyra, "boost": "gust"}),
        ("unknown_job", "golem.learn", {"golem": lyra, "ability": "gust", "job": "jester"}),
        ("invalid_params", "golem.learn", {"golem": lyra}),
        ("invalid_params", "golem.learn", {"golem": lyra, "ability": "gust", "boost": "gust"}),
        ("unknown_golem", "golem.learn", {"golem": 2**32 + lyra, "ability": "gust"}),
        ("unknown_job", "golem.set_job", {"golem": lyra, "job": "jester"}),
        ("missing_tag", "golem.set_job", {"golem": lyra, "job": "warden"}),
        ("item_not_held", "golem.equip", {"golem": lyra, "ring": "stout_ring"}),
        ("unknown_item", "golem.equip", {"golem": lyra, "ring": "potion"}),
        ("invalid_params", "golem.unequip", {"golem": lyra, "slot": 2}),
        ("unknown_form", "foundry.forge", {"form": "cheese"}),
        ("missing_tag", "foundry.forge", {"form": "clockwork"}),
        ("unknown_golem", "foundry.scrap", {"golem": 0}),
        ("party_size", "party.set", {"golems": []}),
        ("party_size", "party.set", {"golems": [1] * 64}),
        ("repeated_golem", "party.set", {"golems": [1, 1]}),
        ("unknown_golem", "party.set", {"golems": [2**32 + 1]}),
        ("not_enough_gold", "shop.buy", {"item": "potion"}),
        ("not_enough_gold", "shop.buy", {"item": "armor", "golem": lyra}),
        ("not_in_stock", "shop.buy", {"item": "armor", "golem": lyra, "level": 2}),
        ("missing_tag", "shop.buy", {"item": "phoenix_ring"}),
        ("unknown_item", "shop.buy", {"item": "moon"}),
        ("invalid_params", "shop.buy", {"item": "armor"}),
        ("invalid_params", "shop.buy", {"item": "potion", "count": -1}),
        ("invalid_params", "shop.buy", {"item": "potion", "count": 0.5}),
        ("invalid_params", "shop.buy", {"item": "potion", "count": 2**40}),
        ("invalid_params", "shop.buy", {"item": "potion", "golem": lyra}),
        ("item_not_held", "shop.sell", {"item": "potion", "count": 99}),
        ("item_not_held", "shop.sell", {"item": "weapon", "golem": lyra}),
    ]:
        assert_refused(ada, reason, method, **params)


def test_berths_and_the_last_golem_are_limits(ada):
    for _ in range(ada.call("foundry.list")["berths"] - 3):
        ada.call("foundry.forge", form="clay")
    assert_refused(ada, "workshop_full", "foundry.forge", form="clay")
    *others, last = [golem["id"] for golem in ada.call("golemist.get")["golems"]]
    for golem in others:
        ada.call("foundry.scrap", golem=golem)
    assert_refused(ada, "last_golem", "foundry.scrap", golem=last)
    assert ada.call("golemist.get")["party"] == [last]


def test_workshop_is_shut_during_a_battle(ada):
    advance(ada, gold=1000, jp=400)
    export = ada.call("golemist.export")
    ada.call("room.create", mode="campaign")
    ada.call("room.ready")
    ada.expect("battle.started")
    for method, params in [
        ("golem.learn", {"golem": 2, "ability": "gust"}),
        ("golem.set_job", {"golem": 2, "job": "brawler"}),
        ("golem.rename", {"golem": 2, "name": "Vega"}),
        ("golem.equip", {"golem": 2, "ring": "stout_ring"}),
        ("golem.unequip", {"golem": 2, "slot": 0}),
        ("foundry.forge", {"form": "clay"}),
        ("foundry.scrap", {"golem": 2}),
        ("party.set", {"golems": [2]}),
        ("shop.buy", {"item": "armor", "golem": 2}),
        ("shop.sell", {"item": "potion"}),
        ("golemist.import", {"export": export}),
    ]:
        assert_refused(ada, "in_battle", method, **params)


def test_same_gold_from_two_connections_is_spent_once(arena, ada):
    advance(ada, gold=offer(ada, "rings", "stout_ring")["price"])
    shell = arena.rejoin(ada, seat=False)
    with arena.database_locked():  # so that neither is answered before both have asked
        sent = [(client, client.send("shop.buy", item="stout_ring")) for client in (ada, shell)]
    answers = [client.response(request) for client, request in sent]
    reasons = sorted(each["error"]["data"]["reason"] if "error" in each else "" for each in answers)
    assert reasons == ["", "not_enough_gold"]
    golemist = ada.call("golemist.get")
    assert (golemist["gold"], golemist["items"]["stout_ring"]) == (0, 1)


def test_purchase_sent_again_is_charged_once_even_after_a_crash(arena, ada):
    advance(ada, gold=1000, jp=400)
    requests = [
        ("shop.buy", {"item": "potion", "key": "a"}),
        ("shop.sell", {"item": "ether", "key": "b"}),
        ("golem.learn", {"golem": 2, "ability": "gust", "key": "c"}),
        ("foundry.forge", {"form": "clay", "key": "d"}),
    ]
    first = [ada.call(method, **params) for method, params in requests]
    owned = ada.call("golemist.export")
    assert [ada.call(method, **params) for method, params in requests] == first
    arena.restart(kill=True)
    ada = arena.rejoin(ada)
    assert [ada.call(method, **params) for method, params in requests] == first
    assert ada.call("golemist.export") == owned


def test_every_change_survives_a_crash(arena, ada):
    advance(ada, gold=1000, jp=400)
    for method, params in [
        ("golem.rename", {"golem": 1, "name": "Bo"}),
        ("golem.set_job", {"golem": 2, "job": "brawler"}),
        ("party.set", {"golems": [2, 1]}),
        ("foundry.scrap", {"golem": 3}),
    ]:
        ada.call(method, **params)
        seen = ada.call("golemist.get")
        arena.restart(kill=True)
        ada = arena.rejoin(ada)
        assert ada.call("golemist.get") == seen


def test_names_in_any_script_are_normalised(ada):
    for typed, kept in [
        ("石の番人", "石の番人"),
        ("Глыба", "Глыба"),
        (unicodedata.normalize("NFD", "Éowyn"), "Éowyn"),
        ("  Old   Tom ", "Old Tom"),
        ("'; DROP--\"%s", "'; DROP--\"%s"),
        ("𠮷" * 16, "𠮷" * 16),
    ]:
        assert ada.call("golem.rename", golem=1, name=typed)["golem"]["name"] == kept


def test_bad_names_are_refused(ada):
    for name in ["", "   ", "x" * 17, "a\x1b[2J", "a\nb", "a\u202eb", "\x9b31m", "\u200b"]:
        assert_refused(ada, "invalid_name", "golem.rename", golem=1, name=name)
        assert_refused(ada, "invalid_name", "foundry.forge", form="clay", name=name)


def test_workshop_is_shut_between_a_gauntlets_fights(start_server):
    arena = start_server("--allow-imports")
    ada, bo = arena.player("ada"), arena.player("bo")
    champion(ada)
    champion(bo)
    stages = ada.call("content.get")["stages"]
    gauntlet = next(stage["id"] for stage in stages if len(stage["fights"]) > 1)
    room = ada.call("room.create", mode="campaign", stage=gauntlet, difficulty="easy")
    ada.call("shop.buy", item="potion")
    ada.call("room.ready")
    assert Battle(ada.expect("battle.started"), ada).auto_out()["winner"] == 0

    arena.restart(kill=True)
    ada, bo = arena.rejoin(ada), arena.rejoin(bo)
    error = ada.error("shop.buy", item="potion")
    assert (error["data"]["reason"], "gauntlet" in error["message"]) == ("in_battle", True)
    assert ada.refusal("foundry.forge", form="clay", name="Spare") == "in_battle"
    bo.call("room.join", room=room["room"])
    bo.call("shop.buy", item="potion")
    ada.call("room.leave")
    ada.call("shop.buy", item="potion")
