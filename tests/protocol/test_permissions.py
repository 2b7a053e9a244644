"""Every method, called by everyone who is not the owner, and aimed at the owner's things.

The owner is in a private battle with a teammate against an opponent, has one of their golems open,
and organises a tournament. A spectator was invited to watch; an outsider and a moderator were not.
A stranger has not logged in.
"""

import dataclasses

import pytest

from harness.battles import begin

ROLES = ("stranger", "outsider", "moderator", "spectator", "teammate", "opponent")

OK = "accepted"
# The method concerns the caller's own things: whatever the rules then say, it is not the gate's no.
OWN = "own business"
GATE_REFUSALS = {"not_logged_in", "forbidden", "invalid_params", "method_not_found"}


@dataclasses.dataclass
class Row:
    outcomes: tuple
    params: dict
    # Who may thereby change what the owner has: by ending the battle, or as a moderator.
    reaches_owner: tuple = ()


def row(everyone, reaches_owner=(), stranger="not_logged_in", params=None, **others):
    """`others` may name a role, or "players" for the two in the battle."""
    players = others.get("players", everyone)
    usual = {"stranger": stranger, "teammate": players, "opponent": players}
    outcomes = tuple(others.get(role, usual.get(role, everyone)) for role in ROLES)
    return Row(outcomes, params or {}, reaches_owner)


def anyone(outcome=OK, **params):
    return row(outcome, stranger=outcome, params=params)


def own(**params):
    return row(OWN, params=params)


def player(outcome=OK, **params):
    return row(outcome, params=params)


def moderator(outcome=OK, **params):
    return row("forbidden", ("moderator",), moderator=outcome, params=params)


def host(**params):
    return row("forbidden", params=params)


def in_battle(spectator, teammate, opponent, reaches_owner=(), **params):
    """To those who were not invited, a private battle does not exist."""
    outcomes = {"spectator": spectator, "teammate": teammate, "opponent": opponent}
    return row("unknown_battle", reaches_owner, params={"battle": "$battle", **params}, **outcomes)


def order(**params):
    return in_battle(*["not_your_unit"] * 3, unit="$unit", step="$step", **params)


def in_room(players, **params):
    return row("not_in_room", players=players, params=params)


TILE = {"x": 1, "y": 1}
TOURNAMENT = {"tournament": "$tournament"}

