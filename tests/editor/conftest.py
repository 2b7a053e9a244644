"""A running `golemistd edit`, and a real browser that looks at it."""

import contextlib
import functools
import http.client
import json
import subprocess
import urllib.parse

import pytest

from harness.browser import Browser
from harness.editor_page import EditorPage
from harness.network import running
from harness.programs import PATIENCE_SECONDS, environment, program


class Editor:
    def __init__(self, home):
        self.home, self.folder, self.temporary = home, home / "my mod", home / "tmp"
        self.temporary.mkdir()
        self._running = contextlib.ExitStack()

    def start(self, *flags):
        variables = {**environment(self.home), "TMPDIR": str(self.temporary)}
        options = {"env": variables, "stdout": subprocess.PIPE, "text": True}
        command = running(program("golemistd"), "edit", self.folder, *flags, **options)
        self.process = self._running.enter_context(command)
        self._running.enter_context(self.process.stdout)
        self.url = next(line for line in self.process.stdout if "http://" in line).strip()
        self.parts = urllib.parse.urlsplit(self.url)

    def stop(self):
        self._running.close()
        assert self.process.returncode == 0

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

    def built_in(self, section, id):
        return next(each for each in self.ask("open")["built_in"][section] if each["id"] == id)


@pytest.fixture
def editor(tmp_path):
    running_editor = Editor(tmp_path)
    running_editor.start()
    yield running_editor
    running_editor.stop()


@pytest.fixture(scope="session")
def pages(tmp_path_factory):
    """Gives the tab of a browser of either kind, which is started when it is first asked for."""
    with contextlib.ExitStack() as started:

        @functools.cache
        def page_in(kind):
            return EditorPage(started.enter_context(Browser(tmp_path_factory.mktemp(kind), kind)))

        yield page_in


@pytest.fixture
def page(request, pages, editor):
    tab = pages(getattr(request, "param", "chromium"))
    tab.turn_to(editor)
    yield tab
    tab.turn_to(None)
    faults, tab.browser.faults = tab.browser.faults, []
    assert faults == []
