"""Creating accounts, logging in, the seat, passwords and deletion."""

import secrets

from harness.programs import wait_until

PASSWORD = "correct horse"


def test_a_new_account_is_logged_in_with_three_golems(server):
    client = server.connect()
    login = client.create("ada")
    assert (login["battle"], login["has_password"], login["role"]) == (None, False, "player")
    assert len(client.call("golemist.get")["golems"]) == 3


def test_names_are_normalised_and_unique_in_any_case(server):
    assert server.player("  Zoe\u0308  Ash ").name == "Zoë Ash"
    server.player("ada")
    server.restart()
    for name in "zoë ash", "ZOË  ASH", "ADA", "ａｄａ":
        assert server.connect().refusal("account.create", name=name) == "name_taken"


def test_what_cannot_be_a_name_is_refused(server):
    client = server.connect()
    for name in "", "   ", "a" * 17, "a\x1b[2J", "a\u202eb", "a\u200bb":
        assert client.refusal("account.create", name=name) == "invalid_name", repr(name)


def test_a_name_is_only_ever_text(server):
    name = "x');DROP--\"%s"
    player = server.player(name)
    assert server.restart().rejoin(player).name == name


def test_of_many_who_want_one_name_at_once_one_gets_it(server):
    clients = [server.connect() for _ in range(8)]
    requests = [client.send("account.create", name="ada") for client in clients]
    responses = [client.response(request) for client, request in zip(clients, requests)]
    reasons = [each["error"]["data"]["reason"] for each in responses if "error" in each]
    assert reasons == ["name_taken"] * 7


def test_a_creation_whose_reply_was_lost_can_be_sent_again(server):
    token = secrets.token_hex(16)
    server.player("ada", token=token)
    again = server.restart(kill=True).connect()
    assert again.create("Ada", token=token)["name"] == "ada"
    assert again.token == token
    assert again.refusal("account.create", name="bo", token=token) == "token_taken"
    assert again.refusal("account.create", name="ada", token=token + "x") == "name_taken"


def test_a_key_repeats_a_creation_only_for_one_who_could_log_in(server):
    ada = server.player("ada", key="k")
    assert ada.create("ada", key="k")["name"] == "ada"
    ada.create("bo", password=PASSWORD, key="k")
    assert server.query("SELECT DISTINCT result FROM request_keys") == [("{}",)]
    client = server.restart(kill=True).connect()
    assert client.refusal("account.create", name="ada", key="k") == "name_taken"
    assert client.refusal("account.create", name="bo", password="x", key="k") == "wrong_password"
    assert client.refusal("account.create", name="bo", password=PASSWORD, key="j") == "name_taken"
    assert client.create("bo", password=PASSWORD, key="k")["name"] == "bo"
    assert server.query("SELECT count(*) FROM accounts") == [(2,)]


def test_the_same_creation_on_two_connections_at_once_succeeds_on_both(server):
    clients, token = [server.connect(), server.connect()], secrets.token_hex(16)
    params = {"name": "ada", "token": token, "password": PASSWORD}
    requests = [client.send("account.create", **params) for client in clients]
    assert [c.result(r)["token"] for c, r in zip(clients, requests)] == [token, token]


def test_name_and_password_are_enough_on_another_computer(server):
    first = server.player("ada", password=PASSWORD)
    second = server.restart(kill=True).connect()
    assert second.login(name="ADA", password=PASSWORD)["has_password"]
    assert second.token != first.token
    assert server.rejoin(first).name == server.rejoin(second).name == "ada"


def test_failed_logins_say_why_and_leave_the_connection_logged_out(server):
    ada = server.player("ada", password=PASSWORD)
    server.player("bo")
    client = server.connect()
    failures = [
        ("wrong_password", {"name": "ada", "password": PASSWORD + "!"}),
        ("wrong_password", {"name": "ada", "password": ""}),
        ("no_password", {"name": "bo", "password": ""}),
        ("unknown_player", {"name": "cy", "password": PASSWORD}),
        ("unknown_player", {"name": "", "password": PASSWORD}),
        ("unknown_token", {"token": ""}),
        ("unknown_token", {"token": ada.token, "name": "bo"}),
        ("invalid_params", {}),
        ("invalid_params", {"name": "bo"}),
        ("invalid_params", {"token": ada.token, "password": PASSWORD}),
    ]
    for reason, params in failures:
        assert client.refusal("account.login", **params) == reason, params
    assert client.refusal("golemist.get") == "not_logged_in"
    assert ada.take("session.superseded") == []


