"""Tournaments: entering, pairing, no-shows, prizes and restarts."""

import pytest

from harness.battles import Battle, fight
from harness.programs import wait_until

MINUTE_MS = 60_000


def hold(server, names, **options):
    """Opens a tournament that these players fill. Returns its id, and the players by name."""
    players = {name: server.player(name) for name in names}
    organiser, *others = players.values()
    options = {"size": len(names), "break_seconds": 0, **options}
    tournament = organiser.call("tournament.create", **options)["tournament"]
    for other in others:
        other.call("tournament.join", tournament=tournament)
    return tournament, players


def view(player, tournament):
    return player.call("tournament.get", tournament=tournament)


def wait_for_state(player, tournament, state):
    wait_until(lambda: view(player, tournament)["state"] == state, f"the state {state}")
    return view(player, tournament)


def wait_to_be_called(player):
    def is_called():
        room = player.response(player.send("room.get")).get("result", {})
        return room.get("mode") == "tournament"

    wait_until(is_called, f"{player.name}'s match")


def begin_next(tournament, players):
    """Starts the first match that is left. Returns its battle, and its players by side."""
    matches = view(next(iter(players.values())), tournament)["matches"]
    match = next(each for each in matches if each["outcome"] == "pending")
    pair = [players[name] for team in match["players"] for name in team.split(" & ")]
    for player in pair:
        wait_to_be_called(player)
        player.take("battle.started")
    for player in pair:
        player.call("room.ready")
    return Battle(pair[0].expect("battle.started"), *pair), pair


def gold(player):
    return player.call("golemist.get")["gold"]


def test_players_fight_for_a_prize_that_is_paid_once_and_kept(server):
    tournament, players = hold(server, ["ada", "bo"], name="  Clay   Cup ")
    purses = {name: gold(player) for name, player in players.items()}
    battle, _ = begin_next(tournament, players)
    battle.play_out()

    final = players["bo"].expect("tournament.updated", lambda each: each["state"] == "finished")
    champion = players[final["champion"]]
    assert (final["name"], final["prize_pool"]) == ("Clay Cup", 100)
    assert final["matches"][0]["battle"] == battle.id
    assert final["players"][0]["prize"] == 50
    purse = purses[champion.name] + battle.reward(champion)["earned"]["gold"] + 50
    assert gold(champion) == purse

    server.restart(kill=True)
    champion = server.rejoin(champion)
    assert view(champion, tournament) == final
    assert gold(champion) == purse


def test_the_ai_cannot_play_a_match_for_its_player(server):
    battle, (player, _) = begin_next(*hold(server, ["ada", "bo"]))
    unit = next(each["id"] for each in battle.start["units"] if each["owner"] == player.name)
    assert player.refusal("battle.auto", battle=battle.id) == "wrong_mode"
    assert player.refusal("battle.hand_over", battle=battle.id, unit=unit, to=None) == "wrong_mode"


def test_a_win_pays_what_a_duel_between_the_same_players_would(server):
    def winners_pay(battle):
        result = battle.play_out()
        earned = result["rewards"][result["winner"]]["earned"]
        return result["ending"], earned["gold"], {golem["xp"] for golem in earned["golems"]}

    match, _ = begin_next(*hold(server, ["ada", "bo"]))
    duel = fight(server.player("cy"), server.player("di"), mode="versus")
    assert winners_pay(match) == winners_pay(duel)


def test_bye_goes_straight_on_and_surrenders_raise_no_prize(server):
    tournament, players = hold(server, ["ada", "bo", "cy"], size=8)
    players["ada"].call("tournament.start", tournament=tournament)
    bye, _, final = view(players["ada"], tournament)["matches"]
    assert bye["bye"] and final["players"] == [bye["winner"], None]

    for _ in range(2):
        battle, (loser, winner) = begin_next(tournament, players)
        battle.command(loser, "battle.surrender")
    ended = wait_for_state(loser, tournament, "finished")
    assert ended["champion"] == winner.name
    assert [(each["place"], each["prize"]) for each in ended["players"]] == [(1, 0), (2, 0), (3, 0)]


