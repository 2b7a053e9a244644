"""Bots play, shop and explore, over sockets and WebSockets, while the server is killed.

GOLEMIST_TEST_KILLS sets how many times, and GOLEMIST_TEST_SEED the choices, though not the timing.
"""

import collections
import concurrent.futures
import itertools
import os
import random
import re

import pytest

from harness.battles import Battle, gather
from harness.client import Disconnected, Refused
from harness.programs import wait_until
from harness.server import Server
from harness.web import web_client

KILLS = int(os.environ.get("GOLEMIST_TEST_KILLS", 6))
SEED = int(os.environ.get("GOLEMIST_TEST_SEED", 1))
FIRST_SNAPSHOT_SEQ = 16
AUTO_DELAY_MS = 5


class Bot:
    """Remembers all that it was ever shown. Each kind has its own `play_on` and `resume`."""

    def __init__(self, name, connect):
        self.name = name
        self.connect = connect
        self.random = random.Random(f"{SEED} {name}")
        self.client = None
        self.updates = collections.defaultdict(dict)  # by battle and seq
        self.answered_seq = {}  # by battle
        self.unaudited = set()
        self.results = {}  # by battle
        self.resumed = set()  # the battles that it came back to
        self.lingers = False  # then it stops in a battle that has a snapshot, to wait for the kill
        self.has_snapshot = False

    def remember_updates(self, client):
        for message in client.transcript:
            if message.get("method") == "battle.events":
                update = message["params"]
                seen = self.updates[update["battle"]].setdefault(update["seq"], update)
                assert update == seen, "an event has changed"
                if update["result"]:
                    self.results[update["battle"]] = update["result"]

    def audit_battle(self, server, battle):
        """Every event and reply that was shown is in the battle's history, unchanged."""
        auditor = server.rejoin(self.client, seat=False)
        auditor.call("battle.watch", battle=battle, since=0)
        state = auditor.call("battle.state", battle=battle)
        assert state["seq"] >= max([*self.updates[battle], self.answered_seq.get(battle, 0)])
        for seq in range(1, state["seq"] + 1):
            assert auditor.expect("battle.events")["seq"] == seq
        self.remember_updates(auditor)
        auditor.close()
        if state["result"]:
            self.unaudited.discard(battle)

    def audit_waking(self, server, state):
        """The battle woke just as its whole journal has it, which is what a spectator is shown."""
        auditor = server.rejoin(self.client, seat=False)
        assert auditor.call("battle.watch", battle=state["battle"], since=state["seq"]) == state
        auditor.close()
        self.resumed.add(state["battle"])

    def earnings(self):
        earned = [result["rewards"][0]["earned"] for result in self.results.values()]
        return [each for each in earned if each]

    def audit_jp(self, golemist, spent_jp):
        """JP are what the rewards and lessons come to, each counted once."""
        gains = [gain for each in self.earnings() for gain in each["golems"]]
        for golem in golemist["golems"]:
            paid = sum(gain["jp"] for gain in gains if gain["golem"] == golem["id"])
            job = golem["jobs"][golem["job"]]
            assert (job["jp_earned"], job["jp"]) == (paid, paid - spent_jp.get(golem["id"], 0))

    def linger(self, battle):
        while (entries := battle.wait_for_people()) and battle.latest["seq"] <= FIRST_SNAPSHOT_SEQ:
            battle.order(entries[0], "battle.end_turn")
        self.has_snapshot = not battle.result
        while self.has_snapshot:
            self.client.receive()

    def fight(self, state):
        battle = Battle(state, self.client)
        self.unaudited.add(battle.id)
        if battle.start["players"][0]["presence"] == "present":
            for _ in range(self.random.randrange(3)):
                battle.play_one()
                self.answered_seq[battle.id] = battle.latest["seq"]
            if self.lingers:
                self.linger(battle)
            if not battle.result:  # slowly enough that many kills fall within a battle
                self.client.send("battle.auto", battle=battle.id, delay_ms=AUTO_DELAY_MS)
        battle.wait_until(lambda: battle.result)
        self.results[battle.id] = battle.result

    def come_back(self, server):
        self.client = self.connect(server)
        login = self.client.create(self.name, token=f"the long random token of {self.name}")
        state = login["battle"] and self.client.expect("battle.started")
        if state:
            self.audit_waking(server, state)
        for battle in list(self.unaudited):
            self.audit_battle(server, battle)
        if state:
            self.fight(state)
        self.resume()

    def play_until_the_crash(self, server):
        try:
            self.come_back(server)
            while True:
                self.play_on()
        except (Disconnected, ConnectionError):
            if self.client:
                self.remember_updates(self.client)

    def count_heard(self):
        return len(self.client.transcript) if self.client else 0


