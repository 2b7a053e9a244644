"""Battles across crashes and sleep, and spectators who start from the past."""

from harness.battles import Battle, fight


def resume(server, *players):
    players = [server.rejoin(player) for player in players]
    states = [player.expect("battle.started") for player in players]
    return Battle(states[0], *players)


def test_a_battle_killed_midway_goes_on_and_pays_once(server):
    ada, bo = server.player("ada"), server.player("bo")
    gold = ada.call("golemist.get")["gold"]
    battle = fight(ada, bo, difficulty="easy", no_luck=True)
    for _ in range(2):
        for _ in range(3):
            battle.play_one()
        battle.wait_for_people()
        seen = battle.state()
        server.restart(kill=True)
        battle = resume(server, ada, bo)
        assert battle.start == seen

    assert battle.auto_out()["winner"] == 0
    server.restart(kill=True)
    ada = server.rejoin(ada)
    assert ada.call("golemist.get")["gold"] == gold + battle.reward(ada)["earned"]["gold"]
    assert ada.take("battle.started") == []


def test_a_kill_while_the_ai_plays_loses_nothing_that_was_seen(server):
    ada = server.player("ada")
    battle = fight(ada)
    battle.command(ada, "battle.auto", delay_ms=5)
    battle.wait_until(lambda: battle.latest["seq"] >= 10)
    server.restart(kill=True)

    eve = server.player("eve")
    again = Battle(eve.call("battle.watch", battle=battle.id, since=0), eve)
    again.wait_until(lambda: again.result)
    assert again.start == battle.start
    assert again.updates[: len(battle.updates)] == battle.updates


def test_nothing_is_shown_before_it_is_stored(server):
    ada = server.player("ada")
    battle = fight(ada, pace="sides")
    entry = battle.turn_of(ada)
    with server.database_locked():
        request = ada.send("battle.end_turn", battle=battle.id, unit=entry["unit"], step=0)
        ada.expect("server.stalled")
        assert not [each for each in ada.notifications if each["method"] == "battle.events"]
    assert ada.result(request)["seq"] == battle.next_update()["seq"]


def test_an_idle_battle_leaves_memory_and_comes_back_the_same(start_server):
    server = start_server("--manual-clock", "--log-level", "debug")
    ada, eve = server.player("ada"), server.player("eve")
    battle = fight(ada, pace="sides")
    battle.play_one()
    seen = battle.state()
    server.advance(60_000)
    assert "battle_asleep" not in server.log

    eve.call("lobby.watch")
    ada.close()
    eve.expect("lobby.updated", lambda update: "ada" in update["players_gone"])
    server.advance(60_000)
    assert "battle_asleep" in server.log
    assert server.query("SELECT count(*) FROM battle_records") == [(seen["seq"] + 1,)]

    battle = resume(server, ada)
    assert battle.start == seen
    assert battle.auto_out()["rewards"][0]["earned"]


def test_watching_from_the_past_misses_and_repeats_nothing(server):
    ada, eve = server.player("ada"), server.player("eve")
    battle = fight(ada, pace="sides")
    battle.play_one()
    then = battle.state()
    assert eve.refusal("battle.watch", battle=battle.id, since=then["seq"] + 1) == "since_too_late"

    battle.command(ada, "battle.auto", delay_ms=1)
    watched = Battle(eve.call("battle.watch", battle=battle.id, since=then["seq"]), eve)
    for each in (battle, watched):
        each.wait_until(lambda each=each: each.result)
    assert watched.start == then
    assert watched.updates == battle.updates[then["seq"] :]
    assert eve.take("battle.events") == []


def test_a_spectator_can_stop_watching(server):
    ada, eve = server.player("ada"), server.player("eve")
    battle = fight(ada, pace="sides")
    eve.call("battle.watch", battle=battle.id)
    for client in (ada, eve):
        client.call("battle.unwatch", battle=battle.id)
    battle.play_one()
    assert eve.take("battle.events") == []


def test_a_damaged_battle_is_reported_and_can_be_left(server):
    ada = server.player("ada")
    battle = fight(ada, pace="sides")
    server.stop()
    server.query("UPDATE battle_records SET record = '{}'")
    ada = server.start().rejoin(ada)
    assert ada.refusal("battle.state", battle=battle.id) == "storage_unavailable"
    assert "battle_unreadable" in server.log
    ada.call("room.leave")
    assert fight(ada).id == battle.id + 1


def test_deleting_a_fighters_account_forfeits_for_them(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, bo, mode="versus")
    server.host.call("admin.delete_account", name="bo")
    battle.wait_until(lambda: battle.result)
    assert (battle.result["winner"], battle.result["ending"]) == (0, "forfeit")
    assert [player["name"] for player in ada.call("room.get")["players"]] == ["ada"]
