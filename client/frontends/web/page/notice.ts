// What the game says in passing.

import { h, patch } from "./dom";

const SHOWN_MS = 4000;
const READING_MS_PER_LETTER = 50;

let timer = 0;
let count = 0;

export function showNotice(style: string, text: string): void {
  const place = document.getElementById("notice");
  if (!place) return;
  patch(place, h(`p.notice.${style}`, { key: count++ }, text));
  clearTimeout(timer);
  timer = setTimeout(() => patch(place), SHOWN_MS + text.length * READING_MS_PER_LETTER);
}
