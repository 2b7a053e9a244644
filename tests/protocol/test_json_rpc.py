"""The framing: the examples of the JSON-RPC 2.0 specification, with this server's methods."""

import json

import pytest

PING = '{"jsonrpc": "2.0", "method": "ping", "id": 7}'
PONG = {"jsonrpc": "2.0", "id": 7, "result": {}}


@pytest.fixture
def client(server):
    return server.connect()


def answer(client, line):
    client.write(line + "\n")
    return client.receive()


def outline(response):
    return response["id"], response["error"]["code"] if "error" in response else "result"


def test_call_with_named_parameters_in_any_order(client):
    for params in '{"protocol": 1, "client": "t"}', '{"client": "t", "protocol": 1}':
        line = f'{{"jsonrpc": "2.0", "method": "hello", "params": {params}, "id": 3}}'
        assert answer(client, line)["result"]["protocol"] == 1


def test_parameters_may_be_absent_or_empty_but_not_positional(client):
    for params, outcome in ("{}", "result"), ("[]", "result"), ("[42, 23]", -32602):
        line = f'{{"jsonrpc": "2.0", "method": "ping", "params": {params}, "id": 1}}'
        assert outline(answer(client, line)) == (1, outcome)
    assert answer(client, PING) == PONG


def test_notifications_get_no_answer_even_when_they_fail(client):
    client.write('{"jsonrpc": "2.0", "method": "ping", "params": [1, 2, 3, 4, 5]}\n')
    client.write('{"jsonrpc": "2.0", "method": "foobar"}\n')
    client.write('[{"jsonrpc": "2.0", "method": "ping"}, {"jsonrpc": "2.0", "method": "x"}]\n')
    assert answer(client, PING) == PONG


def test_a_notification_is_carried_out(client):
    client.write('{"jsonrpc": "2.0", "method": "account.create", "params": {"name": "ada"}}\n')
    assert client.call("account.logout") == {}


def test_the_specifications_faulty_requests(client):
    examples = {
        '{"jsonrpc": "2.0", "method": "foobar", "id": "1"}': ("1", -32601),
        '{"jsonrpc": "2.0", "method": "foobar, "params": "bar", "baz]': (None, -32700),
        '{"jsonrpc": "2.0", "method": 1, "params": "bar"}': (None, -32600),
        '[{"jsonrpc": "2.0", "method": "ping", "id": "1"}, {"jsonrpc": "2.0", "method"]': (
            None,
            -32700,
        ),
        "[]": (None, -32600),
    }
    assert {line: outline(answer(client, line)) for line in examples} == examples


def test_each_invalid_member_of_a_batch_gets_its_error(client):
    assert list(map(outline, answer(client, "[1]"))) == [(None, -32600)]
    assert list(map(outline, answer(client, "[1,2,3]"))) == [(None, -32600)] * 3


def test_a_mixed_batch(client):
    batch = [
        {"jsonrpc": "2.0", "method": "hello", "params": {"protocol": 1}, "id": "1"},
        {"jsonrpc": "2.0", "method": "notify_hello", "params": [7]},
        {"jsonrpc": "2.0", "method": "ping", "id": "2"},
        {"foo": "boo"},
        {"jsonrpc": "2.0", "method": "foo.get", "params": {"name": "myself"}, "id": "5"},
        {"jsonrpc": "2.0", "method": "ping", "id": "9"},
    ]
    assert list(map(outline, answer(client, json.dumps(batch)))) == [
        ("1", "result"),
        ("2", "result"),
        (None, -32600),
        ("5", -32601),
        ("9", "result"),
    ]


def test_faulty_envelopes_are_invalid_requests(client):
    envelopes = {
        '{"method": "ping", "id": 1}': 1,
        '{"jsonrpc": "1.0", "method": "ping", "id": 2}': 2,
        '{"jsonrpc": 2.0, "method": "ping", "id": 3}': 3,
        '{"jsonrpc": "2.0", "id": 4}': 4,
        '{"jsonrpc": "2.0", "METHOD": "ping", "id": 5}': 5,
        '{"jsonrpc": "2.0", "method": "ping", "params": "x", "id": 6}': 6,
        '{"jsonrpc": "2.0", "method": "ping", "id": {}}': None,
        '{"jsonrpc": "2.0", "method": "ping", "id": true}': None,
        '"ping"': None,
    }
    for line, request_id in envelopes.items():
        assert outline(answer(client, line)) == (request_id, -32600), line


