"""From the title screen to a victory: alone, with a friend, and through a pipe."""

import json
import re
import shlex

from harness.playing import play_plain, stop_own_server, win
from harness.terminal import DOWN, END, ENTER, ESCAPE, TAB, golemist
from harness.yard import wait_match


def gold_of(screen):
    return int(re.search(r"(\d+) gold", screen)[1])


def host(home, name):
    return golemist(home, "host", "--name", name, "--listen", "127.0.0.1:0")


def join_address(terminal):
    return terminal.wait_until(lambda screen: re.search(r"golemist join '?([^\s#']+)", screen))[1]


def test_newcomer_wins_a_battle_having_typed_only_a_name(home):
    with golemist(home) as ada:
        for sight, keys in [
            ("Play solo", ENTER),
            ("Your name", "ada" + ENTER),
            ("Enter play", ENTER),
            ("Start the battle", ENTER),
        ]:
            ada.wait_for(sight)
            ada.send(keys)
        win(ada)
        results = ada.wait_for("Victory", "XP", "JP", "New stage", "Next stage", "Watch the replay")
        assert "password" not in results, "no other computer can reach a solo arena"
        ada.send("n")
        ada.wait_for("The kiln's hounds have slipped their chains", "Start the battle")
        ada.send(ENTER)
        ada.wait_for("Starting tiles", "▸Begin")
        ada.send(ENTER)
        assert "Clay Yard" not in ada.wait_for("Round 1").splitlines()[0]


def test_two_friends_win_together_and_keep_their_rewards_over_a_restart(new_home):
    ada_home, bo_home = new_home("ada"), new_home("bo")
    with host(ada_home, "ada") as ada:
        with golemist(bo_home, "join", join_address(ada), "--name", "bo") as bo:
            bo.wait_for("▸ ada · The Clay Yard")
            bo.send(ENTER)
            bo.wait_for("ada's room")
            ada.wait_for("bo has joined")
            bo.send("r")
            ada.wait_for("✓ ready")
            ada.send("r")
            win(ada, bo)
            assert all(gold_of(each.wait_for("Victory", " gold")) > 0 for each in (ada, bo))
            for each in ada, bo:
                each.wait_for("Set a password")
            ada.send("w")
            ada.wait_for("[Golems]")
            ada.wait_gone(" 100 gold")  # which is what she began with
            purse = gold_of(ada.text())
    stop_own_server(ada_home)
    with golemist(ada_home, "solo") as ada:
        ada.wait_for("Ready", "offline")
        ada.send(ESCAPE)
        ada.wait_for("ada's Workshop", f" {purse} gold")


