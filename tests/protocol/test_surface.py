"""All methods follow one pattern, as "Conventions" in docs/protocol.md describes it."""

import collections
import re

import pytest

WORD = "[a-z][a-z0-9]*(_[a-z0-9]+)*"


@pytest.fixture
def document(server):
    return server.contract.document


def messages(document):
    return document["methods"] + document["x-notifications"]


def parts_of(schema, document, place, seen=None):
    """Yields the place and the schema of everything within a schema."""
    seen = set() if seen is None else seen
    if not isinstance(schema, dict):
        return
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if name not in seen:
            seen.add(name)
            yield from parts_of(document["components"]["schemas"][name], document, name, seen)
        return
    yield place, schema
    for name, each in schema.get("properties", {}).items():
        yield from parts_of(each, document, f"{place}.{name}", seen)
    inner = [schema.get(word) for word in ("items", "additionalProperties", "then", "else")]
    for each in inner + [s for word in ("allOf", "anyOf", "oneOf") for s in schema.get(word, [])]:
        yield from parts_of(each, document, place, seen)


def test_names_are_in_snake_case_and_all_is_described(document):
    faults, seen = [], set()
    for message in messages(document):
        name = message["name"]
        if not re.fullmatch(rf"({WORD}\.)?{WORD}", name) or not message.get("description"):
            faults.append(name)
        for param in message["params"]:
            if not re.fullmatch(WORD, param["name"]) or not param.get("description"):
                faults.append(f"{name}.{param['name']}")
        schemas = [each["schema"] for each in message["params"]]
        for schema in schemas + [message.get("result", {}).get("schema")]:
            for place, part in parts_of(schema, document, name, seen):
                fields = part.get("properties", {})
                faults += [f"{place}.{field}" for field in fields if not re.fullmatch(WORD, field)]
    assert faults == []


def test_everything_that_comes_in_has_a_bound(document):
    bounds = {"string": {"maxLength"}, "array": {"maxItems"}, "integer": {"minimum", "maximum"}}
    unbounded = {
        place
        for method in document["methods"]
        for param in method["params"]
        for place, part in parts_of(param["schema"], document, f"{method['name']}.{param['name']}")
        for kind, needed in bounds.items()
        if kind in part.get("type", ()) and "enum" not in part and not needed <= part.keys()
    }
    assert unbounded == set()


def test_a_reason_has_one_code_and_a_code_one_reason(server):
    codes, reasons = collections.defaultdict(set), collections.defaultdict(set)
    for name in server.contract.methods:
        for reason, code in server.contract.errors_of(name).items():
            assert re.fullmatch(WORD, reason)
            codes[reason].add(code)
            reasons[code].add(reason)
    assert {reason: each for reason, each in codes.items() if len(each) > 1} == {}
    assert {code: each for code, each in reasons.items() if len(each) > 1 and code > 0} == {}


def test_a_key_is_always_optional_and_of_one_shape(document):
    keys = [p for method in document["methods"] for p in method["params"] if p["name"] == "key"]
    assert {(each.get("required", False), each["schema"].get("$ref")) for each in keys} == {
        (False, "#/components/schemas/key")
    }


def test_lists_are_paged_in_one_of_two_ways(document):
    ways = {}
    for method in document["methods"]:
        params = {each["name"] for each in method["params"]}
        if "limit" in params:
            _, result = next(parts_of(method["result"]["schema"], document, ""))
            paging = params & {"before", "offset"} | result["properties"].keys() & {"next", "more"}
            ways[method["name"]] = paging
    assert (
        ways and [n for n in ways if ways[n] not in ({"before", "next"}, {"offset", "more"})] == []
    )
