"""Orders, their checks, and the other things that a player can do in a battle."""

import hashlib

from harness.battles import begin, events_of, fight, gather


def a_move(battle, entry):
    return next(each for each in battle.options(entry) if each["method"] == "battle.move")["params"]


def test_two_players_win_together_and_keep_their_rewards(server):
    ada, bo = server.player("ada"), server.player("bo")
    gold = ada.call("golemist.get")["gold"]
    battle = fight(ada, bo, difficulty="easy", no_luck=True)
    owners = [unit["owner"] for unit in battle.start["units"] if unit["side"] == 0]
    assert sorted(owners) == ["ada", "ada", "bo", "bo"]

    assert battle.play_out()["winner"] == 0
    assert bo.take("battle.events") == battle.updates

    server.restart(kill=True)
    for player in (ada, bo):
        again = server.connect()
        assert again.login(token=player.token)["battle"] is None
        earned = battle.reward(player)["earned"]
        assert earned["gold"] > 0
        assert again.call("golemist.get")["gold"] == gold + earned["gold"]
        assert again.call("battle.state", battle=battle.id)["result"] == battle.result


def test_events_come_before_the_reply(server):
    ada = server.player("ada")
    battle = fight(ada)
    battle.order(battle.turn_of(ada), "battle.end_turn")
    reply = next(
        i for i, each in enumerate(ada.transcript) if set(each.get("result", ())) == {"seq"}
    )
    before = ada.transcript[reply - 1]
    assert before["method"] == "battle.events"
    assert before["params"]["seq"] == ada.transcript[reply]["result"]["seq"]


def test_checks_run_in_order_and_a_refusal_changes_nothing(server):
    ada, bo, eve = server.player("ada"), server.player("bo"), server.player("eve")
    battle = fight(ada, bo, mode="versus", pace="sides")
    mine = battle.turn_of(ada)
    before = battle.state()
    theirs = next(unit for unit in before["units"] if unit["owner"] == "bo")
    nowhere = {"battle": battle.id, "to": {"x": 99, "y": -4}}

    def refusal(client, unit, step):
        return client.refusal("battle.move", unit=unit, step=step, **nowhere)

    assert refusal(server.connect(), mine["unit"], 77) == "not_logged_in"
    assert refusal(bo, mine["unit"], 77) == "not_your_unit"
    assert refusal(eve, mine["unit"], mine["step"]) == "not_your_unit"
    assert refusal(bo, theirs["id"], 77) == "stale_step"
    assert refusal(ada, mine["unit"], mine["step"] + 2**32) == "stale_step"
    assert refusal(bo, theirs["id"], theirs["step"]) == "not_your_turn"
    assert refusal(ada, mine["unit"], mine["step"]) == "off_map"
    assert refusal(ada, 2**40, 0) == "unknown_unit"
    order = {"battle": battle.id, "unit": mine["unit"], "step": mine["step"]}
    assert ada.refusal("battle.act", action="ability", ability="no", **order) == "ability_not_known"
    needs = {"attack": "target", "ability": "ability", "tech": "ability", "item": "item"}
    for action, field in needs.items():
        assert ada.error("battle.act", action=action, **order)["data"]["field"] == field
        assert bo.refusal("battle.act", action=action, **order) == "not_your_unit"
    assert ada.refusal("battle.act", action="flee", **order) == "cannot_flee"
    assert ada.refusal("battle.state", battle=battle.id + 1) == "unknown_battle"
    for method in ("battle.surrender", "battle.auto", "battle.pause"):
        assert eve.refusal(method, battle=battle.id) == "not_in_battle"
    assert battle.state() == before


def test_order_sent_again_after_a_dropped_line_is_not_applied_twice(server):
    ada = server.player("ada")
    battle = fight(ada)
    move = a_move(battle, battle.turn_of(ada))
    seq = ada.call("battle.move", **move)["seq"]

    again = server.connect()
    assert again.login(token=ada.token)["battle"] == battle.id
    ada.expect("session.superseded")
    assert again.expect("battle.started")["seq"] == seq
    assert again.refusal("battle.move", **move) == "stale_step"


def test_allies_act_together_without_spoiling_each_others_steps(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, bo, pace="sides")
    entries = battle.wait_for_people()
    assert {entry["owner"] for entry in entries} == {"ada", "bo"}
    for entry in reversed(entries):
        update = battle.order(entry, "battle.act", action="defend")
        assert events_of([update], "turn_closed")[0]["unit"] == entry["unit"]


def test_a_move_can_be_undone(server):
    ada = server.player("ada")
    battle = fight(ada)
    entry = battle.turn_of(ada)
    stood = battle.state()["units"][entry["unit"]]
    battle.command(ada, "battle.move", **a_move(battle, entry))
    battle.order({**entry, "step": entry["step"] + 1}, "battle.undo")
    stands = battle.state()["units"][entry["unit"]]
    assert (stands["x"], stands["y"]) == (stood["x"], stood["y"])


