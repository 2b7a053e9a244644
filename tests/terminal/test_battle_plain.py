"""A battle in lines of text, on a pipe."""

import re

from harness.playing import play_plain
from harness.yard import yard_mod


def play(home, server, *lines):
    played = play_plain(home, "join", server.address, "--name", "ada", lines=["c", "r", *lines])
    assert played.returncode == 0 and "\x1b" not in played.stdout, played.stderr
    return played.stdout


def test_pipe_wins_a_battle_by_its_own_orders(home, start_server, tmp_path):
    told = play(home, start_server(*yard_mod(tmp_path, hp=5)), "attack", "1", "continue")
    assert "Dummy on D3 (2 east) · HP" in told
    assert re.search(r"1\. Dummy, on D3 \(2 east\) · \d+–\d+ damage .* Walks to C3 first", told)
    assert re.search(r"Kael walks to C3\.\nKael uses .* It falls!\n  \(\d+ power .* = \d+\n", told)
    assert "The battle goes to ada." in told and "== Victory · Practice ==" in told


def test_tiles_are_typed_and_described_in_words(home, start_server, tmp_path):
    lines = ["map", "x d3", "x z9", "b2", "move", "h1", "b2", "u", "item", "? 1"]
    told = play(home, start_server(*yard_mod(tmp_path)), *lines)
    for said in [
        "to H5 in the south-east",
        "Wall: blocks the way, blocks sight. On G4.",
        "Dummy · level 1 · D3",
        "There is no such tile.",
        "Choose Move or an action first",
        "To Dummy: C3 (1 east), under threat",
        "That is out of range.",
        "Kael walks to B2.",
        "Kael steps back to B3.",
        "Potion",
    ]:
        assert said in told
        told = told[told.index(said) :]
