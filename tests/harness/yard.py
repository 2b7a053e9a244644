"""A practice yard in place of the first stage, so that balancing the game moves no screen test.

    A B C D E F G H      The party acts first. The dummy is ice, stands still and barely hurts.
  1 L . . . . . . .
  2 . . . . . . . .
  3 . K . d . . . .
  4 . . . . . . # .
  5 S . . . . . . .
"""

import contextlib
import json
import re

from harness.terminal import golemist

STARTS = [(1, 2), (0, 0), (0, 4), (0, 2), (0, 1), (0, 3), (1, 0), (1, 4)]
HINT = "Dummies do not mind."


def yard_mod(folder, hp=900, dummy=(), policy="simple", stage=(), **lists):
    """Writes the mod, and returns the flags that load it. `dummy` and `stage` change those."""
    stats = {"hp": hp, "mp": 50, "pa": 1, "ma": 1, "defense": 0, "speed": 1, "luck": 0, "move": 0}
    enemy = {"id": "dummy", "name": "Dummy", "description": "Straw.", "role": "striker"}
    enemy |= {"level": 1, "xp": 30, "gold": 1, "element": "ice", "stats": stats, "attack": "claw"}
    field = {"id": "yard", "name": "Yard", "description": "Flat."}
    field |= {"rows": ["........"] * 3 + ["......#.", "........"]}
    field |= {"starts": [{"x": x, "y": y} for x, y in STARTS]}
    yard = {"id": "clay_yard", "name": "Practice", "description": "Try.", "chapter": "kiln_town"}
    yard |= {"level": 1, "map": "yard", "jp": 10, "hints": [HINT], "fixed_start": True}
    yard |= {
        "fights": [{"enemies": [{"enemy": "dummy", "at": {"x": 3, "y": 2}, "policy": policy}]}]
    }
    mod = {
        "format": 1,
        "enemies": [enemy | dict(dummy)],
        "maps": [field],
        "stages": [yard | dict(stage)],
    }
    (folder / "mod").mkdir()
    (folder / "mod/yard.json").write_text(json.dumps(mod | lists))
    return "--content", folder / "mod"


def change_settings(home, **settings):
    path = home / ".config/golemist/preferences.json"
    preferences = json.loads(path.read_text())
    preferences["settings"] |= settings
    path.write_text(json.dumps(preferences))


@contextlib.contextmanager
def in_lobby(home, address, name="ada", **terminal):
    with golemist(home, "join", address, "--name", name, **terminal) as player:
        player.wait_for("Campaign room")
        yield player


@contextlib.contextmanager
def in_battle(home, address, **terminal):
    """A terminal in which ada, alone, is about to give Kael's first order."""
    with in_lobby(home, address, **terminal) as ada:
        ada.send("c")
        ada.wait_for("Start the battle")
        ada.send("r")
        ada.wait_for("Your turn", "Kael", "End turn")
        yield ada


def wait_match(terminal, pattern):
    """Waits until the screen matches, which a frame that is half drawn may not yet do."""
    return terminal.wait_until(lambda screen: re.search(pattern, screen), pattern)


def on_field(terminal, tile):
    """The column and row of the first letter of a token on a tile such as "B3", in small tiles."""
    top, line = next((y, text) for y, text in enumerate(terminal.lines()) if "A" in text[:4] and y)
    return line.index(tile[0]), top + int(tile[1:])


def wait_token(terminal, tile, tag):
    def shows(_):
        x, y = on_field(terminal, tile)
        return tag in terminal.lines()[y][x - 1 : x + 3]

    terminal.wait_until(shows, f"{tag} on {tile}")
