"""The dungeon in the client. Floors are random, so a second member, on the protocol, reads them."""

import re

import pytest

from harness.playing import play_plain
from harness.programs import wait_until
from harness.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP, golemist

ON_FLOOR = "e explore"


@pytest.fixture
def ada(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as terminal:
        terminal.wait_for("Campaign room")
        terminal.send(LEFT)
        terminal.wait_for("[Dungeon]", "Gather a party")
        yield terminal


@pytest.fixture
def bo(ada, server):
    """The leader of a party that ada has joined, and that has set out."""
    leader = server.player("bo")
    leader.call("expedition.create")
    ada.wait_for("bo's party of 1")
    ada.send("k" + ENTER)
    ada.wait_for("The leader says when")
    leader.call("expedition.start")
    ada.wait_for(ON_FLOOR, "@")
    return leader


def script(home, server, *lines):
    return play_plain(home, "join", server.address, "--name", "ada", lines=lines).stdout


def shows_party_at(terminal, place):
    return terminal.cell(place["x"] + 1, place["y"] + 2).text == "@"


def walk_into_an_encounter(leader):
    """Explores, and goes down when a floor is done, until a group is met."""
    view = leader.call("expedition.get")
    while view["state"] == "exploring":
        response = leader.response(leader.send("expedition.move", goal="explore"))
        view = response.get("result") or leader.call("expedition.move", goal="stairs")
    return view


def test_a_party_that_is_gathering_can_invite_a_friend(ada, server):
    ada.send(ENTER)
    ada.wait_for("Set out", "L invite a friend")
    ada.send("L")
    ada.wait_for(f"http://{server.address}/")


def test_arrows_and_clicks_walk_the_party(ada, bo):
    floor = bo.call("expedition.get")["floor"]
    start = floor["party"]
    taken = {(thing["x"], thing["y"]) for thing in floor["things"]}
    key, x, y = next(
        (key, start["x"] + right, start["y"] + down)
        for key, right, down in [(RIGHT, 1, 0), (LEFT, -1, 0), (DOWN, 0, 1), (UP, 0, -1)]
        if floor["rows"][start["y"] + down][start["x"] + right] == "."
        and (start["x"] + right, start["y"] + down) not in taken
    )
    assert shows_party_at(ada, start)
    ada.send(key)
    ada.wait_until(lambda _: shows_party_at(ada, {"x": x, "y": y}), "a step")
    ada.click(start["x"] + 1, start["y"] + 2)
    ada.wait_until(lambda _: shows_party_at(ada, start), "a walk back")


def test_party_can_chat(ada, bo):
    bo.call("chat.send", channel="room", text="this way")
    ada.wait_for("bo: this way")
    ada.send("tafter you" + ENTER)
    bo.expect("chat.message", lambda each: each["text"] == "after you")
    ada.wait_for("ada: after you", ON_FLOOR)


def test_question_waits_for_a_line_of_chat_so_that_its_letters_are_no_vote(ada, bo):
    ada.send("t")
    ada.wait_for("Say")
    walk_into_an_encounter(bo)
    ada.wait_for("choice to make")
    ada.send("fast, or draw back" + ENTER)
    bo.expect("chat.message", lambda each: each["text"] == "fast, or draw back")
    ada.wait_for("ada: deciding")


def meet_a_pack(ada, bo):
    while (view := walk_into_an_encounter(bo))["prompt"]["kind"] != "encounter":
        ada.wait_for("Which way?")
        choice = "descend" if "descend" in view["prompt"]["choices"] else "stay"
        ada.send(choice[0])
        wait_until(lambda: bo.call("expedition.get")["members"][1]["vote"] == choice, "ada's vote")
        bo.call("expedition.choose", choice=choice)
        ada.wait_gone("Which way?")
    return view


def test_surrender_says_that_it_ends_the_expedition(ada, bo):
    meet_a_pack(ada, bo)
    bo.call("expedition.choose", choice="fight")
    ada.wait_for("bo: Fight")
    ada.send("f")
    ada.wait_for("Round")
    ada.send(ESCAPE)
    ada.wait_for("Surrender")
    ada.click(*ada.find("Surrender"))
    ada.wait_for("The expedition ends")


def test_everyone_sees_the_question_and_the_votes_and_comes_back_from_the_fight(ada, bo):
    view = meet_a_pack(ada, bo)
    bo.call("expedition.choose", choice="auto")
    ada.wait_for(view["prompt"]["encounter"]["name"][1:], "bo: Auto-battle", "ada: deciding")
    ada.send("a")
    ada.wait_for("Round", "Continue")
    ada.send(ENTER)
    if bo.call("expedition.get")["state"] == "exploring":
        ada.wait_for("Victory", " XP ", " JP ", "Yours once you are home")
        ada.send(ENTER)
        ada.wait_for(ON_FLOOR)
    else:
        ada.wait_for("The party has fallen")


def test_expedition_goes_on_in_a_new_client_and_can_be_given_up(home, server):
    assert "depth 1" in script(home, server, "dungeon", "1", "set out")
    with golemist(home, "join", server.address, columns=200, rows=50, LANG="C") as ada:
        ada.wait_for(ON_FLOOR, "@")
        assert ada.output.isascii()
        ada.send(ESCAPE)
        ada.wait_for("Give up the expedition")
        ada.send(UP + ENTER)
        ada.wait_for("tombstone")
        ada.send("y")
        ada.wait_for("The expedition is over")
        ada.send(ENTER)
        ada.wait_for("[Dungeon]", "Gather a party")


def test_vote_carries_a_share_of_the_dice(home, relay):
    lines = ["dungeon", "1", "set out", *["e"] * 40, *[">", "1"] * 8]
    play_plain(home, "join", relay.address, "--name", "ada", lines=lines)
    assert re.search(rb'"expedition.choose".*"nonce":"\w{16,}"', relay.sent)


def test_hardcore_is_chosen_knowingly(home, server):
    declined, accepted = script(home, server, "dungeon", "hardcore", "1", "n", "1", "y").split(
        "> y"
    )
    assert declined.count("gone for good") == 2 and "HARDCORE" not in declined
    assert "HARDCORE" in accepted


def test_plain_mode_says_where_things_are_in_words(home, server):
    output = script(
        home, server, "dungeon", "1", "set out", *["e", "auto", "continue", "go on"] * 12
    )
    assert re.search(r"Walk to:\n1\. .*, \d+ (north|south|east|west)", output), output


def test_quests_and_the_board_can_be_read(home, server):
    output = script(home, server, "dungeon", "quests", "1", "q", "deepest")
    assert "Reward: " in output and "Nobody has won a battle" in output
