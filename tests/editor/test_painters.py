"""Maps, fights and pictures, made by dragging; and trying a stage out."""

from pathlib import Path

from harness.network import reserved_port

STAGE = {"id": "pit", "name": "The Pit", "chapter": "kiln_town", "level": 3, "jp": 1}
STAGE |= {"map": "clay_yard", "fights": [{"enemies": [{"enemy": "wisp", "at": {"x": 7, "y": 2}}]}]}
PUT_STAGE = {"action": "put", "section": "stages", "id": "pit", "entry": STAGE}


def test_a_quick_drag_skips_no_tile_and_paints_in_the_maps_own_legend(page, editor):
    starts = [{"x": x, "y": y} for x in (0, 1) for y in range(4)]
    legend = {"_": "floor", "w": "water", "#": "rubble"}
    pond = {"id": "pond", "name": "Pond", "rows": ["_" * 8] * 4, "legend": legend, "starts": starts}
    assert editor.save("maps", "pond", pond)["status"] == 200
    page.visit("maps/pond")
    page.press("Shallows")
    page.drag(page.tile(2, 0), page.tile(7, 0))
    page.press("Wall")
    page.drag(page.tile(7, 1), page.tile(5, 3))
    page.drag(page.tile(0, 0), page.tile(3, 2))
    page.pick("width", 9)
    saved = page.saved("maps")
    assert saved["rows"] == ["__wwwwww_", "_______a_", "______a__", "_____a___"]
    assert saved["legend"] == {**legend, "a": "wall"}
    assert saved["starts"] == [{"x": 3, "y": 2}, *starts[1:]]

    colour = """(board, x, y) => { const box = board.getBoundingClientRect();
        return [...board.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data]; }"""
    page.wait_until(
        lambda: (water := page.on(".board", colour, *page.tile(5, 0)))[2] > water[0] + 60
    )


def test_enemies_and_the_objective_are_placed_by_dragging(page, editor):
    editor.save("stages", "pit", STAGE)
    page.visit("stages/pit")
    page.on(".painter [type=search]", "(field) => field.focus()")
    page.type("mudl")
    page.drag(page.find("Mudling"), page.tile(8, 3))
    page.drag(page.find("Mudling"), page.tile(8, 4))
    page.drag(page.tile(8, 4), page.tile(6, 4))
    page.drag(page.tile(7, 2), page.tile(7, -1))
    page.drag(page.find("Objective"), page.tile(5, 3))
    page.drag(page.tile(5, 3), page.tile(9, 3))
    enemies = [{"enemy": "mudling", "at": {"x": x, "y": y}} for x, y in [(8, 3), (6, 4)]]
    objective = {"kind": "reach", "tiles": [{"x": 9, "y": 3}]}
    assert page.saved("stages")["fights"] == [{"enemies": enemies, "objective": objective}]


def test_a_piece_of_a_battlefield_is_painted(page):
    page.new("map_pieces")
    page.drag(page.tile(0, 0), page.tile(4, 0))
    page.press("To hold")
    page.drag(page.tile(2, 3))
    page.enter(".id", "ledge")
    assert page.saved("map_pieces")["rows"][:4] == ["#####", ".....", ".....", "..x.."]


def test_a_sprite_is_drawn_moved_and_coloured(page):
    def unit(x, y):
        return page.middle(".easel", x / 32, y / 32)

    page.new("pictures")
    page.enter(".id", "enemy:bee")
    page.press("Oval")
    page.drag(unit(8, 10), unit(20, 20))
    page.press("Move")
    page.drag(unit(14, 15), unit(16, 18))
    page.drag(unit(22, 23), unit(24, 24))
    page.press("gold")
    page.press("k", ".swatch[title=k]")
    page.drag(page.middle(".tiny", 0.1, 0.1), page.middle(".tiny", 0.9, 0.1))
    saved = page.saved("pictures")
    assert saved["shapes"] == ["oval gold 16 18 8 6"]
    assert saved["tiny"] == ["kkkkkk"] + ["......"] * 5


def test_a_new_stage_is_tried_by_a_party_that_fits_it_or_one_that_is_chosen(editor):
    def levels(**trial):
        trial = {"stage": "pit", "battles": 1, **trial}
        shown = editor.ask("preview", change=PUT_STAGE, trial=trial)["party"]
        played = editor.ask("simulate", change=PUT_STAGE, trial=trial)["report"]["party"]
        assert [each["level"] for each in shown["golems"]] == [each["level"] for each in played]
        assert shown["arrival_level"] > 10
        return {each["level"] for each in played}

    assert levels() <= {2, 3, 4}
    assert min(levels(level=10)) >= 8


def test_a_win_rate_stays_only_beside_what_it_is_for(page, editor):
    editor.save("stages", "pit", STAGE)
    page.visit("stages/pit")
    page.shows(".party", "level")
    page.press("Simulate")
    page.shows(".report", "over 200 battles")
    for change in [lambda: page.pick("difficulty", "hard"), lambda: page.enter(".level", 4)]:
        change()
        assert page.words(".report") == ""
        page.pick("difficulty", "normal")
    page.visit("simulator")
    page.pick("stage", "pit")
    page.press("Simulate")
    page.shows(".report", "won")
    page.pick("stage", "clay_yard")
    assert page.words(".report") == ""


def test_an_unsaved_stage_opens_as_a_battle_in_the_browser_client(page, editor):
    page.new("stages")
    page.on(".painter [type=search]", "(field) => field.focus()")
    page.type("mudl")
    page.drag(page.find("Mudling"), page.tile(7, 2))
    page.enter(".name", "The Pit")
    page.shows(".verdict", "No faults")
    page.shows(".state", "Draft kept")
    page.follow_to_new_tab("Play this stage")
    page.wait_for("The Pit", "Your turn")
    page.wait_until(lambda: page.act([page.tile(7, 2)]) or "Mudling" in page.text())
    assert [each.name for each in editor.folder.iterdir()] == [".drafts.json"]


def test_one_trial_arena_runs_at_a_time_and_none_outlasts_the_editor(editor):
    links = {editor.ask("play", change=PUT_STAGE, trial={"stage": "pit"})["link"] for _ in "ab"}
    assert len(links) == 2 and len(list(editor.temporary.iterdir())) == 1
    pid = editor.process.pid
    (arena,) = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    editor.stop()
    assert list(editor.temporary.iterdir()) == [] and not Path(f"/proc/{arena}").exists()


def test_every_trial_arena_takes_the_port_that_is_given(editor):
    editor.stop()
    with reserved_port() as port:
        editor.start("--play-port", str(port))
        for _ in range(2):
            link = editor.ask("play", change=PUT_STAGE, trial={"stage": "pit"})["link"]
            assert link.startswith(f"http://127.0.0.1:{port}/#")
