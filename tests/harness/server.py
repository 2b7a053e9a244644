"""Starts, kills and restarts a real golemistd, on loopback and in a folder of its own."""

import contextlib
import json
import os
import select
import signal
import socket
import sqlite3
import ssl
import subprocess

from harness.client import Client
from harness.contract import Contract
from harness.programs import PATIENCE_SECONDS, SANITIZER_REPORT, environment, program, run


class Server:
    """`flags` are golemistd's. Loopback is trusted unless `trust` is false.

    `command` runs a golemistd other than the one just built, and names its data folder.
    """

    _contract = None

    def __init__(self, folder, *flags, trust=True, data=None, variables=None, command=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.data = data or folder / "data"
        self.database = self.data / "golemist.db"
        self.command = command or [program("golemistd"), "--data", self.data]
        self.flags = [*map(str, flags), *(["--trust", "127.0.0.1"] if trust else [])]
        self.variables = variables or {}
        self.process = None
        self.port = None
        self._clients = []
        self._host = None

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    @property
    def pid(self):
        """The process that signals go to."""
        return self.process.pid

    @property
    def log(self):
        return (self.folder / "server.log").read_text(errors="replace")

    @property
    def endpoint(self):
        return json.loads((self.data / "endpoint.json").read_text())

    def start(self, same_port=False):
        """Another process may take a port while it is free, so keep it only when a test must."""
        listen = ["--listen", self.address if same_port else "127.0.0.1:0"]
        with open(self.folder / "server.log", "a") as log:
            self.process = subprocess.Popen(
                [*self.command, *listen, *self.flags],
                env=environment(self.folder, **self.variables),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0], self.log
        ready = self.process.stdout.readline()
        assert ready.startswith("listening on "), f"{ready}\n{self.log}"
        self.port = int(ready.rpartition(":")[2])
        self._host = None
        return self

    def wait(self, status=0):
        """Waits for the process to end, and fails unless it ends with `status` and no report."""
        process, self.process = self.process, None
        try:
            process.wait(PATIENCE_SECONDS)
        finally:
            process.kill()
            process.stdout.close()
        assert not SANITIZER_REPORT.search(self.log), self.log
        assert process.returncode == status, f"exit status {process.returncode}\n{self.log}"

    def stop(self):
        """Stops it as systemd would."""
        os.kill(self.pid, signal.SIGTERM)
        for client in self._clients:
            client.hang_up()
        self.wait()

    def kill(self):
        """Stops it as a power failure would."""
        os.kill(self.pid, signal.SIGKILL)
        self.wait(-signal.SIGKILL)

    def restart(self, kill=False, same_port=False):
        self.kill() if kill else self.stop()
        return self.start(same_port)

    def use_real_dice(self):
        """From its next start."""
        at = self.flags.index("--dice-seed")
        del self.flags[at : at + 2]

    def close(self):
        try:
            if self.process:
                self.stop()
        finally:
            while self._clients:
                self._clients.pop().close()

    @property
    def contract(self):
        """The document as the first server of this test run serves it, by its admin socket."""
        if Server._contract is None:
            with self.dial_admin() as connection, connection.makefile("rb") as lines:
                connection.sendall(b'{"jsonrpc":"2.0","id":1,"method":"rpc.discover"}\n')
                reply = next(each for each in map(json.loads, lines) if "id" in each)
            Server._contract = Contract(reply["result"])
        return Server._contract

    def dial(self, port=None, source="127.0.0.1"):
        """A bare socket. Any address in 127.0.0.0/8 will do as its source."""
        connection = socket.create_connection(
            ("127.0.0.1", port or self.port), PATIENCE_SECONDS, (source, 0)
        )
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def dial_admin(self):
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(PATIENCE_SECONDS)
        folder = os.open(self.data, os.O_PATH)  # the whole path may be too long for a socket
        try:
            connection.connect(f"/proc/self/fd/{folder}/admin.sock")
        finally:
            os.close(folder)
        return connection

    def adopt(self, connection):
        client = Client(connection, self.contract)
        self._clients.append(client)
        return client

    def connect(self, tls=False, preamble=b"", **route):
        """A client that has not logged in. `preamble` goes first, as a proxy's header does."""
        connection = self.dial(**route)
        connection.sendall(preamble)
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            connection = context.wrap_socket(connection)
        return self.adopt(connection)

    def player(self, name, **params):
        """A client with a new account."""
        client = self.connect()
        client.create(name, **params)
        return client

    def rejoin(self, earlier, **params):
        """A new client, logged in with an earlier one's token."""
        client = self.connect()
        client.login(token=earlier.token, **params)
        return client

    @property
    def host(self):
        """A client on the admin socket."""
        self._host = self._host or self.adopt(self.dial_admin())
        return self._host

    def advance(self, milliseconds):
        """Moves the time of a server that has the flag --manual-clock."""
        self.host.call("admin.advance_clock", milliseconds=milliseconds)

    def tool(self, command, *arguments):
        """Runs `golemistd COMMAND` on this server's data."""
        return run("golemistd", command, "--data", self.data, *arguments, home=self.folder)

    def query(self, sql, *values):
        """The rows that are on disk."""
        with contextlib.closing(sqlite3.connect(self.database, PATIENCE_SECONDS)) as database:
            with database:
                return database.execute(sql, values).fetchall()

    @contextlib.contextmanager
    def database_locked(self):
        """Holds the database as another tool might, so that no commit can be made."""
        with contextlib.closing(sqlite3.connect(self.database, PATIENCE_SECONDS)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield
