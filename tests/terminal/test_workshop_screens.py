"""The Workshop's pages in the real client, checked against what the server then holds."""

import contextlib
import re

import pytest

from harness.playing import play_plain
from harness.terminal import CTRL_U, DOWN, ENTER, ESCAPE, TAB, golemist
from harness.workshop import advance, by_name, play, second_login


@pytest.fixture
def ada(arena, home):
    """A protocol client on the account of the player in `home`, who has made some progress."""
    play_plain(home, "join", arena.address, "--name", "ada")
    player = second_login(arena, home, "ada")
    advance(player, gold=1500, jp=430, level=4, stages=["clay_yard"])
    return player


@contextlib.contextmanager
def page(arena, home, name, **environment):
    with golemist(home, "join", arena.address, "--name", "ada", **environment) as terminal:
        terminal.wait_for("[Arena]")
        terminal.send(TAB * (1 + ["Campaign", "Golems", "Foundry", "Shop"].index(name)))
        terminal.wait_for("ada's Workshop", f"[{name}]")
        yield terminal


def choose(terminal, label):
    """Moves the cursor down to the row with this label."""

    def highlighted(screen):
        return re.findall(r"▸([^│]*)", screen)

    while label not in "".join(rows := terminal.wait_until(highlighted)):
        terminal.send(DOWN)
        terminal.wait_until(lambda screen: highlighted(screen) not in ([], rows))


def test_campaign_opens_on_the_next_stage_with_its_story(arena, home, ada):
    stages = ada.call("content.get")["stages"]
    with page(arena, home, "Campaign") as terminal:
        terminal.wait_for(f"Next: {stages[1]['name']} (2/12)", stages[1]["story"][0][:30], "won")
        terminal.send(DOWN + ENTER)
        terminal.wait_for(f"Needs a win at {stages[1]['name']}")


def test_golems_page_shows_the_card_and_what_opens_next(arena, home, ada):
    with page(arena, home, "Golems") as terminal:
        terminal.wait_for("Kael · Clay golem")
        terminal.send(DOWN)
        terminal.wait_for(
            "Lyra · Glass golem · fire · level 4",
            "0/1118",
            "Mage 3 · 430 JP to spend",
            "✓ Fireball",
            "Opens next: Ruinsmith (needs Mage 3 ✓, Brawler 2 ✗)",
        )


def test_learning_asks_first_and_then_spends_the_jp(arena, home, ada):
    with page(arena, home, "Golems") as terminal:
        terminal.wait_for("JP to spend")
        terminal.send(DOWN + ENTER)
        terminal.wait_for("Esc back")
        choose(terminal, "Gust")
        terminal.send(ENTER)
        terminal.wait_for("Spend 50 of Lyra's 430 JP on Gust?")
        terminal.send("y")
        terminal.wait_for("Lyra learned Gust.", "380 JP to spend", "✓ Gust")
    assert "gust" in by_name(ada.call("golemist.get"), "Lyra")["abilities"]


def test_job_tree_changes_job_and_says_why_another_is_shut(arena, home, ada):
    with page(arena, home, "Golems") as terminal:
        terminal.wait_for("JP to spend")
        terminal.send(DOWN + "c")
        terminal.wait_for("Lyra's jobs", "Mage 3 now", "Leads to")
        terminal.send(DOWN + DOWN)
        terminal.wait_for("Needs Brawler 2.")
        terminal.send("k" + ENTER)
        terminal.wait_for("Lyra's job is now Brawler.", "Brawler 1 · 0 JP to spend")


def test_forged_golem_is_renamed_fielded_and_scrapped(arena, home, ada):
    with page(arena, home, "Foundry") as terminal:
        terminal.wait_for("Berths 3/", "Its job tree")
        terminal.send(ENTER + "Grit" + ENTER)
        terminal.wait_for("Grit steps out", "Berths 4/")
        terminal.send("h")
        terminal.wait_for("[Golems]", "Bench")
        terminal.send(DOWN * 3 + "mr" + CTRL_U + "石の子" + ENTER)
        terminal.wait_for("石の子 · Clay golem")
        terminal.wait_gone("Rename")
        terminal.send("m" + ENTER)
        terminal.wait_for("○ Kael", "● 石の子")
        assert ada.call("golemist.get")["party"] == [4, 2, 3]

        terminal.wait_gone("Rename")
        terminal.send("mx")
        terminal.wait_for("石の子, level 4, will be gone for good")
        terminal.send(ENTER)  # a slip of the finger says no
        terminal.wait_gone("gone for good")
        assert len(ada.call("golemist.get")["golems"]) == 4
        terminal.send("xy")
        terminal.wait_for("Scrapped.")
    assert ada.call("golemist.get")["party"] == [1, 2, 3]


