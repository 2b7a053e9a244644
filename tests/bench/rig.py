"""Runs servers and load generators on loopback, and reads what the kernel knows of them."""

import contextlib
import json
import os
import sqlite3
import subprocess
import tempfile
import threading
import time
from pathlib import Path

PATIENCE_SECONDS = 600


def wait_until(condition, describe):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting, at {describe()}"
        time.sleep(0.05)


class Process:
    """A child that is killed when its `with` block ends."""

    def __init__(self, *command, **options):
        self.child = subprocess.Popen(
            list(map(str, command)), stdout=subprocess.PIPE, text=True, **options
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.child.kill()
        self.child.wait()

    def cpu_seconds(self):
        """Of all its threads."""
        tasks = Path(f"/proc/{self.child.pid}/task").iterdir()
        return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9

    def resident_mb(self, field="VmRSS"):
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) * 1024 / 1e6


class Listener(Process):
    def __init__(self, *command, **options):
        super().__init__(*command, **options)
        ready = self.child.stdout.readline()
        assert ready.startswith("listening on "), f"{command[0]} did not start"
        self.port = int(ready.rpartition(":")[2])


class Server(Listener):
    def __init__(self, build, folder, *flags, port=0):
        self.database = folder / "data/golemist.db"
        super().__init__(
            *(build / "bin/golemistd", "--data", folder / "data", "--trust", "127.0.0.1"),
            *("--listen", f"127.0.0.1:{port}"),
            *("--log-level", "warning", "--no-lan-announce", "--one-secret", *flags),
            env={"HOME": str(folder), "PATH": os.environ["PATH"]},
        )

    def count(self, rows):
        with contextlib.closing(sqlite3.connect(self.database)) as database:
            return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

    def wal_mb(self):
        return Path(f"{self.database}-wal").stat().st_size / 1e6


class Load(Process):
    def __init__(self, build, server, players, *flags):
        address = f"127.0.0.1:{server.port}"
        super().__init__(build / "tests/bench_load", address, "--players", players, *flags)
        self.players = players
        self._line = self.child.stdout.readline()
        threading.Thread(target=self._follow, daemon=True).start()

    def _follow(self):
        for line in self.child.stdout:
            self._line = line if line.endswith("\n") else self._line

    def tally(self):
        assert self.child.poll() is None, "the load generator died"
        tally = json.loads(self._line)
        assert tally["faults"] == 0, "the server refused something, or sent nonsense"
        return tally

    def wait_until(self, condition):
        wait_until(lambda: condition(self.tally()), self.tally)

    def wait_for_all(self, count):
        self.wait_until(lambda tally: tally[count] == self.players)


class Window:
    """What a load and its server do in so many seconds."""

    def __init__(self, load, server, seconds):
        self._before, cpu, load_cpu = load.tally(), server.cpu_seconds(), load.cpu_seconds()
        began = time.monotonic()
        time.sleep(seconds)
        self._after = load.tally()
        elapsed = time.monotonic() - began
        self.cores = (server.cpu_seconds() - cpu) / elapsed
        self.load_cores = (load.cpu_seconds() - load_cpu) / elapsed

    def total(self, count):
        return self._after[count] - self._before[count]

    def rate(self, count):
        return self.total(count) / self.total("seconds")

    def latency_ms(self, share):
        """The time within which that share of the replies came, to within 5% above."""
        before, after = self._before["latency_us"], self._after["latency_us"]
        buckets = sorted((float(edge), after[edge] - before.get(edge, 0)) for edge in after)
        wanted = share * sum(count for _, count in buckets)
        for edge, count in buckets:
            wanted -= count
            if wanted <= 0:
                return edge / 1000
        raise AssertionError("no replies came")


def tactical_enemies(folder):
    """Writes a mod in which the enemies of the first chapter are `tactical`; returns its flags."""
    data = Path(__file__).resolve().parents[2] / "common/data"
    stages = json.loads(min(data.glob("stages/*.json")).read_text())["stages"]
    for enemy in (
        each for stage in stages for fight in stage["fights"] for each in fight["enemies"]
    ):
        enemy["policy"] = "tactical"
    (folder / "mod").mkdir(exist_ok=True)
    (folder / "mod/stages.json").write_text(json.dumps({"format": 1, "stages": stages}))
    return "--content", folder / "mod"


@contextlib.contextmanager
def scratch(build):
    """A folder on the same disk as the build, since /tmp may be in memory."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        yield Path(folder)
