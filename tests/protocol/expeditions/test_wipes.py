"""What a lost fight costs: golems in a hardcore expedition, and age in any."""

import pytest

from harness.dungeon import descend_to_the_abyss, fight, golem_ids, meet, set_out, walk_to
from harness.programs import wait_until
from harness.workshop import champion

HOUR_MS = 3_600_000
WAIT_MS = 300_000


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


def hang_up(player, witness):
    """Returns the battle's status once the witness has heard of it."""
    player.hang_up()
    return witness.expect("battle.status", lambda each: not all(connected(each)))


def connected(status):
    return [player["connected"] for player in status["players"]]


def test_hardcore_kills_the_golems_of_a_player_without_a_seat(dungeon):
    server = dungeon(rate=1_000_000)
    ada = server.player("ada")
    starters = set(golem_ids(ada))
    set_out(ada, hardcore=True)
    descend_to_the_abyss(ada)
    script = server.rejoin(ada, seat=False)
    ada.hang_up()
    wait_until(lambda: not script.call("lobby.players")["players"], "the seat to be empty")
    battle = script.call("expedition.choose", choice="fight")["battle"]

    def pass_until_the_end():
        state = script.call("battle.state", battle=battle)
        for entry in [each for each in state["open"] if each["owner"]][:1]:
            script.call("battle.end_turn", battle=battle, unit=entry["unit"], step=entry["step"])
        return state["result"]

    wait_until(pass_until_the_end)
    assert not set(golem_ids(script)) & starters


def test_a_lost_hardcore_battle_waits_for_one_who_hangs_up_and_then_kills(dungeon):
    server = dungeon("--manual-clock", rate=1_000_000)
    ada = server.player("ada")
    starters = set(golem_ids(ada))
    set_out(ada, hardcore=True)
    descend_to_the_abyss(ada)
    battle = fight(ada, choice="fight")
    entry = battle.wait_for_people()[0]
    battle.order(entry, "battle.end_turn")
    battle.wait_for_people()
    ada.call("battle.auto", battle=battle.id, delay_ms=2000)
    script = server.rejoin(ada, seat=False)
    ada.hang_up()
    wait_until(lambda: connected(script.call("battle.status", battle=battle.id)) == [False])
    server.advance(HOUR_MS)
    assert script.call("battle.state", battle=battle.id)["result"] is None

    ada = server.restart(kill=True).rejoin(ada)
    ada.expect("battle.started")
    server.advance(HOUR_MS)
    wait_for_wipe(ada)
    assert not set(golem_ids(ada)) & starters


def test_friends_wait_five_minutes_in_all_and_then_nobody_is_spared(dungeon):
    server = dungeon("--manual-clock", rate=1_000_000)
    ada, bo = server.player("ada"), server.player("bo")
    starters = set(golem_ids(ada))
    set_out(ada, bo, hardcore=True)
    descend_to_the_abyss(ada, bo)
    battle = fight(ada, bo, choice="fight")
    assert bo.refusal("expedition.leave") == "wrong_moment"
    battle.wait_for_people()
    ada.take("battle.status")
    hang_up(bo, ada)
    server.advance(WAIT_MS - 1000)
    assert battle.state()["seq"] == battle.latest["seq"]

    bo = server.rejoin(bo)
    ada.expect("battle.status", lambda each: all(connected(each)))
    assert hang_up(bo, ada)["players"][1]["awaited_ms"] == 1000
    ada.call("battle.auto", battle=battle.id)
    server.advance(1000 + 60_000)
    wait_for_wipe(ada)
    assert set(golem_ids(ada)) != starters != set(golem_ids(server.rejoin(bo)))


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
    hang_up(bo, ada)
    give_up(ada, battle, "battle.surrender")
    wait_until(lambda: server.advance(60_000) or battle.state()["result"])
    assert battle.state()["result"]["winner"] == 0
    assert golem_ids(server.rejoin(bo)) == starters


def test_no_surrender_is_taken_while_the_ai_covers_for_a_friend(dungeon):
    server = dungeon("--manual-clock", rate=1_000_000)
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo, hardcore=True)
    descend_to_the_abyss(ada, bo)
    battle = fight(ada, bo, choice="fight")
    battle.turn_of(ada)
    hang_up(bo, ada)
    server.advance(WAIT_MS + 60_000)
    assert battle.state()["players"][1]["presence"] == "absent"
    assert ada.refusal("battle.surrender", battle=battle.id) == "not_allowed"


def test_walking_out_of_a_battle_that_waits_for_a_friend_is_a_wipe(dungeon):
    server = dungeon("--manual-clock")
    ada, bo = server.player("ada"), server.player("bo")
    starters = set(golem_ids(ada))
    set_out(ada, bo, hardcore=True)
    meet(ada)
    battle = fight(ada, bo, choice="fight")
    hang_up(bo, ada)
    give_up(ada, battle, "room.leave")
    ada = server.restart(kill=True).rejoin(ada)
    assert ada.refusal("shop.sell", item="potion") == "in_battle"
    assert ada.call("expedition.leave")["ending"] == "wiped"
    assert len(set(golem_ids(ada)) & starters) <= 1  # the one that stayed at home
    assert set(golem_ids(server.rejoin(bo))) == starters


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


def test_a_ninth_tombstone_loses_no_gold(dungeon):
    ada = dungeon().player("ada")
    buried = 0
    for walk in range(9):
        buried += ada.call("expedition.step", depth=1, place="01")["members"][0]["gold"]
        assert ada.call("expedition.step", depth=2, place=f"0{walk}")["ending"] == "wiped"
    tombstones = ada.call("expedition.journal")["tombstones"]
    assert (len(tombstones), sum(each["gold"] for each in tombstones)) == (8, buried)


def test_a_tombstone_whose_directory_is_gone_is_found_on_a_floor(dungeon):
    ada = dungeon(rate=1_000_000).player("ada")
    ada.call("expedition.step", depth=1, place="01")
    ada.call("expedition.step", depth=2, place="02")
    set_out(ada)
    walk_to("stairs", ada)
    assert "tombstone" in [
        each["type"] for each in ada.call("expedition.choose", choice="descend")["log"]
    ]
