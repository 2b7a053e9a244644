"""Fixtures for every suite. A test fails if its server exits uncleanly or a sanitizer reports."""

import contextlib
import itertools

import pytest

pytest.register_assert_rewrite("harness")

from harness.server import Server  # noqa: E402


@pytest.fixture
def start_server(tmp_path):
    """Starts servers, taking the arguments of harness.server.Server after its folder.

    Their dice are seeded, so that no test passes or fails by luck.
    """
    numbers = itertools.count(1)
    with contextlib.ExitStack() as running:

        def start(*flags, **options):
            if "--dice-seed" not in flags:
                flags += "--dice-seed", 1
            server = Server(tmp_path / f"server{next(numbers)}", *flags, **options)
            running.callback(server.close)
            return server.start()

        yield start


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def arena(start_server):
    """A server on which harness.workshop can give players progress."""
    return start_server("--allow-imports")


@pytest.fixture
def timed_server(start_server):
    """A server whose time moves only by `advance`."""
    return start_server("--manual-clock")
