// The controls that hold one value each.

import { type Description, h } from "../client";
import { choices, nameOf } from "../mod";
import type { Schema } from "../schema";
import { type Json, isSame } from "../values";
import { isDrawn, isNumeric, readTyped, showValue } from "./typing";

const LINE_CHARACTERS = 64;
const PARAGRAPH_CHARACTERS = 400;

export interface Slot {
  schema: Schema;
  value: Json;
  set(value: Json): void;
  attributes: Description["attributes"];
}

const fieldOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function isLong({ maxLength = 0 }: Schema): boolean {
  return maxLength > 100;
}

/** Numbers are typed as text too, since a browser hides what it cannot read in a number field. */
function textInput(slot: Slot, moment: "input" | "change" = "input"): Description {
  const { schema, value } = slot;
  const isArea = (schema.maxLength ?? 0) >= PARAGRAPH_CHARACTERS;
  return h(`${isArea ? "textarea" : "input"}.typed${isDrawn(schema) ? ".is-drawn" : ""}`, {
    attributes: {
      ...slot.attributes,
      placeholder: showValue(schema.default),
      inputmode: isNumeric(schema) && (schema.minimum ?? -1) >= 0 && "numeric",
      rows: isArea && Math.ceil((showValue(value).length + 8) / LINE_CHARACTERS),
      autocomplete: "off",
    },
    on: { [moment]: (event: Event) => slot.set(readTyped(schema, fieldOf(event).value)) },
    updated(element) {
      const field = element as HTMLInputElement;
      // Under the cursor, "Long " may stand for "Long".
      const agrees =
        moment === "change" || isSame(readTyped(schema, field.value) ?? "", value ?? "");
      if (document.activeElement !== field || !agrees) field.value = showValue(value);
    },
  });
}

/** A value that is not on offer stays, so that opening an entry never changes it. */
export function menu(options: [Json, string][], slot: Omit<Slot, "schema">): Description {
  const { value } = slot;
  const isKnown = options.some(([each]) => each === value);
  const all: [Json, string][] = isKnown
    ? options
    : [...options, [value, value === "" ? "–" : `${showValue(value)} (unknown)`]];
  const option = ([each, label]: [Json, string]): Description =>
    h("option", { attributes: { value: showValue(each) } }, label);
  const change = (event: Event): void =>
    slot.set(all[(event.target as HTMLSelectElement).selectedIndex]?.[0]);
  return h(
    "select",
    {
      attributes: slot.attributes,
      on: { change },
      updated: (element) =>
        ((element as HTMLSelectElement).selectedIndex = all.findIndex(([each]) => each === value)),
    },
    all.map(option),
  );
}

export function checkbox(isOn: boolean, set: (isOn: boolean) => void, name: string): Description {
  return h("input", {
    attributes: { type: "checkbox", name },
    on: { change: (event) => set(fieldOf(event).checked) },
    updated: (element) => ((element as HTMLInputElement).checked = isOn),
  });
}

function references(target: string): [Json, string][] {
  const names = choices(target).map(({ id }): [string, string] => [id, nameOf(target, id)]);
  const isShared = (name: string): boolean => names.filter((each) => each[1] === name).length > 1;
  return names
    .map(([id, name]): [Json, string] => [id, isShared(name) ? `${name} (${id})` : name])
    .sort((one, other) => one[1].localeCompare(other[1]));
}

export function input(slot: Slot, moment?: "input" | "change"): Description {
  const { schema } = slot;
  const target = schema["x-refers-to"];
  const options = target
    ? references(target)
    : schema.enum?.map((each): [Json, string] => [each, showValue(each).replaceAll("_", " ")]);
  const blank = schema.default === undefined ? "–" : `(${showValue(schema.default)})`;
  return options ? menu([[undefined, blank], ...options], slot) : textInput(slot, moment);
}
