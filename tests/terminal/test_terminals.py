"""Any terminal: sizes, colours, character sets, signals, the mouse, and hostile text."""

import fcntl
import json
import os
import re
import socket
import termios
import threading

import pytest

from harness.playing import play_plain
from harness.programs import program
from harness.terminal import (
    BACKSPACE,
    CTRL_C,
    CTRL_Z,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    LEFT,
    Terminal,
    golemist,
    player_environment,
)

HOSTILE = "a\x1b]0;owned\x07b\x1b[2Jc\u009b31md\u202ee"


def lobby(home, server, name="ada", **options):
    return golemist(home, "join", server.address, "--name", name, **options)


def is_sane(terminal):
    """Whether the terminal is as a shell would want to find it."""
    modes = termios.tcgetattr(terminal.device)[3]
    return (
        modes & termios.ECHO
        and modes & termios.ICANON
        and not fcntl.fcntl(terminal.device, fcntl.F_GETFL) & os.O_NONBLOCK
        and all(
            terminal.output.rfind(on) < terminal.output.rfind(off)
            for on, off in [(b"[?1049h", b"[?1049l"), (b"1000h", b"1000l"), (b"[?25l", b"[?25h")]
        )
    )


def frame_fills(terminal):
    corner = terminal.cell(terminal.columns - 1, terminal.rows - 2).text
    return corner == "┘" and "? help" in terminal.lines()[-1]


def test_any_resize_redraws_and_too_small_recovers(home, server):
    with lobby(home, server) as ada:
        ada.wait_for("Campaign room")
        ada.resize(200, 50)
        ada.wait_until(lambda _: frame_fills(ada), "the frame to grow")
        for size in [(1, 1), (300, 2), (79, 24)]:
            ada.resize(*size)
        ada.wait_for("too small", "79x24")
        ada.resize(80, 24)
        ada.wait_until(lambda screen: frame_fills(ada) and "Campaign room" in screen)


def test_ctrl_c_leaves_the_terminal_sane(home):
    with golemist(home) as ada:
        ada.wait_for("Play solo")
        assert not is_sane(ada)
        ada.send(CTRL_C)
        assert ada.wait_exit() == 0
        assert is_sane(ada)


def test_ctrl_z_gives_the_shell_a_sane_terminal_and_fg_redraws(home):
    script = f"set -m; {program('golemist')}; echo suspended; read go; fg"
    with Terminal(["sh", "-c", script], player_environment(home)) as shell:
        shell.wait_for("Play solo")
        shell.send(CTRL_Z)
        shell.wait_for("suspended")
        assert is_sane(shell)
        shell.send("\n")
        shell.wait_for("Play solo")
        shell.send(DOWN)
        shell.wait_for("▸ Host for friends")
        shell.send(CTRL_C)
        assert shell.wait_exit() == 0


def colours_of(terminal):
    return {each for cell in terminal.cells() for each in (cell.foreground, cell.background)}


def test_256_colours_are_used_where_there_are_some(home):
    with golemist(home) as ada:
        ada.wait_for("Play solo")
        assert len({each for each in colours_of(ada) if each and each > 15}) > 8


def test_8_colours_keep_all_text_readable(home, server):
    with lobby(home, server, TERM="xterm") as ada:
        ada.wait_for("Campaign room", "? help")
        assert {1, 2, 3, 4, 5, 6} & colours_of(ada) and colours_of(ada) <= {None, *range(8)}
        assert all(
            c.foreground != c.background
            for c in ada.cells()
            if c.text.strip() and c.foreground is not None
        )


def test_no_color_has_none_and_still_marks_the_cursor(home, server):
    with lobby(home, server, NO_COLOR="1") as ada:
        ada.wait_for("▸ Campaign room", "? help")
        assert colours_of(ada) == {None}
        assert ada.cell(*ada.find("▸ Campaign room")).reverse


def test_without_utf8_every_byte_is_ascii(home, server):
    with lobby(home, server, "Zoë", LANG="C") as ada:
        ada.wait_for("> Campaign room", "Zoe", "+---")
        ada.send("c")
        ada.wait_for("> Start the battle")
        ada.send("r")
        ada.wait_for("Round 1")
        assert ada.output.isascii()
    assert play_plain(home, "join", server.address, LANG="C").stdout.isascii()


