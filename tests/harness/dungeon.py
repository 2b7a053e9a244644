"""A small dungeon of the tests' own, and ways through it."""

import json

from harness.battles import Battle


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


def small_dungeon(folder, rate=1):
    """Writes a mod whose depth 1 has harmless enemies, and whose depth 2 has deadly ones. Returns
    the server's flags."""
    enemies, areas = zip(area("cellars", 1, 1, rate), area("abyss", 2, 9, 1))
    (folder / "mod").mkdir(exist_ok=True)
    mod = {"format": 1, "enemies": enemies, "areas": areas}
    (folder / "mod/dungeon.json").write_text(json.dumps(mod))
    return "--content", folder / "mod"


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


def descend_to_the_abyss(*players):
    walk_to("stairs", *players)
    for player in players:
        player.call("expedition.choose", choice="descend")
    return meet(players[0])


def with_a_boss(start_server, tmp_path, *flags):
    """The small dungeon, with a harmless boss on its first stairs."""
    content = small_dungeon(tmp_path, rate=1_000_000)
    boss = {"id": "boss", "name": "Boss", "depth": 1, "guards_stairs": True, "enemies": ["cellars"]}
    built_in = ["landlord", "mother_toad", "hoarfrost_king", "foreman"]
    mod = {"format": 1, "lairs": [boss], "remove": {"lairs": [*built_in, "the_root"]}}
    (tmp_path / "mod/boss.json").write_text(json.dumps(mod))
    return start_server(*content, *flags)


def play_to_the_end(player):
    """By the manual's loop, which never picks a relic. Returns the last view."""
    while True:
        if player.call("expedition.move", goal="stairs")["prompt"]:
            player.take("expedition.updated")
            battle = fight(player)
            battle.wait_until(lambda: battle.result)
            view = player.expect("expedition.updated", lambda each: each["state"] != "fighting")
            if view["won"]:
                return view