def test_no_password_or_token_reaches_the_disk_or_the_log(start_server):
    server = start_server("--log-level", "debug", "--join-password", "the gate word")
    ada = server.player("ada", password=PASSWORD, join_password="the gate word")
    server.connect().refusal("account.login", name="ada", password="a wrong guess")
    code = server.host.call("admin.invite")["code"]
    assert server.query("SELECT password_hash FROM accounts")[0][0].startswith("$argon2id$")
    written = server.log.encode() + b"".join(p.read_bytes() for p in server.data.glob("*.db*"))
    for secret in PASSWORD, "a wrong guess", "the gate word", ada.token, code:
        assert secret.encode() not in written
    assert bytes.fromhex(ada.token) not in written


def test_a_new_login_takes_the_seat_at_once(server):
    old = server.player("ada")
    new = server.rejoin(old)
    old.expect("session.superseded")
    assert old.refusal("golemist.get") == "not_logged_in"
    old.close()
    assert new.call("golemist.get")["name"] == "ada"
    assert server.host.call("admin.status")["players"] == 1


def test_a_login_without_the_seat_disturbs_nobody(server):
    seated = server.player("ada")
    prompt = server.rejoin(seated, seat=False)
    assert prompt.call("golemist.get")["name"] == "ada"
    prompt.call("account.logout")
    seated.login(token=seated.token)
    assert seated.take("session.superseded") == []
    assert server.host.call("admin.status")["players"] == 1


def test_logging_in_as_another_gives_up_the_first_seat(server):
    client = server.player("ada")
    client.create("bo")
    assert [each["name"] for each in server.host.call("admin.players")["players"]] == ["bo"]
    client.close()
    wait_until(lambda: server.host.call("admin.status")["players"] == 0)


def test_logging_out_can_end_the_token(server):
    ada = server.player("ada")
    ada.call("account.logout")
    ada.login(token=ada.token)
    ada.call("account.logout", forget=True)
    assert ada.refusal("account.login", token=ada.token) == "unknown_token"


def test_a_first_password_keeps_the_token(server):
    ada = server.player("ada")
    ada.call("account.set_password", password=PASSWORD)
    server.restart(kill=True)
    assert server.connect().login(name="ada", password=PASSWORD)["name"] == "ada"
    assert server.rejoin(ada).name == "ada"


def test_changing_a_password_needs_the_old_one_and_ends_other_logins(server):
    thief = server.player("ada", password=PASSWORD)
    ada = server.connect()
    ada.login(name="ada", password=PASSWORD, seat=False)
    assert ada.refusal("account.set_password", password="new") == "password_required"
    assert ada.refusal("account.set_password", password="new", old="x") == "wrong_password"
    ada.call("account.set_password", password="new", old=PASSWORD)
    assert thief.wait_closed() == "password_reset"
    client = server.connect()
    assert client.refusal("account.login", token=thief.token) == "unknown_token"
    assert client.refusal("account.login", name="ada", password=PASSWORD) == "wrong_password"
    assert client.login(token=ada.token)["name"] == "ada"


def test_deleting_an_account_frees_its_name_and_nothing_else(server):
    ada = server.player("ada", password=PASSWORD)
    prompt = server.rejoin(ada, seat=False)
    assert ada.refusal("account.delete") == "password_required"
    assert ada.refusal("account.delete", password="x") == "wrong_password"
    ada.call("account.delete", password=PASSWORD)
    assert prompt.wait_closed() == "account_deleted"
    assert ada.refusal("account.login", token=ada.token) == "unknown_token"
    assert server.query("SELECT * FROM tokens") == []
    assert not server.restart().connect().create("ada")["has_password"]
    assert server.query("SELECT id FROM accounts") == [(2,)]


def test_an_unreadable_golemist_is_refused_and_left_alone(server):
    ada = server.player("ada")
    server.stop()
    server.query("UPDATE accounts SET golemist = '{'")
    client = server.start().connect()
    assert client.refusal("account.login", token=ada.token) == "storage_unavailable"
    assert client.refusal("account.create", name="ada") == "storage_unavailable"
    assert server.query("SELECT golemist FROM accounts") == [("{",)]
