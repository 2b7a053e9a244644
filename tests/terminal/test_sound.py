"""What is heard, through OpenAL's wave device, which writes its mix to a file."""

import array
import cmath
import json
import math
import operator

import pytest

from harness.programs import ROOT
from harness.terminal import ENTER
from harness.yard import in_battle, in_lobby, change_settings, yard_mod

RATE = 22050
WINDOW = RATE // 10
HELD_WINDOWS = 6
HEADER_BYTES = 68
A3, F6, B6 = 220, 1396.9, 1975.5


def tone(name, note, loops=False, voices=()):
    voices = [{"wave": "sine", "notes": f"{note} - - -", "volume": 60}, *voices]
    return {"id": name, "step_ms": 250, "loops": loops, "voices": voices}


class Speaker:
    def __init__(self, folder):
        self.path = folder / "heard.wav"
        settings = f"channels = mono\nsample-type = int16\nfrequency = {RATE}\n"
        (folder / "al.conf").write_text(f"{settings}[wave]\nfile = {self.path}\n")
        self.environment = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(folder / "al.conf")}
        self._heard = 0

    def hears(self, hertz):
        """Whether that pitch has been held, as no noise or jingle is, since the last one heard."""
        data = self.path.read_bytes()[HEADER_BYTES:] if self.path.exists() else b""
        samples = array.array("h", data[: len(data) // 2 * 2])
        turns = [cmath.exp(-2j * math.pi * hertz * n / RATE) for n in range(WINDOW)]
        held = 0
        for start in range(self._heard, len(samples) - WINDOW, WINDOW):
            window = samples[start : start + WINDOW]
            is_loud = abs(sum(map(operator.mul, window, turns))) / WINDOW > 150
            held = held + 1 if is_loud else 0
            self._heard = self._heard if is_loud else start
            if held == HELD_WINDOWS:
                return True
        return False

    def skip(self):
        self._heard = (self.path.stat().st_size - HEADER_BYTES) // 2

    def wait_for(self, terminal, hertz):
        terminal.wait_until(lambda _: self.hears(hertz), f"a tone of {hertz} Hz")


@pytest.fixture
def speaker(tmp_path):
    return Speaker(tmp_path)


def test_mods_music_and_an_abilitys_sound_are_heard(home, start_server, tmp_path, speaker):
    mace = {"id": "mace", "name": "Gong", "description": "Rings.", "type": "physical", "power": 9}
    mace |= {"hit": 100, "min_range": 1, "max_range": 2, "mp_cost": 0}
    mace |= {"effects": [{"kind": "sound", "name": "gong"}, {"kind": "damage"}]}
    sounds = [tone("music_battle", "A3", loops=True), tone("gong", "F6"), tone("your_turn", "C2")]
    sounds += [tone("music_victory", "B6", loops=True)]
    server = start_server(*yard_mod(tmp_path, hp=5, abilities=[mace], sounds=sounds))
    with in_battle(home, server.address, **speaker.environment) as ada:
        speaker.wait_for(ada, A3)
        ada.send("a")
        ada.wait_for("[du]")
        speaker.skip()
        assert not speaker.hears(F6)
        ada.send(ENTER)
        speaker.wait_for(ada, F6)
        speaker.wait_for(ada, B6)


def test_music_tightens_when_the_party_is_in_danger(home, start_server, tmp_path, speaker):
    ruin = {"id": "ruin", "name": "Ruin", "description": "All.", "type": "physical", "power": 0}
    ruin |= {"hit": 100, "min_range": 0, "max_range": 0, "aim": "self", "area": "field"}
    ruin |= {"mp_cost": 0, "affects": "foes", "effects": [{"kind": "hp", "percent": -80}]}
    phase = {"name": "Wrath", "description": "Ouch.", "hp_percent": 99, "opening": "ruin"}
    alarm = {"wave": "sine", "notes": "A6 - - -", "volume": 60, "danger": True}
    music = tone("music_battle", "A3", loops=True, voices=[alarm])
    flags = yard_mod(tmp_path, dummy={"phases": [phase]}, abilities=[ruin], sounds=[music])
    with in_battle(home, start_server(*flags).address, **speaker.environment) as ada:
        speaker.wait_for(ada, A3)
        assert not speaker.hears(8 * A3)
        ada.send("a" + ENTER)
        ada.wait_for("Sera loses")
        speaker.wait_for(ada, 8 * A3 * 2 ** (1 / 12))  # it is a semitone faster, too


@pytest.mark.parametrize("why", ["ssh", "muted", "no device"])
def test_silence_opens_nothing_and_prints_nothing(home, server, speaker, why):
    environment = speaker.environment
    if why == "ssh":
        environment["SSH_CONNECTION"] = "192.0.2.1 50000 192.0.2.2 22"
    elif why == "muted":
        change_settings(home, mute=True)
    else:
        speaker.path.mkdir()  # so the only driver fails to open, and would say so
    with in_lobby(home, server.address, **environment) as ada:
        ada.send("c")
        ada.wait_for("Start the battle")
        assert not speaker.path.is_file()
        assert b"AL lib" not in ada.output and b"ALSOFT" not in ada.output


def test_example_in_the_manual_is_a_mod_that_reaches_clients(start_server, tmp_path):
    example = json.loads((ROOT / "docs/art.md").read_text().split("```json")[2].split("```")[0])
    content = start_server(*yard_mod(tmp_path, **example)).player("bo").call("content.get")
    assert example["visuals"][0] in content["visuals"]
    assert example["sounds"][0] in content["sounds"]
