// The mod as the server last showed it.

import { learnDefinitions, sections } from "./schema";
import { type Answer, ask } from "./server";
import { type Json, type Members, get, getList, getMembers, getText } from "./values";
import { titleOf } from "./words";

export interface Entry {
  id: string;
  value: Json;
  origin: "built-in" | "changed" | "added" | "removed";
  /** Where the mod has it. */
  file?: string;
  index?: number;
}

export const mod = { revision: "", faults: [] as string[] };
let lists = new Map<string, Entry[]>();

function byId(section: Json): [string, Json][] {
  if (!Array.isArray(section)) return Object.entries(getMembers(section));
  return section.flatMap((entry) => (getText(entry, "id") ? [[getText(entry, "id"), entry]] : []));
}

function layOver(builtIn: Json, files: Members, section: string): Entry[] {
  const all = new Map<string, Entry>();
  for (const [id, value] of byId(get(builtIn, section)))
    all.set(id, { id, value, origin: "built-in" });
  for (const [name, file] of Object.entries(files)) {
    for (const id of getList(file, "remove", section)) {
      const removed = all.get(String(id));
      if (removed) removed.origin = "removed";
    }
    for (const [index, [id, value]] of byId(get(file, section)).entries()) {
      const isNew = !all.has(id) || all.get(id)?.origin === "added";
      all.set(id, { id, value, origin: isNew ? "added" : "changed", file: name, index });
    }
  }
  return [...all.values()];
}

export async function openMod(): Promise<Answer<"open">> {
  const answer = await ask("open");
  mod.faults = answer.faults;
  if (!answer.definitions) return answer;
  mod.revision = answer.revision ?? "";
  learnDefinitions(answer.definitions);
  const files = answer.files ?? {};
  lists = new Map(Object.keys(sections()).map((s) => [s, layOver(answer.built_in, files, s)]));
  return answer;
}

/** The built-in entries and the mod's, in the game's order. */
export function entries(section: string): Entry[] {
  return lists.get(section) ?? [];
}

export function findEntry(section: string, id: Json): Entry | undefined {
  return entries(section).find((each) => each.id === id);
}

/** What a reference to a section, or to "loot", may name. */
export function choices(target: string): Entry[] {
  if (target !== "loot") return entries(target).filter((each) => each.origin !== "removed");
  const gear = choices("game").filter((each) => ["weapon", "armor"].includes(each.id));
  return [...choices("consumables"), ...choices("rings"), ...gear];
}

/** A relic or an elite goes by the name of what it gives. */
export function nameOf(section: string, id: string): string {
  const value = findEntry(section, id)?.value;
  const given =
    findEntry("knacks", get(value, "knack")) ?? findEntry("abilities", get(value, "ability"));
  const name = (getText(value, "name") || getText(given?.value, "name")).trim();
  return name || titleOf(id).replaceAll(":", ": ");
}

/** The address of a page, or of an entry on it. */
export function linkTo(page: string, id?: string): string {
  return id === undefined ? `#${page}` : `#${page}/${encodeURIComponent(id)}`;
}
