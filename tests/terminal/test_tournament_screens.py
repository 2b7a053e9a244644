"""The client's tournaments, against players who use the protocol directly."""

from harness.playing import play_plain
from harness.programs import wait_until
from harness.terminal import ENTER, ESCAPE, golemist


def fill(server, tournament, names):
    players = [server.player(name) for name in names]
    for player in players:
        player.call("tournament.join", tournament=tournament)
    return players


def hold(server, names, **options):
    organiser = server.player("organiser")
    options = {"name": "Clay Cup", "size": len(names), "enter": False, **options}
    tournament = organiser.call("tournament.create", **options)["tournament"]
    return tournament, fill(server, tournament, names)


def open_tournaments(terminal):
    terminal.wait_for("Tournaments")
    terminal.click(*terminal.find("Tournaments"))
    terminal.wait_for("▸ Tournaments")
    terminal.send(ENTER)
    terminal.wait_for("new tournament")


def test_player_opens_a_tournament_is_called_to_the_match_and_wins_it(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        open_tournaments(ada)
        ada.send("n")
        ada.wait_for("▸ Open it for entries")
        ada.send(ENTER)
        ada.wait_for("ada's Cup", "1/8 entered", "L invite a friend")
        (bo,) = fill(server, 1, ["bo"])
        ada.wait_for("2/8 entered", "▸ Start now")
        ada.send(ENTER)
        ada.wait_for("Tournament: ")
        bo.call("tournament.leave", tournament=1)
        ada.wait_for("You placed #1")


def test_results_of_a_match_lead_to_the_bracket_and_offer_no_rematch(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        open_tournaments(ada)
        ada.send("n")
        ada.wait_for("▸ Open it for entries")
        ada.send(ENTER)
        ada.wait_for("1/8 entered")
        (bo,) = fill(server, 1, ["bo"])
        ada.wait_for("2/8 entered", "▸ Start now")
        ada.send(ENTER)
        ada.wait_for("Tournament: ")
        ada.send("r")
        bo.call("room.ready")
        bo.call("battle.surrender", battle=bo.expect("battle.started")["battle"])
        ada.wait_for("Continue")
        ada.send(ENTER)
        assert "Rematch" not in ada.wait_for("▸ See the bracket", "Watch the replay")


def test_a_series_shows_its_score_and_offers_no_hand_to_the_ai(home, timed_server):
    server = timed_server
    bo = server.player("bo")
    cup = bo.call("tournament.create", best_of=3)["tournament"]
    link = bo.call("arena.link", tournament=cup)["url"]
    bo.call("tournament.join", tournament=cup)
    with golemist(home, "join", link, "--name", "ada") as ada:
        ada.wait_for("1/8 entered")
        ada.send(ENTER)
        ada.wait_for("2/8 entered")
        bo.call("tournament.start", tournament=cup)
        ada.wait_for("Tournament: ", "Best of 3")
        ada.send("r")
        bo.call("room.ready")
        battle = bo.expect("battle.started")["battle"]
        ada.wait_for("Round 1")
        ada.send(ESCAPE)
        assert "Hand a golem" not in ada.wait_for("Surrender")
        bo.call("battle.surrender", battle=battle)
        ada.wait_for("Continue")
        ada.send(ENTER)
        ada.wait_for("Victory", "Best of 3: ada 1–0 bo")
        server.advance(60_000)
        ada.wait_for("Leave the room", "Best of 3: ada 1–0 bo")


def test_bracket_of_sixteen_fits_the_smallest_screen_and_follows_the_results(home, server):
    names = [f"p{number:02}" for number in range(16)]
    tournament, players = hold(server, names)
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("▸ Clay Cup")
        ada.send(ENTER)
        screen = ada.wait_for("Bracket", *(f"{name}─" for name in names))
        assert screen.count("┬") == 15
        for player in players[1:]:
            player.response(player.send("tournament.leave", tournament=tournament))
        ada.wait_for("won by p00", "★p00")


def test_round_robin_reads_well_as_plain_text(home, server):
    tournament, (bo, cy) = hold(server, ["bo", "cy"], format="round_robin")
    cy.call("tournament.leave", tournament=tournament)
    wait_until(lambda: bo.call("tournament.get", tournament=tournament)["champion"])
    lines = ["tournaments", "clay cup"]
    shown = play_plain(home, "join", server.address, "--name", "ada", lines=lines).stdout
    assert "bo beat cy" in shown and "2 points" in shown


def test_a_link_leads_into_a_tournament_where_one_picks_a_team_and_talks(home, server):
    bo = server.player("bo")
    tournament = bo.call("tournament.create", team_size=2, best_of=3)["tournament"]
    bo.call("chat.watch", tournament=tournament)
    bo.call("chat.send", channel="tournament", tournament=tournament, text="who is with me?")
    link = bo.call("arena.link", tournament=tournament)["url"]
    with golemist(home, "join", link, "--name", "ada") as ada:
        ada.wait_for("teams of 2", "best of 3", "bo: who is with me?", "▸ Join bo")
        ada.send(ENTER)
        ada.wait_for("bo & ada")
        ada.send("tI am" + ENTER)
        ada.wait_for("ada: I am")
        assert bo.expect("chat.message", lambda line: line["from"] == "ada")["text"] == "I am"
        ada.send(ESCAPE)
        ada.wait_for("Campaign room", "bo's Cup", "2/16 entered")


def test_the_form_sets_teams_the_length_of_a_match_and_the_pool_of_maps(home, server):
    lines = ["tournaments", "n", "teams", "a match is", "third place", "maps", "o 2", "1", "q"]
    play_plain(home, "join", server.address, "--name", "ada", lines=[*lines, "open it"])
    made = server.player("bo").call("tournament.get", tournament=1)
    assert (made["team_size"], made["size"], made["best_of"]) == (2, 16, 3)
    assert made["third_place"] and made["maps"] == ["proving_ring", "ember_cross"]