def test_round_robin_has_everyone_meet_and_ranks_by_points(server):
    tournament, players = hold(server, ["ada", "bo", "cy"], format="round_robin")
    for _ in range(3):
        battle, pair = begin_next(tournament, players)
        battle.command(max(pair, key=lambda player: player.name), "battle.surrender")
    ended = wait_for_state(players["cy"], tournament, "finished")
    standings = [(each["name"], each["points"]) for each in ended["players"]]
    assert standings == [("ada", 4), ("bo", 2), ("cy", 0)]


def advance_until(server, condition):
    wait_until(lambda: server.advance(MINUTE_MS) or condition())


@pytest.mark.parametrize("anyone_comes", [True, False])
def test_no_show_forfeits_even_across_a_restart(timed_server, anyone_comes):
    tournament, players = hold(timed_server, ["ada", "bo"], turn_seconds=600)
    wait_to_be_called(players["bo"])
    timed_server.restart(kill=True)
    onlooker = timed_server.player("cy")
    if anyone_comes:
        timed_server.rejoin(players["ada"]).call("room.ready")

    advance_until(timed_server, lambda: view(onlooker, tournament)["state"] == "finished")
    ended = view(onlooker, tournament)
    assert ended["champion"] == ("ada" if anyone_comes else None)
    assert ended["prize_pool"] == 0


def test_match_waits_five_minutes_for_a_player_in_another_battle(timed_server):
    tournament, players = hold(timed_server, ["ada", "bo"], size=4)
    players["bo"].call("room.create", mode="campaign")
    players["bo"].call("room.ready")
    players["ada"].call("tournament.start", tournament=tournament)

    timed_server.advance(4 * MINUTE_MS)
    assert view(players["ada"], tournament)["state"] == "running"
    timed_server.advance(2 * MINUTE_MS)
    assert wait_for_state(players["ada"], tournament, "finished")["champion"] == "ada"
    assert players["bo"].call("room.get")["battle"] is not None


def test_next_match_is_called_after_the_break(timed_server):
    tournament, players = hold(timed_server, ["ada", "bo", "cy"], break_seconds=30)
    battle, (loser, winner) = begin_next(tournament, players)
    assert view(winner, tournament)["matches"][1]["battle"] == battle.id
    battle.command(loser, "battle.surrender")

    timed_server.advance(29_000)
    assert winner.call("room.get")["mode"] == "versus"
    timed_server.advance(2_000)
    wait_to_be_called(winner)


def test_withdrawing_forfeits_the_present_match_and_all_later_ones(server):
    tournament, players = hold(server, ["ada", "bo", "cy"], format="round_robin")
    _, (quitter, _) = begin_next(tournament, players)
    quitter.call("tournament.leave", tournament=tournament)
    assert quitter.refusal("tournament.leave", tournament=tournament) == "not_entered"
    players["ada" if quitter.name != "ada" else "bo"].call(
        "tournament.leave", tournament=tournament
    )

    ended = wait_for_state(quitter, tournament, "finished")
    assert [each["withdrawn"] for each in ended["players"]] == [False, True, True]
    assert ended["players"][0]["wins"] == 2


def test_deleted_account_is_withdrawn(server):
    tournament, players = hold(server, ["ada", "bo"])
    wait_to_be_called(players["bo"])
    server.host.call("admin.delete_account", name="bo")
    assert wait_for_state(players["ada"], tournament, "finished")["champion"] == "ada"


def test_entries_survive_a_restart_and_an_unstarted_tournament_expires(timed_server):
    tournament, players = hold(timed_server, ["ada", "bo", "cy"], size=4)
    players["bo"].call("tournament.leave", tournament=tournament)
    timed_server.restart(kill=True)
    ada = timed_server.rejoin(players["ada"])
    assert [each["name"] for each in view(ada, tournament)["players"]] == ["ada", "cy"]

    timed_server.advance(24 * 60 * MINUTE_MS)
    assert ada.expect("tournament.updated")["state"] == "cancelled"


