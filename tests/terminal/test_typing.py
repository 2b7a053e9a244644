"""What people really type and paste, on the keyboards and terminals that they really have."""

import pytest

from harness.playing import play_plain
from harness.terminal import CTRL_C, ENTER, golemist

THREE_LINES = "good luck\rc\rr and have fun"


def lobby(home, server, *flags, **options):
    return golemist(home, "join", server.address, "--name", "ada", *flags, **options)


def paste(terminal, text):
    """Pastes as a terminal does: with marks, if the program has asked for them."""
    marks = terminal.output.rfind(b"[?2004h") > terminal.output.rfind(b"[?2004l")
    terminal.send(f"\x1b[200~{text}\x1b[201~" if marks else text)


def heard(player):
    return [(m["channel"], m["text"]) for m in player.call("chat.history")["messages"]]


@pytest.mark.parametrize("term", ["xterm-256color", "tmux-256color", "screen", "vt100"])
def test_the_keypad_types_what_is_on_its_keys(home, term):
    with golemist(home, TERM=term) as ada:
        ada.wait_for("Play solo")
        ada.send("\x1bOqjj\x1bOM")
        ada.wait_for("Address")
        ada.send("".join(f"\x1bO{letter}" for letter in "pqrstuvwxynmkjo"))
        ada.wait_for("0123456789.-+*/")


@pytest.mark.parametrize("term", ["xterm-kitty", "no-such-terminal", None])
def test_an_unknown_terminal_plays_as_an_xterm(home, term):
    with golemist(home, TERM=term) as ada:
        ada.wait_for("▸ Play solo")
        ada.send("\x1bOB")
        ada.wait_for("▸ Host for friends")


def test_pasted_lines_are_one_line_of_chat_and_never_orders(home, server):
    hal = server.player("hal")
    with lobby(home, server) as ada:
        ada.wait_for("▸ Campaign room")
        ada.send("t")
        ada.wait_for("Say")
        paste(ada, THREE_LINES + " 石\r")
        ada.wait_for("good luck c r and have fun 石")
        assert heard(hal) == []
        ada.send(ENTER)
        ada.wait_for("ada: good luck")
        paste(ada, THREE_LINES)
        ada.wait_for("the paste was ignored", "▸ Campaign room")
        ada.send("t")
        paste(ada, "long " * 2000)
        ada.wait_for("Only the start")
        ada.send(CTRL_C)
        ada.wait_exit()
        assert ada.output.rfind(b"[?2004h") < ada.output.rfind(b"[?2004l")
    assert heard(hal) == [("lobby", "good luck c r and have fun 石")]


def test_pasted_lines_give_no_orders_in_plain_mode(home, server):
    hal = server.player("hal")
    with lobby(home, server, "--plain", rows=200) as ada:
        ada.wait_for("Campaign room")
        ada.send("t\r")
        ada.wait_for("Say (or")
        paste(ada, THREE_LINES)
        ada.wait_for("ada: good luck c r and have fun")
        paste(ada, "c\rr\r")
        assert "Start the battle" not in ada.wait_for("the pasted lines were ignored")
    assert heard(hal) == [("lobby", "good luck c r and have fun")]


@pytest.mark.parametrize("down, chat", ["ое", "ξτ", "חא"], ids=["cyrillic", "greek", "hebrew"])
def test_hot_keys_work_in_another_alphabet_and_text_stays_as_typed(home, server, down, chat):
    with lobby(home, server) as ada:
        ada.wait_for("▸ Campaign room")
        ada.send(down)
        ada.wait_for("▸ Versus room")
        ada.send(chat + down + chat + ENTER)
        ada.wait_for(f"ada: {down}{chat}")


def test_a_key_of_an_unknown_layout_says_why_it_does_nothing(home):
    with golemist(home) as ada:
        ada.wait_for("Play solo")
        ada.send("ก")
        ada.wait_for("Switch your keyboard's layout")
    assert "Switch your keyboard's layout" in play_plain(home, lines=["й"]).stdout


def test_text_is_read_as_utf8_without_a_locale(home, server):
    hal = server.player("hal")
    with lobby(home, server, LANG="C") as ada:
        ada.wait_for("Campaign room")
        ada.send("tZoë" + ENTER)
        ada.wait_for("ada: Zoe")
    assert heard(hal) == [("lobby", "Zoë")]


def test_spaces_around_a_field_do_not_count(home, new_home, server):
    typed = f" \u00a0{server.address}\u3000 "
    with golemist(home) as ada:
        ada.wait_for("Play solo")
        ada.send("jj" + ENTER + typed + ENTER)
        ada.wait_for("Your name")
    assert "Your name" in play_plain(new_home("plain"), lines=["join", typed]).stdout


@pytest.mark.parametrize("name", ["सीता", "தமிழ்", "বাংলা", "น้ำ"])
def test_vowel_signs_are_drawn_and_keep_the_columns_straight(home, server, name):
    server.player(name).call("room.create", mode="campaign")
    with lobby(home, server) as ada:
        ada.wait_for(name, "? help")
        row = ada.find(name)[1]
        assert all(ada.cell(column, row).text in "│├┤" for column in (0, 39, 40, 79))


def test_a_whisper_is_private_and_an_unknown_command_is_not_sent(home, server):
    hal, eve = server.player("hal"), server.player("eve")
    with lobby(home, server) as ada:
        ada.wait_for("Campaign room")
        ada.send("t/wisper hal oops" + ENTER)
        ada.wait_for("Not sent")
        ada.send("t /w hal psst" + ENTER)
        ada.wait_for("ada (whisper to hal): psst")
        ada.send("h")
        ada.wait_for("[Dungeon]")
        hal.call("chat.send", channel="whisper", to="ada", text="yes?")
        ada.wait_for("hal (whisper to ada): yes?")
    eve.call("room.create", mode="campaign")
    lines = ["t", "/x oops", "t", "/w hal again", "1", "t", "/w hal in a room"]
    said = play_plain(home, "join", server.address, lines=lines).stdout
    assert "Not sent" in said and "ada (whisper to hal): in a room" in said
    assert heard(hal) == [("whisper", t) for t in ["psst", "yes?", "again", "in a room"]]
    assert heard(eve) == []
