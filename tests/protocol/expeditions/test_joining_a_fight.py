"""A party's link, and coming to its fight late."""

from harness.dungeon import fight, meet, set_out


def test_a_friend_follows_the_link_into_a_fight_and_shares_its_spoils(dungeon):
    server = dungeon(rate=300)
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    code = set_out(ada)["code"]
    assert f"#party={code}" in ada.call("arena.link")["url"]
    meet(ada)
    battle = fight(ada, choice="fight")
    battle.wait_for_people()
    assert bo.call("expedition.join", code=code)["battle"] == battle.id
    for method in ("battle.watch", "battle.join"):
        assert cy.refusal(method, battle=battle.id) == "unknown_battle"
        bo.call(method, battle=battle.id)

    battle.players["bo"] = bo
    battle.next_update()
    battle.order(battle.turn_of(bo), "battle.end_turn")
    assert battle.play_out()["winner"] == 0
    assert battle.reward(bo)["earned"]["gold"] > 0
    assert [each["gold"] > 0 for each in bo.call("expedition.get")["members"]] == [True, True]


def test_a_hardcore_fight_can_be_watched_by_the_party_but_not_joined(dungeon):
    server = dungeon(rate=300)
    ada, bo = server.player("ada"), server.player("bo")
    code = set_out(ada, hardcore=True)["code"]
    meet(ada)
    battle = fight(ada, choice="fight")
    bo.call("expedition.join", code=code, hardcore=True)
    bo.call("battle.watch", battle=battle.id)
    assert bo.refusal("battle.join", battle=battle.id) == "wrong_mode"


def test_one_who_joins_from_the_list_only_watches_the_fight_that_is_on(dungeon):
    server = dungeon(rate=300)
    ada, bo, cy = (server.player(name) for name in ("ada", "bo", "cy"))
    party = set_out(ada, bo)["expedition"]
    meet(ada)
    battle = fight(ada, bo, choice="fight")
    cy.call("expedition.join", expedition=party)
    cy.call("battle.watch", battle=battle.id)
    assert cy.refusal("battle.join", battle=battle.id) == "not_let_in"


def test_one_who_only_watches_a_fight_is_told_its_area(dungeon):
    server = dungeon(rate=300)
    ada, bo = server.player("ada"), server.player("bo")
    party = set_out(ada)
    meet(ada)
    battle = fight(ada, choice="fight")
    bo.call("expedition.join", code=party["code"])
    setup = bo.call("battle.watch", battle=battle.id)["setup"]
    assert setup["area"] == party["area"]["id"] and "stage" not in setup
