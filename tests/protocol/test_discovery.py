"""hello, the OpenRPC document, and the session in the manual."""

import json
import re

from harness.programs import ROOT


def test_hello_describes_the_server_and_its_lasting_id(start_server):
    server = start_server("--server-name", "Clay Pit", "--motd", "Mind the kiln")
    hello = server.connect().call("hello", protocol=1, client="some other release 0.1")
    assert (hello["server"], hello["motd"]) == ("Clay Pit", "Mind the kiln")
    assert (hello["access"], hello["imports"]) == ("open", False)
    assert server.restart(kill=True).connect().call("hello", protocol=1) == hello
    assert start_server().connect().call("hello", protocol=1)["arena"] != hello["arena"]


def test_another_protocol_is_refused_with_both_numbers(server):
    error = server.connect().error("hello", protocol=42, of_a_later_release=True)
    assert error["data"]["reason"] == "protocol_mismatch"
    assert re.findall(r"\d+", error["message"]) == ["42", "1"]


def test_every_method_in_the_document_is_served(server):
    client = server.connect()
    document = client.call("rpc.discover")
    unserved = [
        method["name"]
        for method in document["methods"]
        if client.refusal(method["name"], junk=1) == "method_not_found"
    ]
    assert unserved == []


def is_sketched_by(sketch, value):
    """Whether the value has all that the manual shows of it, where "…" stands for anything."""
    if isinstance(sketch, dict) and isinstance(value, dict):
        shown = {key: each for key, each in sketch.items() if key != "…"}
        is_whole = "…" in sketch or shown.keys() == value.keys()
        return is_whole and all(k in value and is_sketched_by(shown[k], value[k]) for k in shown)
    return sketch == "…" or sketch == value


def read_sketch(text):
    return json.loads(re.sub(r"(?<=[,{])…", '"…":0', text.replace(":…", ':"…"')))


def test_the_manuals_session_goes_as_shown(start_server):
    manual = (ROOT / "docs" / "protocol.md").read_text()
    lines = re.findall(r"^([<>]) (\{.*)$", manual, re.MULTILINE)
    assert len(lines) > 10
    client = start_server(trust=False).connect()
    for direction, text in lines:
        if direction == ">":
            client.note_request(json.loads(text))
            client.write(text + "\n")
            continue
        sketch = read_sketch(text)
        if "id" in sketch:
            heard = client.response(sketch["id"])
        else:
            heard = {**sketch, "params": client.expect(sketch["method"])}
        assert is_sketched_by(sketch, heard), f"{text}\n{heard}"
