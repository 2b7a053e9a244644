"""One player's battle, in a terminal."""

import pytest

from harness.programs import wait_until
from harness.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, TAB, UP, golemist
from harness.workshop import second_login
from harness.yard import (
    HINT,
    in_battle,
    in_lobby,
    on_field,
    change_settings,
    wait_match,
    wait_token,
    yard_mod,
)


@pytest.fixture
def yard(start_server, tmp_path):
    return start_server(*yard_mod(tmp_path))


@pytest.fixture
def ada(home, yard):
    with in_battle(home, yard.address) as terminal:
        yield terminal


def test_attack_is_two_keys_with_its_walk_its_odds_and_its_working(ada):
    ada.wait_for("▸Attack")
    assert b"\a" in ada.output
    ada.send(ENTER)
    ada.wait_for("[du]", "→ Dummy", "Walks to C3 first", "▒")
    least, most = map(int, wait_match(ada, r"(\d+)–(\d+) damage · hit \d+%").groups())
    ada.send(ENTER)
    dealt, critical = wait_match(ada, r"Dummy takes (\d+)(, critical)?\.").groups()
    assert least <= int(dealt) <= most * (2 if critical else 1)
    wait_match(ada, rf"\(\d+ power × \d+ PA − 0 defense ÷ 2\)[^=]*=\D*{dealt}")
    wait_token(ada, "C3", "Ka")


def test_movement_is_split_around_the_action_and_can_be_undone(ada):
    ada.send("m")
    ada.wait_for("Move → C3")
    ada.send(UP + ENTER)
    wait_token(ada, "C2", "Ka")
    ada.wait_for("u undo")
    ada.send("u")
    wait_token(ada, "B3", "Ka")
    ada.wait_gone("u undo")
    ada.send("a" + ENTER)
    ada.wait_for("Dummy takes", "▸End turn")
    ada.send("m")
    ada.wait_for("▸Keep away")
    ada.send(ENTER)
    ada.wait_until(lambda _: "Ka" not in ada.lines()[on_field(ada, "C3")[1]][8:18], "Kael to go")


def test_disabled_choices_and_bad_targets_say_why(ada):
    ada.send("u")
    ada.wait_for("There is no move that can be taken back.")
    ada.send("a" + RIGHT * 4 + ENTER)
    ada.wait_for("That is out of range.")
    ada.send(LEFT * 4 + ENTER)
    ada.wait_for("Dummy takes", "▸End turn")
    ada.send("a")
    ada.wait_for("It has already acted this turn.")


def test_weakness_is_a_question_mark_until_the_account_has_found_it(home, start_server, tmp_path):
    fireball = {"id": "fireball", "name": "Fireball", "description": "Sure.", "type": "magical"}
    fireball |= {"element": "fire", "power": 15, "hit": 100, "min_range": 1, "max_range": 9}
    fireball |= {"mp_cost": 1, "effects": [{"kind": "damage"}]}
    server = start_server(*yard_mod(tmp_path, abilities=[fireball]))
    with in_battle(home, server.address) as ada:
        wait_match(ada, r"Dummy .*\?")
        ada.send(TAB + "s")
        ada.wait_for("Lyra ·", "▸Fireball")
        ada.send(ENTER)
        assert "One More" not in ada.wait_for("× ? element")
        ada.send(ENTER)
        ada.wait_for("weak", "One More!", "▸Attack")
        wait_match(ada, r"Dummy .* fire")
        ada.send("s" + ENTER)
        assert "? element" not in ada.wait_for("Fireball → Dummy", "× 2 weak")
        observer = second_login(server, home, "ada")
        wait_until(lambda: observer.call("expedition.journal")["found"])

    (home / ".config/golemist/preferences.json").unlink()  # as on another computer
    with golemist(home, "join", server.address) as ada:
        wait_match(ada, r"Dummy .* fire")


def test_setting_shows_weaknesses_at_once(home, yard):
    change_settings(home, reveal_weaknesses=True)
    with in_battle(home, yard.address) as ada:
        wait_match(ada, r"Dummy .* fire")


def test_one_golem_links_and_another_performs_the_tech(ada):
    ada.send(TAB + "m")
    ada.wait_for("Lyra ·", "Move →")
    ada.send(ESCAPE)
    ada.wait_for("▸Move")
    ada.send("c")
    ada.wait_for("× Blazing Ram", "▸Link")
    ada.send(ENTER)
    ada.wait_for("Lyra links", "▸End turn")
    ada.send(TAB + TAB)
    ada.wait_for("Kael ·", "▸Tech")
    ada.send(ENTER * 3)
    ada.wait_for("Kael uses Blazing Ram with Lyra.")


