"""The editor's forms, in a real browser."""

import json

import pytest

from harness.terminal import ENTER, golemist

POKE = {"id": "poke", "name": "Poke", "power": 10}


def test_an_ability_and_a_map_made_here_are_played_by_a_stock_client(
    page, editor, start_server, tmp_path
):
    page.new("abilities")
    for place, text in {".name": "Long Poke", ".power": 10, ".mp_cost": 1, ".max_range": 2}.items():
        page.enter(place, text)
    page.shows(".result", "110 JP")
    page.enter(".mp_cost", 0)
    page.enter(".max_range", 12)
    page.shows(".result", "220 JP")
    page.save()
    ability = {"id": "long_poke", "name": "Long Poke", "mp_cost": 0, "power": 10, "max_range": 12}
    assert editor.read("abilities.json") == {"format": 1, "abilities": [ability]}

    page.new("maps")
    page.press("Shallows")
    page.drag(page.tile(4, 7), page.tile(6, 7))
    page.enter(".name", "Pond")
    assert page.saved("maps")["rows"][7] == "....~~~....."

    page.visit("jobs/warden")
    page.pick(".attack", "long_poke")
    page.save()
    page.visit("stages/clay_yard")
    page.pick(".map", "pond")
    page.save()

    server = start_server("--content", editor.folder)
    preferences = tmp_path / ".config/golemist/preferences.json"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps({"version": 1, "settings": {"effect_speed": 0}}))
    with golemist(tmp_path, "join", server.address, "--name", "ada") as terminal:
        terminal.wait_for("Campaign room")
        terminal.send("c")
        terminal.wait_for("Start the battle")
        terminal.send(ENTER)
        terminal.wait_for("Round 1", "~")
        terminal.send("z")
        terminal.wait_for("Continue")
    ada = server.player("reader")
    replay = ada.call("replay.get", battle=ada.call("replay.list")["replays"][0]["battle"])
    assert "....~~~....." in json.dumps(replay)
    assert '"ability": "long_poke"' in json.dumps(replay)


def test_every_kind_of_content_has_a_form_that_understands_all_of_its_fullest_entry(page, editor):
    """A field that the form lacks, or has in another shape, would be shown as raw text."""
    unfold = """async (address) => {
        location.hash = address;
        const drawn = () => new Promise((done) => setTimeout(done));
        while (!document.querySelector(`.listed[aria-current][href="#${address}"]`)) await drawn();
        for (let closed; (closed = document.querySelectorAll("[aria-expanded=false]")).length; ) {
            closed.forEach((each) => each.click());
            await drawn();
        }
        const form = document.querySelector(".form");
        return [form.querySelectorAll("input, select, textarea").length,
                [...form.querySelectorAll(".stray")].map((each) => each.textContent),
                form.textContent.match(/\\S+ \\(unknown\\)/),
                document.querySelector(".state").textContent];
    }"""
    page.visit("overview")
    built_in = editor.ask("open")["built_in"]
    sections = {name: entries for name, entries in built_in.items() if name != "format"}
    assert {"relics", "knacks", "stages", "game"} <= set(sections)
    for section, entries in sections.items():
        by_id = entries if isinstance(entries, dict) else {each["id"]: each for each in entries}
        fullest = max(by_id, key=lambda id: json.dumps(by_id[id]).count('":'))
        fields, *rest = page.run(unfold, f"{section}/{fullest.replace(':', '%3A')}")
        assert fields > 0 and rest == [[], None, "Built-in"], section


def test_a_change_touches_its_own_field_and_nothing_else(page, editor):
    stage = {**editor.built_in("stages", "cinder_gate"), "requires": [], "fixed_start": False}
    editor.save("stages", "cinder_gate", stage)
    page.visit("stages/cinder_gate")
    page.enter(".jp", 7)
    assert page.saved("stages") == {**stage, "jp": 7}


