"""Stands between a client and a test's server, and rewrites what the server says."""

import contextlib
import json
import socket
import threading


class Meddler:
    """`edit` gets each message of the server's, and returns those to pass on in its place."""

    def __init__(self, port, edit):
        self.port = port
        self.edit = edit
        self.methods = []  # of every request that has gone by
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self.port))
                for ends in (near, far, self._note), (far, near, self.edit):
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _note(self, request):
        self.methods.append(request["method"])
        return [request]

    @staticmethod
    def _pass_on(source, sink, edit):
        with contextlib.suppress(OSError), source, source.makefile("rb") as lines:
            for line in lines:
                for message in edit(json.loads(line)):
                    sink.sendall(json.dumps(message).encode() + b"\n")
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
