"""The page's files and the WebSocket, on the game's own port."""

import gzip
import json
import re
import ssl
import subprocess
import urllib.parse

import pytest
import websocket

from harness.client import Refused
from harness.battles import fight
from harness.programs import PATIENCE_SECONDS
from harness.web import fetch, web_client

PROXIED = ("--web-proxy", "127.0.0.2")


def encrypted(server):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context.wrap_socket(server.dial())


def raw_answer(server, *pieces):
    with server.dial() as connection, connection.makefile("rb") as answer:
        for piece in pieces:
            connection.sendall(piece)
        return answer.read()


@pytest.mark.parametrize("tls", [False, True])
def test_the_page_is_whole_and_names_nothing_on_the_internet(server, tls):
    def get(path):
        return fetch(server, path, connection=encrypted(server) if tls else None)

    page = get("/?from=a-chat-app")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe-inline" not in page.headers["Content-Security-Policy"]
    names = set(re.findall(r'(?:src|href)="(.*?)"', gzip.decompress(page.body).decode()))
    assert names == {"icon.svg", "core.wasm", "page.css", "page.js"}
    files = {name: gzip.decompress(get(f"/{name}").body) for name in names}
    assert files["core.wasm"].startswith(b"\0asm")


def test_a_file_that_the_browser_has_is_not_sent_again(server):
    tag = fetch(server, "/core.wasm", "HEAD").headers["ETag"]
    assert fetch(server, "/core.wasm", If_None_Match=tag).status == 304
    assert fetch(server, "/core.wasm", If_None_Match='"older"').status == 200


@pytest.mark.parametrize("path", ["/../golemist.db", "/index.html.gz", "/ws/", "/healthz", "//"])
def test_nothing_else_is_served(server, path):
    assert fetch(server, path).status == 404


def test_a_request_reads_the_same_a_byte_at_a_time(server):
    request = b"GET /icon.svg HTTP/1.1\r\nX-Empty:\r\nhOsT: localhost\r\n\r\n"
    whole = raw_answer(server, request)
    assert whole.startswith(b"HTTP/1.1 200 ")
    assert raw_answer(server, *(bytes([byte]) for byte in request)) == whole


