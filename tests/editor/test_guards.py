"""What the editor's server refuses, and how it saves."""

import json

import pytest

POKE = {"id": "poke", "name": "Poke", "power": 10, "mp_cost": 1, "max_range": 2}


def test_nothing_of_the_mod_is_given_without_the_token(editor):
    assert editor.parts.hostname == "127.0.0.1"
    assert editor.fetch("/")[0] == 200
    assert editor.fetch("/", token=False)[0] == 403
    assert editor.fetch("/api/open", "{}", token=False)[0] == 403
    assert editor.fetch(f"/api/open?token={'0' * 32}", "{}", token=False)[0] == 403
    assert editor.fetch("/index.html", token=False)[0] == 403


@pytest.mark.parametrize(
    "headers", [{"Host": "evil.example"}, {"Origin": "http://evil.example"}, {"Origin": "null"}]
)
def test_another_site_is_refused_even_with_the_token(editor, headers):
    assert editor.fetch("/api/open", "{}", **headers)[0] == 403


def test_bad_requests_say_what_is_wrong_and_write_nothing(editor):
    assert editor.fetch("/api/save")[0] == 405
    assert editor.fetch("/api/save", "{")[0] == 400
    assert editor.fetch("/api/save", " " * 2**21)[0] == 413
    change = {"action": "put", "section": "../../x", "id": "x"}
    assert "change.section" in editor.fetch("/api/save", json.dumps({"change": change}))[1]
    for section, entry in [("nonsense", POKE), ("format", 1), ("abilities", None), ("game", 1)]:
        assert editor.save(section, "poke", entry)["status"] == 422
    assert editor.ask("simulate")["status"] == 422
    refused = editor.save("abilities", "poke", {**POKE, "element": "fier"})
    assert refused["status"] == 422 and "fire" in refused["faults"][0]
    assert list(editor.folder.iterdir()) == []


def test_the_price_and_reach_come_from_the_rules(editor):
    change = {"action": "put", "section": "abilities", "id": "poke", "entry": POKE}
    ability = editor.ask("preview", change=change, ability="poke")["ability"]
    assert ability["jp_cost"] == 110
    assert ability["reach"][3:6] == ["...+++.........", "..++@+#........", "...+++........."]


def test_an_entry_is_saved_where_it_stands_and_its_neighbours_lines_stay(editor):
    (editor.folder / "spells").mkdir()
    file = editor.folder / "spells/mine.json"
    file.write_text("\ufeff" + json.dumps({"abilities": [POKE, {**POKE, "id": "prod"}]}))
    editor.save("abilities", "poke", {**POKE, "power": 11})
    before = file.read_text().splitlines()
    assert editor.save("abilities", "poke", {**POKE, "power": 12})["file"] == "spells/mine.json"
    after = file.read_text().splitlines()
    assert sum(old != new for old, new in zip(before, after, strict=True)) == 1
    assert [each.name for each in editor.folder.rglob("*")] == ["spells", "mine.json"]


def test_built_in_content_is_removed_changed_and_restored(editor):
    sound = editor.ask("open")["built_in"]["sounds"][0]["id"]
    assert editor.save("sounds", sound, action="remove")["status"] == 200
    assert editor.read("sounds.json") == {"format": 1, "remove": {"sounds": [sound]}}
    assert editor.save("sounds", sound, action="revert")["status"] == 200
    assert editor.read("sounds.json") == {"format": 1}
    assert editor.save("terrains", "floor", action="remove")["status"] == 422
    assert editor.save("game", "starting_gold", 5)["status"] == 200
    assert editor.read("game.json") == {"format": 1, "game": {"starting_gold": 5}}


def test_a_change_made_meanwhile_on_disk_is_not_overwritten(editor):
    revision = editor.ask("open")["revision"]
    (editor.folder / "abilities.json").write_text(json.dumps({"abilities": [POKE]}))
    assert (
        editor.save("abilities", "poke", {**POKE, "power": 1}, revision=revision)["status"] == 409
    )
    assert editor.read("abilities.json") == {"abilities": [POKE]}


def test_a_faulty_mod_can_be_mended_but_a_file_that_is_not_json_is_left_alone(editor):
    faulty = [{**POKE, "hit": 500}, {**POKE, "id": "prod", "hit": 500}]
    (editor.folder / "abilities.json").write_text(json.dumps({"abilities": faulty}))
    assert editor.save("abilities", "poke", POKE)["status"] == 200
    (editor.folder / "abilities.json").write_text("{oops")
    assert editor.save("abilities", "poke", POKE)["status"] == 422
    assert (editor.folder / "abilities.json").read_text() == "{oops"


@pytest.mark.parametrize("linked", ["outside", "outside/mine.json"])
def test_a_link_does_not_lead_a_save_out_of_the_folder(editor, tmp_path, linked):
    (tmp_path / "outside").mkdir()
    file = tmp_path / "outside/mine.json"
    file.write_text(json.dumps({"abilities": [POKE]}))
    (editor.folder / (tmp_path / linked).name).symlink_to(tmp_path / linked)
    assert "behind a link" in editor.save("abilities", "poke", {**POKE, "power": 1})["faults"][0]
    assert json.loads(file.read_text()) == {"abilities": [POKE]}
