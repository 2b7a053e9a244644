"""Chat: who hears what, ignoring, muting, and floods."""

import pytest


def heard(client):
    return [(line["channel"], line["from"], line["text"]) for line in client.take("chat.message")]


def recalled(client):
    return [line["text"] for line in client.call("chat.history")["messages"]]


def lobby_players(server, *names):
    players = [server.player(name) for name in names]
    for player in players:
        player.call("lobby.watch")
    return players


@pytest.fixture
def match(server):
    """ada and bo against cy, in a room that has not started."""
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    room = ada.call("room.create", mode="versus", seats=3, turn_seconds=0)["room"]
    bo.call("room.join", room=room, side=0)
    cy.call("room.join", room=room, side=1)
    return room, ada, bo, cy


def test_the_lobby_hears_a_line_once_and_others_do_not(server):
    ada, bo = lobby_players(server, "ada", "bo")
    cy = server.player("cy")
    ada.call("chat.send", channel="lobby", text="  hello   石 ", key="k")
    ada.call("chat.send", channel="lobby", text="  hello   石 ", key="k")
    assert heard(ada) == heard(bo) == [("lobby", "ada", "hello 石")]
    assert heard(cy) == []
    assert recalled(cy) == ["hello 石"]


def test_team_chat_reaches_no_opponent_or_spectator(server, match):
    room, ada, bo, cy = match
    for player in (ada, bo, cy):
        player.call("room.ready")
    battle = ada.expect("battle.started")["battle"]
    spectator, latecomer = lobby_players(server, "di", "ed")
    spectator.call("battle.watch", battle=battle)
    latecomer.call("room.join", room=room, side=0)

    ada.call("chat.send", channel="team", text="flank left")
    ada.call("chat.send", channel="room", text="good luck")

    assert heard(bo) == [("team", "ada", "flank left"), ("room", "ada", "good luck")]
    assert heard(cy) == heard(latecomer) == [("room", "ada", "good luck")]
    assert heard(spectator) == recalled(spectator) == []
    assert recalled(cy) == ["good luck"]
    assert latecomer.refusal("chat.send", channel="team", text="psst") == "not_on_a_team"
    assert spectator.refusal("chat.send", channel="room", text="psst") == "not_in_room"


def test_an_expedition_party_is_a_room(server):
    ada, bo, cy = lobby_players(server, "ada", "bo", "cy")
    bo.call("expedition.join", expedition=ada.call("expedition.create")["expedition"])
    ada.call("chat.send", channel="room", text="deeper?")
    assert heard(bo) == [("room", "ada", "deeper?")]
    assert heard(cy) == []


def test_changing_sides_reveals_no_earlier_team_chat(match):
    room, ada, _, cy = match
    ada.call("chat.send", channel="team", text="our plan")
    cy.call("room.join", room=room, side=0)
    assert recalled(cy) == []


def test_a_player_whose_line_dropped_reads_what_was_said_meanwhile(server, match):
    _, ada, bo, _ = match
    bo.close()
    ada.call("chat.send", channel="team", text="still there?")
    assert recalled(server.rejoin(bo)) == ["still there?"]


def test_history_keeps_the_latest_fifty_lines_in_order(server):
    ada = server.player("ada")
    for number in range(60):
        ada.call("chat.send", channel="lobby", text=str(number))
    assert recalled(ada) == [str(number) for number in range(10, 60)]


@pytest.mark.parametrize("text", ["", "  ", "a\x1b[2Jb", "two\nlines", "\u202eevil", "x" * 201])
def test_a_line_that_is_empty_long_or_holds_controls_is_refused(server, text):
    ada, bo = lobby_players(server, "ada", "bo")
    assert ada.refusal("chat.send", channel="lobby", text=text) == "invalid_message"
    assert heard(bo) == []


def test_ignoring_hides_chat_and_challenges_and_survives_a_restart(server):
    ada, pest = server.player("ada"), server.player("Pest")
    assert ada.call("chat.ignore", name="pest") == {"ignored": ["Pest"]}
    server.restart(kill=True)
    ada, pest = server.rejoin(ada), server.rejoin(pest)
    ada.call("lobby.watch")

    pest.call("chat.send", channel="lobby", text="boo")
    pest.call("challenge.send", name="ada")
    assert heard(ada) == recalled(ada) == ada.take("challenge.received") == []

    assert ada.call("chat.ignore", name="pest", ignored=False) == {"ignored": []}
    pest.call("chat.send", channel="lobby", text="sorry")
    assert heard(ada) == [("lobby", "Pest", "sorry")]


def test_only_another_real_player_can_be_ignored(server):
    ada = server.player("ada")
    server.player("bo")
    assert ada.refusal("chat.ignore", name="ada") == "not_yourself"
    assert ada.refusal("chat.ignore", name="nobody") == "unknown_player"
    ada.call("chat.ignore", name="bo")
    server.host.call("admin.delete_account", name="bo")
    assert ada.call("chat.ignored") == {"ignored": []}


def test_a_mute_takes_effect_at_once_survives_a_restart_and_ends(timed_server):
    pest = timed_server.player("pest")
    timed_server.host.call("admin.mute", name="pest", minutes=5)
    assert pest.refusal("chat.send", channel="lobby", text="boo") == "muted"
    timed_server.restart(kill=True)
    pest = timed_server.rejoin(pest)
    wait_ms = pest.error("chat.send", channel="lobby", text="boo")["data"]["retry_after_ms"]
    timed_server.advance(wait_ms)
    pest.call("chat.send", channel="lobby", text="hello again")


def test_a_muted_player_is_told_why_at_once_and_whenever_they_speak(timed_server):
    pest = timed_server.player("pest")
    timed_server.host.call("admin.mute", name="pest", minutes=3 * 24 * 60, reason="Spoilers")
    told = "A moderator has muted you for another 3 days. Reason: Spoilers"
    assert pest.expect("chat.muted")["message"] == told
    pest = timed_server.restart(kill=True).rejoin(pest)
    assert pest.error("chat.send", channel="lobby", text="boo")["message"] == told
    timed_server.host.call("admin.unmute", name="pest")
    assert pest.expect("chat.muted")["seconds"] == 0


def test_the_last_lines_survive_a_crash_for_those_who_heard_them_but_whispers_do_not(server, match):
    _, ada, bo, cy = match
    for number in range(55):
        ada.call("chat.send", channel="lobby", text=str(number))
    ada.call("chat.send", channel="team", text="our plan")
    ada.call("chat.send", channel="lobby", text="/w bo a secret")
    server.restart(kill=True)
    lobby = [str(number) for number in range(5, 55)]
    bo, cy = server.rejoin(bo), server.rejoin(cy)
    assert (recalled(bo), recalled(cy)) == (lobby + ["our plan"], lobby)
    assert server.query("SELECT count(*) FROM chat_lines") == [(51,)]

    bo.call("chat.send", channel="lobby", text="back")
    assert recalled(bo)[-2:] == ["our plan", "back"]
    server.host.call("admin.delete_account", name="ada")
    assert recalled(bo) == ["back"]
    assert server.query("SELECT count(*) FROM chat_lines") == [(1,)]


def test_a_flood_is_told_when_to_try_again(start_server):
    server = start_server("--manual-clock", trust=False)
    pest = server.player("pest")
    sent = [pest.send("chat.send", channel="lobby", text="spam") for _ in range(30)]
    errors = [reply["error"]["data"] for reply in map(pest.response, sent) if "error" in reply]
    assert len(errors) >= 10
    assert {error["reason"] for error in errors} == {"rate_limited"}
    assert 0 < errors[-1]["retry_after_ms"] <= 2000
