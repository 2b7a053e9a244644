// The game's art, drawn by the game's own code. server/editor/easel/easel.h has the other side.

import { followArt, imageAt, lendText, loadEasel, textAt, wasm } from "./client";
import { choices, findEntry } from "./mod";
import { type Json, getText, isSame } from "./values";

interface Exports {
  setPictures(easel: number, pictures: number): void;
  setGround(easel: number, ground: number): void;
  lookOfEnemy(easel: number, enemy: number): number;
  colourOf(easel: number, drafts: number, look: number, name: number): number;
  drawDraft(easel: number, drafts: number, look: number, height: number): number;
}

/** The kind of picture that shows each section's entries. */
const KINDS: Record<string, string> = {
  enemies: "enemy",
  forms: "form",
  jobs: "job",
  rings: "ring",
  statuses: "status",
  consumables: "item",
  terrains: "terrain",
  stages: "place",
};

let easel = 0;
let edition = 0;
let shown: Json;

const exports = (): Exports => wasm as unknown as Exports;
const lend = (value: Json): number => lendText(JSON.stringify(value ?? null));

export async function startEasel(): Promise<void> {
  easel = await loadEasel();
}

/** Hands over the mod's saved pictures. */
export function showPictures(): void {
  const pictures = choices("pictures").map((each) => each.value);
  if (isSame(pictures, shown)) return;
  exports().setPictures(easel, lend((shown = pictures)));
  followArt(++edition);
}

export function setGround(ground: Json): void {
  exports().setGround(easel, lend(ground));
}

export function lookOfEnemy(id: Json): string {
  return textAt(exports().lookOfEnemy(easel, lend(findEntry("enemies", id)?.value)));
}

/** As CSS writes it. */
export function colourInDraft(draft: Json, look: string, name: string): string {
  const colour = exports().colourOf(easel, lend([draft]), lendText(look), lendText(name));
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function drawDraft(draft: Json, look: string, height: number): ImageData {
  return imageAt(exports().drawDraft(easel, lend([draft]), lendText(look), height));
}

/** The id of the picture that shows an entry, whether or not there is one yet. */
export function pictureIdOf(section: string, id: string): string | undefined {
  if (section === "relics") return `relic:${getText(findEntry(section, id)?.value, "family")}`;
  return section === "pictures" ? id : KINDS[section] && `${KINDS[section]}:${id}`;
}

/** What is worn is shown on a plain golem. */
export function lookOfPicture(id: string): string {
  return /^(job|trim|outfit|element):/.test(id) ? `form:any+${id}` : id;
}

/** The look that stands for an entry in lists, if it has one. */
export function lookOfEntry(section: string, id: string): string | undefined {
  if (section === "enemies") return lookOfEnemy(id);
  const ids = [section === "terrains" ? `swatch:${id}` : undefined, pictureIdOf(section, id)];
  const found = ids.find((each) => findEntry("pictures", each));
  return found && lookOfPicture(found);
}
