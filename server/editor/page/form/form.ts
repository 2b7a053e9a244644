// The form of any value, made from its schema. A control changes its own place and nothing else,
// so whatever the form does not understand stays in the file.

import { type Child, type Description, h, picture, when } from "../client";
import { lookOfPicture } from "../easel";
import type { Editing } from "../editing";
import { explain } from "../faults";
import { button, hint, notify, redraw } from "../frame";
import { choices, findEntry, linkTo, nameOf } from "../mod";
import { type Schema, flatten, schemaAt } from "../schema";
import { type Json, type Path, get, getList, getMembers, isObject, placeOf } from "../values";
import { titleOf } from "../words";
import { checkbox, input, isLong } from "./inputs";
import { showValue } from "./typing";

/** Lists that a painter shows better, and that are closed at first. */
const PAINTED = [".rows", ".starts", ".rival_starts", ".shapes", ".tiny", ".enemies", ".tiles"];
const OPEN_ITEMS = 2;

interface Part {
  editing: Editing;
  path: Path;
  schema: Schema;
  title: string;
}

function isGroup({ type, properties }: Schema): boolean {
  return type === "array" || type === "object" || properties !== undefined;
}

function faultsAt({ editing, path }: Part): Description[] {
  return editing.faults
    .filter((fault) => editing.owns(fault) && fault.place === placeOf(path))
    .map((fault) => h("p.fault", {}, explain(fault, get(editing.value, ...path))));
}

function about({ description }: Schema): Child {
  const part = (text: string, index: number): Child => (index % 2 ? h("code", {}, text) : text);
  return description && hint(description.split("`").map(part));
}

/** Beside a field's title: its range, or the way to the entry that it names. */
function aside({ minimum, maximum, "x-refers-to": target = "" }: Schema, value: Json): Child {
  const named = findEntry(target, value);
  if (named) return h("a", { attributes: { href: linkTo(target, named.id) } }, "Open");
  return minimum !== undefined && maximum !== undefined && `${minimum} to ${maximum}`;
}

function control(part: Part): Description {
  const { editing, path, schema, title } = part;
  const [name, value] = [placeOf(path), get(editing.value, ...path)];
  const isFaulty = faultsAt(part).length > 0;
  const list = /\.(portrait|like)$/.test(name) && "pictures";
  const attributes = { name, list, "aria-label": title, "aria-invalid": isFaulty };
  const gesture = schema.enum || schema["x-refers-to"] ? undefined : name;
  return input({ schema, value, attributes, set: (next) => editing.set(path, next, gesture) });
}

function field(part: Part): Description {
  const { editing, path, schema, title } = part;
  const value = get(editing.value, ...path);
  const fallback = schema.default ?? false;
  const flip = (isOn: boolean): void => editing.set(path, isOn === fallback ? undefined : isOn);
  const isPortrait = path.at(-1) === "portrait" && findEntry("pictures", value);
  const label =
    schema.type === "boolean"
      ? h("label.switch", {}, checkbox((value ?? fallback) === true, flip, placeOf(path)), title)
      : h("label", {}, title, h("small", {}, aside(schema, value)), control(part));
  return h(
    `div.slot${when({ "is-wide": isLong(schema), "is-wordy": (schema.description?.length ?? 0) > 110 })}`,
    { key: placeOf(path) },
    label,
    faultsAt(part),
    about(schema),
    isPortrait && picture(lookOfPicture(String(value)), 64),
  );
}

/** A few words that tell one closed row from another. */
function summaryOf(schema: Schema, value: Json): string {
  if (Array.isArray(value)) return String(value.length);
  if (!isObject(value))
    return schema["x-refers-to"]
      ? nameOf(schema["x-refers-to"], showValue(value))
      : showValue(value);
  return Object.entries(value)
    .filter(([, member]) => !Array.isArray(member))
    .map(([key, member]) => {
      const words = summaryOf(schemaAt(schema, key), member);
      return typeof member === "string" || isObject(member)
        ? words
        : `${key.replaceAll("_", " ")} ${words}`;
    })
    .join(" · ");
}

/** A part that opens and closes. One with a fault in it opens by itself. */
function fold(part: Part, startsOpen: boolean, body: () => Child, tools?: Child): Description {
  const { editing, path, schema, title } = part;
  const place = placeOf(path);
  const hasFault = editing.faults.some((f) => editing.owns(f) && f.place.startsWith(place));
  const isPainted = PAINTED.includes(placeOf(path.slice(-1)));
  if (!editing.folds.has(place) && !isPainted && (startsOpen || hasFault))
    editing.folds.set(place, true);
  const isOpen = editing.folds.get(place) ?? false;
  const click = (): void => (editing.folds.set(place, !isOpen), redraw());
  return h(
    `section.fold${when({ "is-open": isOpen, "is-faulty": hasFault })}`,
    { key: place },
    h(
      "div.fold-head",
      {},
      h(
        "button.opener",
        { attributes: { name: place, "aria-expanded": String(isOpen) }, on: { click } },
        h("b", {}, title),
        !isOpen && h("small", {}, summaryOf(schema, get(editing.value, ...path))),
      ),
      tools,
    ),
    isOpen && h("div.fold-body", {}, body()),
  );
}

function smallButton(sign: string, label: string, click: () => void, isOff = false): Description {
  return button(sign, click, ".is-small", { "aria-label": label, title: label, disabled: isOff });
}