def test_refusals_change_nothing(server):
    tournament, players = hold(server, ["ada"], size=2)
    ada, bo, cy = players["ada"], server.player("bo"), server.player("cy")
    other = bo.call("tournament.create")["tournament"]
    before = view(ada, tournament)
    assert ada.refusal("tournament.start", tournament=tournament) == "too_few_players"
    assert ada.refusal("tournament.create", enter=False) == "already_organising"
    assert bo.refusal("tournament.join", tournament=tournament) == "already_entered"
    assert bo.refusal("tournament.start", tournament=tournament) == "not_organiser"
    assert bo.refusal("tournament.cancel", tournament=tournament) == "not_organiser"
    assert bo.refusal("tournament.get", tournament=99) == "unknown_tournament"
    assert bo.refusal("tournament.join", tournament=99) == "unknown_tournament"
    assert cy.refusal("tournament.create", map="nowhere") == "unknown_map"
    assert cy.refusal("tournament.create", name="a\x1b[2J") == "invalid_params"
    assert cy.refusal("tournament.create", format="round_robin", size=17) == "invalid_params"
    ada.call("tournament.join", tournament=tournament)
    assert view(ada, tournament) == before

    bo.call("tournament.cancel", tournament=other)
    assert cy.refusal("tournament.join", tournament=other) == "tournament_over"
    bo.call("tournament.join", tournament=tournament)
    assert cy.refusal("tournament.join", tournament=tournament) == "tournament_started"
    assert ada.refusal("tournament.cancel", tournament=tournament) == "tournament_started"


def test_moderator_can_call_off_a_running_tournament(server):
    tournament, players = hold(server, ["ada", "bo"])
    battle, (loser, _) = begin_next(tournament, players)
    moderator = server.player("mod")
    server.host.call("admin.set_role", name="mod", role="moderator")
    moderator.call("tournament.cancel", tournament=tournament)
    battle.command(loser, "battle.surrender")
    assert view(loser, tournament)["state"] == "cancelled"


def test_list_is_paged_and_watchers_hear_until_they_stop(server):
    ada, bo = server.player("ada"), server.player("bo")
    first = ada.call("tournament.create", enter=False, key="once")["tournament"]
    assert ada.call("tournament.create", enter=False, key="once")["tournament"] == first
    second = bo.call("tournament.create", enter=False)["tournament"]
    page = ada.call("tournament.list", limit=1)
    assert [each["name"] for each in page["tournaments"]] == ["bo's Cup"]
    page = ada.call("tournament.list", before=page["next"])
    assert ([each["tournament"] for each in page["tournaments"]], page["next"]) == ([first], None)

    ada.call("tournament.watch", tournament=second)
    bo.call("tournament.join", tournament=second)
    assert ada.expect("tournament.updated")["player_count"] == 1
    ada.call("tournament.unwatch", tournament=second)
    bo.call("tournament.leave", tournament=second)
    assert ada.take("tournament.updated") == []


def test_seeds_go_by_rating_and_the_unrated_come_last(server):
    ada, *others = (server.player(name) for name in ("ada", "bo", "cy", "dee"))
    server.stop()
    for name, rating in (("bo", 1200), ("cy", 1700), ("dee", 1450)):
        row = "SELECT id, ?, 100, 0.06, 1, 1, 0, 0 FROM accounts WHERE name = ?"
        server.query(f"INSERT INTO ratings {row}", rating, name)
    server.start()
    tournament = server.rejoin(others[0]).call("tournament.create", size=4)["tournament"]
    server.restart(kill=True)
    for player in (ada, *others[1:]):
        (latest := server.rejoin(player)).call("tournament.join", tournament=tournament)
    first_round = view(latest, tournament)["matches"][:2]
    assert [match["players"] for match in first_round] == [["cy", "ada"], ["dee", "bo"]]


def lose(battle, *players):
    for player in players:
        battle.command(player, "battle.surrender")


def test_best_of_three_goes_through_the_pool_of_maps_and_across_a_crash(server):
    maps = ["twin_fords", "proving_ring"]
    tournament, players = hold(server, ["ada", "bo"], best_of=3, maps=maps)
    battles = []
    for loser in ("ada", "bo", "bo"):
        battle, _ = begin_next(tournament, players)
        lose(battle, players[loser])
        battles.append(battle)
        if loser == "ada":
            server.restart(kill=True)
            players = {name: server.rejoin(player) for name, player in players.items()}
    final = wait_for_state(players["ada"], tournament, "finished")
    (match,) = final["matches"]
    assert (final["champion"], sorted(match["wins"])) == ("ada", [1, 2])
    assert match["battles"] == [battle.id for battle in battles]
    assert [battle.start["match"]["map"] for battle in battles] == [*maps, maps[0]]


