// The painter of a piece of the dungeon's battlefields. Each area fills a piece with terrains of its
// own, and the first area's are shown.

import { type Child, Overlay, type Point, h } from "../client";
import { lookOfEnemy, lookOfEntry } from "../easel";
import type { Editing } from "../editing";
import { checkbox } from "../form/inputs";
import { hint } from "../frame";
import { choices } from "../mod";
import { type Json, get, getText } from "../values";
import { board, tileUnder } from "./board";
import { paintRows, sweep } from "./dragging";
import { rowsOf } from "./legend";
import { tool } from "./tools";

const NAMES = {
  ".": "Ground",
  "#": "Wall",
  "1": "Feature 1",
  "2": "Feature 2",
  o: "Thing",
  x: "To hold",
};
const MIDDLE_WIDTH = 5;
const END_WIDTH = 3;

let brush = "#";

function legendOf(area: Json): Record<string, string> {
  const ground = getText(area, "ground");
  const feature = (index: number): string =>
    getText(area, "features", index) || getText(area, "features", 0) || ground;
  return {
    ".": ground,
    "#": getText(area, "wall"),
    "1": feature(0),
    "2": feature(1),
    o: ground,
    x: ground,
  };
}

export function piecePainter(editing: Editing): Child {
  const area = choices("areas")[0];
  const [rows, legend] = [rowsOf(editing.value), legendOf(area?.value)];
  const thing = lookOfEnemy(get(area?.value, "thing") ?? "barrel");
  const paint = (tiles: Point[], gesture?: symbol): void =>
    editing.set(["rows"], paintRows(rowsOf(editing.value), tiles, brush), gesture);
  const press = (event: PointerEvent, gesture = Symbol()): void =>
    sweep(event, tileUnder, (tiles) => paint(tiles, gesture));
  const things = rows.flatMap((row, y) =>
    [...row].flatMap((each, x) => (each === "o" ? [{ x, y }] : [])),
  );
  const brushes = Object.entries(NAMES).map(([character, name]) =>
    tool(
      {
        name,
        look:
          character === "x"
            ? undefined
            : character === "o"
              ? thing
              : lookOfEntry("terrains", legend[character] ?? ""),
        isHeld: brush === character,
        take: () => (brush = character),
      },
      h("b.goal-sign", {}, "◆"),
    ),
  );
  const resize = (isMiddle: boolean): void =>
    editing.set(
      ["rows"],
      rows.map((row) =>
        row.padEnd(MIDDLE_WIDTH, ".").slice(0, isMiddle ? MIDDLE_WIDTH : END_WIDTH),
      ),
    );
  return h(
    "section.panel.painter",
    {},
    board({
      map: { rows, legend },
      region: area?.id ?? "",
      tokens: things.map((at) => ({ at, look: thing, colour: "#ffe95c" })),
      overlayAt: ({ x, y }) => (rows[y]?.[x] === "x" ? Overlay.Goal : 0),
      press,
      choose: (tile) => paint([tile]),
    }),
    hint("Each area fills a piece with its own terrains."),
    h("div.tools", {}, brushes),
    h(
      "label.switch",
      {},
      checkbox(rows[0]?.length === MIDDLE_WIDTH, resize, "middle"),
      "A middle, not an end",
    ),
  );
}
