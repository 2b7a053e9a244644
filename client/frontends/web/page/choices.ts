// Rows, tabs and keys as buttons, and the field for typing.

import { send } from "./core";
import { type Child, type Description, h, when } from "./dom";
import { picture } from "./pictures";
import { offerUpload } from "./platform";
import { cells, inline, words } from "./text";
import type { Choice, List, TextBox, View } from "./view";

const BRIEF_LETTERS = 32;

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function act(view: View, kind: "point" | "choose", list: List, choice: Choice): void {
  send(view.screen, { kind, list, name: choice.name, index: view[list].indexOf(choice) });
}

export function button(selector: string, click: () => void, ...children: Child[]): Description {
  return h(selector, { attributes: { type: "button" }, on: { click } }, children);
}

/** A button that does what a key does. `label` is for one that shows only a sign. */
export function keyButton(view: View, key: string, text: string, label?: string): Description {
  const made = button(
    `button.chip${when({ "is-round": label })}`,
    () => send(view.screen, { kind: "key", key }),
    text,
  );
  return { ...made, key, attributes: { ...made.attributes, "aria-label": label, title: label } };
}

function hotKey(choice: Choice): Child {
  return choice.key && h("kbd", { attributes: { "aria-hidden": "true" } }, choice.key);
}

/** A row that has more to say is highlighted by one click, and chosen by the next. */
function rowButton(view: View, row: Choice, looksFirst: boolean): Description {
  const isCurrent = view.rows[view.cursor] === row;
  const [first, ...rest] = cells(row.label);
  const details = rest.filter(({ isLast }) => !isLast);
  const figures = rest.filter(({ isLast }) => isLast);
  return h(
    `button.row${when({ "is-current": isCurrent, "is-disabled": row.disabled, "has-picture": row.label.look, "is-inert": !row.acts })}`,
    {
      key: row.name,
      attributes: {
        type: "button",
        "aria-current": isCurrent && "true",
        "aria-description": row.disabled,
        "data-id": row.id,
      },
      on: {
        click: () => act(view, looksFirst && !isCurrent ? "point" : "choose", "rows", row),
        focus: () => isCurrent || act(view, "point", "rows", row),
        // Not on entering, which is also what a row does that appears under a resting mouse.
        pointermove: ({ pointerType }) =>
          view.board && pointerType === "mouse" && !isCurrent && act(view, "point", "rows", row),
      },
    },
    row.label.look && picture(row.label.look, 44),
    h(
      "span.words",
      {},
      h("span.name", {}, first?.content),
      details.length > 0 &&
        h(
          "span.details",
          {},
          details.map(({ content }) => h("span", {}, content, " ")),
        ),
    ),
    figures.map(({ content }) => h("span.figure", {}, " ", content)),
    hotKey(row),
  );
}

/** Whether a phone could set it beside another. */
function isBrief({ label, isHeading, acts }: Choice): boolean {
  const letters = label.spans.reduce((sum, { text }) => sum + (text?.length ?? 0), 0);
  const isPlain = !label.look && !label.spans.some(({ kind }) => kind === "lastCell");
  return Boolean(isHeading ?? (acts && isPlain && letters <= BRIEF_LETTERS));
}

export function rowList(view: View, looksFirst: (row: Choice) => boolean): Child {
  return (
    view.rows.length > 0 &&
    h(
      `div.rows${when({ "is-brief": view.rows.every(isBrief) })}`,
      { attributes: { role: "group", "aria-label": words(view.listTitle) || "Choices" } },
      view.rows.map((row) =>
        row.isHeading
          ? h("h2.heading", {}, inline(row.label))
          : rowButton(view, row, looksFirst(row)),
      ),
    )
  );
}

export function keyChips(view: View, keys: Choice[]): Description[] {
  return keys.map((key) => ({
    ...button(
      `button.chip${when({ "is-disabled": key.disabled })}`,
      () => act(view, "choose", "keys", key),
      capital(words(key.label)),
      hotKey(key),
    ),
    key: key.name,
  }));
}

/** What can be done with the highlighted row. */
export function rowActions(view: View): Child {
  const row = view.rows[view.cursor];
  if (!row || row.isHeading) return false;
  const verb = capital(row.verb ?? "choose");
  return h(
    "div.actions",
    {},
    row.disabled && h("p.reason", {}, row.disabled),
    view.explainsRows &&
      row.acts &&
      !row.disabled &&
      button("button.chip.is-main", () => act(view, "choose", "rows", row), verb),
    keyChips(
      view,
      view.keys.filter((key) => key.isOnRow),
    ),
  );
}

export function tabBar(view: View): Child {
  const tab = (each: Choice): Description =>
    h(
      `button.tab${when({ "is-current": each.isSelected })}`,
      {
        attributes: { type: "button", "aria-current": each.isSelected && "page" },
        on: { click: () => act(view, "choose", "tabs", each) },
      },
      each.label.look && picture(each.label.look, 28),
      h("span", {}, words(each.label)),
    );
  return (
    view.tabs.length > 0 &&
    h("nav.tabs", { attributes: { "aria-label": "Pages" } }, view.tabs.map(tab))
  );
}

async function submit(view: View, box: TextBox, field: HTMLInputElement): Promise<void> {
  const file = field.files?.[0];
  const text = file?.name ?? field.value;
  if (file) await offerUpload(file);
  const excess = new TextEncoder().encode(text).length - box.limitBytes;
  field.setCustomValidity(excess > 0 ? "That is too long. Please shorten it." : "");
  if (!field.reportValidity()) return;
  field.value = "";
  send(view.screen, { kind: "text", text });
}

export function textField(view: View): Child {
  const box = view.textBox;
  if (!box) return false;
  const field = h("input", {
    attributes: {
      type: box.picksFile ? "file" : box.isSecret ? "password" : "text",
      value: box.initial,
      required: box.picksFile,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "go",
    },
    on: { input: ({ target }) => (target as HTMLInputElement).setCustomValidity("") },
    updated: (element, isNew) => isNew && element.focus(),
  });
  return h(
    "form.field",
    {
      key: `${view.screen} ${box.isSecret}`,
      on: {
        submit(event) {
          event.preventDefault();
          void submit(view, box, (event.target as HTMLFormElement).elements[0] as HTMLInputElement);
        },
      },
    },
    h("label", {}, h("span", {}, box.label), field),
    h("button.chip.is-main", { attributes: { type: "submit" } }, "OK"),
  );
}
