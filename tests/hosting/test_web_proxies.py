"""A browser on another computer plays through real Caddy and nginx, with the example files.

Certificates come from a Pebble of the test's own, or from openssl. Nothing leaves the namespaces.
"""

import contextlib
import json
import socket
import ssl
import subprocess
import urllib.request

import pytest
import websocket
import yaml

from harness.browser import CHROMIUM_FLAGS, Browser, arrive, press_in_battle, watch_to_the_end
from harness.network import is_listening, running
from harness.playing import play_plain
from harness.programs import PATIENCE_SECONDS, ROOT, environment, program, run, wait_until
from harness.terminal import END, ENTER, golemist
from harness.web import web_client

DOMAIN, AFAR = "arena.example.org", "203.0.113.9"
COMPOSE = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]

NGINX = """
daemon off; master_process off; pid pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 443 ssl; ssl_certificate tls.pem; ssl_certificate_key tls.pem;
        {site}
    }}
}}
"""

# All that a WebSocket needs, and nothing that names the player.
CARELESS_SITE = """location / {
    proxy_pass http://127.0.0.1:4653; proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
}"""


@pytest.fixture
def site(lan, monkeypatch):
    """The host's computer has the domain, and the guest's is far away."""
    host, guest = lan
    guest.run(f"ip address add {AFAR}/32 dev lan; ip route add {host.address} dev lan src {AFAR}")
    host.run(f"ip route add {AFAR} via {guest.address}")
    flags = [*CHROMIUM_FLAGS, f"--host-resolver-rules=MAP {DOMAIN} {host.address}"]
    monkeypatch.setattr("harness.browser.CHROMIUM_FLAGS", flags)
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    make += " -addext subjectAltName=IP:127.0.0.1 -keyout tls.pem -out tls.pem"
    subprocess.run(make.split(), cwd=host.folder, check=True, capture_output=True)
    return lan


@contextlib.contextmanager
def nginx(host, text):
    (host.folder / "nginx.conf").write_text(NGINX.format(site=text))
    with host.seat(), running("nginx", "-e", "stderr", "-p", host.folder, "-c", "nginx.conf"):
        wait_until(lambda: is_listening(("127.0.0.1", 443)), "nginx to listen")
        yield


@contextlib.contextmanager
def pebble(host):
    """An ACME authority that checks the domain on its real ports. Gives what its root is."""
    ports = {"listenAddress": "127.0.0.1:14000", "managementListenAddress": "127.0.0.1:15000"}
    config = {**ports, "certificate": "tls.pem", "privateKey": "tls.pem"}
    config |= {"httpPort": 80, "tlsPort": 443}
    (host.folder / "pebble.json").write_text(json.dumps({"pebble": config}))
    (host.folder / "hosts").write_text(f"{host.address} {DOMAIN}\n")
    script = "mount --bind hosts /etc/hosts; exec pebble -config pebble.json"
    steady = environment(host.folder, PEBBLE_VA_NOSLEEP="1", PEBBLE_WFE_NONCEREJECT="0")
    with host.seat(), running("unshare", "-m", "sh", "-ec", script, cwd=host.folder, env=steady):
        for port in 14000, 15000:
            wait_until(lambda: is_listening(("127.0.0.1", port)), "Pebble to listen")
        context = ssl.create_default_context(cafile=host.folder / "tls.pem")
        direct = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context)
        with urllib.request.build_opener(*direct).open("https://127.0.0.1:15000/roots/0") as root:
            yield root.read().decode()


@contextlib.contextmanager
def caddy(host, upstream):
    """With the example file, under options that name the test's authority and no other."""
    options = "admin off\nacme_ca https://127.0.0.1:14000/dir\nacme_ca_root tls.pem"
    example = (ROOT / "deploy/public/Caddyfile").read_text()
    (host.folder / "Caddyfile").write_text(f"{{\n{options}\n}}\n{example}")
    variables = {"HOME": str(host.folder), "GOLEMIST_DOMAIN": DOMAIN, "GOLEMIST_ARENA": upstream}
    with host.seat(), running("/usr/bin/caddy", "run", cwd=host.folder, env=variables):
        yield


def dial(site, authority=None):
    host, guest = site
    context = ssl.create_default_context(cadata=authority)
    if not authority:
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    with guest.seat():
        connection = socket.create_connection((host.address, 443), PATIENCE_SECONDS)
    return context.wrap_socket(connection, server_hostname=DOMAIN)


