"""What a lost fight costs: golems in a hardcore expedition, and age in any."""

import pytest

from harness.dungeon import descend_to_the_abyss, fight, golem_ids, meet, set_out
from harness.programs import wait_until
from harness.workshop import champion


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


def give_up(player, battle, how):
    player.call(how, **({"battle": battle.id} if how == "battle.surrender" else {}))


def wait_for_wipe(player):
    player.expect("expedition.updated", lambda each: each["ending"] == "wiped")


@pytest.mark.parametrize("how", ["room.leave", "battle.surrender"])
def test_giving_up_a_hardcore_fight_is_no_escape(dungeon, how):
    ada = dungeon().player("ada")
    starters = set(golem_ids(ada))
    set_out(ada, hardcore=True)
    meet(ada)
    give_up(ada, fight(ada, choice="fight"), how)
    wait_for_wipe(ada)
    assert not set(golem_ids(ada)) & starters


def test_surrender_never_takes_a_dropped_friends_golems_along(dungeon):
    server = dungeon("--manual-clock")
    ada, bo = server.player("ada"), server.player("bo")
    starters = golem_ids(ada)
    set_out(ada, bo, hardcore=True)
    meet(ada)
    battle = fight(ada, bo, choice="fight")
    give_up(ada, battle, "battle.surrender")
    bo.hang_up()
    wait_until(lambda: server.advance(60_000) or battle.state()["result"])
    assert battle.state()["result"]["ending"] == "surrender"
    wait_for_wipe(ada)
    assert golem_ids(server.rejoin(bo)) == starters != golem_ids(ada)


def test_walking_out_on_a_friend_spares_neither(dungeon):
    server = dungeon("--manual-clock", rate=1_000_000)
    ada, bo = server.player("ada"), server.player("bo")
    starters = golem_ids(ada)
    set_out(ada, bo, hardcore=True)
    descend_to_the_abyss(ada, bo)
    battle = fight(ada, bo, choice="fight")
    give_up(ada, battle, "room.leave")
    assert ada.refusal("expedition.leave") == "wrong_moment"
    bo.call("battle.auto", battle=battle.id)
    wait_for_wipe(ada)
    assert golem_ids(ada) != starters != golem_ids(bo)


def test_defeat_adds_age_on_a_floor_but_not_in_the_shell(dungeon):
    ada = dungeon("--allow-imports").player("ada")
    champion(ada, age=10)

    def kaels_age():
        return ada.call("golemist.export")["golems"][0]["age"]

    assert ada.call("expedition.step", depth=2, place="02")["ending"] == "wiped"
    assert kaels_age() == 10
    set_out(ada)
    meet(ada)
    give_up(ada, fight(ada, choice="fight"), "battle.surrender")
    wait_for_wipe(ada)
    assert kaels_age() == 13
