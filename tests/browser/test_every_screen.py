"""A walk through the game, with each screen checked for screen readers and for thumbs.

With GOLEMIST_SCREENSHOTS set to a folder, it leaves a picture of each there."""

import os
from pathlib import Path

import pytest

from harness.browser import (
    DESKTOP,
    DOWN,
    ENTER,
    ESCAPE,
    PHONE,
    PHONE_ON_ITS_SIDE,
    beside,
    press_in_battle,
    watch_to_the_end,
)
from harness.workshop import advance

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"

SERIOUS_FAULTS = """async () => {
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    return (await axe.run({resultTypes: ["violations"]})).violations
        .filter(({impact}) => impact === "serious" || impact === "critical")
        .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
TOO_SMALL = """() => [...document.querySelectorAll("button, input")]
    .filter((each) => each.checkVisibility())
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""
SIDEWAYS = """() => [...document.querySelectorAll("html, body, body *")]
    .filter((each) => each.matches("html, body") || getComputedStyle(each).overflowX === "auto")
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 1)
    .map((each) => each.className)"""


def visit_workshop(ada, check):
    for page, words in [
        ("Campaign", "Old Bellows"),
        ("Foundry", "Berths"),
        ("Shop", "Outfit the party"),
        ("Estate", "Errands"),
        ("Dungeon", "Deepest descents"),
        ("Golems", "Change job"),
    ]:
        ada.press(page, ".tab")
        check(words)
    for action, words in [
        ("Change job", "Tier 1"),
        ("Learn", "known"),
        ("Loadout", "Second job"),
        ("Gear", "Weapon"),
        ("Manage", "Rename"),
    ]:
        ada.press(action)
        check(words)
        ada.type(ESCAPE)
    ada.press("Menu")
    check("Back to the game")
    ada.choose("Settings")
    check("Music volume")
    ada.type(ESCAPE)
    ada.choose("Codex")
    check("Codex")
    ada.type(ESCAPE)


def visit_arena(ada, check):
    ada.press("Arena", ".tab")
    check("Campaign room")
    for row, words in [("Players online", "bo"), ("Ladder", "Ladder"), ("Tournaments", "Cup")]:
        ada.choose(row)
        check(words)
        ada.type(ESCAPE)
    ada.choose("Ranked team")
    check("Copy as text")
    ada.choose("Copy as text")
    ada.wait_for("Copied.")
    check("Your team as text")
    ada.type(ESCAPE)
    ada.choose("Paste a team")
    ada.answer("Team", "Iron golem: Warden.\nGlass golem: Mage.\nStraw golem: Shade.")
    ada.choose("3. Shade")
    check("Second job")
    ada.type(ESCAPE + ESCAPE)
    ada.press("Campaign", ".tab")
    ada.choose("The Clay Yard")
    check("Start the battle")
    ada.press("Invite a friend")
    check("http://")
    ada.type(ESCAPE)


def visit_battle(ada, check):
    ada.choose("Start the battle")
    ada.wait_for("End turn")
    ada.type("~")
    check("End turn")
    ada.press("Move")
    check("Move →")
    ada.press("Back", "footer button")
    ada.press("Ability")
    check("MP")
    press_in_battle(ada, "Units")
    check("Defense")
    ada.type(ESCAPE)
    press_in_battle(ada, "Auto")
    watch_to_the_end(ada)
    check("Spoils")
    ada.choose("Watch the replay")
    ada.choose("Pause")
    check("Paused")
    ada.type(ESCAPE)
    ada.choose("Party and options")
    ada.choose("Leave the room")


def visit_dungeon(ada, check):
    ada.press("Dungeon", ".tab")
    ada.choose("Daily run")
    check("Your first try counts")
    ada.type(ESCAPE)
    ada.choose("The Cellars")
    check("Set out")
    ada.choose("Set out")
    check("Which way?")
    ada.type(ENTER)
    check("Auto-battle")
    ada.choose("Auto-battle")
    watch_to_the_end(ada)
    ada.choose("Go on")
    check("Choose a relic")
    ada.type(DOWN + ENTER)
    check("Carrying")


@pytest.mark.parametrize("size", [DESKTOP, PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_every_screen_can_be_read_and_touched(arena, browser, size):
    ada = browser.tab(size, touch=size != DESKTOP)
    seen = []

    def check(words):
        ada.wait_for(words)
        if not ada.run("() => 'axe' in window"):
            ada.run(f"() => {{ {AXE.read_text()} }}")
        assert ada.run(SERIOUS_FAULTS) == [], words
        seen.append(words)
        if folder := os.environ.get("GOLEMIST_SCREENSHOTS"):
            ada.screenshot(Path(folder) / f"{size[0]}-{len(seen):02}.png")
        assert ada.run(SIDEWAYS) == [], words
        assert size == DESKTOP or ada.run(TOO_SMALL) == [], words

    ada.open(f"http://{arena.address}/")
    check("Your name")
    ada.answer("Your name", "ada")
    ada.wait_for("Campaign room")
    stages = ["clay_yard", "cinder_gate", "toll_bridge", "old_bellows"]
    advance(beside(arena, ada), gold=3000, jp=400, level=8, stages=stages)
    arena.player("bo").call("tournament.create", name="Cup")
    ada.reload()
    if size == PHONE_ON_ITS_SIDE:  # and so the light theme is checked too
        ada.press("Menu")
        ada.choose("Settings")
        ada.choose("Light background")
        ada.type(ESCAPE + ESCAPE)
    for visit in visit_workshop, visit_arena, visit_battle, visit_dungeon:
        visit(ada, check)
