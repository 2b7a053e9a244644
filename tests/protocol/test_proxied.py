"""Who counts as local behind a proxy on this computer, and the page under a sub-path."""

import socket

import pytest

from harness.programs import PATIENCE_SECONDS, run
from harness.proxy import PROXY, connect_from, header
from harness.web import fetch, web_client

URL = "https://example.org/arena/"


def is_local(client):
    return client.call("hello", protocol=1)["access"] == "open"


@pytest.mark.parametrize("named", ["127.0.0.1", "::1", "127.0.0.2"])
def test_a_web_proxy_that_names_this_computer_names_nobody(start_server, named):
    server = start_server("--web-proxy", "127.0.0.2")
    headers = {"X_Forwarded_For": f"203.0.113.9, {named}", "X_Forwarded_Proto": "https"}
    assert not is_local(web_client(server, server.dial(source="127.0.0.2"), **headers))


def test_nor_does_a_proxy_header_and_it_earns_no_trust(start_server):
    server = start_server("--proxy", PROXY, "--max-connections-per-address", 1)
    assert not is_local(connect_from(server, "127.0.0.1"))
    second = connect_from(server, "127.0.0.1")
    second.send("ping")
    assert second.wait_closed() == "too_many_connections"


@pytest.mark.parametrize("flags", [("--public-url", URL), ("--web-proxy", "127.0.0.2")])
def test_behind_a_proxy_only_a_trusted_program_on_this_computer_is_local(start_server, flags):
    server = start_server(*flags)
    assert is_local(server.connect())
    assert not is_local(server.connect(source="127.0.0.2"))
    assert not is_local(web_client(server))


def test_a_page_asked_for_by_its_public_name_came_through_something(start_server):
    server = start_server("--public-address", "arena.example.org")
    assert is_local(web_client(server))
    assert not is_local(web_client(server, host="arena.example.org"))


@pytest.mark.parametrize("header_name", ["Via", "X_Forwarded_Host"])
def test_other_marks_of_an_unlisted_proxy_are_refused(server, header_name):
    assert fetch(server, **{header_name: "example.org"}).status == 403


@pytest.mark.parametrize("url", [URL, URL.rstrip("/")])
def test_a_sub_path_may_be_left_on_the_request(start_server, url):
    server = start_server("--public-url", url)
    assert fetch(server, "/arena/page.js").body == fetch(server, "/page.js").body
    assert fetch(server, "/arena/").status == 200 and fetch(server, "/arena/ws").status == 400
    assert fetch(server, "/arena").headers["Location"] == f"https://{server.address}/arena/"
    assert fetch(server, "/arenas/").status == 404


def test_the_proxy_socket_takes_only_those_who_name_a_player(start_server, tmp_path_factory):
    path = tmp_path_factory.mktemp("proxy") / "socket"
    server = start_server("--proxy-socket", path, "--allow-plain", "--public")

    def dial(preamble):
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(PATIENCE_SECONDS)
        connection.connect(str(path))
        connection.sendall(preamble)
        return connection

    ada = server.adopt(dial(header("203.0.113.9")))
    ada.create("ada")
    assert server.host.call("admin.players")["players"][0]["address"] == "203.0.113.9"
    assert ada.refusal("admin.status") == "forbidden"
    with dial(b'{"jsonrpc":"2.0","id":1,"method":"ping"}\n') as bare:
        assert bare.recv(1) == b""
    server.restart(kill=True)


def test_the_proxy_socket_never_replaces_a_file(tmp_path_factory):
    home = tmp_path_factory.mktemp("proxy")
    (home / "notes").write_text("mine")
    done = run("golemistd", "--listen", "127.0.0.1:0", "--proxy-socket", home / "notes", home=home)
    assert done.returncode == 1 and "--proxy-socket" in done.stderr
    assert (home / "notes").read_text() == "mine"
