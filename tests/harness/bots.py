"""Runs golemist-bot in the background."""

import subprocess
import tempfile

from harness.programs import PATIENCE_SECONDS, SANITIZER_REPORT, environment, program


class Bot:
    """A context manager: a bot that is still running at the end is killed."""

    def __init__(self, server, *flags, address=None):
        self._output = tempfile.TemporaryFile("a+")
        self._errors = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(
            [program("golemist-bot"), address or server.address, *map(str, flags)],
            env=environment(server.folder / "bots"),
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._errors,
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        errors = self.errors
        self._output.close()
        self._errors.close()
        assert not SANITIZER_REPORT.search(errors), errors

    @property
    def lines(self):
        """What it has printed so far."""
        self._output.seek(0)
        return self._output.read().splitlines()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def wait(self, status=0, seconds=PATIENCE_SECONDS):
        """Waits for it to exit with `status`, and returns its lines."""
        assert self.process.wait(seconds) == status, self.errors
        return self.lines
