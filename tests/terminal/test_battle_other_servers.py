"""The battle screen against servers that lose messages, are newer, or mean harm."""

import pytest

from harness.meddler import Meddler
from harness.playing import play_plain
from harness.terminal import ENTER
from harness.yard import in_battle, wait_token, yard_mod


@pytest.fixture
def yard(start_server, tmp_path):
    return start_server(*yard_mod(tmp_path))


def is_update(message, seq=None):
    return message.get("method") == "battle.events" and seq in (None, message["params"]["seq"])


def test_unknown_event_fetches_the_state_again(home, yard):
    def add_event(message):
        if is_update(message):
            message["params"]["events"].insert(0, {"type": "eclipse"})
        return [message]

    with Meddler(yard.port, add_event) as line, in_battle(home, line.address) as ada:
        ada.send("m" + ENTER)
        wait_token(ada, "C3", "Ka")
        assert "battle.state" in line.methods


def test_gap_fetches_the_state_again(home, yard):
    updates = []

    def drop_first(message):
        updates.extend([message] * is_update(message))
        return [] if updates == [message] else [message]

    with Meddler(yard.port, drop_first) as line, in_battle(home, line.address) as ada:
        ada.send("m" + ENTER)
        ada.wait_until(lambda _: updates, "the move")
        ada.send("P")
        ada.wait_for("Paused")
        wait_token(ada, "C3", "Ka")


@pytest.mark.parametrize("step, advice", [(1, "Update the game"), (-1, "Ask the host")])
def test_a_player_on_a_server_of_other_rules_is_told_what_to_do(home, yard, step, advice):
    def other(message):
        body = message.get("params") or message.get("result") or {}
        if "rules" in body:
            body["rules"] += step
        return [message]

    with Meddler(yard.port, other) as line:
        told = play_plain(
            home, "join", line.address, "--name", "ada", lines=["Arena", "c", "r"]
        ).stdout
    assert "Another release" in told and advice in told


def test_nonsense_from_a_server_is_survived(home, yard):
    started = {}

    def poison(message):
        if message.get("method") == "battle.started":
            started.update(message["params"])
        if not is_update(message):
            return [message]
        battle = message["params"]["battle"]
        clocks = [{"unit": 999, "remaining_ms": 5}, {"unit": 0, "remaining_ms": -(2**40)}, 7]
        strays = {
            "battle.status": {"battle": battle, "clocks": clocks, "players": [{"name": 1}, None]},
            "battle.pinged": {"battle": battle, "from": "ada", "tile": {"x": 300, "y": -2}},
            "battle.started": started | {"units": "none"},
            "chat.message": {"from": "\x1b]0;x\x07", "channel": "room", "text": "\x1b[2Jboo"},
        }
        sent = [{"jsonrpc": "2.0", "method": key, "params": each} for key, each in strays.items()]
        return [message, *sent]

    with Meddler(yard.port, poison) as line, in_battle(home, line.address) as ada:
        ada.send("d")
        ada.wait_for("Kael defends.", "boo", "could not be read")
        assert b"\x1b]0;x" not in ada.output
        ada.send("d")
        ada.wait_for("Lyra defends.")
