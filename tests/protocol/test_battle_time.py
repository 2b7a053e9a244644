"""The turn clock, absent players, pausing and the active pace, on a clock that the test moves."""

import pytest
from harness.battles import Battle, events_of, fight
from harness.programs import wait_until

HOUR_MS = 3_600_000


def presence(battle):
    return {player["name"]: player["presence"] for player in battle.state()["players"]}


def hang_up(player, witness):
    player.close()
    witness.expect(
        "battle.status", lambda status: not all(p["connected"] for p in status["players"])
    )


@pytest.mark.parametrize("way_back", ["login", "late order"])
def test_the_clock_defends_and_then_the_ai_plays_until_the_player_is_back(timed_server, way_back):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, mode="versus", pace="sides", turn_seconds=20)
    battle.turn_of(bo)
    assert {clock["remaining_ms"] for clock in battle.latest["clocks"]} == {20_000}
    timed_server.advance(19_999)
    assert battle.state()["seq"] == battle.latest["seq"]

    timed_server.advance(1)
    battle.wait_until(lambda: battle.latest["open"][0]["owner"] == "ada")
    assert [event["action"] for event in events_of(battle.updates, "acted")] == ["defend"] * 3
    assert presence(battle)["bo"] == "present"

    late = battle.turn_of(bo)
    timed_server.advance(20_000)
    battle.wait_until(lambda: battle.latest["open"][0]["owner"] == "ada")
    assert presence(battle)["bo"] == "absent"

    if way_back == "login":
        timed_server.rejoin(bo).expect("battle.started")
    else:
        order = {"battle": battle.id, "unit": late["unit"], "step": late["step"]}
        assert bo.refusal("battle.end_turn", **order) == "stale_step"
    assert presence(battle)["bo"] == "present"


def test_each_golem_gets_a_whole_turn_but_handing_it_around_buys_no_time(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, pace="sides", turn_seconds=20)
    first = battle.turn_of(ada)
    timed_server.advance(15_000)
    battle.order(first, "battle.end_turn")
    theirs = battle.turn_of(bo)["unit"]
    battle.command(bo, "battle.hand_over", unit=theirs, to="ada")
    battle.command(bo, "battle.hand_over", unit=theirs, to="bo")
    owners = {entry["unit"]: entry["owner"] for entry in battle.latest["open"]}
    left = {(owners[clock["unit"]], clock["remaining_ms"]) for clock in battle.latest["clocks"]}
    assert left == {("ada", 20_000), ("bo", 5_000)}


def test_a_solo_battle_and_a_room_without_a_clock_wait_for_ever(timed_server):
    ada, bo, cy = (timed_server.player(name) for name in ("ada", "bo", "cy"))
    battles = [fight(ada, turn_seconds=5), fight(bo, cy, turn_seconds=0)]
    for battle in battles:
        battle.wait_for_people()
    timed_server.advance(HOUR_MS)
    for battle in battles:
        assert battle.state()["seq"] == battle.latest["seq"]


def test_the_ai_covers_for_a_dropped_friend_who_is_still_paid(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, pace="sides", turn_seconds=0, difficulty="easy")
    battle.order(battle.turn_of(bo), "battle.end_turn")
    hang_up(bo, ada)
    timed_server.advance(59_999)
    assert presence(battle)["bo"] == "present"
    timed_server.advance(1)
    assert presence(battle)["bo"] == "absent"
    battle.auto_out(ada)
    assert battle.reward(bo)["earned"]["gold"] > 0


def test_a_player_who_never_played_is_not_paid(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, turn_seconds=0)
    hang_up(bo, ada)
    timed_server.advance(60_000)
    battle.auto_out(ada)
    assert battle.reward(bo)["withheld"] == "idle"
    assert battle.reward(ada)["withheld"] is None


