"""`golemist export` and `import`, the exports that the client keeps, and bringing one along."""

import json

import pytest

from harness.playing import logins, play_plain
from harness.programs import run
from harness.workshop import advanced, second_login

OFFER = "Bring your Golemist along?"


def command(home, *arguments, **options):
    return run("golemist", *arguments, home=home, **options)


def kept(home, pattern="*/*.json"):
    files = (home / ".local/share/golemist/exports").glob(pattern)
    return [json.loads(file.read_text()) for file in files]


@pytest.fixture
def veteran(server):
    export = server.player("ada").call("golemist.export")
    return advanced(export, gold=777, jp=300, level=3, stages=["clay_yard"])


@pytest.fixture
def file(tmp_path, veteran):
    (tmp_path / "ada.json").write_text(json.dumps(veteran))
    return tmp_path / "ada.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_round_trip_through_the_own_arena_is_exact(home, file, veteran, encoding):
    file.write_bytes(json.dumps(veteran, indent=2).replace("\n", " \r\n").encode(encoding))
    assert command(home, "import", file).stdout == "Imported ada.\n"
    assert json.loads(command(home, "export").stdout) == veteran


def test_nothing_is_written_over_without_replace(home, file, veteran):
    assert command(home, "import", "-", input=json.dumps({**veteran, "gold": 5})).returncode == 0
    for arguments in [("import", file), ("export", file)]:
        refused = command(home, *arguments)
        assert refused.returncode == 1 and "--replace" in refused.stderr
    assert json.loads(file.read_text()) == veteran

    assert command(home, "import", file, "--replace").returncode == 0
    assert json.loads(command(home, "export", "--name", "ADA").stdout)["gold"] == 777
    assert [each["gold"] for each in kept(home, "*/ada.replaced.json")] == [5]


def test_refused_import_leaves_no_account_or_login(home, server, file):
    refused = command(home, "import", file, "--server", server.address, "--name", "bo")
    assert refused.returncode == 1 and "--allow-imports" in refused.stderr
    assert server.query("SELECT name FROM accounts") == [("ada",)]
    assert [arena["logins"] for arena in logins(home).values()] == [{}]


def test_files_that_are_no_export_are_named(home, tmp_path):
    for content, complaint in [
        (b'{"format": "golemist-export",', "line 1"),
        (b"[]", "not an exported Golemist"),
        (b'{"format": "golemist-export", "name": "%s"}' % (b"x" * 70000), "more than"),
    ]:
        (tmp_path / "bad.json").write_bytes(content)
        refused = command(home, "import", tmp_path / "bad.json")
        assert refused.returncode == 1 and "bad.json" in refused.stderr
        assert complaint in refused.stderr
    assert command(home, "import").returncode == 2


def test_kept_export_follows_each_change_whatever_the_name(home, server):
    play_plain(home, "join", server.address, "--name", "../a/b", lines=["shop", "Potion"])
    export = second_login(server, home, "../a/b").call("golemist.export")
    assert export["gold"] < server.player("bo").call("golemist.get")["gold"]
    assert kept(home) == [export]


def test_golemist_is_brought_to_a_friends_arena_and_home_again(home, start_server, file, veteran):
    command(home, "import", file)
    friends = start_server("--allow-imports")
    visit = play_plain(home, "join", friends.address, "--name", "ada", lines=["1"])
    assert OFFER in visit.stdout and "ada, level 3, from this computer" in visit.stdout
    guest = second_login(friends, home, "ada")
    assert guest.call("golemist.export") == veteran

    further = {**veteran, "battles": 9, "gold": 2000}
    guest.call("golemist.import", export=further)
    assert OFFER not in play_plain(home, "join", friends.address, "--name", "ada").stdout
    friends.stop()
    assert OFFER in play_plain(home, "solo", "--name", "ada", lines=["1", "y"]).stdout
    assert json.loads(command(home, "export").stdout) == further


def test_offer_is_made_once_and_only_where_imports_are_taken(home, start_server, file):
    command(home, "import", file)
    public, friends = start_server(), start_server("--allow-imports")
    assert OFFER not in play_plain(home, "join", public.address, "--name", "ada").stdout
    assert OFFER in play_plain(home, "join", friends.address, "--name", "ada", lines=["n"]).stdout
    assert OFFER not in play_plain(home, "join", friends.address, "--name", "ada").stdout
    assert second_login(friends, home, "ada").call("golemist.get")["battles"] == 0


def test_export_lets_an_arena_at_a_new_address_prove_itself(home, server, relay):
    play_plain(home, "join", server.address, "--name", "ada")
    exported = run("golemist", "export", home / "ada.json", "--server", relay.address, home=home)
    assert exported.returncode == 0, exported.stderr
    assert b"account.login" not in relay.sent
