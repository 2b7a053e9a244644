import pytest

from harness.browser import Browser, arrive


@pytest.fixture
def browser(tmp_path):
    with Browser(tmp_path / "browser") as running:
        yield running


@pytest.fixture
def arena(start_server):
    return start_server("--allow-imports", "--dice-seed", 7)


@pytest.fixture
def ada(arena, browser):
    """A newcomer in the lobby, at a desk."""
    tab = arrive(browser.tab(), f"http://{arena.address}/", "ada")
    tab.wait_for("Campaign room")
    return tab
