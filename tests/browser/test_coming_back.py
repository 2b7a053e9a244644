"""Reloads, tabs, links, upgrades and cleared storage."""

import json
import shutil

from harness.battles import fight
from harness.browser import arrive, beside
from harness.programs import program, wait_until
from harness.workshop import advanced


def start_battle(tab):
    tab.choose("Campaign room")
    tab.choose("Start the battle")
    tab.wait_for("End turn")


def test_a_reload_and_a_second_tab_take_the_seat_in_mid_battle(arena, browser, ada):
    start_battle(ada)
    ada.reload()
    ada.wait_for("End turn")
    second = browser.tab().open(f"http://{arena.address}/")
    second.wait_for("End turn")
    ada.choose("Play here again")
    ada.wait_for("End turn")
    second.wait_for("logged in somewhere else")


def test_back_and_reload_do_what_they_do_elsewhere(ada):
    def go_back():
        ada.run("() => history.back()")

    ada.press("Shop")
    ada.wait_for("Outfit the party")
    ada.press("Golems")
    ada.press("Change job")
    ada.wait_for("Tier 1")
    go_back()
    ada.wait_gone("Tier 1")
    ada.wait_for("Change job")
    go_back()
    ada.wait_for("Outfit the party")
    ada.reload()
    ada.wait_for("Outfit the party")
    go_back()
    ada.wait_for("Campaign room")


def test_links_lead_to_a_battle_and_to_a_moment_of_its_replay(arena, browser):
    bo = arena.player("bo")
    battle = fight(bo)
    ada = arrive(browser.tab(), bo.call("arena.link", watch=battle.id)["url"], "ada")
    ada.wait_for("Watching", "Round 1")
    battle.auto_out()
    ada.press("Leave", ".row")
    ada.wait_for("Campaign room")
    ada.run(
        "(link) => { location.href = link; }",
        bo.call("arena.link", replay=battle.id, turn=9)["url"],
    )
    ada.wait_for("Command 9 of", "Verified", "Paused")
    ada.choose("To the end")
    ada.wait_gone("Command 9 of")
    ada.wait_until(lambda: "turn=9&" not in ada.run("() => location.hash + '&'"))
    place = ada.run("() => document.querySelector('.detail h2').textContent")
    ada.reload()
    ada.wait_for(place)


def test_an_upgrade_loads_itself(arena, ada, tmp_path):
    ada.run("() => { window.isOld = true; }")
    arena.restart(same_port=True)
    wait_until(lambda: arena.host.call("admin.status")["players"] == 1)
    ada.press("Shop")
    ada.wait_for("Outfit the party")
    assert ada.run("() => window.isOld")

    # Another release, in which the page's files have another date.
    newer = shutil.copy(program("golemistd"), tmp_path / "golemistd")
    header = b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03"
    newer.write_bytes(newer.read_bytes().replace(header, header[:4] + b"\x01" + header[5:]))
    arena.command[0] = newer
    arena.restart(same_port=True)
    ada.wait_until(lambda: not ada.run("() => window.isOld"), "the page to load again")
    ada.wait_for("Outfit the party")


def test_a_golemist_outlives_cleared_storage(arena, ada):
    def come_back():
        ada.run("() => localStorage.clear()")
        ada.reload()
        ada.answer("Your name", "ada")

    come_back()
    ada.answer("Login code", arena.host.call("admin.login_code", name="ada")["code"])
    ada.press("Set a password")
    ada.answer("New password", "a long secret")
    ada.answer("Once more", "a long secret")
    ada.wait_for("Password set")
    come_back()
    ada.answer("Password", "a long secret")
    ada.wait_for("Campaign room")


def test_an_export_is_downloaded_and_can_be_uploaded(arena, ada, tmp_path):
    ada.browser.call(
        "browser.setDownloadBehavior",
        downloadBehavior={"type": "allowed", "destinationFolder": str(tmp_path)},
    )
    ada.press("Menu")
    ada.choose("Export Golemist")
    ada.press("OK")
    saved = tmp_path / "ada.golemist.json"
    wait_until(saved.exists)
    saved.write_text(json.dumps(advanced(json.loads(saved.read_text()), gold=4321)), "utf-16")
    ada.press("Menu")
    ada.choose("Import Golemist")
    ada.choose("From a file")
    ada.wait_for("File")
    ada.upload(saved)
    ada.press("OK")
    ada.choose("Import it")
    own = beside(arena, ada)
    wait_until(lambda: own.call("golemist.get")["gold"] == 4321)
    wait_until((tmp_path / "replaced.golemist.json").exists)


def test_what_players_write_stays_text(start_server, browser):
    markup = "<img src=x onerror=alert(1)>"
    server = start_server("--server-name", markup, "--motd", markup)
    ada = arrive(browser.tab(), f"http://{server.address}/", "ada")
    ada.wait_for("Campaign room")
    server.player("bo").call("chat.send", channel="lobby", text=markup)
    ada.wait_for(f"bo: {markup}")
    assert ada.run("() => document.images.length") == 0
