"""What a player does at the client, for the tests that go further."""

import json
import os
import signal
import subprocess

from harness.programs import PATIENCE_SECONDS, SANITIZER_REPORT, program, wait_until
from harness.terminal import ENTER, player_environment


RESULTS = "Spoils"


def play_plain(home, *arguments, lines=(), **environment):
    """Pipes lines to `golemist --plain`, and returns the CompletedProcess."""
    finished = subprocess.run(
        [program("golemist"), *arguments, "--plain"],
        env=player_environment(home, **environment),
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert not SANITIZER_REPORT.search(finished.stderr), finished.stderr
    return finished


def logins(home):
    """The "arenas" of the player's file of logins."""
    return json.loads((home / ".local/share/golemist/logins.json").read_text())["arenas"]


def own_endpoint(home):
    """The endpoint file of the server that the player's client started."""
    return json.loads((home / ".local/share/golemist/server/endpoint.json").read_text())


def stop_own_server(home):
    """Stops the server that a test's client started, if it still runs."""
    folder = home / ".local/share/golemist/server"
    if (folder / "endpoint.json").exists():
        os.kill(own_endpoint(home)["pid"], signal.SIGTERM)
        wait_until(lambda: not (folder / "endpoint.json").exists(), "the server to stop")
    log = home / ".local/state/golemist/server.log"
    assert not log.exists() or not SANITIZER_REPORT.search(log.read_text()), log.read_text()


def fight_on_auto(*terminals):
    """Lets the AI fight a battle out, goes on to the results, and returns whether it was won."""
    for terminal in terminals:
        terminal.wait_for("Round")
        terminal.send("z")
    for terminal in terminals:
        terminal.wait_for("Continue")
        terminal.send(ENTER)
    return ["Victory" in terminal.wait_for(RESULTS) for terminal in terminals][0]


def win(*terminals):
    """Fights on auto, with Retry after the rare defeat."""
    while not fight_on_auto(*terminals):
        for terminal in terminals:
            terminal.send("r")
