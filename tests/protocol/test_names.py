"""No name shows as blank, or as another player's."""

import pytest

BLANKS = ["\u2800", "\u2800 \u2800", "\u3164", "\uffa0", "\U0001d159", "\ufffc", "\u00ad", "\ue000"]
REAL_NAMES = [
    *["सीता", "தமிழ்", "Иван", "Σοφία", "שרה", "علي\u200cرضا", "น้ำ", "김철수", "山田たろうZ"],
    *["Nguyễn", "O'Brien-2", "Ali علي", "Иван 2", "👩\u200d🚀", "❤\ufe0f", "rené", "rene", "བཀྲ་ཤིས"],
]


def refusal(server, name):
    return server.connect().refusal("account.create", name=name)


@pytest.mark.parametrize(
    "name, imitations",
    [
        ("ada", ["\u0430da", "\u0410da", "ada\u2800", "\u0251da"]),
        ("Hal", ["HaI", "Ha1", "Ha\u200dI", "\u0397al"]),
        ("coco", ["\u0441\u043e\u0441\u043e"]),
        ("BOT", ["\u0412\u041e\u0422", "B0T"]),
        ("\u0421\u0430\u0440\u0430", ["Capa"]),
    ],
)
def test_a_name_that_looks_like_another_is_refused_also_after_a_restart(server, name, imitations):
    server.player(name)
    assert refusal(server, imitations[0]) == "invalid_name"
    server = server.restart()
    for imitation in imitations:
        assert refusal(server, imitation) == "invalid_name", ascii(imitation)


def test_a_deleted_name_frees_its_look(server):
    server.player("Hal").call("account.delete")
    assert server.player("HaI").name == "HaI"


def test_mixed_alphabets_are_refused_and_every_real_script_is_welcome(server):
    assert (
        "mixes alphabets" in server.connect().error("account.create", name="p\u0430ul")["message"]
    )
    for name in REAL_NAMES:
        assert server.player(name).name == name


def test_nothing_can_be_given_a_blank_name(server):
    ada = server.player("ada")
    golem = ada.call("golemist.get")["golems"][0]["id"]
    for name in BLANKS:
        assert refusal(server, name) == "invalid_name", ascii(name)
        assert ada.refusal("golem.rename", golem=golem, name=name) == "invalid_name", ascii(name)
        assert ada.refusal("tournament.create", name=name) == "invalid_params", ascii(name)
    ada.call("tournament.create", name="सीता")


@pytest.mark.parametrize("name", ["\u2800", "\u0430da"])
def test_a_stored_account_with_such_a_name_still_logs_in(server, name):
    server.player("ada")
    old = server.player("old", password="open sesame")
    server.stop()
    server.query("UPDATE accounts SET name = ?, folded_name = ? WHERE name = 'old'", name, name)
    server = server.start()
    assert server.rejoin(old).name == name
    assert server.connect().login(name=name, password="open sesame")["name"] == name
