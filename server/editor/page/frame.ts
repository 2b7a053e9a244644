// What every part of the page may ask for: to be drawn again, a notice, or an answer.

import { type Child, type Description, h } from "./client";

let draw = (): void => {};
let isDue = false;
let notice: { kind: "good" | "bad"; body: Child[] } | undefined;
let question: { title: string; body: Child; verb?: string; answer(yes: boolean): void } | undefined;

export function drawWith(painter: () => void): void {
  draw = painter;
}

/** The whole page is described afresh, once whatever is running has ended. */
export function redraw(): void {
  if (!isDue) queueMicrotask(() => ((isDue = false), draw()));
  isDue = true;
}

export function notify(kind: "good" | "bad", ...body: Child[]): void {
  notice = { kind, body };
  redraw();
}

export function dismissNotice(): void {
  notice = undefined;
  redraw();
}

/** Without a verb there is nothing to agree to, and the answer is no. */
export function confirmed(title: string, body: Child, verb?: string): Promise<boolean> {
  redraw();
  return new Promise((answer) => (question = { title, body, verb, answer }));
}

export function isAsking(): boolean {
  return question !== undefined;
}

/** `classes` begins with a dot. */
export function button(
  words: Child,
  click: () => unknown,
  classes = "",
  attributes: Description["attributes"] = {},
): Description {
  return h(`button.chip${classes}`, { attributes, on: { click } }, words);
}

export function hint(...words: Child[]): Description {
  return h("p.hint", {}, ...words);
}

function reply(yes: boolean): void {
  question?.answer(yes);
  question = undefined;
  redraw();
}

// A link in a question leads away from what it was about.
addEventListener("hashchange", () => reply(false));

export function overlays(): Child {
  return [
    h(
      "div.notices",
      { attributes: { role: "status" } },
      notice &&
        h(
          `div.told.is-${notice.kind}`,
          {},
          h("div", {}, notice.body),
          button("✕", dismissNotice, ".is-small", { "aria-label": "Close" }),
        ),
    ),
    question &&
      h(
        "dialog",
        {
          on: { cancel: () => reply(false) },
          updated: (element, isNew) => isNew && (element as HTMLDialogElement).showModal(),
        },
        h("h2", {}, question.title),
        h("div.answers", {}, question.body),
        h(
          "div.controls",
          {},
          button(question.verb ? "Cancel" : "Close", () => reply(false)),
          question.verb && button(question.verb, () => reply(true), ".is-main"),
        ),
      ),
  ];
}
