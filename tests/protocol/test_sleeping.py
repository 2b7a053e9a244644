"""Battles wake from snapshots, and rooms leave memory with them. Players notice neither."""

import json
import re
import shutil
from pathlib import Path

import pytest

from harness.battles import Battle, begin, fight, gather
from harness.programs import program, wait_until

FLAGS = "--manual-clock", "--log-level", "debug"
SNAPSHOT_EVERY = 16  # records


@pytest.fixture
def server(start_server):
    return start_server(*FLAGS)


def first_replayed(server):
    """The seq from which the latest waking went through the records."""
    return int(re.findall(r"battle_awake .*replayed_from=(\d+)", server.log)[-1])


def play_past_a_snapshot(battle):
    """Returns the state, which is a few records later than the latest snapshot."""
    while battle.latest["seq"] < SNAPSHOT_EVERY or battle.latest["seq"] % SNAPSHOT_EVERY == 0:
        battle.order(battle.wait_for_people()[0], "battle.end_turn")
        battle.wait_for_people()
    return battle.state()


def leave(server, *players):
    for player in players:
        player.close()
    wait_until(lambda: server.host.call("admin.status")["players"] == 0)


def let_sleep(server, *players):
    """The players go, and their battle and their room fall asleep."""
    leave(server, *players)
    slept = server.log.count("room_asleep")
    for _ in range(3):
        server.advance(60_000)
    assert server.log.count("room_asleep") == slept + 1


def test_a_killed_battle_wakes_from_its_snapshot_which_goes_when_it_is_packed(server):
    ada = server.player("ada")
    seen = play_past_a_snapshot(fight(ada))
    ada = server.restart(kill=True).rejoin(ada)
    battle = Battle(ada.expect("battle.started"), ada)
    assert battle.start == seen
    assert first_replayed(server) == seen["seq"] // SNAPSHOT_EVERY * SNAPSHOT_EVERY + 1

    battle.command(ada, "battle.surrender")
    wait_until(lambda: server.query("SELECT 1 FROM battle_records") == [])
    assert server.query("SELECT battle FROM battle_snapshots") == []


def test_a_battle_that_fell_asleep_replays_nothing_and_its_dice_go_on(start_server):
    def play(server, is_interrupted):
        ada = server.player("ada")
        battle = fight(ada)
        seen = play_past_a_snapshot(battle)
        if is_interrupted:
            let_sleep(server, ada)
            ada = server.rejoin(ada)
            battle = Battle(ada.expect("battle.started"), ada)
            assert first_replayed(server) == seen["seq"] + 1
        battle.play_out()
        return [update for update in battle.updates if update["seq"] > seen["seq"]]

    assert play(start_server(*FLAGS), True) == play(start_server(*FLAGS), False)


def damage(server):
    server.query("UPDATE battle_snapshots SET snapshot = substr(snapshot, 1, 500)")


def change_the_content(server):
    attack = {"id": "unheard_of", "name": "Unheard of"}
    (server.folder / "mod").mkdir()
    (server.folder / "mod/mod.json").write_text(json.dumps({"format": 1, "abilities": [attack]}))
    server.flags += ["--content", server.folder / "mod"]


def change_the_build(server):
    """A copy of the program, with another id in its ELF note."""
    other = shutil.copy(program("golemistd"), server.folder / "golemistd")
    with open(other, "r+b") as file:
        note = re.search(rb"\x04\0\0\0.\0\0\0\x03\0\0\0GNU\0", file.read(), re.DOTALL)
        file.seek(note.end())
        file.write(b"other")
    server.command[0] = other


@pytest.mark.parametrize("spoil", [damage, change_the_content, change_the_build])
def test_a_snapshot_that_cannot_be_trusted_is_passed_over(server, spoil):
    ada = server.player("ada")
    seen = play_past_a_snapshot(fight(ada))
    server.kill()
    spoil(server)
    assert server.query("SELECT count(*) FROM battle_snapshots") == [(1,)]
    assert server.start().rejoin(ada).expect("battle.started") == seen
    assert first_replayed(server) == 0


def test_a_latecomer_is_in_the_battle_that_wakes(server):
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, private=True)
    play_past_a_snapshot(battle)
    bo.call("room.join", code=ada.call("room.get")["code"])
    bo.call("battle.join", battle=battle.id)
    seen = battle.state()
    ada = server.restart(kill=True).rejoin(ada)
    assert ada.expect("battle.started") == seen

    let_sleep(server, ada)
    assert server.rejoin(ada).expect("battle.started") == seen
    assert first_replayed(server) == seen["seq"] + 1


