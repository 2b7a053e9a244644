"""An evening on a phone: a tournament's link, the lobby's chat, and coming late to a battle."""

import os
from pathlib import Path

from harness.battles import fight
from harness.browser import ESCAPE, PHONE, arrive

CHAT_IS_IN_SIGHT = """() => {
    const line = document.querySelector("[role=log] .line:last-child");
    const { x, bottom } = line.getBoundingClientRect();
    return Boolean(document.elementFromPoint(x + 4, bottom - 4)?.closest("[role=log]"));
}"""


def test_a_guest_on_a_phone_enters_a_cup_reads_the_lobby_and_joins_a_battle(arena, browser):
    def look(name, *words):
        ada.wait_for(*words)
        if folder := os.environ.get("GOLEMIST_SCREENSHOTS"):
            ada.screenshot(Path(folder) / f"evening-{name}.png")

    bo, cy = arena.player("bo"), arena.player("cy")
    cup = bo.call("tournament.create", team_size=2, best_of=3)["tournament"]
    bo.call("chat.send", channel="lobby", text="Pizza is here")
    fight(cy)
    ada = arrive(
        browser.tab(PHONE, touch=True), bo.call("arena.link", tournament=cup)["url"], "ada"
    )
    ada.choose("Join bo")
    look("cup", "bo & ada")
    ada.type(ESCAPE)
    look("lobby", "Pizza is here", "2/16 entered")
    assert ada.run(CHAT_IS_IN_SIGHT)

    ada.choose("cy")
    look("room", "Join the battle now")
    ada.choose("Watch the battle")
    look("watching", "Take over")
    cy.call("room.invite", name="ada")
    ada.wait_for("cy lets you in")
    ada.press("Take over")
    assert cy.expect("battle.status", lambda status: len(status["players"]) == 2)
    look("playing", "End turn")
