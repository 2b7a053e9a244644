"""Runs `golemistd simulate`, and reads the built-in content."""

import functools
import json

from harness.programs import ROOT, run

EXAMPLE_MOD = ROOT / "docs" / "example-mod"


@functools.cache
def built_in(section):
    """One of the lists of content, joined from the files that are built in."""
    files = sorted((ROOT / "common" / "data").rglob("*.json"))
    return [entry for path in files for entry in json.loads(path.read_text()).get(section, [])]


def party_file(folder, party):
    """Writes a party given as "form:job form:job ...", and returns its path."""
    path = folder / "party.json"
    careers = [dict(zip(("form", "job"), golem.split(":"))) for golem in party.split()]
    path.write_text(json.dumps({"party": careers}))
    return path


def simulate(home, stage, battles, *flags):
    arguments = ["--stage", stage, "--battles", battles, "--json", *flags]
    finished = run("golemistd", "simulate", *arguments, home=home)
    assert (finished.returncode, finished.stderr) == (0, "")
    return json.loads(finished.stdout)


def search_teams(home, steps, battles):
    arguments = ["--teams", steps, "--battles", battles, "--json"]
    finished = run("golemistd", "simulate", *arguments, home=home, timeout=None)
    assert (finished.returncode, finished.stderr) == (0, "")
    return json.loads(finished.stdout)


def delve(home, *flags):
    finished = run("golemistd", "delve", "--json", *flags, home=home, timeout=None)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout)
