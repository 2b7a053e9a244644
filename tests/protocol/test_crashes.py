"""Bots play and shop while the server is killed at random moments.

GOLEMIST_TEST_KILLS sets how many times, and GOLEMIST_TEST_SEED the choices, though not the timing.
"""

import collections
import concurrent.futures
import itertools
import os
import random

import pytest

from harness.battles import Battle, gather
from harness.client import Disconnected
from harness.programs import wait_until

KILLS = int(os.environ.get("GOLEMIST_TEST_KILLS", 6))
SEED = int(os.environ.get("GOLEMIST_TEST_SEED", 1))
BOTS = 4


class Bot:
    """Remembers all that it was ever shown, and keeps its own accounts of gold and JP."""

    def __init__(self, name):
        self.name = name
        self.random = random.Random(f"{SEED} {name}")
        self.keys = map(str, itertools.count())
        self.client = None
        self.updates = collections.defaultdict(dict)  # by battle and seq
        self.answered_seq = {}  # by battle
        self.unaudited = set()
        self.results = {}  # by battle
        self.first_golemist = None
        self.jp_prices = {}  # by key
        self.unanswered = None
        self.purchases = []  # each is a method, its params and its result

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

    def audit_golemist(self):
        """Gold and JP are what the rewards and purchases come to, each counted once."""
        now = self.client.call("golemist.get")
        first = self.first_golemist = self.first_golemist or now
        earned = [result["rewards"][0]["earned"] for result in self.results.values()]
        earned = [each for each in earned if each]
        gold = first["gold"] + sum(each["gold"] for each in earned)
        spent_jp = collections.Counter()
        for method, params, result in self.purchases:
            gold += result.get("received", 0) - result.get("paid", 0)
            if method == "golem.learn":
                spent_jp[params["golem"]] += self.jp_prices[params["key"]]
        assert now["gold"] == gold
        for golem in now["golems"]:
            paid = [g["jp"] for each in earned for g in each["golems"] if g["golem"] == golem["id"]]
            job = golem["jobs"][golem["job"]]
            assert (job["jp_earned"], job["jp"]) == (sum(paid), sum(paid) - spent_jp[golem["id"]])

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

    def fight(self):
        battle = Battle(self.client.expect("battle.started"), self.client)
        self.unaudited.add(battle.id)
        if battle.start["players"][0]["presence"] == "present":
            for _ in range(self.random.randrange(3)):
                battle.play_one()
                self.answered_seq[battle.id] = battle.latest["seq"]
        self.results[battle.id] = battle.auto_out()

    def come_back(self, server):
        self.client = server.connect()
        login = self.client.create(self.name, token=f"the long random token of {self.name}")
        for battle in list(self.unaudited):
            self.audit_battle(server, battle)
        if login["battle"]:
            self.fight()
        if self.unanswered:
            self.purchase(*self.unanswered)
        elif self.purchases:
            method, params, result = self.purchases[-1]
            assert self.client.call(method, **params) == result
        self.audit_golemist()

    def play_until_the_crash(self, server):
        try:
            self.come_back(server)
            while True:
                for _ in range(self.random.randrange(10)):
                    self.trade()
                self.learn()
                gather(self.client, stage=self.first_golemist["next_stage"])
                self.client.call("room.ready")
                self.fight()
                self.audit_golemist()
        except (Disconnected, ConnectionError):
            if self.client:
                self.remember_updates(self.client)

    def count_heard(self):
        return len(self.client.transcript) if self.client else 0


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


@pytest.mark.timeout(300 + 30 * KILLS)
def test_all_that_was_shown_survives_and_nothing_is_paid_twice(server):
    chance = random.Random(SEED)
    bots = [Bot(f"bot{number}") for number in range(BOTS)]
    for bot in bots:
        bot.come_back(server)
    with concurrent.futures.ThreadPoolExecutor(BOTS) as threads:
        for number in range(KILLS):
            for bot in bots:
                bot.client = None
            playing = [threads.submit(bot.play_until_the_crash, server) for bot in bots]
            try:
                wait_for_messages(bots, playing, chance.randrange(120 * BOTS))
                if number % 3 == 0:
                    kill_with_commits_pending(server, playing)
            finally:
                if server.process:
                    server.kill()
            for each in playing:
                each.result()
            server.close()
            server.start()
    for bot in bots:
        bot.come_back(server)
    battles, purchases = (sum(len(getattr(b, n)) for b in bots) for n in ("results", "purchases"))
    print(f"{KILLS} kills, {battles} battles finished, {purchases} purchases")
    assert battles > 0 and purchases > 0
    assert server.query("PRAGMA integrity_check") == [("ok",)]
