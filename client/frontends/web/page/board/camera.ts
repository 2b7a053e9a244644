// Which part of the board is in sight, and the gestures that move it.

import type { Point } from "../view";

const MARGIN = { side: 0.15, top: 0.6, bottom: 0.35 }; // in tiles: heads reach over the top row
const MAX_TILE_PIXELS = 160;
const DRAG_PIXELS = 9;

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** Tiles to keep in sight. The camera closes in on them until a tile is `pixels` wide. */
export interface Interest extends Box {
  pixels: number;
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export class Camera {
  /** The side of a tile, in CSS pixels, and where the board's corner is. */
  tile = 0;
  corner: Point = { x: 0, y: 0 };
  /** The player has zoomed, and so knows best how large tiles should be. */
  isZoomed = false;
  private middle: Point = { x: 0, y: 0 };
  private window: Box = { x: 0, y: 0, width: 1, height: 1 };
  private board: Size = { width: 1, height: 1 };

  /** The side of a tile at which so many of them just fit. */
  private fitting({ width, height }: Size): number {
    return Math.min(
      this.window.width / (width + 2 * MARGIN.side),
      this.window.height / (height + MARGIN.top + MARGIN.bottom),
    );
  }

  /** Never further out than shows the whole board, nor beyond its edges. */
  private settle(): void {
    const { window, board } = this;
    this.tile = clamp(this.tile, this.fitting(board), MAX_TILE_PIXELS);
    const keep = (at: number, seen: number, low: number, high: number): number =>
      seen >= high - low ? (low + high) / 2 : clamp(at, low + seen / 2, high - seen / 2);
    this.middle = {
      x: keep(this.middle.x, window.width / this.tile, -MARGIN.side, board.width + MARGIN.side),
      y: keep(this.middle.y, window.height / this.tile, -MARGIN.top, board.height + MARGIN.bottom),
    };
    this.corner = {
      x: window.x + window.width / 2 - this.middle.x * this.tile,
      y: window.y + window.height / 2 - this.middle.y * this.tile,
    };
  }

  /** `window` is the part of the canvas that nothing covers. */
  frame(window: Box, board: Size): void {
    [this.window, this.board] = [window, board];
    this.settle();
  }

  /** Moves `share` of the way to the closest view that any of these asks for. Each lies within the
   * one before, of which as much as possible stays in sight. */
  closeIn(interests: Interest[], share: number): void {
    const towards = (from: number, to: number): number => from + (to - from) * share;
    const wanted = interests.map((each) => Math.min(this.fitting(each), each.pixels));
    const tile = Math.max(this.fitting(this.board), ...wanted);
    const [across, down] = [this.window.width / tile / 2, this.window.height / tile / 2];
    const cover = (at: number | undefined, low: number, high: number, reach: number): number =>
      at === undefined || high - low > 2 * reach
        ? (low + high) / 2
        : clamp(at, high - reach, low + reach);
    let middle: Point | undefined;
    for (const { x, y, width, height } of interests)
      middle = {
        x: cover(middle?.x, x - MARGIN.side, x + width + MARGIN.side, across),
        y: cover(middle?.y, y - MARGIN.top, y + height + MARGIN.bottom, down),
      };
    const { x, y } = middle ?? this.middle;
    this.tile = towards(this.tile, tile);
    this.middle = { x: towards(this.middle.x, x), y: towards(this.middle.y, y) };
    this.settle();
  }

  /** In tiles, with fractions. */
  onBoard({ x, y }: Point): Point {
    return { x: (x - this.corner.x) / this.tile, y: (y - this.corner.y) / this.tile };
  }

  pan(by: Point): void {
    this.middle = { x: this.middle.x - by.x / this.tile, y: this.middle.y - by.y / this.tile };
    this.settle();
  }

  /** What lies under `around` stays there. */
  zoom(factor: number, around: Point): void {
    const before = this.onBoard(around);
    this.isZoomed = true;
    this.tile *= factor;
    this.settle();
    const after = this.onBoard(around);
    this.pan({ x: (after.x - before.x) * this.tile, y: (after.y - before.y) * this.tile });
  }

  /** Moves `share` of the way that would bring a tile `room` tiles inside the window. */
  approach(tile: Point, room: number, share: number): void {
    const lack = (at: number, corner: number, length: number): number => {
      const pixel = corner + (at + 0.5) * this.tile;
      const margin = Math.min(room * this.tile, length / 2);
      return Math.max(margin - pixel, 0) + Math.min(length - margin - pixel, 0);
    };
    this.pan({
      x: share * lack(tile.x, this.corner.x - this.window.x, this.window.width),
      y: share * lack(tile.y, this.corner.y - this.window.y, this.window.height),
    });
  }
}

export interface Gestures {
  /** `at` is undefined when the mouse has left. */
  hover(at: Point | undefined): void;
  tap(at: Point): void;
  /** The player has taken the camera. */
  moved(): void;
}

export function watchGestures(canvas: HTMLCanvasElement, camera: Camera, gestures: Gestures): void {
  const fingers = new Map<number, Point>();
  let start: Point | undefined; // of a press that may yet be a tap
  const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });
  const distance = (one: Point, other: Point): number =>
    Math.hypot(one.x - other.x, one.y - other.y);

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    start = fingers.size === 1 ? pointOf(event) : undefined;
  };
  canvas.onpointermove = (event) => {
    const [last, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!last) return void (event.pointerType === "mouse" && gestures.hover(now));
    if (start && distance(start, now) < DRAG_PIXELS) return;
    start = undefined;
    fingers.set(event.pointerId, now);
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (other) camera.zoom(distance(now, other) / (distance(last, other) || 1), other);
    else camera.pan({ x: now.x - last.x, y: now.y - last.y });
    gestures.moved();
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (fingers.delete(event.pointerId) && start && event.type === "pointerup") gestures.tap(start);
    start = undefined;
  };
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && gestures.hover(undefined);
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1, pointOf(event));
    gestures.moved();
  };
}
