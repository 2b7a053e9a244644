"""Battles with others: waiting, chat, pings, handing over, the paces, and spectators."""

import contextlib

import pytest

from harness.battles import Battle, fight
from harness.terminal import ENTER, ESCAPE, RIGHT, TAB, golemist
from harness.yard import in_lobby, on_field, wait_match, yard_mod


@pytest.fixture
def yard(start_server, tmp_path):
    return start_server("--manual-clock", *yard_mod(tmp_path))


@contextlib.contextmanager
def joined(home, server, **options):
    """ada in a terminal, and bo on the protocol, in a battle in bo's room."""
    bo = server.player("bo")
    bo.call("room.create", **{"mode": "campaign", **options})
    with in_lobby(home, server.address) as ada:
        ada.wait_for("bo ·")
        ada.click(*ada.find("bo ·"))
        ada.click(*ada.find("bo ·"))
        ada.wait_for("bo's room")
        ada.send("r")
        bo.call("room.ready")
        battle = Battle(bo.expect("battle.started"), bo)
        ada.wait_for("Party", "Enemies")
        yield ada, bo, battle


def test_everyone_sees_whom_the_party_waits_for_and_the_clock(home, yard):
    with joined(home, yard, turn_seconds=600) as (ada, bo, battle):
        ada.wait_for("Your turn, with bo", "End turn")
        for golem in "Pyra", "Bram":  # not bo's Lyra and Kael
            wait_match(ada, rf"┌ {golem}[^─]*move")
            ada.send("e")
        wait_match(ada, r"Waiting for bo · \d+:\d\d")
        ada.wait_for("bo: Sera")
        rings = ada.output.count(b"\a")
        yard.advance(600_000)
        ada.wait_for("Round 2", "Your turn", "runs out of time")
        assert ada.output.count(b"\a") == rings + 1


def test_allys_order_does_not_spoil_an_aim_in_progress(home, yard):
    with joined(home, yard) as (ada, bo, battle):
        ada.wait_for("End turn")
        ada.send("a")
        ada.wait_for("[du]")
        entry = next(each for each in battle.latest["open"] if each["owner"] == "bo")
        battle.order(entry, "battle.act", action="defend")
        ada.wait_for("defends.", "[du]")
        ada.send(ENTER)
        ada.wait_for("Dummy takes")


def test_aim_at_a_target_that_an_ally_has_moved_starts_over(home, yard):
    with joined(home, yard, no_luck=True) as (ada, bo, battle):
        ada.wait_for("End turn")
        ada.send("a")
        ada.wait_for("[du]")
        kael = min(each["unit"] for each in battle.latest["open"] if each["owner"] == "bo")

        def order(method, **params):
            entry = next(each for each in battle.latest["open"] if each["unit"] == kael)
            battle.order(entry, method, **params)

        order("battle.move", to={"x": 2, "y": 2})
        order("battle.act", action="ability", ability="shield_bash", target={"x": 3, "y": 2})
        ada.wait_for("That target is gone.", "End turn")


def test_chat_and_pings_go_both_ways(home, yard):
    with joined(home, yard) as (ada, bo, battle):
        bo.call("chat.send", channel="team", text="take the dummy")
        bo.call("battle.ping", battle=battle.id, tile={"x": 3, "y": 2})
        ada.wait_for("bo (team): take the dummy", "bo points to Dummy on D3.", "»du«")
        ada.send("t" + "hjkl, 火!" + TAB + ENTER)
        said = bo.expect("chat.message", lambda each: each["from"] == "ada")
        assert (said["text"], said["channel"]) == ("hjkl, 火!", "team")
        ada.click(*on_field(ada, "H1"))
        ada.send("p")
        assert bo.expect("battle.pinged", lambda each: each["from"] == "ada")["tile"]["x"] == 7


def test_lobby_chat_shows_its_history_and_takes_a_line(home, yard):
    bo = yard.player("bo")
    bo.call("lobby.watch")
    bo.call("chat.send", channel="lobby", text="anyone?")
    with in_lobby(home, yard.address) as ada:
        ada.wait_for("bo: anyone?")
        ada.send("t")
        ada.wait_for("To the lobby")
        ada.send("me" + ENTER)
        ada.wait_for("ada: me")
        assert bo.expect("chat.message", lambda each: each["from"] == "ada")["channel"] == "lobby"


