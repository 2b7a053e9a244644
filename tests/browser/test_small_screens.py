"""What a phone must have in sight, and what must stay where a thumb last found it."""

import os
from pathlib import Path

import pytest

from harness.battles import gather
from harness.browser import (
    ENTER,
    PHONE,
    PHONE_ON_ITS_SIDE,
    arrive,
    beside,
    press_in_battle,
    watch_to_the_end,
)
from harness.workshop import advance, champion

TALL_PHONE = (390, 844)

# Whether the last element with these words can be seen from top to bottom, without scrolling.
IS_IN_SIGHT = """(words, selector) => {
    const found = [...document.querySelectorAll(selector)]
        .findLast((each) => each.textContent.includes(words));
    const { x, top, bottom } = found.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => found.contains(document.elementFromPoint(x + 20, y)));
}"""
BOX = "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()"

LINES_OF = """(selector) =>
    [...document.querySelectorAll(selector)].map((each) => each.getClientRects().length)"""
# For each stage's name, how many chapters' bands hold all of it.
BANDS_AROUND_NAMES = """() => {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    return boxes(".node span").map((name) => boxes(".chapter").filter((band) =>
        band.left <= name.left && name.right <= band.right &&
        band.top <= name.top && name.bottom <= band.bottom).length);
}"""
AT_THE_EXIT = ("stairs", "way_home", "curio")


def is_in_sight(tab, words, selector=".line"):
    tab.wait_for(words)
    return tab.run(IS_IN_SIGHT, words, selector)


def on_phone(arena, browser, size=PHONE):
    return arrive(browser.tab(size, touch=True), f"http://{arena.address}/", "ada")


def start_battle(tab):
    tab.choose("Campaign room")
    tab.choose("Start the battle")
    tab.wait_for("End turn")
    tab.type("~")


def units_of(arena, tab):
    client = beside(arena, tab)
    return client.call("battle.state", battle=client.call("room.get")["battle"])["units"]


def tile_side(tab):
    return tab.tile(1, 0)[0] - tab.tile(0, 0)[0]


def is_on_board(tab, place):
    board, half = tab.run(BOX, ".board"), tile_side(tab) / 2
    return board["left"] + half <= tab.tile(place["x"], place["y"])[0] <= board["right"] - half


def tap(tab, x, y):
    tab.act([tab.tile_in_sight(x, y), "down", "up"])


