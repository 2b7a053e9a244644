"""Faults that the fuzzers found in the running server."""

import json


def test_a_connection_still_listens_after_pipelined_requests_that_each_wait(server):
    player = server.player("rook")
    requests = [player.request("ladder.profile"), player.request("replay.list")]
    player.write("".join(json.dumps(each) + "\n" for each in requests))
    assert [player.result(each["id"]) is not None for each in requests] == [True, True]
    assert player.call("ping") == {}
