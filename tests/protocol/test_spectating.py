"""Spectators' talk, following a friend, watching challenges, and a ranked match's silence."""

import pytest

from harness.battles import begin, fight


def texts(client):
    return [line["text"] for line in client.take("chat.message")]


def ranked_match(*players):
    for player in players:
        player.call("ranked.join")
    for player in players:
        player.expect("room.updated", lambda room: room["mode"] == "ranked")
    return begin(*players)


@pytest.fixture
def people(server):
    return [server.player(name) for name in ("ada", "bo", "cy", "di")]


def test_spectators_talk_to_each_other_and_never_to_those_who_fight(people):
    ada, bo, cy, di = people
    battle = fight(ada, bo, mode="versus")
    line = {"channel": "spectators", "battle": battle.id}
    assert cy.refusal("chat.send", text="early", **line) == "not_watching"
    for each in (ada, cy):
        each.call("chat.watch", battle=battle.id)
    cy.call("chat.send", text="bo is open on the left", **line)
    assert [each["text"] for each in di.call("chat.watch", battle=battle.id)["messages"]] == texts(
        cy
    )
    assert texts(ada) == ada.call("chat.watch", battle=battle.id)["messages"] == []
    assert ada.refusal("chat.send", text="what?", **line) == "not_watching"

    battle.command(ada, "battle.surrender")
    cy.call("chat.send", text="told you", **line)
    assert texts(di) == texts(ada) == ["told you"]
    di.call("chat.unwatch", battle=battle.id)
    cy.call("chat.send", text="anyone?", **line)
    assert texts(di) == []


def test_a_tournament_has_a_chat_of_its_own_which_survives_a_restart(server, people):
    ada, bo, cy, _ = people
    first, second = (each.call("tournament.create")["tournament"] for each in (ada, cy))
    for each, tournament in ((ada, first), (bo, first), (cy, second)):
        each.call("chat.watch", tournament=tournament)
    ada.call("chat.send", channel="tournament", tournament=first, text="good luck, all")
    assert (texts(bo), texts(cy)) == (["good luck, all"], [])
    assert cy.refusal("chat.watch", tournament=99) == "unknown_tournament"
    assert cy.refusal("chat.watch") == "invalid_params"
    bo = server.restart(kill=True).rejoin(bo)
    (line,) = bo.call("chat.watch", tournament=first)["messages"]
    assert (line["tournament"], line["text"]) == (first, "good luck, all")


def test_no_text_from_outside_reaches_a_ranked_player(timed_server):
    server = timed_server
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    tournament = cy.call("tournament.create", enter=False)["tournament"]
    ada.call("tournament.watch", tournament=tournament)
    battle = ranked_match(ada, bo)
    for each in (ada, cy):
        each.call("lobby.watch")
        each.call("chat.watch", battle=battle.id)
        each.call("chat.watch", tournament=tournament)
    ada.call("ping")
    since = len(ada.transcript)

    cy.call("chat.send", channel="lobby", text="HINT")
    cy.call("chat.send", channel="spectators", battle=battle.id, text="HINT")
    cy.call("chat.send", channel="tournament", tournament=tournament, text="HINT")
    assert cy.refusal("chat.send", channel="lobby", text="/w ada HINT") == "in_match"
    named = server.player("HINT")
    named.call("tournament.join", tournament=tournament)
    named.call("room.create", mode="versus")
    assert named.refusal("room.invite", name="ada") == "in_match"
    assert named.refusal("challenge.send", name="ada") == "in_match"
    assert named.refusal("ranked.join", friend="ada") == "in_match"
    server.host.call("admin.mute", name="ada", reason="HINT")
    server.host.call("admin.set_role", name="cy", role="moderator")
    cy.call("admin.announce", text="HINT")
    assert named.expect("server.announcement")["text"] == "HINT"
    server.host.call("admin.announce", text="closing soon")
    assert ada.expect("server.announcement")["text"] == "closing soon"
    assert ada.refusal("chat.send", channel="room", text="hello") == "muted"
    server.advance(1000)
    ada.call("chat.history")
    ada.call("chat.watch", battle=battle.id)
    ada.call("chat.watch", tournament=tournament)
    bo.call("chat.send", channel="room", text="good luck")
    assert texts(ada) == ["good luck"]
    assert "HINT" not in str(ada.transcript[since:])

    battle.command(ada, "battle.surrender")
    server.advance(1000)
    assert not ada.expect("lobby.updated")["complete"]
    assert ada.call("chat.history")["messages"][0]["text"] == "HINT"


def test_a_follower_is_told_of_each_battle_that_they_may_watch(people):
    ada, _, cy, _ = people

    def followed_into(**options):
        battle = fight(ada, **options)
        battle.command(ada, "battle.surrender")
        return cy.take("battle.followed") == [{"name": "ada", "battle": battle.id}]

    running = fight(ada)
    cy.call("battle.follow", name="ADA")
    assert cy.take("battle.followed") == [{"name": "ada", "battle": running.id}]
    running.command(ada, "battle.surrender")
    assert followed_into()
    assert not followed_into(private=True)
    assert followed_into(private=True, watchable=True)
    ada.call("chat.ignore", name="cy")
    assert not followed_into()
    ada.call("chat.ignore", name="cy", ignored=False)
    cy.call("battle.unfollow", name="ada")
    assert not followed_into()


def test_a_challenge_can_be_watched_but_not_joined_unless_it_is_made_private(people):
    ada, bo, cy, _ = people
    room = ada.call("challenge.send", name="bo")["room"]
    bo.call("room.join", room=room)
    assert cy.call("room.list")["rooms"] == []
    battle = begin(ada, bo)
    (listed,) = cy.call("room.list")["rooms"]
    assert (listed["battle"], listed["free_seats"], listed["private"]) == (battle.id, 0, True)
    seen = {each["name"]: each["battle"] for each in cy.call("lobby.players")["players"]}
    assert seen["ada"] == cy.call("battle.watch", battle=battle.id)["battle"]
    assert cy.refusal("room.join", room=room) == "unknown_room"
    battle.command(ada, "battle.surrender")

    ada.call("room.configure", watchable=False)
    rematch = begin(ada, bo)
    assert cy.call("room.list")["rooms"] == []
    assert cy.refusal("battle.watch", battle=rematch.id) == "unknown_battle"
    assert [each["battle"] for each in cy.call("replay.list")["replays"]] == [battle.id]
