"""The ranked queue, ratings, forfeits and the limit on farming."""

from harness.battles import Battle, begin, fight, gather


def matched(player):
    return player.expect("room.updated", lambda room: room["starts_in_ms"] is not None)


def meet(*players):
    for player in players:
        player.take("room.updated")
        player.call("ranked.join")
    for player in players:
        matched(player)
    return begin(*players)


def ladder(client, **params):
    return [(each["rank"], each["name"]) for each in client.call("ladder.get", **params)["ladder"]]


def test_a_ranked_match_changes_ratings_with_its_result(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = meet(ada, bo)
    assert len({unit["level"] for unit in battle.start["units"]}) == 1
    assert ada.refusal("battle.auto", battle=battle.id) == "wrong_mode"
    assert ada.refusal("ranked.join") == "in_battle"
    battle.command(ada, "battle.surrender")
    assert battle.reward(bo)["rating"] == {"before": 1500, "after": 1662}
    assert battle.reward(ada)["rating"] == {"before": 1500, "after": 1338}

    ada = server.restart(kill=True).rejoin(ada)
    assert ladder(ada) == [(1, "bo"), (2, "ada")]
    assert ladder(ada, offset=1) == [(2, "ada")]
    assert ada.call("ladder.get", limit=1)["more"]
    assert not ada.call("ladder.get", limit=2)["more"]
    profile = ada.call("ladder.profile", name="bo")
    assert {"rating": 1662, "wins": 1, "losses": 0, "online": False}.items() <= profile.items()
    (history,) = ada.call("replay.list", name="bo")["replays"]
    assert [player["rating_change"] for player in history["players"]] == [-162, 162]


def test_the_rematch_is_not_rated(server):
    ada, bo = server.player("ada"), server.player("bo")
    meet(ada, bo).command(ada, "battle.surrender")
    rematch = begin(ada, bo)
    rematch.command(ada, "battle.surrender")
    assert "rating" not in rematch.reward(ada)
    assert ada.call("ladder.profile")["losses"] == 1


def test_the_queue_widens_with_the_wait(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    meet(ada, bo).command(ada, "battle.surrender")
    for player in (ada, bo):
        player.call("ranked.join")
    timed_server.advance(8_000)  # they are 325 points apart, and the window is now 300
    assert ada.refusal("room.get") == "not_in_room"
    timed_server.advance(2_000)
    assert ada.call("room.get")["mode"] == "ranked"


def test_entering_a_room_leaves_the_queue(server):
    ada, bo = server.player("ada"), server.player("bo")
    assert ada.call("ranked.join")["queued"] == 1
    gather(ada)
    assert bo.call("ranked.join")["queued"] == 1
    bo.call("ranked.leave")
    assert bo.call("lobby.watch")["queued"] == 0


def test_friends_queue_together_and_meet_another_pair(server):
    ada, bo, cy, di, eve = (server.player(name) for name in ("ada", "bo", "cy", "di", "eve"))
    eve.call("ranked.join")
    assert ada.call("ranked.join", friend="bo")["waiting_for"] == "bo"
    assert bo.expect("ranked.invited") == {"from": "ada"}
    assert bo.call("ranked.join", friend="ada") == {"waiting_for": None, "queued": 3}
    ada.call("ranked.leave")
    assert bo.expect("ranked.cancelled") == {"friend": "ada"}

    for player, friend in ((ada, bo), (bo, ada), (cy, di), (di, cy)):
        player.call("ranked.join", friend=friend.name)
    sides = {player["name"]: player["side"] for player in matched(ada)["players"]}
    assert sides == {"ada": 0, "bo": 0, "cy": 1, "di": 1}

    battle = begin(ada, bo, cy, di)
    bo.call("room.leave")
    for player in (cy, di):
        battle.command(player, "battle.surrender")
    assert battle.reward(bo)["rating"]["after"] < 1500 < battle.reward(ada)["rating"]["after"]


def test_two_players_who_are_alone_meet_a_pair_unless_they_want_duels_only(server):
    ada, bo, cy, di, eve = (server.player(name) for name in ("ada", "bo", "cy", "di", "eve"))
    cy.call("ranked.join")
    for player, friend in ((ada, bo), (bo, ada)):
        player.call("ranked.join", friend=friend.name)
    eve.call("ranked.join", duels_only=True)
    assert {player["name"] for player in matched(eve)["players"]} == {"cy", "eve"}

    fay = server.player("fay")
    for player in (di, fay):
        player.call("ranked.join")
    sides = {player["name"]: player["side"] for player in matched(ada)["players"]}
    assert sides == {"ada": 0, "bo": 0, "di": 1, "fay": 1}
    battle = begin(ada, bo, di, fay)
    for player in (ada, bo):
        battle.command(player, "battle.surrender")
    assert battle.reward(di)["rating"] == battle.reward(fay)["rating"]
    assert battle.reward(di)["rating"]["after"] > 1500


def test_surrendering_is_no_way_to_have_the_ai_win_a_pairs_match(server):
    ada, bo, cy, di = (server.player(name) for name in ("ada", "bo", "cy", "di"))
    for player, friend in ((ada, bo), (bo, ada), (cy, di), (di, cy)):
        player.call("ranked.join", friend=friend.name)
    matched(ada)
    battle = begin(ada, bo, cy, di)
    battle.command(bo, "battle.surrender")
    assert bo.refusal("battle.surrender", battle=battle.id, surrender=False) == "not_in_battle"
    for player in (cy, di):
        battle.command(player, "battle.surrender")
    assert battle.reward(bo)["rating"]["after"] < 1500 < battle.reward(ada)["rating"]["after"]


def test_dodging_a_match_forfeits_it(server):
    ada, bo = server.player("ada"), server.player("bo")
    for player in (ada, bo):
        player.call("ranked.join")
    room = matched(bo)["room"]
    assert bo.refusal("room.create", mode="campaign") == "in_battle"
    assert ada.refusal("room.configure", pace="active") == "room_fixed"
    assert server.player("eve").refusal("room.join", room=room) == "room_fixed"
    bo.call("room.leave")
    assert ladder(ada) == [(1, "ada"), (2, "bo")]


def test_stalling_forfeits(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    battle = meet(ada, bo)
    while entries := battle.wait_for_people():
        own = [entry for entry in entries if entry["owner"] == "ada"]
        if own:
            battle.order(own[0], "battle.end_turn")
        else:
            timed_server.advance(60_000)
            seq = battle.state()["seq"]
            battle.wait_until(lambda seq=seq: battle.latest["seq"] == seq)
    assert (battle.result["winner"], battle.result["ending"]) == (0, "forfeit")


def test_a_match_starts_after_a_restart_and_a_no_show_forfeits(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    for player in (ada, bo):
        player.call("ranked.join")
    matched(bo)
    bo = timed_server.restart(kill=True).rejoin(bo)
    timed_server.advance(15_000)
    battle = Battle(bo.expect("battle.started"), bo)
    timed_server.advance(60_000)
    battle.wait_until(lambda: battle.result)
    assert (battle.result["winner"], battle.result["ending"]) == (1, "forfeit")


def test_a_battle_that_is_quicker_than_the_disk_is_paid_or_not_all_the_same(server):
    ada = server.player("ada")
    withheld = []
    for number in range(1, 5):
        ada.call("room.create", mode="versus")
        ada.call("room.add_ai", policy="random")
        with server.database_locked():
            ada.send("room.ready")
            ada.send("battle.auto", battle=number)
            ada.expect("server.stalled")
        battle = Battle(ada.expect("battle.started", lambda each: each["battle"] == number), ada)
        battle.wait_until(lambda: battle.result)
        withheld.append(battle.reward(ada)["withheld"])
    assert withheld == [None, None, None, "repeated"]


def test_the_same_opponents_are_paid_three_times_a_day(timed_server):
    ada, bo = timed_server.player("ada"), timed_server.player("bo")
    for _ in range(2):
        fight(ada, bo, mode="versus").command(bo, "battle.surrender")

    def withheld():
        battle = fight(ada, bo, mode="versus")
        winner = (ada, bo)[battle.auto_out()["winner"] or 0]
        return battle.reward(winner)["withheld"]

    assert withheld() is None
    assert withheld() == "repeated"
    timed_server.advance(24 * 3_600_000 + 60_000)
    assert withheld() is None
