"""The mod editor's page, as a modder uses it. A field is named by its place: ".fights[0].map"."""

from harness.browser import DESKTOP, ENTER, Tab

CONTROL = "\ue009"


class EditorPage(Tab):
    def __init__(self, browser):
        super().__init__(browser, DESKTOP, touch=False)
        self.editor, self.visits, self.own_context = None, 0, self.context

    def turn_to(self, editor):
        """Begins anew. One tab serves many tests, since opening one costs more than most do."""
        if self.context != self.own_context:
            self.call("browsingContext.close")
            self.context = self.own_context
            self.call("browsingContext.activate")
        self.editor = editor
        self.resize(DESKTOP)

    def visit(self, place):
        """Loads the page afresh, at an address such as "maps/clay_yard"."""
        self.visits += 1
        self.open(f"{self.editor.url}&visit={self.visits}#{place}")
        self.shows("main", "")

    def new(self, section):
        self.visit(section)
        self.press("New")
        self.shows("h1", "New")

    def on(self, selector, action, *arguments):
        """Waits for an element, and gives what a JavaScript function makes of it."""
        script = f"""(selector, ...rest) => {{ const found = document.querySelector(selector);
            return found && [({action})(found, ...rest)]; }}"""
        return self.wait_until(lambda: self.run(script, selector, *arguments), selector)[0]

    def words(self, selector):
        return self.on(selector, "(found) => found.textContent")

    def shows(self, selector, text):
        self.wait_until(lambda: text in self.words(selector), f"{text!r} in {selector}")

    def field(self, place):
        return self.on(f'[name="{place}"]', "(field) => field.value")

    def enter(self, place, text):
        """Pastes over what a field holds, which costs far less than typing."""
        self.select(place)
        self.run("(text) => document.execCommand('insertText', false, text)", str(text))

    def select(self, place):
        self.on(f'[name="{place}"]', "(field) => (field.focus(), field.select())")

    def pick(self, place, value):
        choose = "(menu, value) => (menu.value = value, menu.dispatchEvent(new Event('change')))"
        self.on(f'select[name="{place}"]', choose, str(value))

    def middle(self, selector, across=0.5, down=0.5):
        box = "(found) => (found.scrollIntoView({block: 'nearest'}), found.getBoundingClientRect())"
        box = self.on(selector, box)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, selector):
        self.act([self.middle(selector), "down", "up"])

    def drag(self, start, *stops):
        self.act([start, "down", *stops, "up"])

    def control(self, key):
        self.keys(("keyDown", CONTROL), ("keyDown", key), ("keyUp", key), ("keyUp", CONTROL))

    def keys(self, *steps):
        """It does not wait for a frame, which never comes if the keys lead away from the page."""
        actions = [{"type": kind, "value": value} for kind, value in steps]
        self.call(
            "input.performActions", actions=[{"type": "key", "id": "keys", "actions": actions}]
        )

    def save(self):
        self.on("header .is-main", "(button) => button.click()")
        self.shows(".notices", "Saved in")
        self.on(".notices button", "(button) => button.click()")

    def saved(self, section):
        """Saves, and gives the last entry of the section's file."""
        self.save()
        return self.editor.read(f"{section}.json")[section][-1]

    def follow_to_new_tab(self, words):
        """Presses a button that opens a tab, and goes on in that."""

        def contexts():
            tree = self.browser.call("browsingContext.getTree")
            return {each["context"] for each in tree["contexts"]}

        before = contexts()
        self.run("(at) => document.elementFromPoint(...at).focus()", self.find(words))
        self.keys(("keyDown", ENTER), ("keyUp", ENTER))
        (opened,) = self.wait_until(lambda: contexts() - before, "a new tab")
        self.context = opened
