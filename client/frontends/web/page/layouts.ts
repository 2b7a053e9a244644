// The screens that have no board: columns, posters and dialogs.

import { capital, keyButton, keyChips, rowActions, rowList, tabBar, textField } from "./choices";
import { type Child, type Description, h, when } from "./dom";
import { linkCard, paneCard } from "./panes";
import { scenePicture } from "./pictures";
import { heading, inline, words } from "./text";
import type { Pane, View } from "./view";

const MOST_ROWS_DOCKED = 7;

function backButton(view: View): Child {
  const isMenu = view.back === "menu";
  return view.back && keyButton(view, "Escape", isMenu ? "☰" : "←", capital(view.back));
}

export function header(view: View, ...middle: Child[]): Description {
  return h(
    "header.top",
    {},
    backButton(view),
    h(
      "div.titles",
      {},
      h("h1", {}, words(view.title) ? heading(view.title) : "Golemist Arena"),
      h("p.status", {}, inline(view.status)),
    ),
    middle,
    keyButton(view, "Help", "?", "Help"),
  );
}

function cards(view: View, wanted: (pane: Pane) => unknown): Description[] {
  return view.panes.filter(wanted).map((pane) => paneCard(view, pane));
}

function listTitle(view: View): Child {
  return words(view.listTitle) && h("h2.list-title", {}, inline(view.listTitle));
}

function ownKeys(view: View): Child {
  return keyChips(
    view,
    view.keys.filter((key) => !key.isOnRow),
  );
}

function scrolling(selector: string, label: string, ...children: Child[]): Description {
  return h(selector, { attributes: { tabindex: 0, role: "group", "aria-label": label } }, children);
}

/** A few choices that follow from what the panes say stay under a phone's thumb. */
function isDocked({ rows, panes, explainsRows }: View): boolean {
  const isShort = rows.length <= MOST_ROWS_DOCKED && !rows.some((row) => row.isHeading);
  return isShort && !explainsRows && panes.some((pane) => pane.leads);
}

/** On a wide screen the list has a column to itself. On a phone it shares one with all but what is
 * said of its highlighted row, which lies under the thumb. */
export function columns(view: View): Description {
  const about = view.panes.filter((pane) => pane.isAboutRow && !pane.tree);
  const isBesideList = (pane: Pane): boolean =>
    pane.tree
      ? pane.tree.kind !== "bracket"
      : pane.place === view.listPlace && view.rows.length > 0;
  const isNote = (pane: Pane): boolean =>
    pane.place === "top" && !about.includes(pane) && !isBesideList(pane);
  const others = cards(
    view,
    (pane) => !about.includes(pane) && !isNote(pane) && !isBesideList(pane),
  );
  const extras = [others, linkCard(view), view.scene && scenePicture(view.scene)];
  return h(
    `div.screen.columns${when({ "has-list": view.rows.length > 0, "has-dock": isDocked(view) })}`,
    { key: view.screen },
    header(view, tabBar(view)),
    h(
      "main",
      {},
      scrolling(
        "div.browse",
        "Overview",
        scrolling("div.notes", "Notes", cards(view, isNote)),
        h(
          "div.list",
          {},
          cards(view, (pane) => !about.includes(pane) && isBesideList(pane)),
          listTitle(view),
          rowList(view, (row) => Boolean(view.explainsRows && !row.key)),
        ),
        scrolling("div.extras", "More", extras),
      ),
      h(
        "div.about",
        {},
        about.length > 0 &&
          scrolling(
            "div.cards",
            "Details",
            about.map((pane) => paneCard(view, pane)),
          ),
        rowActions(view),
      ),
    ),
    h("footer.keys", {}, textField(view) || ownKeys(view)),
  );
}

function middle(view: View): Child[] {
  return [
    linkCard(view),
    cards(view, (pane) => pane.place !== "bottom"),
    textField(view),
    listTitle(view),
    rowList(view, (row) => Boolean(row.id && view.keys.some((key) => key.isOnRow))),
    cards(view, (pane) => pane.place === "bottom"),
    view.keys.some((key) => key.isOnRow) && rowActions(view),
    h("div.keys", {}, ownKeys(view)),
  ];
}

export function poster(view: View): Description {
  return h(
    "div.screen.poster",
    { key: view.screen },
    header(view),
    h("main", {}, h("div.middle", {}, middle(view))),
  );
}

export function dialog(view: View): Description {
  const close = keyButton(view, "Escape", "✕", "Close");
  return h(
    "div.veil",
    {
      key: view.screen,
      on: { click: (event) => event.target === event.currentTarget && close.on?.click?.(event) },
    },
    h(
      `div.dialog${when({ "is-help": view.isHelp })}`,
      { attributes: { role: "dialog", "aria-modal": "true", "aria-label": words(view.title) } },
      h("div.top", {}, h("h1", {}, inline(view.title)), close),
      scrolling("div.middle", "Contents", middle(view)),
    ),
  );
}
