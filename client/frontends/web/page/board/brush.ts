// What the board's painters share. They all measure in tiles, from the board's top left corner.

import { sprite } from "../pictures";
import type { Board } from "../view";

export const INK = "#1e1533";
const HIGHEST_WORDS = -0.3;

export interface Brush {
  context: CanvasRenderingContext2D;
  board: Board;
  /** The side of a tile, in CSS pixels. */
  tile: number;
  /** The columns of the board that are in sight. */
  seen: { left: number; right: number };
  nowMs: number;
  isCalm: boolean;
}

/** The colour that the style sheet gives a style on the board. */
export function colourOf(style: string): string {
  return getComputedStyle(document.body).getPropertyValue(`--bright-${style}`).trim() || "#fffbf0";
}

/** From -1 to 1 and back, once in so many milliseconds. It rests at 0 for a calm player. */
export function wave({ nowMs, isCalm }: Brush, periodMs: number, offset = 0): number {
  return isCalm ? 0 : Math.sin((nowMs / periodMs + offset) * 2 * Math.PI);
}

export function box(
  { context }: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
}

export function oval(
  { context }: Brush,
  x: number,
  y: number,
  across: number,
  down = across,
): void {
  context.beginPath();
  context.ellipse(x, y, Math.max(across, 0), Math.max(down, 0), 0, 0, 2 * Math.PI);
}

export function fill({ context }: Brush, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke({ context }: Brush, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

/** A look with its feet at x, y. */
export function stamp(
  brush: Brush,
  look: string,
  x: number,
  y: number,
  height: number,
  squash = 0,
  isSilhouette = false,
): void {
  const image = sprite(look, height * brush.tile, isSilhouette);
  const [width, tall] = [
    ((height * image.width) / image.height) * (1 + squash / 2),
    height * (1 - squash),
  ];
  brush.context.drawImage(image, x - width / 2, y - tall, width, tall);
}

/** The middle of some words, and how far they reach from it. */
export interface Patch {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** The height nearest to the patch's own at which it covers none of those taken. */
function clearHeight({ x, y, across, down }: Patch, taken: Patch[]): number {
  const spans = taken
    .filter((other) => Math.abs(other.x - x) < other.across + across)
    .map((other) => [other.y - other.down - down, other.y + other.down + down] as const);
  return [y, ...spans.flat()]
    .filter((at) => at >= HIGHEST_WORDS && spans.every(([from, to]) => at <= from || at >= to))
    .reduce((best, at) => (Math.abs(at - y) < Math.abs(best - y) ? at : best));
}

/** Outlined words around a point. They stay legible however small the tiles, and whole if the
 * point is in sight. They move up or down to keep clear of the patches in `taken`, and add their
 * own to it. */
export function label(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  taken: Patch[] = [],
): void {
  const { context, tile, seen } = brush;
  if (x < seen.left || x > seen.right) return;
  const pixels = Math.max(size * tile, 11);
  context.save();
  context.scale(1 / tile, 1 / tile);
  context.font = `800 ${pixels}px ui-rounded, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const whole = (seen.right - seen.left) * tile;
  const across = Math.min(context.measureText(text).width, whole) / tile / 2;
  const patch = {
    x: Math.min(Math.max(x, seen.left + across), seen.right - across),
    y: Math.max(y, HIGHEST_WORDS),
    across,
    down: pixels / tile / 2,
  };
  patch.y = clearHeight(patch, taken);
  taken.push(patch);
  context.lineWidth = pixels / 4;
  context.strokeStyle = INK;
  context.strokeText(text, patch.x * tile, patch.y * tile, whole);
  context.fillStyle = colour;
  context.fillText(text, patch.x * tile, patch.y * tile, whole);
  context.restore();
}
