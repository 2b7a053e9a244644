"""Runs a program in a real pseudo-terminal, and reads its screen through libvterm."""

import ctypes
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time

from harness.programs import PATIENCE_SECONDS, SANITIZER_REPORT, program

ENTER, ESCAPE, TAB, BACKSPACE = "\r", "\x1b", "\t", "\x7f"
UP, DOWN, RIGHT, LEFT = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"
PAGE_DOWN, BACK_TAB, END = "\x1b[6~", "\x1b[Z", "\x1bOF"
CTRL_C, CTRL_U, CTRL_Z = "\x03", "\x15", "\x1a"

BEGIN_FRAME, END_FRAME = b"\x1b[?2026h", b"\x1b[?2026l"
RIGHT_HALF = 0xFFFFFFFF


class Position(ctypes.Structure):
    _fields_ = [("row", ctypes.c_int), ("column", ctypes.c_int)]


class Cell(ctypes.Structure):
    """VTermScreenCell. A colour is a kind and an index, or a kind and red, green and blue."""

    _fields_ = [
        ("characters", ctypes.c_uint32 * 6),
        ("width", ctypes.c_int8),
        ("attributes", ctypes.c_uint32),
        ("_foreground", ctypes.c_uint8 * 4),
        ("_background", ctypes.c_uint8 * 4),
    ]

    @property
    def text(self):
        """Empty for the right half of a wide character."""
        if self.characters[0] == RIGHT_HALF:
            return ""
        text = ""
        for character in self.characters:
            if character == 0:
                break
            text += chr(character)
        return text or " "

    @property
    def reverse(self):
        return bool(self.attributes & 0x20)

    @property
    def foreground(self):
        """The colour's number, or None for the terminal's default."""
        return self._foreground[1] if self._foreground[0] == 1 else None

    @property
    def background(self):
        return self._background[1] if self._background[0] == 1 else None

    @property
    def true_colours(self):
        """The foreground and the background as (red, green, blue), or None if given by number."""
        return [tuple(c[1:]) if c[0] == 0 else None for c in (self._foreground, self._background)]


def _load_vterm():
    library = ctypes.CDLL("libvterm.so.0")
    pointer, integer = ctypes.c_void_p, ctypes.c_int
    for name, result, arguments in [
        ("vterm_new", pointer, [integer, integer]),
        ("vterm_free", None, [pointer]),
        ("vterm_set_utf8", None, [pointer, integer]),
        ("vterm_set_size", None, [pointer, integer, integer]),
        ("vterm_input_write", ctypes.c_size_t, [pointer, ctypes.c_char_p, ctypes.c_size_t]),
        ("vterm_obtain_screen", pointer, [pointer]),
        ("vterm_screen_enable_altscreen", None, [pointer, integer]),
        ("vterm_screen_reset", None, [pointer, integer]),
        ("vterm_screen_get_cell", integer, [pointer, Position, ctypes.POINTER(Cell)]),
    ]:
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


VTERM = _load_vterm()


def player_environment(home, **changes):
    """The environment of a player whose files are all under `home`. None removes a variable."""
    kept = {k: v for k, v in os.environ.items() if k == "PATH" or k.endswith("SAN_OPTIONS")}
    environment = {
        **kept,
        "HOME": str(home),
        "TERM": "xterm-256color",
        "LANG": "C.UTF-8",
        # No message bus, so that no test looks for arenas on the real network, or announces one.
        "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/no-bus",
        "ALSOFT_DRIVERS": "null",  # and none plays through real speakers
        **changes,
    }
    return {name: value for name, value in environment.items() if value is not None}


