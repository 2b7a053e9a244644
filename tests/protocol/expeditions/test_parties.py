"""Parties on the floors, in a small dungeon of the tests' own."""

import hashlib

from harness.battles import Battle
from harness.dungeon import fight, gold, meet, set_out, walk_to, win

VOTE_MS = 20_000


def test_two_players_finish_an_expedition_across_restarts(dungeon):
    server = dungeon(rate=300)
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo)
    while not (view := bo.call("expedition.move", goal="explore"))["prompt"]:
        pass
    server.restart(kill=True)
    ada, bo = server.rejoin(ada), server.rejoin(bo)
    resumed = bo.expect("expedition.updated")
    assert (resumed["floor"], resumed["prompt"]) == (view["floor"], view["prompt"])

    fight(ada, bo, choice="fight")
    server.restart(kill=True)
    ada, bo = server.rejoin(ada), server.rejoin(bo)
    bo.expect("battle.started")
    battle = Battle(ada.expect("battle.started"), ada, bo)
    battle.play_out()
    assert battle.reward(bo)["earned"]["gold"] > 0

    view = walk_to("home", ada, bo)
    for player, member in zip((ada, bo), view["members"]):
        purse = gold(player)
        assert player.call("expedition.choose", choice="home")["ending"] == "home"
        assert gold(player) >= purse + member["gold"] > purse
        assert player.refusal("expedition.get") == "not_on_expedition"
    assert [each["name"] for each in ada.call("expedition.board")["board"]] == ["ada", "bo"]
    assert server.query("SELECT count(*) FROM expeditions") == [(0,)]


def test_every_route_is_seen_and_the_party_walks_only_where_there_is_a_way(server):
    ada = server.player("ada")
    floor = set_out(ada)["floor"]
    assert len(floor["things"]) >= 11 and sum(thing["next"] for thing in floor["things"]) == 3
    assert ada.refusal("expedition.move", to={"x": 255, "y": 0}) == "no_known_way"
    assert ada.refusal("expedition.move") == "invalid_params"
    beside = {"x": floor["party"]["x"] + 1, "y": floor["party"]["y"]}
    assert ada.call("expedition.move", to=beside)["floor"]["party"] == beside


def test_everyone_sees_a_choice_and_the_silent_hold_it_up_for_twenty_seconds(dungeon):
    server = dungeon("--manual-clock")
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo)
    step = meet(ada)["step"]
    assert bo.expect("expedition.updated", lambda each: each["prompt"])["prompt"]["encounter"]
    assert ada.refusal("expedition.move", goal="explore") == "wrong_moment"
    assert ada.refusal("expedition.choose", choice="home") == "not_a_choice"
    assert ada.refusal("expedition.choose", choice="run", step=step - 1) == "stale_step"
    server.advance(10 * VOTE_MS)
    assert ada.call("expedition.choose", choice="fight")["prompt"]["remaining_ms"] == VOTE_MS
    server.advance(VOTE_MS - 1)
    assert bo.call("expedition.get")["state"] == "deciding"
    server.advance(1)
    assert {unit["owner"] for unit in bo.expect("battle.started")["units"]} == {"ada", "bo", None}


def test_player_who_has_dropped_blocks_nobody_and_is_not_fielded(dungeon):
    server = dungeon("--manual-clock")
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo)
    meet(ada)
    ada.call("expedition.choose", choice="fight")
    bo.hang_up()
    assert {unit["owner"] for unit in ada.expect("battle.started")["units"]} == {"ada", None}


def test_fight_that_waits_for_an_absent_friend_does_not_trap_the_other(dungeon):
    server = dungeon("--manual-clock")
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo)
    bo.call("room.create", mode="versus")
    meet(ada)
    fight(ada, choice="fight")
    ada.hang_up()
    bo.expect("expedition.updated", lambda each: not each["members"][0]["present"])
    assert bo.call("expedition.leave")["ending"] == "home"
    assert server.rejoin(ada).call("expedition.get")["state"] == "fighting"


def test_gathering_and_its_refusals(server):
    ada, bo, *others = (server.player(name) for name in ("ada", "bo", "cy", "dee", "eve"))
    assert ada.refusal("expedition.create", depth=5) == "depth_locked"
    party = ada.call("expedition.create", hardcore=True)["expedition"]
    assert ada.refusal("expedition.create") == "already_on_expedition"
    assert bo.call("expedition.list")["expeditions"][0]["members"] == ["ada"]
    assert bo.refusal("expedition.join", expedition=party) == "hardcore_not_accepted"
    assert bo.refusal("expedition.join", expedition=party + 1) == "unknown_expedition"
    for player in (bo, *others[:2]):
        player.call("expedition.join", expedition=party, hardcore=True)
    assert others[2].refusal("expedition.join", expedition=party, hardcore=True) == "party_full"
    assert bo.refusal("expedition.start") == "not_leader"
    assert ada.call("expedition.leave")["ending"] == "left"
    server.host.call("admin.delete_account", name="cy")
    assert [each["name"] for each in bo.call("expedition.start")["members"]] == ["bo", "dee"]
    assert bo.call("expedition.list")["expeditions"] == []


def test_deserted_party_is_sent_safely_home_after_a_week(dungeon):
    server = dungeon("--manual-clock")
    ada = server.player("ada")
    set_out(ada)
    meet(ada)
    win(ada)
    purse = gold(ada) + ada.call("expedition.get")["members"][0]["gold"]
    server.restart(kill=True)
    for _ in range(8):
        server.advance(24 * 3600 * 1000)
    ada = server.rejoin(ada)
    assert ada.refusal("expedition.get") == "not_on_expedition"
    assert gold(ada) == purse


def test_fight_uses_the_hash_published_before_the_votes_and_their_nonces(dungeon):
    server = dungeon()
    ada, bo = server.player("ada"), server.player("bo")
    published = set_out(ada, bo)["dice_hash"]
    meet(ada)
    assert ada.refusal("expedition.choose", choice="auto", nonce="n" * 65) == "invalid_params"
    ada.call("expedition.choose", choice="auto", nonce="🎲" * 64)
    server.use_real_dice()
    server.restart(kill=True)
    bo, ada = server.rejoin(bo), server.rejoin(ada)
    bo.call("expedition.choose", choice="auto", nonce="bo's")
    battle = Battle(ada.expect("battle.started"), ada, bo)
    match = battle.start["match"]
    assert match["dice_hash"] == published
    assert match["nonces"] == ["🎲" * 64, "bo's"]
    battle.wait_until(lambda: battle.result)
    assert hashlib.sha256(bytes.fromhex(battle.result["secret"])).hexdigest() == published

    following = meet(ada)["dice_hash"]
    match = fight(ada, bo).start["match"]
    assert (match["dice_hash"], match["nonces"]) == (following, ["", ""])
    assert following != published
