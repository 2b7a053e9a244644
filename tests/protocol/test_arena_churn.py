"""Players who do everything in no sensible order cannot wedge the arena or make it inconsistent."""

import random

NAMES = ["ada", "bo", "cy", "di", "eve"]
STEPS = 1000


def random_request(dice, room, battle):
    """`room` and `battle` are ids of late ones, which may be over or gone."""
    name = dice.choice(NAMES)
    flag = dice.random() < 0.5
    requests = [
        (2, "room.create", {"mode": dice.choice(["campaign", "versus"]), "private": flag}),
        (5, "room.join", {"room": room, **({"side": dice.randrange(2)} if flag else {})}),
        (9, "room.ready", {}),
        (2, "room.leave", {}),
        (1, "room.add_ai", {"policy": "random"}),
        (1, "room.remove", {"name": name}),
        (1, "room.invite", {"name": name}),
        (1, "room.configure", {"pace": dice.choice(["sides", "gauge", "active"]), "private": flag}),
        (1, "challenge.send", {"name": name}),
        (1, "challenge.decline", {"room": room}),
        (5, "ranked.join", {"friend": name} if flag else {}),
        (1, "lobby.watch", {}),
        (1, "battle.watch", {"battle": battle, "since": dice.randrange(3)}),
        (2, "battle.surrender", {"battle": battle}),
        (1, "battle.auto", {"battle": battle, "delay_ms": 2000}),
        (1, "battle.pause", {"battle": battle, "paused": flag}),
        (1, "battle.hand_over", {"battle": battle, "unit": dice.randrange(6), "to": name}),
    ]
    return dice.choices(requests, [weight for weight, _, _ in requests])[0][1:]


def latest(server, table, dice):
    return max(server.query(f"SELECT ifnull(max(id), 0) FROM {table}")[0][0] - dice.randrange(2), 0)


def test_after_random_requests_everyone_can_leave_and_nothing_is_left_over(timed_server):
    server, dice = timed_server, random.Random(1)
    players = [server.player(name) for name in NAMES]
    online = set(range(len(players)))
    for step in range(1, STEPS + 1):
        who = dice.randrange(len(players))
        if who not in online:
            players[who] = server.rejoin(players[who])
            online.add(who)
        method, params = random_request(
            dice, latest(server, "rooms", dice), latest(server, "battles", dice)
        )
        players[who].response(players[who].send(method, **params))
        if dice.random() < 0.1:
            players[who].close()
            online.remove(who)
        if dice.random() < 0.05:
            server.advance(dice.choice([1_000, 16_000, 61_000]))
        if step % 300 == 0:
            server.restart(kill=True)
            online.clear()

    players = [server.rejoin(player) for player in players]
    for method in ("ranked.leave", "room.leave"):
        for player in players:
            player.response(player.send(method))
    for (battle,) in server.query("SELECT id FROM battles WHERE ended_at IS NULL"):
        players[0].response(players[0].send("battle.state", battle=battle))
    assert server.query("SELECT count(*) FROM battles")[0][0] > 0
    assert server.query("SELECT id FROM battles WHERE ended_at IS NULL") == []
    assert server.query("SELECT id FROM rooms") == []
    assert server.query("SELECT id FROM accounts WHERE battle IS NOT NULL") == []
    empty = {"players": len(players), "rooms": 0, "queued": 0, "tournaments": []}
    assert players[0].call("lobby.watch") == empty