@pytest.mark.parametrize("page", ["chromium", "firefox"], indirect=True)
def test_what_is_no_number_is_refused_and_never_dropped(page, editor):
    editor.save("abilities", "poke", POKE)
    page.visit("abilities/poke")
    page.select(".power")
    page.type("8-12")
    page.shows(".verdict", "Power: “8-12” is not a whole number")
    for typed in ["1,5", "1.000", "2.5", "1e2", "ten", "5%", "-"]:
        page.enter(".power", typed)
        page.shows(".verdict", f"Power: “{typed}” is not a whole number")
    page.press("Save")
    page.shows(".notices", "Not saved")
    assert (page.field(".power"), editor.read("abilities.json")["abilities"]) == ("-", [POKE])
    for typed, power in [(" 12 ", 12), ("+13", 13), ("１４", 14), ("015", 15)]:
        page.enter(".power", typed)
        assert page.saved("abilities") == {**POKE, "power": power}


def test_an_id_is_made_from_the_name_and_is_explained_in_plain_words(page, editor):
    page.new("abilities")
    page.enter(".name", "   ")
    page.shows(".verdict", "Name: Fill this in.")
    page.enter(".name", " Éclair's Edge ")
    assert page.field(".id") == "eclairs_edge"
    page.enter(".name", "Gust")
    assert page.field(".id") == "gust_2"
    page.enter(".id", "Big Wind")
    page.shows(".verdict", "Use small letters, digits and _, such as big_wind.")
    page.enter(".id", "breeze")
    page.select(".name")
    page.type(" Big Wind ")
    assert page.saved("abilities") == {"name": "Big Wind", "id": "breeze"}


def test_an_entry_cannot_take_the_id_of_another_of_the_mods(page, editor):
    editor.save("abilities", "poke", POKE)
    editor.save("abilities", "prod", {**POKE, "id": "prod", "name": "Prod"})
    page.visit("abilities/prod")
    page.enter(".id", "poke")
    page.shows(".verdict", "Your mod has this id already, for Poke")
    page.press("Save")
    page.shows(".notices", "Not saved")
    page.enter(".id", "jab")
    page.save()
    assert [each["id"] for each in editor.read("abilities.json")["abilities"]] == ["poke", "jab"]


def test_content_is_shown_as_text_and_found_by_search(page, editor):
    name = "<img src=x onerror=alert(1)>"
    editor.save("abilities", "trick", {"id": "trick", "name": name, "power": 1})
    page.visit("abilities")
    page.enter("search", "onerror")
    assert page.words(".entries") == name + "added"
    page.click(".listed")
    page.shows("h1", name)
    page.visit("jobs/mage")
    page.shows('[name=".attack"]', name)
    assert page.run("() => document.images.length") == 0


def test_a_relic_and_a_scene_are_made_in_their_forms(page, editor):
    knack = editor.ask("open")["built_in"]["relics"][0]["knack"]
    page.new("relics")
    page.enter(".id", "pebble")
    page.enter(".family", "stone")
    page.pick(".knack", knack)
    assert page.saved("relics") == {"id": "pebble", "family": "stone", "knack": knack}

    page.visit("stages/clay_yard")
    page.click('[name="add.fights[0].remarks"]')
    line = {"round": 3, "speaker": "Bo", "portrait": "speaker:vesper", "text": "Hi!"}
    for key, text in line.items():
        page.enter(f".fights[0].remarks[2].{key}", text)
    assert page.saved("stages")["fights"][0]["remarks"][2] == line


@pytest.mark.parametrize("width", [1280, 700])
def test_nothing_is_cut_off_or_runs_under_something_else(page, width):
    misfits = """() => {
        const form = document.querySelector(".form").getBoundingClientRect();
        const juts = (each) =>
            each.getBoundingClientRect().right > (each.closest(".form") ? form.right : innerWidth);
        const isCut = (each) => each.matches("h1, .hint") &&
            (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth);
        const isBroken = (each) => each.matches("h1") && each.clientHeight > 40;
        return [...document.querySelectorAll("h1, .hint, .form :is(input, select, button)")]
            .filter((each) => juts(each) || isCut(each) || isBroken(each))
            .map((each) => each.outerHTML); }"""
    page.resize((width, 800))
    page.visit("stages/clay_yard")
    page.click('[name=".fights[0].enemies"]')
    page.click('[name=".fights[0].enemies[0]"]')
    page.field(".fights[0].enemies[0].enemy")
    assert page.run(misfits) == []
