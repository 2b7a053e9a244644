"""Ranked teams: one budget for all, whatever a player owns, and a team as text."""

import json

from harness.battles import begin
from harness.workshop import champion

TEXT = """\
Magma golem: Colossus + Brawler, Hammer, Riposte, Cornered.
Frost golem: Mage + Mender, Tower Shield, Hit and Run, Maker's Ring, Sage Ring.
Paper golem: Ranger, Long Shot.
"""
GOLEMS = [
    {"form": "magma", "job": "colossus", "second_job": "brawler", "weapon": "hammer"}
    | {"reaction": "riposte", "passive": "cornered"},
    {"form": "frost", "job": "mage", "second_job": "mender", "weapon": "tower_shield"}
    | {"movement": "hit_and_run", "first_ring": "maker_ring", "second_ring": "sage_ring"},
    {"form": "paper", "job": "ranger", "passive": "long_shot"},
]
LINES = TEXT.splitlines()
MANGLED = {
    "on one line": " ".join(LINES),
    "with no breaks at all": "".join(LINES),
    "from Windows": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "wrapped": TEXT.replace(" ", "\n"),
    "shouted": TEXT.upper(),
    "in a code block": f"```text\n{TEXT}```",
    "quoted, in a bold list": "".join(f"> {n}. **{line}**\n" for n, line in enumerate(LINES, 1)),
    "from a log": "".join(f"[21:04] <ada> {line}\n" for line in LINES),
    "amid chatter": f"try my hammer team \U0001f528\n{TEXT}it beats your mage",
    "typeset": TEXT.replace("'", "\u2019").replace(" ", "\u00a0").replace(",", "\u200b \u2022"),
    "with no punctuation": "".join(c for c in TEXT if c not in ".,:+"),
    "with stops for commas": TEXT.replace(",", "."),
    "by ids": "\n".join(" ".join(golem.values()) for golem in GOLEMS),
}


def match(*players):
    for player in players:
        player.call("ranked.join")
    rooms = [p.expect("room.updated", lambda r: r["starts_in_ms"] is not None) for p in players]
    return rooms[0]


def setup_of(player, battle):
    return player.call("replay.get", battle=battle.id)["replay"]["records"][0]["events"][0]["setup"]


def sheets(player, battle):
    """What each side fields, without the names."""
    units = setup_of(player, battle)["units"]
    return [[{**u["sheet"], "name": ""} for u in units if u["side"] == side] for side in (0, 1)]


def test_a_newcomer_can_build_with_everything_and_keeps_it(arena):
    ada = arena.player("ada")
    assert not ada.call("team.get")["own"]
    assert ada.call("team.set", golems=GOLEMS)["text"] == TEXT
    ada = arena.restart(kill=True).rejoin(ada)
    ada.call("golemist.import", export=ada.call("golemist.export"))
    assert {"golems": GOLEMS, "own": True}.items() <= ada.call("team.get").items()


def test_every_ready_made_team_may_play_and_every_option_reads_back(server):
    ada = server.player("ada")
    content = ada.call("content.get")
    teams = [each["golems"] for each in content["teams"]]
    options = [(skill["slot"], skill["id"]) for skill in content["skills"]]
    options += [("weapon", weapon["id"]) for weapon in content["weapons"]]
    options += [("first_ring", ring["id"]) for ring in content["rings"] if "points" in ring]
    golems = [{"form": "clay", "job": "warden", part: option} for part, option in options]
    golems += [{"form": form["id"], "job": form["job"]} for form in content["forms"]]
    teams += [(golems * 2)[first : first + 3] for first in range(0, len(golems), 3)]
    for team in teams:
        text = ada.call("team.set", golems=team)["text"]
        assert ada.call("team.set", text=text)["golems"] == team


def test_a_text_survives_what_chat_programs_do_to_it(server):
    ada = server.player("ada")
    for how, text in MANGLED.items():
        assert ada.call("team.set", text=text)["golems"] == GOLEMS, how


def test_a_wrong_team_is_refused_with_its_cause(server):
    ada = server.player("ada")
    dear = "Magma golem: Colossus + Ruinsmith, Riposte, Cornered, Dig In"
    for text, cause in [
        ("", "this has 0"),
        ("\n".join(LINES[:2]), "this has 2"),
        (TEXT + LINES[0], "this has more"),
        (TEXT.replace("Riposte", "Ripost"), "Did you mean Riposte?"),
        (TEXT.replace("Long Shot", "Long Shto"), "Golem 3: nothing here is called 'long shto'"),
        (TEXT.replace("Hammer", "Hammer, Spear"), "Golem 1 has no room for Spear"),
        (TEXT.replace("Frost golem: Mage + Mender", "Frost golem"), "a job must follow"),
        (TEXT.replace("Ranger", "Mage"), "No Paper golem can take the job Mage"),
        (TEXT.replace("Sage Ring", "Maker's Ring"), "rings must differ"),
        (TEXT.replace("Sage Ring", "Miser Ring"), "'miser"),
        (TEXT.replace(LINES[0], dear + ", Phoenix Ring, Maker's Ring."), "one golem may cost"),
        (f"{dear}." * 3, "points"),
    ]:
        error = ada.error("team.set", text=text)
        assert (error["data"]["reason"], cause in error["message"]) == ("invalid_team", True), error
    assert not ada.call("team.get")["own"]


def test_nothing_that_a_player_owns_gives_an_edge(arena):
    ada, bo = arena.player("ada"), arena.player("bo")
    edge = {"age": 60, "generation": 9, "heritage": {"hp": 30000}, "oil": "hard_wax"}
    champion(ada, **edge, rings=["phoenix_ring", None], gear={"weapon": 99, "armor": 99})
    ada.call("perk.learn", perk="relay")
    for golem in 2, 3:
        bo.call("foundry.scrap", golem=golem)
    for player in ada, bo:
        player.call("team.set", text=TEXT)
    room = match(ada, bo)
    for player in room["players"]:
        assert [golem["job"] for golem in player["golems"]] == ["colossus", "mage", "ranger"]
    assert ada.refusal("team.set", text=TEXT) == "in_battle"
    assert ada.refusal("practice.start") == "in_battle"
    ada.call("room.bring", golems=[3, 2])
    battle = begin(ada, bo)
    battle.command(ada, "battle.surrender")
    one, other = sheets(ada, battle)
    assert one == other and len(one) == 3
    assert one[0]["knacks"] == ["hammer", "riposte", "cornered"]
    paid = [unit.get("golem") or 0 for unit in setup_of(ada, battle)["units"]]
    assert sorted([paid[:3], paid[3:]]) == [[1, 0, 0], [3, 2, 0]]


def test_a_team_that_was_edited_past_the_budget_does_not_play(arena):
    ada, bo = arena.player("ada"), arena.player("bo")
    loaded = GOLEMS[0] | {"first_ring": "maker_ring", "second_ring": "phoenix_ring"}
    export = ada.call("golemist.export") | {"team": {"golems": [loaded] * 3}}
    ada.call("golemist.import", export=export)
    assert "one golem may cost" in ada.call("team.get")["problem"]
    match(ada, bo)
    battle = begin(ada, bo)
    battle.command(ada, "battle.surrender")
    one, other = sheets(ada, battle)
    assert one == other


def test_a_mod_with_no_ready_made_team_within_its_budget_fields_the_starters(
    start_server, tmp_path
):
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod/lean.json").write_text(json.dumps({"format": 1, "game": {"team_budget": 30}}))
    team = start_server("--content", tmp_path / "mod").player("ada").call("team.get")
    assert [golem["job"] for golem in team["golems"]] == ["warden", "mage", "mender"]