def test_a_golem_is_handed_to_an_ally_and_taken_back(server):
    ada, bo, _ = server.player("ada"), server.player("bo"), server.player("eve")
    battle = fight(ada, bo, pace="sides")
    unit = battle.turn_of(ada)["unit"]

    def commander():
        return next(entry["owner"] for entry in battle.latest["open"] if entry["unit"] == unit)

    assert ada.refusal("battle.hand_over", battle=battle.id, unit=unit, to="eve") == "not_an_ally"
    assert bo.refusal("battle.hand_over", battle=battle.id, unit=unit, to="bo") == "not_your_unit"
    battle.command(ada, "battle.hand_over", unit=unit, to="BO")
    assert commander() == "bo"
    battle.command(ada, "battle.hand_over", unit=unit, to="ada")
    assert commander() == "ada"
    battle.command(ada, "battle.hand_over", unit=unit, to=None)
    battle.wait_until(lambda: unit not in [entry["unit"] for entry in battle.latest["open"]])


def test_surrender_needs_the_whole_side_and_pays_nothing(server):
    ada, bo = server.player("ada"), server.player("bo")
    before = ada.call("golemist.get")
    battle = fight(ada, bo, pace="sides")
    assert battle.command(ada, "battle.surrender")["result"] is None
    result = battle.command(bo, "battle.surrender")["result"]
    assert (result["winner"], result["ending"]) == (1, "surrender")
    assert [each["withheld"] for each in result["rewards"]] == ["surrendered"] * 2
    assert ada.call("golemist.get")["gold"] == before["gold"]
    assert ada.refusal("battle.surrender", battle=battle.id) == "battle_over"


def test_a_battle_spent_idling_pays_nothing(server):
    ada = server.player("ada")
    battle = fight(ada, difficulty="hard")
    while entries := battle.wait_for_people():
        battle.order(entries[0], "battle.end_turn")
    assert battle.reward(ada) == {"name": "ada", "withheld": "idle", "earned": None}


def test_leaving_hands_golems_to_the_ai_and_the_last_to_leave_forfeits(server):
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    battle = fight(bo, ada, cy, mode="versus", pace="sides")
    assert cy.refusal("room.create", mode="campaign") == "in_battle"
    cy.call("room.leave")
    assert cy.refusal("battle.auto", battle=battle.id, auto=False) == "not_in_battle"
    assert fight(cy).id != battle.id
    assert battle.state()["result"] is None

    ada.call("room.leave")
    battle.wait_until(lambda: battle.result)
    assert (battle.result["winner"], battle.result["ending"]) == (0, "forfeit")
    assert battle.reward(cy)["withheld"] == battle.reward(ada)["withheld"] == "left"
    assert server.connect().login(token=cy.token)["battle"] == battle.id + 1


def test_pings_reach_only_the_own_side(server):
    ada, bo, cy, eve = (server.player(name) for name in ("ada", "bo", "cy", "eve"))
    battle = fight(ada, bo, cy, mode="versus")
    eve.call("battle.watch", battle=battle.id)
    ada.call("battle.ping", battle=battle.id, tile={"x": 1, "y": 2})
    ping = {"battle": battle.id, "from": "ada", "tile": {"x": 1, "y": 2}}
    assert cy.take("battle.pinged") == [ping]
    assert bo.take("battle.pinged") == eve.take("battle.pinged") == []
    assert ada.refusal("battle.ping", battle=battle.id, tile={"x": 257, "y": 0}) == "off_map"


def test_placement_is_played_with_the_core_methods(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, bo, mode="versus", placement=True)
    assert battle.start["round"] == 0
    first, *others = battle.start["open"]
    move = a_move(battle, first)
    battle.command(battle.players[first["owner"]], "battle.move", **move)
    for entry in others:
        battle.order(entry, "battle.end_turn")
    state = battle.state()
    placed = state["units"][first["unit"]]
    assert state["round"] == 1
    assert {"x": placed["x"], "y": placed["y"]} == move["to"]


def test_seeded_dice_repeat_whatever_the_nonces(start_server):
    def play(nonce):
        server = start_server("--dice-seed", 3)
        ada, bo = server.player("ada"), server.player("bo")
        gather(ada, bo)
        ada.call("room.ready", nonce=nonce)
        battle = begin(bo)
        battle.auto_out(ada, bo)
        return ada.call("battle.state", battle=battle.id)["units"]

    assert play("salt") == play("pepper")


def test_the_dice_hash_comes_before_the_nonces_and_the_secret_at_the_end(server):
    server.use_real_dice()
    server.restart()
    ada, bo = server.player("ada"), server.player("bo")
    gather(ada, bo)
    published = bo.call("room.get")["dice_hash"]
    ada.call("room.ready", nonce="salt")
    battle = begin(bo)
    assert battle.start["match"]["dice_hash"] == published
    assert battle.start["match"]["nonces"] == ["salt", ""]

    secret = battle.auto_out(ada, bo)["secret"]
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == published
    assert [secret in str(each) for each in bo.transcript].count(True) == 1
    assert bo.call("room.get")["dice_hash"] != published


def test_the_second_side_wins_a_versus_map_by_holding_its_tiles(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, bo, mode="versus", map="kings_dais", turn_seconds=0)
    battle.command(bo, "battle.auto")
    while entries := battle.wait_for_people():
        battle.order(entries[0], "battle.act", action="defend")
        for entry in battle.latest["open"]:
            if entry["unit"] == entries[0]["unit"] and entry["owner"]:
                battle.order(entry, "battle.end_turn")
    assert (battle.result["winner"], battle.result["ending"]) == (1, "objective")
