"""Expeditions and the shell dungeon, in a small dungeon of the tests' own."""

import json

import pytest

from harness.battles import Battle
from harness.programs import wait_until

PLACE = "c0ffee"
VOTE_MS = 20_000


def area(name, depth, level, rate):
    enemy = {"id": name, "name": name, "level": level, "xp": 50, "gold": 20, "attack": "claw"}
    strong = level > 1
    enemy["stats"] = {"hp": 9000 if strong else 1, "pa": 999 if strong else 1, "move": 9}
    numbers = {"pack_size": 1, "jp": 10, "xp_percent": 100, "gold_percent": 100, "chest_gold": 50}
    return enemy, {
        **{"id": name, "name": name, "first_depth": depth, "level": level, **numbers},
        **{"rate": rate, "shell_rate": 1, "ground": "floor", "wall": "wall"},
        "packs": [{"id": name, "name": name, "weight": 1, "enemies": [name]}],
    }


@pytest.fixture
def dungeon(start_server, tmp_path):
    """Starts a server whose depth 1 has harmless enemies, and whose depth 2 has deadly ones."""

    def start(*flags, rate=1):
        enemies, areas = zip(area("cellars", 1, 1, rate), area("abyss", 2, 9, 1))
        (tmp_path / "mod").mkdir()
        mod = {"format": 1, "enemies": enemies, "areas": areas}
        (tmp_path / "mod/dungeon.json").write_text(json.dumps(mod))
        return start_server("--content", tmp_path / "mod", "--dice-seed", 1, *flags)

    return start


def set_out(leader, *others, **options):
    party = leader.call("expedition.create", **options)["expedition"]
    for other in others:
        other.call("expedition.join", expedition=party, **options)
    return leader.call("expedition.start")


def meet(player):
    """Walks one step, where every step meets a pack."""
    view = player.call("expedition.move", goal="explore")
    assert view["prompt"]["kind"] == "encounter"
    return view


def fight(*players, choice="auto"):
    for player in players:
        player.take("battle.started")
    for player in players:
        view = player.call("expedition.choose", choice=choice)
    states = [player.expect("battle.started") for player in players]
    assert view["battle"] == states[0]["battle"]
    return Battle(states[0], *players)


def win(*players):
    battle = fight(*players)
    battle.wait_until(lambda: battle.result)
    assert battle.result["winner"] == 0


def walk_to(goal, *players):
    """Fights its way to the stairs or the way home, and returns the view that asks about it."""
    while True:
        view = players[0].call("expedition.move", goal=goal)
        if view["prompt"] and view["prompt"]["kind"] != "encounter":
            return view
        if view["prompt"]:
            win(*players)


def gold(player):
    return player.call("golemist.get")["gold"]


def golem_ids(player):
    return [golem["id"] for golem in player.call("golemist.get")["golems"]]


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


def test_fog_hides_the_floor_and_the_party_walks_only_where_it_has_seen(server):
    ada = server.player("ada")
    floor = set_out(ada)["floor"]
    assert "".join(floor["rows"]).count(".") <= 45
    assert floor["things"] == []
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


def descend_to_the_abyss(*players):
    walk_to("stairs", *players)
    for player in players:
        player.call("expedition.choose", choice="descend")
    return meet(players[0])


def test_hardcore_wipe_kills_the_golems_and_leaves_a_tombstone(dungeon):
    ada = dungeon(rate=30).player("ada")
    starters = golem_ids(ada)
    set_out(ada, hardcore=True)
    carried = descend_to_the_abyss(ada)["members"][0]["gold"]
    fight(ada)
    ada.expect("expedition.updated", lambda each: each["ending"] == "wiped")
    assert golem_ids(ada) and not set(golem_ids(ada)) & set(starters)
    (tombstone,) = ada.call("expedition.journal")["tombstones"]
    assert (tombstone["depth"], tombstone["gold"]) == (2, carried)


def test_dropped_connection_never_kills_a_golem(dungeon):
    server = dungeon("--manual-clock", rate=1_000_000)
    ada, bo = server.player("ada"), server.player("bo")
    starters = golem_ids(ada)
    set_out(ada, bo, hardcore=True)
    descend_to_the_abyss(ada, bo)
    battle = fight(ada, bo, choice="fight")
    assert bo.refusal("expedition.leave") == "wrong_moment"
    bo.hang_up()
    ada.expect("battle.status", lambda each: not all(p["connected"] for p in each["players"]))
    ada.call("battle.auto", battle=battle.id)
    wait_until(lambda: server.advance(60_000) or battle.state()["result"])
    assert battle.state()["result"]["ending"] == "knockout"
    ada.expect("expedition.updated", lambda each: each["ending"] == "wiped")
    assert golem_ids(ada) == golem_ids(server.rejoin(bo)) == starters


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


def types(view):
    return [entry["type"] for entry in view["log"]]


def test_shell_fights_by_itself_banks_at_home_and_takes_no_seat(dungeon):
    server = dungeon()
    ada = server.player("ada")
    shell = server.rejoin(ada, seat=False)
    assert shell.refusal("expedition.fight") == "at_home"
    view = shell.call("expedition.step", depth=1, place=PLACE, key="once")
    assert types(view)[:2] == ["encounter", "victory"] and "quest" in types(view)
    assert shell.call("expedition.step", depth=1, place=PLACE, key="once") == view

    server.restart(kill=True)
    shell = server.rejoin(ada, seat=False)
    assert shell.call("expedition.get", shell=True) == {**view, "log": []}
    purse = gold(shell)
    assert shell.call("expedition.step", depth=0, place="0")["ending"] == "home"
    assert gold(shell) == purse + view["members"][0]["gold"]
    assert shell.call("expedition.board")["board"][0]["shell"]


def test_shell_wipe_leaves_a_tombstone_in_that_directory(dungeon):
    ada = dungeon().player("ada")
    carried = ada.call("expedition.step", depth=1, place="01")["members"][0]["gold"]
    wiped = ada.call("expedition.step", depth=2, place=PLACE)
    assert (wiped["ending"], wiped["depth"]) == ("wiped", 0)
    for place, found in (("02", 0), (PLACE, carried)):
        ada.call("expedition.step", depth=2, place=place, approach="force")
        assert ada.call("expedition.search")["members"][0]["gold"] == found


def test_nothing_attacks_in_the_shell_during_another_battle_and_no_path_is_taken(dungeon):
    ada = dungeon().player("ada")
    ada.call("room.create", mode="campaign")
    ada.call("room.ready")
    assert "encounter" not in types(ada.call("expedition.step", depth=2, place=PLACE))
    assert ada.refusal("expedition.fight") == "in_battle"
    assert ada.refusal("expedition.create") == "in_battle"
    assert ada.refusal("expedition.step", depth=1, place="/home/ada") == "invalid_params"