def has_certificate(site, authority):
    with contextlib.suppress(ConnectionError, ssl.SSLError), dial(site, authority):
        return True


def win_in_a_browser(site, server, link):
    _, guest = site
    with guest.seat(), Browser(guest.folder / "browser") as browser:
        ada = arrive(browser.tab(), link, "ada")
        ada.wait_for("Campaign room")
        ada.reload()
        ada.choose("Campaign room")
        ada.choose("Start the battle")
        ada.wait_for("End turn")
        press_in_battle(ada, "Auto")
        watch_to_the_end(ada)
        assert "Victory" in ada.text()
        assert ada.run("() => location.href").startswith(link.partition("#")[0])
        assert server.host.call("admin.players")["players"][0]["address"] == AFAR


def test_a_browser_wins_through_caddy_which_got_its_own_certificate(site, start_server):
    host, guest = site
    # The two containers' addresses, with Caddy's as the source of what goes to the arena's.
    arena, proxy = (
        COMPOSE[each]["networks"]["default"]["ipv6_address"] for each in ("arena", "caddy")
    )
    host.run(
        f"ip address add {proxy} dev lo; ip route add table local local {arena} dev lo src {proxy}"
    )
    upstream = dict(each.split("=", 1) for each in COMPOSE["caddy"]["environment"])
    with host.seat():
        flags = "--web-proxy", proxy, "--public-url", f"https://{DOMAIN}/", "--dice-seed", 7
        server = start_server("--listen", ":4653", *flags)
    with pebble(host) as authority, caddy(host, upstream["GOLEMIST_ARENA"]):
        wait_until(lambda: has_certificate(site, authority), "Caddy to get a certificate")
        link = server.host.call("arena.link")["url"]
        win_in_a_browser(site, server, link)

        script = 'mount --bind hosts /etc/hosts; exec "$0" "$1" --name bot'
        command = ["unshare", "--mount", "sh", "-ec", script, program("golemist-bot"), link]
        with guest.seat():
            subprocess.run(command, cwd=host.folder, env=environment(guest.folder), check=True)

        liar = web_client(server, dial(site, authority), DOMAIN, X_Forwarded_For=host.address)
        assert liar.refusal("account.create", name="eve") == "invite_required"


def test_a_browser_wins_through_nginx_under_a_sub_path(site, start_server):
    host, _ = site
    with host.seat():
        flags = "--web-proxy", "127.0.0.1", "--public-url", f"https://{DOMAIN}/arena/"
        server = start_server("--listen", "127.0.0.1:4653", *flags, "--dice-seed", 7)
    with nginx(host, (ROOT / "deploy/public/nginx.conf").read_text()):
        win_in_a_browser(site, server, server.host.call("arena.link")["url"])


def test_a_terminal_and_a_bot_take_the_same_link_and_the_title_screen_keeps_it(site, start_server):
    host, guest = site
    with host.seat():
        flags = "--web-proxy", "127.0.0.1", "--public-url", f"https://{host.address}/arena/"
        server = start_server("--listen", "127.0.0.1:4653", *flags)
    link = server.host.call("arena.link")["url"]
    with nginx(host, (ROOT / "deploy/public/nginx.conf").read_text()), guest.seat():
        bot = run("golemist-bot", link, "--name", "bot", home=host.folder)
        assert bot.returncode == 0, bot.stderr
        assert "ada at" in play_plain(guest.folder, "join", link, "--name", "ada").stdout
        assert f"account_created name=ada address={AFAR}" in server.log
        with golemist(guest.folder) as ada:
            ada.wait_for("Visited before")
            ada.send(END + ENTER)
            ada.wait_for("Campaign room")
            with host.seat():
                server.stop()
                ada.wait_for("Reconnecting")
                down = play_plain(guest.folder, "join", link)
                server.start()
            ada.wait_gone("Reconnecting")
        assert "502 Bad Gateway" in down.stderr


def test_an_nginx_that_names_nobody_makes_nobody_local(site, start_server):
    host, _ = site
    with host.seat():
        flags = "--listen", "127.0.0.1:4653", "--public-url", f"https://{DOMAIN}/"
        unlisted = start_server(*flags)
    with nginx(host, CARELESS_SITE):
        stranger = web_client(unlisted, dial(site), DOMAIN)
        assert stranger.refusal("account.create", name="eve") == "invite_required"
        unlisted.stop()
        listed = start_server(*flags, "--web-proxy", "127.0.0.1")
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            web_client(listed, dial(site), DOMAIN)
