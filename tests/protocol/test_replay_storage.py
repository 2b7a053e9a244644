"""Replays are small, stay within their budget, and forget a deleted account."""

import contextlib
import json
import shutil
import sqlite3

import pytest

from harness.battles import Battle, begin, fight
from harness.programs import ROOT, run, wait_until

RELEASE = ROOT / "tests/compatibility/1.0.0"
BUDGET_KIB = 8
STARS_PER_ACCOUNT = 100


def finish(*players, surrender=False, **options):
    battle = fight(*players, **options)
    battle.command(players[0], "battle.surrender") if surrender else battle.auto_out()
    for player in players:
        player.call("room.leave")
        player.take("battle.events")
    return battle


def give_up(*players, times=1, **options):
    return [finish(*players, surrender=True, **options).id for _ in range(times)]


def wait_until_packed(server):
    raw = "SELECT 1 FROM battle_records JOIN battles ON id = battle WHERE ended_at IS NOT NULL"
    wait_until(lambda: not server.query(raw), "the battles to be packed")


def wait_until_pruned(server):
    wait_until_packed(server)
    fits = "SELECT ifnull(sum(bytes), 0) <= ? FROM replays WHERE NOT is_permanent"
    wait_until(lambda: server.query(fits, BUDGET_KIB * 1024) == [(1,)], "room to be made")


def used_bytes(server):
    pages = "SELECT (page_count - freelist_count) * page_size"
    pages += " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    return server.query(pages)[0][0]


def replay_of(client, battle):
    return client.call("replay.get", battle=battle)["replay"]


def history(client, **params):
    listed = client.call("replay.list", limit=100, **params)["replays"]
    return {each["battle"]: each for each in listed}


def assert_verifies(replay, folder):
    (folder / "replay.json").write_text(json.dumps(replay))
    checked = run("golemist", "replay", folder / "replay.json", "--verify", home=folder)
    assert checked.returncode == 0, checked.stderr


@pytest.fixture
def small_server(start_server):
    return start_server("--max-replay-kib", BUDGET_KIB)


@pytest.fixture
def released(tmp_path):
    """The data folder of the first release, whose battle 1 is ada's and is over."""
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASE / "golemist.db", tmp_path / "data")
    return tmp_path / "data"


def test_a_battle_takes_a_tenth_of_the_disk_that_its_records_would(server):
    """The measure is whole pages of the database, with the history and the indexes."""
    ada, bo = server.player("ada"), server.player("bo")

    def play(rounds):
        battles = [finish(ada).id for _ in range(rounds)]
        return battles + [finish(ada, bo, mode="versus").id for _ in range(rounds)]

    play(2)
    before = used_bytes(server.restart())
    ada, bo = server.rejoin(ada), server.rejoin(bo)
    battles = play(10)
    ada = server.restart().rejoin(ada)
    records = [replay_of(ada, battle)["records"] for battle in battles]
    plain = len(json.dumps(records, separators=(",", ":")))
    wait_until_packed(server)
    used = used_bytes(server) - before
    print(f"{plain // len(battles)} bytes of records a battle, in {used // len(battles)} of disk")
    assert used <= plain / 10


def test_a_packed_battle_reads_back_as_it_was_played(server, tmp_path):
    ada, bo = server.player("石 ada"), server.player("move")
    battle = finish(ada, bo, mode="versus")
    wait_until_packed(server)
    ada = server.restart(kill=True).rejoin(ada)
    replay = replay_of(ada, battle.id)
    assert [each["events"] for each in replay["records"][1:]] == [
        each["events"] for each in battle.updates
    ]
    assert replay["result"] == battle.result
    assert_verifies(replay, tmp_path)
    watched = Battle(ada.call("battle.watch", battle=battle.id, since=0), ada)
    watched.wait_until(lambda: watched.result)
    assert server.query("SELECT count(*) FROM battle_records") == [(0,)]


def test_a_released_replay_is_packed_unchanged_and_never_pruned(released, start_server):
    with contextlib.closing(sqlite3.connect(released / "golemist.db")) as database:
        rows = database.execute("SELECT record FROM battle_records WHERE battle = 1 ORDER BY seq")
        records = [json.loads(record) for (record,) in rows]
    server = start_server("--max-replay-kib", BUDGET_KIB, "--manual-clock", data=released)
    eve = server.player("eve")
    give_up(eve, times=30)
    wait_until_pruned(server)
    assert replay_of(eve, 1)["records"] == records
    assert replay_of(eve, 1) == json.loads((RELEASE / "replay.json").read_text())
    assert history(eve)[1]["kept"] == "always"


def test_a_busy_account_loses_its_own_oldest_and_nobody_elses(small_server):
    ada, pest = small_server.player("ada"), small_server.player("pest")
    (own,), (shared,) = give_up(ada), give_up(ada, pest, mode="versus")
    (private,), flood = give_up(pest, private=True), give_up(pest, times=40)
    wait_until_pruned(small_server)

    assert pest.refusal("replay.get", battle=flood[0]) == "replay_pruned"
    small_server.restart(kill=True)
    ada, pest = small_server.rejoin(ada), small_server.rejoin(pest)
    for battle in own, shared, flood[-1]:
        assert replay_of(ada, battle)["battle"] == battle
    for method in "replay.get", "replay.star":
        assert ada.refusal(method, battle=flood[0]) == "replay_pruned"
        assert pest.refusal(method, battle=private) == "replay_pruned"
        assert ada.refusal(method, battle=private) == "unknown_battle"
    listed = history(pest, name="pest")
    assert sorted(listed) == [shared, private, *flood]
    kept = [listed[battle]["kept"] for battle in flood]
    assert kept == sorted(kept) and set(kept) == {"no", "within_budget"}
    assert listed[flood[0]]["players"] == [{"name": "pest", "side": 0}]
    assert small_server.query("SELECT DISTINCT id >> 20 FROM replay_parts") == small_server.query(
        "SELECT battle FROM replays ORDER BY battle"
    )


