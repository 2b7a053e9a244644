"""What each release wrote still opens, and what was written against it still works."""

import json
import shutil
from pathlib import Path

import pytest

from harness.battles import Battle, fight
from harness.programs import run
from harness.surface import promised_names

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/facts.json"))

# What a player owns, as against what follows from it by the present balance.
OWNED = ("id", "name", "form", "level", "xp", "job", "abilities", "gear", "rings")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return json.loads((release / "facts.json").read_text())


@pytest.fixture
def restored(release, start_server, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(release / "golemist.db", tmp_path / "data")
    return start_server("--manual-clock", data=tmp_path / "data")


@pytest.fixture
def players(restored, facts):
    clients = {name: restored.connect() for name in facts["tokens"]}
    for name, client in clients.items():
        assert client.login(token=facts["tokens"][name])["name"] == name
    return clients


def possessions(golemist):
    golems = [{key: golem[key] for key in OWNED} for golem in golemist["golems"]]
    jp = [
        {job: each["jp"] for job, each in golem["jobs"].items() if each["jp"]}
        for golem in golemist["golems"]
    ]
    return golemist["gold"], golems, jp


def kind_of(entry):
    """What tells the entries of a list apart, where they are not all alike."""
    return isinstance(entry, dict) and (entry.get("id"), entry.get("params", {}).get("action"))


def counterpart(old, entries):
    return next((each for each in entries if kind_of(each) == kind_of(old)), entries[0])


def assert_keeps(old, new, same, place="it"):
    """`new` has all the fields of `old`, and each value is `same` as the old one."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            assert key in new, f"{place}.{key} is gone"
            assert_keeps(old[key], new[key], same, f"{place}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and same is same_type:
        if old and new:
            assert_keeps(old[0], counterpart(old[0], new), same, f"{place}[0]")
    elif isinstance(old, list) and isinstance(new, list):
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_keeps(*pair, same, f"{place}[{index}]")
    else:
        assert same(old, new), f"{place} was {old!r}, and is {new!r}"


def same_type(old, new):
    return type(old) is type(new)


def same_value(old, new):
    return old == new


def test_there_is_a_release():
    assert RELEASES


def test_no_name_is_gone(release, server):
    released = set((release / "names.txt").read_text().splitlines())
    assert released - promised_names(server.contract.document, server.folder) == set()


def test_a_recorded_session_gets_the_same_kinds_of_answer(release, timed_server):
    client = timed_server.connect()
    for line in map(json.loads, (release / "session.jsonl").read_text().splitlines()):
        old = line.get("received")
        if old is None:
            request = client.send(line["sent"]["method"], **line["sent"]["params"])
        elif "method" in old:
            assert_keeps(old["params"], client.expect(old["method"]), same_type, old["method"])
        else:
            new = client.response(request)
            assert_keeps(old, new, same_type, old["id"])
            if "error" in old:
                assert new["error"]["code"] == old["error"]["code"]
                assert new["error"]["data"]["reason"] == old["error"]["data"]["reason"]


def test_accounts_keep_their_logins_possessions_and_keys(restored, facts, players):
    players["ada"].call("shop.buy", item="potion", key="once")
    for name, player in players.items():
        assert possessions(player.call("golemist.get")) == possessions(facts["golemists"][name])
    assert players["ada"].call("replay.get", battle=facts["finished_battle"])
    restored.connect().login(name="ada", password="correct horse")


def test_a_battle_and_a_tournament_in_progress_are_played_to_their_end(facts, players):
    tournament = facts["tournament"]
    now = players["bo"].call("tournament.get", tournament=tournament["tournament"])
    assert_keeps(tournament["matches"], now["matches"], same_value)

    for old in facts["battles"]:
        fighters = [players[name] for name in {unit["owner"] for unit in old["units"]} - {None}]
        new = fighters[0].expect("battle.started")
        for member in ("battle", "seq", "round", "map", "units", "open"):
            assert_keeps(old[member], new[member], same_value, member)
        assert len(Battle(new, *fighters).auto_out()["rewards"]) == len(fighters)
    players["bo"].expect("tournament.updated", lambda each: each["state"] == "finished")


def test_an_expedition_is_where_it_was(facts, players):
    assert_keeps(facts["expedition"], players["di"].call("expedition.get"), same_value)


def test_an_export_imports_whole_and_fights(release, facts, start_server):
    ada = start_server("--allow-imports").player("ada")
    ada.call("golemist.import", export=json.loads((release / "export.json").read_text()))
    assert possessions(ada.call("golemist.get")) == possessions(facts["exported"])
    assert fight(ada).auto_out()["rewards"]


def test_a_replay_verifies_or_says_that_its_rules_are_older(release, server, tmp_path):
    checked = run("golemist", "replay", release / "replay.json", "--verify", home=tmp_path)
    said = checked.stdout + checked.stderr
    rules = {each["rules"] for each in json.loads((release / "replay.json").read_text())["records"]}
    ada = server.player("ada")
    battle = fight(ada)
    battle.command(ada, "battle.surrender")
    if rules == {ada.call("replay.get", battle=battle.id)["replay"]["records"][0]["rules"]}:
        assert checked.returncode == 0 and "Verified: all" in said
    else:
        assert checked.returncode == 1 and "can be played but not verified" in said
    played = run("golemist", "replay", release / "replay.json", "--plain", home=tmp_path, input="")
    assert played.returncode == 0 and "The Clay Yard" in played.stdout


def test_a_mod_loads_and_its_content_is_served(release, start_server):
    content = start_server("--content", release / "mod").connect().call("content.get")
    for file in (release / "mod").glob("*.json"):
        for section, entries in json.loads(file.read_text()).items():
            if isinstance(entries, list):
                assert {each["id"] for each in entries} <= {each["id"] for each in content[section]}