TABLE = {
    "hello": anyone(protocol=1),
    "ping": anyone(),
    "rpc.discover": anyone(),
    "content.get": anyone(),
    "arena.link": player(),
    "arena.link_owner": anyone(),
    "account.create": anyone("name_taken", name="owner"),
    "account.login": anyone("no_password", name="owner", password="a guess"),
    "account.login_code": own(),
    "account.logout": own(),
    "account.set_password": own(password="a long password"),
    "account.delete": row(OK, players="in_battle"),
    "admin.unlock": anyone("wrong_secret", secret="a guess"),
    "admin.status": host(),
    "admin.open": host(listen="127.0.0.1:0"),
    "admin.close": host(),
    "admin.set_internet": host(open=False),
    "admin.reload": host(),
    "admin.stop": host(),
    "admin.set_invite_only": host(invite_only=True),
    "admin.revoke_invites": host(),
    "admin.set_role": host(name="owner", role="moderator"),
    "admin.reset_password": host(name="owner"),
    "admin.login_code": host(name="owner"),
    "admin.delete_account": host(name="owner"),
    "admin.advance_clock": host(milliseconds=1),
    "admin.players": moderator(),
    "admin.announce": moderator(text="hello"),
    "admin.kick": moderator(name="owner"),
    "admin.ban": moderator(name="owner"),
    "admin.unban": moderator("not_banned", name="owner"),
    "admin.bans": moderator(),
    "admin.mute": moderator(name="owner"),
    "admin.unmute": moderator(name="owner"),
    "admin.log": moderator(),
    "admin.invite": moderator(),
    "battle.state": in_battle(OK, OK, OK),
    "battle.status": in_battle(OK, OK, OK),
    "battle.watch": in_battle(OK, OK, OK),
    "battle.hint": in_battle("not_in_battle", OWN, OWN),
    "battle.options": in_battle(OK, OK, OK, unit="$unit"),
    "battle.unwatch": player(battle="$battle"),
    "battle.move": order(to=TILE),
    "battle.act": order(action="defend"),
    "battle.end_turn": order(),
    "battle.undo": order(),
    "battle.hand_over": in_battle("not_in_battle", *["not_your_unit"] * 2, unit="$unit", to=None),
    "battle.auto": in_battle("not_in_battle", "no_change", "no_change", auto=False),
    "battle.surrender": in_battle("not_in_battle", OK, OK, reaches_owner=("opponent",)),
    "battle.pause": in_battle("not_in_battle", OK, OK),
    "battle.join": in_battle("not_in_room", "wrong_mode", "wrong_mode"),
    "battle.follow": player(name="owner"),
    "battle.unfollow": player(name="owner"),
    "battle.ping": in_battle("not_in_battle", OK, OK, tile=TILE),
    "replay.get": in_battle(*["battle_not_over"] * 3),
    "replay.star": in_battle(*["battle_not_over"] * 3),
    "replay.list": player(name="owner"),
    "room.create": row(OK, players="in_battle", params={"mode": "campaign"}),
    "room.list": player(),
    "room.get": in_room(OK),
    "room.join": row("unknown_room", spectator=OK, players=OWN, params={"room": "$room"}),
    "room.configure": in_room("not_host", pace="sides"),
    "room.add_ai": in_room("not_host"),
    "room.remove": in_room("not_host", name="owner"),
    "room.bring": in_room(OWN, golems=[]),
    "room.pick": in_room("in_battle"),
    "room.ready": in_room(OWN),
    "room.invite": in_room(OK, name="outsider"),
    "room.leave": row(OWN, reaches_owner=("opponent",)),
    "chat.send": in_room(OK, channel="team", text="hello"),
    "chat.history": player(),
    "chat.watch": in_battle(OK, OK, OK),
    "chat.unwatch": player(battle="$battle"),
    "chat.ignore": player(name="owner"),
    "chat.ignored": player(),
    "lobby.watch": player(),
    "lobby.unwatch": player(),
    "lobby.players": player(),
    "challenge.send": own(name="owner"),
    "challenge.decline": row("unknown_room", spectator=OK, players=OWN, params={"room": "$room"}),
    "ranked.join": row(OK, players="in_battle", params={"friend": "owner"}),
    "ranked.leave": own(),
    "ladder.get": player(),
    "ladder.profile": player(name="owner"),
    "tournament.create": own(),
    "tournament.list": player(),
    "tournament.get": player(**TOURNAMENT),
    "tournament.watch": player(**TOURNAMENT),
    "tournament.unwatch": player(**TOURNAMENT),
    "tournament.join": player(**TOURNAMENT),
    "tournament.leave": player("not_entered", **TOURNAMENT),
    "tournament.start": row("not_organiser", moderator="too_few_players", params=TOURNAMENT),
    "tournament.cancel": row(
        "not_organiser", moderator=OK, spectator=OWN, players=OWN, params=TOURNAMENT
    ),
    # Golems are numbered within a Golemist, so the owner's number names one of the caller's own.
    "golemist.get": player(),
    "golemist.export": player(),
    "golemist.import": own(export={}),
    "campaign.get": player(),
    "party.set": own(golems=["$golem"]),
    "foundry.list": player(),
    "foundry.forge": own(form="clay"),
    "foundry.scrap": own(golem="$golem"),
    "golem.options": own(golem="$golem"),
    "golem.rename": own(golem="$golem", name="Mine"),
    "golem.set_job": own(golem="$golem", job="brawler"),
    "golem.learn": own(golem="$golem", ability="gust"),
    "golem.equip": own(golem="$golem", ring="any"),
    "golem.unequip": own(golem="$golem", slot=0),
    "shop.list": own(golem="$golem"),
    "shop.buy": own(item="weapon", golem="$golem"),
    "shop.sell": own(item="potion"),
    "golem.retire": own(golem="$golem"),
    "golem.set_oil": own(golem=1),
    "loadout.options": own(golem=1),
    "loadout.set": own(golem=1, weapon=None),
    "loadout.save": own(golem=1, name="Mine"),
    "loadout.use": own(golem=1, name="Mine"),
    "loadout.delete": own(golem=1, name="Mine"),
    "team.get": player(),
    "team.set": own(text="Clay Warden. Clay Warden. Clay Warden."),
    "practice.start": own(golem=1, job="none_such"),
    "golem.restore": own(golem="$golem"),
    "estate.get": player(),
    "hall.list": player(),
    "guild.list": player(),
    "errand.list": own(),
    "errand.start": own(golem="$golem", errand="any"),
    "errand.stop": own(golem="$golem"),
    "perk.list": player(),
    "perk.learn": own(perk="any"),
    "perk.reset": own(),
    "upgrade.list": player(),
    "upgrade.buy": own(upgrade="any"),
    "expedition.create": row(OK, players="in_battle"),
    "expedition.list": player(),
    "expedition.join": own(expedition=1),
    "expedition.start": player("not_on_expedition"),
    "expedition.get": own(),
    "expedition.move": player("not_on_expedition", to=TILE),
    "expedition.choose": player("not_on_expedition", choice="fight"),
    "expedition.use": player("not_on_expedition", item="potion", golem="$golem"),
    "expedition.leave": player("not_on_expedition"),
    "expedition.step": own(depth=1, place="0" * 32),
    "expedition.search": own(),
    "expedition.fight": own(),
    "expedition.journal": player(),
    "expedition.note_weakness": own(enemy="frost_imp", element="ice"),
    "expedition.board": player(),
    "expedition.daily": player(),
    "expedition.pick": player("not_on_expedition"),
}


