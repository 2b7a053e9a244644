"""Drafts, undo, and warnings before anything goes."""

import json

from harness.browser import ENTER

POKE = {"id": "poke", "name": "Poke", "power": 10}


def test_drafts_outlast_duplicate_a_reload_and_a_restart(page, editor):
    page.visit("abilities/gust")
    page.enter(".power", "8-12")
    page.press("Duplicate")
    page.shows("h1", "Gust copy")
    page.enter(".hit", 77)
    page.shows(".state", "Draft kept")
    page.reload()
    page.shows("h1", "Gust copy")

    editor.stop()
    editor.start()
    page.visit("overview")
    page.press("Gust copy", "a")
    page.shows("h1", "Gust copy")
    assert (page.field(".power"), page.field(".hit")) == ("8-12", "77")
    page.enter(".power", 9)
    assert page.saved("abilities")["id"] == "gust_copy"
    page.visit("abilities/gust")
    assert page.field(".power") == "8-12"
    page.press("Discard draft")
    page.wait_until(lambda: [each.name for each in editor.folder.iterdir()] == ["abilities.json"])


def test_what_is_typed_while_the_editor_is_stopped_goes_on_to_the_next(page, editor):
    page.visit("abilities/gust")
    editor.stop()
    page.enter(".power", 41)
    page.shows(".alarm", "The editor has stopped")
    editor.start()
    page.enter("address", editor.url)
    page.keys(("keyDown", ENTER), ("keyUp", ENTER))
    page.wait_until(lambda: page.run("() => location.host") == editor.parts.netloc)
    assert page.saved("abilities")["power"] == 41


def test_a_map_that_is_made_too_small_gets_its_tiles_back(page, editor):
    yard = editor.built_in("maps", "clay_yard")
    page.visit("maps/clay_yard")
    page.pick("width", 1)
    page.shows(".verdict", "off the map")
    page.pick("height", 2)
    page.pick("width", len(yard["rows"][0]))
    page.pick("height", len(yard["rows"]))
    page.shows(".state", "Built-in")

    page.pick("width", 1)
    page.press("Shallows")
    page.drag(page.tile(0, 5))
    page.control("z")
    page.press("Undo")
    page.shows(".state", "Built-in")
    page.press("Redo")
    assert page.field("width") == "1"


def test_removing_shows_what_goes_with_it_first_and_can_be_taken_back(page, editor):
    change = {"action": "remove", "section": "abilities", "id": "fireball"}
    effects = editor.ask("foresee", change=change)["effects"]
    page.visit("abilities/fireball")
    page.press("Remove from the game")
    page.shows("dialog", "Mage (Jobs) teaches it.")
    assert page.on("dialog", "(box) => box.querySelectorAll('li').length") == len(effects) - 1 > 1
    page.press("Cancel")
    assert list(editor.folder.iterdir()) == []

    page.press("Remove from the game")
    page.press("Remove from the game", "dialog button")
    page.shows(".state", "Removed")
    page.press("Take it back")
    page.shows(".state", "Built-in")
    assert editor.read("abilities.json") == {"format": 1}


def test_a_refused_delete_says_who_needs_it_and_another_can_be_taken_back(page, editor):
    editor.save("abilities", "poke", POKE)
    job = {"id": "pyro", "name": "Pyromancer", "lessons": [{"ability": "poke"}]}
    assert editor.save("jobs", "pyro", {**editor.built_in("jobs", "mage"), **job})["status"] == 200
    page.visit("abilities/poke")
    page.press("Delete")
    page.shows("dialog", "Pyromancer (Jobs) teaches it.")

    editor.save("jobs", "mage", editor.built_in("jobs", "mage"))
    (editor.folder / "jobs.json").rename(editor.folder / "trades.json")
    page.visit("jobs/pyro")
    before = editor.read("trades.json")
    page.press("Delete")
    page.press("Delete", "dialog button")
    page.shows(".notices", "Saved in")
    assert [each["id"] for each in editor.read("trades.json")["jobs"]] == ["mage"]
    page.press("Take it back")
    page.shows("h1", "Pyromancer")
    assert editor.read("trades.json") == before


def test_a_fault_is_shown_while_typing_and_a_change_on_disk_before_saving(page, editor):
    page.visit("abilities/gust")
    page.enter(".hit", 500)
    page.shows(".verdict", "at most 100")
    page.enter(".hit", 50)
    page.enter(".min_range", 20)
    page.shows(".verdict", "It must have a Max range of at least its Min range.")
    page.press("Undo")
    page.shows(".verdict", "No faults")

    (editor.folder / "abilities.json").write_text(json.dumps({"abilities": [POKE]}))
    page.press("Save")
    page.shows("dialog", "changed on disk")
    page.press("Save this entry")
    page.shows(".notices", "Saved in")
    saved = editor.read("abilities.json")["abilities"]
    assert (saved[0], saved[1]["hit"]) == (POKE, 50)


def test_an_old_draft_does_not_silently_replace_what_a_text_editor_wrote(page, editor):
    editor.save("abilities", "poke", POKE)
    page.visit("abilities/poke")
    page.enter(".hit", 50)
    page.shows(".state", "Draft kept")
    editor.save("abilities", "poke", {**POKE, "power": 99})
    page.reload()
    page.press("Save")
    page.shows("dialog", "since this draft began")


def test_two_tabs_keep_their_drafts_and_a_damaged_file_of_them_is_left_alone(editor):
    draft = {"section": "abilities", "value": {"power": "8-12"}}
    editor.ask("keep", drafts={"one": draft})
    editor.ask("keep", drafts={"two": draft})
    opened = editor.ask("open")
    assert (opened["drafts"], opened["faults"]) == ({"one": draft, "two": draft}, [])
    (editor.folder / ".drafts.json").write_text("{oops")
    assert "damaged" in editor.ask("keep", drafts={"one": None})["faults"][0]
    assert (editor.folder / ".drafts.json").read_text() == "{oops"
