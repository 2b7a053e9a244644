// The ground, and what its tiles mean just now.

import { drawTile } from "../core";
import { artEdition, canvasOf } from "../pictures";
import { type Board, Overlay } from "../view";
import { type Brush, INK, box, fill, label, oval, stroke, wave } from "./brush";

const SLICE_MS = 10;

/** The core draws a tile again only when it, or one of its neighbours, has changed. */
export class Ground {
  private sheet = canvasOf(1, 1);
  private side = 0;
  private edition = "";
  private drawnAs: string[] = [];
  private checked: Board | undefined;

  private update(board: Board, tilePixels: number): void {
    const most = board.kind === "dungeon" ? 64 : 128;
    const side = Math.max(this.side, Math.min(most, Math.ceil(tilePixels / 32) * 32));
    const edition = `${artEdition()} ${board.region} ${board.width} ${board.height} ${side}`;
    if (edition !== this.edition) {
      const blurred = this.sheet.canvas;
      this.sheet = canvasOf(board.width * side, board.height * side);
      this.sheet.drawImage(blurred, 0, 0, board.width * side, board.height * side);
      [this.side, this.edition, this.drawnAs, this.checked] = [side, edition, [], undefined];
    }
    const end = performance.now() + SLICE_MS;
    for (let index = 0; this.checked !== board && index < board.terrains.length; index++) {
      if (!board.terrains[index]) {
        if (this.drawnAs[index])
          this.sheet.clearRect(
            (index % board.width) * side,
            Math.floor(index / board.width) * side,
            side,
            side,
          );
        this.drawnAs[index] = "";
        continue;
      }
      const around = [-board.width, 0, board.width]
        .map((row) =>
          board.terrains.slice(Math.max(index + row - 1, 0), Math.max(index + row + 2, 0)).join(),
        )
        .join();
      if (this.drawnAs[index] === around) continue;
      if (performance.now() > end) return;
      const [x, y] = [index % board.width, Math.floor(index / board.width)];
      this.sheet.putImageData(drawTile(x, y, side), x * side, y * side);
      this.drawnAs[index] = around;
    }
    this.checked = board;
  }

  paint(brush: Brush): void {
    const { context, board } = brush;
    this.update(board, brush.tile * Math.min(devicePixelRatio, 2));
    if (board.kind !== "dungeon") {
      box(brush, -0.07, -0.07, board.width + 0.14, board.height + 0.36, 0.2);
      fill(brush, "#0f0a1f");
      box(brush, 0, board.height - 0.2, board.width, 0.42, 0.14);
      fill(brush, "#6b4a4f");
    }
    context.drawImage(this.sheet.canvas, 0, 0, board.width, board.height);
  }
}

/** The first that fits a tile is drawn. */
const WASHES: [Overlay, string, string][] = [
  [Overlay.Area, "#ff8a1eaa", "#ffd9a8"],
  [Overlay.Reacts, "#ff8a1e70", "#ffd9a8"],
  [Overlay.Reach, "#2f8cff70", "#bfe6ffb0"],
  [Overlay.Range, "#fff6b070", "#fffbe0e0"],
  [Overlay.Danger, "#ff404058", "#ff9d9d90"],
];

/** One that is due has a solid frame, and the others a broken one. */
function paintMark(brush: Brush, x: number, y: number, colour: string, isDue = false): void {
  const { context } = brush;
  context.save();
  box(brush, x + 0.04, y + 0.04, 0.92, 0.92, 0.12);
  fill(brush, `${colour}${isDue ? "80" : "28"}`);
  if (isDue) stroke(brush, INK, 0.13);
  else context.setLineDash([0.1, 0.13]);
  stroke(brush, colour, 0.06);
  context.setLineDash([]);
  context.clip();
  context.globalAlpha = 0.6 + 0.15 * wave(brush, 1100);
  context.beginPath();
  for (let start = -0.75; start < 1; start += 1 / 3) {
    context.moveTo(x + start, y + 1);
    context.lineTo(x + start + 1, y);
  }
  stroke(brush, colour, 0.13);
  context.restore();
}

function paintGoal(brush: Brush, x: number, y: number): void {
  box(brush, x + 0.02, y + 0.02, 0.96, 0.96, 0.1);
  fill(brush, "#ffc21a88");
  stroke(brush, "#ffe95c", 0.06);
  label(brush, "◆", x + 0.5, y + 0.5, 0.3, "#ffe95c");
}

function paintArrival(brush: Brush, x: number, y: number): void {
  oval(brush, x + 0.5, y + 0.6, 0.38, 0.26);
  fill(brush, "#2a0f4fc0");
  stroke(brush, "#c58bff", 0.06);
  label(brush, "▼", x + 0.5, y + 0.36 + 0.06 * wave(brush, 900), 0.36, "#e2c4ff");
}

function paintTile(brush: Brush, x: number, y: number, overlays: Overlay): void {
  const { context } = brush;
  if (overlays & Overlay.Goal) paintGoal(brush, x, y);
  const wash = WASHES.find(([overlay]) => overlays & overlay);
  if (wash) {
    box(brush, x + 0.05, y + 0.05, 0.9, 0.9, 0.12);
    fill(brush, wash[1]);
    stroke(brush, wash[2], 0.025);
  }
  if (overlays & Overlay.Danger && overlays & Overlay.Reach) {
    context.beginPath();
    context.moveTo(x + 0.66, y + 0.08);
    context.lineTo(x + 0.92, y + 0.08);
    context.lineTo(x + 0.92, y + 0.34);
    fill(brush, "#ff3b5c");
  }
  if (overlays & Overlay.AllyMark) paintMark(brush, x, y, "#22d3b5");
  if (overlays & Overlay.FoeMark)
    paintMark(brush, x, y, "#ff1f4f", Boolean(overlays & Overlay.Due));
  if (overlays & Overlay.Arrival) paintArrival(brush, x, y);
  if (overlays & Overlay.Path) {
    oval(brush, x + 0.5, y + 0.5, 0.12);
    fill(brush, "#fffbf0");
    stroke(brush, INK, 0.035);
  }
  if (overlays & Overlay.Ping) {
    oval(brush, x + 0.5, y + 0.5, 0.5 + 0.12 * wave(brush, 600));
    stroke(brush, "#ff93c4", 0.1);
  }
}

export function paintOverlays(brush: Brush): void {
  const { width, overlays } = brush.board;
  overlays.forEach(
    (each, index) => each && paintTile(brush, index % width, Math.floor(index / width), each),
  );
}

export function paintCursor(brush: Brush): void {
  const { cursor } = brush.board;
  if (!cursor) return;
  const out = 0.02 * wave(brush, 900);
  box(brush, cursor.x - out, cursor.y - out, 1 + 2 * out, 1 + 2 * out, 0.16);
  stroke(brush, INK, 0.11);
  stroke(brush, "#fffbf0", 0.06);
}
