"""`golemistd check`, the example mod, and their agreement with the JSON Schemas."""

import copy
import json
import random
import re
import shutil

import jsonschema
import pytest

from harness.programs import ROOT, run
from harness.simulator import EXAMPLE_MOD

SCHEMA = ROOT / "schema" / "content" / "file.json"
DATA = sorted((ROOT / "common" / "data").rglob("*.json"))

# How the program words a fault of shape, as opposed to one of meaning.
SHAPE_FAULT = re.compile(
    r"\.json: (\w+\.\w+(?::\w+)*)[^ ]*: "
    r"(must (?!rise)|is missing|is unknown|has a value|repeats an)"
)


@pytest.fixture(scope="module")
def validator():
    store = {path.as_uri(): json.loads(path.read_text()) for path in ROOT.glob("schema/**/*.json")}
    schema = store[SCHEMA.as_uri()]
    resolver = jsonschema.RefResolver(SCHEMA.as_uri(), schema, store)
    return jsonschema.Draft7Validator(schema, resolver=resolver)


def check(folder):
    return run("golemistd", "check", folder, home=folder)


def test_the_example_mod_is_sound_and_its_changes_are_listed():
    finished = check(EXAMPLE_MOD)
    assert (finished.returncode, finished.stderr) == (0, "")
    lines = finished.stdout.splitlines()
    assert {"+ jobs.beekeeper", "~ game.starting_gold", "- maps.twin_fords"} <= set(lines)
    assert lines[-1] == f"No faults. The mod makes {len(lines) - 1} changes."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_read_like_clean_ones(tmp_path, encoding):
    for path in EXAMPLE_MOD.iterdir():
        (tmp_path / path.name).write_text(path.read_text(), encoding=encoding, newline="\r\n")
    assert check(tmp_path).stdout == check(EXAMPLE_MOD).stdout


def test_faults_go_to_standard_error_and_fail_the_run(tmp_path):
    shutil.copytree(EXAMPLE_MOD, tmp_path / "bees")
    path = tmp_path / "bees" / "beekeeper.json"
    path.write_text(path.read_text().replace('"spark"', '"sprak"'))
    finished = check(tmp_path)
    assert (finished.returncode, finished.stdout) == (1, "")
    assert finished.stderr.splitlines()[:-1] == [
        f'{path}: jobs.beekeeper.attack: "sprak" is not among the abilities'
        ' (did you mean "spark"?).'
    ]


def stage_of(mod):
    return mod["orchard.json"]["stages"][0]


def enemy_of(mod, number):
    return stage_of(mod)["fights"][0]["enemies"][number]


def job_of(mod):
    return mod["beekeeper.json"]["jobs"][0]


# Each is a mistake of its own kind in the example mod. Many share an entry, or depend on another's.
MISTAKES = [
    lambda mod: stage_of(mod).update(jp=-1),
    lambda mod: stage_of(mod).pop("name"),
    lambda mod: stage_of(mod).update(level="three"),
    lambda mod: stage_of(mod).update(description="two\nlines"),
    lambda mod: stage_of(mod).update(chapter="nothing_like_it"),
    lambda mod: stage_of(mod).update(requires=["never_given"]),
    lambda mod: enemy_of(mod, 0).update(at={"x": 15, "y": 9}),
    lambda mod: enemy_of(mod, 0).update(policy="sly"),
    lambda mod: enemy_of(mod, 1).update(enemy="nothing_like_it"),
    lambda mod: enemy_of(mod, 1)["at"].update(x=99),
    lambda mod: job_of(mod).update(teir=2),
    lambda mod: job_of(mod).update(attack="sprak"),
    lambda mod: job_of(mod)["lessons"].append(job_of(mod)["lessons"][0]),
    lambda mod: mod["beekeeper.json"]["abilities"][0].update(min_range=9, max_range=2),
    lambda mod: mod["beekeeper.json"]["abilities"][0].update(hit=500),
    lambda mod: mod.update({"notes.json": '{"abilities": [{"id": "buzz",}]}'}),
]


def faults_after(folder, mistakes):
    mod = {path.name: json.loads(path.read_text()) for path in EXAMPLE_MOD.iterdir()}
    for mistake in mistakes:
        mistake(mod)
    shutil.rmtree(folder)
    folder.mkdir()
    for name, file in mod.items():
        (folder / name).write_text(file if isinstance(file, str) else json.dumps(file))
    return check(folder).stderr.splitlines()[:-1]


