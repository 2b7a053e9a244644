"""Joining a co-op battle that has begun."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from harness.battles import Battle, begin, fight
from harness.programs import run


@pytest.fixture
def evening(timed_server):
    """ada is fighting alone, and bo has come into her room by its link."""
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada)
    battle.wait_for_people()
    bo.call("room.join", code=link_of(ada)["code"])
    return battle, ada, bo


def link_of(player):
    return dict(parse_qsl(urlsplit(player.call("arena.link")["url"]).fragment))


def join(battle, latecomer, **params):
    latecomer.call("battle.join", battle=battle.id, **params)
    battle.players[latecomer.name] = latecomer
    update = battle.next_update()
    assert latecomer.expect("battle.started")["seq"] == update["seq"]
    (event,) = update["events"]
    assert (event["type"], event["player"]) == ("handed_over", latecomer.name)
    return event["unit"]


def test_a_latecomers_follower_is_taken_along(timed_server, evening):
    battle, _, bo = evening
    cy = timed_server.player("cy")
    cy.call("battle.follow", name="bo")
    assert cy.take("battle.followed") == []
    join(battle, bo)
    assert cy.expect("battle.followed") == {"name": "bo", "battle": battle.id}


def test_a_latecomer_plays_through_a_crash_is_paid_and_the_replay_verifies(
    timed_server, evening, tmp_path
):
    battle, ada, bo = evening
    unit = join(battle, bo)
    entry = battle.turn_of(bo)
    assert entry["unit"] == unit
    battle.order(entry, "battle.act", action="defend")
    assert [each["fighting"] for each in bo.call("room.get")["players"]] == [True, True]

    timed_server.restart(kill=True)
    ada, bo = timed_server.rejoin(ada), timed_server.rejoin(bo)
    battle = Battle(ada.expect("battle.started"), ada, bo)
    assert [each["name"] for each in battle.start["setup"]["players"]] == ["ada", "bo"]
    assert battle.play_out()["winner"] == 0
    assert battle.reward(bo)["earned"]["gold"] == battle.reward(ada)["earned"]["gold"] > 0

    replay = tmp_path / "late.json"
    replay.write_text(json.dumps(bo.call("replay.get", battle=battle.id)["replay"]))
    checked = run("golemist", "replay", "--verify", replay, home=tmp_path)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    assert len(begin(ada, bo).start["setup"]["players"]) == 2


def test_one_who_joins_and_never_plays_is_not_paid(evening):
    battle, ada, bo = evening
    battle.command(ada, "battle.hand_over", unit=join(battle, bo), to="ada")
    battle.auto_out(ada)
    assert battle.reward(bo)["withheld"] == "late"


def test_a_golem_that_is_taken_back_leaves_a_stranger_no_hold_on_the_battle(timed_server, evening):
    battle, ada, bo = evening
    unit = join(battle, bo)
    seq = battle.command(ada, "battle.hand_over", unit=unit, to="ada")["seq"]
    assert bo.refusal("battle.pause", battle=battle.id) == "not_allowed"
    assert bo.refusal("battle.join", battle=battle.id) == "in_battle"
    battle.command(bo, "battle.surrender")
    timed_server.advance(600_000)
    assert battle.state()["seq"] == seq + 1 and battle.state()["result"] is None


def test_leaving_gives_the_golem_back_for_good(evening):
    battle, _, bo = evening
    unit = join(battle, bo, unit=1)
    bo.call("room.leave")
    assert (unit, battle.state()["units"][unit]["commander"]) == (1, "ada")
    bo.call("room.join", room=battle.start["match"]["room"])
    assert bo.refusal("battle.join", battle=battle.id) == "already_fought"


def test_only_the_room_may_join_and_nobody_loses_their_last_golem(timed_server, evening):
    battle, ada, bo = evening
    cy, di = timed_server.player("cy"), timed_server.player("di")
    assert cy.refusal("battle.join", battle=battle.id) == "not_in_room"
    cy.call("room.create", mode="campaign")
    assert cy.refusal("battle.join", battle=battle.id) == "not_in_room"
    foe = next(id for id, unit in enumerate(battle.start["units"]) if unit["side"] == 1)
    for unit in (foe, 999):
        assert bo.refusal("battle.join", battle=battle.id, unit=unit) == "no_spare_golem"
    for each in (cy, di):
        each.call("room.join", code=link_of(ada)["code"])
    assert join(battle, bo) != join(battle, cy)
    assert di.refusal("battle.join", battle=battle.id) == "no_spare_golem"


def test_a_stranger_in_a_public_room_takes_no_golem_until_invited(timed_server, evening):
    battle, ada, _ = evening
    cy, di = timed_server.player("cy"), timed_server.player("di")
    for each in (cy, di):
        each.call("room.join", room=battle.start["match"]["room"])
    assert "code" not in link_of(cy)
    di.call("room.invite", name="cy")
    assert cy.refusal("battle.join", battle=battle.id) == "not_let_in"
    ada.call("room.invite", name="cy")
    join(battle, cy)
    assert di.refusal("battle.join", battle=battle.id) == "not_let_in"