def test_time_stands_still_while_paused(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, pace="sides", turn_seconds=5)
    entry = battle.turn_of(ada)
    seq = battle.command(bo, "battle.pause")["seq"]
    timed_server.advance(HOUR_MS)
    order = {"battle": battle.id, "unit": entry["unit"], "step": entry["step"]}
    assert ada.refusal("battle.end_turn", **order) == "paused"
    assert battle.command(ada, "battle.pause", paused=False)["seq"] == seq + 1
    battle.order(entry, "battle.end_turn")


def test_enemies_do_not_wait_in_the_active_pace(timed_server):
    ada = timed_server.player("ada")
    battle = fight(ada, pace="active")
    assert battle.start["open"] == []
    timed_server.advance(15_000)
    enemies = {unit["id"] for unit in battle.start["units"] if unit["side"] == 1}
    battle.wait_until(lambda: battle.latest["seq"] >= battle.state()["seq"])
    assert enemies & {event["unit"] for event in events_of(battle.updates, "turn_closed")}
    assert "ada" in {entry["owner"] for entry in battle.latest["open"]}


def test_an_order_in_the_active_pace_lands_at_its_own_time(timed_server):
    ada = timed_server.player("ada")
    battle = fight(ada, pace="active")
    timed_server.advance(500)
    battle.command(ada, "battle.pause")
    assert battle.state()["tick"] == 5


def test_auto_battle_can_be_slowed_and_taken_back(timed_server):
    ada = timed_server.player("ada")
    battle = fight(ada, pace="sides")
    seq = battle.command(ada, "battle.auto", delay_ms=400)["seq"]
    timed_server.advance(800)
    assert battle.command(ada, "battle.auto", auto=False)["seq"] == seq + 3
    assert {entry["owner"] for entry in battle.latest["open"]} == {"ada"}


def test_time_while_the_server_is_down_or_everyone_is_away_is_not_charged(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, pace="sides", turn_seconds=20)
    timed_server.advance(19_000)  # of which 15 s have been stored
    battle.state()
    timed_server.restart(kill=True)
    timed_server.player("eve").call("battle.watch", battle=battle.id)
    timed_server.advance(HOUR_MS)

    ada = timed_server.rejoin(ada)
    resumed = Battle(ada.expect("battle.started"), ada)
    assert resumed.start == battle.start
    assert {clock["remaining_ms"] for clock in ada.expect("battle.status")["clocks"]} == {5_000}


def clocks(player, battle):
    return {
        each["remaining_ms"] for each in player.call("battle.status", battle=battle.id)["clocks"]
    }


@pytest.mark.parametrize("how", ["pause", "hanging up", "restart"])
def test_a_clock_that_stops_is_not_refilled(timed_server, how):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, pace="sides", turn_seconds=20)
    battle.turn_of(ada)
    timed_server.advance(17_000)
    if how == "pause":
        battle.command(ada, "battle.pause")
        timed_server.advance(HOUR_MS)
        battle.command(ada, "battle.pause", paused=False)
    elif how == "restart":
        ada = timed_server.restart().rejoin(ada)
    else:
        hang_up(bo, ada)
        script = timed_server.rejoin(ada, seat=False)
        ada.close()
        wait_until(lambda: not clocks(script, battle), "the clocks to stop")
        timed_server.advance(HOUR_MS)
        ada = timed_server.rejoin(ada)
    assert clocks(ada, battle) == {3_000}


def test_a_new_turn_has_its_whole_time_after_a_crash(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, mode="versus", pace="sides", turn_seconds=20)
    battle.turn_of(ada)
    timed_server.advance(17_000)
    battle.turn_of(bo)
    battle.turn_of(ada)
    assert clocks(timed_server.restart(kill=True).rejoin(ada), battle) == {20_000}


def test_pausing_does_not_put_off_the_cover_for_a_dropped_player(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, turn_seconds=0)
    hang_up(bo, ada)
    timed_server.advance(59_000)
    battle.command(ada, "battle.pause")
    battle.command(ada, "battle.pause", paused=False)
    timed_server.advance(1_000)
    assert presence(battle)["bo"] == "absent"
