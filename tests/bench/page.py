"""The page's first visit, and its board."""

import sys
import time
from pathlib import Path

from rig import Server, scratch

sys.path.insert(0, str(Path(__file__).parents[1]))

LINE_BYTES_PER_SECOND = 1_250_000  # 10 Mbit/s
SLOWDOWN = 4

WATCH = """() => {
    window.socketBytes = 0;
    const Plain = WebSocket;
    window.WebSocket = class extends Plain {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({data}) => socketBytes += new Blob([data]).size);
        }
    };
    new MutationObserver(() => {
        if (document.querySelector("input")) window.usableMs ??= performance.now();
    }).observe(document, {childList: true, subtree: true});
}"""
BYTES = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, each) => sum + each.transferSize, socketBytes)"""
FRAMES = """async () => {
    const gaps = [];
    for (let last = await new Promise(requestAnimationFrame), end = last + 8000; last < end; )
        gaps.push(-last + (last = await new Promise(requestAnimationFrame)));
    return gaps;
}"""


def first_visit(tab, url):
    tab.browser.call("script.addPreloadScript", functionDeclaration=WATCH)
    speed = {"downloadThroughput": LINE_BYTES_PER_SECOND, "uploadThroughput": LINE_BYTES_PER_SECOND}
    tab.devtools("Network.enable")
    tab.devtools("Network.emulateNetworkConditions", offline=False, latency=20, **speed)
    tab.devtools("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
    tab.open(url).answer("Your name", "ada")
    start = time.monotonic()
    tab.wait_for("Campaign room")
    print(
        f"  first visit: asks for a name at {tab.run('() => usableMs') / 1000:.2f} s, and is in the"
        f" lobby {time.monotonic() - start:.2f} s after it, with {tab.run(BYTES) / 1000:.0f} KB"
    )
    tab.devtools("Emulation.setCPUThrottlingRate", rate=1)


def page(options):
    """A first visit on a 10 Mbit/s line with a 4x slower processor, and frames in a battle."""
    from harness.browser import DESKTOP, PHONE, Browser, press_in_battle

    for size in DESKTOP, PHONE:
        with scratch(options.build) as folder, Server(options.build, folder) as server:
            with Browser(folder / "browser") as browser:
                print(f"{size[0]}x{size[1]}")
                tab = browser.tab(size)
                first_visit(tab, f"http://127.0.0.1:{server.port}/")
                tab.choose("Campaign room")
                tab.choose("Start the battle")
                tab.wait_for("End turn")
                press_in_battle(tab, "Auto")
                gaps = tab.run(FRAMES)
                print(
                    f"  in battle: {1000 * len(gaps) / sum(gaps):.1f} frames a second, of which"
                    f" {sum(gap > 25 for gap in gaps) / len(gaps):.1%} are late",
                    flush=True,
                )