def test_one_run_lists_the_fault_of_every_mistake_and_no_other(tmp_path):
    alone = [faults_after(tmp_path, [mistake]) for mistake in MISTAKES]
    assert [faults for faults in alone if len(faults) != 1] == []
    assert sorted(faults_after(tmp_path, MISTAKES)) == sorted(fault for (fault,) in alone)


def test_a_list_that_grows_too_long_is_reported_beside_other_faults(tmp_path):
    def add_chapters(mod):
        mod["more.json"] = {"chapters": [{"id": f"c{n}", "name": "C"} for n in range(64)]}

    faults = faults_after(tmp_path, [MISTAKES[0], add_chapters])
    assert len(faults) == 2 and "chapters: must have at most 64" in faults[1]


def test_what_a_file_that_is_not_json_may_define_is_not_called_missing(tmp_path):
    def break_file(mod):
        stage_of(mod).update(requires=["job_beekeeper_1"], prizes=[{"id": "honey_ring"}])
        mod["beekeeper.json"]["rings"] = [{"id": "honey_ring"}]
        mod["beekeeper.json"] = json.dumps(mod["beekeeper.json"])[:-1]

    (fault,) = faults_after(tmp_path, [break_file])
    assert "beekeeper.json" in fault


def test_a_circle_of_links_ends(tmp_path):
    for name in "ab":
        (tmp_path / name).symlink_to(tmp_path)
    finished = check(tmp_path)
    assert finished.returncode == 1
    assert "more than 256 files" in finished.stderr


def test_the_built_in_files_and_the_example_fit_the_schema(validator):
    for path in DATA + list(EXAMPLE_MOD.iterdir()):
        validator.validate(json.loads(path.read_text()))


def containers_in(value):
    if isinstance(value, (dict, list)) and value:
        yield value
        for child in value.values() if isinstance(value, dict) else value:
            yield from containers_in(child)


def mutate(entry, dice):
    """Changes one place in an entry, for better or worse, and keeps its id."""
    name = entry["id"]
    container = dice.choice(list(containers_in(entry)))
    key = dice.choice(list(container) if isinstance(container, dict) else range(len(container)))
    change = dice.randrange(6)
    if change == 0:
        del container[key]
    elif change == 1 and isinstance(container, dict):
        container["colour"] = 1
    elif isinstance(container[key], int):
        container[key] = dice.choice([-1, 0, 1, 9, 16, 100, 101, 10**4, 10**12, 1.5, 2.0, "1"])
    else:
        container[key] = dice.choice(["", "a", "A b", "é" * 41, "x" * 401, [], {}, None, True, 3])
    entry["id"] = name


@pytest.mark.parametrize("seed", range(12))
def test_check_and_another_validator_find_the_same_entries_misshapen(tmp_path, validator, seed):
    dice = random.Random(seed)
    lists = {}
    for path in DATA:
        for section, entries in json.loads(path.read_text()).items():
            if isinstance(entries, list):
                lists.setdefault(section, []).extend(entries)
    mod = {name: copy.deepcopy([dice.choice(entries)]) for name, entries in lists.items()}
    for entries in mod.values():
        mutate(entries[0], dice)
    (tmp_path / "mod.json").write_text(json.dumps(mod))

    misshapen = {
        f"{error.path[0]}.{mod[error.path[0]][0]['id']}" for error in validator.iter_errors(mod)
    }
    finished = check(tmp_path)
    assert finished.returncode == 1
    assert {match[1] for match in SHAPE_FAULT.finditer(finished.stderr)} == misshapen


def test_the_manuals_picture_is_sound_and_is_drawn_on_a_contact_sheet(tmp_path):
    manual = (ROOT / "docs/art.md").read_text()
    example = re.search(r"```json\n(.*?)```", manual, re.S)[1]
    (tmp_path / "mod").mkdir()
    (tmp_path / "mod/bee.json").write_text(example)
    drawn = run(
        "golemistd", "art", tmp_path / "sheets", "--content", tmp_path / "mod", home=tmp_path
    )
    assert drawn.returncode == 0 and " bee" in drawn.stdout
    assert (tmp_path / "sheets/enemy.png").read_bytes().startswith(b"\x89PNG")

    (tmp_path / "mod/bee.json").write_text(example.replace("12.5", "12,5"))
    refused = check(tmp_path / "mod")
    assert refused.returncode == 1
    assert "bee.json: pictures.enemy:bee.shapes[3]: has a word that is neither" in refused.stderr


def test_a_setting_that_no_longer_does_anything_is_named():
    finished = check(ROOT / "tests/compatibility/1.0.0/mod-tuning")
    assert finished.returncode == 0 and "Set game.team_budget instead" in finished.stdout
    assert "team_budget" not in check(EXAMPLE_MOD).stdout
