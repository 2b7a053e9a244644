// What the core needs of a browser. client/platform/web/web.c declares each of these.

import { alarm, bytesAt, lendBytes, lendText, textAt, wasm } from "./core";
import * as sound from "./sound";

const UPLOAD_MAX_BYTES = 2 ** 24;

const sockets = new Map<number, WebSocket>();
let alarmTimer = 0;
let upload = { size: 0, text: "" };
let whenConnected = (): void => {};

export function onConnected(listener: () => void): void {
  whenConnected = listener;
}

/** Holds a file for when the core next reads one. A byte-order mark names its encoding. */
export function offerUpload(file: File): Promise<void> {
  const reader = new FileReader();
  reader.readAsText(file.slice(0, UPLOAD_MAX_BYTES));
  return new Promise((done) => {
    reader.onloadend = () => {
      upload = { size: file.size, text: String(reader.result ?? "") };
      done();
    };
  });
}

/** An arena under a sub-path shares its storage with the others on that site. */
function storageKey(name: number): string {
  return `golemist ${location.pathname} ${textAt(name)}`;
}

function hangUp(channel: number): void {
  const socket = sockets.get(channel);
  sockets.delete(channel);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}

function lose(channel: number): void {
  hangUp(channel);
  wasm.closed(channel);
}

function dial(channel: number): void {
  const address = new URL("ws", location.href);
  address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
  const socket = new WebSocket(address);
  sockets.set(channel, socket);
  socket.onopen = () => {
    wasm.opened(channel);
    whenConnected();
  };
  socket.onmessage = (event: MessageEvent<string>) => {
    const bytes = new TextEncoder().encode(event.data);
    wasm.received(channel, lendBytes(bytes), bytes.length);
  };
  socket.onclose = () => lose(channel);
}

// A socket on the old network would take seconds to be found dead.
addEventListener("online", () => [...sockets.keys()].forEach(lose));

export const platformImports = {
  now: (): number => performance.now(),
  setAlarm(delayMs: number): void {
    clearTimeout(alarmTimer);
    if (delayMs >= 0) alarmTimer = setTimeout(alarm, delayMs);
  },
  fillRandomly(address: number, size: number): void {
    crypto.getRandomValues(bytesAt(address, size));
  },
  dial,
  hangUp,
  send(channel: number, message: number): void {
    sockets.get(channel)?.send(textAt(message));
  },
  // Storage throws when it is full, or when the player has forbidden it.
  load(name: number): number {
    try {
      const text = localStorage.getItem(storageKey(name));
      return text === null ? 0 : lendText(text);
    } catch {
      return 0;
    }
  },
  save(name: number, text: number): boolean {
    try {
      localStorage.setItem(storageKey(name), textAt(text));
      return true;
    } catch {
      return false;
    }
  },
  upload: (maxBytes: number): number => (upload.size > maxBytes ? 0 : lendText(upload.text)),
  download(name: number, text: number): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([textAt(text)], { type: "application/json" }));
    link.download = textAt(name);
    link.click();
  },
  setVolume: sound.setVolume,
  play: (description: number, delayMs: number): void => sound.play(textAt(description), delayMs),
  dropDelayedSounds: sound.dropDelayed,
  setMusic: (description: number, loops: number, isTense: number): void =>
    sound.setMusic(textAt(description), loops !== 0, isTense !== 0),
};
