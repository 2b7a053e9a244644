"""The art, in terminals that have the room and the colours for it, and in those that do not."""

import json

import pytest

from harness.terminal import DOWN, ENTER, ESCAPE, TAB
from harness.yard import in_battle, in_lobby, yard_mod

LARGE = {"columns": 120, "rows": 36}
TRUE_COLOUR = {"COLORTERM": "truecolor"}


def colours(terminal):
    return {colour for cell in terminal.cells() for colour in cell.true_colours}


def test_a_mods_picture_reaches_a_stock_client_in_true_colour(home, start_server, tmp_path):
    picture = {"id": "enemy:dummy", "colors": {"q": "#123456"}, "tiny": ["qqqqqq"] * 6}
    picture["shapes"] = ["box q 0 0 32 32 flat"]
    server = start_server(*yard_mod(tmp_path, pictures=[picture]))
    with in_battle(home, server.address, **LARGE, **TRUE_COLOUR) as ada:
        assert (0x12, 0x34, 0x56) in colours(ada)


def test_board_has_sprites_in_a_large_window_and_letters_in_a_small_one(home, server):
    with in_battle(home, server.address, **LARGE) as ada:
        board = "".join(line[:68] for line in ada.lines()[3:25])
        assert board.count("▀") > 100 and "Ka" not in board
        ada.resize(80, 24)
        ada.wait_until(lambda screen: "▀" not in screen and " Ka " in screen, "letters")


@pytest.mark.parametrize("lack", [{"NO_COLOR": "1"}, {"LANG": "C"}, {"TERM": "xterm"}])
def test_without_the_colours_or_the_blocks_a_large_board_has_names(home, server, lack):
    with in_battle(home, server.address, **LARGE, **lack) as ada:
        board = "".join(line[:68] for line in ada.lines()[3:25])
        assert "▀" not in board and "Ka" in board


def test_owners_have_their_own_colours_on_a_small_board(home, start_server, tmp_path):
    server = start_server(*yard_mod(tmp_path))
    with in_lobby(home, server.address) as ada:
        ada.send("c")
        ada.wait_for("Start the battle")
        bo = server.player("bo")
        bo.call("room.join", room=1)
        bo.call("room.ready")
        ada.wait_for("bo")
        ada.send("r")
        ada.wait_for("Your turn", " Br ", " Ka ")
        tags = [ada.cell(x + 1, y) for x, y in (ada.find(" Br "), ada.find(" Ka "))]
        assert tags[0].background != tags[1].background


def test_workshop_shows_places_and_portraits(home, server):
    with in_lobby(home, server.address, **LARGE, **TRUE_COLOUR) as ada:
        ada.send(TAB)
        ada.wait_for("[Campaign]", "says Marrow", "▀")
        ada.send(TAB)
        ada.wait_for("[Golems]", "Clay golem")
        clay = colours(ada)
        ada.send(DOWN)
        ada.wait_for("Glass golem")
        assert len(colours(ada) - clay) > 20


def test_preview_marks_every_victim_as_lethal_and_leaves_its_caster_out(
    home, start_server, tmp_path
):
    crater = {"id": "shield_bash", "name": "Crater", "description": "All round.", "power": 99}
    crater |= {"type": "physical", "hit": 100, "min_range": 0, "max_range": 0, "aim": "self"}
    crater |= {"area": "square", "area_size": 3, "affects": "foes"}
    crater |= {"effects": [{"kind": "damage"}]}
    flags = yard_mod(tmp_path, hp=5, abilities=[crater])
    mod = json.loads((tmp_path / "mod/yard.json").read_text())
    mod["stages"][0]["fights"][0]["enemies"].append({"enemy": "dummy", "at": {"x": 3, "y": 3}})
    (tmp_path / "mod/yard.json").write_text(json.dumps(mod))
    with in_battle(home, start_server(*flags).address, **LARGE) as ada:
        ada.send("s")
        ada.wait_for("▸Crater")
        ada.send(ENTER)
        details = ada.wait_until(lambda screen: screen.count("Lethal") == 2 and screen, "Lethal")
        assert "Kael" not in "".join(line[24:] for line in details.splitlines()[-9:-1])


def test_a_players_golems_illustrate_their_own_profile_and_no_other(home, server):
    server.player("bo")
    with in_lobby(home, server.address, **LARGE, **TRUE_COLOUR) as ada:
        ada.click(*ada.find("My profile and history"))
        ada.send(ENTER)
        ada.wait_for("No battles yet", "Rating", "▀")
        ada.send(ESCAPE)
        ada.wait_for("Players online")
        ada.send("o")
        ada.wait_for("Enter profile")
        ada.send(ENTER)
        assert "▀" not in ada.wait_for("No battles yet", "Rating", "ignore or moderate")
