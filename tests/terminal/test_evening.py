"""Coming late, watching, following, pausing and moderating, as a player does them."""

from types import SimpleNamespace

import pytest

from harness.battles import begin, fight
from harness.playing import fight_on_auto, play_plain
from harness.terminal import DOWN, END, ENTER, ESCAPE, golemist
from harness.workshop import champion


@pytest.fixture
def ada(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as terminal:
        terminal.wait_for("▸ Campaign room")
        yield terminal


def choose(terminal, label):
    terminal.wait_for(label)
    terminal.click(*terminal.find(label))
    terminal.send(ENTER)


def test_a_latecomer_watches_talks_to_the_room_and_takes_over_a_golem(ada, server):
    bo = server.player("bo")
    battle = fight(bo)
    choose(ada, "bo · ")
    ada.wait_for("▸ Join the battle now")
    ada.send("w")
    ada.wait_for("Take over")
    ada.send("troom for one more?" + ENTER)
    assert bo.expect("chat.message")["channel"] == "room"
    ada.send("g")
    ada.wait_for("They did not invite you")
    bo.call("chat.send", channel="room", text="come in")
    ada.wait_for("bo: come in")
    bo.call("room.invite", name="ada")
    ada.wait_for("bo lets you in")
    ada.send("g")
    ada.wait_gone("Take over")
    battle.turn_of(SimpleNamespace(name="ada"))
    ada.wait_for("End turn")
    ada.send("d")
    bo.expect("battle.events", lambda update: update["events"][0]["type"] == "acted")
    bo.call("battle.auto", battle=battle.id)
    fight_on_auto(ada)
    ada.wait_for("Victory", "gold")


def test_a_player_in_battle_lets_a_latecomer_in_and_is_told_of_them(ada, server):
    ada.send("c")
    ada.wait_for("Start the battle")
    ada.send("r")
    ada.wait_for("Your turn")
    bo = server.player("bo")
    (room,) = bo.call("room.list")["rooms"]
    bo.call("room.join", room=room["room"])
    ada.wait_for("bo has joined")
    ada.send(ESCAPE)
    choose(ada, "Let bo take over a golem")
    bo.expect("challenge.received")
    bo.call("battle.join", battle=room["battle"])
    ada.wait_for("bo joins the battle, and takes over ")


def test_a_friend_is_followed_from_battle_to_battle_and_spectators_talk(ada, server):
    bo, cy = server.player("bo"), server.player("cy")
    first = fight(bo)
    cy.call("chat.watch", battle=first.id)
    cy.call("chat.send", channel="spectators", battle=first.id, text="go on")
    cy.close()
    ada.send("o")
    ada.wait_for("▸ bo", "f follow")
    ada.send("f")
    ada.wait_for("Watching", "cy (watching): go on")
    ada.send("thello" + ENTER)
    ada.wait_for("ada (watching): hello")
    first.command(bo, "battle.surrender")
    ada.wait_for("Leave")
    begin(bo)
    ada.wait_gone("Leave")
    ada.wait_for("Watching")
    ada.send(ESCAPE)
    ada.wait_for("You no longer follow bo")


def test_a_request_for_a_pause_is_agreed_to_with_one_key(ada, server):
    bo = server.player("bo")
    bo.call("challenge.send", name="ada")
    ada.wait_for("! invitation")
    ada.send("!" + ENTER)
    ada.wait_for("Who watches")
    ada.send("r")
    bo.call("room.ready")
    bo.call("battle.pause", battle=bo.expect("battle.started")["battle"])
    ada.wait_for("bo asks for a pause")
    ada.send("P")
    ada.wait_for("Paused", "Resume")


def test_a_ban_asks_for_how_long_and_a_muted_player_reads_why(ada, new_home, server):
    home = new_home("mod")
    play_plain(home, "join", server.address, "--name", "mod")
    server.host.call("admin.set_role", name="mod", role="moderator")

    def moderate(*lines):
        lines = ["o", "m 1", *lines]
        return play_plain(home, "join", server.address, "--name", "mod", lines=lines).stdout

    moderate("mute", "for an hour", "Spoilers")
    ada.wait_for("muted you for another 60 min. Reason: Spoilers")
    output = moderate("ban", "for a day", "Again")
    assert "Ban ada for how long?" in output and "ada is banned for a day." in output
    assert server.host.call("admin.bans")["bans"][0]["until"] is not None


@pytest.mark.parametrize("hardcore", [False, True])
def test_a_link_leads_into_a_party_and_asks_first_if_that_is_hardcore(home, server, hardcore):
    bo = server.player("bo")
    bo.call("expedition.create", hardcore=hardcore)
    with golemist(home, "join", bo.call("arena.link")["url"], "--name", "ada") as ada:
        if hardcore:
            ada.wait_for("This is hardcore", "▸ Stay at home")
            assert len(bo.call("expedition.get")["members"]) == 1
            ada.send(END + ENTER)
        bo.expect("expedition.updated", lambda view: len(view["members"]) == 2)
        ada.wait_until(lambda screen: "bo" in screen and "Campaign room" not in screen)


def test_a_relic_is_chosen_in_the_room_of_a_gauntlet(home, start_server):
    server = start_server("--allow-imports")
    player = server.player("ada", password="a long password")
    champion(player)
    stages = player.call("content.get")["stages"]
    gauntlet = next(stage["id"] for stage in stages if len(stage["fights"]) > 1)
    fight(player, stage=gauntlet, difficulty="easy").auto_out()
    name = player.call("room.get")["players"][0]["offer"]["options"][0]["name"]
    link = player.call("arena.link")["url"]
    with golemist(home, "join", link, "--name", "ada") as ada:
        ada.wait_for("assword")
        ada.send("a long password" + ENTER)
        ada.wait_for("▸ Choose a relic")
        ada.send(ENTER + ENTER)
        ada.wait_for("None of them", "Pick one with the arrow keys first.")
        ada.send(DOWN)
        ada.wait_for(f"▸ Take {name}")
        ada.send(ENTER)
        ada.wait_gone("Choose a relic")
        ada.wait_for("Your relics", name)
