"""Reads the pages of a server that was started with `--http 127.0.0.1:0`."""

import contextlib
import http.client
import re

from harness.programs import PATIENCE_SECONDS


def http_port(server):
    return int(re.findall(r"serving_http.*127\.0\.0\.1:(\d+)", server.log)[-1])


def fetch(server, path, method="GET"):
    """The status and the text of a page."""
    connection = http.client.HTTPConnection("127.0.0.1", http_port(server), PATIENCE_SECONDS)
    with contextlib.closing(connection):
        connection.request(method, path)
        response = connection.getresponse()
        return response.status, response.read().decode()


def metrics(server):
    lines = fetch(server, "/metrics")[1].splitlines()
    samples = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
    return {name: float(value) for name, value in samples}