class Terminal:
    """A running program and its screen. Use it in a `with` block."""

    def __init__(self, command, environment, columns=80, rows=24):
        self.columns, self.rows = columns, rows
        self.output = b""
        self._fed = 0
        self._vterm = VTERM.vterm_new(rows, columns)
        VTERM.vterm_set_utf8(self._vterm, 1)
        self._screen = VTERM.vterm_obtain_screen(self._vterm)
        VTERM.vterm_screen_enable_altscreen(self._screen, 1)
        VTERM.vterm_screen_reset(self._screen, 1)
        self._master, self.device = os.openpty()
        self._set_size()
        self.process = subprocess.Popen(
            command,
            env=environment,
            stdin=self.device,
            stdout=self.device,
            stderr=self.device,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.pump()
        os.close(self._master)
        os.close(self.device)
        VTERM.vterm_free(self._vterm)
        output = self.output.decode(errors="replace")
        assert not SANITIZER_REPORT.search(output), output[-4000:]

    def _set_size(self):
        size = struct.pack("HHHH", self.rows, self.columns, 0, 0)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, size)

    def pump(self, seconds=0):
        """Takes in what the program has written, waiting at most this long for the first of it."""
        while select.select([self._master], [], [], seconds)[0]:
            self.output += os.read(self._master, 1 << 16)
            seconds = 0
        # libvterm garbles a character that is split between writes, so hold back a trailing part.
        fresh = re.sub(rb"[\xc0-\xff][\x80-\xbf]*\Z", b"", self.output[self._fed :])
        # The screen only ever shows whole frames, as on a terminal with synchronized output.
        if (begun := fresh.rfind(BEGIN_FRAME)) > fresh.rfind(END_FRAME):
            fresh = fresh[:begun]
        VTERM.vterm_input_write(self._vterm, fresh, len(fresh))
        self._fed += len(fresh)

    def send(self, keys):
        os.write(self._master, keys.encode() if isinstance(keys, str) else keys)

    def click(self, column, row, button=0):
        """Presses and releases a mouse button on a cell, counted from 0."""
        place = f"\x1b[<{button};{column + 1};{row + 1}"
        self.send(f"{place}M{place}m")

    def resize(self, columns, rows):
        self.pump()
        self.columns, self.rows = columns, rows
        VTERM.vterm_set_size(self._vterm, rows, columns)
        self._set_size()

    def cell(self, column, row):
        cell = Cell()
        VTERM.vterm_screen_get_cell(self._screen, Position(row, column), ctypes.byref(cell))
        return cell

    def cells(self):
        return [self.cell(x, y) for y in range(self.rows) for x in range(self.columns)]

    def lines(self):
        return [
            "".join(self.cell(x, y).text for x in range(self.columns)).rstrip()
            for y in range(self.rows)
        ]

    def text(self):
        return "\n".join(self.lines())

    def find(self, text):
        """The column and row at which text first shows."""
        row = next(y for y, line in enumerate(self.lines()) if text in line)
        cells = [self.cell(x, row).text for x in range(self.columns)]
        column = next(
            x for x in range(self.columns) if cells[x] and "".join(cells[x:]).startswith(text)
        )
        return column, row

    def wait_until(self, condition, what="the condition"):
        """Waits until `condition(screen_text)` is true, and returns its value."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        self.pump()
        while not (value := condition(self.text())):
            if time.monotonic() > deadline:
                raise AssertionError(f"waited in vain for {what}; the screen:\n{self.text()}")
            self.pump(0.1)
        return value

    def wait_for(self, *texts):
        """Waits until all of the texts show, and returns the screen's text."""
        return self.wait_until(lambda s: all(text in s for text in texts) and s, repr(texts))

    def wait_gone(self, text):
        self.wait_until(lambda screen: text not in screen, f"{text!r} to go")

    def wait_exit(self):
        """Waits for the program to end, and returns its exit status."""
        self.wait_until(lambda _: self.process.poll() is not None, "the program to end")
        self.pump()
        return self.process.returncode


def golemist(home, *arguments, columns=80, rows=24, **environment):
    """Starts the client in a terminal, for the player whose files are under `home`."""
    command = [program("golemist"), *arguments]
    return Terminal(command, player_environment(home, **environment), columns, rows)
