"""Help on every screen, the codex, and the whole game through a pipe."""

import re

from harness.playing import logins, play_plain
from harness.terminal import ENTER, ESCAPE, TAB, golemist

FIGHT = ["arena", "campaign room", "start", "z", "continue"]


def script(home, server, *lines):
    return play_plain(home, "join", server.address, "--name", "ada", lines=lines).stdout


def test_help_leads_to_the_codex_and_its_chapters(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        ada.send("?")
        ada.wait_for("Join a room, or open one", "c codex")
        ada.send("c")
        ada.wait_for("[Rules]", "A golem may walk")
        ada.send(TAB)
        ada.wait_for("[Statuses]", "Poison", "Harmful")
        ada.send(TAB + TAB)
        ada.wait_for("[Jobs]", "Teaches", "Shield Bash")
        ada.send(ESCAPE)
        ada.wait_for("[Arena]")


def test_a_dialog_has_help_too(home):
    with golemist(home) as ada:
        ada.wait_for("Settings")
        ada.click(*ada.find("Settings"))
        ada.wait_for("Light background")
        ada.send("?")
        ada.wait_for("Settings hold on this computer")
        ada.send(ENTER)
        ada.wait_for("Light background")


def test_codex_lists_only_the_enemies_met_and_keeps_their_weakness_until_asked(home, server):
    enemies = ["q", "codex", "enemies", "1"]
    assert re.search(r"\n0 of \d+ met", script(home, server, *enemies))
    assert "weakness not found yet" in script(
        home, server, "c", "start", "q", "settings", *enemies[1:]
    )
    script(home, server, "q", "settings", "settings", "show weak")
    assert "weak to " in script(home, server, "q", "settings", *enemies[1:])


def test_every_page_explains_itself_in_plain_mode(home, server):
    pages = re.search(r"Pages \(type a name\): (.*)", script(home, server))[1]
    names = pages.replace(" (open)", "").split(", ")
    output = script(home, server, *(line for name in names for line in (name, "?")))
    helps = re.findall(r"> \?\n(.+)", output)
    assert len(set(helps)) == len(names) >= 6
    assert not any(each.startswith("Type a choice") for each in helps)


def test_a_pipe_wins_a_battle_and_buys_an_ability(home, server):
    while "== Victory" not in script(home, server, *FIGHT):
        pass  # the rare defeat
    (arena,) = logins(home).values()
    observer = server.connect()
    observer.login(token=arena["logins"]["ada"], seat=False)
    assert "gust" not in observer.call("golemist.get")["golems"][1]["abilities"]
    script(home, server, "golems", "2", "gust", "learn")
    assert "gust" in observer.call("golemist.get")["golems"][1]["abilities"]


def test_the_codex_keeps_back_the_relics_that_are_still_to_be_found(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        ada.send("?")
        ada.wait_for("c codex")
        ada.send("c" + 7 * TAB)
        ada.wait_for("[Relics]", "???", "its page is yours")
        assert "Tinderbox" not in ada.text()
        ada.send(TAB)
        ada.wait_for("[Runs]", "Landmarks", "somewhere in the dungeon")
