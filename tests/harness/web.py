"""Speaks HTTP and WebSocket to an arena, as a program does."""

import contextlib
import gzip
import http.client
import re

import websocket

from harness.programs import PATIENCE_SECONDS


def fetch(server, path="/", method="GET", connection=None, **headers):
    """The response, with its `body` read. An underscore in a header's name stands for a dash."""
    client = http.client.HTTPConnection(server.address, timeout=PATIENCE_SECONDS)
    client.sock = connection
    with contextlib.closing(client):
        client.request(method, path, headers=_dashed(headers))
        response = client.getresponse()
        response.body = response.read()
        return response


def _dashed(headers):
    return {name.replace("_", "-"): value for name, value in headers.items()}


class Frames:
    """A WebSocket that passes for the socket of a harness.client.Client."""

    def __init__(self, connection, host, origin=None, **headers):
        self.websocket = websocket.create_connection(
            f"ws://{host}/ws",
            PATIENCE_SECONDS,
            socket=connection,
            header=_dashed(headers),
            origin=origin,
            suppress_origin=origin is None,
        )
        self.close_code = None

    def makefile(self, _):
        return self

    def sendall(self, line):
        self.websocket.send(line.removesuffix(b"\n"), websocket.ABNF.OPCODE_TEXT)

    def readline(self):
        with contextlib.suppress(websocket.WebSocketConnectionClosedException, BrokenPipeError):
            kind, data = self.websocket.recv_data()
            if kind == websocket.ABNF.OPCODE_TEXT:
                assert b"\n" not in data
                return data + b"\n"
            self.close_code = int.from_bytes(data[:2], "big")
        return b""

    def shutdown(self, _):
        self.websocket.shutdown()

    def close(self):
        self.websocket.shutdown()


def web_client(server, connection=None, host=None, **headers):
    return server.adopt(Frames(connection or server.dial(), host or server.address, **headers))


def assert_serves_the_page(server):
    """The page, every file that it names, and the WebSocket that it plays through."""
    page = gzip.decompress(fetch(server).body).decode()
    names = re.findall(r'(?:src|href)="(.*?)"', page)
    files = {name: gzip.decompress(fetch(server, f"/{name}").body) for name in names}
    assert files["core.wasm"].startswith(b"\0asm") and files["page.js"] and files["page.css"]
    with contextlib.closing(web_client(server)) as client:
        assert client.call("hello", protocol=1)["arena"]