def test_wide_names_keep_the_columns_straight(home, server):
    names = ["石の巨人使い", "ゴーレム" * 4, "Zq\u0331\u0304d", "🔥🔥🔥"]
    for name in names:
        server.player(name).call("room.create", mode="campaign")
    with lobby(home, server) as ada:
        ada.wait_for(names[0], names[2], names[3], "? help")
        for row in range(3, ada.rows - 2):
            assert all(ada.cell(column, row).text in "│├┤" for column in (0, 39, 40, 79))


def test_field_edits_text_in_any_script(home, server):
    with golemist(home, "join", server.address) as ada:
        ada.wait_for("Your name")
        ada.send("石像人" + LEFT + BACKSPACE + "の" + "\x1b[99;5~")
        ada.send(b"\xff")
        ada.send(ENTER)
        ada.wait_for("石の人", "Campaign room")


@pytest.fixture
def hostile_server():
    """Puts control codes in every text that it can, and refuses all but the greeting."""

    def serve():
        with listener.accept()[0] as connection, connection.makefile("rb") as requests:
            for request in map(json.loads, requests):
                reply = {"error": {"message": f"refused {HOSTILE}", "data": {"reason": 7}}}
                if request["method"] == "hello":
                    hello = dict.fromkeys(["arena", "server", "access", "fingerprint"], HOSTILE)
                    reply = {"result": hello | {"motd": HOSTILE * 99}}
                connection.sendall(json.dumps({"id": request["id"], **reply}).encode() + b"\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield f"127.0.0.1:{listener.getsockname()[1]}"


def assert_harmless(output):
    assert "owned" in output
    for code in ["\x1b]0;", "\x07", "\x1b[2Jc", "\u009b", "\u202e"]:
        assert code not in output


def test_hostile_server_cannot_reach_the_terminal(home, hostile_server):
    with golemist(home, "join", hostile_server, "--name", "ada") as ada:
        ada.wait_for("refused a", "Your name")
        assert_harmless(ada.output.decode())


def test_hostile_server_cannot_reach_a_plain_terminal(home, hostile_server):
    assert_harmless(play_plain(home, "join", hostile_server, "--name", "ada").stdout)


def test_arrows_hjkl_and_the_mouse_all_work(home, server):
    with lobby(home, server) as ada:
        ada.wait_for("▸ Campaign room")
        ada.send("jj\x1b[Bk")
        ada.wait_for("▸ Ranked match")
        ada.click(5, 5, button=64)
        ada.wait_for("▸ Versus room")
        ada.click(*ada.find("Ladder"))
        ada.wait_for("▸ Ladder")
        ada.click(*ada.find("▸ Ladder"))
        ada.wait_for("Nobody has played")
        ada.click(*ada.find("Esc back"))
        ada.wait_for("[Arena]")
        ada.send("h")
        ada.wait_for("[Dungeon]")
        ada.click(*ada.find("Golems"))
        ada.wait_for("[Golems]")


def test_help_explains_the_screen_and_esc_closes_it(home):
    with golemist(home) as ada:
        ada.wait_for("Play solo")
        ada.send("?")
        assert re.search(r"\bs +Play solo", ada.wait_for("Help", "OK"))
        ada.send(ESCAPE)
        ada.wait_gone("Help")


def test_settings_are_kept(home):
    assert "Effect speed, off" in play_plain(home, lines=["settings"]).stdout
    play_plain(home, lines=["settings", "effect", "mute", "music"])
    shown = play_plain(home, lines=["settings"]).stdout
    assert all(each in shown for each in ["Effect speed 50%", "Mute on", "Music volume 60%"])


def test_light_theme_takes_effect_at_once_and_a_click_chooses(home):
    with golemist(home) as ada:
        ada.wait_for("Settings")
        ada.click(*ada.find("Settings"))
        ada.wait_for("▸ Light background")
        assert ada.cell(0, 1).background < 238
        ada.send(ENTER)
        ada.wait_until(lambda _: ada.cell(0, 1).background in (231, 254, 255), "a light screen")


def test_rebound_keys_work_show_on_screen_and_leave_typing_alone(home):
    with golemist(home) as ada:
        ada.wait_for("Settings")
        ada.click(*ada.find("Settings"))
        ada.wait_for("Keys…")
        ada.send(END + ENTER + DOWN + ENTER + "qq")
        ada.wait_gone("Keys…")
        ada.send("sww")
        ada.wait_until(lambda screen: re.search("▸ Join an arena by address +h", screen))
        ada.send("hwasd")
        ada.wait_for("Address wasd")
