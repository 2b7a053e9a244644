import contextlib

import pytest

from harness.network import Computer
from house import House


@pytest.fixture
def lan(tmp_path):
    """The host's computer and a guest's, on one cable."""
    host = Computer(tmp_path / "host", "10.46.53.1")
    guest = Computer(tmp_path / "guest", "10.46.53.2")
    host.wire_to(guest)
    yield host, guest
    guest.close()
    host.close()


@pytest.fixture
def house(tmp_path):
    with contextlib.closing(House(tmp_path)) as made:
        yield made