class Scene:
    def __init__(self, server):
        self.owner = owner = server.player("owner")
        self.cast = {role: server.player(role) for role in ROLES[1:]}
        self.cast["stranger"] = server.connect()
        server.host.call("admin.set_role", name="moderator", role="moderator")
        tournament = owner.call("tournament.create", enter=False)["tournament"]

        room = owner.call("room.create", mode="versus", private=True, seats=3, turn_seconds=0)[
            "room"
        ]
        for role in ("teammate", "opponent", "spectator"):
            owner.call("room.invite", name=role)
        self.cast["teammate"].call("room.join", room=room, side=0)
        self.cast["opponent"].call("room.join", room=room, side=1)
        battle = begin(owner, self.cast["teammate"], self.cast["opponent"])
        turn = battle.turn_of(owner)
        self.cast["spectator"].call("battle.watch", battle=battle.id)

        golem = owner.call("golemist.get")["golems"][0]["id"]
        self.values = {**turn, "battle": battle.id, "room": room, "tournament": tournament}
        self.values["golem"] = golem

    def fill(self, value):
        if isinstance(value, dict):
            return {key: self.fill(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.fill(each) for each in value]
        return self.values[value[1:]] if isinstance(value, str) and value[0] == "$" else value

    def belongings(self):
        """The owner's Golemist and golems on the field. Asking fails if they are logged out."""
        state = self.owner.call("battle.state", battle=self.values["battle"])
        units = [unit for unit in state["units"] if unit["owner"] == "owner"]
        return self.owner.call("golemist.get"), units, state["result"]

    def outcome(self, role, method, params):
        caller = self.cast[role]
        response = caller.response(caller.send(method, **self.fill(params)))
        return response["error"]["data"]["reason"] if "error" in response else OK


def test_every_method_has_a_row(server):
    assert sorted(server.contract.methods) == sorted(TABLE)


@pytest.mark.parametrize("method", TABLE)
def test_each_role_gets_its_answer_and_the_owner_is_untouched(timed_server, method):
    scene, rule = Scene(timed_server), TABLE[method]
    before = scene.belongings()
    for role, expected in zip(ROLES, rule.outcomes):
        outcome = scene.outcome(role, method, rule.params)
        assert outcome == expected or (expected == OWN and outcome not in GATE_REFUSALS), role
        if role in rule.reaches_owner:
            before = None
        assert before is None or scene.belongings() == before, role