@pytest.fixture(params=["idle", "restarted"])
def asleep(request, server):
    """ada's private room, to which bo is invited, is not in memory. Gives its last view too."""
    ada, bo = server.player("ada"), server.player("bo")
    gather(ada, private=True)
    ada.call("room.invite", name="bo")
    battle = begin(ada)
    battle.wait_for_people()
    room = ada.call("room.get")
    if request.param == "idle":
        let_sleep(server, ada, bo)
    else:
        server.restart(kill=True)
    return ada, server.rejoin(bo), room, battle.id


def names(room):
    return [each["name"] for each in room["players"]]


def test_a_sleeping_room_is_there_as_soon_as_a_member_is(server, asleep):
    ada, _, room, _ = asleep
    client = server.connect()
    client.send("account.login", token=ada.token)
    assert client.call("room.get") == room


@pytest.mark.parametrize("by", ["code", "room"])
def test_a_sleeping_room_can_be_joined(asleep, by):
    _, bo, room, _ = asleep
    bo.call("room.join", **{by: room["code"].lower() if by == "code" else room["room"]})
    assert names(bo.call("room.get")) == ["ada", "bo"]


def test_a_sleeping_room_keeps_strangers_out_and_lets_guests_watch_or_decline(server, asleep):
    _, bo, room, battle = asleep
    assert bo.call("battle.watch", battle=battle)["battle"] == battle
    eve = server.restart().player("eve")
    assert eve.refusal("room.join", room=room["room"]) == "unknown_room"
    assert eve.refusal("room.join", code="nocode") == "unknown_room"
    bo = server.restart().rejoin(bo)
    bo.call("challenge.decline", room=room["room"])
    assert bo.refusal("room.join", room=room["room"]) == "unknown_room"


def test_a_sleeping_room_goes_with_its_last_members_account(server, asleep):
    server.host.call("admin.delete_account", name="ada")
    assert server.query("SELECT id FROM rooms UNION SELECT room FROM room_members") == []


def test_a_sleeping_room_is_not_read_at_start_up_and_is_listed_once_a_member_is_back(server):
    ada, bo, eve = (server.player(name) for name in ("ada", "bo", "eve"))
    kept, broken = (fight(player).start["match"]["room"] for player in (ada, bo))
    server.stop()
    server.query("UPDATE rooms SET room = '{}' WHERE id = ?", broken)
    eve = server.start().rejoin(eve)
    assert "room_unreadable" not in server.log
    assert eve.call("room.list")["rooms"] == []
    server.rejoin(ada)
    assert [each["room"] for each in eve.call("room.list")["rooms"]] == [kept]
    server.rejoin(bo)
    assert "room_unreadable" in server.log


def test_a_sleeping_room_whose_code_has_been_taken_gets_another(server):
    ada, bo = server.player("ada"), server.player("bo")
    fight(ada, private=True)
    waiting, code = gather(bo), ada.call("room.get")["code"]
    server.stop()
    server.query("UPDATE rooms SET code = ?1, room = json_set(room, '$.code', ?1)", code)
    drawn = server.start().rejoin(ada).call("room.get")["code"]
    assert drawn != code
    assert server.player("cy").call("room.join", code=code)["room"] == waiting
    assert server.restart(kill=True).player("di").call("room.join", code=drawn)["room"] != waiting


def test_a_member_who_was_ready_for_the_next_battle_does_not_keep_a_room_awake(server):
    ada, bo = server.player("ada"), server.player("bo")
    bo.call("room.join", room=fight(ada).start["match"]["room"])
    bo.call("room.ready")
    bo = server.restart().rejoin(bo)
    assert bo.call("room.get")["players"][1]["ready"]
    let_sleep(server, bo)
    assert not server.rejoin(bo).call("room.get")["players"][1]["ready"]


def test_a_sleeping_room_hears_that_its_deserted_battle_has_ended(server):
    ada, bo, eve = (server.player(name) for name in ("ada", "bo", "eve"))
    battle = fight(ada)
    bo.call("room.join", room=battle.start["match"]["room"])
    server.stop()
    # As if the server had died just as ada left, before the battle could wake.
    server.query("UPDATE accounts SET battle = NULL")
    server.query("DELETE FROM room_members WHERE account = 1")
    server.query("UPDATE rooms SET room = json_remove(room, '$.members[0]')")
    assert server.start().rejoin(eve).call("battle.state", battle=battle.id)["result"]
    assert server.rejoin(bo).call("room.get")["battle"] is None


def test_a_room_of_the_first_release_sleeps_and_is_found_again(start_server, tmp_path):
    release = Path(__file__).parents[1] / "compatibility/1.0.0"
    (tmp_path / "data").mkdir()
    shutil.copy(release / "golemist.db", tmp_path / "data")
    server = start_server(*FLAGS, data=tmp_path / "data")
    let_sleep(server)
    ada = server.connect()
    ada.login(token=json.loads((release / "facts.json").read_text())["tokens"]["ada"])
    assert names(ada.call("room.get")) == ["ada"]
    assert server.restart().player("eve").call("room.join", code="HRY3YM")["room"] == 3
