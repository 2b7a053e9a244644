// What the board's painters share. They all measure in tiles, from the board's top left corner.

import { sprite } from "../pictures";
import type { Board } from "../view";

export const INK = "#1e1533";

export interface Brush {
  context: CanvasRenderingContext2D;
  board: Board;
  /** The side of a tile, in CSS pixels. */
  tile: number;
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

/** Outlined words around a point. They stay legible however small the tiles, and on the board. */
export function label(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  const { context, tile, board } = brush;
  const pixels = Math.max(size * tile, 11);
  context.save();
  context.scale(1 / tile, 1 / tile);
  context.font = `800 ${pixels}px ui-rounded, system-ui, sans-serif`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const whole = board.width * tile;
  const half = Math.min(context.measureText(text).width, whole) / 2;
  const [left, top] = [Math.min(Math.max(x * tile, half), whole - half), Math.max(y, -0.3) * tile];
  context.lineWidth = pixels / 4;
  context.strokeStyle = INK;
  context.strokeText(text, left, top, whole);
  context.fillStyle = colour;
  context.fillText(text, left, top, whole);
  context.restore();
}
