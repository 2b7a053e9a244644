"""The Arena page and the room, against players who use the protocol directly."""

import pytest

from harness.playing import fight_on_auto, play_plain
from harness.terminal import END, ENTER, ESCAPE, golemist


@pytest.fixture
def ada(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as terminal:
        terminal.wait_for("▸ Campaign room")
        yield terminal


def script(home, server, *lines):
    return play_plain(home, "join", server.address, "--name", "ada", lines=lines).stdout


def test_rooms_come_and_go_by_push_and_the_cursor_keeps_its_row(ada, server):
    bo = server.player("bo")
    bo.call("room.create", mode="campaign")
    ada.wait_for("bo · The Clay Yard", "2 online", "▸ Campaign room")
    bo.call("room.leave")
    ada.wait_gone("bo · ")


def test_many_rooms_come_in_pages(home, server):
    for number in range(21):
        server.player(f"p{number}").call("room.create", mode="campaign")
    first, second = script(home, server, "more").split("> more")
    assert "p1 ·" in first and "p0 ·" not in first
    assert "21. p0 ·" in second and "More" not in second


def test_host_sets_every_option(home, server):
    picks = ["difficulty", "hard", "pace", "sides", "luck", "off"]
    picks += ["turn clock", "15 s", "seats", "2 a", "who joins", "by code"]
    room = script(home, server, "c", *picks, "").rsplit("==", 1)[1]
    for shown in ["hard", "Pace sides", "Luck off", "15 s", "2 a side", "Its code"]:
        assert shown in room, room


def test_guest_is_told_who_picks_the_options(home, server):
    server.player("bo").call("room.create", mode="campaign")
    output = script(home, server, "1", "pace")
    assert "> pace\nbo picks the options." in output
    assert "Send someone out" not in output


def test_golems_to_bring_can_be_chosen(home, server):
    room = script(home, server, "c", "g", "1", "q").rsplit("==", 1)[1]
    assert room.count("level 1") == 2, room


def test_private_room_is_joined_by_its_code(home, server):
    bo = server.player("bo")
    bo.call("room.create", mode="campaign", private=True)
    listed, joined = script(home, server, "join by", bo.call("room.get")["code"]).split("> join by")
    assert "bo" not in listed.split("1. ")[1].split("\n")[0] and "bo's room" in joined


def test_challenge_is_answered_with_one_key(ada, server):
    bo = server.player("bo")
    bo.call("challenge.send", name="ada")
    ada.wait_for("bo challenges you")
    ada.send("!")
    ada.wait_for("Decline")
    ada.send(END + ENTER)
    bo.expect("challenge.declined")
    ada.wait_gone("! invitation")
    bo.call("challenge.send", name="ada")
    ada.wait_for("! invitation")
    ada.send("!" + ENTER)
    ada.wait_for("bo's room", "Second side")


def test_player_is_challenged_from_the_list(home, server):
    bo = server.player("bo")
    script(home, server, "o", "c 1")
    assert bo.expect("challenge.received")["from"] == "ada"


def test_a_challengers_room_names_whom_it_waits_for(ada, server):
    bo = server.player("bo")
    ada.send("o")
    ada.wait_for("▸ bo")
    ada.send("c")
    assert "Nobody yet" not in ada.wait_for("Second side", "invited")
    bo.call("challenge.decline", room=bo.expect("challenge.received")["room"])
    ada.wait_for("Nobody yet")


def test_ai_fills_a_seat_and_a_rematch_is_one_key(ada):
    ada.send("v")
    assert "Start the battle" not in ada.wait_for("Add an AI player")
    ada.send("r")
    ada.wait_for("Waiting for an opponent")
    ada.send("r")
    ada.wait_gone("Waiting for an opponent")
    ada.send("a" + ENTER)
    ada.wait_for("(tactical AI)")
    ada.send("r")
    fight_on_auto(ada)
    ada.wait_for("Rematch")
    ada.send("r")
    ada.wait_for("Round")


def test_ranked_match_moves_the_rating_the_ladder_and_the_history(ada, server):
    bo = server.player("bo")
    ada.send("r")
    ada.wait_for("Looking for an opponent")
    bo.call("ranked.join")
    ada.wait_for("Ranked:", "bo")
    ada.send("r")
    bo.call("room.ready")
    assert "z auto" not in ada.wait_for("Starting tiles")
    ada.send(ESCAPE)
    menu = ada.wait_for("Surrender")
    assert "Auto-battle" not in menu and "Pause" in menu
    ada.click(*ada.find("Surrender"))
    ada.wait_for("your rating falls")
    ada.send(ESCAPE)
    ada.wait_gone("your rating falls")
    bo.call("battle.surrender", battle=bo.expect("battle.started")["battle"])
    ada.wait_gone("Surrender")
    ada.wait_for("Continue")
    ada.send(ENTER)
    results = ada.wait_for("Victory", "Rating 1500 → 1", "(+", "Another ranked match", "the replay")
    assert "Party and options" not in results
    assert "Victory against bo · Ranked" in results and "bo surrendered." in results
    ada.send(ESCAPE)
    ada.wait_for("Ladder")
    ada.click(*ada.find("Ladder"))
    ada.send(ENTER)
    ada.wait_for("▸ #1  ada (you)", "1 won, 0 lost")
    ada.send(ENTER)
    ada.wait_for("Won +", "Ranked:")


def test_announcement_is_shown(ada, server):
    server.host.call("admin.announce", text="Back in five minutes")
    ada.wait_for("Announcement: Back in five minutes")
