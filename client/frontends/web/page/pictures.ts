// The core's pictures as canvases. Drawing one takes milliseconds, so each is kept, and those for
// the page's elements wait their turn.

import { drawLook, drawScene } from "./core";
import { type Description, h } from "./dom";
import type { Scene } from "./view";

const HEIGHTS = [48, 96, 144, 224, 320];
const SLICE_MS = 8;
const SCENE_PIXELS = 900;

const drawn = new Map<string, HTMLCanvasElement>();
const waiting = new Map<
  HTMLCanvasElement,
  () => CanvasImageSource & { width: number; height: number }
>();
let edition = 0;

export function artEdition(): number {
  return edition;
}

/** Forgets all pictures when the arena's content has changed. */
export function followArt(latest: number): void {
  if (latest !== edition) drawn.clear();
  edition = latest;
}

export function canvasOf(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  );
  if (!context) throw new Error("This browser cannot draw.");
  return context;
}

function fromPixels(image: ImageData): HTMLCanvasElement {
  const context = canvasOf(image.width, image.height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** The look, sharp at that many CSS pixels. As a silhouette it is all white. */
export function sprite(look: string, cssHeight: number, isSilhouette = false): HTMLCanvasElement {
  const height =
    HEIGHTS.find((each) => each >= cssHeight * Math.min(devicePixelRatio, 2)) ??
    Math.max(...HEIGHTS);
  const key = `${look} ${height} ${isSilhouette}`;
  let canvas = drawn.get(key);
  if (!canvas) {
    const image = drawLook(look, height);
    for (let at = 0; isSilhouette && at < image.data.length; at += 4)
      image.data.fill(255, at, at + 3);
    drawn.set(key, (canvas = fromPixels(image)));
  }
  return canvas;
}

function drawWaiting(): void {
  const end = performance.now() + SLICE_MS;
  for (const [canvas, draw] of waiting) {
    if (performance.now() > end) return void setTimeout(drawWaiting);
    waiting.delete(canvas);
    if (!canvas.isConnected) continue;
    const image = draw();
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.getContext("2d")?.drawImage(image, 0, 0);
  }
}

function canvasElement(
  selector: string,
  key: string,
  draw: () => HTMLCanvasElement,
  variables = {},
): Description {
  return h(selector, {
    key: `${key} ${edition}`,
    attributes: { "aria-hidden": "true", width: 1, height: 1 },
    variables,
    updated(element, isNew) {
      if (!isNew) return;
      if (waiting.size === 0) queueMicrotask(drawWaiting);
      waiting.set(element as HTMLCanvasElement, draw);
    },
  });
}

export function picture(look: string, cssHeight: number): Description {
  return canvasElement("canvas.picture", look, () => sprite(look, cssHeight), {
    height: `${cssHeight}px`,
  });
}

export function scenePicture(scene: Scene): Description {
  const side = Math.min(112, Math.round(SCENE_PIXELS / scene.width));
  return canvasElement("canvas.scene", String(scene.hash), () => fromPixels(drawScene(side)));
}
