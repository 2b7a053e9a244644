"""The dungeon in the client. Floors are random, so a second member, on the protocol, reads them."""

import contextlib
import re

import pytest

from harness.dungeon import play_to_the_end, set_out, small_dungeon, with_a_boss
from harness.playing import play_plain
from harness.terminal import DOWN, ENTER, ESCAPE, LEFT, UP, golemist

ON_FLOOR = "r relics"


@contextlib.contextmanager
def at_the_dungeon(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as terminal:
        terminal.wait_for("Campaign room")
        terminal.send(LEFT)
        terminal.wait_for("[Dungeon]", "Gather a party")
        yield terminal


def lead_out(ada, server):
    """The leader of a party that ada has joined, and that has set out."""
    leader = server.player("bo")
    leader.call("expedition.create")
    ada.wait_for("bo's party of 1")
    ada.send("k" + ENTER)
    ada.wait_for("The leader says when")
    leader.call("expedition.start")
    ada.wait_for(ON_FLOOR, "@")
    return leader


@pytest.fixture
def ada(home, server):
    with at_the_dungeon(home, server) as terminal:
        yield terminal


@pytest.fixture
def bo(ada, server):
    return lead_out(ada, server)


def script(home, server, *lines):
    return play_plain(home, "join", server.address, "--name", "ada", lines=lines).stdout


def walk_into_an_encounter(leader):
    """The first rooms of a floor all hold a fight."""
    return leader.call("expedition.move", goal="explore")


def test_a_party_that_is_gathering_can_invite_a_friend(ada, server):
    ada.send(ENTER)
    ada.wait_for("Set out", "L invite a friend")
    ada.send("L")
    ada.wait_for(f"http://{server.address}/")


def test_every_room_is_on_the_map_and_arrows_choose_among_the_next(ada, bo):
    things = bo.call("expedition.get")["floor"]["things"]
    ways = sorted((each for each in things if each["next"]), key=lambda each: each["y"])
    ada.wait_for("Which way?", "chest", *(way["name"][1:] for way in ways))
    ada.send(DOWN + DOWN + ENTER)
    view = bo.expect("expedition.updated", lambda each: each["prompt"])
    assert view["floor"]["party"]["y"] == ways[2]["y"]


def test_a_click_on_a_room_goes_there(ada, bo):
    ada.click(*ada.find("fight"))
    assert bo.expect("expedition.updated", lambda each: each["prompt"])["prompt"]["encounter"]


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


def test_surrender_says_that_it_ends_the_expedition(ada, bo):
    walk_into_an_encounter(bo)
    bo.call("expedition.choose", choice="fight")
    ada.wait_for("bo: Fight")
    ada.send("f")
    ada.wait_for("Round")
    ada.send(ESCAPE)
    ada.wait_for("Surrender")
    ada.click(*ada.find("Surrender"))
    ada.wait_for("The expedition ends")


def test_everyone_sees_the_question_and_the_votes_and_comes_back_from_the_fight(ada, bo):
    view = walk_into_an_encounter(bo)
    bo.call("expedition.choose", choice="auto")
    ada.wait_for(view["prompt"]["encounter"]["name"][1:], "bo: Auto-battle", "ada: deciding")
    ada.send("a")
    ada.wait_for("Round", "Continue")
    ada.send(ENTER)
    ada.wait_for("Victory", " XP ", " JP ", "Yours once you are home")
    ada.send(ENTER)
    ada.wait_for("Choose a relic", "Take none")
    bo.call("expedition.move", goal="explore")
    ada.send(DOWN + ENTER)
    view = bo.expect("expedition.updated", lambda each: each["members"][-1]["relics"])
    ada.wait_gone("Choose a relic")
    ada.send("r")
    ada.wait_for("Relics", view["members"][-1]["relics"][0]["name"])


def win_a_fight(ada, bo):
    walk_into_an_encounter(bo)
    bo.call("expedition.choose", choice="auto")
    ada.wait_for("ada: deciding")
    ada.send("a")
    ada.wait_for("Round", "Continue")
    ada.send(ENTER)
    ada.wait_for("Yours once you are home")


def test_hurried_enters_after_a_fight_take_no_relic(ada, bo):
    win_a_fight(ada, bo)
    ada.send(ENTER * 3)
    assert "▸" not in ada.wait_for("Take none", "Pick one with the arrow keys first.")
    ada.send(UP)
    ada.wait_for("▸ Take none")
    ada.send(ENTER)
    ada.wait_gone("Take none")
    assert bo.call("expedition.get")["members"][-1]["relics"] == []


def test_the_last_screen_sums_up_the_run(ada, bo):
    win_a_fight(ada, bo)
    ada.send(ENTER)
    ada.wait_for("Take none")
    ada.send(DOWN + ENTER)
    view = bo.expect("expedition.updated", lambda each: each["members"][-1]["relics"])
    ada.wait_for("Which way?")
    ada.send(ESCAPE)
    ada.wait_for("Give up the expedition")
    ada.send(UP + ENTER + "y")
    relic = view["members"][-1]["relics"][0]["name"]
    ada.wait_for("Depth 1 · 1 fight won", f"{view['tally']['rounds']} round", f"Relics: {relic}")


def test_beating_the_boss_says_at_once_that_the_run_is_won(home, start_server, tmp_path):
    server = with_a_boss(start_server, tmp_path)
    with at_the_dungeon(home, server) as ada:
        bo = lead_out(ada, server)
        ada.wait_for("boss")
        while True:
            if bo.call("expedition.move", goal="stairs")["prompt"] is None:
                if bo.call("expedition.get").get("offer"):
                    ada.wait_for("Esc look at the map")
                    ada.send(UP + ENTER)
                    ada.wait_for("Which way?")
                continue
            bo.call("expedition.choose", choice="auto")
            ada.wait_for("ada: deciding")
            ada.send("a")
            ada.wait_for("Round", "Continue")
            ada.send(ENTER)
            spoils = ada.wait_for("Yours once you are home")
            if bo.call("expedition.get")["won"]:
                break
            assert "The run is won" not in spoils
            ada.send(ENTER)
            ada.wait_for("Take none")
            ada.send(UP + ENTER)
            ada.wait_for("Which way?")
        ada.wait_for("Go on", "The run is won! Go home", "Ascension 1 is open to ada.")
        ada.send(ENTER)
        ada.wait_for("Take none")
        ada.send(UP + ENTER)
        ada.wait_gone("Take none")
        ways = ada.wait_for("The way home", "The stairs")
        assert "▸ The stairs" not in ways and ways.index("The way home") < ways.index("The stairs")
        bo.call("expedition.move", goal="stairs")
        ada.wait_for("Go down", "▸ Go home")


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
        ada.wait_for("The expedition is over", "Depth 1", "ada leaves the party")
        assert "trapdoor" not in ada.text() and ada.text().count("expedition is over") == 1
        ada.send(ENTER)
        ada.wait_for("[Dungeon]", "Gather a party")


def test_vote_carries_a_share_of_the_dice(home, relay):
    lines = ["dungeon", "1", "set out", "1", "1"]
    play_plain(home, "join", relay.address, "--name", "ada", lines=lines)
    assert re.search(rb'"expedition.choose".*"nonce":"\w{16,}"', relay.sent)


def test_hardcore_is_chosen_knowingly(home, server):
    declined, accepted = script(home, server, "dungeon", "hardcore", "1", "n", "1", "y").split(
        "> y"
    )
    assert declined.count("gone for good") == 2 and "HARDCORE" not in declined
    assert "HARDCORE" in accepted


def test_plain_mode_says_what_the_rooms_ahead_hold(home, server):
    output = script(home, server, "dungeon", "1", "set out")
    assert re.search(r"Rooms 3: north, \w+\. middle, \w+\. south, \w+\.", output), output


def test_the_daily_run_ends_with_a_result_and_is_then_on_the_board(home, server):
    lines = ["dungeon", "daily", "take", "set out", "q", "give up", "y", "continue", "daily"]
    ending, board = script(home, server, *lines).split("> continue")
    assert re.search(r"Golemist Arena daily [\d-]+: 0 points", ending)
    assert "#1" in board and "Practise" in board


def test_a_code_joins_however_it_was_typed(ada, server):
    code = server.player("bo").call("expedition.create", private=True)["code"]
    ada.click(*ada.find("Join with a code"))
    ada.send(ENTER)
    ada.wait_for("Join a party")
    ada.send(f" {code[:3].lower()}-{code[3:]} " + ENTER)
    ada.wait_for("The leader says when")


def test_quests_and_the_board_can_be_read(home, server):
    output = script(home, server, "dungeon", "quests", "1", "q", "deepest")
    assert "Reward: " in output and "Nobody has won a battle" in output


def test_rooms_of_one_name_are_told_apart_by_their_lanes(home, start_server, tmp_path):
    output = script(home, start_server(*small_dungeon(tmp_path)), "dungeon", "1", "set out")
    assert all(f"Cellars ({lane})" in output for lane in ("north", "middle", "south")), output


def test_a_daily_trys_replays_say_how_each_fight_went(home, start_server, tmp_path):
    server = with_a_boss(start_server, tmp_path)
    bo = server.player("bo")
    set_out(bo, daily=True)
    play_to_the_end(bo)
    output = script(home, server, "dungeon", "daily", "2")
    assert re.search(r"Fight 1\W+[A-Z][^\n]+won in round \d", output), output
    assert re.search(r"The boss\W+Boss\W+won in round \d", output), output
