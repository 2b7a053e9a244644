"""A protocol client that checks every message it receives against the OpenRPC document."""

import contextlib
import json
import socket


class Refused(Exception):
    def __init__(self, method, error):
        super().__init__(f"{method}: {error}")
        self.error = error
        self.reason = error["data"]["reason"]


class Disconnected(Exception):
    pass


class Client:
    """Parameters go as keywords: `client.call("room.create", mode="campaign")`."""

    def __init__(self, connection, contract):
        self.socket = connection
        self.contract = contract
        self.notifications = []  # received and not yet taken by `expect` or `take`, oldest first
        self.transcript = []  # every message received, in order
        self.name = None
        self.token = None
        self._lines = connection.makefile("rb")
        self._requests = {}
        self._responses = {}
        self._last_id = 0

    def close(self):
        self._lines.close()
        self.socket.close()

    def hang_up(self):
        """Says that no more will be sent. What the server sends can still be read."""
        with contextlib.suppress(OSError):
            # A TLS socket's own method would end its encryption too.
            kind = socket.socket if isinstance(self.socket, socket.socket) else type(self.socket)
            kind.shutdown(self.socket, socket.SHUT_WR)

    def write(self, data):
        """Sends text or bytes just as they are."""
        self.socket.sendall(data.encode() if isinstance(data, str) else data)

    def request(self, method, /, **params):
        """Builds a request with a new id, whose response will be checked, without sending it."""
        self._last_id += 1
        request = {"jsonrpc": "2.0", "id": f"r{self._last_id}", "method": method, "params": params}
        self.note_request(request)
        return request

    def note_request(self, request):
        """Has the response checked against the method of a request that the test sends itself."""
        self._requests[request["id"]] = (request["method"], request.get("params", {}))

    def send(self, method, /, **params):
        """Sends a request without waiting, and returns its id."""
        request = self.request(method, **params)
        self.write(json.dumps(request) + "\n")
        return request["id"]

    def receive(self):
        """Reads, checks and returns the next line."""
        try:
            line = self._lines.readline()
        except ConnectionResetError:
            line = b""
        if not line.endswith(b"\n"):
            raise Disconnected(f"the server closed the connection, after {self.transcript[-2:]}")
        message = json.loads(line.decode())
        for each in message if isinstance(message, list) else [message]:
            self._note(each)
        return message

    def _note(self, message):
        self.transcript.append(message)
        if "method" in message:
            self.contract.check_notification(message)
            self.notifications.append(message)
            return
        method, params = self._requests.get(message.get("id"), (None, None))
        self.contract.check_response(message, method)
        if method and "result" in message:
            self.contract.check_params(self.contract.methods[method], params)
        self._responses[message["id"]] = message

    def response(self, request_id):
        """Waits for the whole response to a request, be it a result or an error."""
        while request_id not in self._responses:
            self.receive()
        return self._responses.pop(request_id)

    def result(self, request_id):
        """Waits for a request's result, and raises Refused for an error."""
        response = self.response(request_id)
        if "error" in response:
            raise Refused(self._requests[request_id][0], response["error"])
        return response["result"]

    def call(self, method, /, **params):
        return self.result(self.send(method, **params))

    def error(self, method, /, **params):
        """The error that a call must end in."""
        response = self.response(self.send(method, **params))
        assert "error" in response, f"{method} {params} was accepted: {response}"
        return response["error"]

    def refusal(self, method, /, **params):
        """The reason that a call must be refused with."""
        return self.error(method, **params)["data"]["reason"]

    def expect(self, method, matching=lambda params: True):
        """Takes the oldest matching notification, waiting for one, and returns its params."""
        looked_at = 0
        while True:
            for index in range(looked_at, len(self.notifications)):
                each = self.notifications[index]
                if each["method"] == method and matching(each["params"]):
                    return self.notifications.pop(index)["params"]
            looked_at = len(self.notifications)
            self.receive()

    def take(self, method):
        """Takes the params of all such notifications so far; a ping shows there are no more."""
        self.call("ping")
        taken = [each["params"] for each in self.notifications if each["method"] == method]
        self.notifications[:] = [each for each in self.notifications if each["method"] != method]
        return taken

    def wait_closed(self):
        """Reads until the server closes. Returns the reason that it gave, or None."""
        try:
            while True:
                self.receive()
        except Disconnected:
            notices = [each for each in self.transcript if each.get("method") == "session.closed"]
            return notices[-1]["params"]["reason"] if notices else None

    def create(self, name, **params):
        return self._remember(self.call("account.create", name=name, **params))

    def login(self, **params):
        return self._remember(self.call("account.login", **params))

    def _remember(self, login):
        self.name, self.token = login["name"], login["token"]
        return login
