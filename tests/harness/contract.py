"""Checks messages against the OpenRPC document, with a validator that is not the server's own."""

import copy
import json
import threading

import fastjsonschema


class Contract:
    def __init__(self, document):
        self.document = document
        self.methods = {method["name"]: method for method in document["methods"]}
        self.notifications = {each["name"]: each for each in document["x-notifications"]}
        self._validators = {}
        self._compiling = threading.Lock()

    def check(self, schema, value, what):
        """Compiling is slow, so each schema is compiled when it is first needed."""
        key = json.dumps(schema, sort_keys=True)
        with self._compiling:
            if key not in self._validators:
                whole = copy.deepcopy({**schema, "components": self.document["components"]})
                whole["$schema"] = "http://json-schema.org/draft-07/schema#"
                self._validators[key] = fastjsonschema.compile(whole, use_default=False)
        try:
            self._validators[key](value)
        except fastjsonschema.JsonSchemaException as fault:
            raise AssertionError(f"{what} breaks its schema: {fault}\n{value!r:.2000}") from None

    def check_params(self, description, params):
        schema = {
            "type": "object",
            "properties": {each["name"]: each["schema"] for each in description["params"]},
            "required": [each["name"] for each in description["params"] if each.get("required")],
            "additionalProperties": False,
        }
        self.check(schema, params, f"the params of {description['name']}")

    def check_notification(self, message):
        assert message.keys() == {"jsonrpc", "method", "params"}, message
        assert message["jsonrpc"] == "2.0", message
        assert message["method"] in self.notifications, f"not in the schema: {message}"
        self.check_params(self.notifications[message["method"]], message["params"])

    def check_response(self, message, method):
        """`method` is None for the answer to a line that the test wrote by itself."""
        assert message.keys() in ({"jsonrpc", "id", "result"}, {"jsonrpc", "id", "error"}), message
        assert message["jsonrpc"] == "2.0", message
        if "error" in message:
            self.check_error(message["error"], method)
        elif method is not None:
            schema = self.methods[method]["result"]["schema"]
            self.check(schema, message["result"], f"the result of {method}")

    def errors_of(self, method):
        """The codes of all that the method may be refused with, by reason."""
        shared = self.document["components"]["errors"]
        errors = [*shared.values(), *self.methods.get(method, {}).get("errors", [])]
        errors = [shared[e["$ref"].rpartition("/")[2]] if "$ref" in e else e for e in errors]
        return {error["data"]["reason"]: error["code"] for error in errors}

    def check_error(self, error, method):
        assert error.keys() == {"code", "message", "data"}, error
        assert isinstance(error["message"], str) and error["message"], error
        listed = self.errors_of(method)
        reason = error["data"]["reason"]
        assert reason in listed, f"the schema of {method} does not list the reason in {error}"
        assert error["code"] == listed[reason], error
        if reason == "invalid_params":
            assert error["data"]["field"], error
        if reason == "rate_limited":
            assert error["data"]["retry_after_ms"] > 0, error
