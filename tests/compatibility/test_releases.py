"""What each release wrote still opens, and what was written against it still works."""

import json
import shutil
from pathlib import Path

import pytest

from harness import dungeon
from harness.battles import Battle, begin, fight
from harness.bots import assert_plays_a_battle
from harness.programs import ROOT, run
from harness.surface import promised_names

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/facts.json"))
MODS = sorted(Path(__file__).parent.glob("*/mod*"))
BUILDS = sorted(Path(__file__).parent.glob("*/builds"))

# Names that a release had and that are gone on purpose, each with the words of its upgrade step.
WITHDRAWN = {"flag golemistd edit --library": "--library"}

# What a player owns, as against what follows from it by the present balance.
OWNED = ("id", "name", "form", "level", "xp", "job", "abilities", "gear", "rings")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return read(release / "facts.json")


@pytest.fixture
def restore(start_server, tmp_path):
    """Starts a server on a recorded folder. Returns it, and the folder's players by name."""

    def start(folder):
        (tmp_path / "data").mkdir()
        shutil.copy(folder / "golemist.db", tmp_path / "data")
        server = start_server("--manual-clock", data=tmp_path / "data")
        tokens = read(folder / "facts.json")["tokens"]
        clients = {name: server.connect() for name in tokens}
        for name, client in clients.items():
            assert client.login(token=tokens[name])["name"] == name
        return server, clients

    return start


@pytest.fixture
def players(restore, release):
    return restore(release)[1]


@pytest.fixture
def halfway(restore, release):
    return read(release / "halfway/facts.json"), restore(release / "halfway")[1]


def read(path):
    return json.loads(path.read_text())


def possessions(golemist):
    golems = [{key: golem[key] for key in OWNED} for golem in golemist["golems"]]
    jp = [
        {job: each["jp"] for job, each in golem["jobs"].items() if each["jp"]}
        for golem in golemist["golems"]
    ]
    return golemist["gold"], golems, jp


def unworded(view):
    """A view of the dungeon without its sentences, which are not stored, and so may be improved."""
    if isinstance(view, dict):
        wording = "description", "detail", "text", "result"
        return {key: unworded(value) for key, value in view.items() if key not in wording}
    return [unworded(each) for each in view] if isinstance(view, list) else view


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


def test_no_name_is_gone_without_an_upgrade_step(release, server):
    released = set((release / "names.txt").read_text().splitlines())
    gone = released - promised_names(server.contract.document, server.folder)
    assert gone == released & WITHDRAWN.keys()
    for name in gone:
        assert WITHDRAWN[name] in (ROOT / "CHANGELOG.md").read_text()


def test_the_bot_of_its_manual_plays_a_battle(release, server):
    assert_plays_a_battle((release / "bot.txt").read_text(), server)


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


def test_accounts_keep_their_logins_possessions_and_keys(restore, release, facts):
    restored, players = restore(release)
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


def follow_the_manual(goal, *party):
    """The first manual's loop, up to the question at the stairs or the way home. Returns that
    view, or the last one if the party is wiped out."""
    leader = party[0]
    view = leader.call("expedition.get")
    while not view["ending"] and (not view["prompt"] or view["prompt"]["kind"] == "encounter"):
        if view["prompt"]:
            leader.take("expedition.updated")
            for player in party:
                battle = player.call("expedition.choose", choice="auto")["battle"]
            leader.expect("battle.events", lambda each: each["battle"] == battle and each["result"])
            view = leader.take("expedition.updated")[-1]
        else:
            view = leader.call("expedition.move", goal=goal)
    return view


def assert_brings_its_gold_home(*party):
    view = follow_the_manual("home", *party)
    for player, member in zip(party, view["members"], strict=True):
        purse = dungeon.gold(player)
        assert player.call("expedition.choose", choice="home")["ending"] == "home"
        assert dungeon.gold(player) >= purse + member["gold"]


def test_an_expedition_is_where_it_was_and_is_walked_home(facts, players):
    assert_keeps(unworded(facts["expedition"]), players["di"].call("expedition.get"), same_value)
    assert_brings_its_gold_home(players["di"])


def test_a_party_wins_the_fight_that_it_was_in_and_goes_home(halfway):
    facts, players = halfway
    party = players["fighter"], players["friend"]
    state = party[0].expect("battle.started")
    for member in ("battle", "seq", "round", "map", "units", "open"):
        assert_keeps(facts["battle"][member], state[member], same_value, member)
    assert Battle(state, *party).auto_out()["winner"] == 0
    assert all(member["gold"] > 0 for member in party[0].call("expedition.get")["members"])
    assert_brings_its_gold_home(*party)


