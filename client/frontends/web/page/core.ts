// The game itself, which is C. client/platform/web/bridge.h says how values cross.

import type { Input } from "./view";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  createPlatform(): number;
  alarm(platform: number): void;
  opened(channel: number): void;
  received(channel: number, message: number, length: number): void;
  closed(channel: number): void;
  synthesise(platform: number, sound: number, layer: number): number;
  start(platform: number, link: number, isCalm: boolean): number;
  input(page: number, text: number): void;
  drawLook(page: number, look: number, height: number): number;
  drawTile(page: number, x: number, y: number, side: number): number;
  drawScene(page: number, side: number): number;
  poses(page: number, nowMs: number): number;
}

export interface Pose {
  x: number;
  y: number;
  lift: number;
  squash: number;
  flash: number;
  fade: number;
}

const POSE_NUMBERS = 6;
const NOT_SUPPORTED = 58;

export let wasm: Exports;
let platform = 0;
let page = 0;

export function bytesAt(address: number, length?: number): Uint8Array {
  return new Uint8Array(wasm.memory.buffer, address, length);
}

export function textAt(address: number): string {
  return new TextDecoder().decode(bytesAt(address, bytesAt(address).indexOf(0)));
}

export function lendBytes(bytes: Uint8Array): number {
  const address = wasm.allocate(bytes.length + 1);
  bytesAt(address).set(bytes);
  return address;
}

export function lendText(text: string): number {
  return lendBytes(new TextEncoder().encode(text));
}

function wordsAt(address: number, count: number): number[] {
  return [...new Uint32Array(wasm.memory.buffer, address, count)];
}

async function instantiate(file: string, imports: WebAssembly.ModuleImports): Promise<Response> {
  const response = await fetch(file);
  // The C library would use these only to print a failed assertion.
  const system = new Proxy({}, { get: () => () => NOT_SUPPORTED });
  const { instance } = await WebAssembly.instantiateStreaming(response, {
    page: imports,
    wasi_snapshot_preview1: system,
  });
  wasm = instance.exports as unknown as Exports;
  wasm._initialize();
  return response;
}

/** Loads the core, and returns the tag of the arena's edition of the page. */
export async function load(imports: WebAssembly.ModuleImports): Promise<string | null> {
  const response = await instantiate("core.wasm", imports);
  platform = wasm.createPlatform();
  return response.headers.get("ETag");
}

/** For the mod editor, in place of the core: its easel, which only draws looks and tiles. */
export async function loadEasel(): Promise<number> {
  await instantiate("easel.wasm", {});
  return (page = (wasm as unknown as { createEasel(): number }).createEasel());
}

export function start(link: string, isCalm: boolean): void {
  page = wasm.start(platform, lendText(link), isCalm);
}

export function alarm(): void {
  wasm.alarm(platform);
}

export function send(screen: number, input: Input): void {
  wasm.input(page, lendText(JSON.stringify({ screen, ...input })));
  alarm(); // so that the next input, however soon it comes, meets the screen that this one led to
}

export function imageAt(address: number): ImageData {
  const [width = 0, height = 0, pixels = 0] = address ? wordsAt(address, 3) : [];
  const image = new ImageData(width || 1, height || 1);
  image.data.set(bytesAt(pixels, width * height * 4));
  return image;
}

export function drawLook(look: string, height: number): ImageData {
  return imageAt(wasm.drawLook(page, lendText(look), height));
}

export function drawTile(x: number, y: number, side: number): ImageData {
  return imageAt(wasm.drawTile(page, x, y, side));
}

export function drawScene(tileSide: number): ImageData {
  return imageAt(wasm.drawScene(page, tileSide));
}

export function poses(count: number, nowMs: number): Pose[] {
  const address = wasm.poses(page, nowMs);
  return Array.from({ length: count }, (_, unit) => {
    const start = address + unit * POSE_NUMBERS * Float64Array.BYTES_PER_ELEMENT;
    const [x = 0, y = 0, lift = 0, squash = 0, flash = 0, fade = 0] = new Float64Array(
      wasm.memory.buffer,
      start,
      POSE_NUMBERS,
    );
    return { x, y, lift, squash, flash, fade };
  });
}

export function synthesise(sound: string, layer: number): Int16Array {
  const [values = 0, count = 0] = wordsAt(wasm.synthesise(platform, lendText(sound), layer), 2);
  return new Int16Array(wasm.memory.buffer, values, count);
}
