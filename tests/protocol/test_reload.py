"""Replacing a mod while people play."""

import json
import signal

import pytest

from harness.battles import begin, fight


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "mod").mkdir()
    return tmp_path / "mod" / "mod.json"


def entry(client, section, wanted):
    return next(each for each in client.call("content.get")[section] if each["id"] == wanted)


def write_potion(mod, price):
    potion = {
        "id": "potion",
        "max_held": 9,
        "grades": [{"item": "potion", "level": 1, "price": price}],
    }
    mod.write_text(json.dumps({"format": 1, "consumables": [potion]}))


def potion_price(player):
    return player.call("shop.buy", item="potion")["paid"]


def test_sighup_serves_the_new_content_and_tells_the_clients(start_server, mod):
    write_potion(mod, 3)
    server = start_server("--content", mod.parent)
    ada = server.player("ada")
    assert potion_price(ada) == 3
    write_potion(mod, 4)
    server.process.send_signal(signal.SIGHUP)
    ada.expect("content.changed")
    assert entry(ada, "consumables", "potion")["grades"][0]["price"] == potion_price(ada) == 4
    assert server.host.call("admin.reload") == {"content_changed": False}
    assert ada.take("content.changed") == []
    assert potion_price(server.player("bo")) == 4


def test_a_faulty_mod_is_refused_and_the_old_content_stays(start_server, mod):
    write_potion(mod, 3)
    server = start_server("--content", mod.parent)
    ada = server.player("ada")
    write_potion(mod, "free")
    finished = server.tool("admin", "reload")
    assert finished.returncode == 1 and "mod.json" in finished.stderr and "price" in finished.stderr
    assert "reload_fault" in server.log
    assert potion_price(ada) == 3
    assert ada.take("content.changed") == []


def fireball_power(state):
    abilities = state["setup"]["definitions"]["abilities"]
    return next(each["power"] for each in abilities if each["id"] == "fireball")


def test_a_battle_in_progress_keeps_its_content_and_the_next_has_the_new(start_server, mod):
    server = start_server("--content", mod.parent)
    ada = server.player("ada")
    battle = fight(ada)
    fireball = {**entry(ada, "abilities", "fireball"), "power": fireball_power(battle.start) + 1}
    mod.write_text(json.dumps({"format": 1, "abilities": [fireball]}))
    requests = [each.send("admin.reload") for each in (server.host, server.host)]
    assert [server.host.result(each)["content_changed"] for each in requests] == [True, False]
    assert battle.state()["setup"] == battle.start["setup"]
    assert battle.auto_out()["rewards"][0]["earned"]["gold"] > 0
    assert fireball_power(begin(ada).start) == fireball["power"]


def test_the_server_may_stop_in_the_middle_of_a_reload(server):
    server.process.send_signal(signal.SIGHUP)
    server.stop()
    assert server.start().player("ada").name == "ada"


def test_hello_says_whether_golems_age(start_server):
    assert start_server().connect().call("hello", protocol=1)["ageing"]
    assert not start_server("--no-ageing").connect().call("hello", protocol=1)["ageing"]