def test_items_defend_and_flee(ada):
    ada.send("i")
    ada.wait_for("Potion", "×3")
    ada.send(ENTER * 2)
    ada.wait_for("Kael uses Potion", "▸End turn")
    ada.send("e")
    ada.wait_for("Lyra ·")
    ada.send("d")
    ada.wait_for("Lyra defends.", "Sera ·")
    ada.send("f")
    ada.wait_for("out of this battle for good")
    ada.send("y")
    ada.wait_for("Sera tries to flee.")


def test_any_unit_can_be_inspected_and_an_enemy_shows_its_threat(ada):
    ada.send("x" + RIGHT * 2)
    ada.wait_for("Dummy · level 1 · D3", "weak to ?")
    x, y = on_field(ada, "E3")
    ada.wait_until(lambda _: ada.cell(x, y).text == "°", "the threat")
    ada.send(ENTER)
    ada.wait_for("Units", "Straw.", "Claw:")


def test_mouse_points_and_then_chooses(ada):
    ada.click(*on_field(ada, "B2"))
    ada.wait_for("Move → B2")
    ada.click(*on_field(ada, "B2"))
    wait_token(ada, "B2", "Ka")
    ada.wait_for("u undo")
    ada.click(*ada.find("u undo"))
    wait_token(ada, "B3", "Ka")
    ada.wait_gone("u undo")
    ada.click(*on_field(ada, "D3"))
    ada.wait_for("[du]")
    ada.click(*on_field(ada, "D3"))
    ada.wait_for("Dummy takes")
    ada.send("r")
    ada.wait_for("The working", "power ×")


def test_pause_and_surrender_which_asks_first(ada):
    ada.send("P")
    ada.wait_for("Paused", "▸Resume")
    ada.send(ENTER)
    ada.wait_for("Your turn")
    for answer in "ny":
        ada.send("q")
        ada.wait_for("Back to the battle")
        ada.send(DOWN * 4 + ENTER)
        ada.wait_for("pays nothing")
        ada.send(answer)
        ada.wait_gone("pays nothing")
    ada.wait_for("Defeat", "by surrender")


def test_auto_battle_is_one_key_and_is_taken_back_with_it(home, start_server, tmp_path):
    change_settings(home, effect_speed=100)
    server = start_server("--manual-clock", *yard_mod(tmp_path, hp=9000))
    with in_battle(home, server.address) as ada:
        ada.send("z")
        ada.wait_for("Auto-battle", "z takes command")
        ada.send(ENTER)  # as one does to skip an animation
        ada.send("o")  # which Units would not take
        ada.wait_for("Back to the battle")
        ada.send(ESCAPE)
        ada.wait_gone("Back to the battle")
        assert "back in command" not in ada.wait_for("z takes command")
        ada.send("z")
        ada.wait_for("Your turn", "ada is back in command.")


def test_boss_marks_tiles_and_changes_phase(home, start_server, tmp_path):
    doom = {"id": "doom", "name": "Doom", "description": "Slow.", "type": "magical", "power": 30}
    doom |= {"hit": 100, "min_range": 1, "max_range": 9, "aim": "tile", "delayed": True}
    doom |= {"area": "square", "area_size": 1, "mp_cost": 1, "effects": [{"kind": "damage"}]}
    phase = {"name": "Cross", "description": "It frowns.", "hp_percent": 99, "element": "wind"}
    boss = {"traits": {"boss": True}, "abilities": ["doom"], "phases": [phase]}
    flags = yard_mod(tmp_path, dummy=boss, abilities=[doom], policy="marking")
    with in_battle(home, start_server(*flags).address) as ada:
        ada.send("f")
        ada.wait_for("There is no running from this battle.")
        ada.send("a" + ENTER)
        ada.wait_for("changes: Cross. It frowns.", "▸End turn")
        for name in "Lyra ·", "Sera ·", "aims Doom":
            ada.send("e")
            ada.wait_for(name)
        ada.wait_for("Round 2", "Your turn")
        assert "‼" in "".join(line[:34] for line in ada.lines()[3:8])


def test_the_best_move_is_set_up_with_its_reason(ada):
    ada.send("b")
    hint = wait_match(ada, r"Hint: (Kael|Lyra|Sera): (walk to|use) ")[0]
    ada.send(ENTER)
    ada.wait_gone(hint)