class Campaigner(Bot):
    """Plays the campaign, trades and learns, and keeps its own accounts of gold and JP."""

    def __init__(self, name, connect):
        super().__init__(name, connect)
        self.keys = map(str, itertools.count())
        self.first_golemist = None
        self.jp_prices = {}  # by key
        self.unanswered = None
        self.purchases = []  # each is a method, its params and its result

    def audit_golemist(self):
        """Gold and JP are what the rewards and purchases come to, each counted once."""
        now = self.client.call("golemist.get")
        first = self.first_golemist = self.first_golemist or now
        gold = first["gold"] + sum(each["gold"] for each in self.earnings())
        spent_jp = collections.Counter()
        for method, params, result in self.purchases:
            gold += result.get("received", 0) - result.get("paid", 0)
            if method == "golem.learn":
                spent_jp[params["golem"]] += self.jp_prices[params["key"]]
        assert now["gold"] == gold
        self.audit_jp(now, spent_jp)

    def purchase(self, method, params):
        """Is sent again with its key after a crash, as a client would."""
        self.unanswered = method, params
        self.purchases.append((method, params, self.client.call(method, **params)))
        self.unanswered = None

    def trade(self):
        golemist = self.client.call("golemist.get")
        if golemist["items"].get("potion"):
            self.purchase("shop.sell", {"item": "potion", "key": next(self.keys)})
        elif golemist["gold"] >= self.first_golemist["gold"]:
            self.purchase("shop.buy", {"item": "potion", "key": next(self.keys)})

    def learn(self):
        golem = self.random.choice(self.client.call("golem.options")["golems"])
        lessons = [each for each in golem["jobs"][0]["lessons"] if each["refusal"] is None]
        if lessons:
            lesson, key = self.random.choice(lessons), next(self.keys)
            self.jp_prices[key] = lesson["jp_cost"]
            params = {"golem": golem["golem"], lesson["kind"]: lesson["id"], "key": key}
            self.purchase("golem.learn", params)

    def resume(self):
        if self.unanswered:
            self.purchase(*self.unanswered)
        elif self.purchases:
            method, params, result = self.purchases[-1]
            assert self.client.call(method, **params) == result
        self.audit_golemist()

    def play_on(self):
        for _ in range(self.random.randrange(10)):
            self.trade()
        self.learn()
        gather(self.client, stage=self.first_golemist["next_stage"])
        self.client.call("room.ready")
        self.fight(self.client.expect("battle.started"))
        self.audit_golemist()


