"""Whispers, and the other commands with which a line of chat may begin."""

import pytest


def heard(player):
    return [(m["channel"], m.get("to"), m["text"]) for m in player.call("chat.history")["messages"]]


@pytest.mark.parametrize("channel", ["lobby", "room", "team"])
def test_a_whisper_reaches_one_player_from_any_channel(server, channel):
    ada, hal, eve = map(server.player, ["ada", "Hal", "eve"])
    lines = ["/w hal psst", "  /W  HAL  psst", "/msg hal psst", '/whisper "hal" psst']
    for line in lines:
        ada.call("chat.send", channel=channel, text=line)
    ada.call("chat.send", channel=channel, to="hal", text="psst")
    assert heard(ada) == heard(hal) == [("whisper", "Hal", "psst")] * 5
    assert heard(eve) == []


def test_a_line_that_went_wrong_is_said_to_nobody(server):
    ada, hal = server.player("ada"), server.player("hal")
    for line, reason in {
        "/wisper hal psst": "unknown_command",
        "/ w hal psst": "unknown_command",
        "/w hall psst": "no_hearer",
        "/w": "no_hearer",
        "/w hal": "invalid_message",
        "/w ada psst": "not_yourself",
        "/team psst": "not_in_room",
    }.items():
        assert ada.refusal("chat.send", channel="lobby", text=line) == reason
    ada.call("chat.send", channel="lobby", text="//w is a whisper")
    assert heard(hal) == [("lobby", None, "/w is a whisper")]


def test_a_name_with_a_space_is_never_guessed_at(server):
    ada, old_hal = server.player("ada"), server.player("Old Hal")
    ada.call("chat.send", channel="lobby", text="/w old hal one")
    old = server.player("Old")
    assert ada.refusal("chat.send", channel="lobby", text="/w old hal two") == "no_hearer"
    ada.call("chat.send", channel="lobby", text='/w "old hal" three')
    assert [text for *_, text in heard(old_hal)] == ["one", "three"]
    assert heard(old) == []


def test_an_ignored_player_cannot_whisper(server):
    pest, hal = server.player("pest"), server.player("hal")
    hal.call("chat.ignore", name="pest")
    pest.call("chat.send", channel="lobby", text="/w hal boo")
    assert heard(pest) == [("whisper", "hal", "boo")]
    assert heard(hal) == []
