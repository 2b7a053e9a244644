"""Gathering in a room, choosing its terms, and staying together from battle to battle."""

import json

import pytest
from harness.battles import Battle, begin, fight, gather


def stage_ids(client):
    return [stage["id"] for stage in client.call("content.get")["stages"]]


def members(client):
    return [(player["name"], player["side"]) for player in client.call("room.get")["players"]]


def test_a_party_stays_together_for_the_next_stage_across_a_restart(server):
    ada, bo = server.player("ada"), server.player("bo")
    first, second = stage_ids(ada)[:2]
    battle = fight(ada, bo, difficulty="easy", no_luck=True)
    assert battle.start["match"]["stage"] == first
    assert battle.auto_out()["next_stage"] == second
    ada.call("room.ready")

    server.restart(kill=True)
    bo = server.rejoin(bo)
    room = bo.expect("room.updated")
    assert (room["stage"], room["last_battle"], room["host"]) == (second, battle.id, "bo")
    assert [player["ready"] for player in room["players"]] == [True, False]
    following = begin(bo)
    assert following.start["match"]["stage"] == second
    assert server.rejoin(ada).expect("battle.started")["battle"] == following.id


def test_a_loss_is_retried_with_room_for_a_latecomer(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada)
    bo.call("room.join", room=battle.start["match"]["room"])
    assert [player["fighting"] for player in bo.call("room.get")["players"]] == [True, False]
    assert ada.refusal("room.ready") == "in_battle"
    bo.call("room.ready")
    battle.command(ada, "battle.surrender")

    retry = begin(ada)
    assert retry.start["match"]["stage"] == battle.start["match"]["stage"]
    assert bo.expect("battle.started")["battle"] == retry.id


def test_versus_fills_the_emptier_side_and_needs_both(server):
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    room = gather(ada, mode="versus")
    ada.call("room.ready")
    assert ada.call("room.get")["battle"] is None
    bo.call("room.join", room=room)
    cy.call("room.join", room=room)
    assert members(ada) == [("ada", 0), ("bo", 1), ("cy", 0)]
    cy.call("room.join", room=room, side=1)
    assert members(ada) == [("ada", 0), ("bo", 1), ("cy", 1)]

    bo.call("room.ready")
    cy.call("room.leave")
    assert [player["name"] for player in ada.expect("battle.started")["players"]] == ["ada", "bo"]


def test_four_play_against_four(server):
    players = [server.player(f"player{number}") for number in range(8)]
    room = gather(*players, mode="versus")
    assert server.player("eve").refusal("room.join", room=room) == "room_full"
    units = begin(*players).start["units"]
    assert sorted(unit["owner"] for unit in units) == [player.name for player in players]


def test_of_two_who_take_the_last_seat_one_is_told_why_not(server):
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    room = gather(ada, seats=2)
    requests = [(player, player.send("room.join", room=room)) for player in (bo, cy)]
    responses = [player.response(request) for player, request in requests]
    assert [each["error"]["data"]["reason"] for each in responses if "error" in each] == [
        "room_full"
    ]
    assert len(members(ada)) == 2


def test_another_room_takes_the_place_of_the_first_but_a_refusal_does_not(server):
    ada = server.player("ada")
    first = gather(ada)
    refusals = {
        "unknown_stage": {"mode": "campaign", "stage": "nowhere"},
        "stage_locked": {"mode": "campaign", "stage": stage_ids(ada)[-1]},
        "unknown_map": {"mode": "versus", "map": "nowhere"},
        "wrong_mode": {"mode": "campaign", "map": "nowhere"},
    }
    for reason, params in refusals.items():
        assert ada.refusal("room.create", **params) == reason
    assert ada.refusal("room.join", room=first + 1) == "unknown_room"
    assert ada.error("room.join")["data"]["field"] == "room"
    assert ada.call("room.get")["room"] == first

    second = gather(ada, mode="versus")
    assert [room["room"] for room in ada.call("room.list")["rooms"]] == [second]
    ada.call("room.leave")
    assert ada.refusal("room.leave") == ada.refusal("room.ready") == "not_in_room"
    assert gather(server.restart().rejoin(ada)) == second + 1


def test_a_create_sent_again_with_its_key_opens_one_room(server):
    ada = server.player("ada")
    assert gather(ada, key="once") == gather(ada, key="once")


