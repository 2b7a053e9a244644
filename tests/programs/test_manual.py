"""The manual holds together: its links lead somewhere, and each page can be found."""

import re
import subprocess
from pathlib import Path

import pytest

from harness.programs import ROOT, program

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = ["client", "common", "deploy", "schema", "server", "tests"]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    """The file and the anchor of each link that stays within the project."""
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    assert broken_links(page) == []


def test_every_link_of_an_installed_manual_leads_somewhere(tmp_path):
    build = Path(program("golemistd")).parents[1]
    install = ["cmake", "--install", build, "--component", "server", "--prefix", tmp_path]
    subprocess.run(install, check=True)
    pages = list(tmp_path.glob("share/doc/golemist/**/*.md"))
    assert {"hosting.md", "CHANGELOG.md"} < {page.name for page in pages}
    assert [link for page in pages for link in broken_links(page)] == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) - {path for path, _ in links(readme)} == set()


def test_the_code_names_only_pages_that_exist():
    named = {
        name.decode()
        for folder in SOURCES
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and not {"node_modules", "__pycache__"} & set(path.parts)
        for name in re.findall(rb"\bdocs/[a-z-]+\.md", path.read_bytes())
    }
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()