def test_two_wins_or_one_forfeit_end_a_best_of_three_and_third_place_is_played_for(server):
    tournament, players = hold(server, ["ada", "bo", "cy", "di"], best_of=3, third_place=True)
    for _ in range(2):
        battle, (first_winner, first_loser) = begin_next(tournament, players)
        lose(battle, first_loser)
    _, (second_winner, second_loser) = begin_next(tournament, players)
    second_loser.call("room.leave")
    for loser in (second_winner, first_loser):
        begin_next(tournament, players)
        loser.call("room.leave")
    final = wait_for_state(first_winner, tournament, "finished")
    order = [each.name for each in (first_winner, second_winner, second_loser, first_loser)]
    assert [(each["place"], each["name"]) for each in final["players"]] == list(enumerate(order, 1))
    assert [len(each["battles"]) for each in final["matches"]] == [2, 1, 1, 1]
    assert [each["third_place"] for each in final["matches"]] == [False, False, False, True]


def test_teams_are_chosen_fight_together_and_share_their_prize(server):
    players = {name: server.player(name) for name in ("ada", "bo", "cy", "di")}
    ada, bo, cy, di = players.values()
    tournament = ada.call("tournament.create", team_size=2, size=4)["tournament"]
    bo.call("tournament.join", tournament=tournament)
    assert ada.refusal("tournament.start", tournament=tournament) == "too_few_players"
    for team in (1, 3):
        assert cy.refusal("tournament.join", tournament=tournament, team=team) == "team_full"
    bo.call("tournament.join", tournament=tournament, team=2)
    cy.call("tournament.join", tournament=tournament, team=1)
    server.restart(kill=True)
    players = {name: server.rejoin(player) for name, player in players.items()}
    players["di"].call("tournament.join", tournament=tournament)

    battle, _ = begin_next(tournament, players)
    sides = {each["name"]: each["side"] for each in battle.start["setup"]["players"]}
    assert sides["ada"] == sides["cy"] != sides["bo"] == sides["di"]
    winner = battle.play_out()["winner"]
    final = wait_for_state(players["ada"], tournament, "finished")
    champions = {name for name, side in sides.items() if side == winner}
    assert set(final["champion"].split(" & ")) == champions
    prizes = {each["name"]: each["prize"] for each in final["players"]}
    assert prizes == {name: 50 if name in champions else 0 for name in players}


def test_a_team_plays_on_when_one_of_it_withdraws(server):
    tournament, players = hold(server, ["ada", "bo", "cy", "di"], team_size=2, best_of=3)
    battle, _ = begin_next(tournament, players)
    players["di"].call("tournament.leave", tournament=tournament)
    lose(battle, players["ada"], players["bo"])
    wait_to_be_called(players["cy"])
    names = {each["name"] for each in players["cy"].call("room.get")["players"]}
    assert names == {"ada", "bo", "cy"}


@pytest.mark.parametrize(
    "options, reason",
    [
        ({"team_size": 2, "size": 5}, "invalid_params"),
        ({"team_size": 2, "size": 2}, "invalid_params"),
        ({"map": "twin_fords", "maps": ["twin_fords"]}, "invalid_params"),
        ({"maps": ["twin_fords", "nowhere"]}, "unknown_map"),
    ],
)
def test_a_shape_that_cannot_be_played_is_refused(server, options, reason):
    assert server.player("ada").refusal("tournament.create", **options) == reason


def test_the_lobby_shows_a_tournament_until_it_is_over_and_a_link_leads_to_it(server):
    ada, bo = server.player("ada"), server.player("bo")
    assert bo.call("lobby.watch")["tournaments"] == []
    tournament = ada.call("tournament.create", name="Clay Cup")["tournament"]
    (shown,) = bo.expect("lobby.updated")["counts"]["tournaments"]
    assert (shown["name"], shown["player_count"]) == ("Clay Cup", 1)
    assert f"#tournament={tournament}" in ada.call("arena.link", tournament=tournament)["url"]
    ada.call("tournament.cancel", tournament=tournament)
    bo.expect("lobby.updated", lambda update: update["counts"]["tournaments"] == [])
