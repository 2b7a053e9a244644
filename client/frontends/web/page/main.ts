// Starts the core, and shows each view that it makes.

import "./style/base.css";
import "./style/parts.css";
import "./style/layouts.css";
import "./style/battle.css";
import "./style/dungeon.css";

import { followAddress } from "./address";
import { boardScreen } from "./battle";
import { button } from "./choices";
import { load, start, textAt } from "./core";
import { h, patch } from "./dom";
import { followHighlight, watchKeyboard } from "./keyboard";
import { columns, dialog, poster } from "./layouts";
import { showNotice } from "./notice";
import { copy } from "./panes";
import { followArt } from "./pictures";
import { onConnected, platformImports } from "./platform";
import { inline, words } from "./text";
import type { Frame } from "./view";

const game = document.getElementById("game") as HTMLElement;
let latest: Frame | undefined;

function render(frame: Frame): void {
  const { view, banner } = frame;
  latest = frame;
  followArt(frame.artEdition);
  document.body.classList.toggle("is-light", frame.isLight);
  document.body.classList.toggle("is-colour-blind", frame.isColourBlind);
  document.body.classList.toggle("is-calm", frame.isCalm);
  const screen = view.board
    ? boardScreen(view, view.board, frame.isCalm)
    : view.layout === "columns"
      ? columns(view)
      : poster(view);
  patch(
    game,
    banner && h("p.banner", { attributes: { role: "alert" } }, inline(banner)),
    { ...screen, attributes: { inert: frame.dialog !== undefined } },
    frame.dialog && dialog(frame.dialog),
  );
  followHighlight(frame.dialog ?? view);
  followAddress(frame);
  const isMyTurn = view.board?.units.some((unit) => unit.isActing);
  document.title = [isMyTurn && "▶ Your turn", words(view.title), "Golemist Arena"]
    .filter((part, place, all) => part && all.indexOf(part) === place)
    .join(" · ");
}

function stop(trouble: string): void {
  latest = undefined;
  patch(
    game,
    h(
      "main.waiting",
      {},
      h("h1", {}, "Golemist Arena"),
      h("p", {}, trouble),
      h("p", {}, "Nothing is lost: the arena keeps your golems and your battle."),
      button("button.chip.is-main", () => location.reload(), "Load the game again"),
    ),
  );
}

/** A phone's keyboard covers the page without making it smaller. */
function fitAboveKeyboard(): void {
  if (visualViewport?.scale !== 1) return;
  document.body.style.setProperty("--seen-height", `${visualViewport.height}px`);
  if (document.activeElement?.matches("input"))
    document.activeElement.scrollIntoView({ block: "nearest" });
}

async function run(): Promise<void> {
  const edition = await load({
    ...platformImports,
    show(text: number): void {
      const frame = JSON.parse(textAt(text)) as Frame;
      queueMicrotask(() => render(frame));
    },
    notice: (style: number, text: number): void => showNotice(textAt(style), textAt(text)),
    ring: (): void => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(40)),
    copy: (text: number): void => copy(textAt(text), "Copied."),
    stop: (failure: number): void => stop(textAt(failure)),
  });
  onConnected(() => {
    const check = fetch("core.wasm", { method: "HEAD", cache: "no-store" });
    check.then(
      ({ ok, headers }) => ok && headers.get("ETag") !== edition && location.reload(),
      () => "the next connection asks again",
    );
  });
  watchKeyboard(() => latest?.dialog ?? latest?.view);
  visualViewport?.addEventListener("resize", fitAboveKeyboard);
  start(location.href, matchMedia("(prefers-reduced-motion: reduce)").matches);
}

addEventListener(
  "error",
  ({ error }) => error instanceof WebAssembly.RuntimeError && stop("The game has met a fault."),
);
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
run().catch((cause) => stop(`The game could not start. ${String(cause)}`));
