"""Roles, kicks, bans, mutes and who may join: at once, and after a restart."""

import pytest

DAY_MS = 24 * 3600 * 1000


def appoint(server, name):
    moderator = server.player(name)
    server.host.call("admin.set_role", name=name, role="moderator")
    return moderator


def test_each_admin_method_asks_for_the_role_that_its_description_says(server):
    stranger, player, moderator = server.connect(), server.player("ada"), appoint(server, "mod")
    for name, method in server.contract.methods.items():
        if not name.startswith("admin.") or name == "admin.unlock":
            continue
        is_for_host = method["description"].startswith("Host only.")
        reasons = [
            each.refusal(name, junk=1) for each in (stranger, player, moderator, server.host)
        ]
        assert reasons == [
            "not_logged_in",
            "forbidden",
            "forbidden" if is_for_host else "invalid_params",
            "invalid_params",
        ], name


def test_a_role_lasts_over_a_restart_and_ends_at_once(server):
    moderator = appoint(server, "mod")
    moderator = server.restart(kill=True).rejoin(moderator)
    assert moderator.call("admin.players")["players"] == [
        {"name": "mod", "role": "moderator", "battle": None, "muted": False}
    ]
    server.host.call("admin.set_role", name="mod", role="player")
    assert moderator.refusal("admin.players") == "forbidden"


def test_moderators_cannot_touch_each_other_or_the_host(server):
    moderator, _, host = appoint(server, "mod"), appoint(server, "other"), server.player("host")
    host.call("admin.unlock", secret=server.endpoint["secret"])
    for method in "admin.kick", "admin.ban", "admin.mute":
        for name in "other", "host":
            assert moderator.refusal(method, name=name) == "forbidden"
    assert moderator.refusal("admin.ban", address="127.0.0.1") == "forbidden"


def test_a_kicked_player_is_told_why_and_may_come_back(server):
    moderator, pest = appoint(server, "mod"), server.player("pest")
    moderator.call("admin.kick", name="PEST", reason="spam\x1b[2J")
    assert pest.expect("session.closed")["message"].endswith("Reason: spam?[2J")
    assert pest.wait_closed() == "kicked"
    assert moderator.refusal("admin.kick", name="pest") == "player_offline"
    assert server.rejoin(pest).name == "pest"


def test_a_ban_holds_at_once_and_over_a_restart_until_lifted(server):
    pest = server.player("Pest", password="p")
    server.host.call("admin.ban", name="pest", reason="spam")
    assert pest.wait_closed() == "banned"
    client = server.restart(kill=True).connect()
    assert "spam" in client.error("account.login", token=pest.token, seat=False)["message"]
    assert client.refusal("account.login", name="pest", password="p") == "banned"
    assert client.refusal("account.create", name="Pest", token=pest.token) == "banned"
    assert server.host.call("admin.bans")["bans"] == [
        {"kind": "name", "target": "pest", "reason": "spam", "until": None}
    ]
    server.host.call("admin.unban", name="PEST")
    assert server.host.refusal("admin.unban", name="pest") == "not_banned"
    assert server.restart(kill=True).rejoin(pest).name == "Pest"


def test_a_timed_ban_and_a_mute_run_out(timed_server):
    pest = timed_server.player("pest")
    timed_server.host.call("admin.mute", name="pest", minutes=20)
    timed_server.host.call("admin.ban", name="pest", minutes=10)
    timed_server.restart(kill=True)
    assert timed_server.connect().refusal("account.login", token=pest.token) == "banned"
    timed_server.advance(10 * 60_000)
    assert timed_server.host.call("admin.bans")["bans"] == []
    timed_server.rejoin(pest)
    assert timed_server.host.call("admin.players")["players"][0]["muted"]
    timed_server.advance(10 * 60_000)
    assert not timed_server.host.call("admin.players")["players"][0]["muted"]


def test_a_ban_of_an_address_keeps_out_its_new_accounts_too(server):
    moderator, pest = appoint(server, "mod"), server.connect(source="127.0.0.2")
    pest.create("pest")
    server.host.call("admin.ban", address="127.0.0.2")
    assert pest.wait_closed() == "banned"
    assert moderator.call("admin.bans")["bans"] == []
    assert moderator.call("admin.log")["entries"][0]["target"] == ""
    client = server.restart().connect(source="127.0.0.2")
    assert client.refusal("account.create", name="pest2") == "banned"
    assert server.rejoin(pest).name == "pest"


@pytest.mark.parametrize("params", [{}, {"name": "a", "address": "::1"}, {"address": "nowhere"}])
def test_a_ban_needs_one_clear_target(server, params):
    assert server.host.refusal("admin.ban", **params) == "invalid_params"


def test_the_log_says_who_did_what_newest_first(server):
    moderator, _ = appoint(server, "mod"), server.player("pest")
    moderator.call("admin.mute", name="pest", reason="shouting")
    moderator.call("admin.unmute", name="pest")
    entries = server.restart(kill=True).host.call("admin.log", offset=1, limit=2)["entries"]
    assert [(e["moderator"], e["action"], e["target"], e["reason"]) for e in entries] == [
        ("mod", "mute", "pest", "shouting"),
        (None, "set_role", "mod (moderator)", ""),
    ]
    assert [server.host.call("admin.log", limit=limit)["more"] for limit in (2, 3)] == [True, False]


def test_a_join_password_is_asked_of_newcomers_only(start_server):
    server = start_server("--join-password", "mellon", "--max-guesses-per-minute", 1)
    client = server.connect(source="127.0.0.2")
    assert client.call("hello", protocol=1)["access"] == "password"
    assert client.refusal("account.create", name="ada") == "join_password_required"
    client.create("ada", join_password="mellon")
    assert server.rejoin(client).name == "ada"
    guesses = [client.refusal("account.create", name="bo", join_password=each) for each in "ab"]
    assert guesses == ["wrong_join_password", "rate_limited"]
    server.player("bo", invite=server.host.call("admin.invite")["code"])


def test_invite_only_takes_effect_at_once_and_lasts(server):
    ada = server.player("ada")
    server.host.call("admin.set_invite_only", invite_only=True)
    assert server.connect().refusal("account.create", name="bo") == "invite_required"
    assert server.restart(kill=True).connect().call("hello", protocol=1)["access"] == "invite"
    server.rejoin(ada)
    server.host.call("admin.set_invite_only", invite_only=False)
    server.player("bo")


def test_an_invitation_makes_so_many_accounts_for_so_long(start_server):
    server = start_server("--invite-only", "--manual-clock")
    code, unused = (server.host.call("admin.invite", uses=2, days=1)["code"] for _ in range(2))
    server.player("ada", invite=code.upper().replace("-", " "))
    server.restart(kill=True)
    assert server.connect().refusal("account.create", name="ada", invite=code) == "name_taken"
    clients = [server.connect(), server.connect()]
    requests = [c.send("account.create", name=n, invite=code) for c, n in zip(clients, "bc")]
    assert sorted("result" in c.response(r) for c, r in zip(clients, requests)) == [False, True]
    server.advance(DAY_MS)
    assert server.connect().refusal("account.create", name="di", invite=unused) == "wrong_invite"
