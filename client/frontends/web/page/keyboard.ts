// The terminal's keys. Tab is left to the browser, except while a tile is being chosen.

import { send } from "./core";
import type { View } from "./view";

const NAMED_KEYS = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Home|End|Page(Up|Down))$/;

let isSteering = false;
let isOnTree = true; // rather than on the list under it
let lastRow: Element | null = null;

/** On a layout with other letters, a key counts as the Latin one in its place. */
function keyOf(event: KeyboardEvent): string {
  if (event.key.length !== 1 || event.key <= "~" || !event.code.startsWith("Key")) return event.key;
  return event.shiftKey ? event.code.slice(3) : event.code.slice(3).toLowerCase();
}

function belongsToBrowser(view: View, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return true;
  if (event.key === "Tab") return !view.board?.confirmVerb && !(view.board && view.textBox);
  if (event.key === "Escape") return false;
  if (view.textBox) return true;
  if (event.key === "Enter" || event.key === " ") return target.matches("button:not(.row)");
  if (event.key.length > 1 && target.matches("input, [tabindex='0']")) return true;
  return event.key.length > 1 && !NAMED_KEYS.test(event.key);
}

export function watchKeyboard(present: () => View | undefined): void {
  addEventListener("keydown", (event) => {
    const view = present();
    if (!view || belongsToBrowser(view, event)) return;
    event.preventDefault();
    isSteering = isOnTree = true;
    send(view.screen, {
      kind: "key",
      key: event.key === "Tab" && event.shiftKey ? "BackTab" : keyOf(event),
    });
  });
  // A button that is clicked takes no focus, so that Enter still means the highlighted row.
  addEventListener("mousedown", (event) => {
    isSteering = false;
    isOnTree = !(event.target as Element).closest(".card:has(.tree) ~ .rows");
    if (!(event.target as Element).closest("button, canvas")) return;
    event.preventDefault();
    if (document.activeElement?.matches("button, [tabindex]"))
      (document.activeElement as HTMLElement).blur();
  });
}

/** Keeps the highlighted row in sight, and for one who uses keys, in focus. */
export function followHighlight(view: View): void {
  const row = document.querySelector<HTMLElement>(
    `${view.layout === "dialog" ? ".dialog" : ".screen"} .row.is-current`,
  );
  if (row && row !== lastRow) {
    const node = view.layout === "columns" && document.querySelector(".list .node.is-current");
    if (!view.board || isSteering)
      (node && isOnTree ? node : row).scrollIntoView({ block: "nearest" });
    if (isSteering && !view.textBox) row.focus({ preventScroll: true });
  }
  lastRow = row;
}
