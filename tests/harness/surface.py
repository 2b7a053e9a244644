"""Lists the names that a release promises, a line each."""

import re

from harness.programs import run

PROGRAMS = ("golemistd", "golemist", "golemist-bot")


def _names_in(schema, prefix):
    """The fields and words of a schema. What it refers to is listed under that name."""
    if not isinstance(schema, dict):
        return
    for word in schema.get("enum", [schema["const"]] if "const" in schema else []):
        yield f"{prefix} = {word}"
    for name, member in schema.get("properties", {}).items():
        yield f"{prefix}.{name}"
        yield from _names_in(member, f"{prefix}.{name}")
    inner = [each for key in ("allOf", "anyOf", "oneOf") for each in schema.get(key, [])]
    for each in inner + [schema.get(key) for key in ("items", "additionalProperties", "then")]:
        yield from _names_in(each, prefix)


def _protocol_names(document):
    for kind, calls in [("method", "methods"), ("notification", "x-notifications")]:
        for call in document[calls]:
            prefix = f"{kind} {call['name']}"
            params = {each["name"]: each["schema"] for each in call["params"]}
            yield prefix
            yield from _names_in({"properties": params}, f"{prefix} params")
            yield from _names_in(call.get("result", {}).get("schema"), f"{prefix} result")
            for error in call.get("errors", []):
                yield f"reason {error['data']['reason']} {error['code']}"
    for reason, error in document["components"]["errors"].items():
        yield f"reason {reason} {error['code']}"
    for name, schema in document["components"]["schemas"].items():
        yield from _names_in(schema, f"shape {name}")


def _command_names(home, *command):
    text = run(*command, "--help", home=home).stdout
    for flag in re.findall(r"^  --(?:\[no-\])?([a-z-]+)", text, re.M):
        yield f"flag {' '.join(command)} --{flag}"
    commands = text.partition("Commands (each")[2].partition("\n\n")[0]
    for word in re.findall(r"^  ([a-z-]+)", commands, re.M):
        yield from _command_names(home, *command, word)


def promised_names(document, home):
    commands = [name for program in PROGRAMS for name in _command_names(home, program)]
    return {*_protocol_names(document), *commands}
