// A map and whoever stands on it, painted by the browser client's own code.

import {
  type Board,
  type Brush,
  type Description,
  Ground,
  INK,
  type Point,
  fill,
  h,
  label,
  oval,
  paintCursor,
  paintOverlays,
  stamp,
  stroke,
} from "../client";
import { setGround } from "../easel";
import { type Json, get } from "../values";
import { rowsOf, terrainOf } from "./legend";

/** In tiles: heads reach over the top row. */
const MARGIN = { side: 0.1, top: 0.45, bottom: 0.35 };
const MAX_TILE_PIXELS = 60;
/** The ground draws tiles for so long in one frame, and leaves the rest for the next. */
const SLICE_MS = 10;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Token {
  at: Point;
  colour: string;
  look?: string;
  sign?: string;
  isFaint?: boolean;
}

export interface Scene {
  map: Json;
  /** The id of the stage or the area whose colours the ground has. */
  region: string;
  tokens: Token[];
  overlayAt?(tile: Point): number;
  press(event: PointerEvent): void;
  /** Space or Enter, with the keyboard's cursor on the tile. */
  choose(tile: Point): void;
}

let shown: { canvas: HTMLCanvasElement; ground: Ground; scene: Scene; cursor?: Point } | undefined;
let frame = 0;

export function sizeOf(map: Json): { width: number; height: number } {
  const rows = rowsOf(map);
  return { width: Math.max(1, ...rows.map((row) => row.length)), height: rows.length || 1 };
}

export function isOn(map: Json, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < sizeOf(map).width && y < sizeOf(map).height;
}

/** What lies off the map is shown at its edge, where it can be picked up. */
export function tileOf(map: Json, value: Json): Point {
  const { width, height } = sizeOf(map);
  const within = (key: string, size: number): number =>
    Math.max(0, Math.min(Math.floor(Number(get(value, key))) || 0, size - 1));
  return { x: within("x", width), y: within("y", height) };
}

/** The tile under a pointer, which may be off the map. */
export function tileUnder({ clientX, clientY }: PointerEvent): Point {
  if (!shown) return { x: -1, y: -1 };
  const box = shown.canvas.getBoundingClientRect();
  const side = box.width / (sizeOf(shown.scene.map).width + 2 * MARGIN.side);
  return {
    x: Math.floor((clientX - box.x) / side - MARGIN.side),
    y: Math.floor((clientY - box.y) / side - MARGIN.top),
  };
}

function boardOf({ map, region, overlayAt }: Scene, cursor?: Point): Board {
  const { width, height } = sizeOf(map);
  const rows = rowsOf(map);
  const tiles = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
  const characters = [...new Set(rows.join(""))];
  const terrains = characters.map((each) => terrainOf(map, each));
  const indexes = tiles.map(({ x, y }) => characters.indexOf(rows[y]?.[x] ?? ""));
  setGround({
    region,
    width,
    terrains: terrains.map((each) => each?.value ?? null),
    tiles: indexes,
  });
  // The painters of the ground read no more of a board than this.
  const board: Partial<Board> = {
    kind: "battle",
    region,
    width,
    height,
    cursor,
    terrains: indexes.map((index) => terrains[index]?.id ?? ""),
    overlays: tiles.map((tile) => overlayAt?.(tile) ?? 0),
  };
  return board as Board;
}

function paintToken(brush: Brush, { at: { x, y }, colour, look, isFaint }: Token): void {
  brush.context.globalAlpha = isFaint ? 0.65 : 1;
  oval(brush, x + 0.5, y + (look ? 0.76 : 0.5), 0.38, look ? 0.2 : 0.38);
  fill(brush, "#1e153390");
  stroke(brush, INK, 0.1);
  stroke(brush, colour, 0.06);
  if (look) stamp(brush, look, x + 0.5, y + 0.88, 1.15);
  brush.context.globalAlpha = 1;
}

function paintSign(brush: Brush, { at: { x, y }, look, sign }: Token): void {
  if (sign) label(brush, sign, x + 0.5, y + (look ? 0.92 : 0.52), look ? 0.26 : 0.4, "#fffbf0");
}

function paint(): void {
  frame = 0;
  const context = shown?.canvas.getContext("2d");
  if (!shown?.canvas.isConnected || !context) return;
  const { canvas, ground, scene, cursor } = shown;
  const board = boardOf(scene, cursor);
  const tile = canvas.clientWidth / (board.width + 2 * MARGIN.side);
  const pixels = tile * Math.min(devicePixelRatio, 2);
  canvas.width = Math.round(pixels * (board.width + 2 * MARGIN.side));
  canvas.height = Math.round(pixels * (board.height + MARGIN.top + MARGIN.bottom));
  context.setTransform(pixels, 0, 0, pixels, MARGIN.side * pixels, MARGIN.top * pixels);
  context.lineJoin = context.lineCap = "round";
  const seen = { left: 0, right: board.width };
  const brush: Brush = { context, board, tile, seen, nowMs: performance.now(), isCalm: true };
  ground.paint(brush);
  if (performance.now() - brush.nowMs >= SLICE_MS) paintSoon();
  paintOverlays(brush);
  for (const token of [...scene.tokens].sort((one, other) => one.at.y - other.at.y))
    paintToken(brush, token);
  for (const token of scene.tokens) paintSign(brush, token);
  paintCursor(brush);
  // So that a program can find a tile on the page, as in the client.
  canvas.dataset.geometry = `${MARGIN.side * tile} ${MARGIN.top * tile} ${tile}`;
}

function paintSoon(): void {
  frame ||= requestAnimationFrame(paint);
}

function moveCursor(cursor: Point | undefined): void {
  if (shown) shown.cursor = cursor && isOn(shown.scene.map, cursor) ? cursor : undefined;
  paintSoon();
}

function takeKey(scene: Scene, event: KeyboardEvent): void {
  const [step, at] = [ARROWS[event.key], shown?.cursor ?? { x: 0, y: 0 }];
  if (step) moveCursor(tileOf(scene.map, { x: at.x + step.x, y: at.y + step.y }));
  else if (event.key === " " || event.key === "Enter") scene.choose(at);
  else return;
  event.preventDefault();
}

/** A page has one at most. */
export function board(scene: Scene): Description {
  const { width, height } = sizeOf(scene.map);
  const [across, down] = [width + 2 * MARGIN.side, height + MARGIN.top + MARGIN.bottom];
  return h("canvas.board", {
    attributes: { tabindex: 0, "aria-label": "The map. Arrows move, and Space puts down." },
    variables: { widest: `${across * MAX_TILE_PIXELS}px`, shape: across / down },
    on: {
      pointerdown: (event) => event.button === 0 && scene.press(event),
      pointermove: (event) => moveCursor(tileUnder(event)),
      pointerleave: () => moveCursor(undefined),
      keydown: (event) => takeKey(scene, event),
    },
    updated(element) {
      const canvas = element as HTMLCanvasElement;
      shown =
        shown?.canvas === canvas ? { ...shown, scene } : { canvas, scene, ground: new Ground() };
      paintSoon();
    },
  });
}

addEventListener("resize", paintSoon);
