// One of a picture's shapes, such as "oval body 16 12 6 5 pair", as something to hold and move.
// docs/art.md has the format. Only the easel draws them.

import { type Point, canvasOf } from "../client";

export const FLAGS = ["pair", "flat", "glow", "round", "behind"];
const MAX_POINTS = 20;
const LINE_WIDTH = 1.5;
export const UNITS = 32;

export interface Figure {
  kind: string;
  colour: string;
  numbers: number[];
  flags: string[];
}

export function readFigure(text: string): Figure {
  const [kind = "", colour = "", ...rest] = text.trim().split(/ +/);
  const isNumber = (word: string): boolean => !Number.isNaN(Number(word));
  return {
    kind,
    colour,
    numbers: rest.filter(isNumber).map(Number),
    flags: rest.filter((word) => !isNumber(word)),
  };
}

export function writeFigure({ kind, colour, numbers, flags }: Figure): string {
  return [kind, colour, ...numbers.map((each) => Number(each.toFixed(2))), ...flags].join(" ");
}

/** Where in `numbers` each of its points begins. */
function pointIndexes({ kind, numbers }: Figure): number[] {
  if (kind !== "line" && kind !== "poly") return [0];
  const first = kind === "line" ? 1 : 0;
  return Array.from({ length: (numbers.length - first) >> 1 }, (_, i) => first + 2 * i);
}

/** The points by which its shape is changed. */
export function handlesOf(figure: Figure): Point[] {
  const { kind, numbers } = figure;
  const [x = 0, y = 0, across = 0, down = across] = numbers;
  if (kind === "use") return [{ x: x + UNITS * across, y: y + UNITS * across }];
  if (kind === "oval" || kind === "box") return [{ x: x + across, y: y + down }];
  return pointIndexes(figure).map((at) => ({ x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0 }));
}

export function withHandle(figure: Figure, handle: number, to: Point): Figure {
  const numbers = [...figure.numbers];
  const [x = 0, y = 0] = numbers;
  const [across, down] = [Math.max(to.x - x, 0.5), Math.max(to.y - y, 0.5)];
  if (figure.kind === "use") numbers[2] = across / UNITS;
  else if (figure.kind === "oval" || figure.kind === "box") numbers.splice(2, 2, across, down);
  else numbers.splice(pointIndexes(figure)[handle] ?? 0, 2, to.x, to.y);
  return { ...figure, numbers };
}

export function moved(figure: Figure, by: Point): Figure {
  const starts = pointIndexes(figure);
  const shift = (at: number): number =>
    starts.includes(at) ? by.x : starts.includes(at - 1) ? by.y : 0;
  return { ...figure, numbers: figure.numbers.map((each, at) => each + shift(at)) };
}

export function outlineOf(figure: Figure): Path2D {
  const path = new Path2D();
  const [x = 0, y = 0, across = 0, down = across] = figure.numbers;
  if (figure.kind === "oval")
    path.ellipse(x, y, Math.abs(across), Math.abs(down), 0, 0, 2 * Math.PI);
  else if (figure.kind === "box") path.rect(x, y, across, down);
  else if (figure.kind === "use") path.rect(x, y, UNITS * across, UNITS * across);
  else for (const point of handlesOf(figure)) path.lineTo(point.x, point.y);
  if (figure.kind === "poly") path.closePath();
  return path;
}

export function covers(figure: Figure, { x, y }: Point): boolean {
  const context = canvasOf(1, 1);
  context.lineWidth = Math.max(figure.kind === "line" ? (figure.numbers[0] ?? 0) : 0, 1);
  const outline = outlineOf(figure);
  return (
    context.isPointInStroke(outline, x, y) ||
    (figure.kind !== "line" && context.isPointInPath(outline, x, y))
  );
}

/** The numbers of a shape drawn along the pointer's trail; none while that is too short. */
export function numbersAlong(kind: string, trail: Point[]): number[] | undefined {
  const [from, to] = [trail[0], trail.at(-1)];
  if (!from || !to || trail.length < (kind === "poly" ? 3 : 2)) return undefined;
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  const [across, down] = [Math.abs(to.x - from.x) || 1, Math.abs(to.y - from.y) || 1];
  if (kind === "box") return [left, top, across, down];
  if (kind === "oval") return [left + across / 2, top + down / 2, across / 2, down / 2];
  const count = Math.min(Math.max(Math.ceil(trail.length / 4), 3), MAX_POINTS, trail.length);
  const points = Array.from(
    { length: count },
    (_, i) => trail[Math.round((i * (trail.length - 1)) / (count - 1))] ?? to,
  );
  return [...(kind === "line" ? [LINE_WIDTH] : []), ...points.flatMap(({ x, y }) => [x, y])];
}
