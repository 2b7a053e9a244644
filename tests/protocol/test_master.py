"""`master` thinks on a thread of its own, while its battle and the server go on or end."""

from harness.battles import begin, gather

RIVALS = 12  # enough that most are still waiting for their turn to think


def duel_master(player, **options):
    gather(player, mode="versus", **options)
    player.call("room.add_ai", policy="master")
    return begin(player)


def set_masters_thinking(server):
    players = [server.player(f"rival{number}") for number in range(RIVALS)]
    battles = [duel_master(player) for player in players]
    for player, battle in zip(players, battles):
        player.call("battle.auto", battle=battle.id)
    return players, battles


def test_master_beats_a_player_who_only_waits(server):
    ada = server.player("ada")
    battle = duel_master(ada)
    while entries := battle.wait_for_people():
        battle.order(entries[0], "battle.end_turn")
    assert battle.result["winner"] == 1


def test_a_battle_may_end_and_leave_memory_while_master_thinks(timed_server):
    players, battles = set_masters_thinking(timed_server)
    for player, battle in zip(players, battles):
        player.send("battle.surrender", battle=battle.id)
    timed_server.advance(60_000)
    for battle in battles:
        battle.wait_until(lambda: battle.result)
        assert battle.state()["seq"] == battle.latest["seq"]


def test_a_stop_while_master_thinks_is_clean_and_it_thinks_again_afterwards(server):
    players, battles = set_masters_thinking(server)
    server.restart()
    again = server.rejoin(players[-1])
    while not again.call("battle.state", battle=battles[-1].id)["result"]:
        again.expect("battle.events")
