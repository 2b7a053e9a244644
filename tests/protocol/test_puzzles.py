"""Intents, objectives, hints, the baton and medals, as a program meets them."""

import re

from harness.battles import events_of, fight
from harness.workshop import advance
from harness.yard import yard_mod


def follow_hint(battle, player, **params):
    hint = player.call("battle.hint", battle=battle.id, **params)
    for order in hint["orders"]:
        if not battle.result:
            battle.command(player, order["method"], **order["params"])
    return hint


def test_hints_alone_win_the_first_stage_and_each_has_a_reason(arena):
    ada = arena.player("ada")
    battle = fight(ada)
    hints = []
    while battle.wait_for_people():
        hints.append(follow_hint(battle, ada))
    assert battle.result["winner"] == 0
    assert all(hint["text"].endswith(".") for hint in hints)
    assert len({hint["reason"] for hint in hints}) > 1
    assert ada.refusal("battle.hint", battle=battle.id) == "battle_over"


def test_hints_that_know_no_element_still_win_the_first_stage(arena):
    ada = arena.player("ada")
    battle = fight(ada)
    assert ada.refusal("battle.hint", battle=battle.id, unknown=[32]) == "invalid_params"
    while battle.wait_for_people():
        follow_hint(battle, ada, unknown=list(range(32)))
    assert battle.result["winner"] == 0


def test_the_first_enemies_show_where_they_will_strike(arena):
    ada = arena.player("ada")
    battle = fight(ada)
    while not events_of(battle.updates, "marked"):
        battle.order(battle.turn_of(ada), "battle.end_turn")
        battle.wait_for_people()
    marks = [unit["mark"] for unit in battle.state()["units"] if unit.get("mark")]
    assert marks and all(mark["tiles"] for mark in marks)


def test_a_medal_pays_once_and_outlasts_a_crash(start_server, tmp_path):
    medals = [{"name": "Swift", "feat": "rounds", "count": 9}]
    medals += [{"name": "Deep", "feat": "plunges", "count": 1}]
    server = start_server(*yard_mod(tmp_path, hp=10, stage={"medals": medals}))
    ada = server.player("ada")

    def win():
        battle = fight(ada, stage="clay_yard")
        battle.play_out()
        return battle.reward(ada)["earned"]

    assert [news["kind"] for news in win()["news"]] == ["medal"]
    ada = server.restart(kill=True).rejoin(ada)
    assert win()["news"] == []
    earned = ada.call("campaign.get")["stages"][0]["medals"]
    assert [(medal["name"], medal["earned"]) for medal in earned] == [
        ("Swift", True),
        ("Deep", False),
    ]


def test_one_more_is_passed_to_a_friend(start_server, tmp_path):
    beside_all = {"enemies": [{"enemy": "dummy", "at": {"x": 1, "y": 1}, "policy": "simple"}]}
    server = start_server(*yard_mod(tmp_path, stage={"fights": [beside_all]}))
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, bo, no_luck=True)
    units = battle.start["units"]
    mage = next(unit for unit in units if "fireball" in unit["abilities"])
    friend = next(unit for unit in units if unit["owner"] not in (None, mage["owner"]))

    def entry():
        return next(each for each in battle.wait_for_people() if each["unit"] == mage["id"])

    def order(method, **params):
        return battle.order(entry(), method, **params)

    order("battle.act", action="ability", ability="fireball", target={"x": 1, "y": 1})
    passed = order("battle.act", action="pass", target={"x": friend["x"], "y": friend["y"]})
    assert [event["unit"] for event in events_of([passed], "baton_taken")] == [friend["id"]]
    assert battle.state()["units"][friend["id"]]["turn"]["actions_left"] == 2


def test_a_campaign_fight_opens_with_deployment_and_ends_by_its_objective(arena):
    ada = arena.player("ada")
    advance(ada, level=2, stages=["clay_yard"])
    battle = fight(ada, stage="cinder_gate", placement=True)
    assert battle.start["round"] == 0 and battle.start["setup"]["objective"]["kind"] == "hold"
    assert "coming" in {unit["condition"] for unit in battle.start["units"]}
    assert {entry["owner"] for entry in battle.start["open"]} == {"ada"}
    assert battle.auto_out()["winner"] == 0
    held = [event["side"] for event in events_of(battle.updates, "held")]
    assert (battle.result["ending"], held.count(0)) == ("objective", 3)


def test_only_the_first_stages_hints_tell_a_foes_element(server):
    content = server.connect().call("content.get")
    element = "|".join(each["id"] for each in content["elements"])
    names = {each["id"]: each["name"].split()[-1] for each in content["enemies"]}
    for stage in content["stages"][1:]:
        foes = "|".join(names[e["enemy"]] for each in stage["fights"] for e in each["enemies"])
        telling = rf"\b(is|stay) ({element})\b|\b({element}) \w+ ({foes})"
        for hint in stage.get("hints", []):
            assert not re.search(telling, hint, re.IGNORECASE), hint
