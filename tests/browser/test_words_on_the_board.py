"""The numbers and the news of a crowded moment can all be read."""

import itertools

from harness.browser import PHONE, arrive

# Keeps the words of each frame of the board, and how much of the news was scrolled out below.
WATCH_WORDS = """() => {
    const canvas = CanvasRenderingContext2D.prototype;
    const { clearRect, fillText } = canvas;
    window.painted = [];
    canvas.clearRect = function (...area) {
        const news = document.querySelector(".detail .line:last-child")?.getBoundingClientRect();
        const room = document.querySelector(".detail")?.getBoundingClientRect();
        const isBlast = document.querySelector(".detail")?.textContent.includes("unleashes");
        if (this.canvas.matches(".board"))
            painted.push({ words: [], isBlast, newsBelow: news?.bottom - room?.bottom });
        clearRect.apply(this, area);
    };
    canvas.fillText = function (text, x, y, widest) {
        const height = parseFloat(this.font.match(/[\\d.]+px/));
        const { width } = this.measureText(text);
        painted.at(-1)?.words.push({ text, x, y, width, height, colour: this.fillStyle });
        fillText.call(this, text, x, y, widest);
    };
}"""
RANGES_IN_TWO = """() => [...document.querySelectorAll(".detail .range")]
    .map((range) => range.getClientRects().length > 1)"""
WHITE, RED = "#fffbf0", "#ff9a9a"


def overlap(one, other):
    """By more than a pixel."""
    return all(
        abs(one[axis] - other[axis]) < (one[size] + other[size]) / 2 - 1
        for axis, size in (("x", "width"), ("y", "height"))
    )


def test_a_blast_can_be_read_before_it_goes_off_and_while_it_does(arena, browser):
    ada = arrive(browser.tab(PHONE, touch=True), f"http://{arena.address}/", "ada")
    ada.choose("Campaign room")
    ada.choose("Start the battle")
    ada.wait_for("End turn")
    ada.type("nn")
    ada.wait_for("Kael · move")
    ada.run(WATCH_WORDS)
    ada.press("Attack")
    ada.press("Barrel", ".row")
    ada.wait_for("Barrel goes off", "Kael takes 43–52", "Imp 1 takes 56–67")
    ada.settle()
    colours = {word["text"]: word["colour"] for word in ada.run("() => painted.at(-1).words")}
    assert (colours["−47"], colours["−61"]) == (RED, WHITE)
    assert set(ada.run(RANGES_IN_TWO)) == {False}

    ada.press("Do it")
    is_over = "() => painted.some((frame) => frame.isBlast) && !painted.at(-1).isBlast"
    ada.wait_until(lambda: ada.run(is_over))
    frames = ada.run("() => painted.filter((frame) => frame.isBlast)")
    assert max(frame["newsBelow"] for frame in frames) <= 0
    pairs = [
        pair
        for frame in frames
        # The sign of a foe that has aimed lies under the rest.
        for pair in itertools.combinations(
            (word for word in frame["words"] if word["text"] != "!"), 2
        )
    ]
    assert pairs
    assert [pair for pair in pairs if overlap(*pair)] == []
