// One board on one canvas, painted at every frame for as long as it is on the page.

import { send } from "../core";
import type { Board, Point } from "../view";
import type { Brush } from "./brush";
import { Camera, watchGestures } from "./camera";
import { paintCues, shake } from "./effects";
import { paintDungeon, paintUnits } from "./figures";
import { Ground, paintCursor, paintOverlays } from "./ground";

const DUNGEON_TILE_PIXELS = 17;
const GLIDE_MS = 70;
const NOWHERE = { x: -1, y: -1 };

function isSame(one: Point | undefined, other: Point | undefined): boolean {
  return one?.x === other?.x && one?.y === other?.y;
}

export class Stage {
  private readonly camera = new Camera();
  private readonly ground = new Ground();
  private shown: { screen: number; board: Board; isCalm: boolean } | undefined;
  private hovered: Point = NOWHERE;
  /** The tile that the camera keeps in sight, until the player moves it. */
  private subject: Point | undefined;
  private follows = true;
  private party: Point | undefined;
  private lastMs = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    watchGestures(canvas, this.camera, {
      hover: (at) => {
        const tile = at ? this.tileAt(at) : NOWHERE;
        if (!isSame(tile, this.hovered)) this.tell("hover", (this.hovered = tile));
      },
      tap: (at) => this.tell("tap", this.tileAt(at)),
      moved: () => (this.follows = false),
    });
    requestAnimationFrame(this.paint);
  }

  show(screen: number, board: Board, isCalm: boolean): void {
    this.shown = { screen, board, isCalm };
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

  private aim(board: Board, glide: number): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const isDungeon = board.kind === "dungeon";
    this.camera.frame({ width, height }, board, isDungeon ? DUNGEON_TILE_PIXELS : 0);
    if (!this.subject) return;
    const share = this.party ? glide : 1;
    const { x, y } = this.party ?? this.subject;
    this.party = { x: x + (this.subject.x - x) * share, y: y + (this.subject.y - y) * share };
    if (this.follows && !isSame(this.subject, this.hovered))
      this.camera.approach(this.subject, isDungeon ? 99 : 1.5, share);
  }

  private readonly paint = (): void => {
    const context = this.canvas.getContext("2d");
    if (!this.canvas.isConnected || !this.shown || !context) return;
    requestAnimationFrame(this.paint);
    const { board, isCalm } = this.shown;
    const nowMs = performance.now();
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [
      Math.round(this.canvas.clientWidth * density),
      Math.round(this.canvas.clientHeight * density),
    ];
    if (width === 0 || height === 0) return;
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    this.aim(board, isCalm ? 1 : 1 - Math.exp((this.lastMs - nowMs) / GLIDE_MS));
    this.lastMs = nowMs;

    const { tile, corner } = this.camera;
    const brush: Brush = { context, board, tile, nowMs, isCalm };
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
    paintUnits(brush);
    paintCues(brush);
    // So that a program can find a tile on the page.
    const geometry = `${corner.x.toFixed(0)} ${corner.y.toFixed(0)} ${tile.toFixed(1)}`;
    if (this.canvas.dataset.geometry !== geometry) this.canvas.dataset.geometry = geometry;
  };
}