def test_ids_come_back_exactly_as_sent(server):
    ids = ["0", "-1", "1.50", "1e999", "1000000000000000", "9007199254740993", "null", '"é\\"1"']
    with server.dial() as connection, connection.makefile(encoding="utf-8") as lines:
        for text in ids:
            connection.sendall(f'{{"jsonrpc":"2.0","method":"ping","id":{text}}}\n'.encode())
            assert lines.readline() == f'{{"jsonrpc":"2.0","id":{text},"result":{{}}}}\n'


def test_a_batch_holds_64_requests(client):
    assert answer(client, f"[{','.join([PING] * 64)}]") == [PONG] * 64
    refusal = answer(client, f"[{','.join([PING] * 65)}]")
    assert refusal["error"]["data"]["reason"] == "batch_too_large"


def test_a_batch_of_huge_replies_is_cut_short(client):
    batch = [{"jsonrpc": "2.0", "id": number, "method": "rpc.discover"} for number in range(64)]
    responses = answer(client, json.dumps(batch))
    assert [response["id"] for response in responses] == list(range(64))
    assert "result" in responses[0]
    assert responses[-1]["error"]["data"]["reason"] == "batch_too_large"


SLOW_AND_QUICK = [
    ("account.create", {"name": "ada", "password": "open sesame"}),
    ("ping", {}),
    ("account.logout", {}),
    ("account.login", {"name": "ada", "password": "open sesame"}),
    ("account.logout", {}),
]


def test_pipelined_requests_run_and_answer_in_order(client):
    requests = [client.request(method, **params) for method, params in SLOW_AND_QUICK]
    client.write("".join(json.dumps(request) + "\n" for request in requests))
    assert [outline(client.receive()) for _ in requests] == [(r["id"], "result") for r in requests]


def test_a_batch_runs_in_order_and_answers_before_the_next_line(client):
    requests = [client.request(method, **params) for method, params in SLOW_AND_QUICK]
    responses = answer(client, json.dumps(requests) + "\n" + PING)
    assert list(map(outline, responses)) == [(request["id"], "result") for request in requests]
    assert client.receive() == PONG


def test_replies_still_come_after_the_client_stops_sending(client):
    requests = [client.send(method, **params) for method, params in SLOW_AND_QUICK]
    client.hang_up()
    assert client.wait_closed() is None
    assert [outline(each) for each in client.transcript] == [(r, "result") for r in requests]


def test_long_lines_and_crowds_of_short_ones_keep_their_order_when_they_must_queue(server):
    client = server.connect(source="127.0.0.2")
    requests = [client.request("ping") for _ in range(300)]
    lines = [json.dumps(each).ljust(9000 if n % 99 < 3 else 0) for n, each in enumerate(requests)]
    client.write("\n".join(lines) + "\n")
    client.hang_up()
    client.wait_closed()
    assert [each["id"] for each in client.transcript] == [each["id"] for each in requests]


def test_a_client_may_vanish_in_the_middle_of_a_batch(server):
    client = server.connect()
    client.write(json.dumps([client.request(m, **params) for m, params in SLOW_AND_QUICK]) + "\n")
    client.close()
    assert server.player("bo").call("ping") == {}


def test_crlf_and_blank_lines_are_fine(client):
    assert answer(client, f"\r\n\n  \r\n{PING}\r") == PONG


def test_a_line_may_arrive_a_byte_at_a_time(server, client):
    other = server.connect()
    request = client.request("account.create", name="Zoë 石")
    for byte in (json.dumps(request, ensure_ascii=False) + "\n").encode():
        client.write(bytes([byte]))
        other.call("ping")  # so the server has had its turn at that byte
    assert client.result(request["id"])["name"] == "Zoë 石"
