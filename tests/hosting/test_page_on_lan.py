"""A browser on another computer, where a plain page has no secure context."""

import socket

from harness.browser import PHONE, Browser, arrive, press_in_battle, watch_to_the_end
from harness.playing import play_plain
from harness.server import Server
from harness.web import fetch


def serve(host, tmp_path):
    with host.seat():
        return Server(
            tmp_path / "arena", "--listen", ":4653", "--dice-seed", 7, trust=False
        ).start()


def test_a_phone_on_the_lan_wins_a_battle_and_is_never_asked_for_a_password(lan, tmp_path):
    host, guest = lan
    server = serve(host, tmp_path)
    try:
        with host.seat():
            server.player("hal", password="a long secret")
        link = server.host.call("arena.link")["url"]
        assert link.startswith(f"http://{host.address}:4653/")
        with guest.seat(), Browser(tmp_path / "browser") as browser:
            ada = browser.tab(PHONE, touch=True).open(link)
            assert not ada.run("() => isSecureContext")
            ada.answer("Your name", "hal")
            ada.wait_for("Login code")
            arrive(ada, link.replace("#", "?again#"), "ada")
            ada.choose("Campaign room")
            ada.choose("Start the battle")
            ada.wait_for("End turn")
            with guest.unplugged():
                ada.wait_for("Reconnecting")
            ada.wait_gone("Reconnecting")
            press_in_battle(ada, "Auto")
            watch_to_the_end(ada)
            assert "Victory" in ada.text() and "password" not in ada.text()

            ada.choose("Workshop")
            ada.press("Menu")
            ada.choose("Play on another device")
            ada.wait_for("login code")
            code = ada.text().partition("login code:")[2].split()[0]
            played = play_plain(tmp_path / "home", "join", link, "--name", "ada", lines=[code])
            assert "ada at Golemist Arena" in played.stdout or "ada's Workshop" in played.stdout
    finally:
        server.close()


def test_from_afar_the_page_is_https_only(lan, tmp_path):
    host, guest = lan
    guest.run("ip address add 203.0.113.9/32 dev lan")
    host.run(f"ip route add 203.0.113.9 via {guest.address}")
    server = serve(host, tmp_path)
    try:
        for path, status in ("/", 307), ("/ws", 403):
            with guest.seat():
                connection = socket.create_connection((host.address, 4653), 60, ("203.0.113.9", 0))
            answer = fetch(server, path, connection=connection, Host="arena.example.org:4653")
            assert answer.status == status
            assert status == 403 or answer.headers["Location"] == "https://arena.example.org:4653/"
    finally:
        server.close()
