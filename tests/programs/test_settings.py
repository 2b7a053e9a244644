"""Settings arrive whole, from flags, variables, the settings file and password files."""

import getpass
import os
import pwd
from pathlib import Path

import pytest

from harness.programs import run


@pytest.fixture
def settings(tmp_path):
    """Writes a settings file, and returns the flag that names it."""

    def write(text):
        (tmp_path / "arena.ini").write_text(f"# The arena\n{text}\n")
        return "--config", tmp_path / "arena.ini"

    return write


def hello(server):
    return server.connect().call("hello", protocol=1)


def refusal(folder, *flags, **variables):
    """What the server says when it will not start. If it does start, it soon exits."""
    flags = ["--listen", "127.0.0.1:0", "--idle-exit", 1, *flags]
    finished = run("golemistd", *flags, home=folder, variables=variables, cwd=folder)
    assert (finished.returncode, finished.stdout) == (2, ""), finished.stderr
    return finished.stderr


def assert_join_password(server, password):
    assert server.connect().refusal("account.create", name="bo", join_password="abc")
    assert server.connect().create("ada", join_password=password)


@pytest.mark.parametrize(
    "written, meant",
    [
        ("See you ;)", "See you ;)"),
        (";-) Welcome", ";-) Welcome"),
        ('"Friday ; bring clay" # for now', "Friday ; bring clay"),
        ('"Clay" is the word', '"Clay" is the word'),
        ("\u00a0Copied\u00a0", "Copied"),
        ("Eight = 20:00", "Eight = 20:00"),
        pytest.param("clay " * 199 + "end", "clay " * 199 + "end", id="long"),
    ],
)
def test_a_message_is_whole(start_server, settings, written, meant):
    assert hello(start_server(*settings(f"motd = {written}")))["motd"] == meant


@pytest.mark.parametrize("written", [";secret", "abc ;def", "#secret", "abc #def", "'abc ; def'"])
def test_a_password_is_whole(start_server, settings, written):
    server = start_server(*settings(f"join-password = {written}"))
    assert_join_password(server, written.strip("'"))


@pytest.mark.parametrize(
    "line",
    [
        "join-password = abc ; def",
        "join-password = ; def",
        "join-password = abc # def",
        "data = arena ;def",
        'motd = "Welcome" ;)',
        'motd = "Clay" and "stone"',
    ],
)
def test_an_ambiguous_line_is_named(tmp_path, settings, line):
    said = refusal(tmp_path, *settings(line))
    assert "arena.ini, line 2" in said and line.split()[0] in said and "quotes" in said
    assert " def" not in said


def test_a_comment_after_text_is_named_and_one_after_a_number_is_not(start_server, settings):
    server = start_server(*settings("motd = Friday ; bring clay\nmax-players = 9 ;few"))
    assert hello(server)["motd"] == "Friday"
    assert "line 2: '; bring clay' is taken for a comment, not for part of motd" in server.log
    assert "line 3" not in server.log


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("source", ["flag", "variable", "file"])
def test_a_password_comes_from_a_file(start_server, settings, tmp_path, source, encoding):
    secret = tmp_path / "secret"
    secret.write_bytes("é ; # x\r\n".encode(encoding))
    flags = {"flag": ["--join-password-file", secret], "variable": []}
    flags["file"] = settings(f"join-password-file = {secret}")
    variables = {"GOLEMIST_JOIN_PASSWORD_FILE": str(secret)} if source == "variable" else {}
    assert_join_password(start_server(*flags[source], variables=variables), "é ; # x")


def test_a_password_given_as_a_flag_is_not_shown_by_ps(start_server):
    server = start_server("--join-password", "sesame")
    assert b"sesame" not in Path(f"/proc/{server.pid}/cmdline").read_bytes()
    assert_join_password(server, "sesame")


def test_the_bot_reads_its_passwords_from_files(start_server, tmp_path):
    server = start_server("--join-password", "open sesame")
    (tmp_path / "secret").write_text("open sesame\n")
    variables = {f"GOLEMIST_{name}_FILE": "~/secret" for name in ("PASSWORD", "JOIN_PASSWORD")}
    finished = run("golemist-bot", server.address, "--name=ada", home=tmp_path, variables=variables)
    assert finished.returncode == 0, finished.stderr
    server.connect().login(name="ada", password="open sesame")


@pytest.mark.parametrize("contents", [None, "", "\n", "one\ntwo\n"])
def test_an_unfit_password_file_never_leaves_the_arena_open(tmp_path, contents):
    if contents is not None:
        (tmp_path / "secret").write_text(contents)
    said = refusal(tmp_path, GOLEMIST_JOIN_PASSWORD_FILE="secret")
    assert "GOLEMIST_JOIN_PASSWORD_FILE" in said and "secret" in said