@pytest.mark.parametrize("size", [TALL_PHONE, PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_the_camera_closes_in_and_no_hint_covers_a_unit(arena, browser, size):
    ada = on_phone(arena, browser, size)
    start_battle(ada)
    ada.wait_until(lambda: ada.run("() => document.querySelector('.hint') !== null"))
    half = tile_side(ada) / 2
    assert 2 * half >= (44 if size == TALL_PHONE else 36)
    board, hint = ada.run(BOX, ".board"), ada.run(BOX, ".hint")
    for unit in units_of(arena, ada):
        x, y = ada.tile(unit["x"], unit["y"])
        assert board["left"] + half <= x <= board["right"] - half
        assert board["top"] + half <= y <= hint["top"] - half


def test_the_board_holds_still_between_two_taps_and_a_stray_one_is_undone(arena, browser):
    ada = on_phone(arena, browser, TALL_PHONE)
    start_battle(ada)
    before = ada.tile_in_sight(2, 1)
    tap(ada, 2, 1)
    ada.wait_for("Move → C2")
    assert ada.tile(2, 1) == pytest.approx(before, abs=1)
    ada.press("Back", "footer button")
    tap(ada, 8, 5)
    ada.press("Give orders")
    ada.wait_for("End turn")


def test_one_more_moves_no_command_and_the_other_keys_close_by_themselves(arena, browser):
    ada = on_phone(arena, browser)
    start_battle(ada)
    golems = beside(arena, ada).call("golemist.export")["golems"]
    (name,) = (golem["name"] for golem in golems if golem["job"] == "mage")
    (mage,) = (unit for unit in units_of(arena, ada) if unit["name"] == name)
    tap(ada, mage["x"], mage["y"])
    ada.wait_for(f"{name} · move")

    def places():
        return [ada.find(words) for words in ("Move", "Attack", "Defend", "End turn", "Undo")]

    before = places()
    ada.press("More")
    assert ada.find("Log")
    ada.press("Move", ".row")
    assert not ada.find("Log")
    ada.press("Back", "footer button")
    ada.type("s")
    ada.wait_for("Fireball")
    way_on = ada.find("", "footer .is-main")
    ada.press("Fireball")
    ada.wait_for("Fireball →")
    assert way_on and ada.find("Do it") == pytest.approx(way_on, abs=8)
    if not ada.find("Imp 1", ".row.is-current"):
        ada.press("Imp 1", ".row")
    ada.press("Do it")
    ada.wait_until(lambda: ada.find("Pass"))
    assert all(before) and places() == before
    assert is_in_sight(ada, "End turn", ".row")


def test_held_sideways_a_victory_shows_all_its_spoils(arena, browser):
    ada = on_phone(arena, browser, PHONE_ON_ITS_SIDE)
    start_battle(ada)
    press_in_battle(ada, "Auto")
    watch_to_the_end(ada)
    assert is_in_sight(ada, "Golems", ".card")
    if folder := os.environ.get("GOLEMIST_SCREENSHOTS"):
        ada.screenshot(Path(folder) / "spoils-sideways.png")
    assert is_in_sight(ada, "Spoils", ".card")
    assert is_in_sight(ada, "Next stage", ".row")


def test_a_room_shows_its_party_and_a_victory_its_spoils(arena, browser):
    hal = arena.player("hal")
    gather(hal)
    ada = browser.tab(PHONE, touch=True).open(hal.call("arena.link")["url"])
    ada.wait_for("straight to hal's room")
    ada.answer("Your name", "ada")
    assert is_in_sight(ada, "(you)")
    hal.call("chat.send", channel="room", text="go left")
    notice = ada.wait_until(
        lambda: ada.run("() => document.querySelector('.notice')?.getBoundingClientRect().bottom")
    )
    assert notice <= ada.run(BOX, "main")["top"]

    hal.call("room.ready")
    ada.choose("Ready")
    hal.call("battle.auto", battle=hal.expect("battle.started")["battle"])
    press_in_battle(ada, "Auto")
    watch_to_the_end(ada)
    assert is_in_sight(ada, " gold", ".line:first-child")
    assert is_in_sight(ada, "Next stage", ".row")


def test_a_run_says_in_each_row_what_it_holds_and_shows_its_latest_news(arena, browser):
    ada = on_phone(arena, browser)
    client = beside(arena, ada)
    advance(client, level=8, stages=["clay_yard", "cinder_gate"])
    ada.reload()
    ada.press("Dungeon", ".tab")
    ada.choose("The Cellars")
    ada.choose("Set out")
    ada.wait_for("Which way?")
    ways = [each for each in client.call("expedition.get")["floor"]["things"] if each.get("next")]
    assert len(ways) > 1
    assert all(is_in_sight(ada, way["detail"], ".row") for way in ways)
    floor = client.call("expedition.get")["floor"]
    rooms = [each for each in floor["things"] if each["kind"] not in AT_THE_EXIT]
    assert tile_side(ada) >= 12 and all(is_on_board(ada, each) for each in [floor["party"], *rooms])

    ada.type(ENTER)
    ada.choose("Auto-battle")
    watch_to_the_end(ada)
    assert set(ada.run(LINES_OF, "h1 .ink")) == {1}
    ada.choose("Go on")
    relics = client.call("expedition.get")["offer"]["options"]
    assert all(is_in_sight(ada, relic["text"], ".row") for relic in relics)
    ada.choose(relics[0]["name"])
    assert is_in_sight(ada, f"takes {relics[0]['name']}")


def test_each_stage_is_named_inside_its_chapter_and_a_boss_shows_its_hp(arena, browser):
    ada = on_phone(arena, browser)
    client = beside(arena, ada)
    champion(client)
    ada.reload()
    ada.press("Campaign", ".tab")
    ada.wait_for("The Windward Spans")
    stages = client.call("campaign.get")["stages"]
    for size in PHONE, PHONE_ON_ITS_SIDE, TALL_PHONE:
        ada.resize(size)
        assert ada.run(BANDS_AROUND_NAMES) == [1] * len(stages)

    ada.choose("Old Bellows")
    ada.choose("Start the battle")
    ada.press("Begin")
    ada.wait_for("End turn")
    ada.type("~")
    units = units_of(arena, ada)
    (boss,) = (unit for unit in units if unit["name"] == "Old Bellows")
    bar = ada.run("() => document.querySelector('.boss').innerText")
    assert "Old Bellows" in bar and f"{boss['hp']}/{boss['hp']}" in bar
    assert ada.run(BOX, ".boss")["bottom"] <= ada.tile(0, 0)[1] - tile_side(ada) / 2
    assert tile_side(ada) >= 40 and all(is_on_board(ada, unit) for unit in units)
