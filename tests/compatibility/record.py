"""Records what this release writes, in a folder named after it. Run once, when it is released:

    PYTHONPATH=tests /usr/bin/python3 tests/compatibility/record.py
"""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness.battles import Battle, fight
from harness.programs import ROOT, run
from harness.server import Server
from harness.surface import promised_names

# With no luck and a side at a time, these are accepted and refused whatever the balance.
SESSION = [
    ("hello", {"protocol": 1, "client": "a recorded program"}),
    ("golemist.get", {}),
    ("account.create", {"name": "ada", "password": "correct horse", "token": "a" * 64}),
    ("account.login", {"token": "a" * 64}),
    ("golemist.get", {}),
    ("shop.buy", {"item": "potion", "key": "once"}),
    ("shop.buy", {"item": "potion", "key": "once"}),
    ("room.create", {"mode": "versus", "pace": "sides", "turn_seconds": 0}),
    ("room.create", {"mode": "campaign", "pace": "sides", "no_luck": True}),
    ("room.list", {}),
    ("chat.send", {"channel": "room", "text": "hello"}),
    ("room.ready", {}),
    ("battle.state", {"battle": 1}),
    ("battle.options", {"battle": 1, "unit": 0}),
    ("battle.move", {"battle": 1, "unit": 0, "step": 0, "to": {"x": 1.5, "y": 0}}),
    ("battle.act", {"battle": 1, "unit": 0, "step": 0, "action": "defend"}),
    ("battle.end_turn", {"battle": 1, "unit": 0, "step": 0}),
    ("battle.end_turn", {"battle": 1, "unit": 1, "step": 0}),
    ("battle.surrender", {"battle": 1}),
    ("battle.watch", {"battle": 1}),
    ("replay.list", {}),
    ("ladder.get", {}),
    ("room.leave", {}),
]


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False) + "\n")


def record_session(server, release):
    client, lines = server.connect(), []
    for method, params in SESSION:
        request = client.request(method, **params)
        start = len(client.transcript)
        client.write(json.dumps(request) + "\n")
        client.response(request["id"])
        lines += [{"sent": request}] + [{"received": each} for each in client.transcript[start:]]
    (release / "session.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    names = sorted(promised_names(server.contract.document, server.folder))
    (release / "names.txt").write_text("\n".join(names) + "\n")


def begin_tournament(players):
    tournament = players[0].call("tournament.create", size=2, break_seconds=0)["tournament"]
    players[1].call("tournament.join", tournament=tournament)
    for player in players:
        player.expect("room.updated", lambda room: room["mode"] == "tournament")
        player.call("room.ready")
    return tournament, Battle(players[0].expect("battle.started"), *players)


def record_storage(server, release):
    ada = server.player("ada", password="correct horse")
    bo, cy, di = server.player("bo"), server.player("石 cy"), server.player("di")
    won = fight(ada)
    won.auto_out()
    ada.call("shop.buy", item="potion", key="once")
    write_json(release / "replay.json", ada.call("replay.get", battle=won.id)["replay"])
    write_json(release / "export.json", ada.call("golemist.export"))
    exported = ada.call("golemist.get")

    tournament, match = begin_tournament([bo, cy])
    battles = [fight(ada), match]
    for battle in battles:
        for _ in range(4):
            battle.play_one()
        battle.wait_for_people()
    di.call("expedition.create")
    di.call("expedition.start")

    players = [ada, bo, cy, di]
    facts = {
        "exported": exported,
        "tokens": {player.name: player.token for player in players},
        "golemists": {player.name: player.call("golemist.get") for player in players},
        "finished_battle": won.id,
        "battles": [battle.state() for battle in battles],
        "tournament": bo.call("tournament.get", tournament=tournament),
        "expedition": di.call("expedition.get"),
    }
    write_json(release / "facts.json", facts)
    assert server.tool("backup", release / "golemist.db").returncode == 0


def main():
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        release = (
            Path(__file__).parent / run("golemistd", "--version", home=scratch).stdout.split()[1]
        )
        release.mkdir()
        shutil.copytree(ROOT / "docs/example-mod", release / "mod")

        # A certificate from outside keeps a private key out of the recorded database.
        pem = scratch / "tls.pem"
        make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test".split()
        subprocess.run([*make, "-keyout", pem, "-out", pem], check=True, capture_output=True)
        for record in (record_session, record_storage):
            flags = ["--manual-clock", "--dice-seed", "1", "--tls-certificate", pem]
            server = Server(scratch / record.__name__, *flags).start()
            try:
                record(server, release)
            finally:
                server.close()


if __name__ == "__main__":
    main()
