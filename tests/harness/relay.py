"""A piece of network between a client and a test's server, which the test can break."""

import contextlib
import select
import socket
import threading


class Relay:
    """Listens on loopback, and passes bytes to and from `port`, which may be changed."""

    def __init__(self, port):
        self.port = port
        self.sent = b""  # all that clients have sent
        self.connections = 0
        self._up = True
        self._dark = False
        self._swallow = None
        self._frozen = set()
        self._peers = {}
        self._inbound = set()
        self._lock = threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._running = True
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        self.cut()
        self._listener.close()

    def cut(self):
        """Breaks every connection, and each new one until `mend`."""
        with self._lock:
            self._up = False
            for end in list(self._peers):
                self._drop(end)

    def mend(self):
        self._up = True
        self._dark = False

    def darken(self):
        """Freezes every connection, and each new one until `mend`."""
        self._dark = True
        self.freeze()

    def freeze(self):
        """The present connections pass nothing more, and neither end is told."""
        with self._lock:
            self._frozen |= set(self._peers)

    def lose_reply_to(self, request):
        """The next request that holds these bytes arrives, but the line breaks before its reply."""
        self._swallow = request

    def _drop(self, end):
        peer = self._peers.pop(end, None)
        if peer:
            del self._peers[peer]
            end.close()
            peer.close()

    def _accept(self):
        near = self._listener.accept()[0]
        with contextlib.suppress(ConnectionError):
            if self._up:
                far = socket.create_connection(("127.0.0.1", self.port))
                self._peers |= {near: far, far: near}
                self._inbound.add(near)
                self._frozen |= {near, far} if self._dark else set()
                self.connections += 1
                return
        near.close()

    def _pass_on(self, end):
        data = b""
        with contextlib.suppress(ConnectionError):
            data = end.recv(1 << 16)
            self._peers[end].sendall(data)
        if end in self._inbound:
            self.sent += data
            if self._swallow and self._swallow in data:
                self._swallow = None
                self._peers[end].recv(1 << 16)
                data = b""
        if not data:
            self._drop(end)

    def _run(self):
        while self._running:
            with self._lock:
                ends = [self._listener, *(set(self._peers) - self._frozen)]
            ready = []
            with contextlib.suppress(ValueError, OSError):  # cut() may have closed one meanwhile
                ready = select.select(ends, [], [], 0.02)[0]
            with self._lock:
                for end in ready:
                    if end is self._listener:
                        self._accept()
                    elif end in self._peers and end not in self._frozen:
                        self._pass_on(end)