@pytest.mark.parametrize(
    "request_text, status",
    [
        ("GET / HTTP/1.1\r\n\r\n", 400),
        ("GET / HTTP/1.1\r\nHost: a\r\nHost: b\r\n\r\n", 400),
        ("GET / HTTP/1.1\r\nHost: a/b\r\n\r\n", 400),
        ("GET / HTTP/1.1\r\nno colon\r\n\r\n", 400),
        ("FETCH / HTTP/1.1\r\n", 400),
        ("GET /ws HTTP/1.1\r\nHost: localhost\r\n\r\n", 400),
        ("GET / HTTP/1.1\r\nCookie: " + "x" * 17000, 431),
        ("GET /" + "x" * 17000 + " HTTP/1.1\r\n", 431),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_told_so(server, request_text, status):
    assert raw_answer(server, request_text.encode()).startswith(f"HTTP/1.1 {status} ".encode())


def test_a_request_that_never_ends_is_closed(timed_server):
    with timed_server.dial() as slow:
        slow.sendall(b"GET / HTTP/1.1\r\nHost: loc")
        timed_server.connect().call("ping")
        timed_server.advance(10_000)
        assert slow.recv(1) == b""


@pytest.mark.parametrize(
    "host, status",
    [
        ("192.168.1.20:4653", 200),
        ("[::1]:4653", 200),
        ("attic.local", 200),
        ("Arena.Example.org:4653", 200),
        ("rebound.example.net:4653", 421),
        ("localhost.example.net", 421),
    ],
)
def test_a_name_that_another_site_points_here_is_refused(start_server, host, status):
    server = start_server("--public-address", "arena.example.org")
    assert fetch(server, Host=host).status == status


@pytest.mark.parametrize("origin", ["http://example.net", "null", "https://{}", "http://{}0"])
def test_another_site_cannot_open_the_websocket(server, origin):
    web_client(server, origin=f"http://{server.address}").call("ping")
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        web_client(server, origin=origin.format(server.address))


@pytest.mark.parametrize("tls", [False, True])
def test_a_websocket_and_a_socket_fight_side_by_side(server, tls):
    ada = web_client(server, encrypted(server) if tls else None)
    assert not ada.call("hello", protocol=1)["exposed"]
    assert not ada.create("ada", password="a long secret")["play_only"]
    battle = fight(ada, server.player("bo"))
    assert {reward["name"] for reward in battle.auto_out()["rewards"]} == {"ada", "bo"}


def test_a_message_is_one_request_however_it_is_framed(server):
    client = web_client(server)
    text = json.dumps(client.request("ping"), indent=2)
    frames = client.socket.websocket
    frames.send_frame(websocket.ABNF.create_frame(text[:9], websocket.ABNF.OPCODE_TEXT, fin=0))
    frames.ping("between")
    frames.send_frame(websocket.ABNF.create_frame(text[9:], websocket.ABNF.OPCODE_CONT))
    assert client.receive()["result"] == {}
    frames.send(f"{text}\n{text}")
    assert client.receive()["error"]["data"]["reason"] == "parse_error"


def test_a_message_has_the_limit_of_a_line(server):
    client = web_client(server)
    client.write(json.dumps(client.request("ping")).ljust(64 * 1024))
    assert client.receive()["result"] == {}
    client.write(" " * (64 * 1024 + 1))
    client.wait_closed()
    assert client.socket.close_code == 1009


def test_a_websocket_has_the_limits_of_any_connection(start_server):
    server = start_server(
        "--max-connections-per-address", 2, "--max-requests-per-second", 1, trust=False
    )
    ada, _ = web_client(server), web_client(server)
    assert fetch(server).status == 503
    with pytest.raises(Exception, match="rate_limited"):
        for _ in range(100):
            ada.call("ping")


def test_a_kicked_player_is_told_before_the_websocket_closes(server):
    ada = web_client(server)
    ada.create("ada")
    server.host.call("admin.kick", name="ada")
    assert ada.wait_closed() == "kicked" and ada.socket.close_code == 1000


@pytest.mark.parametrize("header", ["X_Forwarded_For", "Forwarded", "X_Real_IP"])
def test_a_proxy_that_is_not_listed_makes_nobody_local(server, header):
    answer = fetch(server, **{header: "203.0.113.9"})
    assert answer.status == 403 and b"--web-proxy" in answer.body


def test_behind_a_listed_proxy_the_player_is_judged(start_server):
    server = start_server(*PROXIED)

    def dial(**headers):
        return web_client(server, server.dial(source="127.0.0.2"), "arena.example.org", **headers)

    forwarded = {"X_Forwarded_For": "127.0.0.1, 203.0.113.9", "X_Forwarded_Proto": "https"}
    ada = dial(origin="https://arena.example.org", **forwarded)
    assert ada.refusal("account.create", name="ada") == "invite_required"
    ada.create("ada", invite=server.host.call("admin.invite")["code"], password="a long secret")
    assert server.host.call("admin.players")["players"][0]["address"] == "203.0.113.9"
    for headers in ({}, {**forwarded, "X_Forwarded_Proto": "http"}):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            dial(**headers)


def fragment_of(link):
    return dict(urllib.parse.parse_qsl(urllib.parse.urlsplit(link["url"]).fragment))


def test_a_link_leads_to_the_room_and_its_code_scans(server, tmp_path):
    ada = server.player("ada")
    room = ada.call("room.create", mode="versus")
    link = ada.call("arena.link", address="192.168.1.20:4653")
    assert link["url"].startswith("http://192.168.1.20:4653/#")
    assert fragment_of(link).keys() == {"room", "invite"}
    assert fragment_of(link)["room"] == str(room["room"])

    rows = ["." * len(link["qr"])] * 4
    rows = [f"....{row}...." for row in rows + link["qr"] + rows]
    pixels = ["".join("01"[module == "#"] * 4 for module in row) for row in rows for _ in range(4)]
    (tmp_path / "qr.pbm").write_text(f"P1 {len(pixels)} {len(pixels)}\n" + "\n".join(pixels) + "\n")
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "qr.pbm"]
    assert (
        subprocess.check_output(command, text=True, timeout=PATIENCE_SECONDS).strip() == link["url"]
    )

    ada.call("room.configure", private=True)
    code = ada.call("room.get")["code"]
    assert fragment_of(ada.call("arena.link"))["code"] == code
    assert "code" not in fragment_of(ada.call("arena.link", replay=3, turn=7))


@pytest.mark.parametrize(
    "flags, start, warns",
    [
        (("--public-address", "arena.example.org"), "https://arena.example.org:", True),
        (
            ("--public-address", "arena.example.org:443", *PROXIED),
            "https://arena.example.org/#",
            False,
        ),
        (("--public-url", "https://example.org/arena"), "https://example.org/arena/#", False),
    ],
)
def test_a_link_from_afar_is_https(start_server, flags, start, warns):
    link = start_server(*flags).host.call("arena.link", address="10.0.0.1")
    assert link["url"].startswith(start) and ("certificate" in link["note"]) == warns


def test_only_the_host_hands_out_invitations_to_a_closed_arena(start_server):
    server = start_server("--invite-only")
    invitation = fragment_of(server.host.call("arena.link"))["invite"]
    assert fragment_of(server.player("ada", invite=invitation).call("arena.link")) == {}
    assert invitation in server.tool("admin", "link").stdout


def test_a_link_says_whose_it_is_only_to_one_who_could_follow_it(start_server):
    server = start_server("--invite-only")
    invite = fragment_of(server.host.call("arena.link"))["invite"]
    ada, bo, cy = (server.player(name, invite=invite) for name in ("ada", "bo", "cy"))
    public = ada.call("room.create", mode="versus")["room"]
    private = bo.call("room.create", mode="versus", private=True)["room"]
    cy.call("expedition.create")
    stranger = server.connect()

    def owner(**link):
        return stranger.call("arena.link_owner", **link).get("name")

    links = [{"room": public}, *(fragment_of(each.call("arena.link")) for each in (bo, cy))]
    assert [owner(**link, invite=invite) for link in links] == ["ada", "bo", "cy"]
    for link in links:
        assert owner(**link) is owner(**link, invite="wrong") is None
    for link in {"room": private}, {"code": "A"}, {"party": "A"}, {}:
        assert owner(**link, invite=invite) is None


def test_asking_whose_link_it_is_helps_no_guesser_and_nobody_who_is_banned(start_server):
    server = start_server("--invite-only", "--max-guesses-per-minute", 1)
    invite = fragment_of(server.host.call("arena.link"))["invite"]
    room = server.player("ada", invite=invite).call("room.create", mode="versus")["room"]
    server.host.call("admin.ban", address="127.0.0.4")

    def ask(source, invite):
        return server.connect(source=source).call("arena.link_owner", room=room, invite=invite)

    told = {"name": "ada"}
    answers = [ask("127.0.0.2", each) for each in (invite, invite, "wrong", invite)]
    assert answers == [told, told, {}, {}]
    assert (ask("127.0.0.3", invite), ask("127.0.0.4", invite)) == (told, {})
    with pytest.raises(Refused, match="rate_limited"):
        for _ in range(100):
            ask("127.0.0.5", invite)