def test_a_password_may_not_be_given_both_ways(tmp_path):
    (tmp_path / "secret").write_text("one")
    both = {"GOLEMIST_JOIN_PASSWORD": "two", "GOLEMIST_JOIN_PASSWORD_FILE": "secret"}
    assert "both" in refusal(tmp_path, **both)


@pytest.mark.parametrize(
    "written, meant",
    [
        ("GOLEMIST_JOIN_PASS", "GOLEMIST_JOIN_PASSWORD"),
        ("GOLEMIST_JOIN_PASWORD_FILE", "GOLEMIST_JOIN_PASSWORD_FILE"),
        ("GOLEMISTD_INVITE_ONLY", "GOLEMIST_INVITE_ONLY"),
        ("GOLEMIST_CONFG", "GOLEMIST_CONFIG"),
    ],
)
def test_a_misspelt_variable_stops_the_server(tmp_path, written, meant):
    assert f"'{written}'; did you mean '{meant}'" in refusal(tmp_path, **{written: "yes"})


def test_any_other_unused_variable_is_named_without_its_value(start_server):
    server = start_server(variables={"GOLEMIST_SECRET": "sesame", "GOLEMIST_MOTD": "Windows\r"})
    assert "GOLEMIST_SECRET is not a setting" in server.log and "sesame" not in server.log
    assert hello(server)["motd"] == "Windows"


def serve_briefly(home, *flags, **variables):
    (home / "elsewhere").mkdir(exist_ok=True)
    flags = ["--listen=127.0.0.1:0", "--idle-exit=1", *flags]
    finished = run("golemistd", *flags, home=home, variables=variables, cwd=home / "elsewhere")
    assert finished.returncode == 0, finished.stderr
    assert list((home / "elsewhere").iterdir()) == []


@pytest.mark.parametrize("home", ["~", "$HOME", "~USER"])
def test_a_path_may_begin_with_the_home_folder(tmp_path, settings, home):
    if home == "~USER":
        user = getpass.getuser()
        home = f"~{user}/{os.path.relpath(tmp_path, pwd.getpwnam(user).pw_dir)}"
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod/empty.json").write_text("{}")
    settings(f"data = {home}/arena")
    serve_briefly(tmp_path, f"--content={home}/mod", GOLEMIST_CONFIG=f"{home}/arena.ini")
    backup = run("golemistd", "backup", f"--data={home}/arena", f"{home}/copy.db", home=tmp_path)
    assert backup.returncode == 0, backup.stderr
    assert (tmp_path / "arena/golemist.db").exists() and (tmp_path / "copy.db").exists()


def test_an_arena_in_a_folder_named_tilde_is_not_left_behind(tmp_path, settings):
    (tmp_path / "~/arena").mkdir(parents=True)
    assert "'./~/arena', which exists" in refusal(tmp_path, *settings("data = ~/arena"))
    assert not (tmp_path / "arena").exists()


@pytest.mark.parametrize("path", ["~nobody-here/arena", "$STATE/arena"])
def test_a_path_that_cannot_be_expanded_is_named(tmp_path, path):
    assert f"--data begins with '{path.split('/')[0]}'" in refusal(tmp_path, "--data", path)


@pytest.mark.parametrize(
    "flags, motd, access",
    [
        (["--motd", "-5 degrees", "--invite-only"], "-5 degrees", True),
        (["--motd=--a=b", "--invite-only=yes"], "--a=b", True),
        (["--motd=", "--invite-only", "--no-invite-only"], "", False),
    ],
)
def test_every_form_of_a_flag(start_server, flags, motd, access):
    greeting = hello(start_server(*flags))
    assert (greeting["motd"], greeting["access"] == "invite") == (motd, access)


@pytest.mark.parametrize(
    "flags, complaint",
    [
        (["--mot", "x"], "unknown flag '--mot'; did you mean '--motd'"),
        (["-motd", "x"], "unknown flag '-motd'; did you mean '--motd'"),
        (["-x"], "unknown flag '-x'"),
        (["--motd"], "--motd needs a value"),
        (["--config"], "--config needs a value"),
        (["--join-password", "--invite-only"], "--join-password needs a value"),
        (["--no-ageing=yes"], "--no-ageing takes no value"),
        (["--http", "9465"], "for a port, write :9465"),
        (["--no-motd"], "unknown flag '--no-motd'"),
    ],
)
def test_a_wrong_flag_is_named(tmp_path, flags, complaint):
    assert complaint in refusal(tmp_path, *flags)


def test_flags_may_stand_anywhere_and_operands_may_begin_with_a_dash(server, tmp_path):
    ada = server.player("ada")
    words = ["--data", server.data, "--json", "admin", "announce", "-12", "-", "--", "--cold"]
    assert run("golemistd", *words, home=tmp_path).returncode == 0
    assert ada.expect("server.announcement")["text"] == "-12 - --cold"
