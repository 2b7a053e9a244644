"""Fixtures for the tests of the client."""

import json

import pytest

from harness.playing import play_plain, stop_own_server
from harness.relay import Relay
from harness.workshop import second_login


@pytest.fixture
def new_home(tmp_path):
    """Makes players' home folders, with animations off. Their own servers stop at the end."""
    homes = []

    def make(name):
        homes.append(tmp_path / name)
        config = homes[-1] / ".config/golemist"
        config.mkdir(parents=True)
        preferences = {"version": 1, "settings": {"effect_speed": 0}}
        (config / "preferences.json").write_text(json.dumps(preferences))
        return homes[-1]

    yield make
    for each in homes:
        stop_own_server(each)


@pytest.fixture
def home(new_home):
    return new_home("home")


@pytest.fixture
def ada(arena, home):
    """A protocol client on the account of the player in `home`."""
    play_plain(home, "join", arena.address, "--name", "ada")
    return second_login(arena, home, "ada")


@pytest.fixture
def relay(server):
    with Relay(server.port) as running:
        yield running
