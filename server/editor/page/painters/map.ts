// The painter of a map's terrain, size and starting tiles.

import { type Child, type Point, h } from "../client";
import { lookOfEntry } from "../easel";
import type { Editing } from "../editing";
import { checkbox, menu } from "../form/inputs";
import { hint } from "../frame";
import { choices, findEntry, nameOf } from "../mod";
import { schemaAt } from "../schema";
import { type Json, get, getList, isSame, put } from "../values";
import { type Token, board, isOn, sizeOf, tileOf, tileUnder } from "./board";
import { follow, paintRows, sweep } from "./dragging";
import { characterFor, rowsOf } from "./legend";
import { tool } from "./tools";

const SIDES = { starts: "#8fd8ff", rival_starts: "#ff9482" };

let brush = "wall";
/** The rows before a run of resizes, so that making a map larger again brings its tiles back. */
let resized = { from: [] as string[], to: [] as string[] };

export function startTokens(map: Json, side: keyof typeof SIDES): Token[] {
  return getList(map, side).map((start, index) => ({
    at: tileOf(map, start),
    colour: SIDES[side],
    sign: String(index + 1),
  }));
}

function paint(editing: Editing, tiles: Point[], gesture?: symbol): void {
  const terrain = findEntry("terrains", brush);
  if (!terrain) return;
  const { map, character } = characterFor(editing.value, terrain);
  editing.replace(put(map, ["rows"], paintRows(rowsOf(map), tiles, character)), gesture);
}

function press(editing: Editing, event: PointerEvent): void {
  const [map, gesture] = [editing.value, Symbol()];
  for (const side of Object.keys(SIDES)) {
    const index = getList(map, side).findIndex((at) => isSame(tileOf(map, at), tileUnder(event)));
    if (index < 0) continue;
    return follow(event, (moved) => {
      const to = tileUnder(moved);
      if (isOn(map, to)) editing.set([side, index], { ...to }, gesture);
    });
  }
  sweep(event, tileUnder, (tiles) => paint(editing, tiles, gesture));
}

function resize(editing: Editing, { width, height }: { width: number; height: number }): void {
  const floor = findEntry("terrains", "floor") ?? choices("terrains")[0];
  if (!floor) return;
  const { map, character } = characterFor(editing.value, floor);
  const from = isSame(rowsOf(map), resized.to) ? resized.from : rowsOf(map);
  const row = (y: number): string => (from[y] ?? "").padEnd(width, character).slice(0, width);
  resized = { from, to: Array.from({ length: height }, (_, y) => row(y)) };
  editing.replace(put(map, ["rows"], resized.to));
}

function sizeMenu(editing: Editing, name: "width" | "height", most = 1): Child {
  const size = sizeOf(editing.value);
  const options = Array.from({ length: most }, (_, i): [Json, string] => [i + 1, String(i + 1)]);
  const set = (length: Json): void => resize(editing, { ...size, [name]: length });
  const control = menu(options, { value: size[name], set, attributes: { name } });
  return h("label", {}, name === "width" ? "Width" : "Height", control);
}

/** The rivals begin opposite, and can be dragged from there. */
function versusSwitch(editing: Editing): Child {
  const map = editing.value;
  const opposite = startTokens(map, "starts").map(({ at }) => ({
    ...at,
    x: sizeOf(map).width - 1 - at.x,
  }));
  const set = (isOn: boolean): void => editing.set(["rival_starts"], isOn ? opposite : undefined);
  const isVersus = get(map, "rival_starts") !== undefined;
  return h("label.switch", {}, checkbox(isVersus, set, "versus"), "For versus too");
}

export function mapPainter(editing: Editing): Child {
  const map = editing.value;
  const rows = schemaAt(editing.schema, "rows");
  const brushes = choices("terrains").map(({ id }) =>
    tool({
      name: nameOf("terrains", id),
      look: lookOfEntry("terrains", id),
      isHeld: brush === id,
      take: () => (brush = id),
    }),
  );
  return h(
    "section.panel.painter",
    {},
    board({
      map,
      region: editing.id,
      tokens: [...startTokens(map, "starts"), ...startTokens(map, "rival_starts")],
      press: (event) => press(editing, event),
      choose: (tile) => paint(editing, [tile]),
    }),
    hint("Pick a terrain and paint with it. Drag a number to move that starting tile."),
    h("div.tools", {}, brushes),
    h(
      "div.controls",
      {},
      sizeMenu(editing, "width", schemaAt(rows, 0).maxLength),
      sizeMenu(editing, "height", rows.maxItems),
      versusSwitch(editing),
    ),
  );
}
