"""Opponents pause by agreement."""

import pytest

from harness.battles import Battle, begin, fight, gather


def askers(client, battle):
    status = client.call("battle.status", battle=battle.id)
    return [each["name"] for each in status["players"] if each.get("asks_pause")]


def test_versus_pauses_once_both_sides_ask_and_either_resumes(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = fight(ada, bo, mode="versus")
    battle.command(ada, "battle.pause")
    assert askers(bo, battle) == ["ada"] and not battle.state()["paused"]
    battle.command(bo, "battle.pause", paused=False)
    battle.command(bo, "battle.pause")
    assert askers(ada, battle) == ["bo"] and not battle.state()["paused"]

    seq = battle.command(ada, "battle.pause")["seq"]
    timed_server.advance(3_600_000)
    state = battle.state()
    assert (state["paused"], state["seq"], askers(ada, battle)) == (True, seq, [])
    battle.command(bo, "battle.pause", paused=False)
    assert not battle.state()["paused"]


def test_nobody_waits_for_the_ai_to_agree(server):
    ada = server.player("ada")
    gather(ada, mode="versus")
    ada.call("room.add_ai")
    battle = begin(ada)
    battle.command(ada, "battle.pause")
    assert battle.state()["paused"]


def ranked_match(*players):
    for player in players:
        player.call("ranked.join")
    for player in players:
        player.expect("room.updated")
    return begin(*players)


def test_a_ranked_match_has_five_minutes_of_pause_and_never_one_side_s(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = ranked_match(ada, bo)
    bo.close()
    ada.expect("battle.status", lambda status: not all(p["connected"] for p in status["players"]))
    battle.command(ada, "battle.pause")
    assert not battle.state()["paused"]

    battle.command(timed_server.rejoin(bo), "battle.pause")
    timed_server.advance(290_000)
    assert battle.state()["paused"]
    timed_server.advance(10_000)
    assert not battle.state()["paused"]
    assert ada.refusal("battle.pause", battle=battle.id) == "cannot_pause"


@pytest.mark.parametrize("resumed", [False, True])
def test_a_crash_gives_no_pause_back(timed_server, resumed):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = ranked_match(ada, bo)
    for player in (ada, bo):
        battle.command(player, "battle.pause")
    timed_server.advance(200_000)
    if resumed:
        battle.command(ada, "battle.pause", paused=False)

    timed_server.restart(kill=True)
    ada, bo = timed_server.rejoin(ada), timed_server.rejoin(bo)
    battle = Battle(ada.expect("battle.started"), ada, bo)
    if resumed:
        for player in (ada, bo):
            battle.command(player, "battle.pause")
    timed_server.advance(90_000)
    assert battle.state()["paused"]
    timed_server.advance(10_000)
    assert not battle.state()["paused"]
