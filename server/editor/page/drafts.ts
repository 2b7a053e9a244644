// Unsaved work. Each change goes to the server at once, which keeps it in the mod's folder.

import { type Child, h } from "./client";
import { notify, redraw } from "./frame";
import { type Draft, OK, STOPPED, ask } from "./server";

const RETRY_MS = 2000;
const CARRIED = "&carried=";

/** By the address of the draft's page, without its "#". */
export const drafts = new Map<string, Draft>();
/** What the server does not have yet. Null is a draft to drop. */
const unsent = new Map<string, Draft | null>();
let isSending = false;
let failure: { status: number; faults: string[] } | undefined;

async function send(): Promise<void> {
  if (isSending || unsent.size === 0) return;
  isSending = true;
  const sent = Object.fromEntries(unsent);
  const answer = await ask("keep", { drafts: sent });
  isSending = false;
  failure = answer.status === OK ? undefined : answer;
  for (const [key, draft] of Object.entries(sent))
    if (!failure && unsent.get(key) === draft) unsent.delete(key);
  setTimeout(send, failure ? RETRY_MS : 0);
  redraw();
}

export function keepDraft(key: string, draft: Draft | null): void {
  if (draft) drafts.set(key, draft);
  else if (!drafts.delete(key)) return;
  unsent.set(key, draft);
  void send();
  redraw();
}

export function isKept(key: string): boolean {
  return !unsent.has(key);
}

/** Takes the server's drafts, and any that a page of an earlier editor has handed over. */
export function startDrafts(kept: Record<string, Draft>): void {
  for (const [key, draft] of Object.entries(kept)) drafts.set(key, draft);
  const [page = "", carried] = location.hash.split(CARRIED);
  if (!carried) return;
  history.replaceState(null, "", page || "#");
  const handed = JSON.parse(decodeURIComponent(carried)) as [string, Draft | null][];
  for (const [key, draft] of handed) keepDraft(key, draft);
}

/** An editor that starts again has a new address, which shares no storage with this one. */
function carryTo(pasted: string): void {
  const address = pasted.match(/http:\/\/(127\.0\.0\.1|localhost):\d+\/\?token=[0-9a-f]{32}/)?.[0];
  if (!address) return notify("bad", "That is not the address that golemistd edit prints.");
  const carried = encodeURIComponent(JSON.stringify([...unsent]));
  removeEventListener("beforeunload", holdPage);
  location.href = `${address}${location.hash || "#"}${CARRIED}${carried}`;
}

export function draftsAlarm(): Child {
  if (!failure) return false;
  const alert = { attributes: { role: "alert" } };
  if (failure.status !== STOPPED)
    return h("p.alarm", alert, "Your latest changes are only in this tab. ", failure.faults);
  const change = (event: Event): void => carryTo((event.target as HTMLInputElement).value);
  return h(
    "label.alarm",
    alert,
    "The editor has stopped, and your latest changes are only in this tab. Start it again, " +
      "paste its new address here and press Enter:",
    h("input", { attributes: { name: "address" }, on: { change } }),
  );
}

function holdPage(event: Event): void {
  if (unsent.size > 0) event.preventDefault();
}

addEventListener("beforeunload", holdPage);