def test_ranked_and_starred_replays_stay_until_the_star_goes(small_server):
    ada, bo = small_server.player("ada"), small_server.player("bo")
    for player in ada, bo:
        player.call("ranked.join")
    for player in ada, bo:
        player.expect("room.updated", lambda room: room["starts_in_ms"] is not None)
    ranked = begin(ada, bo)
    ranked.command(ada, "battle.surrender")
    rating = ada.call("ladder.profile")
    (starred,) = give_up(ada)
    for _ in range(2):
        assert bo.call("replay.star", battle=starred) == {"battle": starred, "starred": True}
    give_up(ada, times=30)
    wait_until_pruned(small_server)

    assert replay_of(ada, ranked.id) and replay_of(ada, starred)
    assert ada.call("ladder.profile") == rating
    assert (list(history(bo, starred=True)), history(ada, starred=True)) == ([starred], {})
    assert (history(bo)[starred]["starred"], history(ada)[starred]["starred"]) == (True, False)

    bo.call("replay.star", battle=starred, starred=False)
    assert replay_of(ada, starred)
    give_up(bo, times=30)
    wait_until_pruned(small_server)
    assert ada.refusal("replay.get", battle=starred) == "replay_pruned"


def test_stars_take_half_of_the_budget_at_most(small_server):
    outcomes = []
    for number in range(20):
        player = small_server.player(f"p{number}")
        (battle,) = give_up(player)
        wait_until_packed(small_server)
        reply = player.response(player.send("replay.star", battle=battle))
        outcomes.append(reply["error"]["data"]["reason"] if "error" in reply else "starred")
    assert (outcomes[0], outcomes[-1]) == ("starred", "no_room_for_stars")
    ((starred,),) = small_server.query("SELECT sum(bytes) FROM replays WHERE stars > 0")
    assert starred <= BUDGET_KIB * 1024 / 2


def test_stars_sent_all_at_once_cannot_pass_an_accounts_limit(server):
    ada = server.player("ada")
    battles = give_up(ada, times=STARS_PER_ACCOUNT + 2)
    requests = [ada.send("replay.star", battle=battle) for battle in battles]
    errors = [reply["error"] for reply in map(ada.response, requests) if "error" in reply]
    assert [error["data"]["reason"] for error in errors] == ["too_many_stars"] * 2


@pytest.mark.parametrize("name", ["石 Zebulon", "move", "Kael"])
@pytest.mark.parametrize("when", ["in the battle", "after it"])
def test_a_deleted_name_leaves_replays_that_still_verify(server, tmp_path, name, when):
    """A player may share a name with a command or a golem, and those must stay as they are."""
    gone, bo = server.player(name), server.player("bo")
    battle = fight(bo, gone, mode="versus")
    battle.order(battle.turn_of(gone), "battle.end_turn")
    if when == "after it":
        battle.auto_out()
        gone.call("replay.star", battle=battle.id)
    server.host.call("admin.delete_account", name=name)
    battle.wait_until(lambda: battle.result)

    replay, names = replay_of(bo, battle.id), ["bo", "(deleted player 2)"]
    assert [each["name"] for each in replay["result"]["rewards"]] == names
    assert [each["name"] for each in replay["records"][0]["events"][0]["setup"]["players"]] == names
    assert [each["name"] for each in history(bo)[battle.id]["players"]] == names
    assert "Zebulon" not in json.dumps(replay)
    if when == "after it":
        assert "Zebulon" not in json.dumps(bo.call("battle.state", battle=battle.id))
    assert_verifies(replay, tmp_path)


@pytest.mark.parametrize("when", ["before the upgrade", "after it"])
def test_a_deleted_name_leaves_a_released_replay_too(released, start_server, tmp_path, when):
    if when == "before the upgrade":
        with contextlib.closing(sqlite3.connect(released / "golemist.db")) as database:
            database.executescript("PRAGMA foreign_keys = ON; DELETE FROM accounts WHERE id = 1")
    server = start_server("--manual-clock", data=released)
    if when == "after it":
        server.host.call("admin.delete_account", name="ada")
    eve = server.player("eve")
    replay = replay_of(eve, 1)
    assert '"ada"' not in json.dumps([replay, history(eve)[1]])
    (tmp_path / "replay.json").write_text(json.dumps(replay))
    played = run("golemist", "replay", tmp_path / "replay.json", "--verify", home=tmp_path)
    assert "can be played but not verified: it was decided by version 1" in played.stderr


def test_a_damaged_replay_is_reported_and_spoils_no_other(server):
    ada = server.player("ada")
    first, second = give_up(ada, times=2)
    wait_until_packed(server)
    server.stop()
    server.query("UPDATE replay_parts SET part = x'00' WHERE id >> 20 = ?", first)
    ada = server.start().rejoin(ada)
    assert ada.refusal("replay.get", battle=first) == "storage_unavailable"
    assert replay_of(ada, second)
