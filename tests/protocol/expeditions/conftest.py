"""What the tests of the dungeon share."""

import pytest

from harness.dungeon import small_dungeon


@pytest.fixture
def dungeon(start_server, tmp_path):
    return lambda *flags, rate=1: start_server(*small_dungeon(tmp_path, rate), *flags)
