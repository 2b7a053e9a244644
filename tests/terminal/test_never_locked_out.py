"""Nobody who owns a Golemist is locked out of it, and no import loses one."""

import json
import re

import pytest

from harness.playing import logins, play_plain
from harness.programs import run

LOBBY = "Campaign room"
DATA = ".local/share/golemist"
CLOSED = [["--invite-only"], ["--join-password", "sesame"]]


def join(home, server, *lines):
    return play_plain(home, "join", server.address, lines=lines).stdout


def invite(server):
    return server.host.call("admin.invite")["code"]


@pytest.mark.parametrize("flags", CLOSED)
def test_the_password_is_enough_on_a_closed_arena_also_after_a_reset(home, start_server, flags):
    server = start_server(*flags)
    server.player("ada", password="s3cret", invite=invite(server))
    assert LOBBY in join(home, server, "ada", "s3cret")
    password = server.host.call("admin.reset_password", name="ada")["password"]
    assert LOBBY in join(home, server, "ada", password)


@pytest.mark.parametrize("flags", CLOSED)
def test_a_join_command_may_be_pasted_where_admission_is_asked(home, start_server, flags):
    server = start_server(*flags)
    command = f" golemist join '{server.address}/{invite(server)}' "
    stale = play_plain(home, "join", f"{server.address}/long-gone", lines=["ada", command])
    assert "out of date" in stale.stdout and LOBBY in stale.stdout


def test_a_join_command_may_be_pasted_on_the_title_screen(home, start_server):
    command = start_server("--invite-only").host.call("admin.status")["join"][0]["command"]
    assert LOBBY in play_plain(home, lines=["a", command, "ada"]).stdout


def test_a_code_from_one_computer_logs_in_on_another(new_home, server):
    shown = join(new_home("first"), server, "ada", "q", "d")
    code = re.search(r"login code:\s+(\w{4}-\w{4})", shown)[1]
    second = join(new_home("second"), server, "ada", "2222-2222", code)
    assert "Password" not in second and second.count("Login code (or") == 2 and LOBBY in second


def test_a_code_does_in_place_of_a_forgotten_password(home, server):
    code = server.player("ada", password="s3cret").call("account.login_code")["code"]
    assert LOBBY in join(home, server, "ada", "", code)


def test_lost_logins_cost_nothing_on_the_own_arena(home):
    play_plain(home, "solo", "--name", "ada", lines=["shop", "Potion"])
    before = run("golemist", "export", home=home).stdout
    (home / DATA / "logins.json").unlink()
    assert "The Clay Yard" in play_plain(home, "solo", lines=["ada"]).stdout
    assert run("golemist", "export", home=home).stdout == before
    (home / DATA / "logins.json").unlink()
    assert run("golemist", "export", "--name", "ada", home=home).stdout == before


def test_the_host_is_asked_before_playing_as_a_guest(home, new_home):
    play_plain(home, "solo", "--name", "ada")
    address = json.loads((home / DATA / "server/endpoint.json").read_text())["address"]
    play_plain(new_home("guest"), "join", address, "--name", "bo")
    assert "may be a guest's" in play_plain(home, "solo", "--name", "bo").stdout
    assert [list(arena["logins"]) for arena in logins(home).values()] == [["ada"]]
    assert "== bo" in play_plain(home, "solo", "--name", "bo", lines=["y"]).stdout


def kept(home, member):
    return [json.loads(each.read_text())[member] for each in (home / DATA).glob("exports/*/*")]


@pytest.fixture
def export_with(server, tmp_path):
    export = server.player("ada").call("golemist.export")

    def write(**members):
        (tmp_path / "ada.json").write_text(json.dumps({**export, **members}))
        return tmp_path / "ada.json"

    return write


def test_imports_in_a_row_keep_all_that_they_replace_once(home, export_with):
    for gold in (1, 2, 3, 2, 4):
        assert run("golemist", "import", export_with(gold=gold), "--replace", home=home).stdout
    assert sorted(kept(home, "gold")) == [1, 2, 3, 4]


def test_imports_in_the_game_keep_and_list_all_that_they_replace(home, export_with):
    run("golemist", "import", export_with(gold=1), home=home)
    for gold in (2, 3):
        play_plain(home, "solo", lines=["q", "Import", "f", export_with(gold=gold), "y"])
    assert sorted(kept(home, "gold")) == [1, 2, 3]
    listed = play_plain(home, "solo", lines=["q", "Import"]).stdout
    assert "0 battles, 1 gold" in listed and "0 battles, 2 gold" in listed


def test_a_kept_export_survives_its_account_being_made_anew(home, start_server, export_with):
    server = start_server("--allow-imports")
    run("golemist", "import", export_with(battles=9), "--server", server.address, home=home)
    server.host.call("admin.delete_account", name="ada")
    assert LOBBY in join(home, server, "ada")
    assert sorted(kept(home, "battles")) == [0, 9]
