"""A real Chromium or Firefox, driven over WebDriver BiDi, which both speak."""

import base64
import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import time

import websocket

from harness.network import reserved_port
from harness.programs import PATIENCE_SECONDS, environment, wait_until

DESKTOP, PHONE, PHONE_ON_ITS_SIDE = (1280, 800), (360, 640), (640, 360)
ENTER, ESCAPE, TAB, DOWN, RIGHT = "\ue006", "\ue00c", "\ue004", "\ue015", "\ue014"

PRESSES = 4  # at most, of one button

CHROMIUM_FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --mute-audio""".split()

# The middle of the first button that is in use and has these words, once nothing covers it.
FIND_BUTTON = """(words, selector) => {
    const fits = [...document.querySelectorAll(selector)].filter((each) =>
        !each.closest("[inert]") && each.checkVisibility() &&
        (each.ariaLabel ?? each.textContent).replace(/^\\W+/, "").startsWith(words));
    fits[0]?.scrollIntoView({block: "nearest"});
    const box = fits[0]?.getBoundingClientRect();
    const at = box && [box.x + box.width / 2, box.y + box.height / 2];
    return at && fits[0].contains(document.elementFromPoint(...at)) && at;
}"""

# A page can shift between the finding of a button and the press, and a busy browser can take a tap
# for a long press. This keeps the next press from whatever else is there, and says how it went.
GUARD = """(meant) => {
    window.aim?.abort();
    const {signal} = (window.aim = new AbortController());
    window.landed = new Promise((done) => {
        for (const type of ["pointerdown", "mousedown", "pointerup", "click"])
            addEventListener(type, (event) => {
                const hits = event.composedPath().includes(meant);
                if (!hits) event.stopImmediatePropagation(), event.preventDefault();
                if (type === "click") window.aim.abort(), done(hits);
            }, {capture: true, signal});
    });
}"""
AIM = f"""(words, selector) => {{
    const at = ({FIND_BUTTON})(words, selector);
    if (at) ({GUARD})(document.elementFromPoint(...at).closest(selector));
    return at;
}}"""
HAS_LANDED = """() => Promise.race([
    window.landed ?? true, new Promise((done) => setTimeout(done, 5000, false))])"""


class Refused(Exception):
    pass


def _tool(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed"
    return found


class Browser:
    """Use it in a `with` block. Its profile is under `folder`."""

    def __init__(self, folder, kind="chromium"):
        folder.mkdir(exist_ok=True)
        self.folder, self.kind, self.faults = folder, kind, []
        self._last_id = 0
        # ChromeDriver would pick a port that is free in IPv6, and give up if it is not in IPv4.
        with reserved_port() as port:
            self._start(folder, kind, port)

    def _start(self, folder, kind, port):
        wanted = {"acceptInsecureCerts": True}
        if kind == "firefox":
            command = [_tool("firefox-esr", "firefox"), "--headless", "--no-remote"]
            command += ["--profile", folder, "--remote-debugging-port", str(port)]
        else:
            command = [_tool("chromedriver"), f"--port={port}"]
            # Its sandbox cannot start as root.
            flags = [*CHROMIUM_FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
            wanted["goog:chromeOptions"] = {
                "binary": _tool("chromium", "chromium-browser"),
                "args": [*flags, f"--user-data-dir={folder}"],
            }
        log = folder / "browser.log"
        with log.open("w") as output:
            self._process = subprocess.Popen(
                command,
                env=environment(folder),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        ready = re.compile("successfully on port|BiDi listening on")
        with contextlib.ExitStack() as failing:
            failing.callback(self._end)
            wait_until(lambda: ready.search(log.read_text()), "the browser to start")
            self._socket = websocket.create_connection(
                f"ws://127.0.0.1:{port}/session", PATIENCE_SECONDS, suppress_origin=True
            )
            self.call("session.new", capabilities={"alwaysMatch": wanted})
            self.call("session.subscribe", events=["log.entryAdded"])
            failing.pop_all()

    def _end(self):
        os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self._socket.shutdown()
        self._end()
        assert failure or self.faults == []

    def call(self, method, /, **params):
        self._last_id += 1
        self._socket.send(json.dumps({"id": self._last_id, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv())).get("id") != self._last_id:
            entry = message.get("params", {})
            # Firefox calls a connection that fails an error of the script.
            if entry.get("level") == "error" and "ws://" not in entry["text"]:
                self.faults.append(entry["text"])
        if message["type"] != "success":
            raise Refused(f"{method}: {message['message']}")
        return message["result"]

    def tab(self, size=DESKTOP, touch=False):
        return Tab(self, size, touch)


class Tab:
    def __init__(self, browser, size, touch):
        self.browser, self.pointer = browser, "touch" if touch else "mouse"
        self.context = browser.call("browsingContext.create", type="window")["context"]
        self.resize(size)
        if touch:
            self.devtools("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)

    def call(self, method, /, **params):
        return self.browser.call(method, context=self.context, **params)

    def devtools(self, method, /, **params):
        """For Chromium only."""
        session = self.call("goog:cdp.getSession")["session"]
        command = {"method": method, "params": params, "session": session}
        return self.browser.call("goog:cdp.sendCommand", **command)["result"]

    def resize(self, size):
        self.call("browsingContext.setViewport", viewport={"width": size[0], "height": size[1]})

    def open(self, url):
        self.call("browsingContext.navigate", url=url, wait="interactive")
        return self

    def reload(self):
        self.call("browsingContext.reload", wait="interactive")

    def run(self, function, *arguments):
        """Calls a JavaScript function. Its arguments and its result cross as JSON."""
        source = f"(async () => JSON.stringify(await ({function})(...{json.dumps(arguments)})))()"
        target = {"context": self.context}
        outcome = self.browser.call(
            "script.evaluate", expression=source, target=target, awaitPromise=True
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"].get("value", "null"))

    def text(self):
        return self.run("() => document.body?.innerText ?? ''")

    def title(self):
        return self.run("() => document.title")

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            with contextlib.suppress(Refused):  # as it is while the page loads
                if value := condition():
                    return value
            assert (
                time.monotonic() < deadline
            ), f"waited in vain for {what}; the page:\n{self.text()}"
            time.sleep(0.05)

    def wait_for(self, *texts):
        self.wait_until(lambda: all(map(self.text().__contains__, texts)), repr(texts))

    def wait_gone(self, text):
        self.wait_until(lambda: text not in self.text(), f"{text!r} to go")

    def act(self, *fingers):
        """Each finger is a list of points to go to, "down" and "up"."""

        def step(each):
            if isinstance(each, str):
                return {"type": f"pointer{each.title()}", "button": 0}
            return {"type": "pointerMove", "x": round(each[0]), "y": round(each[1])}

        kind = {"type": "pointer", "parameters": {"pointerType": self.pointer}}
        sources = [
            {**kind, "id": f"{self.pointer}{number}", "actions": list(map(step, steps))}
            for number, steps in enumerate(fingers)
        ]
        self.call("input.performActions", actions=sources)
        self.settle()

    def settle(self):
        """Waits until what was done has been drawn."""
        self.run("() => new Promise((done) => setTimeout(() => requestAnimationFrame(done)))")

    def find(self, words, selector="button"):
        return self.run(FIND_BUTTON, words, selector)

    def press(self, words, selector="button"):
        """Clicks or taps the button whose words begin so."""
        for _ in range(PRESSES):
            at = self.wait_until(lambda: self.run(AIM, words, selector), f"a button {words!r}")
            self.act([at, "down", "up"])
            if self.run(HAS_LANDED):
                return
        raise AssertionError(f"the button {words!r} takes no press; the page:\n{self.text()}")

    def choose(self, words):
        """A row that is not highlighted may take two presses."""
        self.wait_until(lambda: self.find(words, ".row"), f"a row {words!r}")
        was_current = self.find(words, ".row.is-current")
        self.press(words, ".row")
        if (
            not was_current
            and self.find(words, ".row.is-current")
            and self.find("", ".actions .is-main")
        ):
            self.press("", ".actions .is-main")

    def tile(self, x, y):
        """The middle of one of the board's tiles."""
        geometry = """() => { const board = document.querySelector(".board");
            const {x, y} = board?.getBoundingClientRect() ?? {};
            return board?.dataset.geometry && [x, y, ...board.dataset.geometry.split(" ")]; }"""
        left, top, across, down, side = map(float, self.wait_until(lambda: self.run(geometry)))
        return left + across + (x + 0.5) * side, top + down + (y + 0.5) * side

    def tile_in_sight(self, x, y):
        """The same, having dragged the board if the camera had cropped the tile."""
        is_on_board = "(x, y) => Boolean(document.elementFromPoint(x, y)?.matches('.board'))"

        def find_or_drag():
            at = self.tile(x, y)
            if self.run(is_on_board, *map(round, at)):
                return at
            if middle := self.find("", ".board"):
                to = [here + (here - there) / 2 for here, there in zip(middle, at, strict=True)]
                self.act([middle, "down", to, "up"])
            return None

        return self.wait_until(find_or_drag, f"the tile {x}, {y} to be in sight")

    def type(self, keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.call(
            "input.performActions", actions=[{"type": "key", "id": "keys", "actions": actions}]
        )
        self.settle()

    def answer(self, label, text):
        self.wait_until(lambda: self.find(label, "label:focus-within"), f"the field {label!r}")
        self.run("() => document.activeElement.select()")
        self.type(text + ENTER)

    def upload(self, path):
        found = self.call("browsingContext.locateNodes", locator={"type": "css", "value": "input"})
        self.call("input.setFiles", element=found["nodes"][0], files=[str(path)])

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.call("browsingContext.captureScreenshot")["data"]))


def arrive(tab, url, name):
    """Opens a link as a newcomer."""
    tab.open(url).answer("Your name", name)
    tab.wait_gone("Welcome, ")
    return tab


def beside(server, tab):
    """A protocol client on the tab's latest account, which leaves it the seat."""
    saved = json.loads(tab.run("() => localStorage.getItem('golemist / logins')"))
    (arena,) = saved["arenas"].values()
    client = server.connect()
    client.login(token=list(arena["logins"].values())[-1], seat=False)
    return client


def press_in_battle(tab, words):
    """A phone keeps most of a battle's keys behind a button."""
    tab.wait_until(lambda: tab.find(words) or tab.find("More"), f"the key {words!r}")
    if not tab.find(words):
        tab.press("More")
    tab.press(words)


def watch_to_the_end(tab):
    """Skips the animations of a battle that plays itself, and goes on to its results."""

    def tap_the_board():
        if at := tab.find("", ".board"):
            tab.act([at, "down", "up"])

    tab.wait_until(lambda: tab.find("Continue") or tap_the_board())
    tab.press("Continue")
    tab.wait_for("Spoils")