def test_only_the_host_configures_and_a_change_makes_everyone_unready(server):
    ada, bo = server.player("ada"), server.player("bo")
    gather(ada, bo)
    bo.call("room.ready")
    assert bo.refusal("room.configure", pace="gauge") == "not_host"
    assert ada.refusal("room.configure", seats=1) == "side_full"
    ada.call("room.configure", pace="rounds")
    assert ada.call("room.get")["players"][1]["ready"]

    terms = {"pace": "gauge", "no_luck": True, "difficulty": "hard", "turn_seconds": 9}
    ada.call("room.configure", **terms)
    assert not bo.take("room.updated")[-1]["players"][1]["ready"]
    state = begin(ada, bo).start
    assert terms.items() <= state["match"].items()
    assert (state["setup"]["pace"], state["setup"]["no_luck"]) == ("gauge", True)
    assert ada.refusal("room.configure", pace="sides") == "battle_in_progress"


def test_a_player_brings_the_golems_that_they_chose(server):
    ada = server.player("ada")
    chosen = ada.call("golemist.get")["golems"][-1]
    gather(ada)
    assert ada.refusal("room.bring", golems=[chosen["id"], 2**32 + 1]) == "unknown_golem"
    ada.call("room.bring", golems=[chosen["id"]])
    units = begin(ada).start["units"]
    assert [unit["name"] for unit in units if unit["side"] == 0] == [chosen["name"]]


def test_a_party_does_not_wait_for_ever_for_one_who_dropped(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    gather(ada, bo)
    bo.close()
    ada.expect("room.updated", lambda room: [p["online"] for p in room["players"]] == [True, False])
    ada.call("room.ready")
    timed_server.advance(29_999)
    assert ada.take("battle.started") == []
    timed_server.advance(1)
    assert [player["name"] for player in ada.expect("battle.started")["players"]] == ["ada"]
    assert members(ada) == [("ada", 0), ("bo", 0)]


def test_an_abandoned_room_closes_but_a_party_is_kept_longer(timed_server):
    ada, bo, cy = (timed_server.player(name) for name in ("ada", "bo", "cy"))
    party = gather(ada, bo)
    gather(cy)
    timed_server.restart().advance(10 * 60_000)
    assert timed_server.query("SELECT id FROM rooms") == [(party,)]


@pytest.mark.parametrize("mode", ["campaign", "versus"])
def test_an_ai_fills_a_seat(server, mode):
    ada = server.player("ada")
    gather(ada, mode=mode)
    ada.call("room.remove", name=ada.call("room.add_ai")["name"])
    name = ada.call("room.add_ai", policy="random")["name"]
    assert members(ada) == [("ada", 0), (name, int(mode == "versus"))]
    battle = begin(ada)
    battle.command(ada, "battle.surrender")
    assert [reward["name"] for reward in battle.result["rewards"]] == ["ada"]


def test_a_gauntlet_carries_wounds_across_a_restart_and_starts_over_after_a_loss(server):
    ada = server.player("ada")
    stages = ada.call("content.get")["stages"]
    gauntlet = next(stage["id"] for stage in stages if len(stage["fights"]) > 1)
    gather(ada, difficulty="easy", no_luck=True)
    server.stop()
    stored = json.loads(server.query("SELECT room FROM rooms")[0][0])
    server.query("UPDATE rooms SET room = ?", json.dumps({**stored, "stage": gauntlet}))
    golemist = json.loads(server.query("SELECT golemist FROM accounts")[0][0])
    for golem in golemist["golems"]:
        golem["level"] = 12
    server.query("UPDATE accounts SET golemist = ?", json.dumps(golemist))

    battle = begin(server.start().rejoin(ada))
    assert battle.auto_out()["winner"] == 0
    assert battle.result["next_stage"] is None

    def wounds(state):
        own = [unit for unit in state["units"] if unit["owner"]]
        return [(u["stats"]["hp"] - max(u["hp"], 1), u["stats"]["mp"] - u["mp"]) for u in own]

    worn = wounds(battle.state())
    assert set(worn) != {(0, 0)}
    ada = server.restart(kill=True).rejoin(ada)
    ada.call("room.ready")
    second = Battle(ada.expect("battle.started"), ada)
    assert second.start["match"]["fight"] == 2
    assert wounds(second.start) == worn

    second.command(ada, "battle.surrender")
    assert set(wounds(begin(ada).start)) == {(0, 0)}
