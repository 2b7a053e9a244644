// What the characters of a map's rows stand for: its own legend first, then the terrains' glyphs.

import { type Entry, choices } from "../mod";
import { type Json, get, getList, getText, put } from "../values";

const SPARE_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function rowsOf(map: Json): string[] {
  return getList(map, "rows").map((row) => getText(row));
}

export function terrainOf(map: Json, character: string): Entry | undefined {
  const named = get(map, "legend", character);
  return choices("terrains").find(({ id, value }) =>
    named === undefined ? get(value, "glyph") === character : id === named,
  );
}

/** The character for a terrain on this map, and the map with a legend that says so if need be. */
export function characterFor(map: Json, terrain: Entry): { map: Json; character: string } {
  const used = [...rowsOf(map).join(""), ...Object.keys(get(map, "legend") ?? {})];
  const known = [...used, getText(terrain.value, "glyph")].find(
    (each) => terrainOf(map, each)?.id === terrain.id,
  );
  if (known) return { map, character: known };
  const character = [...SPARE_CHARACTERS].find((each) => !used.includes(each)) ?? "?";
  return { map: put(map, ["legend", character], terrain.id), character };
}
