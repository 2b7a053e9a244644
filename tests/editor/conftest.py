"""A running `golemistd edit`, and a real Chromium that looks at it."""

import contextlib
import http.client
import json
import shutil
import subprocess
import urllib.parse

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from harness.network import running
from harness.programs import PATIENCE_SECONDS, environment, program


class Editor:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url
        self.parts = urllib.parse.urlsplit(url)

    def fetch(self, path, body=None, token=True, **headers):
        """The status and the text. It is a POST if there is a body."""
        connection = http.client.HTTPConnection(self.parts.netloc, timeout=PATIENCE_SECONDS)
        with contextlib.closing(connection):
            query = f"?{self.parts.query}" if token else ""
            connection.request("GET" if body is None else "POST", path + query, body, headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

    def ask(self, action, **request):
        status, text = self.fetch(f"/api/{action}", json.dumps(request))
        return {**json.loads(text), "status": status}

    def save(self, section, id, entry=None, action="put", revision=None):
        change = {"action": action, "section": section, "id": id, "entry": entry}
        return self.ask("save", change=change, revision=revision or self.ask("open")["revision"])

    def read(self, name):
        return json.loads((self.folder / name).read_text())


@pytest.fixture
def editor(tmp_path):
    folder = tmp_path / "my mod"
    options = {"env": environment(tmp_path), "stdout": subprocess.PIPE, "text": True}
    with running(program("golemistd"), "edit", folder, **options) as process, process.stdout:
        yield Editor(folder, next(line for line in process.stdout if "http://" in line).strip())
    assert process.returncode == 0


@pytest.fixture
def browser(editor):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
    # Its sandbox cannot start as root or in most containers, and it sees only the editor's page.
    flags = """--headless --no-sandbox --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update --window-size=1440,1000"""
    for flag in flags.split():
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.implicitly_wait(PATIENCE_SECONDS)
        driver.get(editor.url)
        yield driver
        assert [each for each in driver.get_log("browser") if each["source"] != "network"] == []
