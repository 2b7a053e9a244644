import pytest

from harness.network import Computer


@pytest.fixture
def lan(tmp_path):
    """The host's computer and a guest's, on one cable."""
    host = Computer(tmp_path / "host", "10.46.53.1")
    guest = Computer(tmp_path / "guest", "10.46.53.2")
    host.wire_to(guest)
    yield host, guest
    guest.close()
    host.close()
