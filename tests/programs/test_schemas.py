"""The files under schema/ are sound by another validator's judgement, and agree with the server."""

import collections
import json

import jsonschema
import pytest

from harness.programs import ROOT

FILES = {
    path: json.loads(path.read_text())
    for path in sorted((ROOT / "schema").rglob("*.json"))
    if path.name != "openrpc.json"
}

# What common/schema checks, and what only describes.
CHECKED = """$ref type enum const minimum maximum minLength maxLength pattern items minItems
    maxItems uniqueItems properties required additionalProperties propertyNames minProperties
    maxProperties allOf anyOf oneOf not if then else""".split()
DESCRIBING = "$schema $comment title description default examples format definitions".split()


def calls_in(document):
    return document.get("methods", []) + document.get("notifications", [])


def schemas_in(document):
    if "$schema" in document:
        return [document]
    described = [each for call in calls_in(document) for each in call["params"]]
    described += [call["result"] for call in document.get("methods", [])]
    return [each["schema"] for each in described] + list(document.get("definitions", {}).values())


def within(schema):
    if isinstance(schema, bool):
        return
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("definitions", {}).values()]
    inner += [each for key in ("allOf", "anyOf", "oneOf") for each in schema.get(key, [])]
    single = ("items", "additionalProperties", "propertyNames", "not", "if", "then", "else")
    for each in inner + [schema[key] for key in single if key in schema]:
        yield from within(each)


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_file_is_draft_07_that_the_server_checks_in_full(path):
    for root in schemas_in(FILES[path]):
        jsonschema.Draft7Validator.check_schema(root)
        for schema in within(root):
            assert {key for key in schema if not key.startswith("x-")} <= {*CHECKED, *DESCRIBING}
            if "$ref" in schema:
                file, _, name = schema["$ref"].partition("#/definitions/")
                assert (
                    name in FILES[(path.parent / file).resolve() if file else path]["definitions"]
                )


def test_a_reason_has_one_code_and_a_code_of_ours_one_reason():
    errors = [error for document in FILES.values() for error in document.get("errors", {}).values()]
    for document in FILES.values():
        errors += [error for call in calls_in(document) for error in call.get("errors", [])]
    pairs = {(error["code"], error["data"]["reason"]) for error in errors}
    uses = collections.Counter(part for pair in pairs if pair[0] > 0 for part in pair)
    assert sorted(pair for pair in pairs if uses[pair[0]] > 1 or uses[pair[1]] > 1) == []


def test_the_committed_document_is_the_one_that_the_server_gives(server):
    committed = json.loads((ROOT / "schema/openrpc.json").read_text())
    is_current = server.connect().call("rpc.discover") == committed
    assert is_current, "run: golemistd openrpc > schema/openrpc.json"
