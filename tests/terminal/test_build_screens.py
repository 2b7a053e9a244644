"""The loadout, the practice field and the team builder, in the real client."""

import base64

from harness.terminal import DOWN, ENTER, golemist
from harness.workshop import advance, by_name, play

TEAM = "Iron golem: Warden, Spear.\nGlass golem: Mage + Tempest.\nStraw golem: Shade, Finisher.\n"


def test_a_loadout_is_changed_saved_and_put_on_again_through_plain(arena, home, ada):
    advance(ada, jp=400, stages=["clay_yard"])
    learn = ["Kael", "Hunker", "y", "q"]
    swap = ["Weapon", "Hammer", "s", "Smith", "Weapon", "Spear", "Smith"]
    shown = play(arena, home, "golems", *learn, "o 1", *swap, "Passive", "Shield Wall")
    assert "Learn it first, for 120 JP as a Warden." in shown
    kael = by_name(ada.call("golemist.get"), "Kael")
    assert kael["loadout"] == {"weapon": "hammer", "reaction": "hunker"}


def test_a_lesson_out_of_reach_says_why_and_can_be_tried_at_once(arena, home, ada):
    with golemist(home, "join", arena.address, "--name", "ada") as terminal:
        terminal.wait_for("[Arena]")
        terminal.send("\t\t")
        terminal.wait_for("Warden 1", "Tremor")
        terminal.send(ENTER + DOWN + DOWN)
        terminal.wait_for("it takes 90 more")
        terminal.send("f")
        terminal.wait_for("Round 1")
        assert ada.refusal("practice.start") == "in_battle"


def test_a_team_is_pasted_changed_and_copied(arena, home, ada):
    with golemist(home, "join", arena.address, "--name", "ada") as terminal:
        terminal.wait_for("[Arena]", "Ranked team")
        terminal.send("b")
        terminal.wait_for("Copy as text", "saved")
        terminal.send("v")
        terminal.wait_for("Paste all its lines")
        terminal.send(f"\x1b[200~{TEAM}\x1b[201~{ENTER}")
        terminal.wait_for("3. Shade")
        terminal.send("c")
        terminal.wait_for("Straw golem: Shade, Finisher.")
        copying = b"\x1b]52;c;" + base64.b64encode(TEAM.encode()) + b"\a"
        terminal.wait_until(lambda _: copying in terminal.output)
        terminal.wait_until(lambda _: ada.call("team.get")["text"] == TEAM)


def test_a_draft_over_the_budget_is_not_saved_until_it_is_trimmed(arena, home, ada):
    dear = TEAM.replace("Spear", "Cornered, Riposte, Dig In, Maker's Ring, Phoenix Ring")
    dear = dear.replace("Iron", "Thumbprint")
    paste = ["Ranked team", "v", dear.replace("\n", " ")]
    assert "one golem may cost" in play(arena, home, *paste)
    assert not ada.call("team.get")["own"]
    play(arena, home, *paste, "1", "Ring 1", "None")
    assert "first_ring" not in ada.call("team.get")["golems"][0]
    assert ada.call("team.get")["golems"][0]["second_ring"] == "phoenix_ring"


def test_a_form_says_which_job_it_would_cost(arena, home, ada):
    ada.call("team.set", text=TEAM.replace("Iron golem: Warden, Spear", "Clay golem: Colossus"))
    with golemist(home, "join", arena.address, "--name", "ada") as terminal:
        terminal.wait_for("[Arena]", "Ranked team")
        terminal.send("b")
        terminal.wait_for("1. Colossus")
        terminal.send(ENTER)
        terminal.wait_for("Second job")
        terminal.send(ENTER)
        terminal.wait_for("Iron")
        terminal.click(*terminal.find("Iron"))
        terminal.wait_for("cannot be a Colossus")