def test_the_best_move_of_one_golem_is_not_left_over_the_next(ada):
    ada.send("b")
    hint, name = wait_match(ada, r"Hint: (Kael|Lyra|Sera): ").group(0, 1)
    ada.send("n")
    ada.wait_gone(f"┌ {name} · ")
    ada.wait_gone(hint)


def test_an_abilitys_title_is_whole_or_goes_on_below(home, start_server, tmp_path):
    long = {"id": "taunt", "name": "Taunt of the Seven Hills", "description": "Shouts."}
    long |= {"type": "magical", "element": "earth", "power": 1}
    long |= {"min_range": 1, "max_range": 4, "area": "burst", "area_size": 1}
    with in_battle(home, start_server(*yard_mod(tmp_path, abilities=[long])).address) as ada:
        ada.send("s")
        ada.wait_for("Kael · 10/10 MP")
        ada.click(*ada.find("Taunt of"))
        ada.wait_for(
            "┌ Taunt of the Seven Hills · earth · magical · power 1 ", "│ range 1–4 · burst 1"
        )
        ada.send("ns")
        wait_match(ada, r"┌ (Fireball|Ice Shard) · \w+ · magical · power \d · range \d–\d ─")


def test_a_mark_that_was_dodged_is_not_told_as_a_hit(home, server):
    with in_battle(home, server.address) as ada:
        ada.wait_for("┌ Lyra", "!Ly", "!Se")
        ada.send("m")
        ada.wait_for("Move → ")
        ada.click(*ada.find("Keep away"))
        ada.wait_for("▸Keep away", "Marks will miss Lyra")
        ada.send(ENTER)
        ada.wait_for("u undo")
        for round_, names in (1, ["Lyra", "Sera", "Kael"]), (2, ["Kael", "Lyra", "Sera"]):
            for name in names:
                ada.wait_for(f"Round {round_}", "Your turn", f"┌ {name} · move")
                ada.send("e")
        ada.wait_for("Round 3", "Your turn")
        ada.send("r")
        assert "Headbutt lands" not in ada.wait_for("┌ Log", "Slush Imp 1 unleashes Headbutt! ")


def test_a_target_that_an_ability_leaves_alone_goes_by_its_own_name(home, start_server, tmp_path):
    enemies = [
        {"enemy": "dummy", "at": {"x": 7, "y": 0}},
        {"enemy": "barrel", "at": {"x": 3, "y": 4}},
    ]
    yard = start_server(*yard_mod(tmp_path, stage={"fights": [{"enemies": enemies}]}))
    with in_battle(home, yard.address) as ada:
        ada.send("s")
        ada.wait_for("Kael · 10/10 MP", "▸Taunt")
        ada.send(ENTER)
        assert "│  Kael" not in ada.wait_for("Kael · Taunt", "│  Barrel")


def test_an_end_that_was_meant_for_the_turn_before_only_warns(ada):
    ada.send("m")
    ada.wait_for("Move → C3")
    ada.send(ENTER)
    ada.wait_for("Kael · move 3/4")
    ada.send("a" + ENTER)
    ada.wait_for("Dummy takes", "▸End turn")
    ada.send("m")
    ada.wait_for("Move → ")
    ada.click(*on_field(ada, "E2"))
    ada.wait_for("Move → E2", "Takes 3 of 3")
    ada.send(ENTER)
    ada.wait_for("┌ Lyra · move 4/4")
    ada.send("e")
    ada.wait_for("End turn again to skip Lyra's.", "┌ Lyra · move 4/4")
    ada.send("e")
    ada.wait_for("┌ Sera · move 4/4")
    ada.send("e")
    ada.wait_for("Round 2")


def test_a_tile_that_is_too_far_to_walk_to_says_so(ada):
    ada.send("m")
    ada.wait_for("Move → C3")
    ada.send(UP + UP + RIGHT * 5)
    ada.wait_for("┌ H1 ", "│ That is out of range.")


def test_the_sign_of_an_enemys_reach_is_taught_only_when_it_shows(home, server):
    with in_battle(home, server.address) as ada:
        ada.wait_for("This tile will hurt whoever stays")
        ada.send("m")
        ada.wait_for("Arrows pick a tile", "Move → ")
        ada.send(ENTER)
        ada.wait_for("u undo")
        ada.send("u")
        ada.wait_for("Lyra · move 4/4")
        ada.send("m")
        assert "°" not in ada.wait_for("Move → ", "Hint: An enemy strikes")


