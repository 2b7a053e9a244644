"""From a link to a won battle."""

import time

import pytest

from harness.battles import gather
from harness.bots import Bot
from harness.browser import (
    DESKTOP,
    PHONE,
    Browser,
    arrive,
    beside,
    press_in_battle,
    watch_to_the_end,
)
from harness.programs import wait_until
from harness.terminal import ENTER, golemist

COUNT_REQUESTS = """() => {
    const send = WebSocket.prototype.send;
    window.requests = [];
    WebSocket.prototype.send = function (text) {
        if (JSON.parse(text).method !== "ping") requests.push(JSON.parse(text).method);
        return send.call(this, text);
    };
}"""


def wait_for_turn(tab):
    tab.wait_until(lambda: "Your turn" in tab.title() and tab.find("End turn"), "a turn")
    tab.wait_until(lambda: tab.find("", ".member.is-acting") or tab.pointer == "touch")
    tab.type("~")  # no key of the game's, but any skips the animations


def acting_unit(tab, client, battle):
    name = tab.run("() => document.querySelector('.commands h2 span').textContent")
    units = client.call("battle.state", battle=battle)["units"]
    return next(unit for unit in units if unit["name"] == name)


def point_at(tab, x, y):
    """A mouse hovers, and a finger taps."""
    tab.act([tab.tile_in_sight(x, y), *(["down", "up"] if tab.pointer == "touch" else [])])


@pytest.mark.parametrize(
    "kind, size", [("chromium", DESKTOP), ("firefox", DESKTOP), ("chromium", PHONE)], ids=str
)
def test_a_link_and_a_name_lead_to_a_won_battle(start_server, tmp_path, kind, size):
    server = start_server("--invite-only", "--dice-seed", 7)
    host = server.player("hal", invite=server.host.call("admin.invite")["code"])
    server.host.call("admin.set_role", name="hal", role="moderator")
    gather(host)
    with Browser(tmp_path / "browser", kind) as browser:
        ada = arrive(browser.tab(size, touch=size == PHONE), host.call("arena.link")["url"], "ada")
        ada.wait_for("hal's room")
        assert "invite" not in ada.run("() => location.href")
        host.call("room.ready")
        ada.choose("Ready")
        battle = host.expect("battle.started")["battle"]
        host.call("battle.auto", battle=battle)
        wait_for_turn(ada)

        unit = acting_unit(ada, host, battle)
        own = beside(server, ada)
        index = host.call("battle.state", battle=battle)["units"].index(unit)
        options = own.call("battle.options", battle=battle, unit=index)["options"]
        moves = [each["params"]["to"] for each in options if each["method"] == "battle.move"]
        to = min(moves, key=lambda tile: (tile["x"], tile["y"]))
        ada.run(COUNT_REQUESTS)
        point_at(ada, **to)
        ada.wait_for(f"Move → {chr(ord('A') + to['x'])}{to['y'] + 1}")
        assert ada.run("() => requests") == []
        ada.act([ada.tile(**to), "down", "up"])
        wait_until(
            lambda: to.items() <= host.call("battle.state", battle=battle)["units"][index].items()
        )
        assert ada.run("() => requests") == ["battle.move"]

        press_in_battle(ada, "Auto")
        watch_to_the_end(ada)
        ada.wait_for("Victory")
        assert own.call("campaign.get")["stages"][0]["cleared"]


def test_a_browser_a_terminal_and_a_bot_win_together_across_a_crash(arena, ada, tmp_path):
    ada.choose("Campaign room")
    ada.press("Invite a friend")
    link = ada.wait_until(
        lambda: ada.run("() => document.querySelector('.poster .ink.key')?.textContent")
    )
    ada.press("Back")
    with golemist(tmp_path / "bo", "join", link, "--name", "bo") as bo, Bot(
        arena, "--room", 1, "--name", "cy"
    ) as bot:
        bo.wait_for("ada's room", "cy")
        bo.send("r")
        ada.choose("Ready")
        bo.wait_for("Round 1")
        ada.wait_for("Round 1")

        arena.kill()
        ada.wait_for("Reconnecting")
        bo.wait_for("Reconnecting")
        arena.start(same_port=True)
        ada.wait_gone("Reconnecting")
        bo.wait_gone("Reconnecting")

        bo.send("z")
        press_in_battle(ada, "Auto")
        ada.wait_until(lambda: bo.pump() or ada.type("~") or ada.find("Continue"))
        watch_to_the_end(ada)
        ada.wait_for("Victory")
        bo.wait_for("Continue")
        bo.send(ENTER)
        bo.wait_for("Victory", "Spoils")
        assert "won" in bot.wait()[-1]


def test_the_keys_are_the_terminals_and_there_is_sound(arena, ada):
    ada.run(
        """() => {
        const start = AudioBufferSourceNode.prototype.start;
        window.loudest = 0;
        AudioBufferSourceNode.prototype.start = function (...when) {
            loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), loudest);
            return start.apply(this, when);
        };
    }"""
    )
    ada.type("c")
    ada.wait_for("Start the battle")
    ada.type("r")
    wait_for_turn(ada)
    ada.type("m")
    ada.wait_for("Move →")
    assert ada.run("() => document.activeElement.matches('.row.is-current')")
    ada.type("q?")
    ada.wait_for("Pinch or scroll")
    assert 0.01 < ada.run("() => loudest") <= 1


def test_a_mouse_points_at_a_choice_by_moving_and_not_by_lying_there(arena, ada):
    def current():
        return ada.run("() => document.querySelector('.row.is-current').textContent")

    ada.choose("Campaign room")
    ada.choose("Start the battle")
    wait_for_turn(ada)
    ada.act([(1, 1)])
    ada.type("m")
    ada.wait_for("Move →")
    suggested = current()
    ada.act([ada.find("Keep away")])
    assert suggested != current() == "Keep away"
    ada.type("qm")
    time.sleep(0.3)  # a browser looks again, a little later, at what is under its mouse
    assert current() == suggested


def test_a_pinch_zooms_and_a_drag_pans_and_neither_gives_an_order(arena, browser):
    ada = arrive(browser.tab(PHONE, touch=True), f"http://{arena.address}/", "ada")
    ada.choose("Campaign room")
    ada.choose("Start the battle")
    wait_for_turn(ada)
    ada.run(COUNT_REQUESTS)

    def side():
        return ada.tile(1, 0)[0] - ada.tile(0, 0)[0]

    before, (x, y) = side(), ada.tile(5, 3)
    ada.act([(x - 20, y), "down", (x - 50, y), "up"], [(x + 20, y), "down", (x + 50, y), "up"])
    assert side() > max(2 * before, 44)
    x, y = ada.tile(5, 3)
    ada.act([(x, y), "down", (x + 40, y), "up"])
    assert ada.tile(5, 3)[0] == pytest.approx(x + 40, abs=2)
    assert ada.run("() => requests") == []


def test_a_phone_is_shown_what_its_room_says(arena, browser):
    host = arena.player("hal")
    gather(host)
    ada = arrive(browser.tab(PHONE, touch=True), host.call("arena.link")["url"], "ada")
    ada.wait_for("hal's room")
    host.call("chat.send", channel="room", text="go left")
    notice = "() => document.getElementById('notice').textContent"
    ada.wait_until(lambda: ada.run(notice) == "hal: go left")


def test_the_lobby_leads_back_to_the_players_own_room(arena, ada):
    ada.choose("Campaign room")
    ada.wait_for("Start the battle")
    ada.type("q")
    ada.press("ada", ".row")
    ada.press("Go back")
    ada.wait_for("Start the battle")