function list(part: Part): Child {
  const { editing, path, schema, title } = part;
  const items = getList(editing.value, ...path);
  const own = schemaAt(schema, 0);
  const itemSchema = { "x-refers-to": schema["x-refers-to"], ...own };
  // An empty list says something, where a missing one has a default.
  const hasDefault = /by default/i.test(schema.description ?? "");
  const set = (next: Json[]): void => editing.set(path, next.length > 0 ? next : undefined);
  const without = (index: number): Json[] => items.filter((_, other) => other !== index);
  const rows = items.map((item, index) => {
    const raise = (): void =>
      set([...items.slice(0, index - 1), item, ...without(index).slice(index - 1)]);
    const tools = [
      smallButton("↑", "Move up", raise, index === 0),
      smallButton("✕", "Take out", () => set(without(index))),
    ];
    const name = `${title.replace(" *", "")} ${index + 1}`;
    const row = { editing, path: [...path, index], schema: itemSchema, title: name };
    return isGroup(itemSchema)
      ? fold(
          { ...row, title: String(index + 1) },
          items.length <= OPEN_ITEMS,
          () => group(row),
          tools,
        )
      : [h("div.item", { key: index }, control(row), tools), faultsAt(row)];
  });
  const add = (): void => {
    editing.folds.set(placeOf([...path, items.length]), true);
    set([...items, itemSchema.type === "array" ? [] : isGroup(itemSchema) ? {} : ""]);
  };
  const isNone = get(editing.value, ...path) !== undefined;
  const sayNone = (isOn: boolean): void => editing.set(path, isOn ? [] : undefined);
  const isFull = items.length >= (schema.maxItems ?? Infinity);
  return [
    rows,
    h(
      "div.controls",
      {},
      button("+ Add", add, ".is-small", { name: `add${placeOf(path)}`, disabled: isFull }),
      hasDefault &&
        items.length === 0 &&
        h("label.switch", {}, checkbox(isNone, sayNone, `none${placeOf(path)}`), "None at all"),
    ),
  ];
}

/** An object whose keys are the writer's own. */
function dictionary({ editing, path, schema }: Part): Child {
  const members = Object.entries(getMembers(editing.value, ...path));
  const valueSchema = flatten(schema.additionalProperties as Schema);
  const rename = (from: string, to: string): void =>
    members.some(([key]) => key === to)
      ? notify("bad", `“${to}” is in this list already.`)
      : editing.set(path, Object.fromEntries(members.map(([k, v]) => [k === from ? to : k, v])));
  const rows = members.map(([key], index) => {
    const row = { editing, path: [...path, key], schema: valueSchema, title: key };
    const set = (to: Json): void => rename(key, showValue(to));
    const attributes = { name: `key${placeOf(row.path)}`, "aria-label": "Key" };
    const keyInput = input(
      { schema: flatten(schema.propertyNames), value: key, set, attributes },
      "change",
    );
    const drop = smallButton("✕", "Take out", () => editing.set(row.path, undefined));
    const value = input({
      schema: valueSchema,
      value: get(editing.value, ...row.path),
      attributes: { name: placeOf(row.path), "aria-label": key },
      set: (next) => editing.set(row.path, next ?? "", placeOf(row.path)),
    });
    return [
      h("div.item", { key: index }, keyInput, !isGroup(valueSchema) && value, drop),
      isGroup(valueSchema) ? group(row) : faultsAt(row),
    ];
  });
  const add = (): void => editing.set([...path, ""], get(editing.value, ...path, "") ?? "");
  return [rows, button("+ Add", add, ".is-small", { name: `add${placeOf(path)}` })];
}

/** What the schema has no field for is shown as it stands in the file. */
function stray(part: Part): Description {
  const { editing, path, title } = part;
  return h(
    "div.slot.is-wide.stray",
    { key: placeOf(path) },
    h("b", {}, `${title} `),
    h("code", {}, showValue(get(editing.value, ...path))),
    smallButton("✕", "Take out", () => editing.set(path, undefined)),
    faultsAt(part),
  );
}

function members({ editing, path, schema }: Part): Child {
  const { properties = {}, required = [] } = schema;
  const partOf = (key: string): Part => ({
    editing,
    path: [...path, key],
    schema: schemaAt(schema, key),
    title: titleOf(key) + (required.includes(key) ? " *" : ""),
  });
  const keys = Object.keys(properties).filter(
    (key) => !properties[key]?.["x-computed"] && !properties[key]?.["x-retired"],
  );
  // The name comes first, since a new entry's id is made from it.
  const parts = keys
    .sort((a, b) => Number(b === "name" && a === "id") - Number(a === "name" && b === "id"))
    .map(partOf);
  const groups = parts.filter((each) => isGroup(each.schema));
  const startsOpen = (each: Part): boolean =>
    get(editing.value, ...each.path) !== undefined || each.title.endsWith("*");
  const strays = Object.keys(getMembers(editing.value, ...path)).filter((key) => !properties[key]);
  return [
    h(
      "div.slots",
      {},
      parts.filter((each) => !groups.includes(each)).map(field),
      strays.map(partOf).map(stray),
    ),
    groups.map((each) => fold(each, startsOpen(each), () => [about(each.schema), group(each)])),
  ];
}

function group(part: Part): Child {
  const { type, properties } = part.schema;
  const value = get(part.editing.value, ...part.path);
  const fits = value === undefined || (type === "array" ? Array.isArray(value) : isObject(value));
  if (!fits) return stray(part);
  return [
    faultsAt(part),
    type === "array" ? list(part) : properties ? members(part) : dictionary(part),
  ];
}

/** The fields of the entry, or of the part of it that lies at `path`. */
export function form(editing: Editing, path: Path = []): Child {
  const part = {
    editing,
    path,
    schema: schemaAt(editing.schema, ...path),
    title: titleOf(editing.id),
  };
  return isGroup(part.schema) ? group(part) : field(part);
}

/** What the fields that name a picture suggest. */
export function pictureIds(): Description {
  const options = choices("pictures").map(({ id }) => h("option", { attributes: { value: id } }));
  return h("datalist", { attributes: { id: "pictures" } }, options);
}