def test_shop_shows_before_and_after_then_buys_and_sells(arena, home, ada):
    armor = next(each for each in ada.call("shop.list")["gear"] if each["item"] == "armor")
    with page(arena, home, "Shop") as terminal:
        terminal.wait_for("Armor level 4")
        terminal.send(DOWN)
        terminal.wait_for(f"HP {armor['before']['hp']} → {armor['after']['hp']}")
        terminal.send(ENTER)
        terminal.wait_for(f"{1500 - armor['cost']} gold ·", "Armor level 5")
        terminal.send("s")
        terminal.wait_for(f"Sell Kael's armor for {armor['price'] // 2} gold?")
        terminal.send("y")
        terminal.wait_for("Sold for")
        terminal.wait_gone("Armor level 5")
        terminal.send("o")
        terminal.wait_for("Armor level 4 for Kael")
        terminal.send("y")
        terminal.wait_for("The party is outfitted")
    assert [golem["gear"]["armor"] for golem in ada.call("golemist.get")["golems"]] == [4, 4, 4]


def test_ring_is_bought_for_a_golem_and_taken_off_again(arena, home, ada):
    with page(arena, home, "Shop") as terminal:
        terminal.wait_for("Stout Ring")
        choose(terminal, "Stout Ring")
        terminal.send(ENTER)
        terminal.wait_for("Who will wear it?")
        terminal.send(ENTER)
        terminal.wait_for("Bought for")
        terminal.send("hh")
        terminal.wait_for("Rings 1/2", "JP to spend")
        terminal.send("g" + ENTER)
        terminal.wait_for("Take it off")
        terminal.send(ENTER)
        terminal.wait_for("Rings 0/2")
    assert ada.call("golemist.get")["items"]["stout_ring"] == 1


def test_portraits_are_drawn_in_ascii_without_utf8(arena, home, ada):
    clay = ada.call("content.get")["forms"][0]
    with page(arena, home, "Foundry", LANG="C") as terminal:
        assert terminal.wait_for(*(line.strip() for line in clay["portrait_ascii"])).isascii()


def test_export_and_import_from_the_game_menu(arena, home, ada):
    exported = ada.call("golemist.export")
    with page(arena, home, "Golems") as terminal:
        terminal.send(ESCAPE)
        terminal.wait_for("Export Golemist")
        choose(terminal, "Export Golemist")
        terminal.send(ENTER)
        terminal.wait_for("~/ada.golemist.json")
        terminal.send(ENTER)
        terminal.wait_for("Exported to")
        ada.call("foundry.scrap", golem=1)

        terminal.send(ESCAPE)
        terminal.wait_for("Import Golemist")
        choose(terminal, "Import Golemist")
        terminal.send(ENTER)
        terminal.wait_for("From a file")
        terminal.send("f~/ada.golemist.json" + ENTER)
        terminal.wait_for("This replaces all that ada owns")
        terminal.send("y")
        terminal.wait_for("golems have arrived")
    assert ada.call("golemist.export") == exported


def test_ability_is_bought_through_plain_on_a_pipe(arena, home, ada):
    lines = ["golems", "Lyra", "Gust", "y"]
    played = play_plain(home, "join", arena.address, "--name", "ada", lines=lines)
    assert played.returncode == 0, played.stderr
    assert "Lyra learned Gust." in played.stdout
    assert "\x1b" not in played.stdout
    assert by_name(ada.call("golemist.get"), "Lyra")["jobs"]["mage"]["jp"] == 380


def test_shop_opens_on_the_first_thing_that_can_be_bought(arena, home):
    with page(arena, home, "Shop") as terminal:
        terminal.wait_for("Weapon level 3", "later")
        (row,) = terminal.wait_until(lambda screen: re.findall(r"▸([^│]*)", screen))
        assert "gold" in row


@pytest.mark.parametrize("lines", [("dungeon", "1", "leave"), ("campaign room", "leave")])
def test_a_party_about_to_set_out_is_told_what_waits_in_the_workshop(arena, home, ada, lines):
    ada.call("shop.buy", item="stout_ring")
    gold = ada.call("golemist.get")["gold"]
    told = play(arena, home, *lines)
    assert "JP to spend: Kael, Lyra, Sera." in told and f"your {gold} gold" in told
    assert "A ring to put on: Stout Ring." in told
    newcomer = play_plain(home, "join", arena.address, "--name", "bo", lines=lines).stdout
    assert "Leave the" in newcomer and "Waiting in the Workshop" not in newcomer


def test_a_duel_between_unequal_players_says_that_levels_are_evened(arena, home, ada):
    assert "evened" not in play(arena, home, "versus room")
    arena.player("bo").call("room.join", room=ada.call("room.get")["room"])
    assert "Levels are evened out" in play(arena, home)


def test_graded_items_are_named_in_words_everywhere(arena, home, ada):
    advance(ada, gold=1500, level=5)
    ada.call("shop.buy", item="weapon", golem=ada.call("golemist.get")["golems"][0]["id"])
    lines = ["golems", "? 1", "shop", "? 1", "dungeon", "1", "set out", "i"]
    told = play(arena, home, *lines)
    assert re.search(r"Weapon level \d · Basic armor", told) and "Armor level 5" in told
    assert "Potion level 5" in told.split("> set out")[1]
    assert not re.search(r"[a-z]\[\d+\]", told), told


def test_the_shop_cuts_no_name_short_at_the_highest_grades(arena, home, ada):
    advance(ada, gold=90000, level=25)
    with page(arena, home, "Shop") as terminal:
        assert "…" not in terminal.wait_for("Weapon level 24", "Potion level 15", "Ether level 10")