def test_the_sign_of_an_enemys_reach_is_taught(ada):
    ada.send("m")
    ada.wait_for("Arrows pick a tile")
    ada.send(ENTER)
    ada.wait_for("u undo")
    ada.send("m")
    ada.wait_for("Enemies can reach the ° tiles")


def test_results_count_the_fights_of_a_gauntlet(home, start_server, tmp_path):
    fight = {"enemies": [{"enemy": "dummy", "at": {"x": 3, "y": 2}}]}
    yard = start_server(*yard_mod(tmp_path, hp=1, stage={"fights": [fight, fight]}))
    with in_battle(home, yard.address) as ada:
        ada.send("z")
        ada.wait_for("▸Continue")
        ada.send(ENTER)
        ada.wait_for("Victory · Practice · fight 1 of 2")


def test_the_baton_takes_the_cursor_along(ada):
    ada.send(TAB + "s" + UP + ENTER)
    ada.wait_for("Fireball → Dummy")
    ada.send(ENTER)
    ada.wait_for("gets One More!", "Pass")
    ada.send("w")
    ada.wait_for("▸To Kael")
    ada.send(ENTER)
    ada.wait_for("Kael takes it up!", "Kael · move", "baton")


def test_end_turn_stays_in_sight_and_can_be_clicked_when_the_menu_scrolls(
    home, start_server, tmp_path
):
    tiles = [{"x": 3, "y": 2}] + [{"x": 7, "y": y} for y in range(4)]
    stage = {"fights": [{"enemies": [{"enemy": "dummy", "at": at} for at in tiles]}]}
    with in_battle(home, start_server(*yard_mod(tmp_path, stage=stage)).address) as ada:
        ada.send(TAB + "s" + UP + ENTER)
        ada.wait_for("Fireball → Dummy")
        ada.send(ENTER)
        ada.wait_for("Lyra · move", "Pass ", "▼", "End turn")
        ada.click(*ada.find("Move "))
        ada.wait_for("▸Move", "Pass ")
        ada.click(*ada.find("End turn"))
        ada.wait_for("▸End turn", "Pass ")
        ada.send(ENTER)
        ada.wait_gone("Lyra · move")


def test_a_mark_that_lands_next_round_is_the_plain_one(home, server):
    with in_battle(home, server.address) as ada:
        assert "‼" not in ada.wait_for("!Ly", "!Se", "? aim")


def test_a_blast_that_would_catch_its_own_maker_says_so_before_the_good_news(home, server):
    with in_battle(home, server.address) as ada:
        ada.send("a")
        ada.wait_for("Lyra · Spark", "Barrel and ")
        ada.click(*ada.find("Barrel and "))
        odds = ada.wait_for("Spark → Barrel", "Lyra takes", "goes off")
        assert odds.index("Lyra takes") < odds.index("goes off")


def test_goals_and_remarks_are_shown(home, start_server, tmp_path):
    fight = {"enemies": [{"enemy": "dummy", "at": {"x": 3, "y": 2}}]}
    fight |= {"objective": {"kind": "survive", "rounds": 3}}
    fight |= {"remarks": [{"round": 1, "speaker": "Marrow", "text": "Mind the straw."}]}
    stage = {"fights": [fight], "medals": [{"name": "Deep", "feat": "plunges", "count": 2}]}
    with in_battle(home, start_server(*yard_mod(tmp_path, stage=stage)).address) as ada:
        ada.wait_for("Survive · 3 rounds left", "Marrow", "Mind the straw.")
        ada.send("o")
        ada.wait_for("Deep: Shove 2 foes over the edge", "No foe has to fall.")
        ada.send(ENTER)
        ada.wait_gone("Deep: ")
        ada.send("z")
        ada.wait_for("Victory!", "The party held out.")


def test_lessons_are_shown_once_and_hints_can_be_turned_off(ada):
    ada.wait_for(HINT)
    ada.send("a")
    ada.wait_for("These are the real odds.")
    ada.send(ENTER)
    ada.wait_for("Dummy takes", "▸End turn")
    ada.send(TAB + "a")
    ada.wait_for("Lyra ·", "next target", HINT)
    ada.send("H")
    ada.wait_gone(HINT)


@pytest.mark.parametrize("environment", [{"NO_COLOR": "1"}, {"TERM": "xterm"}, {"LANG": "C"}])
def test_poor_terminals_still_show_reach_sides_and_the_cursor(home, yard, environment):
    with in_battle(home, yard.address, **environment) as ada:
        ada.send("m")
        ada.wait_for("Takes 1 of")
        ground, reach = (ada.cell(*on_field(ada, tile)).text for tile in ("H1", "B2"))
        assert ground == "." and reach != "."
        wait_match(ada, r"Ka.*\[.*\].*du")
        assert ada.output.isascii() == ("LANG" in environment)
        for cell in ada.cells():
            assert cell.text == " " or cell.foreground is None or cell.foreground != cell.background


