"""Nothing lasting crosses plain HTTP. A listed proxy stands in for the player's network here."""

import pytest

from harness.battles import fight
from harness.web import web_client

HOME, OTHER_NETWORK, AFAR = "192.168.1.9", "10.8.0.2", "203.0.113.9"
PASSWORD = "a long secret"


@pytest.fixture
def arena(start_server):
    return start_server("--web-proxy", "127.0.0.2", "--public", "--allow-imports")


def visit(server, address, scheme="http"):
    connection = server.dial(source="127.0.0.2")
    return web_client(server, connection, X_Forwarded_For=address, X_Forwarded_Proto=scheme)


@pytest.fixture
def phone(arena):
    client = visit(arena, HOME)
    assert client.call("hello", protocol=1)["exposed"]
    assert client.create("ada")["play_only"]
    return client


def test_no_password_is_accepted(arena):
    arena.player("bo", password=PASSWORD)
    phone = visit(arena, HOME)
    for method, params in [
        ("account.create", {"name": "ada", "password": PASSWORD}),
        ("account.create", {"name": "ada", "join_password": PASSWORD}),
        ("account.login", {"name": "bo", "password": PASSWORD}),
        ("admin.unlock", {"secret": arena.endpoint["secret"]}),
    ]:
        assert phone.refusal(method, **params) == "needs_encryption"


def test_a_full_token_is_worthless_in_the_clear(arena):
    token = arena.player("bo").token
    assert visit(arena, HOME).refusal("account.login", token=token) == "unknown_token"


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_an_overheard_token_only_plays(arena, phone, scheme):
    arena.host.call("admin.set_role", name="ada", role="moderator")
    organiser = arena.player("bo")
    tournament = organiser.call("tournament.create", name="Cup")["tournament"]
    thief = visit(arena, "192.168.1.66", scheme)
    assert thief.login(token=phone.token)["role"] == "player"
    export = thief.call("golemist.export")
    for method, params in [
        ("account.set_password", {"password": PASSWORD}),
        ("account.delete", {}),
        ("golemist.import", {"export": export}),
        ("admin.kick", {"name": "bo"}),
        ("admin.invite", {}),
    ]:
        assert thief.refusal(method, **params) == "play_only"
    assert thief.refusal("tournament.cancel", tournament=tournament) == "not_organiser"
    assert fight(thief).start["battle"]


@pytest.mark.parametrize("address", [OTHER_NETWORK, AFAR])
def test_and_only_from_its_own_network(arena, phone, address):
    assert (
        visit(arena, address, "https").refusal("account.login", token=phone.token)
        == "unknown_token"
    )
    code = phone.call("account.login_code")["code"]
    assert (
        visit(arena, address, "https").refusal("account.login", name="ada", code=code)
        == "play_only"
    )
    arena.restart()
    assert visit(arena, HOME).login(token=phone.token)["name"] == "ada"


def test_repeating_the_creation_earns_no_full_token(arena):
    token = "5" * 64
    visit(arena, HOME).create("ada", token=token, key="first")
    thief = visit(arena, HOME, "https")
    assert thief.create("ada", token=token)["play_only"]
    assert thief.create("ada", key="first")["play_only"]


def test_a_code_grants_no_more_than_its_maker_has_or_the_line_allows(arena, phone):
    code = phone.call("account.login_code")["code"]
    assert visit(arena, HOME, "https").login(name="ada", code=code)["play_only"]
    code = arena.player("bo").call("account.login_code")["code"]
    assert visit(arena, HOME).login(name="bo", code=code)["play_only"]


def test_the_host_can_let_a_player_back_in_with_full_rights(arena, phone):
    code = arena.host.call("admin.login_code", name="ada")["code"]
    laptop = visit(arena, AFAR, "https")
    assert not laptop.login(name="ada", code=code)["play_only"]
    laptop.call("account.set_password", password=PASSWORD)
    assert arena.connect().refusal("account.login", name="ada", code=code) == "wrong_login_code"


def test_no_invitation_is_sent_in_the_clear(start_server):
    server = start_server("--web-proxy", "127.0.0.2")
    phone = visit(server, HOME)
    phone.create("ada", invite=server.host.call("admin.invite")["code"])
    assert "invite" not in phone.call("arena.link")["url"]
