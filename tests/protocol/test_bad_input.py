"""Bad input gets its error, changes nothing, and leaves the connection alive."""

import json

LINE_LIMIT = 64 * 1024


def create(name_text):
    return b'{"jsonrpc":"2.0","id":1,"method":"account.create","params":{"name":%s}}' % name_text


NOT_JSON = [
    b"hello",
    b"{",
    b"\x00",
    create(b'"ada"') + b" junk",
    create(b'"ada"') + b"\x00",
    create(b"'ada'"),
    create(b'"ada\\u0000x"'),
    create(b'"ada\\uZZZZ"'),
    create(b'"ada\\ud800"'),
    create(b'"ada\xff"'),
    create(b'"ada\xc0\xaf"'),
    create(b'"ada\xed\xa0\x80"'),
    create(b'"ada\x1b[2J"'),
    create(b'"ada\tx"'),
    create(b'"ada","name":"bo"'),
    create(b"012"),
    create(b"2."),
    create(b"-.1"),
    create(b"NaN"),
    create(b"[" * 31 + b"]" * 31),
    b"[" * 60000,
]


def test_what_is_not_strict_json_is_a_parse_error(server):
    client = server.connect()
    for line in NOT_JSON:
        client.write(line + b"\n")
        response = client.receive()
        assert (response["id"], response["error"]["code"]) == (None, -32700), line
    assert server.query("SELECT * FROM accounts") == []
    assert client.create("ada")["name"] == "ada"


def test_nesting_may_reach_32(server):
    client = server.connect()
    client.write(create(b"[" * 30 + b"]" * 30) + b"\n")
    assert client.receive()["error"]["data"] == {"reason": "invalid_params", "field": "name"}


def test_an_integer_must_be_a_whole_number_in_range(server):
    client = server.connect()
    for text in ["1.9", "1e12", "1e999", "9007199254740993", "-1", '"1"', "true", "null", "[1]"]:
        client.write(
            f'{{"jsonrpc":"2.0","id":1,"method":"hello","params":{{"protocol":{text}}}}}\n'
        )
        error = client.receive()["error"]
        assert (error["code"], error["data"]["field"]) == (-32602, "protocol"), text
        assert "protocol" in error["message"]


def test_bad_parameters_name_the_field(server):
    client = server.connect()
    faults = [
        ("name", {}),
        ("name", {"name": 7}),
        ("name", {"name": "a" * 257}),
        ("password", {"name": "ada", "password": ""}),
        ("token", {"name": "ada", "token": "short"}),
        ("pasword", {"name": "ada", "pasword": "x"}),
        ("NAME", {"name": "ada", "NAME": "bo"}),
        ("é" * 63, {"name": "ada", "é" * 63: 1}),
    ]
    for field, params in faults:
        error = client.error("account.create", **params)
        assert error["data"] == {"reason": "invalid_params", "field": field}
        assert field in error["message"]
    assert client.refusal("account.create", name="ada", **{"é" * 999: 1}) == "invalid_params"
    assert server.query("SELECT * FROM accounts") == []


def test_a_mistyped_method_gets_a_suggestion(server):
    client = server.connect()
    assert "account.create" in client.error("acount.create")["message"]
    assert client.refusal("x" * 60000) == "method_not_found"


def test_login_is_checked_before_parameters(server):
    assert server.connect().refusal("account.set_password", nonsense=1) == "not_logged_in"


def test_a_line_may_fill_the_limit(server):
    client = server.connect()
    request = client.request("ping")
    client.write(json.dumps(request).ljust(LINE_LIMIT) + "\n")
    assert client.result(request["id"]) == {}


def test_a_longer_line_is_told_why_and_disconnected(server):
    client = server.connect()
    earlier = client.send("account.create", name="ada")
    client.write(json.dumps(client.request("ping")).ljust(LINE_LIMIT + 1) + "\n")
    assert client.result(earlier)["name"] == "ada"
    assert client.response(None)["error"]["data"]["reason"] == "line_too_long"
    assert client.wait_closed() == "line_too_long"


def test_an_endless_line_is_cut_off(server):
    client = server.connect()
    client.write(b"x" * (4 * LINE_LIMIT))
    assert client.wait_closed() == "line_too_long"
