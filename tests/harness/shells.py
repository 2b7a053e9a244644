"""A user with a home folder, who plays the shell dungeon by command and through real shells."""

import json
import os
import signal
import subprocess

from harness.programs import PATIENCE_SECONDS, SANITIZER_REPORT, environment, program, wait_until

SHELLS = {
    "bash": (["bash", "--norc", "-c"], 'eval "$("$GAME" shell-init bash {})"'),
    "zsh": (["zsh", "--no-rcs", "-c"], 'eval "$("$GAME" shell-init zsh {})"'),
    "fish": (["fish", "--no-config", "-c"], "$GAME shell-init fish {} | source"),
}


class User:
    """Plays at `address`, or with None on their own server. The game's files are not in `home`."""

    def __init__(self, folder, address=None):
        self.home = folder.resolve() / "home"
        self.home.mkdir()
        self.data = folder / "xdg data's"
        self.environment = environment(
            self.home,
            GAME=program("golemist"),
            USER="rook",
            GOLEMIST_PATIENCE=str(PATIENCE_SECONDS),
            XDG_DATA_HOME=str(self.data),
            XDG_STATE_HOME=str(folder / "xdg \\ state's"),
            XDG_CONFIG_HOME=str(folder / "xdg config"),
            XDG_CACHE_HOME=str(folder / "xdg cache"),
            **({"GOLEMIST_SERVER": address, "GOLEMIST_NAME": "rook"} if address else {}),
        )

    def folder(self, path):
        (self.home / path).mkdir(parents=True, exist_ok=True)
        return self.home / path

    def start(self, command, **variables):
        return subprocess.Popen(
            command,
            env={**self.environment, **variables},
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="surrogateescape",
        )

    def finish(self, process, status=0):
        """Returns its output and its errors."""
        try:
            output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            process.kill()
        assert not SANITIZER_REPORT.search(errors), errors
        assert process.returncode == status, f"{process.args}: {output}{errors}"
        return output, errors

    def play(self, *arguments):
        """Runs a command of the game that must succeed, and returns its output."""
        return self.finish(self.start([program("golemist"), *arguments]))[0]

    def complaint(self, *arguments, status=1):
        return self.finish(self.start([program("golemist"), *arguments]), status)[1]

    def status(self):
        return json.loads(self.play("status", "--json"))

    def shell(self, name, script, flags="--force", before="", status=0, **variables):
        """Runs a script in a shell that has loaded the game. Returns its output and errors."""
        command, load = SHELLS[name]
        whole = f"{before}\n{load.format(flags)}\n{script}"
        return self.finish(self.start([*command, whole], **variables), status)

    @property
    def endpoint_file(self):
        return self.data / "golemist" / "server" / "endpoint.json"

    def stop_own_server(self):
        if self.endpoint_file.exists():
            os.kill(json.loads(self.endpoint_file.read_text())["pid"], signal.SIGTERM)
            wait_until(lambda: not self.endpoint_file.exists(), "the server to stop")