def test_pest_is_ignored_and_a_moderator_mutes_them(home, yard):
    with joined(home, yard) as (ada, bo, battle):
        bo.call("chat.send", channel="room", text="first")
        ada.wait_for("bo: first")
        ada.send("T")
        ada.wait_for("Speakers", "▸ bo")
        ada.send(ENTER)
        assert "Mute" not in ada.wait_for("▸ Ignore")
        ada.send(ENTER)
        ada.wait_for("bo (ignored)")
        ada.send("qq")
        bo.call("chat.send", channel="room", text="second")
        bo.call("battle.pause", battle=battle.id, paused=True)
        assert "second" not in ada.wait_for("Paused by bo")
    yard.host.call("admin.set_role", name="ada", role="moderator")
    with golemist(home, "join", yard.address, "--name", "ada") as ada:
        ada.wait_for("Paused")
        ada.send("T")
        ada.wait_for("▸ bo")
        ada.send(ENTER)
        ada.wait_for("Mute")
        ada.click(*ada.find("Mute"))
        ada.wait_for("for an hour")
        ada.click(*ada.find("for an hour"))
        ada.send("spam" + ENTER)
        ada.wait_for("bo is muted")
        assert bo.refusal("chat.send", channel="room", text="third") == "muted"


def test_golem_is_handed_over_and_taken_back(home, yard):
    with joined(home, yard) as (ada, bo, battle):

        def bos_open():
            return sum(entry["owner"] == "bo" for entry in battle.latest["open"])

        before = bos_open()
        ada.send("g")
        ada.wait_for("to bo")
        ada.send(ENTER)
        battle.wait_until(lambda: bos_open() == before + 1)
        ada.wait_for("is now commanded by bo.")
        ada.send("g")
        ada.wait_for("Take")
        ada.click(*ada.find("Take"))
        battle.wait_until(lambda: bos_open() == before)


@pytest.mark.parametrize("pace", ["sides", "gauge", "active"])
def test_every_pace_can_be_played(home, yard, pace):
    with joined(home, yard, pace=pace, turn_seconds=0) as (ada, bo, battle):
        bo.call("battle.auto", battle=battle.id)
        if pace == "active":
            ada.wait_for("Gauges are filling", "Next")
            yard.advance(10_000)
        ada.wait_for("Your turn", "End turn")
        ada.send("d")
        ada.wait_for("defends.")


def test_starting_tiles_are_chosen(home, yard):
    with joined(home, yard, mode="versus", placement=True) as (ada, bo, battle):
        ada.wait_for("Starting tiles", "▸Begin", "Choose a tile")
        ada.send("m")
        tile = wait_match(ada, r"Move → (\w+) ")[1]
        ada.send(ENTER)
        moved = battle.next_update()["events"][0]
        assert moved["to"] == {"x": ord(tile[0]) - ord("A"), "y": int(tile[1:]) - 1}


def test_spectator_follows_a_battle_and_can_give_no_orders(home, yard):
    bo = yard.player("bo")
    battle = fight(bo, seats=1)
    with in_lobby(home, yard.address) as ada:
        ada.wait_for("bo ·")
        ada.click(*ada.find("bo ·"))
        ada.send("w")
        assert "End turn" not in ada.wait_for("Watching", "Waiting for bo")
        ada.send("ez" + RIGHT * 2)
        ada.wait_for("Dummy · level 1")
        battle.order(battle.turn_of(bo), "battle.act", action="defend")
        ada.wait_for("Kael defends.")
        bo.call("battle.surrender", battle=battle.id)
        ada.wait_for("Won by the AI")
        ada.send(ESCAPE)
        ada.wait_for("Campaign room")


def test_the_end_of_a_battle_closes_what_would_hide_it(home, yard):
    with joined(home, yard, mode="versus") as (ada, bo, battle):
        ada.send("v")
        ada.wait_for("┌ Units")
        battle.command(bo, "battle.surrender")
        ada.wait_for("Victory!", "bo surrendered.", "Continue")


def test_a_baton_from_a_friend_takes_the_cursor_off_end_turn(home, start_server, tmp_path):
    flame = {"id": "glimmer", "name": "Flame", "description": "Hot.", "element": "fire", "power": 3}
    flame |= {"hit": 100, "min_range": 1, "max_range": 9, "effects": [{"kind": "damage"}]}
    server = start_server("--manual-clock", *yard_mod(tmp_path, abilities=[flame]))
    with joined(home, server, no_luck=True) as (ada, bo, battle):
        ada.wait_for("┌ Pyra", "End turn")
        ada.send("a" + ENTER)
        ada.wait_for("Dummy takes", "▸End turn")
        units = {unit["name"]: unit for unit in battle.state()["units"]}
        for action, target in ("attack", "Dummy"), ("pass", "Pyra"):
            (sera,) = (e for e in battle.state()["open"] if e["unit"] == units["Sera"]["id"])
            at = {axis: units[target][axis] for axis in "xy"}
            battle.order(sera, "battle.act", action=action, target=at)
        ada.wait_for("Pyra takes it up!", "▸Attack")
