"""Who may play a gauntlet's later battles, and whose win of a stage counts."""

import json

from harness.battles import begin, fight
from harness.simulator import built_in
from harness.workshop import champion


def veteran(arena, name):
    player = arena.player(name)
    champion(player)
    return player


def win_first_battle(*players):
    """Begins a gauntlet, and returns its room."""
    stages = players[0].call("content.get")["stages"]
    gauntlet = next(stage["id"] for stage in stages if len(stage["fights"]) > 1)
    assert fight(*players, stage=gauntlet, difficulty="easy").auto_out()["winner"] == 0
    return players[0].call("room.get")["room"]


def next_battles_players(starter, *others):
    starter.take("battle.started")
    for player in (*others, starter):
        player.call("room.ready")
    return [each["name"] for each in starter.expect("battle.started")["players"]]


def test_one_who_leaves_to_shop_sits_out_the_rest(arena):
    ada, bo = veteran(arena, "ada"), veteran(arena, "bo")
    room = win_first_battle(ada, bo)
    bo.call("room.leave")
    bo.call("shop.buy", item="potion")
    bo.call("room.join", room=room)
    assert next_battles_players(ada, bo) == ["ada"]
    assert [each["sits_out"] for each in bo.call("room.get")["players"]] == [False, True]


def test_a_newcomer_and_a_fresh_ai_sit_out_and_play_once_it_is_over(arena):
    ada, bo = veteran(arena, "ada"), arena.player("bo")
    bo.call("room.join", room=win_first_battle(ada))
    ai = ada.call("room.add_ai")["name"]
    assert next_battles_players(ada, bo) == ["ada"]
    ada.call("battle.surrender", battle=ada.call("room.get")["battle"])
    assert next_battles_players(ada, bo) == ["ada", "bo", ai]


def test_a_gauntlet_starts_over_when_its_players_have_all_left(arena):
    ada, bo = veteran(arena, "ada"), veteran(arena, "bo")
    bo.call("room.join", room=win_first_battle(ada))
    ada.call("room.leave")
    assert begin(bo).start["match"]["fight"] == 1


def test_the_shell_dungeon_is_no_way_to_level_up_between_its_battles(arena):
    ada = veteran(arena, "ada")
    ada.call("expedition.step", depth=1, place="01", approach="force")
    win_first_battle(ada)
    assert ada.refusal("expedition.fight") == "in_battle"


def test_a_win_clears_a_stage_only_for_those_who_have_reached_it(arena):
    ada, bo = veteran(arena, "ada"), arena.player("bo")
    second = ada.call("campaign.get")["stages"][1]["stage"]
    battle = fight(ada, bo, stage=second, difficulty="easy")
    assert battle.auto_out()["winner"] == 0
    assert not any(stage["cleared"] for stage in bo.call("campaign.get")["stages"])
    assert battle.reward(bo)["stage_locked"] and battle.reward(bo)["earned"]["gold"] > 0
    assert "stage_locked" not in battle.reward(ada)


def test_a_relic_is_chosen_between_fights_and_lasts_until_the_gauntlet_ends(arena):
    def me(player):
        return next(p for p in player.call("room.get")["players"] if p["name"] == player.name)

    def golems_with(relic, battle, owner):
        units = [unit for unit in battle.start["setup"]["units"] if unit["owner"] == owner]
        return {f'"{relic}"' in json.dumps(unit) for unit in units}

    ada, bo = veteran(arena, "ada"), veteran(arena, "bo")
    win_first_battle(ada, bo)
    offer = me(ada)["offer"]
    assert len({option["relic"] for option in offer["options"]}) == 3
    assert ada.refusal("room.pick", option=3) == "not_a_choice"
    ada.call("room.pick", option=1, step=offer["step"])
    assert ada.refusal("room.pick", option=1, step=offer["step"]) == "stale_step"

    arena.restart(kill=True)
    ada, bo = arena.rejoin(ada), arena.rejoin(bo)
    (held,) = me(ada)["relics"]
    assert held["id"] == offer["options"][1]["relic"] and "offer" not in me(ada)
    battle = begin(ada, bo)
    relic = next(each for each in built_in("relics") if each["id"] == held["id"])
    gift = relic.get("knack") or relic["ability"]
    assert (golems_with(gift, battle, "ada"), golems_with(gift, battle, "bo")) == ({True}, {False})
    assert bo.refusal("room.pick", option=0) == "in_battle"

    for player in (ada, bo):
        battle.command(player, "battle.surrender")
    assert "relics" not in me(ada) and "offer" not in me(bo)