def test_field_grows_with_the_terminal(ada):
    small = on_field(ada, "H1")[0]
    ada.resize(200, 50)
    ada.wait_for(" Log ")
    assert ada.lines()[2].index("H") > 2 * small


def test_a_figure_of_four_digits_stands_clear_of_its_bar(home, start_server, tmp_path):
    server = start_server(*yard_mod(tmp_path, hp=4000))
    with in_battle(home, server.address) as ada:
        wait_match(ada, r"Dummy +[▆▒]+ 4000 \?")
    with in_lobby(home, server.address, name="bo", columns=120, rows=36) as bo:
        bo.send("c")
        bo.wait_for("Start the battle")
        bo.send("r")
        wait_match(bo, r"Dummy +[▆▒]+ 4000/4000 +\?")


def crowd_mod(folder, count, effect):
    """That many foes, all of whom Kael's Taunt reaches with that effect."""
    taunt = {"id": "taunt", "name": "Taunt", "description": "All.", "type": "magical", "hit": 100}
    taunt |= {"min_range": 1, "max_range": 9, "area": "burst", "area_size": 4, "mp_cost": 1}
    taunt |= {"affects": "foes", "power": 5, "effects": [effect]}
    tiles = [{"x": 3 + index % 2, "y": index // 2} for index in range(count)]
    stage = {"fights": [{"enemies": [{"enemy": "dummy", "at": at} for at in tiles]}]}
    return yard_mod(folder, dummy={"name": "Weathered Scarecrow"}, stage=stage, abilities=[taunt])


def use_taunt(ada):
    ada.send("s")
    ada.wait_for("Shield Bash", "Taunt")
    ada.click(*ada.find("Taunt "))
    ada.send(ENTER + ENTER)


@pytest.mark.parametrize("count", [4, 7])
def test_a_crowded_list_keeps_each_foes_weakness_and_status(home, start_server, tmp_path, count):
    mod = crowd_mod(tmp_path, count, {"kind": "add_status", "status": "poison"})
    change_settings(home, reveal_weaknesses=True)
    with in_battle(home, start_server(*mod).address) as ada:
        use_taunt(ada)
        ada.wait_until(lambda screen: screen.count("fire psn") == count, "each weakness and status")


def test_a_log_entry_that_does_not_fit_shows_that_it_goes_on(home, start_server, tmp_path):
    mod = crowd_mod(tmp_path, 7, {"kind": "damage"})
    with in_battle(home, start_server(*mod).address) as ada:
        use_taunt(ada)
        ada.wait_for("Kael uses Taunt.", "▸End turn")
        ada.wait_until(lambda _: ada.lines()[-3].rstrip().endswith("…│"), "a mark on the last line")


def test_no_suggestion_is_lit_while_the_cursor_is_on_another_tile(ada):
    ada.send("m")
    ada.wait_for("Move → C3", "▸To Dummy")
    ada.send(UP)
    ada.wait_for("Move → C2", "  To Dummy")
    ada.send(DOWN)
    ada.wait_for("Move → C3", "▸To Dummy")


@pytest.mark.parametrize("is_known", [False, True])
def test_the_best_move_uses_no_weakness_that_is_yet_to_be_found(
    home, start_server, tmp_path, is_known
):
    """Fireball fells the dummy only because it is ice. Otherwise Ice Shard hits harder."""
    spell = {"description": "Sure.", "type": "magical", "hit": 100, "min_range": 1, "max_range": 9}
    spell |= {"mp_cost": 1, "effects": [{"kind": "damage"}]}
    fire = spell | {"id": "fireball", "name": "Fireball", "element": "fire", "power": 60}
    ice = spell | {"id": "ice_shard", "name": "Ice Shard", "element": "ice", "power": 90}
    mod = yard_mod(tmp_path, hp=500, abilities=[fire, ice])
    change_settings(home, reveal_weaknesses=is_known)
    with in_battle(home, start_server(*mod).address) as ada:
        ada.send("e")
        ada.wait_gone("▸Kael")
        ada.send("b")
        assert wait_match(ada, r"(Fireball|Ice Shard) → Dummy ─")[1] == (
            "Fireball" if is_known else "Ice Shard"
        )
