"""The long game's screens in the real client, checked against what the server then holds."""

from harness.terminal import DOWN, ENTER, golemist
from harness.workshop import by_name, champion, play


def test_estate_is_hidden_from_a_newcomer_and_then_shows_what_comes_next(arena, home, ada):
    shown = play(arena, home, "foundry", "golems", "Kael")
    assert "Estate" not in shown and "Porcelain" not in shown and "Needs the rank" not in shown
    champion(ada, stages=4)
    shown = play(arena, home, "estate")
    assert "1. Errands" in shown and "2. Upgrades" in shown and "Needs a win at" in shown
    assert "Perks" not in shown


def test_errand_upgrade_and_perk_through_plain(arena, home, ada):
    champion(ada)
    ada.call("foundry.forge", form="clay", name="Grit")
    errand = ["Errands", "Grit", "Hauling", "q"]
    shown = play(
        arena, home, "estate", *errand, "Upgrades", "Lean", "y", "q", "Perks", "Tutor", "y"
    )
    assert "Grit sets off" in shown and "Tutor is yours." in shown
    golemist_now = ada.call("golemist.get")
    assert by_name(golemist_now, "Grit")["errand"]["id"] == "hauling"
    assert {"upgrade_lean_to", "perk_tutor"} <= set(golemist_now["tags"])

    play(arena, home, "estate", "Errands", "Grit", "y")
    assert by_name(ada.call("golemist.get"), "Grit")["errand"] is None


def test_side_quest_starts_from_its_guild(arena, home, ada):
    champion(ada)
    quest = ada.call("guild.list")["guilds"][0]["quests"][0]
    play(arena, home, "estate", "Guilds", "2")
    assert ada.call("room.get")["stage"] == quest["stage"]


def test_old_golem_retires_to_the_hall_and_its_heir_is_forged(arena, home, ada):
    champion(ada, age=ada.call("content.get")["long_game"]["life"]["lifespan"] - 9)
    with golemist(home, "join", arena.address, "--name", "ada") as terminal:
        terminal.wait_for("[Arena]", "Estate")
        terminal.send("\t\t")
        terminal.wait_for("Kael!", "at most 9 battles left", "Spirit 6/12")
        terminal.send("mt")
        terminal.wait_for("could fight up to 9 more battles")
        terminal.send("y")
        terminal.wait_for("Kael rests in the hall")
        terminal.send("\t\t\t")
        terminal.wait_for("[Estate]", "1 core")
        terminal.send(DOWN * 5 + ENTER)
        terminal.wait_for("The hall", "Level 30, generation 1", "Its core gives +")
        terminal.send(ENTER)
        terminal.wait_for("[Foundry]", "Berths")
        terminal.send(DOWN + ENTER)
        terminal.wait_for("From whose core?")
        terminal.send(ENTER)
        terminal.wait_for("It inherits")
        terminal.send(ENTER + "Kay" + ENTER)
        terminal.wait_for("Kay steps out")
    heir = by_name(ada.call("golemist.get"), "Kay")
    assert (heir["form"], heir["generation"]) == ("glass", 2)
    assert {"shield_bash", "taunt"} & set(heir["abilities"])
