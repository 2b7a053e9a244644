"""The lobby's lists and pushes, private rooms, challenges and their limits."""

from harness.battles import begin, fight, gather


def pages(client, method, key, **params):
    page = client.call(method, **params)
    yield page[key]
    while page["next"] is not None:
        page = client.call(method, before=page["next"], **params)
        yield page[key]


def test_players_rooms_and_live_battles_are_paged(server):
    players = [server.player(name) for name in ("ada", "bo", "cy", "di", "eve")]
    rooms = [gather(player) for player in players[:3]]
    battle = begin(players[0])
    eve = players[-1]

    listed = list(pages(eve, "lobby.players", "players", limit=2))
    assert [[each["name"] for each in page] for page in listed] == [
        ["eve", "di"],
        ["cy", "bo"],
        ["ada"],
    ]
    assert [each["status"] for page in listed for each in page][1:] == [
        "idle",
        "in_room",
        "in_room",
        "fighting",
    ]
    listed = pages(eve, "room.list", "rooms", limit=1, fighting=False)
    assert [[room["room"] for room in page] for page in listed] == [[rooms[2]], [rooms[1]]]
    assert [room["battle"] for room in eve.call("room.list", fighting=True)["rooms"]] == [battle.id]


def test_changes_are_pushed_in_batches(timed_server):
    eve = timed_server.player("eve")
    assert eve.call("lobby.watch") == {"players": 1, "rooms": 0, "queued": 0, "tournaments": []}
    ada = timed_server.player("ada")
    assert [player["name"] for player in eve.expect("lobby.updated")["players"]] == ["ada"]

    gone, room = gather(ada), gather(ada)
    assert eve.take("lobby.updated") == []
    timed_server.advance(500)
    update = eve.expect("lobby.updated")
    assert ([each["room"] for each in update["rooms"]], update["rooms_gone"]) == ([room], [gone])
    assert update["complete"]

    for _ in range(26):
        gather(ada)
    timed_server.advance(500)
    assert not eve.expect("lobby.updated")["complete"]

    eve.call("lobby.unwatch")
    gather(ada)
    timed_server.advance(500)
    assert eve.take("lobby.updated") == []


def test_a_private_room_and_its_battle_exist_only_for_those_invited(server):
    ada, bo, cy, eve = (server.player(name) for name in ("ada", "bo", "cy", "eve"))
    room = gather(ada, mode="versus", private=True)
    code = ada.call("room.get")["code"]
    assert eve.call("room.list")["rooms"] == []
    assert eve.refusal("room.join", room=room) == "unknown_room"
    assert eve.refusal("room.join", code=code + "A") == "unknown_room"
    assert bo.call("room.join", code=f" {code.lower()}") == {"room": room}
    ada.call("room.invite", name="cy")
    battle = begin(ada, bo)

    assert cy.call("battle.watch", battle=battle.id)["battle"] == battle.id
    assert {(p["room"], p["battle"]) for p in eve.call("lobby.players")["players"]} == {
        (None, None)
    }
    battle.command(bo, "battle.surrender")
    assert cy.call("replay.get", battle=battle.id)["replay"]["result"] == battle.result
    for method in ("battle.state", "battle.status", "battle.watch", "replay.get"):
        assert eve.refusal(method, battle=battle.id) == "unknown_battle"
    assert eve.call("replay.list")["replays"] == []
    assert eve.call("replay.list", name="ada")["replays"] == []
    assert [each["battle"] for each in ada.call("replay.list", name="ada")["replays"]] == [
        battle.id
    ]


def test_a_removed_player_cannot_come_back_with_the_old_code(server):
    ada, bo = server.player("ada"), server.player("bo")
    room = gather(ada, private=True)
    code = ada.call("room.get")["code"]
    bo.call("room.join", code=code)
    assert bo.refusal("room.remove", name="ada") == "not_host"
    ada.call("room.remove", name="Bo")
    assert bo.expect("room.left") == {"room": room, "reason": "removed"}
    assert bo.refusal("room.join", code=code) == "unknown_room"


def test_a_challenge_is_declined_or_accepted_and_followed_by_a_rematch(server):
    ada, bo = server.player("ada"), server.player("bo")
    assert ada.refusal("challenge.send", name="nobody") == "player_offline"
    assert ada.refusal("challenge.send", name="ada") == "not_yourself"
    room = ada.call("challenge.send", name="bo")["room"]
    assert bo.expect("challenge.received") == {"from": "ada", "room": room, "mode": "versus"}
    bo.call("challenge.decline", room=room)
    assert ada.expect("challenge.declined") == {"from": "bo", "room": room}
    assert bo.refusal("room.join", room=room) == "unknown_room"

    bo.call("room.join", **ada.call("challenge.send", name="bo", pace="sides"))
    first = begin(ada, bo)
    first.command(bo, "battle.surrender")
    rematch = begin(ada, bo)
    assert [each.start["open"][0]["owner"] for each in (first, rematch)] == ["ada", "bo"]


def test_floods_of_challenges_and_rooms_are_told_when_to_try_again(start_server):
    server = start_server(trust=False)
    ada, _ = server.player("ada"), server.player("bo")
    floods = [("challenge.send", {"name": "bo"}, 5), ("room.create", {"mode": "versus"}, 20)]
    for method, params, allowed in floods:
        requests = [ada.send(method, **params) for _ in range(2 * allowed)]
        responses = [ada.response(request) for request in requests]
        assert all("result" in response for response in responses[:allowed])
        refusals = [response["error"]["data"] for response in responses if "error" in response]
        assert {refusal["reason"] for refusal in refusals} == {"rate_limited"}
        assert 0 < refusals[0]["retry_after_ms"] <= 5000


def test_finished_battles_are_listed_newest_first(server):
    ada, bo = server.player("ada"), server.player("bo")
    battles = []
    for player in (ada, bo, ada):
        battles.append(fight(player))
        battles[-1].command(player, "battle.surrender")
    assert bo.refusal("replay.get", battle=fight(bo).id) == "battle_not_over"
    first, second, third = (battle.id for battle in battles)

    def listed(**params):
        found = pages(bo, "replay.list", "replays", limit=2, **params)
        return [[each["battle"] for each in page] for page in found]

    assert listed() == [[third, second], [first]]
    assert listed(name="ADA") == [[third, first]]
    assert bo.refusal("replay.list", name="nobody") == "unknown_player"
