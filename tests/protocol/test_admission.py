"""A private arena, the invitation in its join command, and login codes."""

import os
import pty
import re

import pytest

from harness.network import running
from harness.programs import environment, program, run
from harness.proxy import PROXY, connect_from

AFAR = "203.0.113.7"
MINUTE_MS = 60 * 1000
DAY_MS = 24 * 60 * MINUTE_MS


@pytest.fixture
def arena(start_server):
    return start_server("--proxy", PROXY, "--manual-clock", "--log-level", "debug")


def invitation(server):
    return server.host.call("admin.status")["join"][0]["command"].partition("/")[2]


def stranger(server):
    return connect_from(server, AFAR)


def is_refused(server, code):
    return stranger(server).refusal("account.create", name="late", invite=code) == "wrong_invite"


def test_a_stranger_behind_a_local_proxy_needs_an_invitation_once(arena):
    ada = stranger(arena)
    assert ada.refusal("account.create", name="ada") == "invite_required"
    assert ada.call("hello", protocol=1)["access"] == "invite"
    assert arena.host.call("admin.status")["access"] == "private"
    ada.create("ada", invite=invitation(arena))
    arena.host.call("admin.revoke_invites")
    assert stranger(arena).login(token=ada.token)["name"] == "ada"


def test_public_lets_anyone_in(start_server):
    server = start_server("--proxy", PROXY, "--public")
    stranger(server).create("ada")
    assert invitation(server) == ""


@pytest.mark.parametrize("flags", [["--invite-only"], ["--join-password", "mellon"]])
def test_public_and_closed_at_once_is_refused(tmp_path, flags):
    refused = run("golemistd", "--public", *flags, "--listen", "127.0.0.1:0", home=tmp_path)
    assert refused.returncode == 2 and flags[0] in refused.stderr


def test_the_join_command_outlasts_a_crash_and_a_week_but_not_two(arena):
    code = invitation(arena)
    arena.restart(kill=True)
    stranger(arena).create("ada", invite=code)
    for day in range(14):
        if day == 7:
            stranger(arena).create("bo", invite=code)
        arena.advance(DAY_MS)
    assert is_refused(arena, code)
    stranger(arena).create("cy", invite=invitation(arena))


def test_the_host_can_end_the_invitations_that_are_out(arena):
    codes = [invitation(arena), arena.host.call("admin.invite")["code"]]
    assert arena.tool("admin", "revoke-invites").returncode == 0
    assert all(is_refused(arena, code) for code in codes)
    arena.restart(kill=True)
    assert all(is_refused(arena, code) for code in codes)

    code = invitation(arena)
    arena.host.call("admin.set_invite_only", invite_only=True)
    assert is_refused(arena, code)

    code = invitation(arena)
    arena.flags += ["--join-password", "mellon"]
    assert is_refused(arena.restart(), code)


def test_the_invitation_is_in_no_output_that_may_be_a_log(arena):
    code = invitation(arena)
    stranger(arena).create("ada", invite=code)
    printed = "".join(arena.process.stdout.readline() for _ in range(4))
    assert "admin status" in printed and code not in printed + arena.log
    assert code in arena.tool("admin", "status").stdout


def test_a_terminal_is_shown_the_invitation(tmp_path):
    screen, terminal = pty.openpty()
    command = [program("golemistd"), "--listen", "127.0.0.1:0"]
    with open(screen) as lines, running(*command, stdout=terminal, env=environment(tmp_path)):
        os.close(terminal)
        assert lines.readline().startswith("listening on")
        assert re.search(r"golemist join 127\.0\.0\.1:\d+/\w{4}-\w{4}-\w{4}$", lines.readline())


@pytest.mark.parametrize("offered", [{}, {"invite": "long gone"}])
def test_a_taken_name_is_told_before_an_invitation_is_asked_for(arena, offered):
    arena.player("ada", password="s3cret"), arena.player("bo")
    for name, has_password in [("ada", True), ("bo", False)]:
        data = stranger(arena).error("account.create", name=name, **offered)["data"]
        assert (data["reason"], data["has_password"]) == ("name_taken", has_password)


def test_spaces_around_a_join_password_or_an_invitation_do_not_count(start_server):
    server = start_server("--join-password", "open sesame")
    server.player("ada", join_password=" open sesame\u00a0")
    server.player("bo", invite=f"\t{invitation(server)}\u00a0")


def code_of(player):
    return player.call("account.login_code")["code"]


def try_code(server, code, name="ada"):
    return server.connect().refusal("account.login", name=name, code=code)


def test_a_login_code_works_once_for_its_own_account_however_it_is_typed(arena):
    ada, _ = arena.player("ada"), arena.player("bo")
    code = code_of(ada)
    ada.hang_up()
    assert try_code(arena, code, "bo") == "wrong_login_code"
    typed = f" {code.upper().replace('-', ' ')} "
    clients = [stranger(arena) for _ in range(2)]
    sent = [each.send("account.login", name="Ada", code=typed) for each in clients]
    replies = [each.response(request) for each, request in zip(clients, sent)]
    (login,) = [reply["result"] for reply in replies if "result" in reply]
    assert login["token"] != ada.token
    assert arena.connect().login(token=login["token"])["name"] == "ada"
    assert code not in arena.log


ENDINGS = {
    "time": lambda server, ada: server.advance(10 * MINUTE_MS),
    "a newer code": lambda server, ada: code_of(ada),
    "a reset": lambda server, ada: server.host.call("admin.reset_password", name="ada"),
    "a forgotten login": lambda server, ada: ada.call("account.logout", forget=True),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_login_code_is_ended_by(arena, ending):
    ada = arena.player("ada")
    code = code_of(ada)
    ENDINGS[ending](arena, ada)
    assert try_code(arena, code) == "wrong_login_code"


def test_login_codes_cannot_be_guessed_from_many_addresses(start_server):
    server = start_server("--proxy", PROXY, "--max-guesses-per-minute", 1)
    code = code_of(server.player("ada"))
    reasons = [
        connect_from(server, f"203.0.113.{host}").refusal("account.login", name="ada", code=guess)
        for host, guess in [(1, "a"), (1, "b"), (2, "c"), (3, code)]
    ]
    assert reasons == ["wrong_login_code", "rate_limited"] * 2


def test_only_the_host_logs_in_by_a_name_alone(server):
    server.player("ada")
    assert server.connect().refusal("account.login", name="ada") == "invalid_params"
    assert server.host.call("account.login", name="ada")["name"] == "ada"