@pytest.mark.parametrize("name", ["voter", "descender"])
def test_a_question_is_still_open_and_the_next_floor_leads_home(halfway, name):
    facts, players = halfway
    old, new = unworded(facts["expeditions"][name]), players[name].call("expedition.get")
    for member in ("depth", "floor", "members"):
        assert_keeps(old[member], new[member], same_value, member)
    assert new["prompt"]["kind"] == old["prompt"]["kind"]
    follow_the_manual("stairs", players[name])
    assert players[name].call("expedition.choose", choice="descend")["depth"] == old["depth"] + 1
    assert_brings_its_gold_home(players[name])


def test_a_walk_in_the_shell_ends_at_home(halfway):
    facts, players = halfway
    shell = players["shell"]
    assert_keeps(unworded(facts["shell"]), shell.call("expedition.get", shell=True), same_value)
    purse = dungeon.gold(shell)
    carried = shell.call("expedition.step", depth=1, place="1")["members"][0]["gold"]
    assert shell.call("expedition.step", depth=0, place="0")["ending"] == "home"
    assert dungeon.gold(shell) - purse >= carried >= facts["shell"]["members"][0]["gold"] > 0


def test_a_gauntlet_goes_on_from_its_next_fight(halfway):
    facts, players = halfway
    room = players["runner"].call("room.get")
    assert (room["stage"], room["fight"]) == (facts["room"]["stage"], facts["room"]["fight"])
    for _ in range(room["fight"], room["fights"] + 1):
        assert begin(players["runner"]).auto_out()["winner"] == 0
    assert players["runner"].call("room.get")["fight"] == 1


@pytest.mark.parametrize("folder", BUILDS, ids=lambda folder: folder.parent.name)
def test_runs_loadouts_teams_series_and_chat_are_as_they_were_and_go_on(restore, folder):
    facts, (_, players) = read(folder / "facts.json"), restore(folder)
    for name, method, params, old in facts["seen"]:
        old = unworded(old) if method.startswith("expedition.") else old
        assert_keeps(old, players[name].call(method, **params), same_value, method)
    ada, bo, cy = players["ada"], players["bo"], players["cy"]
    export = read(folder / "export.json")
    for old, new in zip(export["golems"], ada.call("golemist.export")["golems"], strict=True):
        for member in {"loadout", "loadouts", "skills"} & old.keys():
            assert new[member] == old[member]

    assert len(ada.call("expedition.pick", option=0)["members"][0]["relics"]) == 2
    assert_brings_its_gold_home(ada)
    begin(bo, cy).command(cy, "battle.surrender")
    assert bo.expect("tournament.updated", lambda each: each["champion"])["champion"] == "bo"


def test_an_export_imports_whole_and_fights(release, facts, start_server):
    ada = start_server("--allow-imports").player("ada")
    ada.call("golemist.import", export=read(release / "export.json"))
    assert possessions(ada.call("golemist.get")) == possessions(facts["exported"])
    assert fight(ada).auto_out()["rewards"]


def test_a_replay_verifies_or_says_that_its_rules_are_older(release, server, tmp_path):
    checked = run("golemist", "replay", release / "replay.json", "--verify", home=tmp_path)
    said = checked.stdout + checked.stderr
    rules = {each["rules"] for each in read(release / "replay.json")["records"]}
    ada = server.player("ada")
    battle = fight(ada)
    battle.command(ada, "battle.surrender")
    if rules == {ada.call("replay.get", battle=battle.id)["replay"]["records"][0]["rules"]}:
        assert checked.returncode == 0 and "Verified: all" in said
    else:
        assert checked.returncode == 1 and "can be played but not verified" in said
    played = run("golemist", "replay", release / "replay.json", "--plain", home=tmp_path, input="")
    assert played.returncode == 0 and "The Clay Yard" in played.stdout


@pytest.mark.parametrize("mod", MODS, ids=lambda mod: f"{mod.parent.name}-{mod.name}")
def test_a_mod_loads_and_its_content_is_served(mod, start_server):
    content = start_server("--content", mod).connect().call("content.get")
    for file in mod.glob("*.json"):
        for section, entries in read(file).items():
            if isinstance(entries, list):
                assert {each["id"] for each in entries} <= {each["id"] for each in content[section]}
            elif section not in ("format", "remove"):
                assert_keeps(entries, content[section], same_value, section)
