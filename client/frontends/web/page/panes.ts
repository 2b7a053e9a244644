// Panes as cards, and the card that hands out a link.

import { button } from "./choices";
import { type Child, type Description, h, when } from "./dom";
import { showNotice } from "./notice";
import { picture } from "./pictures";
import { inline, paragraphs } from "./text";
import { treeElement } from "./trees";
import type { Pane, View } from "./view";

const HEADLINES = {
  title: "Golemist Arena",
  victory: "Victory!",
  defeat: "Defeat",
  draw: "A draw",
};
const QR_MARGIN = 3;

export function scrollToEnd(element: HTMLElement): void {
  const latest = element.lastElementChild?.textContent ?? "";
  if (element.dataset.latest !== latest) element.scrollTop = element.scrollHeight;
  element.dataset.latest = latest;
}

function illustration({ picture: kind, look }: Pane): Child {
  if (!kind || !look) return false;
  if (kind === "portrait") return h("div.portrait", {}, picture(look, 112));
  return h(
    "div.illustration",
    {},
    picture(look, 160),
    kind !== "golems" && h(`p.headline.is-${kind}`, {}, HEADLINES[kind]),
  );
}

function facts(pane: Pane): Child {
  return (
    pane.facts.length > 0 &&
    h(
      "dl.facts",
      {},
      pane.facts.map(({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
    )
  );
}

export function paneCard(view: View, pane: Pane): Description {
  const isWide = pane.picture && pane.picture !== "portrait";
  const lines = h(
    "div.lines",
    pane.isLog ? { attributes: { role: "log", tabindex: 0 }, updated: scrollToEnd } : {},
    facts(pane),
    paragraphs(pane.lines),
  );
  return h(
    `section.card${when({ "is-centred": pane.isCentred, "is-log": pane.isLog, "is-wide": isWide, leads: pane.leads })}`,
    {},
    pane.title.spans.length > 0 && h("h2", {}, inline(pane.title)),
    pane.tree && treeElement(view, pane.tree),
    h("div.body", {}, illustration(pane), lines),
  );
}

function qrCode(qr: string): Description {
  const rows = qr.trim().split("\n");
  const dark = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QR_MARGIN;
  return h(
    "svg.qr",
    {
      attributes: {
        viewBox: `${-QR_MARGIN} ${-QR_MARGIN} ${side} ${side}`,
        role: "img",
        "aria-label": "The link as a QR code",
      },
    },
    h("path", { attributes: { d: dark.join("") } }),
  );
}

/** A page on plain HTTP has no navigator.clipboard, but may copy what is selected. */
export function copy(text: string, notice: string): void {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  showNotice("good", isCopied ? notice : text);
}

export function linkCard({ link, qr, layout }: View): Child {
  return (
    link &&
    qr &&
    h(
      "section.card.link",
      {},
      qrCode(qr),
      h(
        "div",
        {},
        layout !== "poster" && [
          h("h2", {}, "Bring a friend"),
          h("p", {}, "They scan the code, or open the link."),
        ],
        button("button.chip.is-main", () => copy(link, "The link is copied."), "Copy the link"),
      ),
    )
  );
}
