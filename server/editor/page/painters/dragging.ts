// Following a pointer from its press to its release, wherever it goes.

import type { Point } from "../client";

export function follow(
  press: PointerEvent,
  moved: (event: PointerEvent) => void,
  ended: () => void = () => {},
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const end = (): void => (listening.abort(), ended());
  addEventListener(
    "pointermove",
    (event) => event.pointerId === press.pointerId && moved(event),
    options,
  );
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

/** The cells from one to another, both included. A quick pointer reports only a few of them. */
function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (steps || 1)),
    y: Math.round(from.y + ((to.y - from.y) * step) / (steps || 1)),
  }));
}

/** Calls `paint` with the cell that was pressed, and then with all that the pointer crosses. */
export function sweep(
  press: PointerEvent,
  cellOf: (event: PointerEvent) => Point,
  paint: (cells: Point[]) => void,
): void {
  let last = cellOf(press);
  paint([last]);
  follow(press, (event) => paint(cellsBetween(last, (last = cellOf(event)))));
}

/** The rows with that character in each of the cells that lie on them. */
export function paintRows(rows: string[], cells: Point[], character: string): string[] {
  const isPainted = (x: number, y: number): boolean => cells.some((at) => at.x === x && at.y === y);
  return rows.map((row, y) =>
    [...row].map((old, x) => (isPainted(x, y) ? character : old)).join(""),
  );
}
