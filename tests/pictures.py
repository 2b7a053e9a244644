#!/usr/bin/python3
"""Plays the game, and writes the manual's pictures to docs/pictures.

It needs the programs in build/bin or GOLEMIST_TEST_BIN, and the packages of the browser tests.
"""

import html
import tempfile
import time
from contextlib import closing
from pathlib import Path

from harness.browser import DESKTOP, PHONE, Browser, arrive, beside
from harness.programs import ROOT
from harness.server import Server
from harness.terminal import golemist
from harness.workshop import advance

PICTURES = ROOT / "docs/pictures"
COLUMNS, ROWS, CELL = 132, 40, (9, 18)
# Hints off, and three turns passed. "~" only puts away what is said.
OPENING = "~H", "e", "e", "e", "~"


def as_page(terminal):
    """Half blocks are drawn as colours, since fonts leave gaps around them."""

    def colour(true, number, default):
        if true or number is None:
            return "rgb({},{},{})".format(*true) if true else default
        if number >= 232:
            return "rgb({0},{0},{0})".format(8 + 10 * (number - 232))
        levels = [(number - 16) // step % 6 for step in (36, 6, 1)]
        return "rgb({},{},{})".format(*(level and 55 + 40 * level for level in levels))

    def draw(cell):
        ink = colour(cell.true_colours[0], cell.foreground, "#ddd")
        paper = colour(cell.true_colours[1], cell.background, "#111")
        ink, paper = (paper, ink) if cell.reverse else (ink, paper)
        if cell.text in "▀▄" and cell.text:
            turn = 180 if cell.text == "▀" else 0
            return f'<b style="background:linear-gradient({turn}deg,{ink} 50%,{paper} 0)"></b>'
        return f'<b style="color:{ink};background:{paper}">{html.escape(cell.text)}</b>'

    style = (
        f"margin:0;display:grid;grid:repeat({ROWS},{CELL[1]}px)/repeat({COLUMNS},{CELL[0]}px);"
        "overflow:hidden;font:15px/18px 'DejaVu Sans Mono'"
    )
    cells = "".join(map(draw, terminal.cells()))
    head = "<!doctype html><meta charset=utf-8><style>b{font-weight:400}</style>"
    return f'{head}<body style="{style}">{cells}'


def reach_the_boss(player):
    advance(player, jp=300, level=5, stages=["clay_yard", "cinder_gate", "toll_bridge"])


def photograph_page(server, browser):
    ada = arrive(browser.tab(DESKTOP), f"http://{server.address}/", "Ada")
    ada.wait_for("Campaign room")
    reach_the_boss(beside(server, ada))
    ada.reload()
    ada.choose("Campaign room")
    ada.choose("Start the battle")
    ada.press("Begin")
    ada.wait_for("End turn")
    for keys in *OPENING, "m":
        time.sleep(1)
        ada.type(keys)
    time.sleep(8)  # until the notice has gone
    ada.screenshot(PICTURES / "browser.png")
    ada.resize(PHONE)
    time.sleep(1)
    ada.screenshot(PICTURES / "phone.png")


def watch(terminal, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        terminal.pump(0.1)


def photograph_terminal(server, browser, folder):
    own = server.player("Ada")
    reach_the_boss(own)
    code = own.call("account.login_code")["code"]
    size = {"columns": COLUMNS, "rows": ROWS, "COLORTERM": "truecolor"}
    with golemist(folder / "home", "join", server.address, "--name", "Ada", **size) as terminal:
        terminal.wait_for("Login code")
        terminal.send(f"{code}\r")
        for text, key in ("Campaign room", "c"), ("Start the battle", "\r"), ("Begin", "b"):
            terminal.wait_for(text)
            terminal.send(key)
        terminal.wait_for("End turn")
        for keys in *OPENING, "b":
            watch(terminal, 1)
            terminal.send(keys)
        terminal.wait_for("Hint: ", "Esc back")
        watch(terminal, 8)
        (folder / "terminal.html").write_text(as_page(terminal))
    tab = browser.tab((COLUMNS * CELL[0], ROWS * CELL[1])).open((folder / "terminal.html").as_uri())
    time.sleep(1)  # until the window has its size
    tab.screenshot(PICTURES / "terminal.png")


def arena(folder):
    """Each front end plays the battle from its start, with the same dice, so both have its log."""
    return closing(Server(folder, "--allow-imports", "--dice-seed", 7).start())


def main():
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        with Browser(folder / "browser") as browser:
            with arena(folder / "for-page") as server:
                photograph_page(server, browser)
            with arena(folder / "for-terminal") as server:
                photograph_terminal(server, browser, folder)


if __name__ == "__main__":
    main()
