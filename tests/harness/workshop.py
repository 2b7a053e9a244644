"""Gives a test's player progress without the battles, by editing and importing their export."""

from harness.playing import logins, play_plain


def by_name(golemist, name):
    return next(golem for golem in golemist["golems"] if golem["name"] == name)


def second_login(server, home, name):
    """A protocol client on an account that the player in `home` made, beside their own seat."""
    client = server.connect()
    arena = client.call("hello", protocol=1)["arena"]
    client.login(token=logins(home)[arena]["logins"][name], seat=False)
    return client


def play(arena, home, *lines):
    """Types the lines as ada in `golemist --plain`, and returns what it shows."""
    played = play_plain(home, "join", arena.address, "--name", "ada", lines=lines)
    assert played.returncode == 0, played.stderr
    return played.stdout


def advanced(export, gold=None, jp=0, level=1, stages=()):
    """The export with this gold and these wins, and each golem at this level with this much JP."""
    export["gold"] = export["gold"] if gold is None else gold
    export["battles"] = len(stages)
    export["tags"] += [f"cleared_{stage}" for stage in stages]
    for golem in export["golems"]:
        golem["level"] = level
        golem["jobs"][golem["job"]]["jp_earned"] = jp
    return export


def advance(player, **progress):
    """Takes the arguments of `advanced`. The server needs --allow-imports."""
    export = advanced(player.call("golemist.export"), **progress)
    return player.call("golemist.import", export=export)


def champion(player, stages=None, gold=10000, **kael):
    """Gives the player that many campaign wins (by default all), and Kael these members."""
    won = [stage["stage"] for stage in player.call("campaign.get")["stages"]][:stages]
    export = advanced(player.call("golemist.export"), gold=gold, level=30, stages=won)
    export["golems"][0].update(kael)
    return player.call("golemist.import", export=export)
