"""The editor's page, in a real browser."""

import json

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from harness.programs import wait_until
from harness.terminal import ENTER, golemist


NOTHING = ("[]", "{}", "False", repr(""))


def find(browser, selector):
    return browser.find_element("css selector", selector)


def shows(browser, selector, text):
    """Waits for it. The page draws parts anew, so the element is found and read in one step."""
    script = "return document.querySelector(arguments[0])?.textContent ?? ''"
    wait_until(lambda: text in browser.execute_script(script, selector), f"{text!r} in {selector}")


def open_entry(browser, section, id=None):
    find(browser, f'[data-page="{section}"]').click()
    find(browser, f'#entries [data-id="{id}"]' if id else "#new").click()


def enter(browser, **fields):
    for name, value in fields.items():
        field = find(browser, f'[name="root[{name}]"]')
        if field.tag_name == "select":
            Select(field).select_by_value(value)
        else:
            field.send_keys(Keys.CONTROL, "a", Keys.NULL, str(value))


def save(browser):
    find(browser, "#save").click()
    shows(browser, "#notice", "Saved in")


def test_an_ability_and_a_map_made_here_are_played_by_a_stock_client(
    browser, editor, start_server, tmp_path
):
    open_entry(browser, "abilities")
    enter(browser, id="long_poke", name="Long Poke", power=10, mp_cost=1, max_range=2)
    shows(browser, "#price", "110 JP")
    enter(browser, mp_cost=0, max_range=12)
    shows(browser, "#price", "220 JP")
    save(browser)
    ability = {"id": "long_poke", "name": "Long Poke", "mp_cost": 0, "power": 10, "max_range": 12}
    assert editor.read("abilities.json") == {"format": 1, "abilities": [ability]}

    open_entry(browser, "maps")
    enter(browser, id="pond", name="The Pond")
    find(browser, '[name="brush"][value="~"]').click()
    for x in (4, 5, 6):
        find(browser, f'.painter [data-x="{x}"][data-y="7"]').click()
    save(browser)
    assert editor.read("maps.json")["maps"][0]["rows"][7] == "....~~~....."

    open_entry(browser, "jobs", "warden")
    enter(browser, attack="long_poke")
    save(browser)
    open_entry(browser, "stages", "clay_yard")
    enter(browser, map="pond")
    find(browser, ".beside .main").click()
    shows(browser, ".report", "over 200 battles")
    save(browser)

    server = start_server("--content", editor.folder)
    preferences = tmp_path / ".config/golemist/preferences.json"
    preferences.parent.mkdir(parents=True)
    preferences.write_text(json.dumps({"version": 1, "settings": {"effect_speed": 0}}))
    with golemist(tmp_path, "join", server.address, "--name", "ada") as terminal:
        terminal.wait_for("Campaign room")
        terminal.send("c")
        terminal.wait_for("Start the battle")
        terminal.send(ENTER)
        terminal.wait_for("Round 1", "~")
        terminal.send("z")
        terminal.wait_for("Continue")
    ada = server.player("reader")
    replay = ada.call("replay.get", battle=ada.call("replay.list")["replays"][0]["battle"])
    assert "....~~~....." in json.dumps(replay)
    assert '"ability": "long_poke"' in json.dumps(replay)


def test_forms_give_back_every_built_in_entry_as_it_was(browser, editor):
    script = """
        const done = arguments[0];
        (async () => {
            const { Mod } = await import("/assets/mod.js");
            const { flatten, shapeOf } = await import("/assets/shapes.js");
            const mod = new Mod();
            await mod.open();
            return Object.fromEntries(Object.entries(mod.sections).map(([name, schema]) => {
                const shape = shapeOf(mod, schema);
                const values = mod.entries(name).map((entry) => [entry.id, entry.value]);
                const all = flatten(mod, schema).items ? values.map((each) => each[1])
                                                       : Object.fromEntries(values);
                return [name, shape.fromForm(shape.toForm(all))];
            }));
        })().then(done, (error) => done(String(error)));
    """

    def said(value):
        """Without the members that only spell out nothing."""
        if isinstance(value, dict):
            members = {key: said(each) for key, each in value.items()}
            return {key: each for key, each in members.items() if repr(each) not in NOTHING}
        return [said(each) for each in value] if isinstance(value, list) else value

    built_in = editor.ask("open")["built_in"]
    returned = browser.execute_async_script(script)
    assert len(returned) >= 18
    for section, entries in returned.items():
        assert said(entries) == said(built_in[section]), section


def test_content_is_shown_as_text_and_found_by_search(browser, editor):
    name = "<img src=x onerror=alert(1)>"
    editor.save("abilities", "trick", {"id": "trick", "name": name, "power": 1})
    browser.refresh()
    find(browser, '[data-page="abilities"]').click()
    find(browser, "#search").send_keys("onerror")
    find(browser, "#entries button").click()
    shows(browser, "h2", name)
    open_entry(browser, "jobs", "mage")
    shows(browser, '[name="root[attack]"]', name)
    assert browser.execute_script("return document.images.length") == 0


def test_a_fault_is_shown_while_typing_and_a_change_on_disk_before_saving(browser, editor):
    open_entry(browser, "abilities", "gust")
    enter(browser, hit=500)
    shows(browser, "#verdict", "at most 100")
    enter(browser, hit=50)
    shows(browser, "#verdict", "No faults")

    other = {"id": "other", "name": "Other", "power": 1}
    (editor.folder / "abilities.json").write_text(json.dumps({"abilities": [other]}))
    find(browser, "#save").click()
    shows(browser, "#notice", "changed on disk")
    find(browser, "#insist").click()
    shows(browser, "#notice", "Saved in")
    saved = editor.read("abilities.json")["abilities"]
    assert (saved[0], saved[1]["hit"]) == (other, 50)
