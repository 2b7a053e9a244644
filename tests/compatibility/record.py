"""Records what this release writes, in a folder named after it. Run once, when it is released:

    PYTHONPATH=tests /usr/bin/python3 tests/compatibility/record.py
"""

import itertools
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import dungeon
from harness.battles import Battle, fight
from harness.bots import bot_in_the_manual
from harness.programs import ROOT, run
from harness.server import Server
from harness.surface import promised_names
from harness.workshop import champion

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

# What the example mod does not show.
ART_AND_RELIC = {
    "format": 1,
    "pictures": [
        {
            "id": "enemy:honey_thief",
            "colors": {"body": "#ffc83d"},
            "shapes": ["oval body 16 18 9 8", "oval ink 12.5 15 1.2 pair flat"],
            "tiny": ["w....w", "wbbbbw", ".kbbk.", ".bbbb.", ".kkkk.", "..bb.."],
        }
    ],
    "knacks": [
        {
            "id": "honey_coat",
            "name": "Honey Coat",
            "description": "A foe that hits you from close by is Sticky.",
            "when": "hurt",
            "if": {"max_distance": 1},
            "aim": "foe",
            "effects": [{"kind": "add_status", "status": "sticky"}],
        }
    ],
    "relics": [{"id": "honey_coat", "family": "venom", "knack": "honey_coat"}],
}


def write_json(path, value):
    path.parent.mkdir(exist_ok=True)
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


def begin_tournament(players, **options):
    created = players[0].call("tournament.create", size=2, break_seconds=0, **options)
    tournament = created["tournament"]
    players[1].call("tournament.join", tournament=tournament)
    for player in players:
        player.expect("room.updated", lambda room: room["mode"] == "tournament")
        player.call("room.ready")
    return tournament, Battle(players[0].expect("battle.started"), *players)


def write_arena(server, folder, players, **facts):
    """Writes the database, and beside it the players' logins and what they could see."""
    facts["tokens"] = {player.name: player.token for player in players}
    facts["golemists"] = {player.name: player.call("golemist.get") for player in players}
    write_json(folder / "facts.json", facts)
    assert server.tool("backup", folder / "golemist.db").returncode == 0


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

    write_arena(
        server,
        release,
        [ada, bo, cy, di],
        exported=exported,
        finished_battle=won.id,
        battles=[battle.state() for battle in battles],
        tournament=bo.call("tournament.get", tournament=tournament),
        expedition=di.call("expedition.get"),
    )


def champions(server, *names):
    players = [server.player(name) for name in names]
    for player in players:
        champion(player)
    return players


def meet_a_pack(leader, *others):
    """Walks about the floor until something attacks."""
    for goal in itertools.cycle(["explore", "stairs", "home"]):
        view = leader.response(leader.send("expedition.move", goal=goal)).get("result", {})
        if prompt := view.get("prompt"):
            if prompt["kind"] == "encounter":
                return
            for player in (leader, *others):
                player.call("expedition.choose", choice="stay")


def record_halfway(server, release):
    """Each player is stopped at another point of an expedition, or of a gauntlet."""
    names = "fighter", "friend", "voter", "descender", "shell", "runner"
    players = fighter, friend, voter, descender, shell, runner = champions(server, *names)

    for party in [fighter, friend], [voter], [descender]:
        dungeon.set_out(*party)
        meet_a_pack(*party)
    battle = dungeon.fight(fighter, friend, choice="fight")
    battle.order(battle.wait_for_people()[0], "battle.act", action="defend")
    battle.wait_for_people()
    dungeon.win(descender)
    dungeon.walk_to("stairs", descender)
    for depth in 1, 2:
        shell.call("expedition.step", depth=depth, place=str(depth), approach="fight")
        shell.call("expedition.fight")

    stages = runner.call("content.get")["stages"]
    gauntlet = next(stage["id"] for stage in stages if len(stage["fights"]) > 1)
    assert fight(runner, stage=gauntlet, difficulty="easy").auto_out()["winner"] == 0

    write_arena(
        server,
        release / "halfway",
        players,
        battle=battle.state(),
        expeditions={player.name: player.call("expedition.get") for player in players[:4]},
        shell=shell.call("expedition.get", shell=True),
        room=runner.call("room.get"),
    )


def record_builds(server, release):
    """A run with relics, a daily run, loadouts, a team, a series and chat."""
    players = ada, bo, cy, di = server.player("ada"), *champions(server, "bo", "cy", "di")
    jobs = "warden", "brawler"
    champion(ada, jobs={job: {"jp_earned": 900, "abilities": {}, "boosts": {}} for job in jobs})
    ada.call("golem.learn", golem=1, skill="dig_in")
    ada.call("loadout.set", golem=1, second_job="brawler", weapon="spear")
    ada.call("loadout.save", golem=1, name="Wall")
    ada.call("team.set", golems=ada.call("content.get")["teams"][-1]["golems"])
    write_json(release / "builds/export.json", ada.call("golemist.export"))

    dungeon.set_out(ada, private=True)
    while not (view := ada.call("expedition.get"))["offer"] or not view["members"][0]["relics"]:
        if view["offer"]:
            ada.call("expedition.pick", option=0)
        else:
            meet_a_pack(ada)
            dungeon.win(ada)
    dungeon.set_out(di, daily=True)

    tournament, battle = begin_tournament([bo, cy], best_of=3)
    battle.command(cy, "battle.surrender")
    bo.call("replay.star", battle=battle.id)
    server.advance(1)
    ada.call("lobby.watch")
    ada.call("chat.send", channel="lobby", text="Who is winning? 石")

    views = [
        ("ada", "expedition.get", {}),
        ("ada", "expedition.journal", {}),
        ("ada", "team.get", {}),
        ("ada", "lobby.watch", {}),
        ("ada", "chat.history", {}),
        ("bo", "tournament.get", {"tournament": tournament}),
        ("bo", "replay.get", {"battle": battle.id}),
        ("di", "expedition.get", {}),
    ]
    by_name = {player.name: player for player in players}
    seen = [(*each, by_name[each[0]].call(each[1], **each[2])) for each in views]
    write_arena(server, release / "builds", players, seen=seen, tournament=tournament)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        release = (
            Path(__file__).parent / run("golemistd", "--version", home=scratch).stdout.split()[1]
        )
        release.mkdir()
        shutil.copytree(ROOT / "docs/example-mod", release / "mod")
        write_json(release / "mod/art_and_relic.json", ART_AND_RELIC)
        (release / "bot.txt").write_text(bot_in_the_manual())

        # A certificate from outside keeps a private key out of the recorded database.
        pem = scratch / "tls.pem"
        make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test".split()
        subprocess.run([*make, "-keyout", pem, "-out", pem], check=True, capture_output=True)
        for record in (record_session, record_storage, record_halfway, record_builds):
            flags = [
                "--manual-clock",
                "--dice-seed",
                "1",
                "--tls-certificate",
                pem,
                "--allow-imports",
            ]
            server = Server(scratch / record.__name__, *flags).start()
            try:
                record(server, release)
            finally:
                server.close()


if __name__ == "__main__":
    main()