def test_a_long_medal_wraps_under_its_name(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        ada.send(TAB)
        ada.wait_for("Own Goal", "times")
        column, row = ada.find("Own Goal")
        assert ada.find("times") == (column, row + 1)


def test_a_lost_battle_offers_retry(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        ada.send("c")
        ada.wait_for("Start the battle")
        ada.send("r")
        ada.wait_for("Round 1")
        ada.send(ESCAPE)
        ada.wait_for("Surrender")
        ada.click(*ada.find("Surrender"))
        ada.wait_for("Are you sure?")
        ada.send("y")
        ada.wait_for("Continue")
        ada.send(ENTER)
        assert "password" not in ada.wait_for("Defeat", "Retry", "A surrender earns nothing")
        ada.wait_for("You surrendered.")
        ada.send("r")
        ada.wait_for("Round 1")


def test_the_final_stage_leads_to_the_ending_and_play_goes_on(home, start_server, tmp_path):
    first = start_server().player("bo").call("content.get")["stages"][0]
    (tmp_path / "mod").mkdir()
    mod = {"format": 1, "stages": [{**first, "ending": ["The forge cools."]}]}
    (tmp_path / "mod/stages.json").write_text(json.dumps(mod))
    server = start_server("--content", tmp_path / "mod")
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        ada.send("c")
        ada.wait_for("Start the battle")
        ada.send("r")
        win(ada)
        ada.wait_for("See the ending")
        ada.send(ENTER)
        ada.wait_for("The End", "The forge cools.", "ada, champion")
        ada.send(ENTER)
        ada.wait_for("[Arena]")


def test_a_pipe_plays_a_battle_to_its_results(home):
    script = ["arena", "campaign room", "start", "z", "continue"]
    played = play_plain(home, "solo", "--name", "ada", lines=script)
    assert played.returncode == 0, played.stderr
    assert re.search(r"== (Victory|Defeat) · The Clay Yard ==", played.stdout), played.stdout
    assert "JP +" in played.stdout
    assert "\x1b" not in played.stdout


def test_quitting_host_can_keep_the_arena_running_for_guests(new_home):
    with host(new_home("ada"), "ada") as ada:
        address = join_address(ada)
        ada.send(ESCAPE)
        ada.wait_for("Esc menu")
        ada.send(ESCAPE)
        ada.wait_for("Quit")
        ada.send(END + ENTER)
        ada.wait_for("Keep it running")
        ada.send(ENTER)
        assert ada.wait_exit() == 0
    assert "Campaign room" in play_plain(new_home("bo"), "join", address, "--name", "bo").stdout


def test_quitting_host_can_close_the_arena(new_home):
    with host(new_home("ada"), "ada") as ada:
        with golemist(new_home("bo"), "join", join_address(ada), "--name", "bo") as bo:
            bo.wait_for("Campaign room")
            ada.send(ESCAPE)
            ada.wait_for("Esc menu")
            ada.send(ESCAPE)
            ada.wait_for("Quit")
            ada.send("x")
            ada.wait_for("Close the arena")
            ada.send(DOWN + ENTER)
            assert ada.wait_exit() == 0
            bo.wait_for("Try again", "Leave")


def test_clients_of_one_user_share_one_server(home):
    with golemist(home, "solo", "--name", "ada") as ada, golemist(
        home, "solo", "--name", "bo"
    ) as bo:
        ada.wait_for("ada's Workshop")
        bo.wait_for("bo's Workshop")
        assert "3 online" in play_plain(home, "solo", "--name", "cy", lines=["arena"]).stdout


def test_second_terminal_on_the_hosts_computer_does_not_take_the_hosts_seat(home):
    with host(home, "ada") as ada, golemist(home, "join", join_address(ada)) as second:
        second.wait_for("Your name")
        second.send("bo" + ENTER)
        second.wait_for("ada · The Clay Yard")


def test_hosting_on_a_port_that_is_taken_fails_with_the_cause(home, server):
    refused = play_plain(home, "host", "--name", "ada", "--listen", server.address)
    assert refused.returncode == 1 and str(server.port) in refused.stderr


def test_own_server_that_cannot_start_says_why(home):
    data = home / ".local/share/golemist/server"
    data.mkdir(parents=True)
    (data / "golemist.db").write_text("this is not a database, and must be left alone")
    refused = play_plain(home, "solo")
    assert refused.returncode == 1
    assert "Cannot start your own arena" in refused.stderr and "golemist.db" in refused.stderr


def test_a_room_shows_its_link_as_soon_as_its_arena_is_opened_to_friends(home):
    with host(home, "ada") as ada:
        ada.wait_for("L invite a friend")
        ada.send("L")
        ada.wait_for("f friends elsewhere")
        ada.send("f")
        ada.wait_for("Stop hosting")
        ada.send(END + ENTER)
        ada.wait_for("closed to guests")
        ada.send(ESCAPE)
        ada.wait_for("Esc Workshop")
        ada.send(ESCAPE)
        ada.wait_for("Enter play")
        ada.send(ENTER)
        assert "Friends open" not in ada.wait_for("Host for friends")
        ada.send("f")
        ada.wait_for("Stop hosting", "In a terminal")
        ada.send(ESCAPE)
        ada.wait_gone("Stop hosting")
        ada.wait_for("Friends open: http://127.0.0.1", "L invite a friend")


def pasted_from(terminal, place):
    """The words of the join command on the screen, as a shell splits them."""
    command = wait_match(terminal, rf"golemist (join \S+#{place}=\S+)")[1]
    return shlex.split(command)


def test_the_join_command_of_a_room_leads_into_it(home, new_home):
    with host(home, "ada") as ada:
        with golemist(new_home("bo"), *pasted_from(ada, "code"), "--name", "bo") as bo:
            bo.wait_for("ada's room", "Leave the room")


def test_the_join_command_of_a_party_leads_into_it(home, new_home):
    with host(home, "ada") as ada:
        ada.wait_for("Leave the room")
        ada.send("x")
        ada.wait_for("[Campaign]")
        ada.click(*ada.find("Dungeon"))
        ada.wait_for("Gather a party")
        ada.send(ENTER)
        with golemist(new_home("bo"), *pasted_from(ada, "party"), "--name", "bo") as bo:
            bo.wait_for("Leave the party", "ada")


def test_the_first_stage_opens_on_the_barrel_and_out_of_its_blast(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        ada.send("c")
        ada.wait_for("Start the battle")
        ada.send("r")
        ada.wait_for("blasting powder", "┌ Lyra", "▸Ability")
        ada.send(ENTER + ENTER)
        assert "Lyra takes" not in ada.wait_for("▸Barrel and ", "Barrel goes off")


def test_a_rooms_link_and_command_are_renewed_when_invitations_are_ended(home):
    with host(home, "ada") as ada:
        old = wait_match(ada, r"golemist join \S+invite=([\w-]+)")[1]
        ada.send("L")
        ada.wait_for("f friends elsewhere")
        ada.send("f")
        ada.wait_for("End all invitations")
        ada.click(*ada.find("End all invitations"))
        ada.wait_for("admit nobody new")
        ada.send("y")
        ada.wait_for("are ended")
        for screen in "f friends elsewhere", "Leave the room":
            ada.send(ESCAPE)
            ada.wait_until(lambda s, at=screen: at in s and "invite=" in s and old not in s, screen)


def test_a_stage_with_a_fixed_start_offers_no_choice_of_tiles(home):
    with golemist(home, "solo", "--name", "ada") as ada:
        ada.wait_for("[Campaign]", "Enter play")
        ada.send(ENTER)
        ada.wait_for("Placement   fixed tiles")
        ada.click(*ada.find("Placement"))
        ada.wait_for("This stage always starts from the same tiles.")
