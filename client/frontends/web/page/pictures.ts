// The core's pictures as canvases. Drawing one takes milliseconds, so each is kept, and those for
// the page's elements wait their turn.

import { drawLook, drawScene } from "./core";
import { type Description, h } from "./dom";
import type { Scene } from "./view";

const HEIGHTS = [48, 96, 144, 224, 320];
const SLICE_MS = 8;
const SCENE_PIXELS = 900;

const drawn = new Map<string, HTMLCanvasElement>();
const waiting = new Map<HTMLCanvasElement, () => HTMLCanvasElement>();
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

function heightFor(cssHeight: number): number {
  const wanted = cssHeight * Math.min(devicePixelRatio, 2);
  return HEIGHTS.find((each) => each >= wanted) ?? Math.max(...HEIGHTS);
}

/** The look, sharp at that many CSS pixels. As a silhouette it is all white. */
export function sprite(look: string, cssHeight: number, isSilhouette = false): HTMLCanvasElement {
  const height = heightFor(cssHeight);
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

function fillCanvas(canvas: HTMLCanvasElement, image: HTMLCanvasElement): void {
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0);
}

function drawWaiting(): void {
  const end = performance.now() + SLICE_MS;
  for (const [canvas, draw] of waiting) {
    if (performance.now() > end) return void setTimeout(drawWaiting);
    waiting.delete(canvas);
    if (canvas.isConnected) fillCanvas(canvas, draw());
  }
}

/** The words are shown first, unless the picture is at hand. */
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
      const ready = drawn.get(key);
      if (ready) return fillCanvas(element as HTMLCanvasElement, ready);
      if (waiting.size === 0) requestAnimationFrame(() => setTimeout(drawWaiting));
      waiting.set(element as HTMLCanvasElement, draw);
    },
  });
}

export function picture(look: string, cssHeight: number): Description {
  const key = `${look} ${heightFor(cssHeight)} false`;
  return canvasElement("canvas.picture", key, () => sprite(look, cssHeight), {
    height: `${cssHeight}px`,
  });
}

export function scenePicture(scene: Scene): Description {
  const side = Math.min(112, Math.round(SCENE_PIXELS / scene.width));
  return canvasElement("canvas.scene", String(scene.hash), () => fromPixels(drawScene(side)));
}
