// The loader's faults, in a modder's words.

import { type Child, h } from "./client";
import { entries, linkTo, nameOf } from "./mod";
import type { Json } from "./values";
import { idOf, titleOf, titleOfPlace } from "./words";

export interface Fault {
  /** All three are "" for a fault that is in no entry. */
  section: string;
  id: string;
  place: string;
  cause: string;
}

/** How an entry is said to depend on another, by the field that names it. */
const VERBS: Record<string, string> = {
  lessons: "teaches it",
  attack: "attacks with it",
  abilities: "knows it",
  parts: "is made with it",
  gifts: "has it as a gift",
  map: "is fought on it",
  fights: "has it in a fight",
  prizes: "gives it as a prize",
  chapter: "is part of it",
};

export function dependence(field = ""): string {
  return VERBS[field] ?? (field ? `uses it, in ${titleOf(field)}` : "uses it");
}

/** Reads "FILE: section.id.place: cause." `own` is an entry whose id may be any text, or absent. */
export function readFault(line: string, own?: { section: string; id: string }): Fault {
  const rest = line.replace(/^.*?\.json: /i, "");
  if (own) {
    const name = rest.match(/^\w+\[\d+\]/)?.[0] ?? `${own.section}.${own.id}`;
    const found = rest.slice(name.length).match(/^((?:[.[]\S*?)?):? (.*)/);
    const isOwn = rest.startsWith(name) && name.split(/[.[]/)[0] === own.section;
    if (isOwn && found) return { ...own, place: found[1] ?? "", cause: found[2] ?? "" };
  }
  const [, section = "", id = "", place = "", cause = ""] =
    rest.match(/^(\w+)\.([\w:]+?)((?:[.[]\S*?)?):? (.*)/) ?? [];
  const isKnown = entries(section).some((each) => each.id === id);
  return isKnown ? { section, id, place, cause } : { section: "", id: "", place: "", cause: line };
}

/** The cause as a sentence of its own. `typed` is what the field holds. */
export function explain({ cause }: Fault, typed?: Json): string {
  const shown = typeof typed === "string" || typeof typed === "number" ? String(typed) : "";
  if (cause.startsWith("is missing") || (typed === "" && cause.startsWith("must")))
    return "Fill this in.";
  if (cause.startsWith("must be an integer") && shown)
    return `“${shown}” is not a whole number. Write one number, in digits alone.`;
  if (cause.startsWith("must match the pattern ^[a-z]+(:"))
    return "Write what it shows, a colon and an id, such as enemy:bee.";
  if (cause.startsWith("must match the pattern ^[a-z]"))
    return `Use small letters, digits and _, such as ${idOf(shown) || "long_poke"}.`;
  if (cause.startsWith("must match the pattern ^[ -~]$"))
    return "Write one plain letter, digit or sign.";
  if (cause.startsWith("must match the pattern ^[ -~]"))
    return "Use only plain letters, digits and signs, with no accents.";
  if (cause.startsWith("must match the pattern"))
    return "This is not written as the hint under it says.";
  const sentence = cause.replace(/\.?$/, ".").replace(/(?<!["\w])[a-z]+(_[a-z]+)+\b/g, titleOf);
  return /^(must|is|has|holds|can|cannot|needs|repeats|belongs) /.test(cause)
    ? `It ${sentence}`
    : sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function entryLink(section: string, id: string): Child {
  const attributes = { href: linkTo(section, id) };
  return [h("a", { attributes }, nameOf(section, id)), h("small", {}, ` (${titleOf(section)})`)];
}

/** One in another entry than the open one. `goneId` is what the change would take away. */
export function faultElsewhere(fault: Fault, goneId?: string): Child {
  if (!fault.section) return fault.cause;
  const who = entryLink(fault.section, fault.id);
  if (goneId !== undefined && fault.cause.includes(`"${goneId}" is not among`))
    return [who, ` ${dependence(fault.place.match(/\w+/)?.[0])}.`];
  return [who, fault.place && `, ${titleOfPlace(fault.place)}`, `: ${explain(fault)}`];
}

export function faultList(lines: string[], goneId?: string): Child {
  const item = (line: string): Child => h("li", {}, faultElsewhere(readFault(line), goneId));
  return lines.length > 0 && h("ul.faults", {}, lines.map(item));
}
