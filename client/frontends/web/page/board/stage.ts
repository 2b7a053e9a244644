// One board on one canvas, painted at every frame for as long as it is on the page.

import { send } from "../core";
import type { Board, Point } from "../view";
import type { Brush } from "./brush";
import { type Box, Camera, type Interest, watchGestures } from "./camera";
import { paintCues, shake } from "./effects";
import { paintDungeon, paintUnits } from "./figures";
import { Ground, paintCursor, paintOverlays } from "./ground";
import { interestsOf } from "./interest";

const GLIDE_MS = 90;
const STILL_PIXELS = 0.05;
const NOWHERE = { x: -1, y: -1 };

function isSame(one: Point | undefined, other: Point | undefined): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}

export class Stage {
  private readonly camera = new Camera();
  private readonly ground = new Ground();
  private shown:
    | { screen: number; board: Board; interests: Interest[]; isCalm: boolean }
    | undefined;
  private hovered: Point = NOWHERE;
  /** The tile that the camera keeps in sight, until the player moves it. */
  private subject: Point | undefined;
  private follows = true;
  /** A second tap must find its tile where the first left it. */
  private tapped: Point | undefined;
  /** The most that captions have covered, so that the board stays put as they come and go. */
  private covered = { top: 0, bottom: 0 };
  private party: Point | undefined;
  private lastMs = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    watchGestures(canvas, this.camera, {
      hover: (at) => {
        const tile = at ? this.tileAt(at) : NOWHERE;
        if (!isSame(tile, this.hovered)) this.tell("hover", (this.hovered = tile));
      },
      tap: (at) => this.tell("tap", (this.tapped = this.tileAt(at))),
      moved: () => (this.follows = false),
    });
    requestAnimationFrame(this.paint);
  }

  show(screen: number, board: Board, isCalm: boolean): void {
    this.shown = { screen, board, interests: interestsOf(board, isCalm), isCalm };
    if (board.isPast || !isSame(board.cursor, this.tapped)) this.tapped = undefined;
    const subject =
      board.things[board.things.length - 1]?.at ??
      board.cues[0]?.to ??
      board.cursor ??
      board.units.find((unit) => unit.isActing)?.at;
    if (!isSame(subject, this.subject) && !isSame(subject, this.hovered)) this.follows = true;
    this.subject = subject;
  }

  private tileAt(pixel: Point): Point {
    const { x, y } = this.camera.onBoard(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  private tell(kind: "hover" | "tap", tile: Point): void {
    if (this.shown) send(this.shown.screen, { kind, ...tile });
  }

  private uncovered(): Box {
    const { clientWidth: width, clientHeight: height, parentElement: field } = this.canvas;
    const heightOf = (selector: string): number =>
      field?.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
    const top = Math.max(this.covered.top, heightOf(".aims"));
    const bottom = Math.max(this.covered.bottom, heightOf(".hint"));
    this.covered = { top, bottom };
    return { x: 0, y: top, width, height: Math.max(height - top - bottom, height / 2) };
  }

  private aim(interests: Interest[], board: Board, glide: number): void {
    if (this.subject) {
      const { x, y } = this.party ?? this.subject;
      this.party = { x: x + (this.subject.x - x) * glide, y: y + (this.subject.y - y) * glide };
    }
    if (this.tapped) return;
    this.camera.frame(this.uncovered(), board);
    if (!this.follows) return;
    if (!this.camera.isZoomed) this.camera.closeIn(interests, glide);
    else if (this.subject && !isSame(this.subject, this.hovered))
      this.camera.approach(this.subject, 1.5, glide);
  }

  private readonly paint = (): void => {
    const context = this.canvas.getContext("2d");
    if (!this.canvas.isConnected || !this.shown || !context) return;
    requestAnimationFrame(this.paint);
    const { board, interests, isCalm } = this.shown;
    const nowMs = performance.now();
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [
      Math.round(this.canvas.clientWidth * density),
      Math.round(this.canvas.clientHeight * density),
    ];
    if (width === 0 || height === 0) return;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      [this.covered, this.tapped] = [{ top: 0, bottom: 0 }, undefined];
    }
    const before = { ...this.camera.corner, tile: this.camera.tile };
    this.aim(
      interests,
      board,
      isCalm || !before.tile ? 1 : 1 - Math.exp((this.lastMs - nowMs) / GLIDE_MS),
    );
    this.lastMs = nowMs;

    const { tile, corner } = this.camera;
    const seen = {
      left: Math.max(-corner.x / tile, 0),
      right: Math.min((this.canvas.clientWidth - corner.x) / tile, board.width),
    };
    const brush: Brush = { context, board, tile, seen, nowMs, isCalm };
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.setTransform(
      tile * density,
      0,
      0,
      tile * density,
      (corner.x + shake(brush) * tile) * density,
      corner.y * density,
    );
    context.lineJoin = context.lineCap = "round";
    this.ground.paint(brush);
    paintOverlays(brush);
    paintCursor(brush);
    if (board.kind === "dungeon" && this.party) paintDungeon(brush, this.party);
    paintCues(brush, paintUnits(brush));
    // So that a program can find a tile on the page, once the camera is at rest.
    const moved = Math.hypot(
      corner.x - before.x,
      corner.y - before.y,
      (tile - before.tile) * board.width,
    );
    const geometry =
      moved > STILL_PIXELS
        ? ""
        : `${corner.x.toFixed(0)} ${corner.y.toFixed(0)} ${tile.toFixed(2)}`;
    if (this.canvas.dataset.geometry !== geometry) this.canvas.dataset.geometry = geometry;
  };
}
