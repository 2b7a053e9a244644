"""Relics, ascension, the daily run, and parties that are private or joined late."""

from harness.dungeon import fight, meet, play_to_the_end, set_out, walk_to, win, with_a_boss

DAY_MS = 24 * 3600 * 1000


def test_a_relic_is_picked_once_survives_a_crash_and_fights_in_the_next_battle(dungeon):
    server = dungeon()
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo)
    assert ada.refusal("expedition.pick") == "wrong_moment"
    meet(ada)
    win(ada, bo)
    offer = ada.call("expedition.get")["offer"]
    server.restart(kill=True)
    ada, bo = server.rejoin(ada), server.rejoin(bo)
    assert ada.call("expedition.get")["offer"] == offer and len(offer["options"]) == 3
    assert ada.refusal("expedition.pick", option=3) == "not_a_choice"
    view = ada.call("expedition.pick", option=1, step=offer["step"])
    assert ada.refusal("expedition.pick", option=1, step=offer["step"]) == "stale_step"
    taken = offer["options"][1]["relic"]
    assert [[relic["id"] for relic in each["relics"]] for each in view["members"]] == [[taken], []]
    assert [each["choosing"] for each in view["members"]] == [False, True]
    assert {"kind": "relic", "id": taken} in ada.call("expedition.journal")["found"]

    relic = next(each for each in ada.call("content.get")["relics"] if each["id"] == taken)
    meet(ada)
    for unit in fight(ada, bo).start["setup"]["units"]:
        has = unit["sheet"].get("knacks", []) + unit["sheet"]["abilities"]
        if unit["owner"] == "ada":
            assert relic.get("knack", relic.get("ability")) in has
        else:
            assert relic.get("knack") not in has


def test_one_who_is_reading_an_offer_has_a_minute_to_vote(dungeon):
    server = dungeon()
    ada, bo = server.player("ada"), server.player("bo")
    set_out(ada, bo)
    meet(ada)
    win(ada, bo)
    meet(ada)
    assert ada.call("expedition.choose", choice="fight")["prompt"]["remaining_ms"] > 20_000


def test_a_won_run_opens_one_ascension_which_an_export_keeps(start_server, tmp_path):
    server = with_a_boss(start_server, tmp_path, "--allow-imports")
    ada, bo = server.player("ada"), server.player("bo")
    assert ada.refusal("expedition.create", ascension=1) == "ascension_locked"
    set_out(ada)
    play_to_the_end(ada)
    assert "home" in walk_to("stairs", ada)["prompt"]["choices"]
    assert ada.call("expedition.choose", choice="home")["ending"] == "home"
    assert ada.refusal("expedition.create", ascension=2) == "ascension_locked"
    journal = ada.call("expedition.journal")
    bo.call("golemist.import", export=ada.call("golemist.export"))
    assert bo.call("expedition.journal")["found"] == journal["found"] != []
    assert set_out(bo, ascension=1)["ascension"] == 1


def test_the_daily_run_is_the_same_for_all_counts_once_and_leaves_own_golems_alone(
    start_server, tmp_path
):
    server = with_a_boss(start_server, tmp_path)
    ada, bo = server.player("ada"), server.player("bo")
    before = ada.call("golemist.get")
    first, other = set_out(ada, daily=True), set_out(bo, daily=True)
    assert first["floor"] == other["floor"] and first["daily"]["scored"]
    assert first["members"][0]["golems"] == other["members"][0]["golems"]
    assert first["members"][0]["golems"][0]["level"] > before["level"]
    bo.call("expedition.leave")
    assert bo.refusal("expedition.join", expedition=first["expedition"]) == "unknown_expedition"
    server.restart(kill=True)
    ada, bo = server.rejoin(ada), server.rejoin(bo)
    daily = play_to_the_end(ada)["daily"]
    assert f"{daily['date']}: {daily['score']} points" in daily["result"]
    assert ada.call("golemist.get") == before

    assert not set_out(bo, daily=True)["daily"]["scored"]
    assert "practice" in play_to_the_end(bo)["daily"]["result"]
    board = bo.call("expedition.daily")["board"]
    assert [(each["name"], each["score"], each["won"]) for each in board] == [
        ("ada", daily["score"], True),
        ("bo", 0, False),
    ]
    assert bo.call("replay.get", battle=board[0]["battles"][-1])


def test_the_daily_run_changes_with_the_day_and_differs_between_arenas(start_server):
    def floor_of(player):
        floor = set_out(player, daily=True)["floor"]
        player.call("expedition.leave")
        return floor

    server = start_server("--manual-clock")
    ada = server.player("ada")
    today = floor_of(ada)
    assert today != floor_of(start_server("--manual-clock").player("ada"))
    server.advance(DAY_MS)
    ada = server.rejoin(ada)
    assert not ada.call("expedition.daily")["tried"]
    assert ada.call("expedition.daily", days_ago=1)["tried"]
    assert today != floor_of(ada)


def test_a_private_party_is_entered_only_by_its_code(server):
    ada, bo = server.player("ada"), server.player("bo")
    party = ada.call("expedition.create", private=True)
    assert bo.call("expedition.list") == {"expeditions": [], "under_way": []}
    assert bo.refusal("expedition.join", expedition=party["expedition"]) == "unknown_expedition"
    assert bo.refusal("expedition.join") == "invalid_params"
    assert len(bo.call("expedition.join", code=party["code"].lower())["members"]) == 2


def test_a_latecomer_brings_golems_and_catches_up_on_relics(dungeon):
    server = dungeon()
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    party = set_out(ada)
    for _ in range(2):
        meet(ada)
        win(ada)
    assert bo.refusal("expedition.join", expedition=party["expedition"]) == "unknown_expedition"
    view = bo.call("expedition.join", code=party["code"])
    assert view["members"][1]["golems"] and view["offer"]["kind"] == "relics"
    assert len(bo.call("expedition.pick", option=0)["members"][1]["relics"]) == 1
    (listed,) = cy.call("expedition.list")["under_way"]
    cy.call("expedition.join", expedition=listed["expedition"])
    meet(ada)
    assert {unit["owner"] for unit in fight(ada, bo, cy).start["units"]} >= {"ada", "bo", "cy"}


def test_one_who_walks_in_on_a_fight_takes_no_golem_of_it_even_after_a_crash(dungeon):
    server = dungeon()
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    party = set_out(ada)
    meet(ada)
    battle = fight(ada, choice="fight").id
    cy.call("expedition.join", code=party["code"])
    bo.call("expedition.join", expedition=party["expedition"])
    server.restart(kill=True)
    ada, bo, cy = map(server.rejoin, (ada, bo, cy))
    assert bo.refusal("battle.join", battle=battle) == "not_let_in"
    cy.call("battle.join", battle=battle)


def test_weaknesses_found_are_kept_once_each_and_go_with_an_export(dungeon):
    server = dungeon()
    ada = server.player("ada")
    for element in "earth", "ice", "ice":
        ada.call("expedition.note_weakness", enemy="landlord", element=element)
    for wrong in {"enemy": "nobody"}, {"enemy": "landlord", "element": "fire"}:
        assert ada.refusal("expedition.note_weakness", **wrong) == "invalid_params"
    server.restart(kill=True)
    ada = server.rejoin(ada)
    found = [{"kind": "weakness", "id": "landlord", "element": each} for each in ("earth", "ice")]
    assert ada.call("expedition.journal")["found"] == found
    assert ada.call("golemist.export")["dungeon"]["found"] == found
