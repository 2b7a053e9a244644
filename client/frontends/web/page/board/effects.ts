// Strikes, the numbers that rise, and the banners of great moments.

import type { Cue, Point } from "../view";
import { type Brush, INK, type Patch, box, colourOf, fill, label, oval, stroke } from "./brush";

const TURN = 2 * Math.PI;

type Painter = (brush: Brush, cue: Cue, share: number, colour: string) => void;

/** From 0 to 1, and always the same for the same number. */
function scatter(seed: number): number {
  return (((Math.sin(seed * 127.1) * 43758.5) % 1) + 1) % 1;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share + 0.5, y: from.y + (to.y - from.y) * share + 0.4 };
}

function spark(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  oval(brush, x, y, radius);
  fill(brush, colour);
  oval(brush, x, y, radius * 0.55);
  fill(brush, "#fffbf0");
}

function explode(brush: Brush, at: Point, share: number, colour: string, reach: number): void {
  const out = 1 - (1 - share) ** 3;
  oval(brush, at.x + 0.5, at.y + 0.45, out * reach * 0.7);
  stroke(brush, colour, 0.2 * (1 - share) + 0.001);
  for (let index = 0; index < 10; index++) {
    const [angle, far] = [
      (index / 10 + scatter(at.x + at.y * 9)) * TURN,
      out * reach * (0.5 + scatter(index) / 2),
    ];
    spark(
      brush,
      at.x + 0.5 + Math.cos(angle) * far,
      at.y + 0.45 + Math.sin(angle) * far,
      0.11 * (1 - share),
      colour,
    );
  }
}

const STRIKES: Record<Cue["shape"], Painter> = {
  bolt(brush, { from, to }, share, colour) {
    for (let back = 7; back >= 0; back--) {
      const along = Math.max(0, share - back * 0.035);
      const { x, y } = between(from, to, along);
      spark(brush, x, y - along * (1 - along), 0.22 * (1 - back / 9), colour);
    }
  },
  beam(brush, { from, to }, share, colour) {
    const [start, end] = [between(from, to, 0), between(from, to, Math.min(1, share * 3))];
    brush.context.beginPath();
    brush.context.moveTo(start.x, start.y);
    brush.context.lineTo(end.x, end.y);
    stroke(brush, colour, 0.36 * Math.sin(share * Math.PI) + 0.02);
    stroke(brush, "#fffbf0", 0.14 * Math.sin(share * Math.PI) + 0.01);
  },
  burst: (brush, { area }, share, colour) =>
    area.forEach((at) => explode(brush, at, share, colour, 0.8)),
  rain(brush, { area }, share, colour) {
    for (const { x, y } of area) {
      for (let drop = 0; drop < 4; drop++) {
        const seed = x * 7 + y * 31 + drop;
        const fallen = (share * 1.6 + scatter(seed)) % 1;
        box(brush, x + 0.1 + scatter(seed + 0.5) * 0.7, y - 1 + fallen * 1.5, 0.1, 0.36, 0.05);
        stroke(brush, "#fffbf0", 0.04);
        fill(brush, colour);
      }
    }
  },
  swirl(brush, { area }, share, colour) {
    for (const { x, y } of area) {
      for (let index = 0; index < 8; index++) {
        const angle = (index / 8 + share * 1.5) * TURN;
        spark(
          brush,
          x + 0.5 + Math.cos(angle) * 0.48,
          y + 0.8 - share * 0.8 + Math.sin(angle) * 0.2,
          0.1 * Math.sin(share * Math.PI),
          colour,
        );
      }
    }
  },
  flash: (brush, { to }, share, colour) => explode(brush, to, share, colour, 1.4),
  shake: (brush, { to }, share, colour) => explode(brush, to, share, colour, 1),
};

function paintBanner(brush: Brush, text: string, share: number, colour: string): void {
  const { context, board, seen } = brush;
  const open = Math.min(1, share * 8, (1 - share) * 8);
  context.globalAlpha = 0.88;
  box(brush, 0, board.height / 2 - 0.6 * open, board.width, 1.2 * open, 0);
  fill(brush, INK);
  stroke(brush, colour, 0.06);
  context.globalAlpha = open;
  label(
    brush,
    text,
    (seen.left + seen.right) / 2 + (brush.isCalm ? 0 : 0.4 - share * 0.8),
    board.height / 2,
    0.55,
    colour,
  );
  context.globalAlpha = 1;
}

function isGreat(cue: Cue): boolean {
  return Boolean(cue.isWeakness || cue.isCritical) || cue.kind === "oneMore";
}

function paintImpact(brush: Brush, cue: Cue, share: number): void {
  if (share >= 0.35 || brush.isCalm) return;
  if (isGreat(cue)) explode(brush, cue.to, share / 0.35, colourOf("gold"), 1.3);
  else if (cue.kind === "hit") explode(brush, cue.to, share / 0.35, "#fffbf0", 0.6);
}

function paintRising(brush: Brush, cue: Cue, share: number, taken: Patch[]): void {
  const pop = brush.isCalm ? 1 : 1 + 0.7 * Math.max(0, 1 - share * 7);
  const size = (isGreat(cue) ? 0.52 : cue.kind === "note" ? 0.28 : 0.42) * pop;
  const [x, y] = [cue.to.x + 0.5, cue.to.y + 0.1 - 0.6 * (1 - (1 - share) ** 3)];
  brush.context.globalAlpha = Math.min(1, (1 - share) * 4);
  label(brush, cue.text, x, y, size, colourOf(cue.style), taken);
  if (cue.isWeakness) label(brush, "WEAK!", x, y + 0.45, 0.3 * pop, colourOf("gold"), taken);
  brush.context.globalAlpha = 1;
}

function shareOf({ nowMs }: Brush, cue: Cue): number {
  return (nowMs - cue.startMs) / cue.lengthMs;
}

/** How far the whole board is knocked sideways, in tiles. */
export function shake(brush: Brush): number {
  const cue = brush.board.cues.find(
    (each) =>
      (each.kind === "strike" && each.shape === "shake") || each.isCritical || each.isWeakness,
  );
  const left = cue ? 1 - shareOf(brush, cue) * (cue.rises ? 4 : 1) : 0;
  return brush.isCalm || left <= 0 ? 0 : 0.07 * left * Math.sin(brush.nowMs / 14);
}

/** Words lie over all sparks, and clear of what is `taken`. Older ones make way for the newest. */
export function paintCues(brush: Brush, taken: Patch[]): void {
  const playing = brush.board.cues
    .map((cue) => ({ cue, share: shareOf(brush, cue) }))
    .filter(({ share }) => share >= 0 && share < 1);
  for (const { cue, share } of playing) {
    if (cue.rises) paintImpact(brush, cue, share);
    if (cue.kind === "strike") STRIKES[cue.shape](brush, cue, share, colourOf(cue.style));
  }
  for (const { cue, share } of playing.reverse()) {
    if (cue.rises) paintRising(brush, cue, share, taken);
    if (cue.kind === "windUp" || cue.kind === "strike")
      label(brush, cue.text, cue.from.x + 0.5, cue.from.y - 0.55, 0.3, "#fffbf0", taken);
  }
  for (const { cue, share } of playing)
    if (cue.kind === "tech" || cue.kind === "phase")
      paintBanner(brush, cue.text, share, colourOf(cue.style));
}