class Explorer(Bot):
    """Goes down the dungeon, and starts again after each wipe."""

    def __init__(self, name, connect):
        super().__init__(name, connect)
        self.run = None  # as it was last shown
        self.relics = []  # the ids that the run must have, once the last pick has been answered
        self.unanswered_pick = None
        self.picks = 0

    def audit_run(self, run):
        """A run never goes back, and has each relic that was picked in it, once."""
        if self.run and run["expedition"] == self.run["expedition"]:
            assert run["step"] >= self.run["step"] and run["depth"] >= self.run["depth"]
            assert run["members"][0]["gold"] >= self.run["members"][0]["gold"]
        else:
            self.relics = []
        assert [relic["id"] for relic in run["members"][0]["relics"]] == self.relics
        self.run = run

    def pick(self):
        """Is sent again with its step after a crash, as a client would."""
        try:
            self.client.call("expedition.pick", option=0, step=self.unanswered_pick["step"])
        except Refused as refusal:
            assert refusal.reason == "stale_step"
        self.relics.append(self.unanswered_pick["options"][0]["relic"])
        self.unanswered_pick = None
        self.picks += 1

    def look(self):
        try:
            self.audit_run(self.client.call("expedition.get"))
        except Refused as refusal:
            assert refusal.reason == "not_on_expedition"
            assert not self.run or self.results[max(self.results)]["winner"] == 1, "a run is lost"
            self.run = None

    def resume(self):
        if self.unanswered_pick:
            self.pick()
        self.look()
        self.audit_jp(self.client.call("golemist.get"), {})

    def play_on(self):
        run, call = self.run, self.client.call
        if not run:
            self.audit_run(call("expedition.create"))
        elif run["state"] == "gathering":
            self.audit_run(call("expedition.start"))
        elif run["offer"] and run["offer"]["kind"] == "relics":
            self.unanswered_pick = run["offer"]
            self.pick()
            self.look()
        elif not run["prompt"]:
            self.audit_run(call("expedition.move", goal="stairs"))
        elif run["prompt"]["kind"] == "encounter":
            call("expedition.choose", choice="fight")
            self.fight(self.client.expect("battle.started"))
            self.look()
        else:
            self.audit_run(call("expedition.choose", choice="descend"))


def has_any_ended(playing):
    """Before the kill, a bot ends only by failing."""
    return any(each.done() for each in playing)


def wait_for_messages(bots, playing, count):
    wait_until(lambda: sum(map(Bot.count_heard, bots)) >= count or has_any_ended(playing))


def kill_with_commits_pending(server, playing):
    """A commit takes a moment, so a kill alone would rarely catch a server that spoke too soon."""
    with server.database_locked():
        wait_until(lambda: server.host.call("admin.status")["stalled"] or has_any_ended(playing))
        server.kill()


def count_snapshots_used(server, bot):
    """How often a crash found the bot in a battle, which then woke from a snapshot."""
    wakings = re.findall(r"battle_awake battle=(\d+) replayed_from=[1-9]", server.log)
    return len(bot.resumed.intersection(map(int, wakings)))


def crash(server, bots, threads, chance, number):
    """Most kills come at a random moment. Every sixth waits until each bot's battle has a snapshot,
    so that a short run covers that too."""
    lingering = number % 6 == 1
    for bot in bots:
        bot.client, bot.lingers, bot.has_snapshot = None, lingering, False
    playing = [threads.submit(bot.play_until_the_crash, server) for bot in bots]
    try:
        if lingering:
            wait_until(lambda: all(bot.has_snapshot for bot in bots) or has_any_ended(playing))
        else:
            wait_for_messages(bots, playing, chance.randrange(120 * len(bots)))
        if number % 3 == 0:
            kill_with_commits_pending(server, playing)
    finally:
        if server.process:
            server.kill()
    for bot, each in zip(bots, playing):
        each.result()
        bot.lingers = False
    server.close()
    server.start()


@pytest.mark.timeout(300 + 30 * KILLS)
def test_all_that_was_shown_survives_and_nothing_is_paid_twice(start_server):
    server = start_server("--log-level", "debug")
    chance = random.Random(SEED)
    campaigners = [Campaigner("ada", Server.connect), Campaigner("bo", web_client)]
    explorers = [Explorer("cy", Server.connect), Explorer("di", web_client)]
    bots = campaigners + explorers
    for bot in bots:
        bot.come_back(server)
    with concurrent.futures.ThreadPoolExecutor(len(bots)) as threads:
        for number in range(KILLS):
            crash(server, bots, threads, chance, number)
    for bot in bots:
        bot.come_back(server)
    battles = sum(len(bot.results) for bot in bots)
    purchases = sum(len(bot.purchases) for bot in campaigners)
    picks = sum(bot.picks for bot in explorers)
    woken = {bot.name: count_snapshots_used(server, bot) for bot in bots}
    print(f"{KILLS} kills, {battles} battles finished, {purchases} purchases, {picks} relics")
    print(f"battles that went on from a snapshot: {woken}")
    assert purchases > 0 and picks > 0 and all(woken.values())
    assert server.query("PRAGMA integrity_check") == [("ok",)]
