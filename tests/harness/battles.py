"""Gathers protocol clients in a room, and plays their battle knowing only `open` and options."""


def gather(host, *others, mode="campaign", **options):
    """Puts the clients in a new room, and returns its id."""
    room = host.call("room.create", mode=mode, **options)["room"]
    for other in others:
        other.call("room.join", room=room)
    return room


def begin(*players):
    """Makes the players of one room ready, and returns their battle."""
    for player in players:
        player.take("battle.started")
        player.call("room.ready")
    states = [player.expect("battle.started") for player in players]
    return Battle(states[0], *players)


def fight(*players, **options):
    gather(*players, **options)
    return begin(*players)


def events_of(updates, kind):
    return [event for update in updates for event in update["events"] if event["type"] == kind]


class Battle:
    """Follows a battle through the first player's connection."""

    def __init__(self, state, *players):
        self.start = state
        self.id = state["battle"]
        self.players = {player.name: player for player in players}
        self.eyes = players[0]
        self.latest = state  # has `seq`, `open` and `result`
        self.updates = []

    @property
    def result(self):
        return self.latest["result"]

    def state(self):
        return self.eyes.call("battle.state", battle=self.id)

    def next_update(self):
        update = self.eyes.expect("battle.events", lambda each: each["battle"] == self.id)
        assert update["seq"] == self.latest["seq"] + 1
        self.latest = update
        self.updates.append(update)
        return update

    def wait_until(self, condition):
        while not condition():
            self.next_update()

    def command(self, player, method, **params):
        """Sends a command that must be accepted, and follows the battle up to its events."""
        seq = player.call(method, **{"battle": self.id, **params})["seq"]
        self.wait_until(lambda: self.latest["seq"] >= seq)
        return self.latest

    def wait_for_people(self):
        """Lets the AI play. Returns the open entries of people; none once the battle is over."""
        self.wait_until(
            lambda: self.result
            or (self.latest["open"] and all(entry["owner"] for entry in self.latest["open"]))
        )
        return self.latest["open"]

    def order(self, entry, method, **params):
        player = self.players[entry["owner"]]
        return self.command(player, method, unit=entry["unit"], step=entry["step"], **params)

    def turn_of(self, player):
        """Passes the others' turns until one of the player's golems is open; returns its entry."""
        while True:
            entries = self.wait_for_people()
            assert entries, f"the battle ended before {player.name}'s turn"
            for entry in entries:
                if entry["owner"] == player.name:
                    return entry
            self.order(entries[0], "battle.end_turn")

    def options(self, entry):
        player = self.players[entry["owner"]]
        return player.call("battle.options", battle=self.id, unit=entry["unit"])["options"]

    def play_one(self):
        """Gives one sensible order, unless the battle is over."""
        entries = self.wait_for_people()
        if entries:
            option = _choose(self.options(entries[0]), self.state()["units"], entries[0]["unit"])
            self.command(self.players[entries[0]["owner"]], option["method"], **option["params"])

    def play_out(self):
        while not self.result:
            self.play_one()
        return self.result

    def auto_out(self, *players):
        """Has the AI finish the battle for these players, by default for all. Where the AI may
        not play for them, they play it out themselves."""
        if self.start["match"]["mode"] in ("ranked", "tournament"):
            return self.play_out()
        for player in players or self.players.values():
            response = player.response(player.send("battle.auto", battle=self.id))
            assert "result" in response or response["error"]["data"]["reason"] == "battle_over"
        self.wait_until(lambda: self.result)
        return self.result

    def reward(self, player):
        return next(each for each in self.result["rewards"] if each["name"] == player.name)


def _choose(options, units, own):
    """The hardest hit on a foe; else a step towards one; else the end of the turn."""
    me = units[own]
    foes = [(u["x"], u["y"]) for u in units if u["side"] != me["side"] and u["hp"] > 0]

    def distance(tile):
        return min(abs(tile["x"] - x) + abs(tile["y"] - y) for x, y in foes)

    hits = [
        option
        for option in options
        if "max" in option.get("forecast", {})
        and "target" in option["params"]
        and distance(option["params"]["target"]) == 0
    ]
    if hits:
        return max(hits, key=lambda option: option["forecast"]["max"])
    moves = [option for option in options if option["method"] == "battle.move"]
    closer = [option for option in moves if distance(option["params"]["to"]) < distance(me)]
    if closer:
        return min(closer, key=lambda option: distance(option["params"]["to"]))
    return next(option for option in options if option["method"] == "battle.end_turn")
